// Command referee judges card games that are played with real cards.
package main

import (
	"errors"
	"os"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

// The exit statuses.
const (
	exitDone     = 0
	exitNegative = 1 // the command ran, and its answer is no
	exitFailed   = 2 // the command could not run
)

// errNegative makes a command that has already said why exit with exitNegative.
var errNegative = errors.New("negative answer")

func main() {
	os.Exit(run(os.Args, referee.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

func run(args []string, console referee.Console) int {
	console.Lang = earlyLang(args)
	app := newApp(&console)
	args, err := flagsFirst(app, args)
	if err == nil {
		err = app.Run(args)
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errNegative):
		return exitNegative
	}
	console.Warn(text.Explain(err))
	return exitFailed
}

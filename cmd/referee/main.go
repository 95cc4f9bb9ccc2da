// Command referee judges card games that are played with real cards.
package main

import (
	"cmp"
	"errors"
	"os"
	"runtime/debug"
	"sync"

	"example.com/tabletop/cmd/referee/internal/quietstart"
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

// Every imported package has been initialised by now, godog's among them.
func init() { quietstart.Restore() }

func main() {
	os.Exit(run(os.Args, referee.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

func run(args []string, console referee.Console) int {
	console.Lang = earlyLang(args)
	lostOutput := console.WatchOutput()
	app := newApp(&console)
	if len(args) > 1 && args[1] == "--complete" {
		complete(app, args[2:], console.Out)
		return exitDone
	}
	args, err := flagsFirst(app, args)
	if err == nil {
		err = app.Run(args)
	}
	switch err = cmp.Or(lostOutput(), err); {
	case err == nil:
		return exitDone
	case errors.Is(err, errNegative):
		return exitNegative
	}
	console.Warn(text.Explain(err))
	return exitFailed
}

// ballast is never touched, so it takes no memory. The collector counts it as live, and waits the longer.
var ballast []byte //nolint:unused // only the collector looks at it

// collectLess trades a few dozen megabytes for speed, in commands that make garbage fast and keep little.
var collectLess = sync.OnceFunc(func() {
	ballast = make([]byte, 8<<20)
	debug.SetGCPercent(300)
})

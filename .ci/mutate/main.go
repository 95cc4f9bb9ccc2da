// Mutate plants small faults in the rule code, and counts those that the feature files alone catch.
//
//	go run ./.ci/mutate [-workers N] [GAME... | PATH...]
//
// A PATH is a folder, a file or FILE:LINE. It exits 1 if too few faults are caught, and 2 if it could not run.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

func main() {
	workers := flag.Int("workers", runtime.NumCPU(), "how many faults to try at once")
	flag.Parse()
	switch passed, err := mutate(flag.Args(), max(*workers, 1)); {
	case err != nil:
		fmt.Fprintln(os.Stderr, "mutate:", err)
		os.Exit(2)
	case !passed:
		fmt.Fprintf(os.Stderr, "mutate: the features must catch %d%%\n", target)
		os.Exit(1)
	}
}

func mutate(args []string, workers int) (passed bool, err error) {
	p, err := readProject()
	if err != nil {
		return false, err
	}
	folders, err := p.packages()
	if err != nil {
		return false, err
	}
	sources, err := load(folders)
	if err != nil {
		return false, err
	}
	work, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()

	games, paths := choose(p, args)
	t := &trial{runner: "./.ci/mutate/internal/runner", work: work, workers: workers, places: p.places}
	faults, err := t.run(sources, func(f *fault) bool {
		line := fmt.Sprint(f.file.path, ":", f.at.Line)
		return slices.ContainsFunc(paths, func(path string) bool { return path == line || isUnder(f.file.path, path) })
	})
	if err != nil {
		return false, err
	}
	if len(faults) == 0 {
		return false, fmt.Errorf("no game or rule code with a fault to plant in %q", args)
	}
	return report(os.Stdout, faults, p.parts(), games), nil
}

// choose tells the games that are named from the paths, and adds each game's code to the paths.
func choose(p project, args []string) (games, paths []string) {
	if len(args) == 0 {
		args = p.games()
	}
	for _, arg := range args {
		if slices.Contains(p.games(), arg) {
			games, paths = append(games, arg), append(append(paths, ownCode(arg)), shared...)
		} else {
			paths = append(paths, filepath.Clean(arg))
		}
	}
	return games, paths
}

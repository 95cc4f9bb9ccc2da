package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

type outcome string

const (
	caught    outcome = "caught"
	survived  outcome = "survived"
	unreached outcome = "unreached" // no scenario gives it a value to change
	unbuilt   outcome = "does not compile"
)

// trial tries faults against places, each of which is some scenarios that the runner can run alone.
type trial struct {
	runner  string // the command's package
	work    string // a folder for its builds
	workers int
	places  func(file string) []string // those that may catch a fault in a file

	program string           // the runner with every switch in it
	uses    map[string][]int // for each place, and each fault by its id, how much the one uses the other
}

// run gives an outcome to each of the sources' faults that is wanted.
func (t *trial) run(sources []*source, wanted func(*fault) bool) (faults []*fault, err error) {
	p, texts := &planter{}, map[string]string{switches + "/fault.go": switchesText}
	for _, file := range sources {
		texts[file.path] = p.plant(file)
	}
	if t.program, err = compile(t.work, t.runner, texts); err != nil {
		return nil, err
	}
	faults = slices.DeleteFunc(p.inOrder(), func(f *fault) bool { return !wanted(f) })
	t.uses = map[string][]int{}
	for _, f := range faults {
		for _, place := range t.places(f.file.path) {
			if t.uses[place] == nil {
				t.uses[place] = make([]int, len(p.faults)+1)
			}
		}
	}
	places := slices.Sorted(maps.Keys(t.uses))
	if err := each(t.workers, places, t.trace); err != nil {
		return nil, fmt.Errorf("with no fault: %w", err)
	}
	// A fault is tried on many places in one process, so they must pass together too.
	if _, err := execute(t.program, "", places); err != nil {
		return nil, fmt.Errorf("with no fault: %w", err)
	}
	return faults, each(t.workers, faults, t.try)
}

// trace has a process to itself, so that it also sees the work that is done once and kept.
func (t *trial) trace(place string) error {
	output, err := execute(t.program, "trace", []string{place})
	if err != nil {
		return err
	}
	for line := range strings.FieldsSeq(output) {
		id, err := strconv.Atoi(line)
		if err != nil {
			return err
		}
		t.uses[place][id]++
	}
	return nil
}

func (t *trial) try(f *fault) (err error) {
	program, places := t.program, slices.Clone(t.places(f.file.path))
	if f.switched {
		// The place that uses a fault most is the likeliest to catch it.
		places = slices.DeleteFunc(places, func(place string) bool { return t.uses[place][f.id] == 0 })
		slices.SortStableFunc(places, func(a, b string) int { return cmp.Compare(t.uses[b][f.id], t.uses[a][f.id]) })
	} else if program, err = compile(t.work, t.runner, map[string]string{f.file.path: f.alone()}, "-gcflags="+module+"/...=-N -l -dwarf=false"); err != nil {
		f.outcome = unbuilt
		return unlessExit(err)
	}
	if len(places) == 0 {
		f.outcome = unreached
		return nil
	}
	f.outcome = survived
	if _, err = execute(program, strconv.Itoa(f.id), places); err != nil {
		f.outcome = caught
	}
	return unlessExit(err)
}

// unlessExit keeps only the error of a program that could not be run at all.
func unlessExit(err error) error {
	if _, ran := errors.AsType[*exec.ExitError](err); ran {
		return nil
	}
	return err
}

// execute has a limit for a runner that is blocked. One that is busy ends itself much sooner.
func execute(program, fault string, places []string) (output string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	var problems bytes.Buffer
	command := exec.CommandContext(ctx, program, places...)
	// Without PATH, godog cannot spend time on `go env` as it starts.
	command.Env = append(os.Environ(), "FAULT="+fault, "PATH=", "GOMAXPROCS=1", "GOGC=400")
	command.Stderr = &problems
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, &problems)
	}
	return string(printed), nil
}

func each[T any](workers int, items []T, do func(T) error) error {
	var group errgroup.Group
	group.SetLimit(workers)
	for _, item := range items {
		group.Go(func() error { return do(item) })
	}
	return group.Wait()
}

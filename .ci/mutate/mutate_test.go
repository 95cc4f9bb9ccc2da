package main

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func trySample(t *testing.T, places ...string) ([]*fault, error) {
	t.Chdir("../..")
	const folder = ".ci/mutate/testdata/sample"
	sources, err := load([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	trial := &trial{runner: "./" + folder, work: t.TempDir(), workers: 2, places: func(string) []string { return places }}
	return trial.run(sources, func(*fault) bool { return true })
}

func TestEachFaultHasItsOutcome(t *testing.T) {
	faults, err := trySample(t, "sizes", "seats", "hang")
	if err != nil {
		t.Fatal(err)
	}
	got := map[int][]string{}
	for _, f := range faults {
		got[f.at.Line] = append(got[f.at.Line], string(f.outcome))
	}
	comment := regexp.MustCompile(`\S +// (.*)|$`)
	for i, line := range strings.Split(faults[0].file.text, "\n") {
		if got, want := strings.Join(got[i+1], ", "), comment.FindStringSubmatch(line)[1]; got != want {
			t.Errorf("%s\ngot %q", line, got)
		}
	}
}

func TestChecksThatFailWithNoFaultAreAnError(t *testing.T) {
	if _, err := trySample(t, "sizes", "fails"); err == nil || !strings.Contains(err.Error(), "with no fault") {
		t.Errorf("got %v", err)
	}
}

func TestAGameIsJudgedWithTheSharedCode(t *testing.T) {
	some := func(n int, folder string, o outcome) []*fault {
		f := &fault{file: &source{path: folder + "/a.go"}, outcome: o}
		f.at.Line = 1
		return slices.Repeat([]*fault{f}, n)
	}
	nineOfTen := slices.Concat(some(9, ownCode("gates"), caught), some(1, shared[0], survived), some(5, shared[0], unbuilt), some(5, ownCode("masters"), survived))
	if !report(io.Discard, nineOfTen, nil, []string{"gates"}) {
		t.Error("9 of 10 failed")
	}
	if report(io.Discard, append(nineOfTen, some(1, shared[1], unreached)...), nil, []string{"gates"}) {
		t.Error("9 of 11 passed")
	}
	if report(io.Discard, nineOfTen, nil, []string{"masters", "gates"}) {
		t.Error("one game passed for another")
	}
}

package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// shared is the code that counts towards every game.
var shared = []string{"engine/internal/kit", "engine/internal/clause"}

// ownCode is the folder of a game's own code.
func ownCode(game string) string { return "engine/" + game + "/internal" }

func isUnder(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

// project has the FILE:LINE of each Rule in the features, by game.
type project map[string][]string

func readProject() (project, error) {
	paths, err := filepath.Glob("features/*/*.feature")
	if err != nil || len(paths) == 0 {
		return nil, fmt.Errorf("no features here: run it from the top of the project")
	}
	p := project{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		document, err := gherkin.ParseGherkinDocument(strings.NewReader(string(content)), func() string { return "" })
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		game := filepath.Base(filepath.Dir(path))
		for _, line := range headings(document.Feature) {
			p[game] = append(p[game], fmt.Sprint(path, ":", line))
		}
	}
	return p, nil
}

// headings are the lines of a feature's rules, or its own line if it has a scenario outside any rule.
func headings(feature *messages.Feature) (lines []int64) {
	for _, child := range feature.Children {
		if child.Scenario != nil {
			return []int64{feature.Location.Line}
		} else if child.Rule != nil {
			lines = append(lines, child.Rule.Location.Line)
		}
	}
	return lines
}

func (p project) games() []string { return slices.Sorted(maps.Keys(p)) }

// parts are the folders that get a figure each.
func (p project) parts() (parts []string) {
	for _, game := range p.games() {
		parts = append(parts, ownCode(game))
	}
	return append(parts, shared...)
}

// places are a game's own for a fault in its code, and every game's for one in shared code.
func (p project) places(file string) (all []string) {
	for _, game := range p.games() {
		if isUnder(file, ownCode(game)) {
			return p[game]
		}
		all = append(all, p[game]...)
	}
	return all
}

// packages lists the folders of rule code. Those of a game's view and bot judge nothing.
func (p project) packages() (folders []string, err error) {
	for _, part := range p.parts() {
		err := filepath.WalkDir(part, func(path string, _ fs.DirEntry, err error) error {
			if within := strings.TrimPrefix(path, part+"/"); within == "view" || within == "bot" || filepath.Base(path) == "testdata" {
				return fs.SkipDir
			}
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") && !slices.Contains(folders, filepath.Dir(path)) {
				folders = append(folders, filepath.Dir(path))
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return folders, nil
}

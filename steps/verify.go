package steps

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/report"
	"example.com/tabletop/steps/internal/suite"
	"example.com/tabletop/steps/internal/world"
)

// Request says which scenarios to run.
type Request struct {
	Paths []string // feature files, folders and FILE:LINE; with none, the built-in rules
	Game  string   // only this game's scenarios
	Rule  string   // only those of this rule and the rules under it
	House []string // files of house rules, under which the scenarios of their game are run

	// ReadFile fetches a file as UTF-8. It is needed for Paths and House.
	ReadFile func(path string) (string, error)
	// ReadCards fetches a scenario's card file, which may be a workbook. Without it, ReadFile does.
	ReadCards func(path string) (string, error)

	Tags  []string // only those that satisfy all of these expressions, in godog's syntax
	Names []string // only those whose names match one of these regular expressions
}

// Report is the outcome of a run. As a Text, it is the report by rule.
type Report struct {
	run     report.Run
	sources []suite.Source
}

// Passed reports whether there was a scenario to run, and nothing failed.
func (r *Report) Passed() bool { return r.run.Passed() }

// In implements text.Text.
func (r *Report) In(lang text.Lang) string { return r.run.Text(lang) }

// JSON is the report as one JSON object.
func (r *Report) JSON(lang text.Lang) ([]byte, error) { return r.run.JSON(lang) }

// JUnit is the report as JUnit XML, with a suite for each rule.
func (r *Report) JUnit(lang text.Lang) ([]byte, error) { return r.run.JUnit(lang) }

// Verify runs scenarios. An error means that it could not: a failing scenario is in the report.
func Verify(request Request) (*Report, error) {
	game, err := findGame(request.Game)
	if err != nil {
		return nil, err
	}
	revision, err := request.revision(game)
	if err != nil {
		return nil, err
	}
	filter, err := request.filter()
	if err != nil {
		return nil, err
	}
	filter.Game = cmp.Or(game, revision.Game())
	sources, err := request.sources(filter.Game)
	if err != nil {
		return nil, err
	}
	results, err := library().RunAll(sources, filter, revision)
	if err != nil {
		return nil, err
	}
	if request.picksScenarios(sources) { // a house rule that was only read must not pass in their place
		results = slices.DeleteFunc(results, (*report.Result).IsUntested)
	}
	run := report.Run{Results: results, Revised: revision != nil && len(request.Paths) == 0}
	if len(results) == 0 {
		run.Problem = request.whyNone(sources, filter)
	}
	return &Report{run, sources}, nil
}

// findGame returns the name of the game that was typed, if one was.
func findGame(typed string) (string, error) {
	game := suite.GameName(typed)
	if typed != "" && game == "" {
		return "", text.Error{Text: suite.UnknownGame(typed)}
	}
	return game, nil
}

// Phrase is a step that scenarios can use.
type Phrase struct {
	Game    string `json:"game"` // "" for a step of every game
	Keyword string `json:"keyword"`
	Phrase  string `json:"phrase"`
}

// Phrases is PhrasesIn English.
func Phrases(game string) ([]Phrase, error) { return PhrasesIn(text.English, game) }

// PhrasesIn lists the general steps, then those of one game, or with "" of each game. A game's When
// steps are its sentences, each in its plainest words.
func PhrasesIn(lang text.Lang, game string) ([]Phrase, error) {
	game, err := findGame(game)
	if err != nil {
		return nil, err
	}
	var phrases []Phrase
	add := func(of string, role world.Role) {
		for _, step := range library().Steps(game) {
			if phrase := step.Phrase; step.Game == of && step.Role == role {
				if lang == text.Japanese {
					phrase = step.ShownInJapanese()
				}
				phrases = append(phrases, Phrase{of, string(role), phrase})
			}
		}
	}
	for _, g := range append([]engine.Game{{}}, games.All()...) {
		add(g.Name(), world.Setup)
		for _, sentence := range g.Sentences(lang) {
			if game == "" || game == g.Name() {
				phrases = append(phrases, Phrase{g.Name(), string(world.Move), sentence})
			}
		}
		add(g.Name(), world.Move)
		add(g.Name(), world.Check)
	}
	return phrases, nil
}

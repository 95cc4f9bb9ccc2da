package features

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

const housePrefix = "house."

// IsHouse reports whether an ID is that of a house rule.
func IsHouse(id engine.RuleID) bool { return strings.HasPrefix(string(id), housePrefix) }

// House is house rules as their files have them. Their clauses and options are the engine's to read,
// once there is a game: Try has it do so.
type House []*Rule

// houseRule is what a house rule has beyond a written one.
type houseRule struct {
	path             string
	heading, tag     field // tag is the one that names its game, if any does
	title, statement string
	clauses, options []field
}

// Sets lists the options that a house rule sets, as they were written.
func (r *Rule) Sets() (options []string) {
	if r.house != nil {
		for _, option := range r.house.options {
			options = append(options, option.value())
		}
	}
	return options
}

// Place is the file and the line of a house rule's heading.
func (r *Rule) Place() (path string, line int) {
	if r.house == nil {
		return "", 0
	}
	return r.house.path, r.line
}

// HouseError is a fault on one line of a file of house rules. As a Text, it starts with file:line.
type HouseError struct {
	Path    string
	Line    int
	Typed   string
	Problem text.Text
}

// In implements text.Text.
func (e *HouseError) In(lang text.Lang) string {
	return fmt.Sprintf("%s:%d: %s", text.Raw(e.Path).In(lang), e.Line, e.Problem.In(lang))
}

func (e *HouseError) Error() string { return e.In(text.English) }

func (r *houseRule) fault(at field, problem text.Text) error {
	return &HouseError{r.path, at.line, at.typed, problem}
}

// Find returns the rule with an ID, or nil.
func (h House) Find(id engine.RuleID) *Rule {
	if at := slices.IndexFunc(h, func(rule *Rule) bool { return rule.ID == id }); at >= 0 {
		return h[at]
	}
	return nil
}

// Game is the game that a tag says the rules are for, or "".
func (h House) Game() string {
	for _, rule := range h {
		if rule.Game != "" {
			return rule.Game
		}
	}
	return ""
}

// Try starts a game of its own under the rules, with the cards that these lines declare, and returns its
// opening position. A caller that tries first never leaves a real game with half of a file.
// An error about the rules is a *HouseError.
func (h House) Try(game string, cardLines []string) (engine.Position, error) {
	if game == "" && len(h) > 0 {
		return engine.Position{}, h[0].house.fault(h[0].house.heading, msgWhichGame)
	}
	match := engine.NewMatch(games.All())
	if v := match.Do("game " + engine.Quote(game)); v.Refused() {
		return engine.Position{}, text.Error{Text: v.Message}
	}
	for rest := h; len(rest) > 0; {
		file := slices.DeleteFunc(slices.Clone(rest), func(rule *Rule) bool { return rule.house.path != rest[0].house.path })
		if err := file.setOptionsOnce(match); err != nil {
			return engine.Position{}, err
		}
		rest = rest[len(file):]
	}
	for _, line := range cardLines {
		match.Do(line) // a card that needs other options still has its say in the real game
	}
	if err := h.Declare(match.Do); err != nil {
		return engine.Position{}, err
	}
	return match.Position(), nil
}

// setOptionsOnce refuses an option that a later line undoes. Only a later file may do that.
func (h House) setOptionsOnce(match *engine.Match) error {
	game := match.Position().Game().Name()
	if err := h.SetOptions(game, match.Do); err != nil {
		return err
	}
	return h.SetOptions(game, func(line string) engine.Verdict {
		v := match.Try(line)
		if !v.Refused() && !slices.Equal(v.After.SetupLines(), match.Position().SetupLines()) {
			v.Kind, v.Message = engine.Error, msgOptionUndone
		}
		return v
	})
}

// SetOptions has do play the rules' `option` lines, in a game of that name. Cards may depend on options,
// and clauses on cards, so cards are declared between this and Declare.
func (h House) SetOptions(game string, do func(line string) engine.Verdict) error {
	for _, rule := range h {
		if rule.Game != "" && rule.Game != game {
			return rule.house.fault(rule.house.tag, msgOtherGame.With(text.Raw(rule.Game), text.Raw(game)))
		}
		for _, option := range rule.house.options {
			if v := do("option " + option.value()); v.Refused() {
				return rule.house.fault(option, v.Message)
			}
		}
	}
	return nil
}

// Declare has do play the rules' `house` lines.
func (h House) Declare(do func(line string) engine.Verdict) error {
	for _, rule := range h {
		r, start := rule.house, "house "+engine.Quote(strings.TrimPrefix(string(rule.ID), housePrefix))
		wording := " title=" + engine.Quote(r.title)
		if r.statement != "" {
			wording += " text=" + engine.Quote(r.statement)
		}
		if v := do(start + wording); v.Refused() {
			return r.fault(r.heading, v.Message)
		}
		for _, clause := range r.clauses {
			if v := do(start + " " + engine.Quote(clause.value())); v.Refused() {
				return r.fault(clause, v.Message)
			}
		}
	}
	return nil
}

var (
	msgOptionUndone = text.Define("A later line of this file gives this option another value.", "このオプションには、同じファイルの後の行で別の値が指定されています。")
	msgOtherGame    = text.Define("These house rules are for {0}, not {1}.", "このハウスルールは{1}ではなく{0}用です。")
	msgWhichGame    = text.Define(
		"Nothing says which game these house rules are for. Put a tag such as @masters on the line above `Feature:`.",
		"どのゲームのハウスルールかが分かりません。「機能:」の上の行に @masters のようなタグを付けてください。")
)

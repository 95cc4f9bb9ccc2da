// Package world is what steps are made of: phrases, the game that one scenario plays, and checks on it.
package world

import (
	"errors"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// World is one scenario's game.
type World struct {
	Match *engine.Match
	Last  engine.Verdict // on the latest line
	Typed string         // the latest line
	Doc   string         // the doc string under the current step

	// Every game starts under the house rules of the scenario's own file, and under those of a revision
	// that is being tested, which take the place of any others of their names.
	House, Revision features.House
	// BuiltIn scenarios keep the house rules that they declare: a revision has their names only by chance.
	BuiltIn bool
}

// Type plays lines, and stops at one that is refused. That fails the scenario, unless the step
// returns the error and the very next step asserts the refusal.
func (w *World) Type(lines ...string) error {
	for _, line := range lines {
		if w.isRevised(line) {
			continue
		}
		w.Typed, w.Last = line, w.Match.Do(line)
		switch {
		case w.Last.Applied && w.Last.Role == engine.StartsGame:
			if err := w.adoptHouseRules(); err != nil {
				return err
			}
		case w.Last.Refused():
			return &Refusal{Mismatch{Expected: msgAccepted.With(text.Raw(line)), Happened: w.Answer()}}
		case w.Last.Kind == engine.Blank:
			return &Mismatch{Expected: msgALine, Happened: msgBlankLine}
		}
	}
	return nil
}

// Say plays a step that is itself a line. A move that finds nothing to do counts as refused.
func (w *World) Say(line string) error {
	if err := w.Type(line); err != nil || w.Last.Kind != engine.Info || w.Last.Role == engine.Asks {
		return err
	}
	return &Refusal{Mismatch{Expected: msgAccepted.With(text.Raw(line)), Happened: w.Answer()}}
}

// Must is Type for lines whose refusal no later step can excuse.
func (w *World) Must(lines ...string) error {
	err := w.Type(lines...)
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return &refusal.Mismatch
	}
	return err
}

// Answer tells what became of the latest line.
func (w *World) Answer() text.Text {
	v, line := w.Last, text.Raw(w.Typed)
	var rules []text.Raw
	for _, rule := range v.Rules() {
		rules = append(rules, text.Raw(rule))
	}
	switch {
	case v.Kind == engine.Blank:
		return msgNoMove
	case v.Kind == engine.Illegal:
		return msgWasRefused.With(line, text.And(rules...), v.Summary())
	case v.Kind == engine.Error:
		return msgWasMisread.With(line, text.Raw(v.Code), v.Summary())
	case v.Kind == engine.Info:
		return msgWasQuestion.With(line, v.Summary())
	case rules == nil:
		return msgWasLegal.With(line, v.Summary())
	}
	return msgWasLegalUnder.With(line, text.And(rules...), v.Summary())
}

// Player finds a player by the name that a step gives, with or without quotes.
func (w *World) Player(written string) (seat int, name string, err error) {
	players := w.Match.Position().Players()
	seat = slices.IndexFunc(players, func(name string) bool {
		return strings.EqualFold(name, Unquote(written)) || engine.Quote(name) == written
	})
	if seat < 0 {
		return 0, "", text.Error{Text: msgNoSuchPlayer.With(text.Raw(written), list(players))}
	}
	return seat, players[seat], nil
}

// ExpectAnswer is Expect for the answer to the latest line.
func (w *World) ExpectAnswer(holds bool, expected text.Text) error {
	return Expect(holds, expected, w.Answer())
}

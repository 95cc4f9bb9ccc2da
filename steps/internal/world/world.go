// Package world is what steps are made of: phrases, the game that one scenario plays, and checks on it.
package world

import (
	"encoding/json"
	"errors"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// World is one scenario's game.
type World struct {
	Match *engine.Match
	Last  engine.Verdict // on the latest line
	Typed string         // the latest line
	Doc   string         // the doc string under the current step
}

// Type plays lines, and stops at one that is refused. That fails the scenario, unless the step
// returns the error and the very next step asserts the refusal.
func (w *World) Type(lines ...string) error {
	for _, line := range lines {
		w.Typed, w.Last = line, w.Match.Do(line)
		switch {
		case w.Last.Refused():
			return &Refusal{Mismatch{Expected: msgAccepted.With(text.Raw(line)), Happened: w.Answer()}}
		case w.Last.Kind == engine.Blank:
			return &Mismatch{Expected: msgALine, Happened: msgBlankLine}
		}
	}
	return nil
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

// Position is the game as it stands, or an error before there is one.
func (w *World) Position() (engine.Position, error) {
	position := w.Match.Position()
	if !position.Exists() {
		return position, text.Error{Text: msgNoGame}
	}
	return position, nil
}

// Seat finds a player by the name that a step gives, with or without quotes.
func (w *World) Seat(name string) (int, error) {
	position, err := w.Position()
	if err != nil {
		return 0, err
	}
	players := position.Players()
	seat := slices.IndexFunc(players, func(player string) bool { return sameName(player, name) })
	if seat < 0 {
		return 0, text.Error{Text: msgNoSuchPlayer.With(text.Raw(name), list(players))}
	}
	return seat, nil
}

// State decodes the JSON of `state` into a game's own struct.
func State[S any](w *World) (state S, err error) {
	position, err := w.Position()
	if err != nil {
		return state, err
	}
	data, err := position.State()
	if err != nil {
		return state, err
	}
	err = json.Unmarshal(data, &state)
	return state, err
}

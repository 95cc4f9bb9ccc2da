package referee

import (
	"errors"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/session"
)

// comparison replays a file as it was recorded, beside the match that replays it under other options
// or house rules. Its methods do nothing on a nil comparison.
type comparison struct {
	recorded *engine.Match
	verdict  engine.Verdict  // on the latest line, as it was recorded
	before   engine.Position // before that line
	options  []string
	house    features.House

	applies, differed bool  // in the current game
	everApplied       bool  // to any game of the file
	rejected          error // why it did not apply
	cardsChecked      bool
}

// difference is how one line turned out under the other rules.
type difference struct {
	recorded, other engine.Verdict
	changes         []stateChange
}

func (c *comparison) position() engine.Position {
	if c == nil {
		return engine.Position{}
	}
	return c.recorded.Position()
}

func (c *comparison) positionBefore() engine.Position {
	if c == nil {
		return engine.Position{}
	}
	return c.before
}

// replay plays a line as it was recorded. The other match must not be given one that declares a house
// rule whose place a file's has taken, or it would have the clauses of both.
func (c *comparison) replay(typed string) (isReplaced bool) {
	if c == nil {
		return false
	}
	c.before = c.recorded.Position()
	c.verdict = c.recorded.Do(typed)
	return c.applies && c.verdict.Applied && c.verdict.Role == engine.ChoosesRules &&
		slices.ContainsFunc(c.verdict.Rules(), func(id engine.RuleID) bool { return c.house.Find(id) != nil })
}

// follow takes the other match's verdict on that line, and returns the game's first difference.
func (c *comparison) follow(match *engine.Match, other engine.Verdict) *difference {
	recorded := c.verdict
	switch other.Role {
	case engine.StartsGame, engine.ChoosesRules:
		if other.Applied {
			c.rejected = c.override(match, other.Role == engine.StartsGame)
			c.applies, c.differed = c.rejected == nil, false
			c.everApplied = c.everApplied || c.applies
		}
		return nil
	case engine.SeatsPlayers, engine.DeclaresCards:
		return nil
	}
	if !c.applies || c.differed || other.Tried || !recorded.Applied && !other.Applied {
		return nil
	}
	d := difference{recorded: recorded, other: other}
	if recorded.Kind == other.Kind {
		if d.changes = stateChanges(recorded.After, other.After); d.changes == nil {
			return nil
		}
	}
	c.differed = true
	return &d
}

// override puts the other rules in force, or none of them. Options are set again after each line that may
// have changed them.
func (c *comparison) override(match *engine.Match, isNewGame bool) error {
	now, line := match.Position(), session.OptionLine(c.options)
	game, needsHouse := now.Game().Name(), c.house != nil && isNewGame && len(now.HouseRules()) == 0 // a rematch keeps them
	if c.house != nil && !needsHouse && c.rejected != nil {
		return c.rejected
	} else if needsHouse {
		if _, err := c.house.Try(game, nil); err != nil {
			return err
		}
	}
	if v := match.Try(line); len(c.options) > 0 && v.Refused() {
		return text.Error{Text: v.Message}
	}
	if err := c.house.SetOptions(game, match.Do); err != nil {
		return err
	}
	if len(c.options) > 0 {
		match.Do(line)
	}
	if needsHouse {
		return c.house.Declare(match.Do)
	}
	return nil
}

// unknownCard says, once for a file, that a clause names a card which a game never declared. Clauses are
// declared before any card, when the engine cannot tell.
func (c *comparison) unknownCard(end engine.Position) text.Text {
	if c == nil || c.house == nil || !c.applies || c.cardsChecked {
		return nil
	}
	c.cardsChecked = true
	if _, err := c.house.Try(end.Game().Name(), end.CardLines()); err != nil {
		return text.Explain(err)
	}
	return nil
}

// closing is what to add to a game's result.
func (c *comparison) closing(recordedEnd engine.Position) text.Text {
	switch {
	case c == nil:
		return nil
	case !c.applies:
		return msgNotCompared.With(text.Explain(c.rejected))
	case c.differed:
		return msgAsRecorded.With(recordedEnd.Standing())
	}
	return msgNoDifference
}

// unused is an error if the other rules fitted no game at all, as mistyped ones would not.
func (c *comparison) unused() error {
	if c == nil || c.everApplied || c.rejected == nil {
		return nil
	}
	if _, inFile := errors.AsType[*features.HouseError](c.rejected); inFile {
		return c.rejected
	}
	return session.FlagError("--option", text.Explain(c.rejected))
}

var (
	msgAsRecorded   = text.Define("As recorded: {0}", "記録どおりの場合: {0}")
	msgNoDifference = text.Define("No line turns out differently.", "結果の変わる行はありません。")
	msgNotCompared  = text.Define("Replayed as recorded: {0}", "記録どおりに再生しました: {0}")
)

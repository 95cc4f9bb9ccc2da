package referee

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/session"
)

// comparison replays a file as it was recorded, beside the match that replays it under other options.
// Its methods do nothing on a nil comparison.
type comparison struct {
	recorded *engine.Match
	override string // an `option` line

	applies, differed bool      // in the current game
	everApplied       bool      // to any game of the file
	rejected          text.Text // why it did not apply
}

// difference is how one line turned out under the other options.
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

// follow replays the line that the match has just judged, and returns the game's first difference.
func (c *comparison) follow(match *engine.Match, typed string, other engine.Verdict) *difference {
	recorded := c.recorded.Do(typed)
	switch other.Role {
	case engine.StartsGame, engine.ChoosesRules:
		if other.Applied {
			v := match.Do(c.override)
			c.applies, c.differed, c.rejected = v.Applied, false, v.Message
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

// closing is what to add to a game's result.
func (c *comparison) closing(recordedEnd engine.Position) text.Text {
	switch {
	case c == nil:
		return nil
	case !c.applies:
		return msgNotCompared.With(c.rejected)
	case c.differed:
		return msgAsRecorded.With(recordedEnd.Standing())
	}
	return msgNoDifference
}

// unused is an error if the options fitted no game at all, as a mistyped one would not.
func (c *comparison) unused() error {
	if c == nil || c.everApplied || c.rejected == nil {
		return nil
	}
	return session.FlagError("--option", c.rejected)
}

var (
	msgAsRecorded   = text.Define("As recorded: {0}", "記録どおりの場合: {0}")
	msgNoDifference = text.Define("No line turns out differently.", "結果の変わる行はありません。")
	msgNotCompared  = text.Define("Replayed as recorded: {0}", "記録どおりに再生しました: {0}")
)

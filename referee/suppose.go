package referee

import (
	"cmp"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/session"
)

// Suppose plays lines out on the least position that they need, and reports whether all were legal.
// A line that is not understood is an error.
func Suppose(c Console, setup Setup, lines string) (legal bool, err error) {
	match := session.NewMatch(c.TextReader())
	if err := c.setup(setup).Start(match.Do); err != nil {
		return false, err
	}
	s := match.Position().Suppose(lines)
	switch {
	case c.JSON:
		err = announce.WriteSupposition(c.Out, s, c.Lang)
	case s.Kind != engine.Error:
		c.writer(c.Out).Supposition(s)
	}
	if s.Kind != engine.Error {
		return s.Kind == engine.Legal, err
	}
	return false, cmp.Or[error](err, text.Error{Text: text.Sentences(s.Outcome, adviceOn(s.Answers[len(s.Answers)-1]))})
}

// adviceOn leaves out the hints that name a game's commands, which cannot be typed here.
func adviceOn(v engine.Verdict) text.Text {
	switch {
	case v.Code == "unknown-player":
		return msgNamePlayers
	case v.Suggestion != nil:
		return v.Hint
	}
	return msgSeeSuppose
}

var (
	msgNamePlayers = text.Define("--players gives them other names.", "別の名前にするには --players を指定してください。")
	msgSeeSuppose  = text.Define("“referee suppose --help” has examples.", "例は「referee suppose --help」にあります。")
)

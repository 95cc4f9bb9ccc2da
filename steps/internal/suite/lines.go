package suite

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/steps/internal/world"
)

// lineStep is any step that is itself a line, such as "Aki summons 7♥".
var lineStep = []*world.Definition{{
	Step:  world.When("", "", func(w *world.World, a world.Args) error { return w.Say(a[0]) }),
	Slots: []string{"line"},
}}

var lineHandler reflect.Value

func init() { lineHandler = handler(lineStep, func(groups []string) world.Args { return groups }) }

// asLine gives godog a phrase for this very step, if it is a line. One pattern for every line would
// also match our other steps, and those of a suite that adds its own.
func (s *scenario) asLine() []phrase {
	text := s.step.Text
	if slices.Contains(s.lines, text) || s.library.hasPhrase(text) || !s.isLine() {
		return nil
	}
	pattern, err := regexp.Compile("^(" + regexp.QuoteMeta(text) + ")$")
	if err != nil {
		return nil // it is not text, and so no step
	}
	s.lines = append(s.lines, text)
	return []phrase{{pattern, lineHandler}}
}

func (l *Library) hasPhrase(step string) bool {
	return slices.ContainsFunc(l.steps, func(d *world.Definition) bool { return d.Matches(step) })
}

// isLine reports whether the referee understands the step, or the next step expects it not to.
func (s *scenario) isLine() bool {
	v, ours := s.Match.Try(s.step.Text), s.unread != nil
	switch {
	case v.Kind != engine.Error:
		return v.Kind != engine.Blank
	case s.step.IsThen():
	case s.misreadIsExpected(), ours && isAboutAMove(s.step.Text, v), ours && s.failed && s.step.IsWhen():
		return true
	}
	if ours {
		s.unread[s.step.PickleStep] = v
	}
	return false
}

// isAboutAMove reports whether a line that was not understood is a move with something wrong in it.
func isAboutAMove(step string, v engine.Verdict) bool {
	return v.Verb != "" && !strings.HasSuffix(step, `"`) && v.Code != "unknown-word" && v.Code != "unexpected-word" && v.Code != "no-game"
}

func (s *scenario) misreadIsExpected() bool {
	next := slices.Index(s.pickle.Steps, s.step.PickleStep) + 1
	return next < len(s.pickle.Steps) && slices.ContainsFunc(s.library.steps, func(d *world.Definition) bool {
		return d.AssertsMisread && d.Matches(s.pickle.Steps[next].Text)
	})
}

// looksLikeMove reports whether a line outside any scenario would be a move of some game, made by
// the player that it starts with.
func looksLikeMove(line string) bool {
	name, _, _ := strings.Cut(line, " ")
	return name != strings.ToLower(name) && slices.ContainsFunc(games.All(), func(game engine.Game) bool {
		m := engine.NewMatch(games.All())
		m.Do("game " + game.Name())
		m.Do("players " + engine.Quote(name) + " Another")
		v := m.Try(line)
		return v.Player != "" || v.Code == "unknown-card"
	})
}

package engine_test

import (
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func TestEveryExampleInHelpWorksInBothLanguages(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		start := []string{"game " + game.Name(), "players Aki Ben"}
		for _, usage := range matchAfter(t, start...).Usages() {
			if usage.Example == "" {
				continue
			}
			var states []string
			for _, example := range []string{usage.Example, usage.Japanese} {
				m := matchAfter(t, append(start, strings.Split(usage.Given, "\n")...)...)
				if v := m.Do(example); v.Refused() || v.Kind == engine.Blank {
					t.Errorf("%q: %s %s", example, v.Kind, v.Summary().In(text.English))
				}
				states = append(states, stateOf(t, m))
			}
			if states[0] != states[1] {
				t.Errorf("%q and %q lead to different tables", usage.Example, usage.Japanese)
			}
		}
	})
}

func TestTheLinesSuggestedToANewcomerAreAccepted(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		for _, lang := range languages {
			m := matchAfter(t, "game "+game.Name())
			for _, line := range m.Position().FirstLines() {
				accept(t, m, line.In(lang))
			}
			accept(t, m, "undo")
		}
	})
}

func TestEveryWordHasAJapaneseFormThatHelpLists(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		m := matchAfter(t, plainSetup(game)...)
		listed := m.Do("help words").Detail.In(text.English)
		for _, term := range m.Terms() {
			if len(term.Japanese) == 0 || !strings.Contains(listed, term.Japanese[0]) {
				t.Errorf("%q has no Japanese form in the help", term.Name)
			}
		}
	})
}

func TestNoFormBelongsToTwoVerbs(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		owners := map[string]*words.Verb{}
		for _, verb := range matchAfter(t, plainSetup(game)...).Verbs() {
			for _, form := range words.Forms(verb.Term) {
				if other := owners[form]; other != nil {
					t.Errorf("%q is both %s and %s", form, other.Name, verb.Name)
				}
				owners[form] = verb
			}
		}
	})
}

func TestHelpFitsEightyColumns(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		m := matchAfter(t, plainSetup(game)...)
		topics := []string{"", "words"}
		for _, verb := range m.Verbs() {
			topics = append(topics, verb.Name)
		}
		for _, topic := range topics {
			v := m.Do("help " + topic)
			for _, lang := range languages {
				for line := range strings.Lines(text.Sentences(v.Detail).In(lang)) {
					if text.Width(line) > 80 {
						t.Errorf("help %s: %s", topic, line)
					}
				}
			}
		}
	})
}

package book

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

func entries(a Aid) (all []entry) {
	for _, s := range a.Sections {
		all = append(all, s.Entries...)
	}
	return all
}

func otherValues(o engine.Option) []string {
	if o.IsList {
		return []string{"red,light,fog"}
	}
	if usual, err := strconv.Atoi(o.Value); err == nil && usual < o.Max {
		return []string{strconv.Itoa(usual + 1)}
	} else if err == nil {
		return []string{strconv.Itoa(usual - 1)}
	}
	return only(o.Choices, func(choice string) bool { return choice != o.Value })
}

func TestEveryOptionChangesWhatTheAidSaysOfItsRule(t *testing.T) {
	for _, game := range games.All() {
		for _, o := range game.Options() {
			for _, value := range otherValues(o) {
				now := setUp(t, game.Name(), "option "+o.Name+"="+value)
				for _, lang := range languages {
					if !slices.ContainsFunc(entries(NewAid(now, nil, lang)), func(e entry) bool { return e.Changed && slices.Contains(e.Rules, o.Rule) }) {
						t.Errorf("%s=%s changes no line that cites %s, in %s", o.Name, value, o.Rule, msgLang.In(lang))
					}
				}
			}
		}
	}
}

func TestEachLineOfAnAidHasALabelAndRealRules(t *testing.T) {
	for _, game := range games.All() {
		for _, lang := range languages {
			for _, e := range entries(NewAid(setUp(t, game.Name()), nil, lang)) {
				if e.Text == "" || text.Width(e.Label) > 10 || e.Changed || strings.Contains(e.Text, "{") {
					t.Errorf("%s: %+v", game.Name(), e)
				}
				for _, id := range e.Rules {
					if features.Find(id) == nil {
						t.Errorf("%q cites %s, which is no rule", e.Label, id)
					}
				}
			}
		}
	}
}

func TestTheAidWorksItsFiguresOut(t *testing.T) {
	for _, c := range []struct{ game, options, want string }{
		{"masters", "rights=2", "1 for A–6 · 2 for 7–10 · 3 for J–K"},
		{"masters", "mid-from=1 high-from=13", "2 for A–Q · 3 for K"},
		{"masters", "mid-from=12 high-from=9", "1 for A–8 · 3 for 9–K"},
		{"ochanoma", "target=20", "red → sky → green → yellow → blue → red"},
		{"ochanoma", "ring=light,fog,dark", "light → dark → fog → light"},
	} {
		aid := NewAid(setUp(t, c.game, "option "+c.options), nil, text.English)
		if !slices.ContainsFunc(entries(aid), func(e entry) bool { return e.Text == c.want }) {
			t.Errorf("under %s, no line is %q", c.options, c.want)
		}
	}
}

func TestTheTypeShrinksToKeepHouseRulesOnThePage(t *testing.T) {
	var house []string
	for i := range 20 {
		house = append(house, fmt.Sprintf(`house r%d title="A house rule" text="It has a sentence or two, as most do. They say what it is for."`, i))
	}
	for _, game := range games.All() {
		for _, lang := range languages {
			bare, full := NewAid(setUp(t, game.Name()), nil, lang).typeSize(), NewAid(setUp(t, game.Name(), house...), nil, lang).typeSize()
			if bare < 9 || full >= bare || full <= smallestType {
				t.Errorf("%s has %v pt, and %v pt with house rules", game.Name(), bare, full)
			}
		}
	}
}

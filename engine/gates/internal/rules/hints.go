package rules

import (
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// say is a suggested line, whose Japanese has the Japanese terms and the card's Japanese name.
func (t *Table) say(line string, c *Card) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		at := -1
		if c != nil && lang == text.Japanese {
			at = strings.LastIndex(line, c.Spelled)
		}
		if at < 0 || t.isPlayersName(c) {
			return Vocabulary.Say(line).In(lang)
		}
		return Vocabulary.Say(line[:at] + Vocabulary.Spell(c.In(lang)) + line[at+len(c.Spelled):]).In(lang)
	})
}

func (t *Table) sayTarget(aim Target, by int) text.Text {
	return t.say(t.SpellTarget(aim, by), aim.Card)
}

// listTargets quotes the first few ways to finish a line.
func (t *Table) listTargets(targets []Target, prefix string, by int) text.Text {
	const most = 6
	var lines []text.Text
	for _, aim := range targets[:min(most, len(targets))] {
		lines = append(lines, words.Quoted(t.say(prefix+t.SpellTarget(aim, by), aim.Card)))
	}
	if len(targets) > most {
		lines = append(lines, msgAnother)
	}
	return text.Or(lines...)
}

// risenTwin points to another copy of a tumbled card that could act in its place, or is nil.
func (t *Table) risenTwin(p *Permanent) text.Text {
	for _, twin := range t.Owned(p.Owner) {
		if twin.Card == p.Card && !twin.Tumbled {
			return msgTwinIsRisen.With(twin.Label())
		}
	}
	return nil
}

var (
	msgAnother     = text.Define("another", "ほかの対象")
	msgTwinIsRisen = text.Define("{0} is still risen.", "{0}ならライズ状態です。")
)

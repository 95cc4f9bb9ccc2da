package gates

import (
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// say is a suggested line, whose Japanese has the Japanese terms and the card's Japanese name.
func (t *table) say(line string, c *card) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		at := -1
		if c != nil && lang == text.Japanese {
			at = strings.LastIndex(line, c.Spelled)
		}
		if at < 0 || t.isPlayersName(c) {
			return vocabulary.Say(line).In(lang)
		}
		return vocabulary.Say(line[:at] + vocabulary.Spell(c.In(lang)) + line[at+len(c.Spelled):]).In(lang)
	})
}

func (t *table) sayTarget(aim target, by int) text.Text {
	return t.say(t.spellTarget(aim, by), aim.card)
}

// listTargets quotes the first few ways to finish a line.
func (t *table) listTargets(targets []target, prefix string, by int) text.Text {
	const most = 6
	var lines []text.Text
	for _, aim := range targets[:min(most, len(targets))] {
		lines = append(lines, words.Quoted(t.say(prefix+t.spellTarget(aim, by), aim.card)))
	}
	if len(targets) > most {
		lines = append(lines, msgAnother)
	}
	return text.Or(lines...)
}

// risenTwin points to another copy of a tumbled card that could act in its place, or is nil.
func (t *table) risenTwin(p *permanent) text.Text {
	for _, twin := range t.owned(p.owner) {
		if twin.card == p.card && !twin.tumbled {
			return msgTwinIsRisen.With(t.label(twin))
		}
	}
	return nil
}

var (
	msgAnother     = text.Define("another", "ほかの対象")
	msgTwinIsRisen = text.Define("{0} is still risen.", "{0}ならライズ状態です。")
)

package talk

import (
	"strconv"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var anyCards = &Slot{Takes: ACard, Counted: true, Numbered: true}

// Names reads a line that only lists cards, however they are spelled, and gives each in its plain
// spelling: "2 Wood", "Ben/Wolf.2" or "7♥+7♦". It gives nil for any other line.
func (l *Listener) Names(g *Grammar, scene Scene, line *words.Line) (names []string) {
	l.Scene, l.grammar, l.compiled = scene, g, g.whole()
	if l.tokeniseLoosely(line.Unread()) != nil {
		return nil
	}
	m := l.start(plainly)
	m.version, m.reading = version{tokens: l.line, subject: words.Nobody}, &node{}
	for at := 0; at < len(l.line); {
		stacked := g.pack != nil && at > 0 && l.line[at].IsMark("+")
		at = l.line.skip(at, joiner|pause|article)
		card, end := m.readCard(anyCards, at, true)
		if end == at || card.fault != nil || card.Owner < words.Nobody {
			return nil
		}
		if at = end; stacked {
			names[len(names)-1] += "+" + l.spell(&card)
		} else {
			names = append(names, l.spell(&card))
		}
	}
	return names
}

func (l *Listener) spell(t *Thing) (name string) {
	if t.Card != nil {
		name = t.Card.Spelled
	} else {
		name = l.grammar.pack.Say(t.Code).In(text.English)
	}
	if t.Nth > 1 {
		name += "." + strconv.Itoa(t.Nth)
	}
	if t.Owner >= 0 {
		name = l.Seats[t.Owner].Spelled + "/" + name
	}
	if t.Count > 1 {
		name = strconv.Itoa(t.Count) + " " + name
	}
	return name
}

// Verbs lists the words for doing something that the sentences take.
func (g *Grammar) Verbs(lang text.Lang) (verbs []string) {
	d := g.whole().dictionary
	for _, word := range d.plain {
		if langOf(word) == lang && d.entries[words.Fold(word)].role&aVerb != 0 {
			verbs = append(verbs, word)
		}
	}
	return verbs
}

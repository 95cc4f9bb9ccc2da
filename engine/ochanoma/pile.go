package ochanoma

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// lot is some copies of one card.
type lot struct {
	*card
	copies int
}

// pile is cards as counts, each card once, in order of arrival. Copies of a table share their
// piles, so only one that is still being built may be changed in place.
type pile []lot

func (p pile) index(c *card) int {
	return slices.IndexFunc(p, func(l lot) bool { return l.card == c })
}

func (p pile) copiesOf(c *card) int {
	if at := p.index(c); at >= 0 {
		return p[at].copies
	}
	return 0
}

// gain adds copies in place.
func (p pile) gain(c *card, copies int) pile {
	if at := p.index(c); at >= 0 {
		p[at].copies = capped.Add(p[at].copies, copies)
		return p
	}
	return append(p, lot{c, copies})
}

// plus is a new pile with more cards.
func (p pile) plus(more ...lot) pile {
	sum := append(make(pile, 0, len(p)+len(more)), p...)
	for _, l := range more {
		sum = sum.gain(l.card, l.copies)
	}
	return sum
}

// minus is a new pile without as many of those cards as it had.
func (p pile) minus(fewer ...lot) pile {
	rest := make(pile, 0, len(p))
	for _, l := range p {
		if l.copies -= pile(fewer).copiesOf(l.card); l.copies > 0 {
			rest = append(rest, l)
		}
	}
	return rest
}

// only is the cards that pass a test.
func (p pile) only(keep func(*card) bool) pile {
	var kept pile
	for _, l := range p {
		if keep(l.card) {
			kept = append(kept, l)
		}
	}
	return kept
}

// first is the first card that passes a test, or nil.
func (p pile) first(fits func(*card) bool) *card {
	for _, l := range p {
		if fits(l.card) {
			return l.card
		}
	}
	return nil
}

func (p pile) sum(worth func(*card) int) int {
	total := 0
	for _, l := range p {
		total = capped.Add(total, capped.Mul(worth(l.card), l.copies))
	}
	return total
}

func (p pile) size() int { return p.sum(func(*card) int { return 1 }) }

func (p pile) sizeOf(k kind) int {
	total := 0
	for _, l := range p {
		if l.kind == k {
			total = capped.Add(total, l.copies)
		}
	}
	return total
}

func is(k kind) func(*card) bool    { return func(c *card) bool { return c.kind == k } }
func isNot(k kind) func(*card) bool { return func(c *card) bool { return c.kind != k } }
func isDrawn(c *card) bool          { return c.kind.drawn() }
func isCrafted(c *card) bool        { return !c.kind.drawn() }
func isFree(c *card) bool           { return c.needs == nil }
func atkOf(c *card) int             { return c.atk }
func priceOf(c *card) int           { return c.price }
func manaOf(c *card) int            { return c.mana }

// mostNamed is how many cards an event lists copy by copy. Past it, each card is named once.
const mostNamed = 1000

// names lists the cards for an event.
func (p pile) names() []string {
	if size := p.size(); size <= mostNamed {
		return p.everyName(size)
	}
	names := make([]string, len(p))
	for i, l := range p {
		names[i] = l.Name
	}
	return names
}

func (p pile) everyName(size int) []string {
	names := make([]string, 0, size)
	for _, l := range p {
		for range l.copies {
			names = append(names, l.Name)
		}
	}
	return names
}

// Spell writes the cards as a line does.
func (p pile) Spell() string {
	if len(p) == 0 {
		return words.None.Name
	}
	var b strings.Builder
	for i, l := range p {
		if i > 0 {
			b.WriteByte(' ')
		}
		if l.copies > 1 {
			b.WriteString(strconv.Itoa(l.copies) + " ")
		}
		b.WriteString(l.Spelled)
	}
	return b.String()
}

// In implements text.Text: "2 × Wood".
func (l lot) In(lang text.Lang) string {
	if l.copies == 1 {
		return l.card.In(lang)
	}
	return msgCopies.With(text.Num(l.copies), l.card).In(lang)
}

// In implements text.Text: "2 × Wood and Stone".
func (p pile) In(lang text.Lang) string {
	if len(p) == 0 {
		return msgNothing.In(lang)
	}
	return text.And(p...).In(lang)
}

// With In and Spell, these make a pile a kit.List.
func (p pile) MarshalJSON() ([]byte, error) { return json.Marshal(p.everyName(p.size())) }
func (p pile) IsEmpty() bool                { return len(p) == 0 }

func (p pile) texts() []text.Text {
	texts := make([]text.Text, len(p))
	for i, l := range p {
		texts[i] = l
	}
	return texts
}

var (
	msgCopies  = text.Define("{0} × {1}", "{1}×{0}")
	msgNothing = text.Define("nothing", "なし")
)

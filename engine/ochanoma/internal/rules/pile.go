package rules

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// Lot is some copies of one card.
type Lot struct {
	*Card
	Copies int
}

// Times is so many copies of the card.
func (c *Card) Times(copies int) Lot { return Lot{c, copies} }

// Pile is cards as counts, each card once, in order of arrival. Copies of a table share their
// piles, so only one that is still being built may be changed in place.
type Pile []Lot

func (p Pile) index(c *Card) int {
	return slices.IndexFunc(p, func(l Lot) bool { return l.Card == c })
}

func (p Pile) CopiesOf(c *Card) int {
	if at := p.index(c); at >= 0 {
		return p[at].Copies
	}
	return 0
}

// Gain adds copies in place.
func (p Pile) Gain(c *Card, copies int) Pile {
	if at := p.index(c); at >= 0 {
		p[at].Copies = capped.Add(p[at].Copies, copies)
		return p
	}
	return append(p, Lot{c, copies})
}

// Plus is a new pile with more cards.
func (p Pile) Plus(more ...Lot) Pile {
	sum := append(make(Pile, 0, len(p)+len(more)), p...)
	for _, l := range more {
		sum = sum.Gain(l.Card, l.Copies)
	}
	return sum
}

// Minus is a new pile without as many of those cards as it had.
func (p Pile) Minus(fewer ...Lot) Pile {
	rest := make(Pile, 0, len(p))
	for _, l := range p {
		if l.Copies -= Pile(fewer).CopiesOf(l.Card); l.Copies > 0 {
			rest = append(rest, l)
		}
	}
	return rest
}

// Only is the cards that pass a test.
func (p Pile) Only(keep func(*Card) bool) Pile {
	var kept Pile
	for _, l := range p {
		if keep(l.Card) {
			kept = append(kept, l)
		}
	}
	return kept
}

// First is the first card that passes a test, or nil.
func (p Pile) First(fits func(*Card) bool) *Card {
	for _, l := range p {
		if fits(l.Card) {
			return l.Card
		}
	}
	return nil
}

func (p Pile) Sum(worth func(*Card) int) int {
	total := 0
	for _, l := range p {
		total = capped.Add(total, capped.Mul(worth(l.Card), l.Copies))
	}
	return total
}

func (p Pile) Size() int { return p.Sum(func(*Card) int { return 1 }) }

func (p Pile) SizeOf(k Kind) int {
	total := 0
	for _, l := range p {
		if l.Kind == k {
			total = capped.Add(total, l.Copies)
		}
	}
	return total
}

func Is(k Kind) func(*Card) bool    { return func(c *Card) bool { return c.Kind == k } }
func IsNot(k Kind) func(*Card) bool { return func(c *Card) bool { return c.Kind != k } }
func isDrawn(c *Card) bool          { return c.Kind.Drawn() }
func IsFromSupply(c *Card) bool     { return !c.Kind.Drawn() }
func HasNoRecipe(c *Card) bool      { return c.Recipe == nil }
func ATKOf(c *Card) int             { return c.ATK }
func PriceOf(c *Card) int           { return c.Price }
func manaOf(c *Card) int            { return c.Mana }

// mostNamed is how many cards an event lists copy by copy. Past it, each card is named once.
const mostNamed = 1000

// names lists the cards for an event.
func (p Pile) names() []string {
	if size := p.Size(); size <= mostNamed {
		return p.everyName(size)
	}
	names := make([]string, len(p))
	for i, l := range p {
		names[i] = l.Name
	}
	return names
}

func (p Pile) everyName(size int) []string {
	names := make([]string, 0, size)
	for _, l := range p {
		for range l.Copies {
			names = append(names, l.Name)
		}
	}
	return names
}

// Spell writes the cards as a line does.
func (p Pile) Spell() string {
	if len(p) == 0 {
		return words.None.Name
	}
	var b strings.Builder
	for i, l := range p {
		if i > 0 {
			b.WriteByte(' ')
		}
		if l.Copies > 1 {
			b.WriteString(strconv.Itoa(l.Copies) + " ")
		}
		b.WriteString(l.Spelled)
	}
	return b.String()
}

// In implements text.Text: "2 × Wood".
func (l Lot) In(lang text.Lang) string {
	if l.Copies == 1 {
		return l.Card.In(lang)
	}
	return msgCopies.With(text.Num(l.Copies), l.Card).In(lang)
}

// In implements text.Text: "2 × Wood and Stone".
func (p Pile) In(lang text.Lang) string {
	if len(p) == 0 {
		return msgNothing.In(lang)
	}
	return text.And(p...).In(lang)
}

// With In, Spell and Items, these make a pile a kit.List.
func (p Pile) MarshalJSON() ([]byte, error) { return json.Marshal(p.everyName(p.Size())) }
func (p Pile) IsEmpty() bool                { return len(p) == 0 }

func (p Pile) Items() (items []kit.Item) {
	for _, l := range p {
		items = append(items, kit.Item{Name: l.Name, Shown: l.Card, Count: l.Copies})
	}
	return items
}

func (p Pile) texts() []text.Text {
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

package rules

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Label is what a card is called on its own field: Wolf, or Wolf.2 for the second.
type Label struct {
	Card *Card
	N    int
}

func (p *Permanent) Label() Label { return Label{p.Card, p.nth} }

// renumber follows any change to the field but one arrival.
func (t *Table) renumber() {
	copies := [2]map[*Card]int{{}, {}}
	for i := range t.Field {
		p := &t.Field[i]
		copies[p.Owner][p.Card]++
		p.nth = copies[p.Owner][p.Card]
	}
}

// nextNth is the number that a card would get on arriving.
func (t *Table) nextNth(seat int, c *Card) int {
	for i := len(t.Field) - 1; i >= 0; i-- {
		if twin := &t.Field[i]; twin.Card == c && twin.Owner == seat {
			return twin.nth + 1
		}
	}
	return 1
}

func (l Label) suffix() string {
	if l.N <= 1 {
		return ""
	}
	return "." + strconv.Itoa(l.N)
}

// In implements text.Text.
func (l Label) In(lang text.Lang) string { return l.Card.In(lang) + l.suffix() }

func (l Label) Spell() string { return l.Card.Spelled + l.suffix() }

// fullName is a label with its owner: Ben's Wolf.2.
type fullName struct {
	owner *words.Seat
	label Label
}

// In implements text.Text.
func (n fullName) In(lang text.Lang) string { return msgOwned.With(n.owner, n.label).In(lang) }

func (t *Table) fullName(p *Permanent) text.Text { return fullName{t.Seats[p.Owner], p.Label()} }

func (t *Table) describe(p *Permanent, name text.Text) text.Text {
	if p.IsCreature() {
		name = text.Join(" ", name, text.Text(t.StatsOf(p)))
	}
	var notes []text.Text
	if p.Card.pierce {
		notes = append(notes, keyPierce.Name)
	}
	if p.Damage > 0 {
		notes = append(notes, msgDamageNote.With(text.Num(p.Damage)))
	}
	if p.Tumbled {
		notes = append(notes, termTumbled)
	}
	if p.Token {
		notes = append(notes, termToken)
	}
	if host := t.Find(p.host); host != nil {
		notes = append(notes, msgOnHost.With(t.fullName(host)))
	}
	if notes = append(notes, t.CountersOn(p.Piece())...); notes == nil {
		return name
	}
	return msgWithNotes.With(name, text.Join(", ", notes...))
}

func (l Label) String() string { return l.Card.Name + l.suffix() }

func (t *Table) describeZone(seat int, z Place) (described []text.Text) {
	for _, p := range t.inPlace(seat, z) {
		described = append(described, t.describe(p, p.Label()))
	}
	return described
}

// Named implements core.Definition's Named. A card on the stack has the label that it will get.
func Named(t *Table, seat int) (named []core.NamedCard) {
	copies := map[*Card]int{}
	add := func(c *Card) {
		copies[c]++
		named = append(named, core.NamedCard{Card: c.Card, Nth: copies[c], Spelled: Label{c, copies[c]}.Spell()})
	}
	for _, p := range t.Owned(seat) {
		add(p.Card)
	}
	for _, it := range slices.Backward(t.Stack) {
		if it.Kind == ItemCard && it.Seat() == seat {
			add(it.Source.Card)
		}
	}
	return named
}

type cardState struct {
	Name string `json:"name"`
	*creatureState
	Tumbled  bool           `json:"tumbled"`
	Token    bool           `json:"token,omitempty"`
	Host     string         `json:"host,omitempty"`
	Counters map[string]int `json:"counters,omitempty"`
}

// creatureState is the keys that an alter lacks.
type creatureState struct {
	Power     int `json:"power"`
	Toughness int `json:"toughness"`
	Damage    int `json:"damage"`
}

func (t *Table) zoneState(seat int, z Place) []cardState {
	cards := []cardState{}
	for _, p := range t.inPlace(seat, z) {
		state := cardState{Name: p.Label().String(), Tumbled: p.Tumbled, Token: p.Token, Counters: t.CountsOn(p.Piece())}
		if host := t.Find(p.host); host != nil {
			state.Host = t.Seats[host.Owner].Name + "/" + host.Label().String()
		}
		if now := t.StatsOf(p); p.IsCreature() {
			state.creatureState = &creatureState{now.Power, now.Toughness, p.Damage}
		}
		cards = append(cards, state)
	}
	return cards
}

var (
	msgOwned      = text.Define("{0}'s {1}", "{0}の{1}")
	msgDamageNote = text.Define("{0} damage", "ダメージ{0}")
	msgOnHost     = text.Define("on {0}", "{0}に装着")
	msgWithNotes  = text.Define("{0} ({1})", "{0}（{1}）")
)

// readLabel reads the Wolf or Wolf.2 of a `set` line.
func (t *Table) readLabel(line *words.Line) (Label, error) {
	declared, err := t.Cards.Read(line)
	if err != nil {
		return Label{}, err
	}
	l := Label{Compiled(declared), 1}
	if line.TakeMark(".") {
		if l.N, err = line.Number(); err == nil && l.N == 0 {
			err = talk.CountedFromOne(declared)
		}
	}
	return l, err
}

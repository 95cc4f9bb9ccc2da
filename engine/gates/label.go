package gates

import (
	"strconv"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// label is what a card is called on its own field: Wolf, or Wolf.2 for the second.
type label struct {
	card *card
	n    int
}

func (t *table) label(p *permanent) label {
	l := label{p.card, 1}
	for i := 0; t.field[i].id != p.id; i++ {
		if t.field[i].owner == p.owner && t.field[i].card == p.card {
			l.n++
		}
	}
	return l
}

func (l label) suffix() string {
	if l.n <= 1 {
		return ""
	}
	return "." + strconv.Itoa(l.n)
}

// In implements text.Text.
func (l label) In(lang text.Lang) string { return l.card.In(lang) + l.suffix() }

func (l label) Spell() string { return l.card.Spelled + l.suffix() }

// fullName is a label with its owner: Ben's Wolf.2.
type fullName struct {
	owner *words.Seat
	label label
}

// In implements text.Text.
func (n fullName) In(lang text.Lang) string { return msgOwned.With(n.owner, n.label).In(lang) }

func (t *table) fullName(p *permanent) text.Text { return fullName{t.Seats[p.owner], t.label(p)} }

func (t *table) describe(p *permanent) text.Text {
	name := text.Text(t.label(p))
	if p.isCreature() {
		name = text.Join(" ", name, text.Text(t.statsOf(p)))
	}
	var notes []text.Text
	if p.card.pierce {
		notes = append(notes, keyPierce.Name)
	}
	if p.damage > 0 {
		notes = append(notes, msgDamageNote.With(text.Num(p.damage)))
	}
	if p.tumbled {
		notes = append(notes, termTumbled)
	}
	if notes == nil {
		return name
	}
	return msgWithNotes.With(name, text.Join(", ", notes...))
}

func (l label) String() string { return l.card.Name + l.suffix() }

func (t *table) describeZone(seat int, z zone) (described []text.Text) {
	for _, p := range t.inZone(seat, z) {
		described = append(described, t.describe(p))
	}
	return described
}

type cardState struct {
	Name string `json:"name"`
	*creatureState
	Tumbled bool `json:"tumbled"`
}

// creatureState is the keys that an alter lacks.
type creatureState struct {
	Power     int `json:"power"`
	Toughness int `json:"toughness"`
	Damage    int `json:"damage"`
}

func (t *table) zoneState(seat int, z zone) []cardState {
	cards := []cardState{}
	for _, p := range t.inZone(seat, z) {
		state := cardState{Name: t.label(p).String(), Tumbled: p.tumbled}
		if now := t.statsOf(p); p.isCreature() {
			state.creatureState = &creatureState{now.power, now.toughness, p.damage}
		}
		cards = append(cards, state)
	}
	return cards
}

var (
	msgOwned      = text.Define("{0}'s {1}", "{0}の{1}")
	msgDamageNote = text.Define("{0} damage", "ダメージ{0}")
	msgWithNotes  = text.Define("{0} ({1})", "{0}（{1}）")
)

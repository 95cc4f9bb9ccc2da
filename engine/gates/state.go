package gates

import (
	"encoding/json"

	"example.com/tabletop/engine/internal/core"
)

type stateJSON struct {
	core.Header
	Step    *string      `json:"step"` // of an attack
	Stack   []itemJSON   `json:"stack"`
	Players []playerJSON `json:"players"`
}

type itemJSON struct {
	Kind   string  `json:"kind"`
	Card   string  `json:"card"`
	Player string  `json:"player"`
	Target *string `json:"target"`
}

type playerJSON struct {
	Name      string         `json:"name"`
	Life      int            `json:"life"`
	Mana      int            `json:"mana"`
	Hand      int            `json:"hand"`
	Deck      int            `json:"deck"`
	Gates     map[colour]int `json:"gates"`
	Front     []creatureJSON `json:"front"`
	Back      []creatureJSON `json:"back"`
	Alters    []alterJSON    `json:"alters"`
	Graveyard []string       `json:"graveyard"`
}

type creatureJSON struct {
	Name      string `json:"name"`
	Power     int    `json:"power"`
	Toughness int    `json:"toughness"`
	Damage    int    `json:"damage"`
	Tumbled   bool   `json:"tumbled"`
}

type alterJSON struct {
	Name    string `json:"name"`
	Tumbled bool   `json:"tumbled"`
}

var (
	itemKinds = [...]string{itemCard: "card", itemEffect: "effect", itemTrigger: "trigger", itemDestruction: "destruction"}
	stepNames = [...]string{
		stepAttacker: "attacker", stepChooseTarget: "defender", stepDefender: "defender", stepDamage: "damage", stepAttackEnd: "attack-end",
	}
)

// State implements core.Table.
func (t *table) State(header core.Header) ([]byte, error) {
	state := stateJSON{Header: header, Stack: []itemJSON{}, Players: []playerJSON{t.playerJSON(0), t.playerJSON(1)}}
	if t.attacking() {
		state.Step = &stepNames[t.step]
	}
	for _, it := range t.stack {
		state.Stack = append(state.Stack, itemJSON{itemKinds[it.kind], it.source.card.Name, t.Seats[it.seat()].Name, t.targetJSON(it.target)})
	}
	return json.Marshal(state)
}

func (l label) plain() string { return l.card.Name + l.suffix() }

// targetJSON names the owner only where both fields have such a card.
func (t *table) targetJSON(aim target) *string {
	var name string
	switch p := t.find(aim.id); {
	case aim.sort == 0:
		return nil
	case aim.sort == aPlayer:
		name = t.Seats[aim.seat].Name
	case p == nil:
		name = aim.card.Name
	default:
		l := t.label(p)
		if name = l.plain(); t.nth(other(aim.seat), l.card, l.n) != nil {
			name = t.Seats[aim.seat].Name + "/" + name
		}
	}
	return &name
}

func (t *table) playerJSON(seat int) playerJSON {
	p := t.players[seat]
	shown := playerJSON{
		Name: t.Seats[seat].Name, Life: p.life, Mana: p.mana, Hand: p.hand, Deck: p.deck, Gates: map[colour]int{},
		Front: t.rowJSON(seat, front), Back: t.rowJSON(seat, back), Alters: []alterJSON{}, Graveyard: runNames(p.graveyard.runs()),
	}
	for _, g := range p.gates {
		shown.Gates[g.colour] = g.count
	}
	for _, alter := range t.inZone(seat, alters) {
		shown.Alters = append(shown.Alters, alterJSON{t.label(alter).plain(), alter.tumbled})
	}
	return shown
}

func (t *table) rowJSON(seat int, row zone) []creatureJSON {
	shown := []creatureJSON{}
	for _, p := range t.inZone(seat, row) {
		now := t.statsOf(p)
		shown = append(shown, creatureJSON{t.label(p).plain(), now.power, now.toughness, p.damage, p.tumbled})
	}
	return shown
}

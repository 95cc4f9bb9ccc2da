package masters

import (
	"encoding/json"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/masters/internal/pack"
)

type stateJSON struct {
	core.Header
	Deck       int           `json:"deck"`
	Revolution bool          `json:"revolution"`
	Attack     *attackJSON   `json:"attack"`
	Players    [2]playerJSON `json:"players"`
}

type attackJSON struct {
	Attacker string  `json:"attacker"`
	Target   *string `json:"target"` // null for a shield or the player
}

type playerJSON struct {
	Name      string     `json:"name"`
	Hand      int        `json:"hand"`
	Shields   int        `json:"shields"`
	Rights    int        `json:"rights"`
	Field     [][]string `json:"field"`
	Graveyard []string   `json:"graveyard"`
}

// State implements core.Table.
func (t *table) State(header core.Header) ([]byte, error) {
	state := stateJSON{Header: header, Deck: t.deck, Revolution: t.reversed()}
	if t.attack.waits() {
		state.Attack = &attackJSON{Attacker: t.attack.attacker.String()}
		if target := t.attack.target.String(); target != "" {
			state.Attack.Target = &target
		}
	}
	for seat := range t.players {
		p, field := &t.players[seat], [][]string{}
		for stack := range p.field.Stacks() {
			field = append(field, pack.Names(stack.Cards()))
		}
		state.Players[seat] = playerJSON{t.seats[seat].Name, p.hand, p.shields, p.rights, field, pack.Names(p.graveyard.Cards())}
	}
	return json.Marshal(state)
}

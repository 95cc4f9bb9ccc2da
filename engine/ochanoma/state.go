package ochanoma

import (
	"encoding/json"

	"example.com/tabletop/engine/internal/core"
)

type tableState struct {
	core.Header
	Order      []string      `json:"order"`
	Players    []playerState `json:"players"`
	LastBattle *battleState  `json:"last_battle"`
}

type playerState struct {
	Name       string     `json:"name"`
	Avatar     *string    `json:"avatar"`
	Level      int        `json:"level"`
	Damage     int        `json:"damage"`
	Mana       int        `json:"mana"`
	Out        bool       `json:"out"`
	HandCounts handCounts `json:"hand_counts"`
	Has        []string   `json:"has"`
	Equipped   []string   `json:"equipped"`
}

type handCounts struct {
	Niro    int `json:"niro"`
	Niroim  int `json:"niroim"`
	Plant   int `json:"plant"`
	Mineral int `json:"mineral"`
}

type battleState struct {
	Attacker sideState `json:"attacker"`
	Defender sideState `json:"defender"`
	Damage   int       `json:"damage"`
	Counter  bool      `json:"counter"`
}

type sideState struct {
	Name       string   `json:"name,omitempty"`
	Elements   []string `json:"elements"`
	Multiplier int      `json:"multiplier"`
	Total      int      `json:"total"`
}

// State implements core.Table.
func (t *table) State(header core.Header) ([]byte, error) {
	state := tableState{Header: header}
	for seat := range t.inOrder {
		state.Order = append(state.Order, t.Seats[seat].Name)
	}
	for seat := range t.players {
		state.Players = append(state.Players, t.players[seat].state(t.Seats[seat].Name))
	}
	if t.last != nil {
		state.LastBattle = t.last.state()
		state.LastBattle.Attacker.Name = t.Seats[t.last.seats[attacking]].Name
		state.LastBattle.Defender.Name = t.Seats[t.last.seats[defending]].Name
	}
	return json.Marshal(state)
}

func (p *player) state(name string) playerState {
	has := p.cards.only(isCrafted)
	state := playerState{
		Name: name, Damage: p.damage, Mana: p.mana, Out: p.out,
		HandCounts: handCounts{p.handCount(niro), p.handCount(niroim), p.handCount(plant), p.handCount(mineral)},
		Has:        has.everyName(has.size()), Equipped: p.worn().names(),
	}
	if p.avatar != nil {
		state.Avatar, state.Level = &p.avatar.Name, p.avatar.level
	}
	return state
}

func (c *clash) state() *battleState {
	return &battleState{c[attacking].state(), c[defending].state(), c.damage(), c.countered()}
}

func (f *force) state() sideState {
	state := sideState{Elements: []string{}, Multiplier: f.multiplier, Total: f.total}
	for _, c := range f.elements.list() {
		state.Elements = append(state.Elements, colourTerms[c].Name)
	}
	return state
}

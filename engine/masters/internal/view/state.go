package view

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/rules"
)

type attackState struct {
	Attacker string  `json:"attacker"`
	Target   *string `json:"target"` // null for a shield or the player
}

// State is the keys that belong to neither player.
func State(t *rules.Table) []kit.Field {
	var attack *attackState
	if t.Attack.Waits() {
		attack = &attackState{Attacker: t.Attack.Attacker.String()}
		if target := t.Attack.Target.String(); target != "" {
			attack.Target = &target
		}
	}
	return []kit.Field{kit.Key("deck", t.Deck), kit.Key("revolution", t.InRevolution()), kit.Key("attack", attack)}
}

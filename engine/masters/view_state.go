package masters

import "example.com/tabletop/engine/internal/kit"

type attackState struct {
	Attacker string  `json:"attacker"`
	Target   *string `json:"target"` // null for a shield or the player
}

// State is the keys that belong to neither player.
func State(t *table) []kit.Field {
	var attack *attackState
	if t.attack.waits() {
		attack = &attackState{Attacker: t.attack.attacker.String()}
		if target := t.attack.target.String(); target != "" {
			attack.Target = &target
		}
	}
	return []kit.Field{kit.Key("deck", t.deck), kit.Key("revolution", t.inRevolution()), kit.Key("attack", attack)}
}

package gates

import "example.com/tabletop/engine/internal/kit"

type itemState struct {
	Kind   string  `json:"kind"`
	Card   string  `json:"card"`
	Player string  `json:"player"`
	Target *string `json:"target"`
}

var (
	itemKinds = [...]string{itemCard: "card", itemEffect: "effect", itemTrigger: "trigger", itemDestruction: "destruction"}
	stepNames = [...]string{
		stepAttacker: "attacker", stepChooseTarget: "defender", stepDefender: "defender", stepDamage: "damage", stepAttackEnd: "attack-end",
	}
)

// State is the keys that belong to neither player.
func State(t *table) []kit.Field {
	var step *string
	if t.attacking() {
		step = &stepNames[t.step]
	}
	stack := []itemState{}
	for _, it := range t.stack {
		stack = append(stack, itemState{itemKinds[it.kind], it.source.card.Name, t.Seats[it.seat()].Name, t.targetState(it.target)})
	}
	return []kit.Field{kit.Key("step", step), kit.Key("stack", stack)}
}

// targetState names the owner only where both fields have such a card.
func (t *table) targetState(aim target) *string {
	var name string
	switch p := t.find(aim.id); {
	case aim.kind == 0:
		return nil
	case aim.kind == aPlayer:
		name = t.Seats[aim.seat].Name
	case p == nil:
		name = aim.card.Name
	default:
		l := t.label(p)
		if name = l.String(); t.nth(kit.Other(aim.seat), l.card, l.n) != nil {
			name = t.Seats[aim.seat].Name + "/" + name
		}
	}
	return &name
}

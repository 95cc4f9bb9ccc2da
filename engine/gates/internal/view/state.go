package view

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/kit"
)

type itemState struct {
	Kind   string  `json:"kind"`
	Card   string  `json:"card"`
	Player string  `json:"player"`
	Target *string `json:"target"`
}

var (
	itemKinds = [...]string{rules.ItemCard: "card", rules.ItemEffect: "effect", rules.ItemTrigger: "trigger", rules.ItemDestruction: "destruction"}
	stepNames = [...]string{
		rules.StepAttacker: "attacker", rules.StepChooseTarget: "defender", rules.StepDefender: "defender", rules.StepDamage: "damage", rules.StepAttackEnd: "attack-end",
	}
)

// State is the keys that belong to neither player.
func State(t *rules.Table) []kit.Field {
	var step *string
	if t.Attacking() {
		step = &stepNames[t.Step]
	}
	stack := []itemState{}
	for _, it := range t.Stack {
		stack = append(stack, itemState{itemKinds[it.Kind], it.SourceName(), t.Seats[it.Seat()].Name, targetState(t, it.Target)})
	}
	return []kit.Field{kit.Key("step", step), kit.Key("stack", stack)}
}

// targetState names the owner only where both fields have such a card.
func targetState(t *rules.Table, aim rules.Target) *string {
	var name string
	switch p := t.Find(aim.ID); {
	case aim.Kind == 0:
		return nil
	case aim.Kind == rules.APlayer:
		name = t.Seats[aim.Seat].Name
	case p == nil:
		name = aim.Card.Name
	default:
		l := p.Label()
		if name = l.String(); t.Nth(kit.Other(aim.Seat), l.Card, l.N) != nil {
			name = t.Seats[aim.Seat].Name + "/" + name
		}
	}
	return &name
}

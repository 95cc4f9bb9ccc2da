package view

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// State is the keys that belong to no player.
func State(t *rules.Table) []kit.Field {
	var last *rules.BattleState
	if t.Last != nil {
		last = t.Last.State()
		last.Damage = t.Last.Damage()
		last.Attacker.Name, last.Defender.Name = t.Seats[t.Last.Seats[rules.Attacking]].Name, t.Seats[t.Last.Seats[rules.Defending]].Name
	}
	return []kit.Field{kit.Key("order", t.Seats.At(t.Order()).Names()), kit.Key("last_battle", last)}
}

// PlayerState is a player's keys that are neither zones nor counters.
func PlayerState(t *rules.Table, seat int) []kit.Field {
	level := 0
	if avatar := t.Players[seat].Avatar; avatar != nil {
		level = avatar.Level
	}
	return []kit.Field{kit.Key("level", level), kit.Key("out", t.IsOut(seat))}
}

package ochanoma

import "example.com/tabletop/engine/internal/kit"

// State is the keys that belong to no player.
func State(t *table) []kit.Field {
	var last *battleState
	if t.last != nil {
		last = t.last.state()
		last.Attacker.Name, last.Defender.Name = t.Seats[t.last.seats[attacking]].Name, t.Seats[t.last.seats[defending]].Name
	}
	return []kit.Field{kit.Key("order", t.Seats.At(t.Order()).Names()), kit.Key("last_battle", last)}
}

// PlayerState is a player's keys that are neither zones nor counters.
func PlayerState(t *table, seat int) []kit.Field {
	level := 0
	if avatar := t.players[seat].avatar; avatar != nil {
		level = avatar.level
	}
	return []kit.Field{kit.Key("level", level), kit.Key("out", t.IsOut(seat))}
}

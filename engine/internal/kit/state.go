package kit

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
)

// Value is what a key of the state holds.
type Value = json.Marshaler

// JSON makes a Value of anything that encoding/json can write.
func JSON[V any](value V) Value { return encoded[V]{value} }

type encoded[V any] struct{ value V }

func (e encoded[V]) MarshalJSON() ([]byte, error) { return json.Marshal(e.value) }

// Field is one key of the state.
type Field struct {
	key   string
	value Value
}

// Key makes a Field.
func Key[V any](key string, value V) Field { return Field{key, JSON(value)} }

// object is a JSON object whose keys keep their order.
type object []Field

func (o object) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, f := range o {
		value, err := f.value.MarshalJSON()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(strconv.AppendQuote(out, f.key), ':'), value...)
	}
	return append(out, '}'), nil
}

// state has the keys of every game, then the game's own, then the players.
func (g Game[T]) state(t T) object {
	status, seats := t.Status(), t.turns().Seats
	waiting := []string{}
	var winner *string
	if !status.Over {
		waiting = seats.At(t.Waiting()).Names()
	} else if status.Winner >= 0 {
		winner = &seats[status.Winner].Name
	}
	players := make([]object, len(seats))
	for seat := range seats {
		players[seat] = append(g.Layout.playerState(t, seat), g.PlayerState(t, seat)...)
	}
	return slices.Concat(object{
		Key("game", g.Name.Name), Key("turn", status.Turn), Key("phase", status.Phase.Name),
		Key("waiting", waiting), Key("over", status.Over), Key("winner", winner),
	}, g.State(t), object{Key("players", players)})
}

func (l *Layout[T]) playerState(t T, seat int) object {
	state := object{Key("name", t.turns().Seats[seat].Name)}
	for _, p := range l.Parts {
		if p.State == nil {
			continue
		}
		field := Field{cmp.Or(p.Key, p.Name.Name), p.State(t, seat)}
		if p.Group == "" {
			state = append(state, field)
		} else if at := slices.IndexFunc(state, func(f Field) bool { return f.key == p.Group }); at >= 0 {
			state[at].value = append(state[at].value.(object), field)
		} else {
			state = append(state, Field{p.Group, object{field}})
		}
	}
	return state
}

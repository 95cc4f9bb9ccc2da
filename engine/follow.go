package engine

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
)

// swap is a card that a fixed step brought to the table in place of another.
type swap struct {
	seat     int
	old, new core.NamedCard
}

func sameCard(a, b core.NamedCard) bool { return a.Card == b.Card && a.Code == b.Code }

// without is a list less one copy of each card in another.
func without(cards, fewer []core.NamedCard) []core.NamedCard {
	cards = slices.Clone(cards)
	for _, card := range fewer {
		if at := slices.IndexFunc(cards, func(c core.NamedCard) bool { return sameCard(c, card) }); at >= 0 {
			cards = slices.Delete(cards, at, at+1)
		}
	}
	return cards
}

// swapsBetween pairs the cards that only the old step brought with those that only the fixed one brings.
func swapsBetween(def *core.Definition, before, old, fixed *step) (swaps []swap) {
	for seat := range before.setup.Seats {
		there := def.Named(before.table, seat)
		brought, brings := without(def.Named(old.table, seat), there), without(def.Named(fixed.table, seat), there)
		gone, come := without(brought, brings), without(brings, brought)
		for i := range min(len(gone), len(come)) {
			swaps = append(swaps, swap{seat, gone[i], come[i]})
		}
	}
	return swaps
}

// renaming gives, for each seat, what each of its cards was called at one moment of the old game
// and what it is called in the new.
type renaming [][]swap

// renames compares the table after a step of the old game with the one replayed so far. It is nil if all is alike.
func (r *replay) renames(old *step) (names renaming) {
	if r.swaps == nil {
		return nil
	}
	changed, named := false, r.match.now.def.Named
	for seat := range min(len(old.setup.Seats), len(r.last.setup.Seats)) {
		pairs := r.pair(seat, named(old.table, seat), named(r.last.table, seat))
		names, changed = append(names, pairs), changed || slices.ContainsFunc(pairs, func(s swap) bool { return s.old != s.new })
	}
	if !changed {
		return nil
	}
	return names
}

// pair goes by order of arrival, which tells two cards of one name apart. Once the games have gone
// different ways, it follows a card only if the new game has no other of its old name.
func (r *replay) pair(seat int, before, now []core.NamedCard) (pairs []swap) {
	swapped := func(a, b core.NamedCard) bool {
		return slices.ContainsFunc(r.swaps, func(s swap) bool { return s.seat == seat && sameCard(s.old, a) && sameCard(s.new, b) })
	}
	inStep := slices.EqualFunc(before, now, func(a, b core.NamedCard) bool { return sameCard(a, b) || swapped(a, b) })
	for i, old := range before {
		renamed := old
		if inStep {
			renamed = now[i]
		} else if at := slices.IndexFunc(now, func(c core.NamedCard) bool { return swapped(old, c) }); at >= 0 &&
			!slices.ContainsFunc(now, func(c core.NamedCard) bool { return sameCard(old, c) }) {
			renamed = now[at]
		}
		pairs = append(pairs, swap{seat, old, renamed})
	}
	return pairs
}

// inMove is what was said, with the new names. A card with no owner given is the actor's where the
// move takes only their own, and otherwise the other side's before theirs.
func (names renaming) inMove(said *talk.Said) *talk.Said {
	renamed := *said
	renamed.Things = slices.Clone(said.Things)
	for i := range renamed.Things {
		thing := &renamed.Things[i]
		if found, ok := names.find(thing, said.Speaker); ok && found.old != found.new && !thing.Slot.Unseen {
			thing.Card, thing.Code, thing.Nth = found.new.Card, found.new.Code, found.new.Nth
			if thing.Slot.Side == talk.AnySide && names.isShared(found) {
				thing.Owner = talk.Person(found.seat)
			}
		}
	}
	return &renamed
}

func (names renaming) find(thing *talk.Thing, actor int) (found swap, ok bool) {
	owner := thing.Owner.Seat(actor)
	if side := thing.Slot.Side; owner == words.Nobody && (side == talk.Own || side == talk.InPlay) {
		owner = actor
	}
	for _, s := range slices.Concat(names...) {
		isNamed := s.old.Card == thing.Card && s.old.Code == thing.Code && max(s.old.Nth, 1) == max(thing.Nth, 1)
		if isNamed && (owner == s.seat || owner == words.Nobody && (!ok || found.seat == actor)) {
			found, ok = s, true
		}
	}
	return found, ok
}

// isShared reports whether another player has a card of the same new name.
func (names renaming) isShared(card swap) bool {
	return card.new.Nth > 0 && slices.ContainsFunc(slices.Concat(names...), func(s swap) bool { return s.seat != card.seat && s.new == card.new })
}

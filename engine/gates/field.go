package gates

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// maxCards is the most cards on one player's field, and the most that can be played onto the stack.
const maxCards = 1000

type zone uint8

const (
	front zone = iota
	back
	alters
)

var zoneTerms = []*words.Term{termFront, termBack, termAlters}

// In implements text.Text.
func (z zone) In(lang text.Lang) string { return zoneTerms[z].In(lang) }

// permanent is a creature or an alter on the field. A pointer to one lasts until the field gains or
// loses a card; its id lasts for as long as it is there.
type permanent struct {
	card                   *card
	id, placed             int // when it reached the field, and its row
	owner                  int
	damage                 int
	turnBoost, battleBoost stats
	zone                   zone
	tumbled                bool
	fresh, moved           bool // this turn
	dying                  bool // its destruction is on the stack
}

func (p *permanent) isCreature() bool { return p.zone != alters }

func (t *table) tick() int {
	t.clock++
	return t.clock
}

func (t *table) enter(c *card, seat int, z zone) *permanent {
	now := t.tick()
	t.field = append(t.field, permanent{card: c, id: now, placed: now, owner: seat, zone: z})
	return &t.field[len(t.field)-1]
}

// remove takes cards off the field.
func (t *table) remove(cards ...*permanent) {
	for _, p := range cards {
		p.card = nil
	}
	t.field = slices.DeleteFunc(t.field, func(p permanent) bool { return p.card == nil })
}

// find returns the card with that id, or nil if it is not on the field.
func (t *table) find(id int) *permanent {
	for i := range t.field {
		if t.field[i].id == id {
			return &t.field[i]
		}
	}
	return nil
}

// nth returns a player's nth card of one name, counting from 1, or nil.
func (t *table) nth(seat int, c *card, n int) *permanent {
	for i := range t.field {
		if p := &t.field[i]; p.owner == seat && p.card == c {
			if n--; n == 0 {
				return p
			}
		}
	}
	return nil
}

// owned lists a player's cards, oldest first.
func (t *table) owned(seat int) []*permanent {
	var cards []*permanent
	for i := range t.field {
		if t.field[i].owner == seat {
			cards = append(cards, &t.field[i])
		}
	}
	return cards
}

// inZone lists one row, or the alters, in order of arrival.
func (t *table) inZone(seat int, z zone) []*permanent {
	cards := slices.DeleteFunc(t.owned(seat), func(p *permanent) bool { return p.zone != z })
	slices.SortFunc(cards, func(a, b *permanent) int { return cmp.Compare(a.placed, b.placed) })
	return cards
}

// fieldSize counts a player's cards on the field.
func (t *table) fieldSize(seat int) (count int) {
	for i := range t.field {
		if t.field[i].owner == seat {
			count++
		}
	}
	return count
}

func (t *table) statsOf(p *permanent) stats {
	now := p.card.stats.plus(p.turnBoost).plus(p.battleBoost)
	if t.Phase == phaseBattle {
		return now.plus(p.card.inBattle)
	}
	return now
}

// target is a player, a card that is or was on the field, or, as the zero value, nothing.
type target struct {
	kind targetKinds
	seat int // the player, or the card's owner
	id   int
	card *card
}

func playerTarget(seat int) target { return target{kind: aPlayer, seat: seat} }

func (p *permanent) target() target { return target{p.card.targetKind(), p.owner, p.id, p.card} }

func (t *table) present(aim target) bool { return aim.kind == aPlayer || t.find(aim.id) != nil }

func (t *table) nameOf(aim target) text.Text {
	if aim.kind == aPlayer {
		return t.Seats[aim.seat]
	}
	if p := t.find(aim.id); p != nil {
		return t.fullName(p)
	}
	return fullName{t.Seats[aim.seat], label{card: aim.card}}
}

// targets lists everything of those sorts: the players, then the field.
func (t *table) targets(fitting targetKinds) []target {
	var found []target
	if fitting&aPlayer != 0 {
		found = append(found, playerTarget(0), playerTarget(1))
	}
	for i := range t.field {
		if aim := t.field[i].target(); aim.kind&fitting != 0 {
			found = append(found, aim)
		}
	}
	return found
}

func (t *table) bury(seat int, c *card, count int) {
	t.players[seat].graveyard = t.players[seat].graveyard.With(run{Card: c, Count: count})
}

var zoneTitles = [...]text.Text{front: msgFrontRow, back: msgBackRow, alters: termAlters}

var (
	msgFrontRow = text.Define("front row", "前衛")
	msgBackRow  = text.Define("back row", "後衛")
)

package rules

import (
	"cmp"
	"slices"
	"sort"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// MaxCards is the most cards on one player's field, and the most that can be played onto the stack.
const MaxCards = 1000

// Place is where on the field a card stands.
type Place uint8

const (
	Front Place = iota
	Back
	alters
)

var placeTerms = []*words.Term{TermFront, TermBack, TermAlters}

// In implements text.Text.
func (z Place) In(lang text.Lang) string { return placeTerms[z].In(lang) }

// boosts is what is added to a creature's stats. Copies of a table share it, so it never changes in place.
// Stats are read too often to be summed from kit.Marks, as the other games do.
type boosts struct {
	turn, battle Stats
	growth       Stats // for as long as it stays
	standing     Stats // from `always` clauses
}

func (p *Permanent) boosts() boosts {
	if p.boosted == nil {
		return boosts{}
	}
	return *p.boosted
}

func (p *Permanent) editBoosts() *boosts {
	own := p.boosts()
	p.boosted = &own
	return p.boosted
}

// Permanent is a creature or an alter on the field. A pointer to one lasts until the field gains or
// loses a card; its id lasts for as long as it is there.
type Permanent struct {
	Card           *Card
	id, placed     int // when it reached the field, and its row
	nth            int // among its owner's cards of that name
	Owner          int
	Damage         int
	boosted        *boosts // nil for none
	host           int     // the id of the creature that it is attached to, or 0
	place          Place
	Tumbled, Token bool
	frozen         bool // it misses its next rise phase
	fresh, Moved   bool // this turn
	Dying          bool // its destruction is on the stack
}

func (p *Permanent) IsCreature() bool { return p.place != alters }

func (t *Table) tick() int {
	t.clock++
	return t.clock
}

func (t *Table) enter(c *Card, seat int, z Place) *Permanent {
	now := t.tick()
	t.Field = append(t.Field, Permanent{Card: c, id: now, placed: now, nth: t.nextNth(seat, c), Owner: seat, place: z})
	return &t.Field[len(t.Field)-1]
}

// remove takes cards off the field.
func (t *Table) remove(cards ...*Permanent) {
	for _, p := range cards {
		t.Forget(p.Piece())
		p.Card = nil
	}
	t.Field = slices.DeleteFunc(t.Field, func(p Permanent) bool { return p.Card == nil })
	t.renumber()
}

// Find returns the card with that id, or nil if it is not on the field. Ids rise along the field.
func (t *Table) Find(id int) *Permanent {
	if at := sort.Search(len(t.Field), func(i int) bool { return t.Field[i].id >= id }); at < len(t.Field) && t.Field[at].id == id {
		return &t.Field[at]
	}
	return nil
}

// Nth returns a player's nth card of one name, counting from 1, or nil.
func (t *Table) Nth(seat int, c *Card, n int) *Permanent {
	for i := range t.Field {
		if p := &t.Field[i]; p.Owner == seat && p.Card == c {
			if n--; n == 0 {
				return p
			}
		}
	}
	return nil
}

// Owned lists a player's cards, oldest first.
func (t *Table) Owned(seat int) []*Permanent {
	var cards []*Permanent
	for i := range t.Field {
		if t.Field[i].Owner == seat {
			cards = append(cards, &t.Field[i])
		}
	}
	return cards
}

// inPlace lists one row, or the alters, in order of arrival.
func (t *Table) inPlace(seat int, z Place) []*Permanent {
	cards := slices.DeleteFunc(t.Owned(seat), func(p *Permanent) bool { return p.place != z })
	slices.SortFunc(cards, func(a, b *Permanent) int { return cmp.Compare(a.placed, b.placed) })
	return cards
}

func (t *Table) countIn(seat int, z Place) (count int) {
	for i := range t.Field {
		if t.Field[i].Owner == seat && t.Field[i].place == z {
			count++
		}
	}
	return count
}

// fieldSize counts a player's cards on the field.
func (t *Table) fieldSize(seat int) (count int) {
	for i := range t.Field {
		if t.Field[i].Owner == seat {
			count++
		}
	}
	return count
}

func (t *Table) StatsOf(p *Permanent) Stats {
	b := p.boosted
	switch {
	case b == nil:
		return p.Card.Stats
	case t.refreshing:
		return p.Card.Stats.plus(b.growth).plus(b.turn).plus(b.battle)
	}
	return p.Card.Stats.plus(b.growth).plus(b.turn).plus(b.battle).plus(b.standing)
}

// Target is a player, a card that is or was on the field, the stack or a graveyard, or, as the zero value, nothing.
type Target struct {
	Kind clause.Kinds
	Seat int // the player, or the card's owner
	ID   int
	Card *Card
}

func playerTarget(seat int) Target { return Target{Kind: APlayer, Seat: seat} }

func (p *Permanent) Target() Target { return Target{p.Card.targetKind(), p.Owner, p.id, p.Card} }

func (t *Table) present(aim Target) bool {
	switch aim.Kind {
	case APlayer:
		return true
	case clause.Stacked:
		return t.onStack(aim) >= 0
	case clause.Buried:
		_, missing := t.Players[aim.Seat].Graveyard.Without(Run{Card: aim.Card, Count: 1})
		return missing == nil
	}
	return t.Find(aim.ID) != nil
}

func (t *Table) NameOf(aim Target) text.Text {
	if aim.Kind == APlayer {
		return t.Seats[aim.Seat]
	}
	if p := t.Find(aim.ID); p != nil {
		return t.fullName(p)
	}
	return fullName{t.Seats[aim.Seat], Label{Card: aim.Card}}
}

func (t *Table) bury(seat int, c *Card, count int) {
	t.Players[seat].Graveyard = t.Players[seat].Graveyard.With(Run{Card: c, Count: count})
}

var placeTitles = [...]text.Text{Front: msgFrontRow, Back: msgBackRow, alters: TermAlters}

var (
	msgFrontRow = text.Define("front row", "前衛")
	msgBackRow  = text.Define("back row", "後衛")
)

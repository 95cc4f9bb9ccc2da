package hidden

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/tabletop/engine/masters/internal/pack"
)

// The brute force keeps every placing of a small pack that fits all that has been seen.
const (
	shields = 2 + iota // after the two hands
	deck
)

type placing [4]pack.Set

type placings map[placing]bool

// Each small pack has eight cards.
var smallPacks = []pack.Set{
	pack.SetOf(1, 2, 3, 4, 5, 6, pack.Joker, pack.Joker),
	pack.SetOf(1, 2, 3, 4, 5, pack.Joker, pack.Joker, pack.Joker),
	pack.SetOf(1, 2, 3, 4, pack.Joker, pack.Joker, pack.Joker, pack.Joker),
}

// show keeps the placings that have the card in that place, and takes it out.
func (all placings) show(place int, card pack.Card) placings {
	next := placings{}
	for p := range all {
		if p[place].Has(card) {
			p[place] = p[place].Without(card)
			next[p] = true
		}
	}
	return next
}

func (all placings) add(place int, cards ...pack.Card) placings {
	next := placings{}
	for p := range all {
		for _, card := range cards {
			p[place] = p[place].With(card)
		}
		next[p] = true
	}
	return next
}

func (all placings) moveUnseen(from, to int) placings {
	next := placings{}
	for card := range pack.SetOf(1, 2, 3, 4, 5, 6, pack.Joker).All() {
		maps.Copy(next, all.show(from, card).add(to, card))
	}
	return next
}

func (all placings) size(place int) int {
	for p := range all {
		return p[place].Len()
	}
	return 0
}

type trial struct {
	all    placings
	cards  Cards
	faceUp []pack.Card
	random *rand.Rand
}

func (tr *trial) claim(place int, card pack.Card) (Cards, Objection) {
	after := tr.cards
	var objection Objection
	if place == shields {
		objection = after.Flip(card)
	} else {
		objection = after.Play(place, card)
	}
	return after, objection
}

func (tr *trial) step() {
	seat := tr.random.IntN(2)
	switch roll := tr.random.IntN(20); {
	case roll < 7 && tr.all.size(deck) > 0:
		tr.all = tr.all.moveUnseen(deck, seat)
		tr.cards.Draw(seat, 1)
	case roll < 7:
		tr.all = tr.all.add(deck, tr.faceUp...)
		tr.cards.Reshuffle(pack.SetOf(tr.faceUp...))
		tr.faceUp = nil
	case roll == 7 && tr.all.size(shields) > 0:
		tr.all = tr.all.moveUnseen(shields, seat)
		tr.cards.Pocket(seat)
	case roll == 8 && len(tr.faceUp) > 0:
		tr.all = tr.all.add(seat, tr.faceUp[0])
		tr.cards.Return(seat, tr.faceUp[0])
		tr.faceUp = tr.faceUp[1:]
	case roll == 9:
		tr.showAny(shields)
	default:
		tr.showAny(seat)
	}
}

func (tr *trial) showAny(place int) {
	card := pack.Joker
	if tr.random.IntN(3) > 0 {
		card = pack.Card(1 + tr.random.IntN(6))
	}
	if next := tr.all.show(place, card); len(next) > 0 {
		tr.cards, _ = tr.claim(place, card)
		tr.all, tr.faceUp = next, append(tr.faceUp, card)
	}
}

func TestAgreesWithBruteForce(t *testing.T) {
	for _, smallPack := range smallPacks {
		t.Run(fmt.Sprint(smallPack.Jokers(), " jokers"), func(t *testing.T) { compareWithBruteForce(t, smallPack) })
	}
}

func compareWithBruteForce(t *testing.T, smallPack pack.Set) {
	dealt := placings{{deck: smallPack}: true}
	for _, place := range []int{0, 1, shields, shields} {
		dealt = dealt.moveUnseen(deck, place)
	}
	doubts := 0
	for seed := range uint64(150) {
		tr := trial{all: dealt, cards: Dealt(smallPack, [2]int{1, 1}), random: rand.New(rand.NewPCG(seed, 0))}
		for step := range 80 {
			tr.step()
			doubts = max(doubts, len(tr.cards.others))
			var possible placing
			for p := range tr.all {
				for place := range p {
					possible[place] |= p[place]
				}
			}
			for place := range shields + min(1, tr.all.size(shields)) {
				for card := range smallPack.All() {
					if _, objection := tr.claim(place, card); (objection == Possible) != possible[place].Has(card) {
						t.Fatalf("seed %d, step %d: card %d in place %d got objection %d", seed, step, card, place, objection)
					}
				}
			}
		}
	}
	if doubts < 2 {
		t.Errorf("no trial had more than %d readings, so the jokers were hardly tested", doubts+1)
	}
}

func TestTooManyReadingsAreForgotten(t *testing.T) {
	r := reading{first: pool{pack.SetOf(1), [2]int8{1, 0}}, later: []pool{{pack.SetOf(2), [2]int8{0, 1}}}}
	var cards Cards
	cards.keep(slices.Repeat([]reading{r}, mostReadings))
	if got := cards.Play(0, 2); got != Reshuffled {
		t.Errorf("at the limit: objection %d", got)
	}
	cards.keep(slices.Repeat([]reading{r}, mostReadings+1))
	if got := cards.Play(0, 2); got != Possible {
		t.Errorf("past the limit: objection %d", got)
	}
}

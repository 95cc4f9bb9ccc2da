package cards

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func deckWith(copies ...int) (deck Deck) {
	for id, n := range copies {
		deck = append(deck, InDeck{&Card{ID: id}, n})
	}
	return deck
}

func copiesIn(dealt []*Card, cards int) []int {
	copies := make([]int, cards)
	for _, card := range dealt {
		copies[card.ID]++
	}
	return copies
}

func TestADeckKeepsToItsCounts(t *testing.T) {
	for _, c := range []struct {
		counts, least, most []int
		fits                bool
	}{
		{[]int{30, 9, 1}, []int{30, 9, 1}, []int{30, 9, 1}, true},
		{[]int{1, AnyNumber, AnyNumber}, []int{1, 19, 19}, []int{1, 20, 20}, true},
		{[]int{AnyNumber, AnyNumber, AnyNumber}, []int{13, 13, 13}, []int{14, 14, 14}, true},
		{[]int{3, 1}, []int{30, 10}, []int{30, 10}, false},
		{[]int{1_000_000, 1_000_000, 1}, []int{19, 19, 0}, []int{20, 20, 1}, false},
		{[]int{79, AnyNumber}, []int{39, 0}, []int{40, 1}, false},
	} {
		deck := deckWith(c.counts...)
		if deck.Fits(40) != c.fits {
			t.Errorf("%v fits: %v", c.counts, !c.fits)
		}
		for seed := range uint64(50) {
			dealt, err := deck.Shuffled(40, rand.New(rand.NewPCG(seed, 1)))
			if err != nil || len(dealt) != 40 {
				t.Fatalf("%v gives %d cards: %v", c.counts, len(dealt), err)
			}
			for id, n := range copiesIn(dealt, len(deck)) {
				if n < c.least[id] || n > c.most[id] {
					t.Fatalf("%v gives %d of card %d", c.counts, n, id)
				}
			}
		}
	}
}

func TestAToggleChangesOnlyThePlacesOfItsCard(t *testing.T) {
	deck, chance := deckWith(20, 15, 5), rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		card            *Card
		changed, copies int
	}{{deck[1].Card, 15, 0}, {&Card{ID: 3}, 1, 1}} {
		before, _ := deck.Shuffled(40, chance)
		after := slices.Clone(before)
		_, gained, err := deck.Toggle(after, c.card, chance)
		changed := 0
		for place := range after {
			if after[place] != before[place] {
				changed++
			}
		}
		if copies := copiesIn(after, 4)[c.card.ID]; err != nil || gained != (c.copies > 0) || changed != c.changed || copies != c.copies {
			t.Errorf("card %d: gained is %v, %d places changed and it has %d: %v", c.card.ID, gained, changed, copies, err)
		}
	}
}

func TestAToggleKeepsToOtherCountsWhereItCan(t *testing.T) {
	deck, chance := deckWith(2, AnyNumber, AnyNumber), rand.New(rand.NewPCG(1, 1))
	for range 20 {
		dealt, _ := deck.Shuffled(40, chance)
		if _, _, err := deck.Toggle(dealt, deck[1].Card, chance); err != nil || !slices.Equal(copiesIn(dealt, 3), []int{2, 0, 38}) {
			t.Fatalf("got %v: %v", copiesIn(dealt, 3), err)
		}
	}
}

package share

import (
	"math/rand/v2"
	"testing"
)

// possible tries every way of sharing the piles.
func possible(piles []Pile, needs [2]int) bool {
	if len(piles) == 0 {
		return needs[0] <= 0 && needs[1] <= 0
	}
	pile := piles[0]
	for first := range pile.Copies + 1 {
		left := [2]int{needs[0] - first*pile.Worth[0], needs[1] - (pile.Copies-first)*pile.Worth[1]}
		if possible(piles[1:], left) {
			return true
		}
	}
	return false
}

func TestFindAgreesWithTryingEveryWay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		piles := make([]Pile, random.IntN(5))
		for i := range piles {
			piles[i] = Pile{[2]int{random.IntN(6), random.IntN(6)}, 1 + random.IntN(5)}
		}
		needs := [2]int{random.IntN(20), random.IntN(20)}
		split, sure := Find(piles, needs)
		if want := possible(piles, needs); !sure || split.Meets(needs) != want {
			t.Fatalf("%v for %v: got %v, sure %t; possible is %t", piles, needs, split, sure, want)
		}
		var paid [2]int
		for i, pile := range piles {
			a, b := split.Copies[0][i], split.Copies[1][i]
			if a < 0 || b < 0 || a+b != pile.Copies {
				t.Fatalf("%v for %v: %v does not use each card once", piles, needs, split)
			}
			paid[0] += a * pile.Worth[0]
			paid[1] += b * pile.Worth[1]
		}
		if paid != split.Paid {
			t.Fatalf("%v for %v: %v adds up to %v", piles, needs, split, paid)
		}
	}
}

// evens returns different cards, each worth an even amount to both needs, and their total.
func evens(count, from int) (piles []Pile, total int) {
	for i := range count {
		worth := 2 * (from + i)
		piles = append(piles, Pile{[2]int{worth, worth}, 1})
		total += worth
	}
	return piles, total
}

func TestFortyDifferentCardsAreSettledBothWays(t *testing.T) {
	piles, total := evens(40, 20_000)
	for _, c := range []struct {
		needs [2]int
		want  bool
	}{
		{[2]int{total / 2, total / 2}, true},
		{[2]int{total/2 - 1, total/2 + 1}, false},
	} {
		if split, sure := Find(piles, c.needs); !sure || split.Meets(c.needs) != c.want {
			t.Errorf("%v: paid %v, sure %t; want met %t", c.needs, split.Paid, sure, c.want)
		}
	}
}

func TestPastTheTableOnlyASplitThatWorksIsSure(t *testing.T) {
	piles, total := evens(900, 500)
	roomy := [2]int{total / 3, total / 3}
	if split, sure := Find(piles, roomy); !sure || !split.Meets(roomy) {
		t.Errorf("with room to spare: paid %v, sure %t", split.Paid, sure)
	}
	if _, sure := Find(piles, [2]int{total/2 - 1, total/2 + 1}); sure {
		t.Error("a tight payment past the table's size was called sure")
	}
}

func BenchmarkFortyDifferentCards(b *testing.B) {
	piles, total := evens(40, 1)
	for b.Loop() {
		Find(piles, [2]int{total/2 - 1, total/2 + 1})
	}
}

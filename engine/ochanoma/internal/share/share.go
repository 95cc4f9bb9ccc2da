// Package share divides the cards of a payment between two needs, when each card may serve only one.
package share

import (
	"cmp"
	"math"
	"slices"

	"example.com/tabletop/engine/ochanoma/internal/capped"
)

// maxCells bounds the grid of partial sums, and so the time and memory of one payment. It has room for a hundred
// different cards against the largest needs that can be typed.
const maxCells = 1 << 27

// Pile is some copies of one card, and what each is worth to either need.
type Pile struct {
	Worth  [2]int
	Copies int
}

// Split is a way to share the piles out. Where the needs cannot both be met, it meets one if it can
// and comes as close as possible to the other.
type Split struct {
	// Copies[need][i] is how many cards of pile i serve that need.
	Copies [2][]int
	// Paid is what each need gets.
	Paid [2]int
}

// Meets reports whether the split covers both needs.
func (s Split) Meets(needs [2]int) bool {
	return s.Paid[0] >= needs[0] && s.Paid[1] >= needs[1]
}

// Find returns a split that meets both needs if there is one. It reports false if the payment is
// too large to be sure either way.
func Find(piles []Pile, needs [2]int) (Split, bool) {
	// The grid runs over the smaller need, after the cards that can serve nothing else.
	left := needs
	for _, pile := range piles {
		for need, worth := range pile.Worth {
			if pile.Worth[1-need] == 0 {
				left[need] = max(0, left[need]-capped.Mul(worth, pile.Copies))
			}
		}
	}
	first := 0
	if left[1] < left[0] {
		first = 1
	}
	lots := lotsOf(piles, first, left[first])
	if capped.Mul(len(lots), left[first]) <= maxCells {
		return splitOf(piles, first, cheapest(lots, left[first])), true
	}
	split := splitOf(piles, first, bestValueFirst(lots, left[first]))
	return split, split.Meets(needs)
}

// A lot is some copies of one pile that go to the first need together or not at all.
type lot struct {
	pile, copies int
	gain, loss   int // to the first need, and from the other
}

// lotsOf cuts each pile that could serve either need into lots of 1, 2, 4… copies, which between
// them make any number that the first need could use.
func lotsOf(piles []Pile, first, need int) []lot {
	var lots []lot
	for i, pile := range piles {
		gain, loss := pile.Worth[first], pile.Worth[1-first]
		if gain == 0 || loss == 0 {
			continue
		}
		useful := min(pile.Copies, (need+gain-1)/gain)
		for size := 1; useful > 0; size *= 2 {
			copies := min(size, useful)
			lots = append(lots, lot{i, copies, gain * copies, loss * copies})
			useful -= copies
		}
	}
	return lots
}

// cheapest picks the lots that gain at least need for the least loss, or all of them if none do.
func cheapest(lots []lot, need int) []lot {
	if need == 0 {
		return nil
	}
	const unreachable = math.MaxInt / 2
	width := need + 1
	least := make([]int, width) // least[g] is the least loss that gains g or more
	for gain := 1; gain <= need; gain++ {
		least[gain] = unreachable
	}
	taken := make([]uint64, len(lots)*width/64+1)
	for i, l := range lots {
		for gain := need; gain > 0; gain-- {
			if loss := least[max(0, gain-l.gain)] + l.loss; loss < least[gain] {
				least[gain] = loss
				cell := uint(i*width + gain)
				taken[cell/64] |= 1 << (cell % 64)
			}
		}
	}
	if least[need] == unreachable {
		return lots
	}
	var chosen []lot
	for i, l := range slices.Backward(lots) {
		if cell := uint(i*width + need); taken[cell/64]&(1<<(cell%64)) != 0 {
			chosen = append(chosen, l)
			need = max(0, need-l.gain)
		}
	}
	return chosen
}

// bestValueFirst is a guess for payments too large for the grid. It settles those with room to spare.
func bestValueFirst(lots []lot, need int) []lot {
	slices.SortStableFunc(lots, func(a, b lot) int {
		return cmp.Compare(float64(a.loss)/float64(a.gain), float64(b.loss)/float64(b.gain))
	})
	count := 0
	for ; count < len(lots) && need > 0; count++ {
		need -= lots[count].gain
	}
	return lots[:count]
}

// splitOf gives the first need the chosen lots and the cards that serve only it. The other gets the rest.
func splitOf(piles []Pile, first int, chosen []lot) Split {
	copies := make([]int, 2*len(piles))
	split := Split{Copies: [2][]int{copies[:len(piles)], copies[len(piles):]}}
	for _, l := range chosen {
		split.Copies[first][l.pile] += l.copies
	}
	for i, pile := range piles {
		if pile.Worth[1-first] == 0 {
			split.Copies[first][i] = pile.Copies
		}
		split.Copies[1-first][i] = pile.Copies - split.Copies[first][i]
		for need, worth := range pile.Worth {
			split.Paid[need] = capped.Add(split.Paid[need], capped.Mul(worth, split.Copies[need][i]))
		}
	}
	return split
}

package bot

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/core"
)

// wantsMulligan reports whether a player gives up their opening hand. A sensible one does when at
// least half of their deck is smaller than anything that they hold.
func (d *dealer) wantsMulligan(t *rules.Table, seat int) bool {
	hand := d.hands[seat]
	if !t.Actor(seat).MayMulligan() || len(hand) == 0 {
		return false
	}
	if d.Styles[seat] != core.Sensible {
		return d.Choose.IntN(3) == 0
	}
	smallest := slices.MinFunc(hand, func(a, b *rules.Card) int { return a.Size - b.Size }).Size
	smaller := 0
	for _, c := range d.dealt[seat] {
		if c.Size < smallest {
			smaller++
		}
	}
	return 2*smaller >= len(d.dealt[seat])
}

// redraw shuffles a hand into its deck, and deals that many cards.
func (d *dealer) redraw(seat, count int) {
	deck := slices.Concat(d.hands[seat], d.decks[seat])
	d.Shuffle.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	d.hands[seat], d.decks[seat] = slices.Clone(deck[:count]), deck[count:]
}

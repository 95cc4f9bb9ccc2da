// Package bot plays gates with real shuffled decks: the dealer keeps the cards, and a player chooses.
package bot

import (
	"fmt"
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// dealer holds both players' real cards.
type dealer struct {
	*core.Deal
	dealt        [2][]*rules.Card // each whole deck, in the order that it is drawn
	hands, decks [2][]*rules.Card

	turn, lines int // lines typed in this turn, which bounds free effects
}

// NewDealer gives each player the declared cards in equal numbers, as near as the deck's size allows.
func NewDealer(t *rules.Table, d *core.Deal) (kit.Dealer[*rules.Table], error) {
	declared := d.Cards.All()
	if len(declared) == 0 {
		return nil, text.Error{Text: msgNoDeck}
	}
	dl := &dealer{Deal: d}
	for seat, p := range t.Players {
		deck, order := make([]*rules.Card, p.Hand+p.Deck), d.Shuffle.Perm(len(declared))
		for i := range deck {
			deck[i] = rules.Compiled(declared[order[i%len(order)]])
		}
		d.Shuffle.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		dl.dealt[seat], dl.hands[seat], dl.decks[seat] = deck, slices.Clone(deck[:p.Hand]), deck[p.Hand:]
	}
	return dl, nil
}

// Follow implements kit.Dealer.
func (d *dealer) Follow(_ *rules.Table, events []core.Event) error {
	for _, event := range events {
		seat := event.Seat
		switch event.Type {
		case "draw":
			if event.Count > len(d.decks[seat]) {
				return fmt.Errorf("%s is told to draw %d from a deck of %d", event.Player, event.Count, len(d.decks[seat]))
			}
			d.hands[seat] = append(d.hands[seat], d.decks[seat][:event.Count]...)
			d.decks[seat] = d.decks[seat][event.Count:]
		case "mulligan":
			d.redraw(seat, event.Count)
		case "play", "discard":
			var held bool
			if d.hands[seat], held = without(d.hands[seat], event.Cards); !held {
				return fmt.Errorf("%s does not hold %q", event.Player, event.Cards)
			}
		case "mill":
			top := slices.Clone(d.decks[seat][:min(event.Count, len(d.decks[seat]))])
			if _, onTop := without(top, event.Cards); !onTop {
				return fmt.Errorf("%s's deck does not start with %q", event.Player, event.Cards)
			}
			d.decks[seat] = d.decks[seat][len(top):]
		case "return":
			at := indexOf(d.dealt[seat], event.Cards[0])
			if at < 0 {
				return fmt.Errorf("%s was dealt no %q", event.Player, event.Cards[0])
			}
			d.hands[seat] = append(d.hands[seat], d.dealt[seat][at])
		}
	}
	return nil
}

func indexOf(cards []*rules.Card, name string) int {
	return slices.IndexFunc(cards, func(c *rules.Card) bool { return c.Name == name })
}

// without takes a card out for each name, in place, and reports whether all were there.
func without(cards []*rules.Card, names []string) ([]*rules.Card, bool) {
	for _, name := range names {
		at := indexOf(cards, name)
		if at < 0 {
			return cards, false
		}
		cards = slices.Delete(cards, at, at+1)
	}
	return cards, true
}

// Audit implements kit.Dealer.
func (d *dealer) Audit(t *rules.Table) error {
	for seat, p := range t.Players {
		name := t.Seats[seat].Name
		if p.Hand != len(d.hands[seat]) || p.Deck != len(d.decks[seat]) {
			return fmt.Errorf("%s has a hand of %d and a deck of %d, but the table says %d and %d", name, len(d.hands[seat]), len(d.decks[seat]), p.Hand, p.Deck)
		}
		if p.Mana < 0 {
			return fmt.Errorf("%s has %d mana", name, p.Mana)
		}
		for c, missing := range d.unaccounted(t, seat) {
			if missing != 0 {
				return fmt.Errorf("%s's copies of %q are off by %d", name, c.Name, -missing)
			}
		}
	}
	return nil
}

// unaccounted is, for each card, the copies dealt less the copies that can be found.
func (d *dealer) unaccounted(t *rules.Table, seat int) map[*rules.Card]int {
	counts := map[*rules.Card]int{}
	for _, c := range d.dealt[seat] {
		counts[c]++
	}
	for _, c := range slices.Concat(d.hands[seat], d.decks[seat]) {
		counts[c]--
	}
	for _, p := range t.Owned(seat) {
		if !p.Token {
			counts[p.Card]--
		}
	}
	for _, it := range t.Stack {
		if it.Kind == rules.ItemCard && it.Seat() == seat {
			counts[it.Source.Card]--
		}
	}
	for _, buried := range t.Players[seat].Graveyard.Runs() {
		counts[buried.Card] -= buried.Count
	}
	return counts
}

var msgNoDeck = text.Define(
	"A game needs cards to make decks from: load some, or use the starter set.",
	"デッキを作るカードがありません。カードを読み込むか、スターターを使ってください。")

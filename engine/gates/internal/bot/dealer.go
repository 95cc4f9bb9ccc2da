// Package bot plays gates with real shuffled decks: the dealer keeps the cards, and a player chooses.
package bot

import (
	"fmt"
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
)

// dealer holds both players' real cards.
type dealer struct {
	*core.Deal
	dealt        [2][]*rules.Card // each whole deck, in the order that it is drawn
	hands, decks [2][]*rules.Card

	judge *judge // made at the first move
}

// Cards lists the declared cards, all of which can be rated.
func Cards(setup *core.Setup) []core.DealtCard {
	return setup.DealtCards(func(*cards.Card) bool { return true })
}

// NewDealer gives each player a hand from their deck.
func NewDealer(t *rules.Table, d *core.Deal) (kit.Dealer[*rules.Table], error) {
	dl := &dealer{Deal: d}
	d.Played = make([]int, len(d.Cards.All()))
	for seat, p := range t.Players {
		deck := make([]*rules.Card, len(d.Decks[seat]))
		for i, card := range d.Decks[seat] {
			deck[i] = rules.Compiled(card)
		}
		dl.dealt[seat], dl.hands[seat], dl.decks[seat] = deck, slices.Clone(deck[:p.Hand]), deck[p.Hand:]
		d.Seen = append(d.Seen, p.Hand)
		if t.Actor(seat).MayMulligan() {
			d.Seen[seat] = len(deck) // that choice is made with the whole deck in mind
		}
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
		case "play":
			at := indexOf(d.hands[seat], event.Cards[0])
			if at < 0 {
				return fmt.Errorf("%s does not hold %q", event.Player, event.Cards)
			}
			d.Played[d.hands[seat][at].ID]++
			d.hands[seat] = slices.Delete(d.hands[seat], at, at+1)
		case "discard":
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
	for seat, deck := range d.decks {
		d.Seen[seat] = max(d.Seen[seat], len(d.dealt[seat])-len(deck))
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

// Package bot plays ochanoma with real cards: the dealer keeps them, and a strategy chooses.
package ochanoma

import (
	"math/rand/v2"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// play is a line, and the real cards that it moves.
type play struct {
	seat    int
	line    string
	paid    pile  // to the decks and the supply, or in a trade to the partner
	product *card // from the supply
	deck    kind  // that a gathering draws from
	trade   *swap
}

// swap is the other half of a trade.
type swap struct {
	partner int
	taken   pile
}

// realPlayer is one seat's true cards.
type realPlayer struct {
	strategy
	avatar *card
	cards  pile
	// undealt is cards that were announced but not there: the referee cannot know how many cards
	// of a short deck are too rare to keep.
	undealt   [deckCount]int
	mainMoves int
}

// dealer plays a game with real cards, and draws only what the announcements say.
type dealer struct {
	*stock
	choose  *rand.Rand
	players []realPlayer
	bills   []bill
	last    play
}

// newDealer lays out the decks and the supply.
func newDealer(t *table, deal *core.Deal) (kit.Dealer[*table], error) {
	d := &dealer{stock: newStock(deal.Cards.All(), deal.Shuffle), choose: deal.Choose}
	avatars := 0
	for _, c := range d.byKind[avatar] {
		avatars = capped.Add(avatars, d.left[c.ID])
	}
	if avatars < len(deal.Styles) {
		return nil, text.Error{Text: msgTooFewAvatars.With(text.Num(len(deal.Styles)))}
	}
	for _, deck := range []kind{niro, niroim} {
		if d.byKind[deck] == nil {
			return nil, text.Error{Text: msgEmptyDeck.With(kindTerms[deck])}
		}
	}
	for _, declared := range deal.Cards.All() {
		if c := cardOf(declared); c.needs != nil {
			b, err := t.billFor(c)
			if err != nil {
				return nil, err
			}
			d.bills = append(d.bills, b)
		}
	}
	for _, style := range deal.Styles {
		var s strategy = sensible{deal.Choose}
		if style == core.Random {
			s = random{deal.Choose}
		}
		d.players = append(d.players, realPlayer{strategy: s})
	}
	return d, nil
}

// Follow implements kit.Dealer.
func (d *dealer) Follow(t *table, events []core.Event) error {
	made := false
	for i := range events {
		event := &events[i]
		if !event.Implied && !made {
			made = true
			d.make(d.last)
		}
		switch event.Type {
		case eventIncome, eventSell:
			d.deal(t, event.Seat, niro, event.Count)
		case eventBuy, eventCounter:
			d.deal(t, event.Seat, niroim, event.Count)
		case eventGather:
			d.deal(t, event.Seat, d.last.deck, event.Count)
		case eventNiroim:
			for _, seat := range t.Order()[:event.Count] {
				d.deal(t, seat, niroim, 1)
			}
		}
	}
	return nil
}

func (d *dealer) make(move play) {
	if move.seat == words.Nobody {
		return
	}
	p := &d.players[move.seat]
	p.cards = p.cards.minus(move.paid...)
	if m := move.trade; m != nil {
		partner := &d.players[m.partner]
		p.cards, partner.cards = p.cards.plus(m.taken...), partner.cards.minus(m.taken...).plus(move.paid...)
		return
	}
	d.putBack(move.paid...)
	switch c := move.product; {
	case c == nil:
	case c.kind != avatar:
		p.cards = p.cards.gain(c, d.take(c, 1))
	default:
		if p.avatar != nil {
			d.putBack(lot{p.avatar, 1})
		}
		d.take(c, 1)
		p.avatar = c
	}
}

func (d *dealer) deal(t *table, seat int, deck kind, count int) {
	p := &d.players[seat]
	for rare := t.players[seat].keepsUpTo(deck); count > 0; {
		drawn := d.draw(deck, rare, count)
		if drawn.copies == 0 {
			break
		}
		p.cards, count = p.cards.gain(drawn.card, drawn.copies), count-drawn.copies
	}
	p.undealt[deck] += count
}

// Audit implements kit.Dealer.
func (d *dealer) Audit(t *table) error {
	var inPlay pile
	for seat, real := range d.players {
		p := &t.players[seat]
		unknown := real.cards.minus(p.cards...)
		agrees := p.avatar == real.avatar && len(p.cards.minus(real.cards...)) == 0 && unknown.first(isCrafted) == nil
		for deck := range deckCount {
			agrees = agrees && p.secret[deck] == unknown.sizeOf(deck)+real.undealt[deck]
		}
		if !agrees {
			return text.Error{Text: msgAuditPlayer.With(t.Seats[seat])}
		}
		if inPlay = inPlay.plus(real.cards...); real.avatar != nil {
			inPlay = inPlay.gain(real.avatar, 1)
		}
	}
	for _, declared := range t.Cards.All() {
		if c := cardOf(declared); c.limited && (d.left[c.ID] < 0 || d.left[c.ID]+inPlay.copiesOf(c) != c.count) {
			return text.Error{Text: msgAuditCard.With(c)}
		}
	}
	return nil
}

var (
	msgTooFewAvatars = text.Define("These cards cannot make a game: each of the {0} players needs an avatar.", "このカードではゲームになりません。{0}人全員分のAVATARが必要です。")
	msgEmptyDeck     = text.Define("These cards cannot make a game: there is no card of the kind {0}.", "このカードではゲームになりません。種類が{0}のカードが1枚もありません。")
	msgAuditPlayer   = text.Define("The referee's record of {0} is not true to the real cards.", "審判が記録している{0}のカードが、実際のカードと合いません。")
	msgAuditCard     = text.Define("A copy of {0} has been lost or gained.", "{0}の総数が変わってしまいました。")
)

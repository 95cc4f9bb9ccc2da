// Package bot plays ochanoma with real cards: the dealer keeps them, and a strategy chooses.
package bot

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/ochanoma/internal/rules"
	"example.com/tabletop/engine/text"
)

// play is a line, and the real cards that it moves.
type play struct {
	seat    int
	line    string
	paid    rules.Pile  // to the decks and the supply, or in a trade to the partner
	product *rules.Card // from the supply
	deck    rules.Kind  // that a gathering draws from
	trade   *swap
}

// swap is the other half of a trade.
type swap struct {
	partner int
	taken   rules.Pile
}

// realPlayer is one seat's true cards.
type realPlayer struct {
	strategy
	avatar *rules.Card
	cards  rules.Pile
	bills  []rules.Bill // of what the seat may craft
	// undealt is cards that were announced but not there: the referee cannot know how many cards
	// of a short deck are too rare to keep.
	undealt   [rules.DeckCount]int
	mainMoves int
}

// dealer plays a game with real cards, and draws only what the announcements say.
type dealer struct {
	*stock
	*core.Deal
	players []realPlayer
	last    play
	judge   *judge // made for the first move
}

// Cards lists the declared cards. Those that are crafted can be rated.
func Cards(setup *core.Setup) []core.DealtCard {
	return setup.DealtCards(func(c *cards.Card) bool { return rules.CardOf(c).Recipe != nil })
}

// NewDealer lays out the decks and the supply.
func NewDealer(t *rules.Table, deal *core.Deal) (kit.Dealer[*rules.Table], error) {
	d := &dealer{stock: newStock(deal.Cards.All(), deal.Shuffle), Deal: deal}
	d.Played = make([]int, len(deal.Cards.All()))
	avatars := 0
	for _, c := range d.byKind[rules.Avatar] {
		avatars = capped.Add(avatars, d.left[c.ID])
	}
	if avatars < len(deal.Styles) {
		return nil, text.Error{Text: msgTooFewAvatars.With(text.Num(len(deal.Styles)))}
	}
	for _, deck := range []rules.Kind{rules.Niro, rules.Niroim} {
		if d.byKind[deck] == nil {
			return nil, text.Error{Text: msgEmptyDeck.With(rules.KindTerms[deck])}
		}
	}
	var bills []rules.Bill
	for _, declared := range deal.Cards.All() {
		if c := rules.CardOf(declared); c.Recipe != nil {
			b, err := t.BillFor(c)
			if err != nil {
				return nil, err
			}
			bills = append(bills, b)
		}
	}
	for _, style := range deal.Styles {
		var s strategy = sensible{deal.Choose}
		if style == core.Random {
			s = random{deal.Choose}
		}
		d.players = append(d.players, realPlayer{strategy: s, bills: bills})
	}
	if w := deal.Withheld; w != nil {
		d.players[w.Seat].bills = slices.DeleteFunc(slices.Clone(bills), func(b rules.Bill) bool { return b.Product.Card == w.Card })
	}
	return d, nil
}

// Follow implements kit.Dealer.
func (d *dealer) Follow(t *rules.Table, events []core.Event) error {
	made := false
	served := make([]int, 0, 8) // the order of the turn's draws, which effects may have changed since
	for i := range events {
		event := &events[i]
		if !event.Implied && !made {
			made = true
			d.make(d.last)
		}
		switch event.Type {
		case rules.EventDraw:
			deck := slices.IndexFunc(rules.KindTerms, func(term *words.Term) bool { return term.Name == event.Cards[0] })
			d.deal(t, event.Seat, rules.Kind(deck), event.Count)
		case rules.EventDestroy:
			if !d.destroy(event.Seat, event.Cards) {
				return text.Error{Text: msgAuditPlayer.With(t.Seats[event.Seat])}
			}
		case rules.EventIncome:
			served = append(served, event.Seat)
			d.deal(t, event.Seat, rules.Niro, event.Count)
		case rules.EventSell:
			d.deal(t, event.Seat, rules.Niro, event.Count)
		case rules.EventBuy, rules.EventCounter:
			d.deal(t, event.Seat, rules.Niroim, event.Count)
		case rules.EventGather:
			d.deal(t, event.Seat, d.last.deck, event.Count)
		case rules.EventNiroim:
			left := event.Count
			for _, seat := range served {
				share := min(left, t.NiroimDraw)
				d.deal(t, seat, rules.Niroim, share)
				left -= share
			}
		}
	}
	d.last = play{seat: words.Nobody}
	return nil
}

func (d *dealer) make(move play) {
	if move.seat == words.Nobody {
		return
	}
	p := &d.players[move.seat]
	p.cards = p.cards.Minus(move.paid...)
	d.count(move)
	if m := move.trade; m != nil {
		partner := &d.players[m.partner]
		p.cards, partner.cards = p.cards.Plus(m.taken...), partner.cards.Minus(m.taken...).Plus(move.paid...)
		return
	}
	d.putBack(move.paid...)
	switch c := move.product; {
	case c == nil:
	case c.Kind != rules.Avatar:
		p.cards = p.cards.Gain(c, d.take(c, 1))
	default:
		if p.avatar != nil {
			d.putBack(p.avatar.Times(1))
		}
		d.take(c, 1)
		p.avatar = c
	}
}

// count takes a card from the supply to be played as it is made, and one from a deck as it is spent.
func (d *dealer) count(move play) {
	if move.product != nil {
		d.Played[move.product.ID]++
	}
	for _, l := range move.paid {
		if l.Kind.Drawn() {
			d.Played[l.ID] = capped.Add(d.Played[l.ID], l.Copies)
		}
	}
}

// destroy puts a player's cards back in the supply, and reports whether they had them.
func (d *dealer) destroy(seat int, names []string) bool {
	p := &d.players[seat]
	for _, name := range names {
		c := p.cards.First(func(c *rules.Card) bool { return c.Name == name })
		if c == nil {
			return false
		}
		p.cards = p.cards.Minus(c.Times(1))
		d.putBack(c.Times(1))
	}
	return true
}

func (d *dealer) deal(t *rules.Table, seat int, deck rules.Kind, count int) {
	p := &d.players[seat]
	for rare := t.Actor(seat).KeepsUpTo(deck); count > 0; {
		drawn := d.draw(deck, rare, count)
		if drawn.Copies == 0 {
			break
		}
		p.cards, count = p.cards.Gain(drawn.Card, drawn.Copies), count-drawn.Copies
	}
	p.undealt[deck] += count
}

// Audit implements kit.Dealer.
func (d *dealer) Audit(t *rules.Table) error {
	var inPlay rules.Pile
	for seat, real := range d.players {
		p := &t.Players[seat]
		unknown := real.cards.Minus(p.Cards...)
		agrees := p.Avatar == real.avatar && len(p.Cards.Minus(real.cards...)) == 0 && unknown.First(rules.IsFromSupply) == nil
		for deck := range rules.DeckCount {
			agrees = agrees && p.Secret[deck] == unknown.SizeOf(deck)+real.undealt[deck]
		}
		if !agrees {
			return text.Error{Text: msgAuditPlayer.With(t.Seats[seat])}
		}
		if inPlay = inPlay.Plus(real.cards...); real.avatar != nil {
			inPlay = inPlay.Gain(real.avatar, 1)
		}
	}
	for _, declared := range t.Cards.All() {
		if c := rules.CardOf(declared); c.Limited && (d.left[c.ID] < 0 || d.left[c.ID]+inPlay.CopiesOf(c) != c.Count) {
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

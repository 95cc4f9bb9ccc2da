package ochanoma

import (
	"math"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// endless is the size of a deck that never runs out.
const endless = math.MaxInt

// spend takes named cards from a player, known copies first, if the player could be holding them.
// Cards in view are those that lie on the table in the same trade or battle.
func (t *table) spend(seat int, cards, inView pile) error {
	p := &t.players[seat]
	secret, anyKnown := p.secret, false
	for _, l := range cards {
		known := p.cards.copiesOf(l.card)
		anyKnown = anyKnown || known > 0
		unseen := l.copies - known
		if unseen <= 0 {
			continue
		}
		if !l.kind.drawn() {
			return core.Refuse(ruleHidden, t.lacks(seat, l))
		}
		if secret[l.kind] -= unseen; secret[l.kind] < 0 {
			return t.handTooSmall(seat, cards, l.kind)
		}
		if hasRareLimit(l.kind) && l.rare > p.rarest[l.kind] {
			return core.Refuse(ruleRarity, msgTooRare.With(l.card, text.Num(l.rare), t.Seats[seat], text.Num(p.rarest[l.kind]))).
				Also(ruleHidden).Instead(msgRedrawLate.With(t.typed(seat), l.typed()))
		}
		if l.limited {
			if seen := capped.Add(t.seen(l.card), inView.copiesOf(l.card)); unseen > l.count-seen {
				return core.Refuse(ruleHidden, msgNoSuchCopies.With(l.card, text.Num(l.count), t.Seats[seat], text.Num(known+max(0, l.count-seen)))).Also(ruleNumbers)
			}
		}
	}
	p.secret = secret
	if anyKnown {
		p.hold(p.cards.minus(cards...))
	}
	return nil
}

// lacks says that a player does not hold so many of a card that is never secret.
func (t *table) lacks(seat int, wanted lot) text.Text {
	if held := t.players[seat].cards.copiesOf(wanted.card); held > 0 {
		return msgHoldsOnly.With(t.Seats[seat], lot{wanted.card, held}, text.Num(wanted.copies))
	}
	return msgDoesNotHold.With(t.Seats[seat], wanted.card)
}

func (t *table) handTooSmall(seat int, cards pile, deck kind) error {
	p := &t.players[seat]
	message := msgHandTooSmall.With(t.Seats[seat], deck.counted(p.handCount(deck)), cards.only(is(deck)))
	if known := p.cards.only(is(deck)); known != nil {
		message = text.Sentences(message, msgOfThemKnown.With(known))
	}
	return core.Refuse(ruleHidden, message).Instead(msgCorrectCount.With(t.typed(seat), kindTerms[deck]))
}

// seen counts the copies of a card that players are known to hold. Those who are out keep theirs.
func (t *table) seen(c *card) int {
	total := 0
	for i := range t.players {
		if t.players[i].avatar == c {
			total = capped.Add(total, 1)
		}
		total = capped.Add(total, t.players[i].cards.copiesOf(c))
	}
	return total
}

// checkSupply refuses a card of which no copy can be left.
func (t *table) checkSupply(c *card) error {
	if c.limited && (t.seen(c) >= c.count || c.kind.drawn() && t.deckSize(c.kind) == 0) {
		return core.Refuse(ruleNumbers, msgSoldOut.With(c, text.Num(c.count)))
	}
	return nil
}

// deckSize is how many cards are left in a deck.
func (t *table) deckSize(deck kind) int { return t.cardsLeft(deck, endless) }

// cardsLeft is the most cards up to a RARE that a deck can still hold. It is endless unless the
// deck has counts, and every such card has one.
func (t *table) cardsLeft(deck kind, rare int) int {
	left, counted := 0, false
	for _, declared := range t.Cards.All() {
		if c := cardOf(declared); c.kind == deck {
			counted = counted || c.limited
			if c.rare <= rare && !c.limited {
				return endless
			} else if c.rare <= rare {
				left += c.count
			}
		}
	}
	if !counted {
		return endless
	}
	for i := range t.players {
		p := &t.players[i]
		if p.rarest[deck] <= rare {
			left = max(0, left-p.secret[deck])
		}
		for _, l := range p.cards {
			if l.kind == deck && l.rare <= rare {
				left = max(0, left-l.copies)
			}
		}
	}
	return left
}

// draw gives a player as many of the cards as the deck has, and returns how many.
func (t *table) draw(seat int, deck kind, wanted int) int {
	p := &t.players[seat]
	drawn := min(wanted, t.deckSize(deck))
	if hasRareLimit(deck) {
		drawn = min(drawn, t.cardsLeft(deck, p.keepsUpTo(deck)))
	}
	p.secret[deck] = capped.Add(p.secret[deck], drawn)
	return drawn
}

// tellShort explains a draw that came up short.
func (t *table) tellShort(r *core.Report, seat int, deck kind, wanted, drawn int) {
	if drawn < wanted {
		r.Tell("short", ruleNumbers, seat, msgDeckShort.With(t.Seats[seat], deck.counted(wanted), text.Num(drawn))).Count = wanted - drawn
	}
}

var (
	msgTooRare      = text.Define("{0} is RARE {1}, and {2} has never been allowed to keep one above RARE {3}.", "{0}はRARE{1}ですが、{2}がこれまで手札にできたのはRARE{3}までです。")
	msgRedrawLate   = text.Define("Shuffle it back and draw another. If it came by fair means, type “set {0} known {1}”.", "山札に戻して引き直してください。正しく手に入れたものなら「設定 {0} 公開 {1}」と入力します。")
	msgNoSuchCopies = text.Define("The game has {1} of {0}, so {2} can be holding no more than {3}.", "{0}は全部で{1}枚なので、{2}が持っているのは多くても{3}枚です。")
	msgHoldsOnly    = text.Define("{0} holds only {1}, not {2}.", "{0}が持っているのは{1}だけで、{2}枚はありません。")
	msgHandTooSmall = text.Define("{0} has {1} in hand, and so cannot be holding {2}.", "{0}の手札は{1}なので、{2}を持っているはずがありません。")
	msgOfThemKnown  = text.Define("That count includes {0}, seen by everyone.", "そのうち{0}は全員に知られています。")
	msgCorrectCount = text.Define("If the count is wrong, “set {0} {1} N” corrects it.", "枚数が違っていれば「設定 {0} {1} 数」で直せます。")
	msgSoldOut      = text.Define("No {0} is left to take: the game has {1}.", "{0}はもう残っていません（全部で{1}枚）。")
	msgDeckShort    = text.Define("The deck runs short: {0} is due {1} and gets {2}.", "山札が足りません。{0}は{1}のところ、{2}枚だけです。")
)

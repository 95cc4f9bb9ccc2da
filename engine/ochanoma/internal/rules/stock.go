package rules

import (
	"math"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// Endless is the size of a deck that never runs out.
const Endless = math.MaxInt

// spend takes named cards from a player, known copies first, if the player could be holding them.
// Cards in view are those that lie on the table in the same trade or battle.
func (t *Table) spend(r *core.Report, seat int, cards, inView Pile) error {
	p := &t.Players[seat]
	secret, anyKnown := p.Secret, false
	for _, l := range cards {
		known := p.Cards.CopiesOf(l.Card)
		anyKnown = anyKnown || known > 0
		unseen := l.Copies - known
		if unseen <= 0 {
			continue
		}
		if !l.Kind.Drawn() {
			return core.Refuse(ruleHidden, t.lacks(seat, l))
		}
		if secret[l.Kind] -= unseen; secret[l.Kind] < 0 {
			return t.handTooSmall(seat, cards, l.Kind)
		}
		if hasRareLimit(l.Kind) && l.Rare > p.rarest[l.Kind] && !r.Waives(RuleRarity) {
			refusal := core.Refuse(RuleRarity, msgTooRare.With(l.Card, text.Num(l.Rare), t.Seats[seat], text.Num(p.rarest[l.Kind]))).Also(ruleHidden)
			if p.rarest[l.Kind] > t.basicRare[l.Kind] {
				refusal = refusal.Also(ruleRaisedLimit)
			}
			return refusal.Instead(msgRedrawLate.With(t.Typed(seat), l.Typed()))
		}
		if hasRareLimit(l.Kind) && l.Rare > t.basicRare[l.Kind] && l.Rare <= p.rarest[l.Kind] {
			r.Cite(ruleRaisedLimit)
		}
		if l.Limited {
			if seen := capped.Add(t.seen(l.Card), inView.CopiesOf(l.Card)); unseen > l.Count-seen {
				return core.Refuse(ruleHidden, msgNoSuchCopies.With(l.Card, text.Num(l.Count), t.Seats[seat], text.Num(known+max(0, l.Count-seen)))).Also(ruleNumbers)
			}
		}
	}
	p.Secret = secret
	if anyKnown {
		t.Actor(seat).giveUp(cards)
	}
	return nil
}

// mayHold is as many of the cards as the player could have.
func (p *Player) mayHold(cards Pile) (held Pile) {
	secret := p.Secret
	for _, l := range cards {
		copies := min(l.Copies, p.Cards.CopiesOf(l.Card))
		if l.Kind.Drawn() {
			unseen := min(l.Copies-copies, secret[l.Kind])
			copies, secret[l.Kind] = copies+unseen, secret[l.Kind]-unseen
		}
		if copies > 0 {
			held = held.Gain(l.Card, copies)
		}
	}
	return held
}

// lacks says that a player does not hold so many of a card that is never secret.
func (t *Table) lacks(seat int, wanted Lot) text.Text {
	if held := t.Players[seat].Cards.CopiesOf(wanted.Card); held > 0 {
		return msgHoldsOnly.With(t.Seats[seat], Lot{wanted.Card, held}, text.Num(wanted.Copies))
	}
	return msgDoesNotHold.With(t.Seats[seat], wanted.Card)
}

func (t *Table) handTooSmall(seat int, cards Pile, deck Kind) error {
	p := &t.Players[seat]
	message := msgHandTooSmall.With(t.Seats[seat], deck.Counted(p.HandCount(deck)), cards.Only(Is(deck)))
	if known := p.Cards.Only(Is(deck)); known != nil {
		message = text.Sentences(message, msgOfThemKnown.With(known))
	}
	return core.Refuse(ruleHidden, message).Instead(msgCorrectCount.With(t.Typed(seat), KindTerms[deck]))
}

// seen counts the copies of a card that players are known to hold. Those who are out keep theirs.
func (t *Table) seen(c *Card) int {
	total := 0
	for i := range t.Players {
		if t.Players[i].Avatar == c {
			total = capped.Add(total, 1)
		}
		total = capped.Add(total, t.Players[i].Cards.CopiesOf(c))
	}
	return total
}

// CheckSupply refuses a card of which no copy can be left.
func (t *Table) CheckSupply(c *Card) error {
	if c.Limited && (t.seen(c) >= c.Count || c.Kind.Drawn() && t.DeckSize(c.Kind) == 0) {
		return core.Refuse(ruleNumbers, msgSoldOut.With(c, text.Num(c.Count)))
	}
	return nil
}

// DeckSize is how many cards are left in a deck.
func (t *Table) DeckSize(deck Kind) int { return t.cardsLeft(deck, Endless) }

// cardsLeft is the most cards up to a RARE that a deck can still hold. It is endless unless the
// deck has counts, and every such card has one.
func (t *Table) cardsLeft(deck Kind, rare int) int {
	left, counted := 0, false
	for _, declared := range t.Cards.All() {
		if c := CardOf(declared); c.Kind == deck {
			counted = counted || c.Limited
			if c.Rare <= rare && !c.Limited {
				return Endless
			} else if c.Rare <= rare {
				left += c.Count
			}
		}
	}
	if !counted {
		return Endless
	}
	for i := range t.Players {
		p := &t.Players[i]
		if p.rarest[deck] <= rare {
			left = max(0, left-p.Secret[deck])
		}
		for _, l := range p.Cards {
			if l.Kind == deck && l.Rare <= rare {
				left = max(0, left-l.Copies)
			}
		}
	}
	return left
}

// draw gives a player as many of the cards as the deck has, and returns how many.
func (t *Table) draw(seat int, deck Kind, wanted int) int {
	p := &t.Players[seat]
	drawn := min(wanted, t.DeckSize(deck))
	if hasRareLimit(deck) {
		drawn = min(drawn, t.cardsLeft(deck, t.Actor(seat).KeepsUpTo(deck)))
	}
	p.Secret[deck] = capped.Add(p.Secret[deck], drawn)
	return drawn
}

// tellShort explains a draw that came up short.
func (t *Table) tellShort(r *core.Report, seat int, deck Kind, wanted, drawn int) {
	if drawn < wanted {
		r.Tell("short", ruleNumbers, seat, msgDeckShort.With(t.Seats[seat], deck.Counted(wanted), text.Num(drawn))).Count = wanted - drawn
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

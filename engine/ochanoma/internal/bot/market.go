package bot

import (
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// bestSale sells all the cards that bring more than they are worth to keep.
func (v seatView) bestSale(g goal) (play, bool) {
	if !v.maySell() {
		return play{}, false
	}
	var sold rules.Pile
	for _, l := range v.hand {
		if !isSold(l.Card) {
			continue
		}
		brings := v.judge.worthOf(l.Card).sold + v.reactions(onSell, l.Card)
		kept := min(l.Copies, g.needs(l.Card))
		for kept < l.Copies && kept < appraise.Many && brings <= v.unsold(l.Card, kept+1) {
			kept++
		}
		if kept < l.Copies && brings > v.unsold(l.Card, kept+1) {
			sold = append(sold, l.Times(min(l.Copies-kept, words.MaxNumber)))
		}
	}
	move, _ := v.selling(sold)
	if kind := (repeated{event: onSell}); v.mayRepeat(kind, appraise.Few) {
		return v.making(kind, appraise.Few, move)
	}
	return play{}, false
}

// unsold is what a sale must beat, for the nth copy of a card.
func (v seatView) unsold(c *rules.Card, nth int) float64 {
	const stocked = 2 // copies of a material are kept for whatever is crafted next
	w := v.judge.worthOf(c)
	switch b := v.billFor(c); {
	case c.Kind.PaysATK():
		return max(w.used, worthNiro+max(w.inBattle[0], w.inBattle[1]))
	case nth <= stocked && v.isWanted(c):
		return max(w.used, worthWanted, v.keeping(c, nth))
	case c.Kind.Drawn():
		return max(w.used, worthSpare)
	case b != nil && v.keeping(c, nth) > 0 && v.profit(b) < 0: // it would only be crafted again, at a loss
		return appraise.Decisive
	}
	return v.keeping(c, nth)
}

// isWanted reports whether something that is worth having is made with a card.
func (v seatView) isWanted(c *rules.Card) bool {
	for i := range v.bills {
		if b := &v.bills[i]; b.Materials.CopiesOf(c)+b.Kept.CopiesOf(c) > 0 && v.keeping(b.Product, v.copiesOf(b.Product)+1) > worthWanted {
			return true
		}
	}
	return false
}

// bestPurchase buys Niroim with half of the Niro that no card needs, or one for what that sets off.
func (v seatView) bestPurchase(g goal) (play, bool) {
	kind := repeated{event: onBuy}
	setOff := v.judge.Triggers(v.Table, v.Seat, kit.Deed{Event: onBuy, Seat: v.Seat, Card: v.deckPiece(rules.Niroim)})
	isRich := g.next == nil || v.hand.SizeOf(rules.Niro) > plentyOfNiro
	if setOff < 0 || setOff <= worthNiro && (!isRich || v.mind().repeats.Times(kind) > 0) || !v.mayRepeat(kind, appraise.Few) {
		return play{}, false
	}
	spare := sortedBy(v.buyers(v.spare(g.next)).Only(isDrawn), rules.ATKOf)
	price := spare.Sum(rules.PriceOf) / 2
	if setOff > worthNiro {
		price = v.NiroimPrice()
	}
	payment, _ := covering(spare, price, rules.PriceOf)
	move, _ := v.buying(payment)
	return v.making(kind, appraise.Few, move)
}

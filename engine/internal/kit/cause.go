package kit

import (
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// Hooks is when the house rules, or any declared card, may have something to say.
func (t *Turns) Hooks() clause.Hooks {
	if t.Cards == nil {
		return t.House.Hooks
	}
	return t.House.Hooks | clause.Hooks(t.Cards.Hooks)
}

// HasClauses reports whether the game has any at all.
func (t *Turns) HasClauses() bool { return t.Hooks() != 0 }

// Cause is a clause in force, and where it comes from.
type Cause struct {
	*clause.Clause
	House core.RuleID // or "" for a card's
	Self  Piece

	lender *Firing // of a clause that Self has only for a while
}

// Rule is what a verdict cites for the cause: the house rule, or else the game's ruling on such abilities.
func (c Cause) Rule(onCards core.RuleID) core.RuleID {
	if c.lender != nil {
		return c.lender.Rule(onCards)
	}
	if c.House != "" {
		return c.House
	}
	return onCards
}

// Name is the cause in a sentence.
func (c Cause) Name(b Board) text.Text {
	if c.lender != nil {
		return c.lender.Name(b)
	}
	if c.House != "" {
		return msgHouseRule.With(text.Raw(strings.TrimPrefix(string(c.House), clause.HousePrefix)))
	}
	return msgAbilityOf.With(b.NameOfPiece(c.Self))
}

// scratchFirings holds Firings that only ask a question and are then dropped, as most are.
var scratchFirings = sync.Pool{New: func() any { return new(Firing) }}

// causes visits the clauses with a hook: the house's in order, the loans, those of the cards at work,
// and then those of cards that take part from elsewhere, such as the hand. It stops when visit
// reports false. The Firing is only lent for the visit.
func causes(b Board, hook clause.Hooks, in *Deed, visit func(*Firing) bool) {
	t, f := b.turns(), scratchFirings.Get().(*Firing)
	defer scratchFirings.Put(f)
	*f = Firing{Deed: *in}
	goesOn := func() bool {
		if in.With != nil {
			f.Deed.Card = in.Card // a visit may have put one of those in its place
		}
		return visit(f)
	}
	for _, c := range t.House.Clauses(hook) {
		if f.Clause, f.House = c.Clause, core.RuleID(c.ID); !goesOn() {
			return
		}
	}
	for _, l := range t.recall().loans {
		if f.Cause = l.Cause; l.Hook() == hook && l.from <= t.Turn && t.Turn <= l.until && !goesOn() {
			return
		}
	}
	visitCard := func(card Piece, onlySelf bool) bool {
		for _, c := range card.clauses().Clauses {
			if c.Hook()&hook == 0 || onlySelf && c.Cards.Pick != clause.Self && c.Form != clause.Standing {
				continue
			}
			if f.Cause = (Cause{Clause: c, Self: card}); !goesOn() {
				return false
			}
		}
		return true
	}
	var working []Piece
	if t.Cards != nil && clause.Hooks(t.Cards.Hooks)&hook != 0 {
		working = b.Working(hook)
	}
	for _, card := range working {
		if !visitCard(card, false) {
			return
		}
	}
	visitOutsider := func(card Piece) bool {
		return !card.clauses().Has(hook) || slices.ContainsFunc(working, card.Same) || visitCard(card, true)
	}
	for i, more := 0, visitOutsider(in.Card); more && i < len(in.With); i++ {
		more = visitOutsider(in.With[i])
	}
}

// asks reports whether any clause could answer a hook. It spares a plain game all the rest.
func asks(b Board, hook clause.Hooks, taking *Piece) bool {
	hooks := b.turns().Hooks()
	return hooks&hook != 0 || hooks != 0 && taking.clauses().Own&hook != 0
}

var (
	msgHouseRule = text.Define("the house rule “{0}”", "ハウスルール「{0}」")
	msgAbilityOf = text.Define("the ability of {0}", "{0}の能力")
)

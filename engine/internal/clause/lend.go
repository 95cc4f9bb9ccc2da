package clause

import (
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/text"
)

// Loan is a ban or a waiver that an effect puts on a card or a player for a while, as in "target
// creature cannot attack this turn". Its clause is written as if its bearer had it.
type Loan struct {
	*Clause
	NextTurn bool // as against this turn
}

func isLoan(s *talk.Statement) bool { return s.One(slotLoan) != nil }

func (r *reader) readLoan(s *talk.Statement) {
	lent := reader{Language: r.Language, Clause: Clause{OnCard: true}, lender: r}
	lent.readHead(s)
	if lent.speaksOfFoe = lent.Foe.Pick != Unsaid; lent.fault != nil && r.fault == nil {
		r.fault = lent.fault
	}
	who := lent.bearer
	switch {
	case who.Pick != Unsaid:
	case lent.Cards.Pick == Self:
		who.Pick = r.inHouse(Self)
	case lent.Whose == Anyone:
		who = Group{Pick: Every, Traits: [][]Trait{{aPlayer}}}
	default:
		who.Pick = Me + Pick(lent.Whose-Mine)
	}
	if lent.Cards.Pick != Self {
		lent.Whose = Mine
	}
	r.aimed = r.aimed || who.Pick == Target
	r.Effects = append(r.Effects, Effect{Action: Lend, Who: who, Loan: &Loan{&lent.Clause, s.TermIn(slotLoan) == termNextTurn}})
}

// setBearer takes the one card that a loan is for.
func (r *reader) setBearer(w groupWords) {
	r.Cards, r.Whose, r.bearer = Group{Pick: Self}, Anyone, r.lender.pointed(w)
	if r.bearer.Pick.IsPlayer() || r.bearer.mayBePlayers() || r.PlayersFight {
		r.fail(msgWhoseLoan)
	}
}

// asSaid is the loan's clause as its lender sees it.
func (e Effect) asSaid() *Clause {
	said := *e.Loan.Clause
	switch said.usualCards = false; {
	case said.Cards.Pick == Self:
		said.Cards, said.Whose = e.Who, Mine
	case e.Who.Pick == Opponent:
		said.Whose = Theirs
	case e.Who.Pick == Every:
		said.Whose = Anyone
	}
	return &said
}

func (e Effect) spellLoan() string {
	if e.Loan.NextTurn {
		return e.asSaid().Spell() + " next turn"
	}
	return e.asSaid().Spell() + " this turn"
}

func (e Effect) sayLoan() text.Text {
	if e.Loan.NextTurn {
		return msgForNextTurn.With(e.asSaid().say())
	}
	return msgForTurn.With(e.asSaid().say())
}

var (
	msgForNextTurn = text.Define("{0} in the next turn", "次のターン、{0}")
	msgWhoseLoan   = text.Define("A ban on a player names “me”, “opponent” or “all”.", "プレイヤーへの禁止は、「自分」「相手」「全員」のどれかに付けます。")
)

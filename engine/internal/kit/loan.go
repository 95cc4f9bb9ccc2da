package kit

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// loan is a clause that an effect has put on a card or a player, and the turns that it holds in.
type loan struct {
	Cause
	from, until int
}

// lend carries out such an effect. "Next turn" runs through the next turn of the bearer's own.
func lend(b Board, r *core.Report, a Act) {
	t := b.turns()
	l := loan{Cause{Clause: a.Loan.Clause, Self: a.On, lender: a.By}, t.Turn, t.Turn}
	if a.Loan.NextTurn {
		l.from, l.until = t.Turn+1, t.Turn+1
		if a.On.Seat == t.Active && !b.Clauses().PlayersFight {
			l.until++
		}
	}
	m := t.revise()
	m.loans = append(m.loans, l)
	message := msgLentForOne
	if l.until > l.from {
		message = msgLentForTwo
	}
	r.Tell("bind", a.Rule, a.On.Seat, message.With(b.NameOfPiece(a.On), a.Loan.Clause, text.Num(l.from), text.Num(l.until)))
}

var (
	msgLentForOne = text.Define("In turn {2}, {0} has this rule: {1}", "第{2}ターンの間、{0}に次のルールが付きます: {1}")
	msgLentForTwo = text.Define("In turns {2} and {3}, {0} has this rule: {1}", "第{2}ターンと第{3}ターンの間、{0}に次のルールが付きます: {1}")
)

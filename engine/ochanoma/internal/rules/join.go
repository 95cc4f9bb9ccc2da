package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// Join implements core.Definition's Join.
func (t *Table) Join(setup *core.Setup, r *core.Report) {
	seat := len(t.Players)
	t.SeatLast(setup)
	t.Players = append(t.Players, Player{})
	message := msgJoins
	if t.Phase == PhaseSetup {
		message = msgJoinsInTime
	}
	r.Tell("join", ruleJoin, seat, message.With(t.Seats[seat]))
	r.Tell("notice", ruleJoin, seat, t.avatarChoices())
}

// checkSeated refuses a move by or on a late arrival who has no avatar yet.
func (t *Table) checkSeated(seats ...int) *core.Refusal {
	for _, seat := range seats {
		if t.Phase != PhaseSetup && LacksAvatar(&t.Players[seat]) {
			return core.Refuse(ruleJoin, msgChoosesFirst.With(t.Seats[seat])).Also(RuleSetup).Instead(t.avatarChoices())
		}
	}
	return nil
}

var (
	msgJoins = text.Define(
		"{0} sits down, last in this turn's order, and first draws next turn.",
		"{0}が途中参加します。このターンの順番は最後で、ドローは次のターンからです。")
	msgJoinsInTime  = text.Define("{0} sits down, last in the order.", "{0}が参加します。順番は最後です。")
	msgChoosesFirst = text.Define("{0} has just joined, and must choose an avatar first.", "{0}は参加したばかりなので、先にAVATARを選びます。")
)

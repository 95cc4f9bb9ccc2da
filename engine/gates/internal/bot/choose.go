package bot

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
)

// seatView is what one self-play player knows. It judges for itself what is legal, so that its moves
// are a check on the referee.
type seatView struct {
	rules.Actor
	hand  []*rules.Card
	deal  *core.Deal
	judge *judge
}

func (d *dealer) seatView(t *rules.Table, seat int) seatView {
	return seatView{Actor: t.Actor(seat), hand: d.hands[seat], deal: d.Deal, judge: d.judge}
}

func (v seatView) choose() *rand.Rand { return v.deal.Choose }

func (v seatView) isRandom() bool { return v.deal.Styles[v.Seat] == core.Random }

// tooLong reports whether the turn has gone on so long that nothing optional is done any more, even to win.
func (v seatView) tooLong() bool {
	const patience = 2000
	return v.judge.lines > patience
}

// permits reports whether no clause has refused a line of the player's.
func (v seatView) permits(line string) bool {
	return v.deal.Forbidden == nil || v.deal.Permits(v.says(line))
}

func (v seatView) says(line string) string { return v.Name().Spelled + ": " + line }

func (v seatView) waives(rule core.RuleID, card kit.Piece) bool {
	return kit.Waived(v.Table, rule, v.Seat, card)
}

// Next implements kit.Dealer. A player is shown the table and their own hand, and nothing else.
func (d *dealer) Next(t *rules.Table) string {
	for seat := range t.Players {
		if d.wantsMulligan(t, seat) {
			return t.Seats[seat].Spelled + ": mulligan"
		}
	}
	if d.judge == nil {
		d.judge = newJudge(t)
	}
	d.judge.look(t)
	if d.Forbidden == nil {
		d.judge.lines++
	}
	waited, seat := t.Decision()
	view := d.seatView(t, seat)
	if debt := t.Owed(seat); debt != nil && debt.Action == clause.Mill {
		return view.says(spellDiscard(d.decks[seat][:debt.Count]))
	}
	for owner := 0; owner < len(t.Players) && len(t.Stack) > 0 && waited != rules.DecideOwed; owner++ {
		if v := d.seatView(t, owner); v.declines(waited) {
			return v.says("decline")
		}
	}
	if waited == rules.DecidePriority && !t.Passed {
		// The other player speaks up, as at a real table, without waiting for a spoken pass.
		if line := d.seatView(t, kit.Other(seat)).interrupt(); line != "" {
			return line
		}
	}
	var line string
	if view.isRandom() {
		line = view.random(waited)
	} else {
		line = view.sensible(waited)
	}
	if line == usual {
		return view.usualAnswer(waited)
	}
	return view.says(line)
}

const usual = "ok"

// usualAnswer lets all that waits happen, or only the next thing if a player may want to decline what follows.
func (v seatView) usualAnswer(waited rules.Decision) string {
	switch t := v.Table; {
	case t.NothingWaits() || !v.judge.mayDecline():
		return usual
	case waited == rules.DecideOrder:
		return v.says(rules.SpellOrder(t.TriggerNames(t.UnorderedGroup())))
	case t.Passed:
		return v.says("pass")
	}
	return "all: pass"
}

// interrupt is a whole line for the player who does not have priority, or "".
func (v seatView) interrupt() string {
	line := ""
	switch {
	case v.Table.NothingWaits():
		line = v.attackOutOfTurn()
	case !v.isRandom():
		best := v.bestResponse()
		if best.card != nil && !best.isQuick() { // a waiver allows it, and no pass is implied for that
			return v.Table.Seats[kit.Other(v.Seat)].Spelled + ": pass"
		}
		line = v.take(best)
	case v.choose().IntN(4) == 0:
		line = v.randomOption(slices.DeleteFunc(v.options(false), func(o cardPlay) bool { return !o.isQuick() }))
	}
	if line == "" {
		return ""
	}
	return v.says(line)
}

// free reports whether the player may act at leisure in that phase of their own turn.
func (v seatView) free(latest kit.Phase) bool {
	t := v.Table
	return v.HasTurn() && t.NothingWaits() && t.Phase >= rules.PhaseMain && t.Phase <= latest && !t.TurnEnded && !v.tooLong()
}

func (v seatView) spell(aim rules.Target) string { return v.Table.SpellTarget(aim, v.Seat) }

// discardFrom gives up the first cards of a hand: as many as an effect takes, or else the hand limit.
func (v seatView) discardFrom(hand []*rules.Card) string {
	if debt := v.Table.Owed(v.Seat); debt != nil {
		return spellDiscard(hand[:debt.Count])
	}
	return spellDiscard(hand[:v.Table.Excess()])
}

// spellDiscard writes repeats as counts.
func spellDiscard(cards []*rules.Card) string {
	var given rules.Runs
	for _, c := range cards {
		if at := slices.IndexFunc(given, func(r rules.Run) bool { return r.Card == c }); at >= 0 {
			given[at].Count++
		} else {
			given = append(given, rules.Run{Card: c, Count: 1})
		}
	}
	return "discard " + given.Spell()
}

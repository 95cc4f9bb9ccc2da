package bot

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// mostMainMoves ends a program's main phase, since Niroim can buy Niroim without end. Moves that are
// seen to lead to a win do not count.
const mostMainMoves = 30

// strategy decides for one seat. It is shown only that seat's view.
type strategy interface {
	chooseAvatar(v seatView, avatars []*rules.Card) *rules.Card
	// mainMove reports false to end the main phase.
	mainMove(v seatView) (play, bool)
	// attack returns Nobody to skip, or to make no extra one.
	attack(v seatView, isExtra bool) (victim int, c rules.Commitment)
	defend(v seatView) rules.Commitment
	recolour(v seatView, changes []rules.ColourChange) (rules.ColourChange, bool)
	// discard chooses the cards that an effect takes.
	discard(v seatView, hand rules.Pile, count int) rules.Pile
	// offer finds a trade that the partner agrees to, and agreement is what the partner is asked.
	offer(v seatView, partner int, agrees agreement) (given, taken rules.Pile)
	agreement(v seatView, partner int) agreement
}

func (d *dealer) viewOf(t *rules.Table, seat int) seatView {
	return seatView{Actor: t.Actor(seat), hand: d.players[seat].cards, bills: d.players[seat].bills, supply: d.stock, deal: d.Deal, judge: d.judge}
}

// Next implements kit.Dealer.
func (d *dealer) Next(t *rules.Table) string {
	if line := d.correction(t); line != "" {
		d.last = play{}
		return line
	}
	if d.judge == nil {
		d.judge = newJudge(t, d.Choose)
	}
	d.judge.look(t)
	switch {
	case t.IsHeldUp():
		d.last = d.answerClause(t)
	case t.Phase == rules.PhaseSetup:
		d.last = d.nextAvatar(t)
	case t.Battle != nil:
		d.last = d.nextAnswer(t)
	case t.Phase == rules.PhaseMain:
		d.last = d.nextMainMove(t)
	default:
		d.last = d.nextAttack(t)
	}
	if d.last.seat == words.Nobody {
		return d.last.line
	}
	return t.Seats[d.last.seat].Spelled + ": " + d.last.line
}

// correction tells the referee of a draw that came up short, as the players would.
func (d *dealer) correction(t *rules.Table) string {
	for seat := range d.players {
		for deck, missing := range d.players[seat].undealt {
			if missing > 0 {
				d.players[seat].undealt[deck] = 0
				return "set " + t.Seats[seat].Spelled + " " + rules.KindTerms[deck].Name + " -= " + strconv.Itoa(missing)
			}
		}
	}
	return ""
}

func (d *dealer) nextAvatar(t *rules.Table) play {
	seat := t.FirstWho(rules.LacksAvatar)
	avatars := slices.DeleteFunc(slices.Clone(d.byKind[rules.Avatar]), func(c *rules.Card) bool { return !d.has(c) })
	if slices.ContainsFunc(avatars, rules.HasNoRecipe) {
		avatars = slices.DeleteFunc(avatars, func(c *rules.Card) bool { return !rules.HasNoRecipe(c) })
	}
	chosen := d.players[seat].chooseAvatar(d.viewOf(t, seat), avatars)
	return play{seat: seat, line: "avatar " + chosen.Spelled, product: chosen}
}

// nextMainMove lets any player who has not ended speak, as at a real table.
func (d *dealer) nextMainMove(t *rules.Table) play {
	waiting := t.Waiting()
	seat := waiting[d.Choose.IntN(len(waiting))]
	p := &d.players[seat]
	if p.mainMoves < mostMainMoves {
		if move, found := d.mainMoveOf(t, seat); found {
			if d.Forbidden == nil && !d.judge.minds[seat].presses {
				p.mainMoves++
			}
			return move
		}
	}
	p.mainMoves = 0
	return play{seat: seat, line: "end"}
}

func (d *dealer) mainMoveOf(t *rules.Table, seat int) (play, bool) {
	if move, found := d.trade(t, seat); found {
		return move, true
	}
	if move, found := d.players[seat].mainMove(d.viewOf(t, seat)); found {
		return move, true
	}
	return d.extraAttack(t, seat, rules.RulePhases)
}

func (d *dealer) nextAttack(t *rules.Table) play {
	seat := t.FirstWho(rules.HasAttackDue)
	for other := range t.InOrder {
		if other == seat || t.Battle != nil {
			continue
		}
		if move, found := d.extraAttack(t, other, rules.RuleBattleOrder); found {
			return move
		}
	}
	victim, c := d.players[seat].attack(d.viewOf(t, seat), false)
	if victim == words.Nobody {
		return play{seat: seat, line: "skip"}
	}
	return play{seat: seat, line: spellAttack(t, victim, c), paid: c.Cards()}
}

// extraAttack is one out of turn, by a player for whom the rule against it is waived.
func (d *dealer) extraAttack(t *rules.Table, seat int, against core.RuleID) (play, bool) {
	v, again := d.viewOf(t, seat), repeated{event: onAttack}
	if !v.waives(against, kit.Piece{}) || !v.mayRepeat(again, appraise.Few) {
		return play{}, false
	}
	victim, c := d.players[seat].attack(v, true)
	if victim == words.Nobody {
		return play{}, false
	}
	return v.making(again, appraise.Few, play{seat: seat, line: spellAttack(t, victim, c), paid: c.Cards()})
}

// nextAnswer asks each side in turn, and leaves unsaid the answers that add nothing.
func (d *dealer) nextAnswer(t *rules.Table) play {
	b := t.Battle
	if seat := b.Sides[rules.Defending].Seat; b.Stage == rules.StageDefence {
		if c := d.players[seat].defend(d.viewOf(t, seat)); !c.IsEmpty() {
			return play{seat: seat, line: spellDefence(c), paid: c.Cards()}
		}
	}
	for role, s := range b.Sides {
		v := d.viewOf(t, s.Seat)
		if changes := v.colourChanges(&s, v.hand); changes != nil && b.MayRecolour(role) {
			if p, wanted := d.players[s.Seat].recolour(v, changes); wanted {
				return play{seat: s.Seat, line: spellRecolour(p), paid: rules.Pile{p.Berry.Times(1)}}
			}
		}
	}
	// The next attack implies `ok`, so half the time it is left out, unless clauses could change what comes next.
	if !t.HasClauses() && t.AttackerAfterBattle() != words.Nobody && d.Choose.IntN(2) == 0 {
		if o := t.Foresee(); !t.IsFatal(&o) {
			return d.nextAttack(t)
		}
	}
	return play{seat: words.Nobody, line: "ok"}
}

package bot

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// mostMainMoves ends a program's main phase, since Niroim can buy Niroim without end.
const mostMainMoves = 30

// strategy decides for one seat. It is shown only that seat's view.
type strategy interface {
	chooseAvatar(v seatView, avatars []*rules.Card) *rules.Card
	// mainMove reports false to end the main phase.
	mainMove(v seatView) (play, bool)
	// attack returns Nobody to skip.
	attack(v seatView) (victim int, c rules.Commitment)
	defend(v seatView) rules.Commitment
	recolour(v seatView, changes []rules.ColourChange) (rules.ColourChange, bool)
	// discard chooses the cards that an effect takes.
	discard(hand rules.Pile, count int) rules.Pile
}

func (d *dealer) viewOf(t *rules.Table, seat int) seatView {
	return seatView{Actor: t.Actor(seat), hand: d.players[seat].cards, bills: d.players[seat].bills, supply: d.stock, deal: d.Deal}
}

// Next implements kit.Dealer.
func (d *dealer) Next(t *rules.Table) string {
	if line := d.correction(t); line != "" {
		d.last = play{}
		return line
	}
	switch {
	case t.IsHeldUp():
		d.last = d.answerClause(t)
	case t.Phase == rules.PhaseSetup:
		d.last = d.nextAvatar(t)
	case t.Phase == rules.PhaseMain:
		d.last = d.nextMainMove(t)
	case t.Battle == nil:
		d.last = d.nextAttack(t)
	default:
		d.last = d.nextAnswer(t)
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
	if d.Forbidden == nil {
		p.mainMoves++
	}
	if p.mainMoves <= mostMainMoves {
		if move, found := d.tradeOffer(t, seat); found {
			return move
		}
		if move, found := p.mainMove(d.viewOf(t, seat)); found {
			return move
		}
	}
	p.mainMoves = 0
	return play{seat: seat, line: "end"}
}

// tradeOffer is a swap between random players, each choosing from their own hand. A sensible player
// has no way to bargain, and so does not trade.
func (d *dealer) tradeOffer(t *rules.Table, seat int) (play, bool) {
	const eagerness = 4 // one time in so many
	willing := func(seat int) bool {
		_, isRandom := d.players[seat].strategy.(random)
		return isRandom && !t.Players[seat].Ended && t.Players[seat].Effects().Trades
	}
	if !willing(seat) || d.Choose.IntN(eagerness) > 0 {
		return play{}, false
	}
	others := t.OpponentsOf(seat)
	partner, r := others[d.Choose.IntN(len(others))], random{d.Choose}
	given, taken := r.some(d.players[seat].cards), r.some(d.players[partner].cards)
	line := "trade " + t.Seats[partner].Spelled + " give " + given.Spell() + " for " + taken.Spell()
	return play{seat: seat, line: line, paid: given, trade: &swap{partner, taken}}, willing(partner) && len(given)+len(taken) > 0
}

func (d *dealer) nextAttack(t *rules.Table) play {
	seat := t.FirstWho(rules.HasAttackDue)
	victim, c := d.players[seat].attack(d.viewOf(t, seat))
	if victim == words.Nobody {
		return play{seat: seat, line: "skip"}
	}
	return play{seat: seat, line: spellAttack(t, victim, c), paid: c.Cards()}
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
	if o := t.Foresee(); !t.HasClauses() && !t.IsFatal(&o) && t.AttackerAfterBattle() != words.Nobody && d.Choose.IntN(2) == 0 {
		return d.nextAttack(t)
	}
	return play{seat: words.Nobody, line: "ok"}
}

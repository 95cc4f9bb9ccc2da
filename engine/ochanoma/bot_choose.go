package ochanoma

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/words"
)

// mostMainMoves ends a program's main phase, since Niroim can buy Niroim without end.
const mostMainMoves = 30

// strategy decides for one seat. It is shown only that seat's view.
type strategy interface {
	chooseAvatar(v seatView, avatars []*card) *card
	// mainMove reports false to end the main phase.
	mainMove(v seatView) (play, bool)
	// attack returns Nobody to skip.
	attack(v seatView) (victim int, c commitment)
	defend(v seatView) commitment
	recolour(v seatView, paints []colourChange) (colourChange, bool)
}

func (d *dealer) viewOf(t *table, seat int) seatView {
	return seatView{actor: t.actor(seat), hand: d.players[seat].cards, bills: d.bills, supply: d.stock}
}

// Next implements kit.Dealer.
func (d *dealer) Next(t *table) string {
	if line := d.correction(t); line != "" {
		d.last = play{}
		return line
	}
	switch {
	case t.Phase == phaseSetup:
		d.last = d.nextAvatar(t)
	case t.Phase == phaseMain:
		d.last = d.nextMainMove(t)
	case t.battle == nil:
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
func (d *dealer) correction(t *table) string {
	for seat := range d.players {
		for deck, missing := range d.players[seat].undealt {
			if missing > 0 {
				d.players[seat].undealt[deck] = 0
				return "set " + t.Seats[seat].Spelled + " " + kindTerms[deck].Name + " -= " + strconv.Itoa(missing)
			}
		}
	}
	return ""
}

func (d *dealer) nextAvatar(t *table) play {
	seat := t.firstWho(lacksAvatar)
	avatars := slices.DeleteFunc(slices.Clone(d.byKind[avatar]), func(c *card) bool { return !d.has(c) })
	if slices.ContainsFunc(avatars, isFree) {
		avatars = slices.DeleteFunc(avatars, func(c *card) bool { return !isFree(c) })
	}
	chosen := d.players[seat].chooseAvatar(d.viewOf(t, seat), avatars)
	return play{seat: seat, line: "avatar " + chosen.Spelled, product: chosen}
}

// nextMainMove lets any player who has not ended speak, as at a real table.
func (d *dealer) nextMainMove(t *table) play {
	waiting := t.Waiting()
	seat := waiting[d.choose.IntN(len(waiting))]
	p := &d.players[seat]
	if p.mainMoves++; p.mainMoves <= mostMainMoves {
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
func (d *dealer) tradeOffer(t *table, seat int) (play, bool) {
	const eagerness = 4 // one time in so many
	willing := func(seat int) bool {
		_, isRandom := d.players[seat].strategy.(random)
		return isRandom && !t.players[seat].ended && t.players[seat].effects().trades
	}
	if !willing(seat) || d.choose.IntN(eagerness) > 0 {
		return play{}, false
	}
	others := t.opponentsOf(seat)
	partner, r := others[d.choose.IntN(len(others))], random{d.choose}
	given, taken := r.some(d.players[seat].cards), r.some(d.players[partner].cards)
	line := "trade " + t.Seats[partner].Spelled + " give " + given.Spell() + " for " + taken.Spell()
	return play{seat: seat, line: line, paid: given, trade: &swap{partner, taken}}, willing(partner) && len(given)+len(taken) > 0
}

func (d *dealer) nextAttack(t *table) play {
	seat := t.firstWho(hasAttackDue)
	victim, c := d.players[seat].attack(d.viewOf(t, seat))
	if victim == words.Nobody {
		return play{seat: seat, line: "skip"}
	}
	return play{seat: seat, line: "attack " + t.Seats[victim].Spelled + c.spell(), paid: c.cards()}
}

// nextAnswer asks each side in turn, and leaves unsaid the answers that add nothing.
func (d *dealer) nextAnswer(t *table) play {
	b := t.battle
	if seat := b.sides[defending].seat; b.stage == stageDefence {
		if c := d.players[seat].defend(d.viewOf(t, seat)); !c.isEmpty() {
			return play{seat: seat, line: "defend" + c.spell(), paid: c.cards()}
		}
	}
	for role, s := range b.sides {
		v := d.viewOf(t, s.seat)
		if paints := v.colourChanges(&s, v.hand); paints != nil && (role == defending || b.stage <= stageAttackerColour) {
			if p, wanted := d.players[s.seat].recolour(v, paints); wanted {
				return play{seat: s.seat, line: "recolour " + p.spell(), paid: pile{{p.berry, 1}}}
			}
		}
	}
	// The next attack implies `ok`, so half the time it is left out.
	if o := t.foresee(); !t.isFatal(&o) && t.attackerAfterBattle() != words.Nobody && d.choose.IntN(2) == 0 {
		return d.nextAttack(t)
	}
	return play{seat: words.Nobody, line: "ok"}
}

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
	hand    []*rules.Card
	choose  *rand.Rand
	deal    *core.Deal
	tooLong bool // the turn has gone on so long that nothing optional is done any more
}

func (d *dealer) seatView(t *rules.Table, seat int) seatView {
	const patience = 200
	return seatView{Actor: t.Actor(seat), hand: d.hands[seat], choose: d.Choose, deal: d.Deal, tooLong: d.lines > patience}
}

// permits reports whether no clause has refused a line of the player's.
func (v seatView) permits(line string) bool {
	return v.deal.Forbidden == nil || v.deal.Permits(v.Name().Spelled+": "+line)
}

// Next implements kit.Dealer. A player is shown the table and their own hand, and nothing else.
func (d *dealer) Next(t *rules.Table) string {
	for seat := range t.Players {
		if d.wantsMulligan(t, seat) {
			return t.Seats[seat].Spelled + ": mulligan"
		}
	}
	if d.turn != t.Turn {
		d.turn, d.lines = t.Turn, 0
	}
	if d.Forbidden == nil {
		d.lines++
	}
	waited, seat := t.Decision()
	if debt := t.Owed(seat); debt != nil && debt.Action == clause.Mill {
		return t.Seats[seat].Spelled + ": " + spellDiscard(d.decks[seat][:debt.Count])
	}
	for owner := 0; owner < len(t.Players) && len(t.Stack) > 0 && waited != rules.DecideOwed; owner++ {
		if d.seatView(t, owner).declines() {
			return t.Seats[owner].Spelled + ": decline"
		}
	}
	if waited == rules.DecidePriority && !t.NothingWaits() && !t.Passed {
		// The other player speaks up, as at a real table, without waiting for a spoken pass.
		if line := d.seatView(t, kit.Other(seat)).interrupt(d.Styles[kit.Other(seat)]); line != "" {
			return t.Seats[kit.Other(seat)].Spelled + ": " + line
		}
	}
	view := d.seatView(t, seat)
	var line string
	if d.Styles[seat] == core.Sensible {
		line = view.sensible(waited)
	} else {
		line = view.random(waited)
	}
	if line == "ok" {
		return line
	}
	return t.Seats[seat].Spelled + ": " + line
}

// cardPlay is a card in hand to play, or a card on the field to use.
type cardPlay struct {
	card   *rules.Card
	source *rules.Permanent // nil for a card in hand
}

func (v seatView) item(o cardPlay) rules.Item {
	if o.source != nil {
		return rules.Item{Kind: rules.ItemEffect, Source: o.source.Target()}
	}
	return rules.Item{Source: rules.Target{Seat: v.Seat, Card: o.card}}
}

func (o cardPlay) needsTarget() bool {
	if o.source != nil {
		return o.card.Use.Kinds != 0
	}
	return o.card.Play.Kinds != 0 && (o.card.Kind == rules.KindSpell || o.card.Attaches)
}

// free reports whether the player may act at leisure in that phase of their own turn.
func (v seatView) free(latest kit.Phase) bool {
	t := v.Table
	return v.HasTurn() && t.NothingWaits() && t.Phase >= rules.PhaseMain && t.Phase <= latest && !t.TurnEnded && !v.tooLong
}

// options lists what the player can pay for, and has a target for.
func (v seatView) options(slowToo bool) (options []cardPlay) {
	t, p := v.Table, v.Own()
	if v.tooLong || len(t.Stack) >= rules.MaxCards {
		return nil
	}
	for _, c := range v.hand {
		if (slowToo || c.Quick) && v.CanPayFor(c) && t.HasRoomFor(v.Seat, c) {
			options = append(options, cardPlay{card: c})
		}
	}
	for i := range t.Field {
		source := &t.Field[i]
		c := source.Card
		if source.Owner == v.Seat && c.Use.Clauses != nil && (slowToo || c.UseQuick) && c.UseMana <= p.Mana && (!c.UseTumble || !source.Tumbled) {
			options = append(options, cardPlay{c, source})
		}
	}
	return slices.DeleteFunc(options, func(o cardPlay) bool { return o.needsTarget() && t.Targets(v.item(o)) == nil })
}

func (v seatView) attackers() []*rules.Permanent {
	return slices.DeleteFunc(v.Table.Owned(v.Seat), func(p *rules.Permanent) bool { return !v.Table.MayAttack(p) })
}

func (v seatView) spellOption(o cardPlay, row rules.Place, aim rules.Target) string {
	line := "play " + o.card.Spelled
	if o.source != nil {
		line = "use " + o.source.Label().Spell()
	} else if row == rules.Back && o.card.Kind == rules.KindCreature {
		line += " back"
	}
	if aim.Kind != 0 {
		line += " on " + v.spell(aim)
	}
	return line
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

// gateLine places a gate of a colour that the hand lacks, or else any that it has. It is "" if clauses refuse them all.
func (v seatView) gateLine() string {
	row := v.Own().Gates
	for _, c := range v.hand {
		for _, colour := range c.Colours {
			if row.Index(colour) < 0 && len(row) < rules.MaxColours && v.permits(spellGate(colour)) {
				return spellGate(colour)
			}
		}
	}
	var colours []rules.Colour
	if len(row) > 0 {
		if line := spellGate(oneOf(v, row).Card); v.permits(line) {
			return line
		}
	}
	for _, held := range row {
		colours = append(colours, held.Card)
	}
	if len(row) < rules.MaxColours {
		colours = append(colours, "red", "blue")
	}
	for _, colour := range colours {
		if v.permits(spellGate(colour)) {
			return spellGate(colour)
		}
	}
	return ""
}

func spellGate(colour rules.Colour) string { return "gate " + colour.Spell() }

// interrupt is a response by the player who does not have priority yet, or "".
func (v seatView) interrupt(style core.Style) string {
	if style == core.Sensible {
		return v.sensibleResponse()
	}
	if v.choose.IntN(4) == 0 {
		return v.randomOption(false)
	}
	return ""
}

// mustOpenBattle reports whether the start of the battle phase could itself destroy a creature or
// change what may attack, so that no attack can be planned before it.
func (v seatView) mustOpenBattle() bool {
	t := v.Table
	return t.Phase == rules.PhaseMain && (t.House.Hooks&clause.HasStanding != 0 || t.Hooks()&clause.HasWaiver != 0 ||
		slices.ContainsFunc(t.Field, func(p rules.Permanent) bool { return slices.ContainsFunc(p.Card.Clauses, upsetsPlans) }))
}

func upsetsPlans(c *clause.Clause) bool {
	return c.Form == clause.Standing && slices.ContainsFunc(c.Effects, func(e clause.Effect) bool {
		return e.Boost.Toughness < 0 || e.Action == clause.Win || e.Action == clause.Lose
	})
}

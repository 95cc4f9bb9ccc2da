package bot

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// cardPlay is a card in hand to play, or a card on the field to use.
type cardPlay struct {
	card   *rules.Card
	source *rules.Permanent // nil for a card in hand
	mana   int              // that it would take
	isFree bool             // it is a use that could be made again at once, at no cost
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

func (o cardPlay) isQuick() bool {
	if o.source != nil {
		return o.card.UseQuick
	}
	return o.card.Quick
}

// bound is the move as it is counted, and how often it may be made in a turn.
func (o cardPlay) bound() (repeated, int) {
	switch {
	case o.source == nil:
		return repeated{event: onPlay, card: o.card}, appraise.Many
	case o.isFree:
		return repeated{event: onUse, card: o.card}, appraise.Few
	}
	return repeated{event: onUse, card: o.card}, appraise.Many
}

// options lists what the player can pay for, whether or not it has a target. It is good until the next call.
func (v seatView) options(inMain bool) []cardPlay {
	t, options := v.Table, v.judge.offered[:0]
	if v.tooLong() || len(t.Stack) >= rules.MaxCards {
		return nil
	}
	// At any other time, a slow card's line would imply the passes that lead to a main phase.
	outOfTime := t.Hooks()&clause.HasWaiver != 0 && (v.HasTurn() && t.Phase > rules.PhaseMain || !v.HasTurn() && !t.TurnEnded)
	for _, c := range v.hand {
		if (inMain || c.Quick || outOfTime && v.waives(rules.RuleStackTiming, c.InHand(v.Seat))) && v.CanPayFor(c) && t.HasRoomFor(v.Seat, c) {
			if o := (cardPlay{card: c, mana: min(t.CostOf(v.Seat, c), v.Own().Mana)}); v.mayRepeat(o.bound()) {
				options = append(options, o)
			}
		}
	}
	for i := range t.Field {
		p := &t.Field[i]
		if p.Owner == v.Seat && p.Card.Use.Clauses != nil && (inMain || p.Card.UseQuick || outOfTime && v.waives(rules.RuleStackTiming, p.Piece())) {
			if o, canPay := v.using(p); canPay && v.mayRepeat(o.bound()) {
				options = append(options, o)
			}
		}
	}
	v.judge.offered = options
	return options
}

func (v seatView) using(p *rules.Permanent) (_ cardPlay, canPay bool) {
	c, m, waived := p.Card, v.judge.worthOf(p.Card).use, v.waives(rules.RuleUse, p.Piece())
	o := cardPlay{card: c, source: p, mana: min(c.UseMana, v.Own().Mana), isFree: !m.spends && (waived || c.UseMana <= m.mana && (!c.UseTumble || m.rises))}
	return o, waived || c.UseMana <= v.Own().Mana && (!c.UseTumble || !p.Tumbled)
}

// choice is an option at its best target. With no card it is none.
type choice struct {
	cardPlay
	aim   rules.Target
	worth float64
}

// weigh finds what an option would gain. It has no card if it lacks a target that it needs.
func (v seatView) weigh(o cardPlay) choice {
	t, w, f := v.Table, v.judge.worthOf(o.card), &v.judge.firing
	does, m, deed := &o.card.Play, w.play, kit.Deed{Event: onPlay, Seat: v.Seat, Card: o.card.InHand(v.Seat)}
	if o.source != nil {
		does, m, deed.Event, deed.Card = &o.card.Use, w.use, onUse, o.source.Piece()
	}
	*f = kit.Firing{Cause: kit.Cause{Self: deed.Card}, Deed: deed}
	var targets []kit.Piece
	if does.Kinds != 0 {
		targets = does.Targets(t, f)
	}
	best := choice{cardPlay: o}
	switch {
	case len(targets) == 0 && o.needsTarget():
		return choice{}
	case len(targets) == 0:
		best.worth = v.judge.Together(t, f, does.Clauses)
	}
	for i := range targets {
		f.Target = targets[i]
		aim, worth := rules.TargetOf(f.Target), v.judge.Together(t, f, does.Clauses)
		if o.source == nil && o.card.Attaches {
			worth = v.hostWorth(w.stays.Host, aim)
		}
		if i == 0 || worth > best.worth {
			best.aim, best.worth = aim, worth
		}
	}
	if o.source == nil {
		best.worth += w.stays.Own + v.sharedWorth(o.card)
	} else if o.card.UseTumble && !m.rises {
		best.worth -= v.judge.standing(o.source)
	}
	best.worth -= worthMana * float64(max(0, min(o.mana, m.mana)))
	if t.Hooks()&deed.Event.Watched() != 0 {
		best.worth += v.judge.Reactions(t, v.Seat, deed)
	}
	return best
}

// hostWorth puts a helpful attachment on the player's own best creature, and a harmful one on the other's.
func (v seatView) hostWorth(toHost float64, host rules.Target) float64 {
	if (toHost >= 0) != (host.Seat == v.Seat) {
		return -decisive
	}
	return max(toHost, -toHost) * (1 + scratch*v.judge.worthInPlay(v.Table.Find(host.ID)))
}

// sharedWorth is what a card's lasting effects on both sides' cards come to, as the field stands.
func (v seatView) sharedWorth(card *rules.Card) (sum float64) {
	if !v.judge.worthOf(card).shares {
		return 0
	}
	f := &kit.Firing{Cause: kit.Cause{Self: card.InHand(v.Seat)}}
	for _, f.Clause = range card.Clauses {
		for i := range f.Effects {
			if e := &f.Effects[i]; appraise.IsShared(e) && (f.Cards.Pick != clause.Self || f.Event != onPlay && f.Event != onUse) {
				each := turnsInPlay * v.judge.EachMember(f.Clause, e)
				f.WouldAct(v.Table, e, func(on kit.Piece, _ clause.Pair) {
					if on.Seat == v.Seat {
						sum += each
					} else {
						sum -= each
					}
				})
			}
		}
	}
	return sum
}

// take is the line for a choice, or "" for none.
func (v seatView) take(c choice) string {
	if c.card == nil {
		return ""
	}
	return v.makingOption(c.cardPlay, v.permittedLine(c))
}

func (v seatView) makingOption(o cardPlay, line string) string {
	move, most := o.bound()
	if o.isFree && v.isRandom() {
		most = 1 // so that it knows at once whether to go on
	}
	return v.making(move, most, line)
}

// permittedLine takes the back row only when clauses refuse the front. It is "" if they refuse both.
func (v seatView) permittedLine(c choice) string {
	if !c.needsTarget() {
		c.aim = rules.Target{}
	}
	for _, row := range [...]rules.Place{rules.Front, rules.Back} {
		if line := v.spellOption(c.cardPlay, row, c.aim); v.permits(line) {
			return line
		}
	}
	return ""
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

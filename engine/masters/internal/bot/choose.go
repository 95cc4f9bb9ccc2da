package bot

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/masters/internal/rules"
)

// Next implements kit.Dealer.
func (d *dealer) Next(t *rules.Table) string {
	if line := d.answer(t); line != "" {
		return line
	}
	chosen := d.decide(t)
	// People leave a usual answer unsaid. So does the random player half the time, to try both ways.
	if chosen.isUsual() && (d.Styles[t.Active] != core.Random || d.Choose.IntN(2) == 0) {
		if next, implies := d.afterUsual(t); implies {
			chosen = next
		}
	}
	return chosen.spell(t)
}

func (d *dealer) decide(t *rules.Table) play {
	if t.Attack.Waits() && d.offer(t, t.Active) || t.Phase == rules.PhaseEnd && !t.ShieldBroken && d.offer(t, t.Defender()) {
		return d.plays[0]
	}
	seat := t.Active
	if t.Attack.Waits() || t.ShieldBroken {
		seat = t.Defender()
	}
	view := d.viewOf(t, seat)
	if reveal, holdsSuit := view.reveal(); holdsSuit && d.Permits(reveal.spell(t)) {
		d.plays = append(d.plays[:0], reveal)
	} else {
		d.plays = view.plays(d.plays[:0])
	}
	if d.Styles[seat] == core.Random {
		d.plays = view.attackPlays(d.plays)
		return d.pick(view)
	}
	// Attacks are the most plays by far, and none is worth as much as building the field.
	if d.plays = append(d.plays[:0], d.pick(view)); view.worth(d.plays[0]) < worthBuild/4 {
		d.plays = view.attackPlays(d.plays)
	}
	return d.pick(view)
}

// afterUsual is the play that would follow the usual answer, and whether its line implies that answer.
func (d *dealer) afterUsual(t *rules.Table) (next play, implies bool) {
	defer func(real realPack) { d.realPack = real }(d.realPack)
	d.ahead = *t
	d.foreseen.Reset(t.Seats)
	d.ahead.TakeOneUsual(&d.foreseen)
	if d.ahead.Over() || d.ahead.IsHeldUp() || d.foreseen.Fault != nil || d.Follow(&d.ahead, d.foreseen.Events) != nil {
		return play{}, false
	}
	// A choice for a shield implies only an attack on that player's shields.
	if d.ahead.ShieldBroken && (!t.Attack.Waits() || t.Attack.Target != pack.None || d.ahead.Defender() != t.Defender()) {
		return play{}, false
	}
	next = d.decide(&d.ahead)
	return next, next.kind != playReveal && (next.kind != playJokerCard || !t.Attack.Waits())
}

// offer lets the player who is not waited for play a joker. It leaves their choice in d.plays[0].
func (d *dealer) offer(t *rules.Table, seat int) bool {
	const randomEagerness = 4 // one time in so many
	if !d.seats[seat].hand.Has(pack.Joker) || d.Styles[seat] != core.Random || d.Choose.IntN(randomEagerness) > 0 {
		return false
	}
	view := d.viewOf(t, seat)
	d.plays = view.jokerPlays(d.plays[:0], playJokerCard)
	d.plays[0] = d.pick(view)
	return true
}

func (d *dealer) viewOf(t *rules.Table, seat int) seatView {
	return seatView{t.Actor(seat), d.seats[seat].hand, d.seats[seat].firstBroken()}
}

// pick passes over the plays that clauses have refused, unless there is no other.
func (d *dealer) pick(v seatView) play {
	isForbidden := func(p play) bool { return !d.Permits(p.spell(v.Table)) }
	if first := d.plays[0]; d.Forbidden != nil {
		if d.plays = slices.DeleteFunc(d.plays, isForbidden); len(d.plays) == 0 {
			d.plays = append(d.plays, first)
		}
	}
	if d.Styles[v.Seat] == core.Random {
		return d.plays[d.Choose.IntN(len(d.plays))]
	}
	best, bestWorth := d.plays[0], v.worth(d.plays[0])
	for _, p := range d.plays[1:] {
		if worth := v.worth(p); worth > bestWorth {
			best, bestWorth = p, worth
		}
	}
	return best
}

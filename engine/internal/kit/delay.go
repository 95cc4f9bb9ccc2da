package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// delayed is an effect that has been put off, as a trigger on the one piece that it acts on.
type delayed struct {
	*Firing
	after int // the turn in which it was put off
	times int // that are left
}

func putOff(b Board, r *core.Report, a Act) {
	effect, f := a.Effect, *a.By
	effect.Who, effect.Each, effect.Delay = clause.Group{Pick: clause.It, Buried: a.Who.Buried}, nil, nil
	f.Clause = &clause.Clause{OnCard: f.House == "", Event: a.Delay.Event, Effects: []clause.Effect{effect}}
	f.Deed = Deed{Event: a.Delay.Event, Seat: a.By.Me(), Card: a.On}
	t := b.turns()
	m := t.revise()
	m.delayed = append(m.delayed, delayed{&f, t.Turn, a.Delay.Times})
	r.Tell("delay", a.Rule, a.On.Seat, msgPutOff.With(a.Action.Term, b.NameOfPiece(a.On), a.Delay))
}

// due takes out the delayed effects that a moment of the turn sets off.
func (t *Turns) due(d *Deed) (fired []*Firing) {
	if len(t.recall().delayed) == 0 {
		return nil
	}
	m := t.revise()
	m.delayed = slices.Clone(m.delayed)
	for i := range m.delayed {
		if later := &m.delayed[i]; later.Event == d.Event && (d.Event.EndsTurn() || later.Deed.Card.Seat == d.Seat && later.after < t.Turn) {
			later.times--
			fired = append(fired, later.Firing)
		}
	}
	m.delayed = slices.DeleteFunc(m.delayed, func(later delayed) bool { return later.times == 0 })
	return fired
}

var msgPutOff = text.Define("“{0}” will act on {1} {2}.", "{1}への「{0}」は、{2}に働きます。")

package appraise

import (
	"math"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
)

// Guesses that serve where no table is looked at.
const (
	chance  = 0.5 // that a condition holds, or that a card fits a narrow group
	crowd   = 2   // members of a group, and what `for each` counts
	plenty  = 5   // is the most that there is to take off a cost, or off damage
	later   = 0.8 // of its worth is left to an effect that is put off
	nearing = 0.5 // of what a count leads to is earned by raising it
)

// Split is worth to a card's owner, and to the owner of what it is attached to.
type Split struct{ Own, Host float64 }

// Plus adds another, so many times.
func (s Split) Plus(more Split, times float64) Split {
	return Split{s.Own + more.Own*times, s.Host + more.Host*times}
}

// Typical is what an act is worth to the side that it acts on, whatever the table.
func (a *Appraiser) Typical(act Act) float64 {
	worth := float64(act.Change.Power) + a.Toughness*float64(act.Change.Toughness)
	switch act.Action {
	case clause.Win:
		worth = a.Win
	case clause.Lose:
		worth = -a.Win
	case clause.Lend:
		worth = a.EachTurn(act.Loan.Clause).Own
	case clause.Counter:
		worth *= a.stake(measure{counter: act.Name.Key})
	case clause.Token:
		worth *= a.tokenWorth(act.Name)
	case clause.Return:
		if worth = a.Actions[clause.Return]; act.Who.Buried {
			worth = a.Actions[clause.Draw]
		}
	case clause.Destroy, clause.Cancel, clause.Revive, clause.Tumble, clause.Freeze, clause.Rise, clause.Shift:
		worth = a.Actions[act.Action]
	case clause.Prevent, clause.Discount:
		worth = max(-plenty, min(plenty, worth)) * a.Actions[act.Action]
	default:
		worth = worth*a.Actions[act.Action] + a.TowardsEnding(act)
	}
	if act.Delay != nil {
		worth *= later * min(float64(act.Delay.Times), a.Turns)
	}
	return max(-a.Win, min(a.Win, worth))
}

func (a *Appraiser) tokenWorth(name clause.Name) float64 {
	if card := a.setup.Cards.FindFirst(name.Keys); card != nil {
		return a.game.Worth(card)
	}
	return 0
}

// typical is Typical for an effect as it is written.
func (a *Appraiser) typical(e *clause.Effect) float64 {
	worth := a.Typical(Act{Effect: e, Change: clause.Pair{Power: e.N + e.Boost.Power, Toughness: e.Boost.Toughness}})
	if e.Each != nil {
		return worth * crowd / float64(e.Per)
	}
	return worth
}

// sideOf is who has the good of something that happens to a group. It is nobody if both sides do.
func sideOf(g *clause.Group, otherwise clause.Side) Split {
	switch {
	case g.Pick == clause.Host:
		return Split{Host: 1}
	case g.Pick == clause.Me, g.Pick == clause.Self, g.Side == clause.Mine:
		return Split{Own: 1}
	case g.Pick == clause.Opponent, g.Side == clause.Theirs, otherwise == clause.Theirs:
		return Split{Own: -1}
	case otherwise == clause.Mine:
		return Split{Own: 1}
	}
	return Split{}
}

// IsShared reports whether an effect is on both sides' cards, so that only the table can tell whom it serves.
func IsShared(e *clause.Effect) bool {
	return e.Who.Pick == clause.Every && e.Who.Side == clause.Anyone
}

// Once is what a clause's effects are typically worth, each time that they happen.
func (a *Appraiser) Once(c *clause.Clause) (sum Split) {
	subject, aimed := sideOf(&c.Cards, c.Whose), 0.0
	for i := range c.Effects {
		e := &c.Effects[i]
		switch worth, pick := a.typical(e), e.Who.Pick; {
		case e.Action == clause.Discount && pick == clause.Self: // it shows in the card's cost
		case e.Who.Side == clause.Anyone && (pick == clause.Target || pick == clause.Owner && c.TakesTarget()):
			aimed += worth
		case pick == clause.It, pick == clause.Mover, pick == clause.Owner:
			sum = sum.Plus(subject, worth)
		case pick == clause.Foe:
			sum = sum.Plus(subject, -worth)
		case pick == clause.Every:
			sum = sum.Plus(sideOf(&e.Who, clause.Anyone), worth*crowd)
		default:
			sum = sum.Plus(sideOf(&e.Who, clause.Anyone), worth)
		}
	}
	sum.Own += math.Abs(aimed)
	if c.Optional {
		sum.Own = max(0, sum.Own)
	}
	return sum
}

// EachTurn is what a card's clause is typically worth for each turn that it is in force.
func (a *Appraiser) EachTurn(c *clause.Clause) Split {
	worth, times := sideOf(&c.Cards, c.Whose), 1.0
	switch c.Form {
	case clause.Trigger:
		worth, times = a.Once(c), a.often(c)
	case clause.Standing:
		worth = a.Once(c)
	case clause.Ban:
		times = -a.often(c) * a.Events[c.Event].Worth
	case clause.Allowance:
		times = -a.often(c) * a.Events[c.Event].Worth / float64(1+2*c.Most)
	case clause.Limit:
		times = -crowd * crowd / float64(1+c.Most)
	case clause.Waiver:
		if price, listed := a.Waivers[core.RuleID(c.Rule)]; listed {
			times = price
		}
	}
	if c.If != nil {
		times *= chance
	}
	return Split{}.Plus(worth, times)
}

// often is how many times in a turn a clause meets its event.
func (a *Appraiser) often(c *clause.Clause) float64 {
	times := a.Events[c.Event].ToPlayer
	switch {
	case c.Cards.Pick == clause.Self, c.Cards.Pick == clause.Host:
		times = a.Events[c.Event].ToCard
	case c.Cards.Traits != nil, c.Cards.Bounds != nil:
		times *= chance
	}
	if c.Foe.Pick != clause.Unsaid {
		times *= chance
	}
	switch {
	case c.Form != clause.Trigger || c.Most == 0:
		return times
	case c.PerGame:
		return min(times, float64(c.Most)/a.Turns)
	}
	return min(times, float64(c.Most))
}

// EachMember is what a shared effect of a clause is worth in a turn, to the owner of each card that it acts on.
func (a *Appraiser) EachMember(c *clause.Clause, e *clause.Effect) float64 {
	if c.Form == clause.Trigger {
		return a.typical(e) * a.often(c)
	}
	return a.typical(e)
}

package clause

// Hooks is a set of the moments at which some clauses need asking. A game without them asks nothing.
type Hooks uint64

// The hooks other than those of events.
const (
	HasAny Hooks = 1 << iota
	HasLimit
	HasWaiver
	hasBoost
	hasPrevention
	hasDiscount
	hasEnding
	firstEventHook

	HasStanding = hasBoost | hasPrevention | hasDiscount | hasEnding
)

// Standing is the hook of the `always` clauses that have the action.
func (a *Action) Standing() Hooks {
	switch a {
	case Boost:
		return hasBoost
	case Prevent:
		return hasPrevention
	case Discount:
		return hasDiscount
	}
	return hasEnding
}

// Watched is the hook of the triggers on an event.
func (e *Event) Watched() Hooks { return firstEventHook << (2 * e.index) }

// Guarded is the hook of its bans and allowances.
func (e *Event) Guarded() Hooks { return e.Watched() << 1 }

// OpeningHooks is those of the clauses that may act before any move.
func (l *Language) OpeningHooks() Hooks { return l.turnEvent(msgTurnStart).Watched() | hasEnding }

// Hook is when the clause needs asking.
func (c *Clause) Hook() (hooks Hooks) {
	switch c.Form {
	case Trigger:
		return c.Event.Watched()
	case Standing:
		for i := range c.Effects {
			hooks |= c.Effects[i].Action.Standing()
		}
		return hooks
	case Limit:
		return HasLimit
	case Waiver:
		return HasWaiver
	}
	return c.Event.Guarded()
}

// lentHooks is those of the clauses that its effects leave behind.
func (c *Clause) lentHooks() (hooks Hooks) {
	for _, e := range c.Effects {
		if e.Loan != nil {
			hooks |= e.Loan.Hook()
		} else if e.Delay != nil {
			hooks |= e.Delay.Event.Watched()
		}
	}
	return hooks
}

// Set is the clauses of one card.
type Set struct {
	Clauses []*Clause
	// Outward is the hooks of the clauses that must be asked even when the card has no part in the event.
	Outward   Hooks
	Own       Hooks    // those of the others
	Mentioned []string // the cards and tags that they name
}

// Has reports whether any of the clauses has the hook.
func (s *Set) Has(hook Hooks) bool { return (s.Own|s.Outward)&hook != 0 }

// Add appends clauses.
func (s *Set) Add(clauses ...*Clause) {
	s.Mentioned = append(s.Mentioned, Mentions(clauses...)...)
	for _, c := range clauses {
		s.Clauses = append(s.Clauses, c)
		s.Outward |= HasAny | c.lentHooks()
		if c.Cards.Pick == Self && c.Form != Waiver {
			s.Own |= c.Hook()
		} else {
			s.Outward |= c.Hook()
		}
	}
}

// MaxClauses is the most that a table's house rules may have, or one card.
const MaxClauses = 1000

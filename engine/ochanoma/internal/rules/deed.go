package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// attempt is a move that the clauses have let begin. It is nil in a game with none.
type attempt struct {
	table  *Table
	deeds  []kit.Deed
	levels *kit.Levels
}

// attempt judges a move, which may be several deeds, before it changes anything.
func (t *Table) attempt(r *core.Report, deeds func() []kit.Deed) (*attempt, error) {
	if !t.HasClauses() {
		return nil, nil //nolint:nilnil // finish takes nil
	}
	all := deeds()
	levels, err := kit.Attempt(t, r, all...)
	return &attempt{t, all, levels}, err
}

// finish holds the move's own changes to the limits, and queues its triggers.
func (a *attempt) finish(r *core.Report) error {
	if a == nil {
		return nil
	}
	for _, d := range a.deeds {
		kit.Queue(a.table, r, d)
	}
	return a.levels.Check(a.table, r)
}

// withCards is one deed for a move on several cards, or none if there are none.
func (a Actor) withCards(event *clause.Event, cards Pile) []kit.Deed {
	if len(cards) == 0 {
		return nil
	}
	pieces := cards.inHand(a.Seat)
	return []kit.Deed{{Event: event, Seat: a.Seat, Card: pieces[0], With: pieces[1:]}}
}

// InPerson is a deed of the player's own, in which every card that they have at work takes part.
func (a Actor) InPerson(event *clause.Event, foe int) kit.Deed {
	d := kit.Deed{Event: event, Seat: a.Seat, Card: kit.Player(a.Seat), With: a.Table.appendWorking(nil, a.Seat)}
	if foe != words.Nobody {
		d.Foe = kit.Player(foe)
	}
	return d
}

// undergo queues the triggers of something that has happened to the player.
func (a Actor) undergo(r *core.Report, event *clause.Event, foe, dealt int) {
	if a.Table.Hooks()&event.Watched() != 0 {
		d := a.InPerson(event, foe)
		d.Dealt = dealt
		kit.Queue(a.Table, r, d)
	}
}

// lose queues the triggers of losing cards to an effect. Each copy is an event.
func (a Actor) lose(r *core.Report, event *clause.Event, cards Pile) {
	if a.Table.Hooks()&event.Watched() == 0 {
		return
	}
	for _, l := range cards {
		for i := 0; i < l.Copies && r.MayGoOn(); i++ {
			kit.Queue(a.Table, r, kit.Deed{Event: event, Seat: a.Seat, Card: l.Times(1).piece(a.Seat, 0)})
		}
	}
}

// waiveFor lets a waiver that names any of these cards hold for what is judged next.
func (a Actor) waiveFor(r *core.Report, piles ...Pile) {
	if r.Waiver == nil {
		return
	}
	pieces := append(slices.Concat(piles...).inHand(a.Seat), kit.Piece{})
	r.Waiver = func(rule core.RuleID) bool {
		return slices.ContainsFunc(pieces, func(p kit.Piece) bool { return kit.Waives(a.Table, r, rule, a.Seat, p) })
	}
}

// waiveForAll is waiveFor with all that a side puts into a battle.
func (a Actor) waiveForAll(r *core.Report, c *Commitment) {
	if r.Waiver == nil {
		return
	}
	cards := c.Cards()
	for _, cast := range c.SkillUses {
		cards = cards.Plus(cast.Skill)
	}
	a.waiveFor(r, cards)
}

// committing is the deeds of putting cards into a battle.
func (a Actor) committing(event *clause.Event, foe int, c *Commitment) []kit.Deed {
	deeds := []kit.Deed{a.InPerson(event, foe)}
	for _, cast := range c.SkillUses {
		deeds[0].With = append(deeds[0].With, cast.Skill.piece(a.Seat, held))
		deeds = append(deeds, a.withCards(onUse, Pile{cast.Skill})...)
	}
	deeds[0].With = append(deeds[0].With, c.Fighters().inHand(a.Seat)...)
	for _, change := range c.ColourChanges {
		deeds = append(deeds, a.withCards(onRecolour, Pile{{change.Berry, 1}})...)
	}
	return deeds
}

// forEveryone queues the triggers of a moment in the turn, which is every player's.
func (t *Table) forEveryone(r *core.Report, event *clause.Event) {
	for seat := range t.InOrder {
		kit.Queue(t, r, kit.Deed{Event: event, Seat: seat})
	}
}

// attackObjection is why the clauses let a player attack nobody, or nil.
func (a Actor) attackObjection() (objection *core.Refusal) {
	t := a.Table
	if t.Hooks()&(onAttack.Guarded()|onAttacked.Guarded()) == 0 {
		return nil
	}
	for _, victim := range t.OpponentsOf(a.Seat) {
		if objection = a.ObjectionToAttacking(victim); objection == nil {
			break
		}
	}
	return objection
}

// ObjectionToAttacking is why the clauses let a player make no attack at all on another, or nil.
func (a Actor) ObjectionToAttacking(victim int) *core.Refusal {
	if objection := kit.Objection(a.Table, a.InPerson(onAttack, victim)); objection != nil {
		return objection
	}
	return kit.Objection(a.Table, a.Table.Actor(victim).InPerson(onAttacked, a.Seat))
}

// skipForbiddenAttack passes over the next attack if the clauses rule it out, and reports whether they do.
func (t *Table) skipForbiddenAttack(r *core.Report) bool {
	next := t.Actor(t.FirstWho(HasAttackDue))
	objection := next.attackObjection()
	if objection != nil {
		next.Own().Attacked = true
		r.Tell("skipped", objection.Rules[0], next.Seat, text.Sentences(msgSkips.With(next.Name()), objection.Message))
		r.Cite(objection.Rules...)
	}
	return objection != nil
}

// carryOut runs the triggers that wait, and reports whether play can go on.
func (t *Table) carryOut(r *core.Report) bool {
	if !t.HasClauses() || t.Phase == PhaseSetup {
		return true
	}
	if !kit.CarryOut(t, r) {
		return false
	}
	t.endAftermath()
	return true
}

package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbOn = Vocabulary.Verb("on", "対象 たいしょう", words.Verb{
	Usages: []words.Usage{words.NewUsage(formOn, helpOn, givenGates+"\nplay Slinger\nok", "on Sentry", "対象 番兵")},
})

var (
	slotCost       = &talk.Slot{Name: "cost", Takes: talk.ANumber}
	slotDamage     = &talk.Slot{Name: "damage", Takes: talk.ANumber}
	slotResponding = kit.Responding()
)

// The ways to say what a card is aimed at, and what else may be said as it is played or used.
const (
	aimed   = `({target} | {target=player} {direct} | [{your}] {direct})`
	aimedAt = `(at | target [at|be] | affect | choose | [deal] {damage} [damage] at) ` + aimed
	aimedNi = `([{damage} [ダメージ] を] ` + aimed + ` に [{damage} [ダメージ]] [[を] 与える] | ` + aimed + ` を (対象 [に|で] [取る]|affect|選ぶ) | 対象 [が] ` + aimed + ` [で|に])`
	paying  = `[{responding}]; [(for|with|pay) {cost} [mana]]; [for {damage} damage]; [(マナ {cost} | {cost} マナ) (で|払う)]`
)

// readAim reads the target that may come with a card, and checks what the line says of its effect.
func (a Actor) readAim(said *talk.Said, c *Card, does Ability) (reference, error) {
	ref, err := a.readTarget(said, words.Nobody)
	if err == nil && ref.given && does.Kinds == 0 && (does.Clauses != nil || said.Move == saysPlay && c.text == "") {
		err = words.Fail(words.CodeUnexpected, msgTakesNoTarget.With(c))
	}
	return ref, cmp.Or(err, checkDamage(said, c, does))
}

func checkDamage(said *talk.Said, c text.Text, does Ability) error {
	if said.One(slotDamage) == nil {
		return nil
	}
	dealt := 0
	for e := range does.Effects {
		if e.Action == clause.Damage && e.Each != nil {
			return words.Unexpected(said.One(slotDamage).Word) // it is known only as it resolves
		} else if e.Action == clause.Damage {
			dealt += e.N
		}
	}
	return said.CheckNumber(slotDamage, dealt, msgDamageIs, c)
}

// Targets lists all that an item could be aimed at.
func (t *Table) Targets(it Item) (found []Target) {
	for _, piece := range it.Ability().Targets(t, it.Firing()) {
		found = append(found, TargetOf(piece))
	}
	return found
}

// Targets lists what the ability could be aimed at, when it is that firing's.
func (a Ability) Targets(t *Table, f *kit.Firing) []kit.Piece {
	pieces := f.Targets(t, a.Aim)
	if a.Kinds&clause.Buried == 0 { // only a revival can fail to suit
		return pieces
	}
	return slices.DeleteFunc(pieces, func(p kit.Piece) bool { return !a.canAffect(TargetOf(p)) })
}

func (t *Table) hasTarget(it Item) bool {
	if aim := it.Ability().Aim; t.Hooks()&onTargeted.Guarded() == 0 && aim.IsAnything() && aim.Kinds&APlayer != 0 {
		return true // without a look at a crowded field
	}
	return t.Targets(it) != nil
}

func (a Ability) canAffect(aim Target) bool {
	for e := range a.Effects {
		if e.Action == clause.Revive && e.Who.Pick == clause.Target && !aim.Card.canBeRevived() {
			return false
		}
	}
	return true
}

// checkAim finds the target of an item's effects, which must be there and suit them.
func (a Actor) checkAim(r *core.Report, ref reference, it Item) (Target, error) {
	t, does, name := a.Table, it.Ability(), text.Text(it.Source.Card)
	if it.isHouseRule() {
		name = it.fired.Name(t)
	}
	switch {
	case does.Kinds == 0 && (!ref.given || does.Clauses != nil):
		return Target{}, nil
	case does.Kinds == 0: // it is for the card's text
		return t.resolve(ref, ruleStackTarget, ruleStack)
	case !ref.given && !t.hasTarget(it):
		return Target{}, core.Refuse(ruleStackTarget, msgNoPossibleTarget.With(name, does.Aim)).Also(ruleStack)
	case !ref.given:
		return Target{}, words.Fail(words.CodeIncomplete, msgNeedsTarget.With(name, t.listTargets(t.Targets(it), "on ", a.Seat)))
	}
	aim, err := a.resolveAmong(ref, does.Kinds)
	switch {
	case err != nil:
		return aim, err
	case aim.Kind&does.Kinds == 0:
		refusal := core.Refuse(ruleStackTarget, msgWrongTarget.With(name, does.Kinds, t.NameOf(aim), aim.Kind)).Also(ruleStack)
		if aim.Kind == anAlter {
			refusal = refusal.Also(ruleZonesKinds)
		}
		return aim, refusal
	case !does.canAffect(aim):
		return aim, core.Refuse(ruleStackTarget, msgCannotRevive.With(t.NameOf(aim)))
	}
	if objection := it.Firing().TargetRefusal(t, does.Aim, aim.Piece()); objection != nil && (!objection.ByClause || r.Enforce(objection) != nil) {
		return aim, objection
	}
	return aim, nil
}

// resolveAmong finds a reference on the stack or in a graveyard, if that is where the effects look.
// A card with no owner given is the topmost of its name on the stack, or the actor's own in a graveyard.
func (a Actor) resolveAmong(ref reference, kinds clause.Kinds) (Target, error) {
	t := a.Table
	if kinds&(clause.Stacked|clause.Buried) == 0 || ref.label.Card == nil {
		return t.resolve(ref, ruleStackTarget, ruleStack)
	}
	found := slices.DeleteFunc(t.Pieces(kinds), func(p kit.Piece) bool {
		return p.Card != ref.label.Card.Card || ref.seat != words.Nobody && p.Seat != ref.seat
	})
	if slices.Reverse(found); kinds == clause.Buried {
		slices.SortFunc(found, func(p, q kit.Piece) int { return cmp.Compare(p.Seat^a.Seat, q.Seat^a.Seat) })
	}
	if len(found) < ref.label.N {
		return Target{}, core.Refuse(ruleStackTarget, msgNotAmong.With(ref.label, kinds)).Also(ruleStack)
	}
	return TargetOf(found[ref.label.N-1]), nil
}

// targeted is the deed of choosing a target, if there is one.
func (it Item) targeted() []kit.Deed {
	if it.Target.Kind&(APlayer|clause.InPlay) == 0 {
		return nil
	}
	return []kit.Deed{{Event: onTargeted, Seat: it.Target.Seat, Card: it.Target.Piece(), Foe: it.Source.Piece()}}
}

func (a Actor) spellAim(ref reference) string {
	if !ref.given {
		return ""
	}
	return " on " + a.Table.spellReference(ref, a.Seat)
}

// nextAsked is who an `on` or an `order` belongs to: whoever will next be asked for one.
func (t *Table) nextAsked(wanted Decision, said *talk.Said) Actor {
	if said.Speaker != words.Nobody {
		return t.Actor(said.Speaker)
	}
	seat, _ := t.willAsk(wanted)
	return t.Actor(seat)
}

// willAsk reports whether the usual answers lead to a decision. The seat is whose it is, or else
// who is waited for now.
func (t *Table) willAsk(wanted Decision) (seat int, comes bool) {
	waited, seat := t.Decision()
	if waited == wanted {
		return seat, true
	}
	ahead := t.Detached()
	// A chain too long to follow here is reported when the move itself runs into it.
	_ = ahead.RunWhile(&core.Report{Seats: t.Seats}, func() bool { return ahead.mayLeadTo(wanted, words.Nobody) })
	if later, asked := ahead.Decision(); later == wanted {
		return asked, true
	}
	return seat, false
}

func (t *Table) aimWaits() bool {
	_, comes := t.willAsk(DecideAim)
	return comes
}

// mayLeadTo reports whether usual answers still stand before that decision, by one seat or by anybody.
func (t *Table) mayLeadTo(wanted Decision, by int) bool {
	waited, seat := t.Decision()
	return (waited != wanted || by != words.Nobody && by != seat) && t.HasUsual()
}

// aimTrigger is the move `on TARGET`.
type aimTrigger struct {
	Actor
	target reference
	said   *talk.Said // what it claims can be checked only once the trigger waits
}

var (
	slotTrigger = fieldSlot("source", nil, talk.ACard, talk.InPlay, nil)
	saysOn      = &talk.Move{Verb: verbOn, Slots: []*talk.Slot{slotTarget, slotDirect, slotTrigger, slotDamage}, Terse: `on {target}`, Says: `
		aim [{source} ['s]|{my}] trigger at {target}
		[{source} ['s]|{my}] trigger [go] ` + aimedAt + `
		[{source} の] 誘発 [効果] (を|の|で) ` + aimedNi,
		Answers: `
		[{source} ['s]] [effect] [go] ` + aimedAt + `
		` + aimedAt + `; (with|for) {source} ['s effect]
		{target}
		{target} を!/で!
		[{source} (で|の [効果 (で|の|を)]) | 効果 (で|の|を)]; ` + aimedNi,
	}
)

func readOn(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &aimTrigger{Actor: t.nextAsked(DecideAim, said), said: said}
	m.target, err = m.readTarget(said, words.Nobody)
	return m, err
}

func (m *aimTrigger) Imply(r *core.Report) (bool, error) {
	return m.Table.mayLeadTo(DecideAim, m.Seat) && m.Table.takeOneUsual(r), nil
}

func (m *aimTrigger) Make(r *core.Report) error {
	t := m.Table
	if waited, seat := t.Decision(); waited != DecideAim || seat != m.Seat {
		if refusal := t.BlockedByChoice(); refusal != nil {
			return refusal.Also(ruleStack)
		}
		return core.Refuse(ruleStackTarget, msgNothingToAim.With(m.Name())).Also(ruleStack)
	}
	it := &t.Stack[t.Undecided()]
	if named := m.said.One(slotTrigger); named != nil && named.Card != it.Source.Piece().Card {
		return talk.Untrue(named, msgTriggerIs.With(t.ItemName(*it)))
	}
	aim, err := m.checkAim(r, m.target, *it)
	if err = cmp.Or(err, checkDamage(m.said, t.ItemName(*it), it.Ability())); err != nil {
		return err
	}
	it.Target = aim
	r.Tell("aim", ruleStackTarget, m.Seat, msgAims.With(m.Name(), t.ItemName(*it), t.NameOf(aim)), it.SourceName())
	r.Cite(ruleStack)
	t.happen(r, it.targeted()...)
	return nil
}

func (m *aimTrigger) Spell() string { return m.spellAim(m.target)[1:] }

func (t *Table) howToAim() text.Text {
	it := t.Stack[t.Undecided()]
	return msgTypeOneOf.With(t.listTargets(t.Targets(it), "on ", it.Seat()))
}

var (
	formOn              = text.Define("on TARGET", "対象 名前")
	helpOn              = text.Define("Choose a trigger's target. Ben/Wolf says whose.", "誘発した能力の対象を選びます。「Benの狼」のように持ち主も書けます。")
	msgDamageIs         = text.Define("{1} deals {0}.", "{1}が与えるダメージは{0}です。")
	msgCostIs           = text.Define("{1} costs {0} mana.", "{1}に必要なマナは{0}点です。")
	msgTriggerIs        = text.Define("what waits for a target is {0}.", "対象を待っているのは{0}です。")
	msgTakesNoTarget    = text.Define("{0} takes no target.", "{0}は対象を取りません。")
	msgNoPossibleTarget = text.Define("{0} needs {1} as its target, and there is none.", "{0}の対象には{1}が必要ですが、ありません。")
	msgNeedsTarget      = text.Define("{0} needs a target. Add {1}.", "{0}には対象が必要です。{1}のいずれかを付け加えてください。")
	msgWrongTarget      = text.Define("{0} acts on {1}, and {2} is {3}.", "{0}の対象にできるのは{1}ですが、{2}は{3}です。")
	msgNotAmong         = text.Define("The target must be {1}, and no {0} is one.", "対象にできるのは{1}ですが、そこに{0}はありません。")
	msgNothingToAim     = text.Define("No trigger of {0}'s is waiting for a target.", "対象を待っている{0}の能力はありません。")
	msgAims             = text.Define("{0} chooses {2} as the target of {1}.", "{0}は{1}の対象に{2}を選びます。")
	msgTypeOneOf        = text.Define("Type {0}.", "{0}のいずれかを入力してください。")
)

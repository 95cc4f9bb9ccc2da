package rules

import (
	"cmp"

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
	if err == nil && ref.given && does.Targets == 0 && (does.Effects != nil || said.Move == saysPlay) {
		err = words.Fail(words.CodeUnexpected, msgTakesNoTarget.With(c))
	}
	return ref, cmp.Or(err, checkDamage(said, c, does))
}

func checkDamage(said *talk.Said, c *Card, does Ability) error {
	if said.One(slotDamage) == nil {
		return nil
	}
	dealt := 0
	for _, e := range does.Effects {
		if e.Action.Term == TermDamage {
			dealt += e.Amount
		}
	}
	return said.CheckNumber(slotDamage, dealt, msgDamageIs, c)
}

// checkAim finds the target of a card's effects, which must be there and suit them.
func (a Actor) checkAim(ref reference, c *Card, does Ability) (Target, error) {
	t := a.Table
	switch {
	case does.Targets == 0:
		return Target{}, nil
	case !ref.given && t.Targets(does.Targets) == nil:
		return Target{}, core.Refuse(ruleStackTarget, msgNoPossibleTarget.With(c, does.Targets)).Also(ruleStack)
	case !ref.given:
		return Target{}, words.Fail(words.CodeIncomplete, msgNeedsTarget.With(c, t.listTargets(t.Targets(does.Targets), "on ", a.Seat)))
	}
	aim, err := t.resolve(ref, ruleStackTarget, ruleStack)
	if err != nil || aim.Kind&does.Targets != 0 {
		return aim, err
	}
	refusal := core.Refuse(ruleStackTarget, msgWrongTarget.With(c, does.Targets, t.NameOf(aim), aim.Kind)).Also(ruleStack)
	if aim.Kind == anAlter {
		refusal = refusal.Also(ruleZonesKinds)
	}
	return aim, refusal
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
	if named := m.said.One(slotTrigger); named != nil && named.Card != it.Source.Card.Card {
		return talk.Untrue(named, msgTriggerIs.With(t.ItemName(*it)))
	}
	aim, err := m.checkAim(m.target, it.Source.Card, it.Ability())
	if err = cmp.Or(err, checkDamage(m.said, it.Source.Card, it.Ability())); err != nil {
		return err
	}
	it.Target = aim
	r.Tell("aim", ruleStackTarget, m.Seat, msgAims.With(m.Name(), t.ItemName(*it), t.NameOf(aim)), it.Source.Card.Name)
	r.Cite(ruleStack)
	return nil
}

func (m *aimTrigger) Spell() string { return m.spellAim(m.target)[1:] }

func (t *Table) howToAim() text.Text {
	it := t.Stack[t.Undecided()]
	return msgTypeOneOf.With(t.listTargets(t.Targets(it.Ability().Targets), "on ", it.Seat()))
}

var (
	formOn              = text.Define("on TARGET", "対象 名前")
	helpOn              = text.Define("Choose a trigger's target. Ben/Wolf says whose.", "誘発した能力の対象を選びます。「Benの狼」のように持ち主も書けます。")
	msgDamageIs         = text.Define("{1} deals {0}.", "{1}が与えるダメージは{0}です。")
	msgCostIs           = text.Define("{1} costs {0} mana.", "{1}に必要なマナは{0}点です。")
	msgTriggerIs        = text.Define("what waits for a target is {0}.", "対象を待っているのは{0}です。")
	msgTakesNoTarget    = text.Define("{0} takes no target.", "{0}は対象を取りません。")
	msgNoPossibleTarget = text.Define("{0} needs {1} as its target, and there is none.", "{0}の対象には{1}が必要ですが、場にありません。")
	msgNeedsTarget      = text.Define("{0} needs a target. Add {1}.", "{0}には対象が必要です。{1}のいずれかを付け加えてください。")
	msgWrongTarget      = text.Define("{0} acts on {1}, and {2} is {3}.", "{0}の対象にできるのは{1}ですが、{2}は{3}です。")
	msgNothingToAim     = text.Define("No trigger of {0}'s is waiting for a target.", "対象を待っている{0}の能力はありません。")
	msgAims             = text.Define("{0} chooses {2} as the target of {1}.", "{0}は{1}の対象に{2}を選びます。")
	msgTypeOneOf        = text.Define("Type {0}.", "{0}のいずれかを入力してください。")
)

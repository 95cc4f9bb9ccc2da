package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbShield = Vocabulary.Verb("shield", shieldForms, words.Verb{Opens: "を から は で", Usages: []words.Usage{
	words.NewUsage(formShieldHand, helpShieldHand, givenAttack, "shield hand", "シールドを手札に加える"),
	words.NewUsage(FormShieldSummon, helpShieldSummon, givenAttack, "shield summon 7H", "シールドから♥7を召喚"),
	words.NewUsage(FormShieldGrave, helpShieldGrave, givenAttack, "shield grave 7H", "シールドの♥7を墓地に送る"),
	words.NewUsage(FormShieldJoker, helpShieldJoker, givenAttack, "shield joker draw", "シールドのジョーカーでドロー"),
}})

// shieldChoice is what the owner of a broken shield does with it.
type shieldChoice struct {
	Actor
	choice *words.Term // one of shieldTerms: where the card goes, or that its effect is used
	cards  []pack.Card // what the shield is said to be
	effect jokerEffect // when it is used as a joker
}

var shieldTerms = append([]*words.Term{TermHand, termSummon, termGrave, termEffect}, jokerTerms...)

func readShield(t *Table, line *words.Line) (core.Move, error) {
	if line.Take(verbAttack.Term) { // シールドを9で攻撃
		attacker, err := t.readStack(line)
		return &attack{turnAction: t.turnAction(line), attacker: attacker, aim: TermShields}, err
	}
	m := &shieldChoice{Actor: t.defenderUnlessNamed(line)}
	choice, names, err := t.readChoice(line, shieldTerms)
	joker := slices.Index(names, nameOf(pack.Joker))
	if choice == TermHand && joker == 0 && len(names) == 2 { // ジョーカーで4を手札に加える
		choice = TermTake
	}
	switch {
	case err != nil:
		return nil, err
	case choice == nil && joker >= 0, choice == termEffect && joker >= 0:
		return nil, line.Missing(text.Or(jokerTerms...))
	case choice == nil:
		return nil, line.Missing(shieldChoices())
	case slices.Contains(jokerTerms, choice) && joker < 0:
		return nil, words.Fail(words.CodeIncomplete, msgShieldNeedsJoker.With(quoteLine("shield joker "+choice.Name)))
	case slices.Contains(jokerTerms, choice):
		m.choice, m.cards = termEffect, []pack.Card{pack.Joker}
		m.effect, err = newJokerEffect(line, choice, slices.Delete(names, joker, joker+1))
		return m, err
	case choice == TermHand && len(names) > 0:
		return nil, &words.Error{Code: words.CodeUnexpected, Message: msgShieldStaysHidden, Nearest: "shield hand"}
	case choice != TermHand && len(names) == 0:
		return nil, line.Missing(msgTheShieldsCard)
	case choice != termSummon && len(names) > 1:
		return nil, words.Fail(words.CodeUnexpected, msgOneCardOnly.With(names[1]))
	}
	m.choice = choice
	m.cards, err = exactCards(names)
	return m, err
}

func (m *shieldChoice) Imply(r *core.Report) (bool, error) {
	t := m.Table
	atShield := t.Attack.Waits() && t.Attack.Target == pack.None && m.Own().Shields > 0
	return atShield && !m.HasTurn() && t.TakeOneUsual(r), nil
}

func (m *shieldChoice) Make(r *core.Report) error {
	t := m.Table
	if !t.ShieldBroken || m.HasTurn() {
		return core.Refuse(ruleShieldChoice, msgNoBrokenShield.With(m.Name())).Instead(t.pendingAnswer())
	}
	t.ShieldBroken = false
	if m.choice == TermHand {
		m.Own().Hand++
		t.Unseen.Pocket(m.Seat)
		r.Tell(EventShieldHand, ruleShieldChoice, m.Seat, msgShieldToHand.With(m.Name()))
		return nil
	}
	if err := m.checkCard(); err != nil {
		return err
	}
	card := m.cards[0]
	switch m.choice {
	case termSummon:
		m.arrive(pack.StackOf(card))
		r.Tell(EventShieldSummon, ruleShieldChoice, m.Seat, msgShieldSummoned.With(m.Name(), card), card.String())
		r.Cite(ruleSummonSpecial)
	case termGrave:
		r.Tell(EventShieldGrave, ruleShieldChoice, m.Seat, msgShieldDiscarded.With(m.Name(), card), card.String())
		t.toGraveyard(r, m.Seat, pack.StackOf(card))
		t.drawForAces(r)
	default:
		r.Tell(EventShieldJoker, ruleShieldEffect, m.Seat, msgShieldJoker.With(m.Name()), card.String())
		r.Cite(ruleShieldChoice, ruleJoker)
		return m.effect.happen(r, m.Actor)
	}
	return nil
}

func (m *shieldChoice) checkCard() error {
	card := m.cards[0]
	switch {
	case m.choice == termSummon:
		if err := refuseSpecial(m.cards); err != nil {
			return err
		}
	case m.choice == termEffect && card != pack.Joker:
		refusal := core.Refuse(ruleShieldEffect, msgNoShieldEffect.With(card)).Instead(msgType.With(shieldChoices()))
		if !hasEffect(card.Rank()) {
			return refusal.Also(ruleEffectsNone)
		}
		return refusal
	case m.effect.kind == TermNegate:
		return core.Refuse(ruleShieldEffect, msgShieldCannotNegate).Also(ruleJokerNegate).Instead(msgKeepToNegate.With(quoteLine("shield hand")))
	}
	if impossible := m.turnUpShield(card); impossible != nil {
		return impossible
	}
	return nil
}

func (m *shieldChoice) Spell() string {
	switch m.choice {
	case TermHand:
		return "shield hand"
	case termEffect:
		return "shield " + m.effect.spell()
	}
	return "shield " + m.choice.Name + " " + m.cards[0].String()
}

func (t *Table) shieldComesFirst() *core.Refusal {
	return core.Refuse(ruleShieldChoice, msgShieldFirst.With(t.Seats[t.Defender()])).Instead(msgType.With(shieldChoices()))
}

var (
	helpShieldHand   = text.Define("Take your broken shield in hand.", "割れたシールドを手札に加える。")
	helpShieldSummon = text.Define("Summon it free.", "割れたシールドを場に出す。")
	helpShieldGrave  = text.Define("Put it in your graveyard.", "割れたシールドを墓地に置く。")
	helpShieldJoker  = text.Define(
		"Use it as a joker: right, draw, destroy or take.",
		"ジョーカーとして使う。効果は召喚権、ドロー、破壊、回収。")
	msgShieldNeedsJoker = text.Define(
		"That is a joker's effect, so the line must say that the shield is one: {0}.",
		"それはジョーカーの効果なので、{0}のようにジョーカーだと書いてください。")
	msgShieldStaysHidden = text.Define(
		"A shield that goes to the hand is not shown, so name no card.",
		"手札に加えるシールドは見せないので、カード名は書きません。")
	msgTheShieldsCard = text.Define("the card that the shield turned out to be", "割れたシールドのカード名")
	msgNoBrokenShield = text.Define(
		"{0} has no broken shield to choose for.",
		"{0}には、使い道を選べる割れたシールドがありません。")
	msgShieldToHand   = text.Define("{0} takes the broken shield in hand.", "{0}は割れたシールドを手札に加えます。")
	msgShieldSummoned = text.Define(
		"{0} summons the broken shield, {1}, which now guards the rest.",
		"{0}は割れたシールドの{1}を場に出します。")
	msgShieldDiscarded = text.Define(
		"{0} puts the broken shield, {1}, in the graveyard.",
		"{0}は割れたシールドの{1}を墓地に置きます。")
	msgShieldJoker = text.Define(
		"{0} plays the broken shield, a joker, into the graveyard.",
		"{0}は割れたシールドのジョーカーを使い、墓地に置きます。")
	msgNoShieldEffect = text.Define(
		"{0} has no effect to use from a shield; only a joker has.",
		"{0}にはシールドから使える効果がありません。使えるのはジョーカーだけです。")
	msgShieldCannotNegate = text.Define(
		"A joker negates only from the hand, and this attack is already over.",
		"攻撃を無効にできるのは手札のジョーカーだけで、この攻撃はもう終わっています。")
	msgKeepToNegate = text.Define("{0} keeps it for the next attack.", "{0}なら次の攻撃に備えられます。")
	msgShieldFirst  = text.Define(
		"The attack breaks a shield, and {0} must first choose what becomes of it.",
		"攻撃でシールドが割れるので、先に{0}がその使い道を選びます。")
)

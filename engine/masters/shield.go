package masters

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// shieldChoice is what the owner of a broken shield does with it.
type shieldChoice struct {
	actor
	choice *words.Term // termHand, termSummon, termGrave, or termEffect
	cards  []pack.Card // what the shield is said to be
	effect jokerEffect // when it is used as a joker
}

var shieldTerms = append([]*words.Term{termHand, termSummon, termGrave, termEffect}, jokerTerms...)

func parseShield(t *table, line *words.Line) (core.Move, error) {
	if line.Take(verbAttack.Term) { // シールドを9で攻撃
		attacker, err := t.readStack(line)
		return &attack{turnAction: t.turnAction(line), attacker: attacker, aim: termShields}, err
	}
	m := &shieldChoice{actor: t.defenderUnlessNamed(line)}
	choice, names, err := t.readChoice(line, shieldTerms)
	joker := slices.Index(names, nameOf(pack.Joker))
	if choice == termHand && joker == 0 && len(names) == 2 { // ジョーカーで4を手札に加える
		choice = termTake
	}
	switch {
	case err != nil:
		return nil, err
	case choice == nil && joker >= 0, choice == termEffect && joker >= 0:
		return nil, line.Missing(text.Or(jokerTerms...))
	case choice == nil:
		return nil, line.Missing(shieldChoices())
	case slices.Contains(jokerTerms, choice) && joker < 0:
		return nil, words.Fail(words.CodeIncomplete, msgShieldNeedsJoker.With(typed("shield joker "+choice.Name)))
	case slices.Contains(jokerTerms, choice):
		m.choice, m.cards = termEffect, []pack.Card{pack.Joker}
		m.effect, err = newJokerEffect(line, choice, slices.Delete(names, joker, joker+1))
		return m, err
	case choice == termHand && len(names) > 0:
		return nil, &words.Error{Code: words.CodeUnexpected, Message: msgShieldStaysHidden, Nearest: "shield hand"}
	case choice != termHand && len(names) == 0:
		return nil, line.Missing(msgTheShieldsCard)
	case choice != termSummon && len(names) > 1:
		return nil, words.Fail(words.CodeUnexpected, msgOneCardOnly.With(names[1]))
	}
	m.choice = choice
	m.cards, err = wholeCards(names)
	return m, err
}

func (m *shieldChoice) Imply(r *core.Report) (bool, error) {
	t := m.t
	atShield := t.attack.waits() && t.attack.target == pack.None && m.own().shields > 0
	return atShield && !m.hasTurn() && t.takeUsual(r), nil
}

func (m *shieldChoice) Make(r *core.Report) error {
	t := m.t
	if !t.shieldBroken || m.hasTurn() {
		return core.Refuse(ruleShieldChoice, msgNoBrokenShield.With(m.who())).Instead(t.pendingAnswer())
	}
	t.shieldBroken = false
	if m.choice == termHand {
		m.own().hand++
		t.unseen.Pocket(m.seat)
		r.Tell(eventShieldHand, ruleShieldChoice, m.seat, msgShieldToHand.With(m.who()))
		return nil
	}
	if err := m.checkCard(); err != nil {
		return err
	}
	card := m.cards[0]
	switch m.choice {
	case termSummon:
		m.arrive(pack.StackOf(card))
		r.Tell(eventShieldSummon, ruleShieldChoice, m.seat, msgShieldSummoned.With(m.who(), card), card.String())
		r.Cite(ruleSummonSpecial)
	case termGrave:
		r.Tell(eventShieldGrave, ruleShieldChoice, m.seat, msgShieldDiscarded.With(m.who(), card), card.String())
		t.toGraveyard(r, m.seat, pack.StackOf(card))
		t.drawForAces(r)
	default:
		r.Tell(eventShieldJoker, ruleShieldEffect, m.seat, msgShieldJoker.With(m.who()), card.String())
		r.Cite(ruleShieldChoice, ruleJoker)
		return m.effect.happen(r, m.actor)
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
	case m.effect.kind == termNegate:
		return core.Refuse(ruleShieldEffect, msgShieldCannotNegate).Also(ruleJokerNegate).Instead(msgKeepToNegate.With(typed("shield hand")))
	}
	if impossible := m.turnUpShield(card); impossible != nil {
		return impossible
	}
	return nil
}

func (m *shieldChoice) Spell() string {
	switch m.choice {
	case termHand:
		return "shield hand"
	case termEffect:
		return "shield " + m.effect.spell()
	}
	return "shield " + m.choice.Name + " " + m.cards[0].String()
}

func (t *table) shieldComesFirst() *core.Refusal {
	return core.Refuse(ruleShieldChoice, msgShieldFirst.With(t.seats[t.defender()])).Instead(msgType.With(shieldChoices()))
}

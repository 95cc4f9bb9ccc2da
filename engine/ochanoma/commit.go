package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// commit puts one side's cards into a battle that the table may change.
func (t *table) commit(r *core.Report, role int, c *commitment) error {
	s := &t.battle.sides[role]
	by := actor{t, s.seat}
	if len(c.stray) > 0 {
		return refuseStray(c.stray[0].card)
	}
	for _, cast := range c.casts {
		if err := by.useSkill(r, s, cast); err != nil {
			return err
		}
	}
	if len(c.niro) > 0 {
		if err := by.addNiro(r, c.niro); err != nil {
			return err
		}
	}
	for _, l := range c.fighters() {
		s.committed = append(s.committed, painted{l, l.colour})
		remind(r, s.seat, l.card)
	}
	for _, p := range c.paints {
		if err := by.applyPaint(r, s, p, ruleColour); err != nil {
			return err
		}
	}
	return by.spendInBattle(c.cards())
}

func (a actor) spendInBattle(cards pile) error {
	if len(cards) == 0 {
		return nil
	}
	err := a.spend(a.seat, cards, a.battle.spent)
	a.battle.spent = a.battle.spent.plus(cards...)
	return err
}

func refuseStray(c *card) error {
	if c.kind == niroim {
		return core.Refuse(ruleSkillMana, msgNiroimNeedsSkill.With(c)).Also(ruleBattleNiro).Instead(msgPayForASkill.With(c.typed()))
	}
	return core.Refuse(ruleSum, msgNotCommitted.With(c)).Also(ruleBattleNiro).Instead(msgLeaveItOut)
}

func (a actor) addNiro(r *core.Report, added pile) error {
	if other := added.first(isNot(niro)); other != nil {
		refusal := core.Refuse(ruleBattleNiro, msgNotANiro.With(other))
		if other.kind == niroim {
			refusal = refusal.Also(ruleSkillMana).Instead(msgPayForASkill.With(other.typed()))
		}
		return refusal
	}
	if added.size() > 1 {
		return core.Refuse(ruleBattleNiro, msgOneNiro.With(added))
	}
	r.Tell("add", ruleBattleNiro, a.seat, msgAddsNiro.With(a.name(), added), added[0].Name)
	return nil
}

func (a actor) useSkill(r *core.Report, s *side, c cast) error {
	p, used := a.self(), c.skill.card
	s.skills = s.skills.plus(c.skill)
	switch held := p.cards.copiesOf(used); {
	case used.kind != skill:
		return core.Refuse(ruleSkill, msgNotASkill.With(used)).Instead(a.skillsHeld())
	case s.skills.size() > 1 && !a.manySkills:
		return core.Refuse(ruleSkillCount, msgOneSkill).Instead(msgChooseOneSkill)
	case held == 0:
		return core.Refuse(ruleSkill, msgDoesNotHold.With(a.name(), used)).Also(ruleHidden).Instead(a.skillsHeld())
	case s.skills.copiesOf(used) > held:
		return core.Refuse(ruleSkillCount, msgEachSkillOnce.With(a.name(), lot{used, held}))
	case !p.wields(used.requires):
		return core.Refuse(ruleSkillWeapon, msgNeedsWeapon.With(used, used.requires, a.name(), p.worn())).Instead(msgEquipInMain)
	case s.skills.size() > 1:
		r.Cite(ruleSkillCount)
	}
	if used.requires != "" {
		r.Cite(ruleSkillWeapon)
	}
	r.Tell("skill", ruleSkill, a.seat, msgUsesSkill.With(a.name(), c.skill), used.Name)
	remind(r, a.seat, used)
	return a.payMana(r, c)
}

// payMana meets a cost exactly: the Niroim give all that they have, and the avatar gives the rest.
func (a actor) payMana(r *core.Report, c cast) error {
	if other := c.fuel.first(isNot(niroim)); other != nil {
		return core.Refuse(ruleSkillMana, msgPaysNoMana.With(other))
	}
	if c.skill.copies > 1 && len(c.fuel) > 0 {
		return words.Fail(words.CodeAmbiguous, msgPayEachSkill)
	}
	p, cost, given := a.self(), capped.Mul(c.skill.cost, c.skill.copies), c.fuel.sum(manaOf)
	rest := cost - given
	if rest < 0 {
		return core.Refuse(ruleSkillMana, msgTooMuchMana.With(c.skill, text.Num(cost), c.fuel, text.Num(given))).
			Instead(msgAvatarMakesUp.With(text.Num(p.mana)))
	}
	if rest > p.mana {
		refusal := core.Refuse(ruleSkillMana, msgTooLittleMana.With(c.skill, text.Num(cost), a.name(), text.Num(p.mana), text.Num(given)))
		if rest <= p.avatar.mana {
			refusal = refusal.Also(ruleRefill)
		}
		return refusal.Instead(msgAddMana.With(text.Num(rest - p.mana)))
	}
	p.mana -= rest
	var message text.Text
	switch left := text.Num(p.mana); {
	case len(c.fuel) == 0:
		message = msgManaFromAvatar.With(text.Num(cost), left)
	case rest == 0:
		message = msgManaFromNiroim.With(text.Num(cost), c.fuel)
	default:
		message = msgManaFromBoth.With(text.Num(given), c.fuel, text.Num(rest), left)
	}
	r.Tell("mana", ruleSkillMana, a.seat, message, c.fuel.names()...).Count = cost
	return nil
}

func (a actor) skillsHeld() text.Text {
	return msgSkillsHeld.With(a.name(), a.self().cards.only(is(skill)))
}

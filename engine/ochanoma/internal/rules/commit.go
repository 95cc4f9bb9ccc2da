package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// commit puts one side's cards into a battle that the table may change.
func (t *Table) commit(r *core.Report, role int, c *Commitment) error {
	s := &t.Battle.Sides[role]
	by := t.Actor(s.Seat)
	if len(c.stray) > 0 {
		return refuseStray(c.stray[0].Card)
	}
	for _, cast := range c.SkillUses {
		by.waiveFor(r, Pile{cast.Skill}, cast.Niroim) // one skill's waiver is not another's
		if err := by.useSkill(r, s, cast); err != nil {
			return err
		}
	}
	by.waiveForAll(r, c)
	if len(c.Niro) > 0 {
		if err := by.addNiro(r, c.Niro); err != nil {
			return err
		}
	}
	for _, l := range c.Fighters() {
		s.Committed = append(s.Committed, CommittedLot{l, l.Colour})
		by.warnOffRing(r, l.Card)
		readOutText(r, s.Seat, l.Card)
	}
	for _, p := range c.ColourChanges {
		if err := by.changeColour(r, s, p, ruleColour); err != nil {
			return err
		}
	}
	return by.spendInBattle(r, c.Cards())
}

func (a Actor) spendInBattle(r *core.Report, cards Pile) error {
	if len(cards) == 0 {
		return nil
	}
	err := a.Table.spend(r, a.Seat, cards, a.Table.Battle.spent)
	a.Table.Battle.spent = a.Table.Battle.spent.Plus(cards...)
	return err
}

func refuseStray(c *Card) error {
	if c.Kind == Niroim {
		return core.Refuse(RuleSkillMana, msgNiroimNeedsSkill.With(c)).Also(RuleBattleNiro).Instead(msgPayForASkill.With(c.Typed()))
	}
	return core.Refuse(ruleSum, msgNotCommitted.With(c)).Also(RuleBattleNiro).Instead(msgLeaveItOut)
}

func (a Actor) addNiro(r *core.Report, added Pile) error {
	if other := added.First(IsNot(Niro)); other != nil {
		refusal := core.Refuse(RuleBattleNiro, msgNotANiro.With(other))
		if other.Kind == Niroim {
			refusal = refusal.Also(RuleSkillMana).Instead(msgPayForASkill.With(other.Typed()))
		}
		return refusal
	}
	if most := a.Table.BattleNiro; added.Size() > most && !r.Waives(RuleBattleNiro) {
		return core.Refuse(RuleBattleNiro, tooManyNiro(added, most))
	}
	r.Tell("add", RuleBattleNiro, a.Seat, msgAddsNiro.With(a.Name(), added), added.names()...)
	r.Cite(ruleNiroSpent)
	return nil
}

func tooManyNiro(added Pile, most int) text.Text {
	switch most {
	case 0:
		return msgNoNiro
	case 1:
		return msgOneNiro.With(added)
	}
	return msgFewerNiro.With(added, text.Num(most))
}

func (a Actor) useSkill(r *core.Report, s *Side, c SkillUse) error {
	p, used := a.Own(), c.Skill.Card
	s.Skills = s.Skills.Plus(c.Skill)
	switch held := p.Cards.CopiesOf(used); {
	case used.Kind != Skill:
		return core.Refuse(ruleSkill, msgNotASkill.With(used)).Instead(a.skillsHeld())
	case s.Skills.Size() > 1 && !a.Table.ManySkills && !r.Waives(RuleSkillCount):
		return core.Refuse(RuleSkillCount, msgOneSkill).Instead(msgChooseOneSkill)
	case held == 0:
		return core.Refuse(ruleSkill, msgDoesNotHold.With(a.Name(), used)).Also(ruleHidden).Instead(a.skillsHeld())
	case s.Skills.CopiesOf(used) > held && !r.Waives(RuleSkillCount):
		return core.Refuse(RuleSkillCount, msgEachSkillOnce.With(a.Name(), Lot{used, held}))
	case !p.Wields(used.Requires) && !r.Waives(RuleSkillWeapon):
		return a.refuseUnarmed(used).Instead(msgEquipInMain)
	case s.Skills.Size() > 1:
		r.Cite(RuleSkillCount)
	}
	if used.Requires != "" {
		r.Cite(RuleSkillWeapon)
	}
	r.Tell("skill", ruleSkill, a.Seat, msgUsesSkill.With(a.Name(), c.Skill), used.Name)
	if r.Has(core.SkillsHaveColour) {
		s.CountSkillColours()
		a.warnOffRing(r, used)
	}
	readOutText(r, a.Seat, used)
	return a.payMana(r, c)
}

// payMana meets a cost exactly: the Niroim give all that they have, and the avatar gives the rest.
func (a Actor) payMana(r *core.Report, c SkillUse) error {
	if other := c.Niroim.First(IsNot(Niroim)); other != nil {
		return core.Refuse(RuleSkillMana, msgPaysNoMana.With(other))
	}
	if c.Skill.Copies > 1 && len(c.Niroim) > 0 {
		return words.Fail(words.CodeAmbiguous, msgPayEachSkill)
	}
	p, cost, given := a.Own(), capped.Mul(a.chargeForSkill(r, c.Skill.Card), c.Skill.Copies), c.Niroim.Sum(manaOf)
	rest := cost - given
	if rest < 0 && !r.Waives(RuleSkillMana) {
		return core.Refuse(RuleSkillMana, msgTooMuchMana.With(c.Skill, text.Num(cost), c.Niroim, text.Num(given))).
			Instead(msgAvatarMakesUp.With(text.Num(p.Mana)))
	}
	if rest > p.Mana && !r.Waives(RuleSkillMana) {
		refusal := core.Refuse(RuleSkillMana, msgTooLittleMana.With(c.Skill, text.Num(cost), a.Name(), text.Num(p.Mana), text.Num(given)))
		if rest <= p.Avatar.Mana {
			refusal = refusal.Also(ruleRefill)
		}
		return refusal.Instead(msgAddMana.With(text.Num(rest - p.Mana)))
	}
	rest = max(0, min(rest, p.Mana))
	p.Mana -= rest
	var message text.Text
	switch left := text.Num(p.Mana); {
	case len(c.Niroim) == 0:
		message = msgManaFromAvatar.With(text.Num(rest), left)
	case rest == 0:
		message = msgManaFromNiroim.With(text.Num(given), c.Niroim)
	default:
		message = msgManaFromBoth.With(text.Num(given), c.Niroim, text.Num(rest), left)
	}
	r.Tell("mana", RuleSkillMana, a.Seat, message, c.Niroim.names()...).Count = given + rest
	return nil
}

func (a Actor) skillsHeld() text.Text {
	return msgSkillsHeld.With(a.Name(), a.Own().Cards.Only(Is(Skill)))
}

var (
	msgNiroimNeedsSkill = text.Define("{0} is a Niroim, and can join a battle only by paying for a skill.", "{0}はニロイムなので、スキルの支払いとしてしかバトルに出せません。")
	msgPayForASkill     = text.Define("A Niroim goes after a skill: “skill CARD with {0}”.", "ニロイムは「スキル カード 使用 {0}」の形で出します。")
	msgNotCommitted     = text.Define("{0} is not played in a battle. The avatar, equipment and effects count by themselves.", "{0}はバトルで出すカードではありません。AVATAR・装備・効果は書かなくても数えます。")
	msgNotANiro         = text.Define("{0} is not a Niro, and only a Niro can be added.", "追加できるのはニロだけで、{0}はニロではありません。")
	msgOneNiro          = text.Define("A side may add only one Niro, not {0}.", "追加できるニロは1枚だけで、{0}は出せません。")
	msgFewerNiro        = text.Define("A side may add only {1} Niro, not {0}.", "追加できるニロは{1}枚までで、{0}は出せません。")
	msgNoNiro           = text.Define("Under battle-niro=0, no Niro may be added.", "battle-niro=0 では、ニロは追加できません。")
	msgAddsNiro         = text.Define("{0} adds {1}, which is spent.", "{0}は{1}を追加します（消費）。")
	msgNotASkill        = text.Define("{0} is not a skill.", "{0}はスキルではありません。")
	msgOneSkill         = text.Define("A side may use only one skill in a battle.", "1回のバトルで使えるスキルは1つだけです。")
	msgChooseOneSkill   = text.Define("Choose one. A game started with “option skills=many” allows more.", "1つ選んでください。「オプション skills=many」で始めたゲームなら複数使えます。")
	msgDoesNotHold      = text.Define("{0} does not hold {1}.", "{0}は{1}を持っていません。")
	msgEachSkillOnce    = text.Define("Each skill card works once in a battle, and {0} holds only {1}.", "スキルカードは1回のバトルで1枚につき1回で、{0}が持っているのは{1}だけです。")
	msgNeedsWeapon      = text.Define("{0} needs a weapon of the type {1}, and {2} has {3} equipped.", "{0}には武器属性「{1}」の装備が必要です（{2}の装備: {3}）。")
	msgEquipInMain      = text.Define("Equipment can be changed in the next main phase.", "装備は次のメインフェイズで変えられます。")
	msgUsesSkill        = text.Define("{0} uses {1}, and keeps the card.", "{0}は{1}を使います（カードは手札に戻ります）。")
	msgPaysNoMana       = text.Define("{0} cannot pay MANA: only Niroim and the avatar can.", "{0}ではMANAを支払えません。支払えるのはニロイムとAVATARだけです。")
	msgPayEachSkill     = text.Define("It is not clear which skill the Niroim pay for. Give each skill its own “skill CARD with NIROIM”.", "ニロイムがどのスキルの支払いなのか分かりません。スキル1枚ごとに「スキル カード 使用 ニロイム」と書いてください。")
	msgTooMuchMana      = text.Define("{0} costs exactly {1} MANA, and paying {2} gives {3}.", "{0}の消費MANAはちょうど{1}ですが、{2}では{3}になります。")
	msgAvatarMakesUp    = text.Define("Use Niroim worth no more than the cost. The avatar can make up {0}.", "ニロイムは消費MANAを超えない分だけ出してください。AVATARが{0}まで補えます。")
	msgTooLittleMana    = text.Define("{0} costs {1} MANA, and {2} has {3} on the avatar and {4} from Niroim.", "{0}の消費MANAは{1}ですが、{2}のAVATARは残り{3}、ニロイムは{4}です。")
	msgAddMana          = text.Define("Pay {0} more with Niroim: “skill CARD with NIROIM”.", "「スキル カード 使用 ニロイム」の形で、あと{0}をニロイムで支払ってください。")
	msgManaFromAvatar   = text.Define("MANA: {0} from the avatar, which has {1} left.", "MANAはAVATARから{0}（残り{1}）。")
	msgManaFromNiroim   = text.Define("MANA: {0} from {1}, now spent.", "{1}を消費して、MANAは{0}になります。")
	msgManaFromBoth     = text.Define("MANA: {0} from {1}, now spent, and {2} from the avatar, which has {3} left.", "MANAは、{1}を消費して{0}、AVATARから{2}（残り{3}）を得ます。")
	msgSkillsHeld       = text.Define("{0} has learned: {1}.", "{0}が持っているスキル: {1}")
)

package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbRecolour = Vocabulary.Verb("recolour", "色変更 属性変更 付与し直す 再付与 recolor", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(FormRecolour), helpRecolour, givenAttack, "Aki: recolour Plain with Berry", "Akiが白ニロを木の実で色変更"),
}})

// recolour is a side's last change of colour before damage.
type recolour struct {
	Actor
	ColourChange
}

var saysRecolour = &talk.Move{Verb: verbRecolour, Slots: partSlots, Terse: `recolour {card} [with] {berry}`, Says: `
	recolour {card} [[to] {colour}] with {berry}
	` + englishChange + `
	{card} を {berry} で! 色変更
	` + japaneseChange,
	Answers: `
	(use|with) {berry=plant}; recolour [[to] {colour}]
	{berry=plant} で!; ([色 を] [{colour} に] 色変更 | {colour} に!)
	{card} に!; {berry=plant} を; 使う`,
}

func readRecolour(a Actor, said *talk.Said) (core.Move, error) {
	changes, err := readColourChanges(said)
	if err != nil {
		return nil, err
	}
	return &recolour{a, changes[0]}, nil
}

// stage is when this player's last change is due.
func (m *recolour) stage() stage {
	if m.Seat == m.Table.Battle.Sides[Attacking].Seat {
		return stageAttackerColour
	}
	return stageDefenderColour
}

func (m *recolour) Imply(r *core.Report) (bool, error) {
	return m.Table.Battle != nil && m.Table.Battle.involves(m.Seat) && m.Table.passUpTo(r, m.stage()), nil
}

func (m *recolour) Make(r *core.Report) error {
	m.waiveFor(r, Pile{{m.Berry, 1}})
	if err := m.Table.checkBattlePhase(ruleRecolour); err != nil {
		return err
	}
	switch {
	case m.Table.Battle == nil:
		return core.Refuse(ruleRecolour, msgNoAttackWaits).Also(RuleBattleOrder).Instead(m.Table.Pending())
	case !m.Table.Battle.involves(m.Seat):
		return core.Refuse(ruleRecolour, msgNotInBattle.With(m.Name())).Also(ruleColour, RuleBattleOrder)
	case m.Table.Battle.Stage > m.stage() && !r.Waives(ruleRecolour):
		return core.Refuse(ruleRecolour, msgHasRecoloured.With(m.Name())).Instead(m.Table.Pending())
	case m.Table.Battle.Stage < m.stage() && !r.Waives(ruleRecolour):
		refusal := core.Refuse(ruleRecolour, msgRecolourLater.With(m.Name())).Also(RuleBattleOrder)
		if m.Table.Battle.Stage == stageAttackerColour {
			refusal = refusal.Also(ruleLastWord)
		}
		return refusal.Instead(m.Table.Pending())
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed { return m.withCards(onRecolour, Pile{{m.Berry, 1}}) })
	if err != nil {
		return err
	}
	b := m.Table.editBattle()
	own := b.sideOf(m.Seat)
	if committed := own.cards(); m.Target == nil && len(committed) == 1 {
		m.Target = committed[0].Card
	} else if m.Target == nil {
		return words.Fail(words.CodeIncomplete, text.Sentences(words.Missing(msgACard).Message, msgCommitted.With(m.Name(), committed)))
	}
	if err := m.changeColour(r, own, m.ColourChange, ruleRecolour); err != nil {
		return err
	}
	r.Cite(ruleLastWord)
	if err := m.spendInBattle(r, Pile{{m.Berry, 1}}); err != nil {
		return err
	}
	if err := attempt.finish(r); err != nil {
		return err
	}
	switch {
	case b.Stage != m.stage(): // an extra change, which was allowed
	case b.Stage == stageAttackerColour:
		b.Stage = stageDefenderColour
	case m.Berry.text != "" && r.Has(core.TextComesFirst), m.Table.HasTriggersWaiting():
		b.Stage = stageText
	default:
		m.Table.settle(r)
	}
	return nil
}

func (m *recolour) Spell() string { return "recolour " + m.ColourChange.Spell() }

// changeColour changes a side's colours under a rule. The caller spends the berry.
func (a Actor) changeColour(r *core.Report, s *Side, p ColourChange, rule core.RuleID) error {
	given := p.Berry.Gives
	if given == Colourless {
		return core.Refuse(ruleColour, msgNotABerry.With(p.Berry)).Also(rule)
	}
	if ring := a.Table.Ring; !ring.Has(given) {
		return core.Refuse(ruleRing, text.Sentences(msgOffRing.With(given, ring), msgCannotGive.With(p.Berry))).Also(rule)
	}
	if !slices.ContainsFunc(s.Committed, func(c CommittedLot) bool { return c.Card == p.Target }) {
		return core.Refuse(ruleColour, msgNotYourCard.With(p.Target, a.Name())).Also(rule, ruleBerry).Instead(msgCommitted.With(a.Name(), s.cards()))
	}
	if !s.Recolour(p, a.Table.BerryAll) {
		return core.Refuse(ruleBerry, msgColouredAlready.With(p.Target, given, p.Berry)).Also(ruleColour, rule)
	}
	message := msgPaintsOne.With(a.Name(), p.Berry, p.Target, given)
	if a.Table.BerryAll {
		message = msgPaintsAll.With(a.Name(), p.Berry, given)
	}
	r.Tell("colour", rule, a.Seat, message, p.Target.Name, p.Berry.Name)
	r.Cite(ruleBerry)
	readOutText(r, a.Seat, p.Berry)
	return nil
}

// Recolour changes the first copy of the target that is not yet the berry's colour, or else every
// card. It reports whether any changed.
func (s *Side) Recolour(p ColourChange, everyCard bool) bool {
	given := p.Berry.Gives
	at := slices.IndexFunc(s.Committed, func(c CommittedLot) bool { return c.Now != given && (everyCard || c.Card == p.Target) })
	if at < 0 {
		return false
	}
	s.Committed = slices.Clone(s.Committed)
	switch {
	case everyCard:
		for i := range s.Committed {
			s.Committed[i].Now = given
		}
	case s.Committed[at].Copies > 1:
		s.Committed[at].Copies--
		s.Committed = slices.Insert(s.Committed, at, CommittedLot{Lot{p.Target, 1}, given})
	default:
		s.Committed[at].Now = given
	}
	return true
}

// cards is what the side committed, whatever its colour.
func (s *Side) cards() Pile {
	var cards Pile
	for _, c := range s.Committed {
		cards = cards.Gain(c.Card, c.Copies)
	}
	return cards
}

var (
	FormRecolour       = text.Define("recolour CARD with BERRY", "色変更 カード 使用 木の実")
	helpRecolour       = text.Define("The last change of colour, attacker first.", "ダメージ計算前の最後の色変更です（攻撃側が先）。")
	msgNotInBattle     = text.Define("{0} is not in this battle.", "{0}はこのバトルに加わっていません。")
	msgHasRecoloured   = text.Define("{0} has had the one last change of colour.", "{0}は最後の色変更をすでに行いました。")
	msgRecolourLater   = text.Define("It is too early for {0}'s last change of colour.", "{0}の最後の色変更はまだです。")
	msgNotABerry       = text.Define("{0} gives no colour.", "{0}は色を与えるカードではありません。")
	msgCannotGive      = text.Define("So {0} cannot give it.", "そのため、{0}でその色は付けられません。")
	msgNotYourCard     = text.Define("{0} is not a Niro or Niroim that {1} committed to this battle.", "{0}は、{1}がこのバトルに出したニロやニロイムではありません。")
	msgCommitted       = text.Define("{0} committed {1}.", "{0}が出したカード: {1}")
	msgColouredAlready = text.Define("Every {0} committed is {1} already, so {2} would change nothing.", "出した{0}の色はすでに{1}なので、{2}を使っても何も変わりません。")
	msgPaintsOne       = text.Define("{0} spends {1} to turn one {2} {3}.", "{0}は{1}を消費し、{2}1枚の色を{3}にします。")
	msgPaintsAll       = text.Define("{0} spends {1} to turn all their committed cards {2}.", "{0}は{1}を消費し、出したカードすべての色を{2}にします。")
)

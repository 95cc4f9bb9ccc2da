package ochanoma

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	verbRecolour = vocabulary.Verb("recolour", "色変更 属性変更 付与し直す 再付与 recolor", words.Verb{Frame: objectAndPayment, Singular: true, Usages: []words.Usage{
		words.NewUsage(named(formRecolour), helpRecolour, givenAttack, "Aki: recolour Plain with Berry", "Akiが白ニロを木の実で色変更"),
	}})
)

// recolour is a side's last change of colour before damage.
type recolour struct {
	actor
	colourChange
}

func readRecolour(a actor, line *words.Line) (core.Move, error) {
	p, err := a.Table.readColourChange(line)
	return &recolour{a, p}, err
}

// stage is when this player's last change is due.
func (m *recolour) stage() stage {
	if m.Seat == m.Table.battle.sides[attacking].seat {
		return stageAttackerColour
	}
	return stageDefenderColour
}

func (m *recolour) Imply(r *core.Report) (bool, error) {
	return m.Table.battle != nil && m.Table.battle.involves(m.Seat) && m.Table.passUpTo(r, m.stage()), nil
}

func (m *recolour) Make(r *core.Report) error {
	if err := m.Table.checkBattlePhase(ruleRecolour); err != nil {
		return err
	}
	switch {
	case m.Table.battle == nil:
		return core.Refuse(ruleRecolour, msgNoAttackWaits).Also(ruleBattleOrder).Instead(m.Table.Pending())
	case !m.Table.battle.involves(m.Seat):
		return core.Refuse(ruleRecolour, msgNotInBattle.With(m.Name())).Also(ruleColour, ruleBattleOrder)
	case m.Table.battle.stage > m.stage():
		return core.Refuse(ruleRecolour, msgHasRecoloured.With(m.Name())).Instead(m.Table.Pending())
	case m.Table.battle.stage < m.stage():
		return core.Refuse(ruleRecolour, msgRecolourLater.With(m.Name())).Also(ruleBattleOrder).Instead(m.Table.Pending())
	}
	b := m.Table.editBattle()
	if err := m.changeColour(r, b.awaited(), m.colourChange, ruleRecolour); err != nil {
		return err
	}
	if err := m.spendInBattle(pile{{m.berry, 1}}); err != nil {
		return err
	}
	if b.stage == stageAttackerColour {
		b.stage = stageDefenderColour
	} else {
		m.Table.settle(r)
	}
	return nil
}

func (m *recolour) Spell() string { return "recolour " + m.spell() }

// changeColour changes a side's colours under a rule. The caller spends the berry.
func (a actor) changeColour(r *core.Report, s *side, p colourChange, rule core.RuleID) error {
	given := p.berry.gives
	if given == colourless {
		return core.Refuse(ruleColour, msgNotABerry.With(p.berry)).Also(rule)
	}
	if !slices.ContainsFunc(s.committed, func(c committedLot) bool { return c.card == p.target }) {
		return core.Refuse(ruleColour, msgNotYourCard.With(p.target, a.Name())).Also(rule).Instead(msgCommitted.With(a.Name(), s.cards()))
	}
	if !s.recolour(p, a.Table.berryAll) {
		return core.Refuse(ruleBerry, msgColouredAlready.With(p.target, given, p.berry)).Also(ruleColour, rule)
	}
	message := msgPaintsOne.With(a.Name(), p.berry, p.target, given)
	if a.Table.berryAll {
		message = msgPaintsAll.With(a.Name(), p.berry, given)
	}
	r.Tell("colour", rule, a.Seat, message, p.target.Name, p.berry.Name)
	r.Cite(ruleBerry)
	return nil
}

// recolour changes the first copy of the target that is not yet the berry's colour, or else every
// card. It reports whether any changed.
func (s *side) recolour(p colourChange, everyCard bool) bool {
	given := p.berry.gives
	at := slices.IndexFunc(s.committed, func(c committedLot) bool { return c.now != given && (everyCard || c.card == p.target) })
	if at < 0 {
		return false
	}
	s.committed = slices.Clone(s.committed)
	switch {
	case everyCard:
		for i := range s.committed {
			s.committed[i].now = given
		}
	case s.committed[at].copies > 1:
		s.committed[at].copies--
		s.committed = slices.Insert(s.committed, at, committedLot{lot{p.target, 1}, given})
	default:
		s.committed[at].now = given
	}
	return true
}

// cards is what the side committed, whatever its colour.
func (s *side) cards() pile {
	var cards pile
	for _, c := range s.committed {
		cards = cards.gain(c.card, c.copies)
	}
	return cards
}

var (
	formRecolour       = text.Define("recolour CARD with BERRY", "色変更 カード 使用 木の実")
	helpRecolour       = text.Define("The last change of colour, attacker first.", "ダメージ計算前の最後の色変更です（攻撃側が先）。")
	msgNotInBattle     = text.Define("{0} is not in this battle.", "{0}はこのバトルに加わっていません。")
	msgHasRecoloured   = text.Define("{0} has had the one last change of colour.", "{0}は最後の色変更をすでに行いました。")
	msgRecolourLater   = text.Define("It is too early for {0}'s last change of colour.", "{0}の最後の色変更はまだです。")
	msgNotABerry       = text.Define("{0} gives no colour.", "{0}は色を与えるカードではありません。")
	msgNotYourCard     = text.Define("{0} is not a Niro or Niroim that {1} committed to this battle.", "{0}は、{1}がこのバトルに出したニロやニロイムではありません。")
	msgCommitted       = text.Define("{0} committed {1}.", "{0}が出したカード: {1}")
	msgColouredAlready = text.Define("Every {0} committed is {1} already, so {2} would change nothing.", "出した{0}の色はすでに{1}なので、{2}を使っても何も変わりません。")
	msgPaintsOne       = text.Define("{0} spends {1} to turn one {2} {3}.", "{0}は{1}を消費し、{2}1枚の色を{3}にします。")
	msgPaintsAll       = text.Define("{0} spends {1} to turn all their committed cards {2}.", "{0}は{1}を消費し、出したカードすべての色を{2}にします。")
)

package ochanoma

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

// recolour is a side's last change of colour before damage.
type recolour struct {
	actor
	paint
}

func (a actor) parseRecolour(line *words.Line) (core.Move, error) {
	p, err := a.readPaint(line)
	return &recolour{a, p}, err
}

// stage is when this player's last change is due.
func (m *recolour) stage() stage {
	if m.seat == m.battle.sides[attacking].seat {
		return stageAttackerColour
	}
	return stageDefenderColour
}

func (m *recolour) Imply(r *core.Report) (bool, error) {
	return m.battle != nil && m.battle.involves(m.seat) && m.passUpTo(r, m.stage()), nil
}

func (m *recolour) Make(r *core.Report) error {
	if err := m.checkBattlePhase(ruleRecolour); err != nil {
		return err
	}
	switch {
	case m.battle == nil:
		return core.Refuse(ruleRecolour, msgNoAttackWaits).Also(ruleBattleOrder).Instead(m.Pending())
	case !m.battle.involves(m.seat):
		return core.Refuse(ruleRecolour, msgNotInBattle.With(m.name())).Also(ruleColour, ruleBattleOrder)
	case m.battle.stage > m.stage():
		return core.Refuse(ruleRecolour, msgHasRecoloured.With(m.name())).Instead(m.Pending())
	case m.battle.stage < m.stage():
		return core.Refuse(ruleRecolour, msgRecolourLater.With(m.name())).Also(ruleBattleOrder).Instead(m.Pending())
	}
	b := m.editBattle()
	if err := m.applyPaint(r, b.awaited(), m.paint, ruleRecolour); err != nil {
		return err
	}
	if err := m.spendInBattle(pile{{m.berry, 1}}); err != nil {
		return err
	}
	if b.stage == stageAttackerColour {
		b.stage = stageDefenderColour
	} else {
		m.settle(r)
	}
	return nil
}

func (m *recolour) Spell() string { return "recolour " + m.spell() }

// applyPaint changes a side's colours under a rule. The caller spends the berry.
func (a actor) applyPaint(r *core.Report, s *side, p paint, rule core.RuleID) error {
	given := p.berry.gives
	if given == colourless {
		return core.Refuse(ruleColour, msgNotABerry.With(p.berry)).Also(rule)
	}
	if !slices.ContainsFunc(s.committed, func(c painted) bool { return c.card == p.target }) {
		return core.Refuse(ruleColour, msgNotYourCard.With(p.target, a.name())).Also(rule).Instead(msgCommitted.With(a.name(), s.cards()))
	}
	if !s.repaint(p, a.berryAll) {
		return core.Refuse(ruleBerry, msgColouredAlready.With(p.target, given, p.berry)).Also(ruleColour, rule)
	}
	message := msgPaintsOne.With(a.name(), p.berry, p.target, given)
	if a.berryAll {
		message = msgPaintsAll.With(a.name(), p.berry, given)
	}
	r.Tell("colour", rule, a.seat, message, p.target.Name, p.berry.Name)
	r.Cite(ruleBerry)
	return nil
}

// repaint changes the first copy of the target that is not yet the berry's colour, or else every
// card. It reports whether any changed.
func (s *side) repaint(p paint, everyCard bool) bool {
	given := p.berry.gives
	at := slices.IndexFunc(s.committed, func(c painted) bool { return c.now != given && (everyCard || c.card == p.target) })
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
		s.committed = slices.Insert(s.committed, at, painted{lot{p.target, 1}, given})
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

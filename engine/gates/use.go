package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbUse = vocabulary.Verb("use", "使用 使う つかう 起動 発動 効果を使用 効果を使う activate", words.Verb{
	Singular: true,
	Frame:    []words.Role{{Particles: "を で"}, {Particles: "に へ"}, {Marker: termOn}},
	Usages:   []words.Usage{words.NewUsage(formUse, helpUse, givenField, "use Ballista on Ben", "弩砲をBenに使用")},
})

// useEffect is the move `use CARD [on TARGET]`.
type useEffect struct {
	actor
	source, target reference
}

func readUse(t *table, line *words.Line) (core.Move, error) {
	// Whose line it is depends on the card, so the card is read first as the likely player's.
	likely := t.actorIn(phaseEnd, line).Seat
	source, err := t.readCard(line, likely, likely)
	if err != nil {
		return nil, err
	}
	m, c := &useEffect{source: source}, source.label.card
	if m.actor, err = t.actorOfCard(c, c.useQuick, line); err != nil {
		return nil, err
	}
	if m.Seat != likely {
		m.source.side, m.source.seen = m.Seat, 0
	}
	line.Take(termEffect)
	does := c.use
	if c.Kind == kindSpell {
		does = c.on[onPlay] // the line is refused, and should be for the right reason
	}
	m.target, err = m.readAim(line, c, does)
	return m, err
}

func (m *useEffect) Imply(r *core.Report) (bool, error) {
	c := m.source.label.card
	return c.use.effects != nil && m.reachCardTiming(c.useQuick, r), nil
}

func (m *useEffect) Make(r *core.Report) error {
	t, c := m.Table, m.source.label.card
	p, err := m.checkSource()
	if err != nil {
		return err
	}
	aim, err := m.checkAim(m.target, c, c.use)
	if err != nil {
		return err
	}
	if len(t.stack) >= maxCards {
		return words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(maxCards)))
	}
	if err := m.checkPriority(); err != nil {
		return err
	}
	m.act()
	m.own().mana -= c.useMana
	p.tumbled = p.tumbled || c.useTumble
	r.Tell("use", ruleUse, m.Seat, m.announcement(t.label(p), aim), c.Name)
	m.citeTiming(r)
	t.stack = append(t.stack, item{kind: itemEffect, source: p.target(), target: aim})
	t.givePriority(m.Seat)
	return nil
}

func (m *useEffect) checkSource() (*permanent, error) {
	t, c := m.Table, m.source.label.card
	switch {
	case c.Kind == kindSpell:
		return nil, core.Refuse(ruleUse, msgNoUse.With(c)).Instead(msgSpellsArePlayed.With(c))
	case c.use.effects == nil:
		return nil, core.Refuse(ruleUse, msgNoUse.With(c))
	}
	if err := m.checkCardTiming(c, c.useQuick); err != nil {
		return nil, err
	}
	p, err := t.resolveOwn(m.source, m.Seat, ruleUse)
	switch {
	case err != nil:
		return nil, err
	case c.useTumble && p.tumbled:
		return nil, core.Refuse(ruleUse, msgTumbledCannotUse.With(t.label(p))).Instead(t.risenTwin(p))
	case m.own().mana < c.useMana:
		return nil, core.Refuse(ruleUse, msgUseCosts.With(c, text.Num(c.useMana), m.Name(), text.Num(m.own().mana)))
	}
	return p, nil
}

func (m *useEffect) announcement(used label, aim target) text.Text {
	parts := []text.Text{msgUses.With(m.Name(), used)}
	if aim.kind != 0 {
		parts[0] = msgUsesOn.With(m.Name(), used, m.Table.nameOf(aim))
	}
	if used.card.useTumble {
		parts = append(parts, msgTumbles.With(used))
	}
	if used.card.useMana > 0 {
		parts = append(parts, msgPaysMana.With(text.Num(used.card.useMana), text.Num(m.own().mana)))
	}
	return text.Sentences(parts...)
}

func (m *useEffect) Spell() string {
	return verbUse.Name + " " + m.Table.spellReference(m.source, m.Seat) + m.spellAim(m.target)
}

var (
	formUse             = text.Define("use CARD [on TARGET]", "使用 カード [対象 名前]")
	helpUse             = text.Define("Use the effect of a card on your field.", "自分の場のカードの効果を使います。")
	msgNoUse            = text.Define("{0} has no effect that is used from the field.", "{0}には、場で使用する効果がありません。")
	msgTumbledCannotUse = text.Define("{0} must tumble to be used, and it is tumbled already.", "{0}の効果にはタンブルが必要ですが、すでにタンブル状態です。")
	msgUseCosts         = text.Define("Using {0} costs {1} mana, and {2} has {3}.", "{0}の効果にはマナが{1}点必要ですが、{2}のマナは{3}点です。")
	msgUses             = text.Define("{0} uses {1}.", "{0}は{1}の効果を使用します。")
	msgUsesOn           = text.Define("{0} uses {1} on {2}.", "{0}は{2}を対象に、{1}の効果を使用します。")
	msgPaysMana         = text.Define("It costs {0} mana ({1} left).", "マナを{0}点払います（残り{1}点）。")
)

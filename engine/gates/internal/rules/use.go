package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbUse = Vocabulary.Verb("use", "使用 使う つかう 起動 発動 activate", words.Verb{
	Usages: []words.Usage{words.NewUsage(formUse, helpUse, givenField, "use Ballista on Ben", "弩砲をBenに使用")},
})

// useEffect is the move `use CARD [on TARGET]`.
type useEffect struct {
	Actor
	source, target reference
}

var (
	slotUsed = fieldSlot("card", msgTheCard, talk.ACard, talk.InPlay, func(m *talk.Meaning) bool { return m.Card.Kind != KindSpell })
	saysUse  = &talk.Move{Verb: verbUse, Slots: []*talk.Slot{slotUsed, slotTarget, slotDirect, slotCost, slotDamage, slotResponding}, Terse: `
		use {card} [effect] [,] [[on|at|target] {target}]`,
		Says: `
		use [effect of] {card} [['s] effect]; [` + aimedAt + `]
		tumble {card=alter}; [` + aimedAt + `]
		{card=alter} [use] ` + aimedAt + `
		` + aimedAt + `; with {card=alter}
		[` + aimedNi + `]; {card} [の 効果] を/で; 使う
		{card=alter} (で|を tumble); ` + aimedNi + `; [使う]
		{card} の 効果 で; ` + aimedNi,
		Extras: paying,
	}
)

func readUse(t *Table, said *talk.Said) (_ core.Move, err error) {
	m, c := &useEffect{}, Compiled(said.One(slotUsed).Card)
	if m.Actor, err = t.actorOfCard(c, c.UseQuick, said); err != nil {
		return nil, err
	}
	if m.source, err = t.refer(said.One(slotUsed), m.Seat, m.Seat); err != nil {
		return nil, err
	}
	does := c.Use
	if c.Kind == KindSpell {
		does = c.Play // the line is refused, and should be for the right reason
	}
	m.target, err = m.readAim(said, c, does)
	return m, cmp.Or(err, said.CheckNumber(slotCost, c.UseMana, msgCostIs, c))
}

func (m *useEffect) Imply(r *core.Report) (bool, error) {
	c := m.source.label.Card
	return c.Use.Clauses != nil && m.reachCardTiming(c.UseQuick, r), nil
}

func (m *useEffect) Make(r *core.Report) error {
	t, c := m.Table, m.source.label.Card
	p, err := m.checkSource(r)
	if err != nil {
		return err
	}
	it, using := Item{Kind: ItemEffect, Source: p.Target(), host: p.host}, kit.Deed{Event: onUse, Seat: m.Seat, Card: p.Piece()}
	levels, err := kit.Attempt(t, r, using)
	if err != nil {
		return err
	}
	if it.Target, err = m.checkAim(r, m.target, it); err != nil {
		return err
	}
	if len(t.Stack) >= MaxCards {
		return words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(MaxCards)))
	}
	if err := r.Enforce(m.checkPriority()); err != nil {
		return err
	}
	m.act()
	paid := m.payMana(c.UseMana)
	p.Tumbled = p.Tumbled || c.UseTumble
	r.Tell("use", RuleUse, m.Seat, m.announcement(p.Label(), it.Target, paid), c.Name)
	r.Cite(ruleUseCost)
	m.citeTiming(r)
	t.push(it)
	t.openForResponses(m.Seat)
	return m.finish(r, levels, append(it.targeted(), using)...)
}

// Piece implements kit.Carded.
func (m *useEffect) Piece() kit.Piece { return m.Table.pieceOf(m.source) }

func (m *useEffect) checkSource(r *core.Report) (*Permanent, error) {
	t, c := m.Table, m.source.label.Card
	switch {
	case c.Kind == KindSpell:
		return nil, core.Refuse(RuleUse, msgNoUse.With(c)).Instead(msgSpellsArePlayed.With(c))
	case c.Use.Clauses == nil:
		return nil, core.Refuse(RuleUse, msgNoUse.With(c))
	}
	if err := r.Enforce(m.checkCardTiming(c, c.UseQuick)); err != nil {
		return nil, err
	}
	p, err := t.resolveForMain(m.source, m.Seat, RuleUse)
	switch {
	case err != nil:
		return nil, err
	case c.UseTumble && p.Tumbled && !r.Waives(RuleUse):
		return nil, core.Refuse(RuleUse, msgTumbledCannotUse.With(p.Label())).Also(ruleUseCost).Instead(t.risenTwin(p))
	case m.Own().Mana < c.UseMana && !r.Waives(RuleUse):
		return nil, core.Refuse(RuleUse, msgUseCosts.With(c, text.Num(c.UseMana), m.Name(), text.Num(m.Own().Mana))).Also(ruleUseCost)
	}
	return p, nil
}

func (m *useEffect) announcement(used Label, aim Target, paid text.Num) text.Text {
	parts := []text.Text{msgUses.With(m.Name(), used)}
	if aim.Kind != 0 {
		parts[0] = msgUsesOn.With(m.Name(), used, m.Table.NameOf(aim))
	}
	if used.Card.UseTumble {
		parts = append(parts, msgTumbles.With(used))
	}
	if used.Card.UseMana > 0 {
		parts = append(parts, msgPaysMana.With(paid, text.Num(m.Own().Mana)))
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

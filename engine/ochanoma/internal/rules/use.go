package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbUse = Vocabulary.Verb("use", "使う つかう", words.Verb{Usages: []words.Usage{
	words.NewUsage(named(FormUse), helpUse, `card Tonic plant rare=1 ja=薬 use="heal 2 me"`+"\n"+givenGoods, "Aki: use Tonic", "Akiが薬を使う"),
}})

// EventUse names the card, which has left the hand if it came from a deck.
const EventUse = "use"

// use sets off a card's own effects in the main phase.
type use struct {
	mainMove
	card   *Card
	target *talk.Thing // nil if it is left for later
	chosen kit.Piece
}

var (
	slotUsed = &talk.Slot{Name: "card", Asks: msgACard, Takes: talk.ACard, Side: talk.Own}
	saysUse  = &talk.Move{Verb: verbUse, Slots: []*talk.Slot{slotUsed, slotTarget}, Terse: `use {card} [on {target}]`, Answers: `
		(use|eat|drink|activate) {card}; [at {target}]
		{card} を; [{target} に!]; (使う|使用|食べる|飲む|発動)`,
	}
)

func (t *Table) useWaits() bool { return t.Phase == PhaseMain && t.Battle == nil && t.HasClauses() }

func readUse(t *Table, said *talk.Said) (core.Move, error) {
	card, target := CardOf(said.One(slotUsed).Card), said.One(slotTarget)
	if move := t.otherUse(said.Speaker, card, target); move != nil {
		return move, nil
	}
	return byName(func(a Actor, _ *talk.Said) (core.Move, error) {
		return &use{mainMove: mainMove{a}, card: card, target: target}, nil
	})(t, said)
}

// otherUse is the move that the same words make at the set-up or in a battle, or nil.
func (t *Table) otherUse(speaker int, card *Card, target *talk.Thing) core.Move {
	var c Commitment
	switch card.Kind {
	case Skill:
		c.SkillUses = []SkillUse{{Skill: card.Times(1)}}
	case Niro:
		c.Niro = Pile{card.Times(1)}
	}
	switch {
	case card.Kind == Avatar && target == nil && speaker != words.Nobody && t.AvatarWaits():
		return &chooseAvatar{t.Actor(speaker), card}
	case !c.IsEmpty() && target == nil && t.defenceWaits():
		return &defend{t.defenderUnless(speaker), c}
	case card.Kind == Skill && target != nil && target.Card == nil && (t.Phase == phaseBattle || !card.HasUse()):
		return t.newAttack(speaker, target, c)
	}
	return nil
}

// Piece implements kit.Carded.
func (m *use) Piece() kit.Piece { return m.card.Times(1).piece(m.Seat, 0) }

func (m *use) Make(r *core.Report) error {
	if err := m.begin(r, RuleUse); err != nil {
		return err
	}
	if !m.card.HasUse() {
		return core.Refuse(RuleUse, msgHasNoUse.With(m.card))
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed { return m.withCards(onUse, Pile{{m.card, 1}}) })
	if err != nil {
		return err
	}
	if err := m.takeOut(r); err != nil {
		return err
	}
	if err := attempt.finish(r); err != nil || m.target == nil {
		return err
	}
	if kit.CarryOut(m.Table, r); m.Table.Asking() == nil || !m.Table.Asking().Self.Same(m.Piece()) {
		return core.Refuse(ruleClauseTarget, msgTakesNoTarget.With(m.card)).Instead(msgLeaveItOut)
	}
	m.chosen, err = m.choose(r, m.target)
	return err
}

// takeOut spends a card from a deck. Any other is kept, and works once a turn.
func (m *use) takeOut(r *core.Report) error {
	p, c := m.Own(), m.card
	if c.Kind.Drawn() {
		r.Tell(EventUse, RuleUse, m.Seat, msgUsesUp.With(m.Name(), c), c.Name)
		return m.pay(r, Pile{{c, 1}})
	}
	ready := p.usable(c)
	switch {
	case p.held(c) == 0:
		return core.Refuse(RuleUse, msgDoesNotHold.With(m.Name(), c)).Also(ruleHidden)
	case !p.Wields(c.Requires) && !r.Waives(RuleSkillWeapon):
		return m.refuseUnarmed(c).Also(RuleUse)
	case ready == 0 && !r.Waives(RuleUse):
		return core.Refuse(RuleUse, msgNotWorn.With(c))
	case ready > 0 && p.used.CopiesOf(c) >= ready && !c.rationed && !r.Waives(RuleUse):
		return core.Refuse(RuleUse, msgUsedThisTurn.With(m.Name(), c))
	}
	p.used = p.used.Plus(c.Times(1))
	r.Tell(EventUse, RuleUse, m.Seat, msgUsesSkill.With(m.Name(), c), c.Name)
	if c.Kind == Skill {
		return m.payMana(r, SkillUse{Skill: c.Times(1)})
	}
	return nil
}

// usable counts the copies of a card from the supply that could be used.
func (p *Player) usable(c *Card) int {
	if c.Kind == Equipment {
		return p.Equipped.CopiesOf(c)
	}
	return p.held(c)
}

// held counts the player's copies of an avatar or a card from the supply.
func (p *Player) held(c *Card) int { return p.avatarPile().Plus(p.Cards...).CopiesOf(c) }

func (m *use) Spell() string {
	if m.target == nil {
		return "use " + m.card.Spelled
	}
	return "use " + m.card.Spelled + " " + m.Table.SpellAim(m.chosen)
}

var (
	FormUse          = text.Define("use CARD [on TARGET]", "使う カード [対象 相手]")
	helpUse          = text.Define("Use a card that has a “use”, in the main phase.", "メインフェイズに、「使用」の効果を持つカードを使います。")
	msgHasNoUse      = text.Define("{0} has no effect that can be used.", "{0}には使用できる効果がありません。")
	msgUsesUp        = text.Define("{0} uses {1}, and returns it to its deck.", "{0}は{1}を使い、山札に戻します。")
	msgNotWorn       = text.Define("{0} must be equipped to be used.", "{0}は装備していないと使えません。")
	msgUsedThisTurn  = text.Define("{0} has used {1} in this turn already.", "{0}はこのターン、すでに{1}を使いました。")
	msgTakesNoTarget = text.Define("{0} has no target to choose just now.", "{0}には、いま選ぶ対象がありません。")
)

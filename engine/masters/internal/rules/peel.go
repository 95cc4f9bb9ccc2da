package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbPeel = Vocabulary.Verb("peel", "剥がす はがす 剥がし レイヤー剥がし 剝がす 取り除く", words.Verb{Usages: []words.Usage{
	words.NewUsage(formPeel, helpPeel, givenAttacker+"\nset Ben field 7H+7D\nattack 9S 7H", "peel 7D", "♦7を剥がす"),
}})

// peel stops the waiting attack with an under-card.
type peel struct {
	Actor
	named cardName
	card  pack.Card
}

var (
	slotPeeled = &talk.Slot{Name: "card", Asks: msgACard, Takes: talk.ACard, Side: talk.Own}
	slotSaved  = &talk.Slot{Name: "saved", Takes: talk.ACard, Side: talk.Own}
	saysPeel   = &talk.Move{Verb: verbPeel, Slots: []*talk.Slot{slotPeeled, slotCopies, slotSaved}, Terse: `peel [{card}]`, Says: `
		peel [off] [{card} | [{count}] [under [one]] [card|stack] | {my} stack] [off]
		[{card} を | [レイヤー|下 の] [カード] [{count}] を]; 剥がす`,
		Answers: `
		shed [off] ({card} | {count} | under (card|one) | stack) [off] (from [under] [[{my}] stack] | survive [attack|[{my}] stack|{saved}])
		(レイヤー から|レイヤー の|下 の|下 から) ({card}|[カード] [{count}]) を; shed`,
		Extras: `[from [under] [{my}] stack]; [survive [attack|[{my}] stack|{saved}]]; [レイヤー から/の|下 の/から]; [[攻撃 を] 耐える]`,
	}
)

func readPeel(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &peel{Actor: t.defenderUnlessNamed(said)}
	if m.named, err = t.stackIn(said, slotPeeled, m.Seat); err != nil {
		return nil, err
	}
	if saved, _ := t.stackIn(said, slotSaved, m.Seat); saved.given() && saved.rank != t.Attack.Target.Rank() {
		return nil, talk.Untrue(said.One(slotSaved), msgNotAttacked)
	}
	return m, said.CheckNumber(slotCopies, 1, msgCardsAre)
}

func (m *peel) Make(r *core.Report) error {
	if err := m.findCard(); err != nil {
		return err
	}
	t, saved := m.Table, OnField(m.Seat, m.Table.Attack.Target)
	if _, err := m.attempt(r, saved, onPeel); err != nil {
		return err
	}
	m.Own().Field.Remove(m.card)
	r.Tell(EventPeel, ruleLayerPeel, m.Seat, msgPeels.With(m.Name(), m.card, t.Attack.Target, t.Attack.Attacker), m.card.String())
	r.Cite(ruleAttackStopped)
	if t.Attack.Target == t.Revolution {
		r.Tell(eventNote, ruleTwoScope, m.Seat, msgRevolutionGoesOn)
	}
	t.Attack = WaitingAttack{}
	t.toGraveyard(r, m.Seat, pack.StackOf(m.card))
	t.drawForAces(r)
	t.ForgetBattle()
	return m.finish(r, nil, saved, onPeel)
}

func (m *peel) findCard() (err error) {
	stack := m.Table.AttackedStack()
	switch {
	case !m.defends() || stack.Len() == 0:
		return core.Refuse(ruleLayerPeel, msgNoStackAttacked.With(m.Name())).Also(ruleLayerDestroyed)
	case stack.Len() == 1:
		return core.Refuse(ruleLayerPeel, msgNothingUnder.With(stack.Top())).Instead(msgOKFirst.With(quoteLine("ok")))
	}
	under := stack.Cards()[1:]
	if !m.named.given() {
		m.card = under[len(under)-1]
		return nil
	}
	if m.named.card == stack.Top() {
		return core.Refuse(ruleLayerPeel, msgTopStays.With(stack.Top())).Instead(msgCanPeel.With(text.Or(under...)))
	}
	if m.card, err = m.named.among(pack.SetOf(under...)); err == nil && m.card == pack.None {
		return core.Refuse(ruleLayerPeel, msgNotUnder.With(m.named, stack.Top())).Instead(msgCanPeel.With(text.Or(under...)))
	}
	return err
}

func (m *peel) Spell() string { return "peel " + m.card.String() }

var (
	formPeel = text.Define("peel [CARD]", "剥がす [カード]")
	helpPeel = text.Define(
		"Stop an attack on your stack with an under-card; the bottom one unless named.",
		"レイヤーの下の1枚を剥がして攻撃を止める。省略すると一番下。")
	msgPeels = text.Define(
		"{0} peels {1} from under {2} into the graveyard. The attack by {3} is spent.",
		"{0}は{2}の下の{1}を剥がして墓地に置きます。{3}の攻撃は無効になります。")
	msgNotAttacked      = text.Define("that card is not under attack.", "そのカードは攻撃されていません。")
	msgRevolutionGoesOn = text.Define("The revolution goes on.", "革命は続きます。")
	msgNoStackAttacked  = text.Define(
		"Only a stack under attack can be peeled, and none of {0}'s is.",
		"剥がせるのは攻撃されているレイヤーだけですが、{0}のレイヤーは攻撃されていません。")
	msgNothingUnder = text.Define("{0} has no card under it to peel.", "{0}の下には剥がせるカードがありません。")
	msgTopStays     = text.Define("{0} is the top card, and only a card under it can be peeled.", "{0}は一番上のカードです。剥がせるのは下のカードだけです。")
	msgCanPeel      = text.Define("You can peel {0}.", "剥がせるのは{0}です。")
	msgNotUnder     = text.Define(
		"{0} is not under {1}, the card that is attacked.",
		"{0}は、攻撃されている{1}の下にはありません。")
)

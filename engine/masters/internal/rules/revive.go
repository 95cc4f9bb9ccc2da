package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbRevive = Vocabulary.Verb("revive", "蘇生 復活 そせい ふっかつ", words.Verb{Usages: []words.Usage{
	words.NewUsage(formRevive, helpRevive, "set Aki graveyard 4C", "revive 4C", "♣4を蘇生"),
}})

// revive is the 4's effect.
type revive struct {
	turnAction
	named []cardName
	card  pack.Card
}

var (
	slotRevived = &talk.Slot{Name: "cards", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Many: true}
	saysRevive  = &talk.Move{Verb: verbRevive, Slots: []*talk.Slot{slotRevived, slotCopies}, Terse: `revive [{cards}]`, Says: `
		revive [{cards}|{count}]; [from [{my}] graveyard]
		summon/return [back] {cards} [back]; from [{my}] graveyard
		bring (back {cards} | {cards} back)
		{cards} (come back|return); [from [{my}] graveyard]
		[[{my}] 墓地 から/の]; [{cards} を | {count} を]; 蘇生
		[{my}] 墓地 から/の; {cards} を; 召喚/戻す/戻る
		{cards} を; 場 に 戻す`,
		Extras: `[to [{my}] field]; [場 に]; [(with|use) [its] effect]; [効果 で]`,
	}
)

func readRevive(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &revive{turnAction: t.turnAction(said)}
	if m.named, err = namesIn(said, slotRevived, m.Seat); err != nil {
		return nil, err
	}
	if m.named == nil {
		m.named = []cardName{{rank: RankFour}}
	}
	return m, said.CheckNumber(slotCopies, 1, msgCardsAre)
}

func (m *revive) Make(r *core.Report) error {
	if !m.HasTurn() && !r.Waives(ruleTurnOrder) {
		return m.outOfTurn().Also(ruleFour, ruleFourTiming)
	}
	if err := m.begin(r, ruleFourTiming); err != nil {
		return err
	}
	if err := m.findCard(r); err != nil {
		return err
	}
	t := m.Table
	levels, err := m.attempt(r, inHand(m.Seat, m.card), onRevive, onSummon)
	if err != nil {
		return err
	}
	if t.revived != 0 {
		r.Cite(ruleFourLimit)
	}
	if t.Phase > PhaseMain {
		r.Cite(ruleFourTiming)
	}
	if t.Phase == phaseBattle && !t.fourInBattle {
		m.advance(r, PhaseEnd, ruleFourTiming)
	}
	if m.HasTurn() {
		t.revived = t.revived.With(m.card)
	}
	m.Own().Graveyard.Remove(m.card)
	m.arrive(pack.StackOf(m.card))
	r.Tell(EventRevive, ruleFour, m.Seat, msgRevives.With(m.Name(), m.card), m.card.String())
	r.Cite(ruleSummonSpecial)
	return m.finish(r, levels, OnField(m.Seat, m.card), onRevive, onSummon)
}

// Piece implements kit.Carded.
func (m *revive) Piece() kit.Piece {
	return inHand(m.Seat, cmp.Or(m.named[0].card, pack.Of(RankFour, pack.Spades)))
}

func (m *revive) findCard(r *core.Report) (err error) {
	t, n := m.Table, m.named[0]
	switch {
	case len(m.named) > 1:
		return noSpecialStack()
	case n.rank != RankFour:
		return core.Refuse(ruleFour, msgOnlyFours.With(n))
	case t.revived != 0 && !t.eachFour && !r.Waives(ruleFourLimit):
		return core.Refuse(ruleFourLimit, msgOneFourATurn.With(m.Name(), t.revived.First())).Also(ruleFour)
	}
	graveyard := m.Own().Graveyard.Set()
	if m.card, err = n.among(graveyard &^ t.revived); err != nil || m.card != pack.None {
		return err
	}
	if m.card, err = n.among(graveyard); m.card == pack.None && err == nil {
		return core.Refuse(ruleFour, msgNotInGraveyard.With(n, m.Name())).Instead(t.whereIs(n.card))
	}
	if !r.Waives(ruleFourLimit) {
		return core.Refuse(ruleFourLimit, msgEachFourOnce.With(n)).Also(ruleFour)
	}
	return err
}

func (m *revive) Spell() string { return "revive " + m.card.String() }

func (a Actor) reviveInstead(card pack.Card) text.Text {
	if card.Rank() == RankFour && a.HasTurn() && a.Own().Graveyard.Has(card) && a.Table.MayRevive(card) {
		return offer(msgReviveInstead, "revive "+card.String())
	}
	return nil
}

func (t *Table) MayRevive(card pack.Card) bool {
	return t.revived == 0 || t.eachFour && !t.revived.Has(card)
}

var (
	formRevive   = text.Define("revive CARD", "蘇生 <カード>")
	helpRevive   = text.Define("Bring a 4 back from your graveyard.", "自分の墓地の4を場に戻す。")
	msgRevives   = text.Define("{0} brings {1} back from the graveyard to the field.", "{0}は墓地の{1}を場に戻します。")
	msgOnlyFours = text.Define(
		"Only a 4 can come back from the graveyard, and {0} is not one.",
		"墓地から戻せるのは4だけで、{0}は戻せません。")
	msgOneFourATurn = text.Define(
		"{0} has already brought back {1}, and only one 4 returns a turn.",
		"{0}はすでに{1}を戻しています。戻せる4は1ターンに1枚だけです。")
	msgEachFourOnce  = text.Define("{0} has already come back this turn.", "{0}はこのターンにもう戻っています。")
	msgReviveInstead = text.Define("A 4 can come back from there: {0}.", "墓地の4なら{0}で場に戻せます。")
)

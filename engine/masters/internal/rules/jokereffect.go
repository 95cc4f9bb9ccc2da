package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// jokerEffect is one use of a joker, from the hand or from a shield.
type jokerEffect struct {
	kind   *words.Term
	object cardName // whole, once the effect has happened
}

var (
	slotEffect     = &talk.Slot{Name: "effect", Asks: text.Or(jokerTerms...), Terms: jokerTerms}
	slotObject     = &talk.Slot{Name: "card", Asks: msgACard, Takes: talk.ACard, Stacked: true, Piled: true}
	slotResponding = kit.Responding()
)

// jokerSentences is the same five effects for a joker from the hand and from a shield, each of
// which has its own words for the joker.
func jokerSentences(verb *words.Verb, terse, english, japanese, answers string) *talk.Move {
	return &talk.Move{
		Verb: verb, Slots: []*talk.Slot{slotEffect, slotObject, slotCount, slotResponding},
		Terse: terse + ` ({effect=draw} [{count}] | ({effect=destroy}|{effect=take}) {card} | {effect})`, Answers: answers,
		Says:   jokerEffects(`(`+english+` | with `+english+`)`, japanese),
		Extras: `[{responding}]; [from [{my}] hand]; [手札 から/の]; [peeking]; [効果 (で|が)]`,
	}
}

func jokerEffects(english, japanese string) string {
	return english + `; [for|to] ({effect=draw} [{count}] [of] [card] | {count} {effect=draw})
		` + english + `; [for] [get] [+] [{count}] [copies|additional] {effect=right} [+ {count}]
		` + english + `; {effect=destroy} {card} [stack]
		` + english + ` at {card}; {effect=destroy}
		` + english + `; {effect=take} [back] {card} [back]; [from [{my}] graveyard]; [to [{my}] hand]
		` + english + `; {effect=negate} [[{your}] attack]
		` + japanese + `; [[カード] [{count}] を]; {effect=draw}; [山札 から]; [{count}]
		` + japanese + `; {effect=right} [+] [{count}] を; [[+] {count}]; [得る]
		` + japanese + `; [場 の] {card} を; {effect=destroy}
		` + japanese + `; [[{my}] 墓地 の/から]; {card} を; [手札 に]; {effect=take}
		` + japanese + `; [[{your}] 攻撃 を]; {effect=negate}`
}

func (a Actor) readEffect(said *talk.Said) (e jokerEffect, err error) {
	e.kind = said.Term(slotEffect)
	switch e.object, err = a.Table.stackIn(said, slotObject, a.Seat); {
	case err != nil:
		return e, err
	case (e.kind == TermDestroy || e.kind == TermTake) && !e.object.given():
		return e, words.Missing(msgACard)
	case e.kind == TermDraw:
		return e, said.CheckNumber(slotCount, a.Table.JokerDraws, msgCardsAre)
	}
	return e, said.CheckNumber(slotCount, a.Table.jokerRights, msgRightsGained)
}

// happen carries the effect out, and puts the joker in its user's graveyard.
func (e *jokerEffect) happen(r *core.Report, a Actor) (err error) {
	t := a.Table
	switch e.kind {
	case TermRight:
		a.gainRight(r)
	case TermDestroy:
		err = e.destroy(r, a)
	case TermTake:
		err = e.take(r, a)
	case TermNegate:
		r.Tell(eventNegate, ruleJokerNegate, a.Seat, msgNegates.With(t.Attack.Attacker), t.Attack.Attacker.String())
		r.Cite(ruleAttackStopped)
		if t.Attack.Attacker.Rank() == pack.Jack {
			r.Cite(ruleJackScope)
		}
		t.Attack = WaitingAttack{}
		t.ForgetBattle()
	}
	a.Own().Graveyard.Add(pack.Joker)
	if e.kind == TermDraw {
		t.draw(r, a.Seat, t.JokerDraws, ruleJokerDraw, msgDraws)
		t.checkDeck(r)
	}
	t.drawForAces(r)
	return err
}

func (a Actor) gainRight(r *core.Report) {
	own, gained := a.Own(), a.Table.jokerRights
	own.Rights += gained
	if a.HasTurn() {
		r.Tell(eventRight, ruleJokerRight, a.Seat, msgGainsRight.With(a.Name(), text.Num(gained), text.Num(own.Rights))).Count = gained
		return
	}
	r.Tell(eventRight, ruleJokerBanked, a.Seat, msgBanksRight.With(a.Name(), text.Num(gained), text.Num(own.Rights+a.Table.rightsPerTurn))).Count = gained
	r.Cite(ruleJokerRight)
}

func (e *jokerEffect) destroy(r *core.Report, a Actor) error {
	t := a.Table
	tops := t.Players[0].Field.Tops() | t.Players[1].Field.Tops()
	owner, stack, err := t.findStack(e.object, tops)
	switch {
	case e.object.rank == pack.Jack && (err != nil || owner != words.Nobody) && !kit.Waives(t, r, ruleJack, max(owner, 0), OnField(owner, stack.Top())):
		return core.Refuse(ruleJack, msgJackIsImmune.With(e.object)).Instead(msgBeatJackInBattle)
	case err != nil:
		return err
	case owner == words.Nobody:
		return core.Refuse(ruleJokerDestroy, msgOnNoField.With(e.object)).Instead(t.fieldHolds(kit.Other(a.Seat)))
	}
	e.object = nameOf(stack.Top())
	t.destroy(r, owner, stack, ruleJokerDestroy, msgJokerDestroys.With(stack.Top()))
	t.spendAttackOf(r, stack)
	return nil
}

// spendAttackOf ends the waiting attack, if a stack that has left the field had a part in it.
func (t *Table) spendAttackOf(r *core.Report, stack pack.Stack) {
	if waiting := t.Attack; stack.Top() == waiting.Attacker || stack.Top() == waiting.Target {
		r.Tell(eventSpent, ruleEffectsOpponent, t.attacker(), msgAttackSpent.With(waiting.Attacker), waiting.Attacker.String())
		t.Attack = WaitingAttack{}
		t.ForgetBattle()
	}
}

func (e *jokerEffect) take(r *core.Report, a Actor) error {
	own := a.Own()
	card, err := e.object.among(own.Graveyard.Set())
	switch {
	case err != nil:
		return err
	case e.object.owned && int(e.object.owner) != a.Seat:
		return core.Refuse(ruleJokerTake, msgOwnGraveyardOnly.With(a.Name()))
	case card == pack.None && e.object.card == pack.Joker:
		return core.Refuse(ruleJokerTake, msgCannotTakeItself.With(a.Name())).Also(ruleJokerSpent)
	case card == pack.None:
		return core.Refuse(ruleJokerTake, msgNotInGraveyard.With(e.object, a.Name())).Instead(a.Table.whereIs(e.object.card))
	}
	e.object = nameOf(card)
	own.Graveyard.Remove(card)
	a.Table.showIntoHand(a.Seat, card)
	r.Tell(EventTake, ruleJokerTake, a.Seat, msgTakesBack.With(a.Name(), card), card.String())
	if card == pack.Joker {
		r.Cite(ruleJokerSpent)
	} else if card.Rank() == pack.Jack {
		r.Cite(ruleJackScope)
	}
	return nil
}

func (e *jokerEffect) spell() string {
	if e.object.card == pack.None && e.object.given() {
		return "joker " + e.kind.Name + " " + e.object.rank.In(text.English)
	}
	return SpellJoker(e.kind, e.object.card)
}

// SpellJoker writes a joker's effect, and the card that it acts on if there is one.
func SpellJoker(effect *words.Term, card pack.Card) string {
	if card == pack.None {
		return "joker " + effect.Name
	}
	return "joker " + effect.Name + " " + card.String()
}

var (
	msgOneCardOnly  = text.Define("“{0}” is one card too many for this move.", "この行動に「{0}」は余分です。")
	msgRightsGained = text.Define("a joker gives {0} summon {0|right|rights}.", "ジョーカーで増える召喚権は{0}です。")
	msgNegates      = text.Define("It negates the attack by {0}, which is spent.", "{0}の攻撃は無効になります。")
	msgGainsRight   = text.Define("{0} gains {1} summon {1|right|rights}, and has {2}.", "{0}の召喚権が{1}増えて{2}になります。")
	msgBanksRight   = text.Define(
		"{0} banks {1} summon {1|right|rights}, and will have {2} next turn.",
		"{0}は召喚権を{1}だけ取っておきます。次のターンの召喚権は{2}です。")
	msgJackIsImmune = text.Define(
		"No joker can destroy {0}: a Jack cannot be chosen by an effect.",
		"Jは効果の対象にならないので、{0}はジョーカーで破壊できません。")
	msgBeatJackInBattle = text.Define("It can still lose a battle.", "バトルでなら破壊できます。")
	msgOnNoField        = text.Define("There is no {0} on either field.", "どちらの場にも{0}はありません。")
	msgJokerDestroys    = text.Define("It destroys {0}. ", "{0}を破壊します。")
	msgAttackSpent      = text.Define("The attack by {0} is spent, and hits nothing.", "{0}の攻撃は空振りに終わります。")
	msgOwnGraveyardOnly = text.Define(
		"{0} can take a card only from their own graveyard.",
		"{0}が回収できるのは自分の墓地のカードだけです。")
	msgCannotTakeItself = text.Define(
		"A joker cannot take itself, and {0}'s graveyard holds no other.",
		"ジョーカーは自分自身を回収できず、{0}の墓地にほかのジョーカーはありません。")
	msgNotInGraveyard = text.Define("There is no {0} in {1}'s graveyard.", "{1}の墓地に{0}はありません。")
	msgTakesBack      = text.Define("{0} takes {1} from the graveyard back in hand.", "{0}は墓地の{1}を手札に戻します。")
)

var jokerTerms = []*words.Term{TermRight, TermDraw, TermDestroy, TermTake, TermNegate}

package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

const jokerDraws = 2

var jokerTerms = []*words.Term{termRight, termDraw, termDestroy, termTake, termNegate}

// readChoice reads one of the terms and any cards, in whatever order a Japanese sentence left them.
func (t *table) readChoice(line *words.Line, terms []*words.Term) (choice *words.Term, names []name, err error) {
	for !line.Done() {
		if choice == nil || choice == termEffect {
			if term := line.TakeAny(terms...); term != nil {
				choice = term
				continue
			}
		}
		switch next := line.Peek(); {
		case choice == termNegate && line.Take(verbAttack.Term), choice == termTake && line.Take(termGraveyard):
			continue // 攻撃を無効, 墓地の4を回収
		case choice == termGrave && line.Take(termTake): // 墓地の4を手札に戻す
			choice = termTake
			continue
		case (choice == termDraw || drawComesSoon(line)) && takeCount(line, jokerDraws):
			continue
		case vocabulary.Token(next.Key) || verbJoker.Matches(next) || ownerComesNext(line):
		case choice == nil:
			_, err = line.OneOf(terms...)
			return nil, nil, err
		case words.Find(line.Peek(), terms...) != nil:
			return nil, nil, line.End()
		}
		n, err := t.readStack(line)
		if err != nil {
			return nil, nil, err
		}
		names = append(names, n)
		line.TakeMark("+")
	}
	return choice, names, nil
}

// drawComesSoon looks past a count, as in カードを2枚引く.
func drawComesSoon(line *words.Line) bool {
	return termDraw.Matches(line.Ahead(1)) || termDraw.Matches(line.Ahead(2)) || termDraw.Matches(line.Ahead(3))
}

// playJoker is a joker from the hand.
type playJoker struct {
	actor
	effect    jokerEffect
	opensTurn bool
}

func parseJoker(t *table, line *words.Line) (core.Move, error) {
	line.Take(termEffect) // ジョーカーの効果で
	kind, names, err := t.readChoice(line, jokerTerms)
	if err == nil && kind == nil {
		err = line.Missing(text.Or(jokerTerms...))
	}
	if err != nil {
		return nil, err
	}
	m := &playJoker{actor: t.actorOr(line, t.mover()), opensTurn: t.phase == phaseDraw}
	if m.effect, err = newJokerEffect(line, kind, names); err != nil {
		return nil, err
	}
	switch {
	case kind == termNegate:
		m.actor = t.defenderUnlessNamed(line)
	case t.attack.waits() && line.Speaker == words.Nobody:
		readings := text.Or(typed(t.seats[t.defender()].Spelled+": "+m.Spell()), typed(t.seats[t.mover()].Spelled+": "+m.Spell()))
		return nil, words.Fail(words.CodeAmbiguous, msgWhoseJoker.With(readings))
	}
	return m, nil
}

func (m *playJoker) Imply(r *core.Report) (bool, error) {
	return m.hasTurn() && m.t.phase == phaseDraw && m.effect.kind != termNegate && m.t.takeUsual(r), nil
}

func (m *playJoker) Make(r *core.Report) error {
	t := m.t
	switch untimely, impossible := m.checkTiming(), m.takeFromHand(pack.Joker); {
	case untimely != nil && impossible != nil:
		// No better moment would help, and this is why an attack did not wait.
		return untimely.Also(impossible.Rules...).Instead(impossible.Message)
	case untimely != nil:
		return untimely
	case impossible != nil:
		return impossible
	}
	r.Tell(eventJoker, ruleJoker, m.seat, msgPlaysJoker.With(m.who()), pack.Joker.String())
	if m.hasTurn() {
		t.acted = true
		r.Cite(ruleEffectsTiming)
	} else {
		r.Cite(ruleEffectsOpponent)
	}
	if err := m.effect.happen(r, m.actor); err != nil || t.over() {
		return err
	}
	if t.attack.waits() && !m.hasTurn() {
		t.resolveUnlessAnswerable(r)
	}
	if m.opensTurn {
		named := typed(m.who().Spelled + ": " + m.Spell())
		r.Tell(eventNote, ruleEffectsOpponent, m.seat, msgJokerOpensTurn.With(m.who(), t.seats[t.defender()], typed("undo 2"), typed("phase end"), named))
	}
	return nil
}

func (m *playJoker) checkTiming() *core.Refusal {
	t, negates := m.t, m.effect.kind == termNegate
	switch {
	case negates && t.shieldBroken:
		return core.Refuse(ruleJokerNegate, msgTooLateToNegate).Also(ruleShieldChoice).Instead(t.Pending())
	case negates && (!t.attack.waits() || m.hasTurn()):
		return core.Refuse(ruleJokerNegate, msgNothingToNegate.With(m.who()))
	case t.shieldBroken:
		return t.shieldComesFirst()
	case m.hasTurn() && t.phase == phaseDraw:
		return m.drawComesFirst(ruleEffectsTiming)
	case m.hasTurn() || t.attack.waits() || t.phase == phaseEnd:
		return nil
	}
	return core.Refuse(ruleEffectsOpponent, msgNoJokerWindow.With(m.who(), t.seats[t.mover()])).Also(ruleEffectsTiming).Instead(t.untilTheirWindow())
}

func (m *playJoker) Spell() string { return m.effect.spell() }

// jokerEffect is one use of a joker, from the hand or from a shield.
type jokerEffect struct {
	kind   *words.Term
	object name // whole, once the effect has happened
}

func newJokerEffect(line *words.Line, kind *words.Term, names []name) (jokerEffect, error) {
	e := jokerEffect{kind: kind}
	switch {
	case kind != termDestroy && kind != termTake:
	case len(names) == 0:
		return e, line.Missing(msgACard)
	default:
		e.object, names = names[0], names[1:]
	}
	if len(names) > 0 {
		return e, words.Fail(words.CodeUnexpected, msgOneCardOnly.With(names[0]))
	}
	return e, nil
}

// happen carries the effect out, and puts the joker in its user's graveyard.
func (e *jokerEffect) happen(r *core.Report, a actor) (err error) {
	t := a.t
	switch e.kind {
	case termRight:
		a.gainRight(r)
	case termDestroy:
		err = e.destroy(r, a)
	case termTake:
		err = e.take(r, a)
	case termNegate:
		r.Tell(eventNegate, ruleJokerNegate, a.seat, msgNegates.With(t.attack.attacker), t.attack.attacker.String())
		if t.attack.attacker.Rank() == pack.Jack {
			r.Cite(ruleJackScope)
		}
		t.attack = waitingAttack{}
	}
	a.own().graveyard.Add(pack.Joker)
	if e.kind == termDraw {
		t.draw(r, a.seat, jokerDraws, ruleJokerDraw, msgDraws)
		t.checkDeck(r)
	}
	t.drawForAces(r)
	return err
}

func (a actor) gainRight(r *core.Report) {
	own := a.own()
	own.rights++
	if a.hasTurn() {
		r.Tell(eventRight, ruleJokerRight, a.seat, msgGainsRight.With(a.who(), text.Num(own.rights))).Count = 1
		return
	}
	r.Tell(eventRight, ruleJokerBanked, a.seat, msgBanksRight.With(a.who(), text.Num(own.rights+rightsPerTurn))).Count = 1
	r.Cite(ruleJokerRight)
}

func (e *jokerEffect) destroy(r *core.Report, a actor) error {
	t := a.t
	tops := t.players[0].field.Tops() | t.players[1].field.Tops()
	owner, stack, err := t.findStack(e.object, tops)
	switch {
	case e.object.rank == pack.Jack && (err != nil || owner != words.Nobody):
		return core.Refuse(ruleJack, msgJackIsImmune.With(e.object)).Instead(msgBeatJackInBattle)
	case err != nil:
		return err
	case owner == words.Nobody:
		return core.Refuse(ruleJokerDestroy, msgOnNoField.With(e.object)).Instead(t.fieldHolds(1 - a.seat))
	}
	e.object = nameOf(stack.Top())
	t.destroy(r, owner, stack, ruleJokerDestroy, msgJokerDestroys.With(stack.Top()))
	if waiting := t.attack; stack.Top() == waiting.attacker || stack.Top() == waiting.target {
		r.Tell(eventSpent, ruleEffectsOpponent, t.mover(), msgAttackSpent.With(waiting.attacker), waiting.attacker.String())
		t.attack = waitingAttack{}
	}
	return nil
}

func (e *jokerEffect) take(r *core.Report, a actor) error {
	own := a.own()
	card, err := e.object.among(own.graveyard.Set())
	switch {
	case err != nil:
		return err
	case e.object.owned && int(e.object.owner) != a.seat:
		return core.Refuse(ruleJokerTake, msgOwnGraveyardOnly.With(a.who()))
	case card == pack.None && e.object.card == pack.Joker:
		return core.Refuse(ruleJokerTake, msgCannotTakeItself.With(a.who()))
	case card == pack.None:
		return core.Refuse(ruleJokerTake, msgNotInGraveyard.With(e.object, a.who())).Instead(a.t.whereIs(e.object.card))
	}
	e.object = nameOf(card)
	own.graveyard.Remove(card)
	own.hand++
	a.t.unseen.Return(a.seat, card)
	r.Tell(eventTake, ruleJokerTake, a.seat, msgTakesBack.With(a.who(), card), card.String())
	if card.Rank() == pack.Jack {
		r.Cite(ruleJackScope)
	}
	return nil
}

func (e *jokerEffect) spell() string {
	switch {
	case e.object.card != pack.None:
		return "joker " + e.kind.Name + " " + e.object.card.String()
	case e.object.given():
		return "joker " + e.kind.Name + " " + e.object.rank.In(text.English)
	}
	return "joker " + e.kind.Name
}

package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// nextPhase follows two passes over an empty stack, and runs on to the next priority.
func (t *Table) nextPhase(r *core.Report) {
	switch t.Phase {
	case PhaseKeep:
		t.drawPhase(r)
	case PhaseMain:
		t.battlePhase(r)
	case PhaseBattle:
		t.endPhase(r)
	default:
		if t.Step = StepClosing; t.Excess() <= 0 {
			t.excuseDiscard(r)
			t.finishTurn(r)
		} else {
			r.Cite(ruleEndDiscard)
		}
	}
}

// excuseDiscard names the clause that lets a hand stay over the limit.
func (t *Table) excuseDiscard(r *core.Report) {
	if t.overLimit() > 0 {
		kit.Waives(t, r, ruleEndDiscard, t.Active, kit.Piece{})
	}
}

// enterPhase says nothing of a phase that `end` only passes through.
func (t *Table) enterPhase(p kit.Phase, r *core.Report) {
	if t.Phase = p; !t.TurnEnded {
		message := msgEntersPhase.With(t.Seats[t.Active], phases[p])
		if r.Implied {
			message = core.Routine(message)
		}
		r.Tell("phase", RuleTurnPhases, t.Active, message)
	}
}

func (t *Table) battlePhase(r *core.Report) {
	t.enterPhase(PhaseBattle, r)
	r.Cite(ruleBattleSteps)
	for _, p := range t.refresh() {
		if !t.TurnEnded {
			r.Tell("boost", p.by.Rule(ruleBattleDuring), p.Owner, msgBoostedForBattle.With(t.fullName(p.Permanent), t.StatsOf(p.Permanent)), p.Card.Name)
		}
	}
	t.settle(0, r)
}

func (t *Table) endPhase(r *core.Report) {
	t.enterPhase(phaseEnd, r)
	t.ForgetBattle()
	var weakened []text.Text
	changed := t.refresh()
	for i := range t.Field {
		p := &t.Field[i]
		isChanged := len(changed) > 0 && changed[0].Permanent == p
		if isChanged {
			changed = changed[1:]
		}
		if p.boosts().battle != (Stats{}) || isChanged {
			p.editBoosts().battle = Stats{}
			weakened = append(weakened, t.fullName(p))
		}
	}
	if weakened != nil && t.TurnEnded {
		r.Cite(ruleBattleDuring)
	} else if weakened != nil {
		r.Tell("boost-ends", ruleBattleDuring, t.Active, msgBattleBoostsEnd.With(text.And(weakened...)))
	}
	t.raiseForTurn(r, onTurnEnd)
	t.settle(0, r)
}

// finishTurn does what follows the discard, and starts the next turn.
func (t *Table) finishTurn(r *core.Report) {
	var healed, unboosted []text.Text
	for i := range t.Field {
		p := &t.Field[i]
		if p.Damage > 0 {
			healed = append(healed, t.fullName(p))
		}
		if b := p.boosts(); b.turn != (Stats{}) || b.battle != (Stats{}) {
			unboosted = append(unboosted, t.fullName(p))
			p.boosted = &boosts{growth: b.growth, standing: b.standing}
		}
		p.Damage = 0
	}
	if healed != nil {
		r.Tell("heal", ruleEndOrder, t.Active, msgHealed.With(text.And(healed...)))
	}
	if unboosted != nil {
		r.Tell("boost-ends", ruleEndOrder, t.Active, msgTurnBoostsEnd.With(text.And(unboosted...)))
	}
	t.NextTurn()
	t.openTurn()
	r.Tell("turn", RuleTurnOrder, t.Active, msgTurnBegins.With(text.Num(t.Turn), t.Seats[t.Active]))
	t.risePhase(r)
	t.gainPhase(r)
	t.Phase = PhaseKeep
	t.raiseForTurn(r, onTurnStart)
	if t.settle(0, r); len(t.Stack) == 0 && !t.Over() {
		t.drawPhase(r)
	}
}

// raiseForTurn is raise for a turn's start or end. A ruling decides whose cards answer to those.
func (t *Table) raiseForTurn(r *core.Report, event *clause.Event) {
	for i := range t.Field {
		if t.Field[i].Card.Set.Has(event.Watched()) {
			r.Cite(ruleTurnAbilities)
			break
		}
	}
	t.raise(r, kit.Deed{Event: event, Seat: t.Active})
}

// openTurn forgets what lasts for one turn only.
func (t *Table) openTurn() {
	t.Step, t.Fight, t.TurnEnded, t.acted, t.attacked = stepOpen, fight{}, false, false, false
	t.givePriority(t.Active)
	for i := range t.Field {
		t.Field[i].fresh, t.Field[i].Moved = false, false
	}
}

func (t *Table) risePhase(r *core.Report) {
	var risen []Label
	var names []string
	for i := range t.Field {
		switch p := &t.Field[i]; {
		case p.Owner != t.Active:
		case p.frozen:
			if p.frozen = false; p.Tumbled {
				r.Tell("skipped", ruleEffects, p.Owner, msgStaysTumbled.With(t.fullName(p)), p.Card.Name)
			}
		case p.Tumbled && t.rises(p, r):
			risen, names = append(risen, p.Label()), append(names, p.Card.Name)
		}
	}
	if risen != nil {
		r.Tell("rise", ruleRise, t.Active, msgRisePhase.With(t.Seats[t.Active], text.And(risen...)), names...)
	}
}

func (t *Table) gainPhase(r *core.Report) {
	p, message := &t.Players[t.Active], msgGains
	if !t.KeepsMana() {
		p.Mana, message = 0, msgGainsAfresh
	}
	gain := t.Gain(p.Gates.Count())
	p.Mana = kit.Add(p.Mana, gain)
	r.Tell("gain", ruleGain, t.Active, message.With(t.Seats[t.Active], text.Num(gain), text.Num(p.Mana))).Count = gain
}

func (t *Table) drawPhase(r *core.Report) {
	seat, count := t.Active, t.Options.Number(optionDraws)
	if t.Phase = phaseDraw; kit.Skips(t, r, kit.Deed{Event: onDraw, Seat: seat}, msgDoesNotDraw) {
		count = 0
	}
	if deck := t.Players[seat].Deck; deck < count && kit.Waives(t, r, ruleWinDeck, seat, kit.Piece{}) {
		count = deck
	} else if deck < count {
		message := msgWinsOnDeck
		if t.Players[seat].Deck > 0 {
			message = msgWinsOnShortDeck
		}
		t.finishGame(ruleWinDeck, kit.Other(seat), message.With(t.Seats[seat], t.Seats[kit.Other(seat)]), r)
		return
	}
	if count > 0 {
		t.draw(seat, count, ruleDraw, r)
	}
	if t.Phase = PhaseMain; t.HasClauses() {
		t.settle(0, r)
	}
}

var (
	msgDoesNotDraw     = text.Define("There is no draw.", "ドローはありません。")
	msgEntersPhase     = text.Define("{0} goes to the {1} phase.", "{0}は{1}フェイズに入ります。")
	msgBattleBoostsEnd = text.Define("The battle's boosts end for {0}.", "{0}のバトルフェイズ中の強化が切れます。")
	msgHealed          = text.Define("The damage is removed from {0}.", "{0}のダメージを取り除きます。")
	msgTurnBoostsEnd   = text.Define("The turn's boosts end for {0}.", "{0}のこのターンの強化が切れます。")
	msgTurnBegins      = text.Define("Turn {0} is {1}'s.", "ターン{0}、{1}の番です。")
	msgRisePhase       = text.Define("{0} stands {1} up again.", "{0}は{1}をライズします。")
	msgGains           = text.Define("{0} gains {1} mana, and has {2}.", "{0}はマナを{1}点得ます（計{2}点）。")
	msgGainsAfresh     = text.Define("{0} empties their pool and gains {1} mana, so has {2}.", "{0}はマナを0に戻してから{1}点得ます（計{2}点）。")
	msgWinsOnDeck      = text.Define("{0} has no card to draw. {1} wins!", "{0}はカードを引けません。{1}の勝ちです！")
	msgWinsOnShortDeck = text.Define("{0} has too few cards left to draw. {1} wins!", "{0}はデッキが足りず、カードを引けません。{1}の勝ちです！")
)

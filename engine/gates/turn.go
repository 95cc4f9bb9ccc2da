package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// nextPhase follows two passes over an empty stack, and runs on to the next priority.
func (t *table) nextPhase(r *core.Report) {
	switch t.phase {
	case phaseKeep:
		t.drawPhase(r)
	case phaseMain:
		t.battlePhase(r)
	case phaseBattle:
		t.endPhase(r)
	default:
		if t.step = stepClosing; t.excess() <= 0 {
			t.finishTurn(r)
		} else {
			r.Cite(ruleEndDiscard)
		}
	}
}

// enterPhase says nothing of a phase that `end` only passes through.
func (t *table) enterPhase(p phase, r *core.Report) {
	if t.phase = p; !t.ending {
		r.Tell("phase", ruleTurnPhases, t.active(), msgEntersPhase.With(t.Seats[t.active()], p))
	}
}

func (t *table) battlePhase(r *core.Report) {
	t.enterPhase(phaseBattle, r)
	r.Cite(ruleBattleSteps)
	for i := range t.field {
		if p := &t.field[i]; p.card.inBattle != (stats{}) && !t.ending {
			r.Tell("boost", ruleBattleDuring, p.owner, msgBoostedForBattle.With(t.fullName(p), t.statsOf(p)), p.card.Name)
		}
	}
	t.settle(0, r)
}

func (t *table) endPhase(r *core.Report) {
	t.enterPhase(phaseEnd, r)
	var weakened []text.Text
	for i := range t.field {
		if p := &t.field[i]; p.battleBoost != (stats{}) || p.card.inBattle != (stats{}) {
			p.battleBoost = stats{}
			weakened = append(weakened, t.fullName(p))
		}
	}
	if weakened != nil && t.ending {
		r.Cite(ruleBattleDuring)
	} else if weakened != nil {
		r.Tell("boost-ends", ruleBattleDuring, t.active(), msgBattleBoostsEnd.With(text.And(weakened...)))
	}
	t.triggerOwn(onEnd)
	t.settle(0, r)
}

// finishTurn does what follows the discard, and starts the next turn.
func (t *table) finishTurn(r *core.Report) {
	var healed, unboosted []text.Text
	for i := range t.field {
		p := &t.field[i]
		if p.damage > 0 {
			healed = append(healed, t.fullName(p))
		}
		if p.turnBoost != (stats{}) || p.battleBoost != (stats{}) {
			unboosted = append(unboosted, t.fullName(p))
		}
		p.damage, p.turnBoost, p.battleBoost = 0, stats{}, stats{}
	}
	if healed != nil {
		r.Tell("heal", ruleEndOrder, t.active(), msgHealed.With(text.And(healed...)))
	}
	if unboosted != nil {
		r.Tell("boost-ends", ruleEndOrder, t.active(), msgTurnBoostsEnd.With(text.And(unboosted...)))
	}
	t.openTurn(t.turn + 1)
	r.Tell("turn", ruleTurnOrder, t.active(), msgTurnBegins.With(text.Num(t.turn), t.Seats[t.active()]))
	t.risePhase(r)
	t.gainPhase(r)
	t.phase = phaseKeep
	t.triggerOwn(onKeep)
	if t.settle(0, r); len(t.stack) == 0 {
		t.drawPhase(r)
	}
}

// openTurn forgets what lasts for one turn only.
func (t *table) openTurn(turn int) {
	t.turn, t.step, t.fight, t.ending, t.acted, t.attacked = turn, stepOpen, fight{}, false, false, false
	t.givePriority(t.active())
	for i := range t.field {
		t.field[i].fresh, t.field[i].moved = false, false
	}
}

func (t *table) risePhase(r *core.Report) {
	var risen []label
	var names []string
	for i := range t.field {
		if p := &t.field[i]; p.owner == t.active() && p.tumbled {
			p.tumbled = false
			risen, names = append(risen, t.label(p)), append(names, p.card.Name)
		}
	}
	if risen != nil {
		r.Tell("rise", ruleRise, t.active(), msgRisePhase.With(t.Seats[t.active()], text.And(risen...)), names...)
	}
}

func (t *table) gainPhase(r *core.Report) {
	p, message := &t.players[t.active()], msgGains
	if t.Options.Is(optionMana, choiceReset) {
		p.mana, message = 0, msgGainsAfresh
	}
	gain := add(t.Options.Number(optionGain), t.Options.Number(optionGainPerGate)*p.gates.count())
	p.mana = add(p.mana, gain)
	r.Tell("gain", ruleGain, t.active(), message.With(t.Seats[t.active()], text.Num(gain), text.Num(p.mana))).Count = gain
}

func (t *table) drawPhase(r *core.Report) {
	seat := t.active()
	if t.phase = phaseDraw; t.players[seat].deck == 0 {
		t.end(ruleWinDeck, other(seat), msgWinsOnDeck.With(t.Seats[seat], t.Seats[other(seat)]), r)
		return
	}
	t.draw(seat, 1, ruleDraw, r)
	t.phase = phaseMain
}

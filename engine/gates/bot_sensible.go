package gates

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/kit"
)

// The sensible player scores in points of life. A won game outweighs everything else.
const decisive = 1000

func (v seatView) sensible(waited decision) string {
	t := v.Table
	switch waited {
	case decideAim:
		it := t.stack[t.undecided()]
		aim, _ := v.bestAim(it.ability(), it.source)
		return "on " + v.spell(aim)
	case decideAttackTarget:
		return "target " + v.spell(v.bestAttackTarget(t.find(t.fight.attacker.id)))
	case decideDiscard:
		hand := slices.Clone(v.hand)
		slices.SortStableFunc(hand, func(a, b *card) int { return cmp.Compare(b.size, a.size) })
		return v.spellDiscard(hand)
	case decideOrder, decideNothing:
		return "ok"
	}
	line := ""
	if v.free(phaseMain) {
		line = v.develop()
	}
	if line == "" && v.free(phaseBattle) {
		line = v.bestAttack()
	}
	if line == "" && !t.nothingWaits() {
		line = v.sensibleResponse()
	}
	switch {
	case line != "":
		return line
	case t.HasUsual():
		return "ok"
	case v.HasTurn():
		return "end"
	}
	return "pass"
}

// develop plays the best card that can be paid for, or else places a gate that a good card needs.
func (v seatView) develop() string {
	if line := v.bestOption(v.options(true), 1); line != "" {
		return line
	}
	p := v.own()
	needsGate := func(c *card) bool {
		_, worth := v.worthOf(cardPlay{card: c})
		short := c.size - p.gates.count()
		lacksColour := v.Table.lacksColour(v.Seat, c) && len(p.gates) < maxColours
		return worth > 0 && (short > 0 || lacksColour) && (short <= 2 || short+c.size <= p.mana || p.mana > 2*p.gates.count())
	}
	if p.mana > 0 && slices.ContainsFunc(v.hand, needsGate) {
		return v.gateLine()
	}
	return ""
}

// sensibleResponse answers the other player only for a clear gain, such as saving or killing a creature.
func (v seatView) sensibleResponse() string {
	t := v.Table
	if top := len(t.stack) - 1; top >= 0 && t.stack[top].seat() == v.Seat && t.stack[top].kind != itemDestruction {
		return ""
	}
	return v.bestOption(v.options(false), 4)
}

func (v seatView) bestOption(options []cardPlay, least int) string {
	var best cardPlay
	var bestAim target
	for _, o := range options {
		if aim, worth := v.worthOf(o); worth >= least {
			best, bestAim, least = o, aim, worth+1
		}
	}
	if best.card == nil {
		return ""
	}
	if !best.needsTarget() {
		bestAim = target{}
	}
	return v.spellOption(best, front, bestAim)
}

func (v seatView) worthOf(o cardPlay) (target, int) {
	source := target{}
	if o.source != nil {
		source = o.source.target()
	}
	aim, worth := v.bestAim(o.ability(), source)
	if o.source == nil && o.card.Kind != kindSpell {
		worth += cardWorth(o.card)
	}
	return aim, worth
}

func cardWorth(c *card) int {
	if c.Kind == kindAlter {
		return 2
	}
	return 2*c.stats.power + c.stats.toughness/2 + 1
}

// bestAim is the target that makes an ability worth most, and that worth.
func (v seatView) bestAim(does ability, source target) (best target, most int) {
	source.seat = v.Seat
	targets := v.Table.targets(does.targets)
	if targets == nil {
		targets = []target{{}}
	}
	for i, aim := range targets {
		it, worth := item{source: source, target: aim}, 0
		for _, e := range does.effects {
			worth += v.effectWorth(e, it.objectOf(e))
		}
		if i == 0 || worth > most {
			best, most = aim, worth
		}
	}
	return best, most
}

func (v seatView) effectWorth(e effect, aim target) int {
	good := 0 // for the side that it acts on
	if aim.kind == aPlayer {
		good = v.playerGain(e, v.Table.players[aim.seat])
	} else if p := v.Table.find(aim.id); p != nil {
		good = v.cardGain(e, p)
	}
	if aim.seat != v.Seat {
		return -good
	}
	return good
}

func (seatView) playerGain(e effect, p player) int {
	change := e.amount
	switch e.action.term {
	case termWin:
		return decisive
	case termLose:
		return -decisive
	case termDraw:
		if p.deck < e.amount+3 {
			return -1
		}
		return 2 * e.amount
	case termMana:
		return e.amount
	case termDamage:
		change = -change
	}
	if p.life+change <= 0 {
		return -decisive
	}
	return change
}

func (v seatView) cardGain(e effect, p *permanent) int {
	t := v.Table
	canAttack := p.isCreature() && p.owner == t.Active && t.Phase <= phaseBattle
	switch left := t.statsOf(p).toughness - p.damage; {
	case e.action.term == termBoost && p.dying && left <= 0 && left+e.boost.toughness > 0:
		return lossOf(p.card)
	case p.dying:
		return 0
	case e.action.term == termDestroy, e.action.term == termDamage && e.amount >= left, e.action.term == termBoost && left+e.boost.toughness <= 0:
		return -lossOf(p.card)
	case e.action.term == termBoost && canAttack && !p.tumbled:
		return e.boost.power
	case e.action.term == termRise && canAttack && p.tumbled:
		return t.power(p)
	}
	return 0
}

// lossOf is what it costs a player to have that card destroyed.
func lossOf(c *card) int {
	if slices.ContainsFunc(c.on[onDestroyed].effects, func(e effect) bool { return e.action.term == termLose }) {
		return decisive
	}
	return cardWorth(c)
}

func (v seatView) bestAttack() string {
	t := v.Table
	for _, p := range v.attackers() {
		if v.mustOpenBattle() {
			return "phase battle"
		}
		if aim := v.bestAttackTarget(p); v.attackWorth(p, aim) >= 0 {
			return "attack " + t.label(p).Spell() + " " + v.spell(aim)
		}
	}
	return ""
}

func (v seatView) bestAttackTarget(attacker *permanent) target {
	return slices.MaxFunc(v.Table.attackTargets(), func(a, b target) int {
		return cmp.Compare(v.attackWorth(attacker, a), v.attackWorth(attacker, b))
	})
}

func (v seatView) attackWorth(attacker *permanent, aim target) int {
	t := v.Table
	power, together := t.power(attacker), 0
	for _, p := range v.attackers() {
		together = kit.Add(together, t.power(p))
	}
	if aim.kind == aPlayer {
		if max(power, together) >= t.players[aim.seat].life {
			return decisive
		}
		return power
	}
	defender, worth := t.find(aim.id), 0
	if power >= t.toLethal(defender) {
		worth = lossOf(defender.card)
	}
	if t.strikesBack() && t.power(defender) >= t.toLethal(attacker) {
		worth -= lossOf(attacker.card)
	}
	return worth
}

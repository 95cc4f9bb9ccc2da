package bot

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/kit"
)

// The sensible player scores in points of life. A won game outweighs everything else.
const decisive = 1000

func (v seatView) sensible(waited rules.Decision) string {
	t := v.Table
	switch waited {
	case rules.DecideAim:
		it := t.Stack[t.Undecided()]
		aim, _ := v.bestAim(it.Ability(), it.Source)
		return "on " + v.spell(aim)
	case rules.DecideAttackTarget:
		return "target " + v.spell(v.bestAttackTarget(t.Find(t.Fight.Attacker.ID)))
	case rules.DecideDiscard:
		hand := slices.Clone(v.hand)
		slices.SortStableFunc(hand, func(a, b *rules.Card) int { return cmp.Compare(b.Size, a.Size) })
		return v.spellDiscard(hand)
	case rules.DecideOrder, rules.DecideNothing:
		return "ok"
	}
	line := ""
	if v.free(rules.PhaseMain) {
		line = v.develop()
	}
	if line == "" && v.free(rules.PhaseBattle) {
		line = v.bestAttack()
	}
	if line == "" && !t.NothingWaits() {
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
	p := v.Own()
	needsGate := func(c *rules.Card) bool {
		_, worth := v.worthOf(cardPlay{card: c})
		short := c.Size - p.Gates.Count()
		lacksColour := v.Table.LackedColour(v.Seat, c.Colours) != "" && len(p.Gates) < rules.MaxColours
		return worth > 0 && (short > 0 || lacksColour) && (short <= 2 || short*v.Table.GateCost()+c.Size <= p.Mana || p.Mana > 2*p.Gates.Count())
	}
	if p.Mana >= v.Table.GateCost() && slices.ContainsFunc(v.hand, needsGate) {
		return v.gateLine()
	}
	return ""
}

// sensibleResponse answers the other player only for a clear gain, such as saving or killing a creature.
func (v seatView) sensibleResponse() string {
	t := v.Table
	if top := len(t.Stack) - 1; top >= 0 && t.Stack[top].Seat() == v.Seat && t.Stack[top].Kind != rules.ItemDestruction {
		return ""
	}
	return v.bestOption(v.options(false), 4)
}

func (v seatView) bestOption(options []cardPlay, least int) string {
	var best cardPlay
	var bestAim rules.Target
	for _, o := range options {
		if aim, worth := v.worthOf(o); worth >= least {
			best, bestAim, least = o, aim, worth+1
		}
	}
	if best.card == nil {
		return ""
	}
	if !best.needsTarget() {
		bestAim = rules.Target{}
	}
	return v.spellOption(best, rules.Front, bestAim)
}

func (v seatView) worthOf(o cardPlay) (rules.Target, int) {
	source := rules.Target{}
	if o.source != nil {
		source = o.source.Target()
	}
	aim, worth := v.bestAim(o.ability(), source)
	if o.source == nil && o.card.Kind != rules.KindSpell {
		worth += cardWorth(o.card)
	}
	return aim, worth
}

func cardWorth(c *rules.Card) int {
	if c.Kind == rules.KindAlter {
		return 2
	}
	return 2*c.Stats.Power + c.Stats.Toughness/2 + 1
}

// bestAim is the target that makes an ability worth most, and that worth.
func (v seatView) bestAim(does rules.Ability, source rules.Target) (best rules.Target, most int) {
	source.Seat = v.Seat
	targets := v.Table.Targets(does.Targets)
	if targets == nil {
		targets = []rules.Target{{}}
	}
	for i, aim := range targets {
		it, worth := rules.Item{Source: source, Target: aim}, 0
		for _, e := range does.Effects {
			worth += v.effectWorth(e, it.ObjectOf(e))
		}
		if i == 0 || worth > most {
			best, most = aim, worth
		}
	}
	return best, most
}

func (v seatView) effectWorth(e rules.Effect, aim rules.Target) int {
	good := 0 // for the side that it acts on
	if aim.Kind == rules.APlayer {
		good = v.playerGain(e, v.Table.Players[aim.Seat])
	} else if p := v.Table.Find(aim.ID); p != nil {
		good = v.cardGain(e, p)
	}
	if aim.Seat != v.Seat {
		return -good
	}
	return good
}

func (seatView) playerGain(e rules.Effect, p rules.Player) int {
	change := e.Amount
	switch e.Action.Term {
	case rules.TermWin:
		return decisive
	case rules.TermLose:
		return -decisive
	case rules.TermDraw:
		if p.Deck < e.Amount+3 {
			return -1
		}
		return 2 * e.Amount
	case rules.TermMana:
		return e.Amount
	case rules.TermDamage:
		change = -change
	}
	if p.Life+change <= 0 {
		return -decisive
	}
	return change
}

func (v seatView) cardGain(e rules.Effect, p *rules.Permanent) int {
	t := v.Table
	canAttack := p.IsCreature() && p.Owner == t.Active && t.Phase <= rules.PhaseBattle
	switch left := t.StatsOf(p).Toughness - p.Damage; {
	case e.Action.Term == rules.TermBoost && p.Dying && left <= 0 && left+e.Boost.Toughness > 0:
		return lossOf(p.Card)
	case p.Dying:
		return 0
	case e.Action.Term == rules.TermDestroy, e.Action.Term == rules.TermDamage && e.Amount >= left, e.Action.Term == rules.TermBoost && left+e.Boost.Toughness <= 0:
		return -lossOf(p.Card)
	case e.Action.Term == rules.TermBoost && canAttack && !p.Tumbled:
		return e.Boost.Power
	case e.Action.Term == rules.TermRise && canAttack && p.Tumbled:
		return t.Power(p)
	}
	return 0
}

// lossOf is what it costs a player to have that card destroyed.
func lossOf(c *rules.Card) int {
	if slices.ContainsFunc(c.On[rules.OnDestroyed].Effects, func(e rules.Effect) bool { return e.Action.Term == rules.TermLose }) {
		return decisive
	}
	return cardWorth(c)
}

func (v seatView) bestAttack() string {
	for _, p := range v.attackers() {
		if v.mustOpenBattle() {
			return "phase battle"
		}
		if aim := v.bestAttackTarget(p); v.attackWorth(p, aim) >= 0 {
			return "attack " + p.Label().Spell() + " " + v.spell(aim)
		}
	}
	return ""
}

func (v seatView) bestAttackTarget(attacker *rules.Permanent) rules.Target {
	return slices.MaxFunc(v.Table.AttackTargets(), func(a, b rules.Target) int {
		return cmp.Compare(v.attackWorth(attacker, a), v.attackWorth(attacker, b))
	})
}

func (v seatView) attackWorth(attacker *rules.Permanent, aim rules.Target) int {
	t := v.Table
	power, together := t.Power(attacker), 0
	for _, p := range v.attackers() {
		together = kit.Add(together, t.Power(p))
	}
	if aim.Kind == rules.APlayer {
		if max(power, together) >= t.Players[aim.Seat].Life {
			return decisive
		}
		return power
	}
	defender, worth := t.Find(aim.ID), 0
	if power >= t.ToLethal(defender) {
		worth = lossOf(defender.Card)
	}
	if t.StrikesBack() && t.Power(defender) >= t.ToLethal(attacker) {
		worth -= lossOf(attacker.Card)
	}
	return worth
}

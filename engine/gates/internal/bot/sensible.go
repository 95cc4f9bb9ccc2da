package bot

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
)

// The sensible player scores in points of life. A won game outweighs everything else.
const decisive = appraise.Decisive

func (v seatView) sensible(waited rules.Decision) string {
	t := v.Table
	switch waited {
	case rules.DecideAim:
		aim, _ := v.bestAim(t.Stack[t.Undecided()])
		return "on " + v.spell(aim)
	case rules.DecideAttackTarget:
		aim, _ := v.bestAttackTarget(t.Find(t.Fight.Attacker.ID), v.powerOf(v.attackers()))
		return "target " + v.spell(aim)
	case rules.DecideDiscard, rules.DecideOwed:
		hand := slices.Clone(v.hand)
		slices.SortStableFunc(hand, func(a, b *rules.Card) int { return cmp.Compare(b.Size, a.Size) })
		return v.discardFrom(hand)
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
		return worth > 0 && (short > 0 || lacksColour) && (short <= 2 || short*v.Table.GateCost()+v.Table.CostOf(v.Seat, c) <= p.Mana || p.Mana > 2*p.Gates.Count())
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
		if aim, worth := v.worthOf(o); worth >= least && (v.deal.Forbidden == nil || v.permittedLine(o, aim) != "") {
			best, bestAim, least = o, aim, worth+1
		}
	}
	if best.card == nil {
		return ""
	}
	return v.permittedLine(best, bestAim)
}

// permittedLine takes the back row only when clauses refuse the front. It is "" if they refuse both.
func (v seatView) permittedLine(o cardPlay, aim rules.Target) string {
	if !o.needsTarget() {
		aim = rules.Target{}
	}
	for _, row := range [...]rules.Place{rules.Front, rules.Back} {
		if line := v.spellOption(o, row, aim); v.permits(line) {
			return line
		}
	}
	return ""
}

func (v seatView) worthOf(o cardPlay) (rules.Target, int) {
	aim, worth := v.bestAim(v.item(o))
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
func (v seatView) bestAim(it rules.Item) (best rules.Target, most int) {
	targets, f := v.Table.Targets(it), it.Firing()
	if targets == nil {
		targets = []rules.Target{{}}
	}
	for i, aim := range targets {
		worth := 0
		f.Target = aim.Piece()
		for e := range it.Ability().Effects {
			for _, act := range f.Acts(v.Table, e) {
				worth += v.effectWorth(act.Effect, rules.TargetOf(act.On))
			}
		}
		if it.Kind == rules.ItemCard && it.Source.Card.Attaches && aim.Card != nil {
			worth = v.hostWorth(it.Source.Card, aim)
		}
		if i == 0 || worth > most {
			best, most = aim, worth
		}
	}
	return best, most
}

// hostWorth puts a helpful attachment on the player's own best creature, and a harmful one on the other's.
func (v seatView) hostWorth(attached *rules.Card, host rules.Target) int {
	good := 0
	for _, c := range attached.Clauses {
		if c.Form == clause.Ban && c.Cards.Pick == clause.Host && c.Event.Name != "attacked" && c.Event.Name != "targeted" && c.Event != rules.OnDestroyed {
			good -= cardWorth(host.Card)
		}
		for _, e := range c.Effects {
			if e.Who.Pick == clause.Host {
				good += appraise.Gain(e)
			}
		}
	}
	if (good >= 0) != (host.Seat == v.Seat) {
		return -decisive
	}
	return max(good, -good) + host.Card.Stats.Power
}

func (v seatView) effectWorth(e clause.Effect, aim rules.Target) int {
	good := 0 // for the side that it acts on
	if aim.Kind == rules.APlayer {
		good = v.playerGain(e, v.Table.Players[aim.Seat])
	} else if p := v.Table.Find(aim.ID); p != nil {
		good = v.cardGain(e, p)
	} else if aim.Kind&(clause.Stacked|clause.Buried) != 0 {
		good = appraise.Gain(e)
	}
	if aim.Seat != v.Seat {
		return -good
	}
	return good
}

func (seatView) playerGain(e clause.Effect, p rules.Player) int {
	change := e.N
	switch e.Action {
	case clause.Draw:
		if p.Deck < e.N+3 {
			return -1
		}
		return 2 * e.N
	case clause.Damage:
		change = -change
	case clause.Life, clause.Heal:
	default:
		return appraise.Gain(e)
	}
	if p.Life+change <= 0 {
		return -decisive
	}
	return change
}

func (v seatView) cardGain(e clause.Effect, p *rules.Permanent) int {
	t := v.Table
	canAttack := p.IsCreature() && p.Owner == t.Active && t.Phase <= rules.PhaseBattle
	switch left := t.StatsOf(p).Toughness - p.Damage; {
	case e.Action == clause.Boost && p.Dying && left <= 0 && left+e.Boost.Toughness > 0:
		return lossOf(p.Card)
	case p.Dying:
		return 0
	case e.Action == clause.Destroy, e.Action == clause.Damage && e.N >= left, e.Action == clause.Boost && left+e.Boost.Toughness <= 0:
		return -lossOf(p.Card)
	case e.Action == clause.Boost && canAttack && !p.Tumbled:
		return e.Boost.Power
	case e.Action == clause.Rise && canAttack && p.Tumbled:
		return t.Power(p)
	case e.Action == clause.Heal:
		return min(e.N, p.Damage)
	case e.Action == clause.Return, e.Action == clause.Grow, e.Action == clause.Freeze, e.Action == clause.Counter, e.Loan != nil:
		return appraise.Gain(e)
	}
	return 0
}

// lossOf is what it costs a player to have that card destroyed.
func lossOf(c *rules.Card) int {
	for e := range (rules.Ability{Clauses: c.Triggers(rules.OnDestroyed)}).Effects {
		if e.Action == clause.Lose {
			return decisive
		}
	}
	return cardWorth(c)
}

func (v seatView) bestAttack() string {
	attackers := v.attackers()
	if len(attackers) > 0 && v.mustOpenBattle() {
		return "phase battle"
	}
	together := v.powerOf(attackers)
	for _, p := range attackers {
		if aim, worth := v.bestAttackTarget(p, together); worth >= 0 {
			if line := "attack " + p.Label().Spell() + " " + v.spell(aim); v.permits(line) {
				return line
			}
		}
	}
	return ""
}

func (v seatView) powerOf(attackers []*rules.Permanent) (together int) {
	for _, p := range attackers {
		together = kit.Add(together, v.Table.Power(p))
	}
	return together
}

// bestAttackTarget is given the power of all that could still attack. Its worth is below 0 if there is none.
func (v seatView) bestAttackTarget(attacker *rules.Permanent, together int) (best rules.Target, most int) {
	most = -1
	for i, aim := range v.Table.TargetsFor(attacker) {
		if worth := v.attackWorth(attacker, aim, together); i == 0 || worth > most {
			best, most = aim, worth
		}
	}
	return best, most
}

func (v seatView) attackWorth(attacker *rules.Permanent, aim rules.Target, together int) int {
	t := v.Table
	power := t.Power(attacker)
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

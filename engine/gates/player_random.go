package gates

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/core"
)

// view is what one self-play player knows. It judges for itself what is legal, so that its moves
// are a check on the referee.
type view struct {
	actor
	hand   []*card
	choose *rand.Rand
	weary  bool // the turn has gone on so long that nothing optional is done any more
}

// option is a card in hand to play, or a card on the field to use.
type option struct {
	card   *card
	source *permanent // nil for a card in hand
}

func (o option) ability() ability {
	if o.source != nil {
		return o.card.use
	}
	return o.card.on[onPlay]
}

func (o option) needsTarget() bool {
	return o.ability().targets != 0 && (o.source != nil || o.card.Kind == kindSpell)
}

func oneOf[T any](v view, items []T) T { return items[v.choose.IntN(len(items))] }

// free reports whether the player may act at leisure in that phase of their own turn.
func (v view) free(latest phase) bool {
	t := v.table
	return v.seat == t.active() && t.calm() && t.phase >= phaseMain && t.phase <= latest && !t.ending && !v.weary
}

// options lists what the player can pay for, and has a target for.
func (v view) options(slowToo bool) (options []option) {
	t, p := v.table, v.player()
	if v.weary || len(t.stack) >= maxCards {
		return nil
	}
	for _, c := range v.hand {
		if (slowToo || c.quick) && c.size <= min(p.mana, p.gates.count()) && !t.lacksColour(v.seat, c) && t.hasRoomFor(v.seat, c) {
			options = append(options, option{card: c})
		}
	}
	for i := range t.field {
		source := &t.field[i]
		c := source.card
		if source.owner == v.seat && c.use.effects != nil && (slowToo || c.useQuick) && c.useMana <= p.mana && (!c.useTumble || !source.tumbled) {
			options = append(options, option{c, source})
		}
	}
	return slices.DeleteFunc(options, func(o option) bool { return o.needsTarget() && t.targets(o.ability().targets) == nil })
}

func (v view) attackers() []*permanent {
	return slices.DeleteFunc(v.table.owned(v.seat), func(p *permanent) bool { return !p.isCreature() || p.tumbled || v.table.tooFresh(p) })
}

func (v view) spellOption(o option, row zone, aim target) string {
	line := "play " + o.card.Spelled
	if o.source != nil {
		line = "use " + v.table.label(o.source).spell()
	} else if row == back && o.card.Kind == kindCreature {
		line += " back"
	}
	if aim.sort != 0 {
		line += " on " + v.spell(aim)
	}
	return line
}

func (v view) spell(aim target) string { return v.table.spellTarget(aim, v.seat) }

// spellDiscard gives up the first cards of a hand, repeats as counts.
func (v view) spellDiscard(hand []*card) string {
	var runs []run
	for _, c := range hand[:v.table.excess()] {
		if at := slices.IndexFunc(runs, func(r run) bool { return r.card == c }); at >= 0 {
			runs[at].count++
		} else {
			runs = append(runs, run{c, 1})
		}
	}
	return "discard" + spellRuns(runs)
}

// gateLine places a gate of a colour that the hand lacks, or else any that it has.
func (v view) gateLine() string {
	row := v.player().gates
	for _, c := range v.hand {
		if c.colour != "" && row.index(c.colour) < 0 && len(row) < maxColours {
			return "gate " + c.colour.spell()
		}
	}
	if len(row) > 0 {
		return "gate " + oneOf(v, row).colour.spell()
	}
	return "gate red"
}

// interrupt is a response by the player who does not have priority yet, or "".
func (v view) interrupt(style core.Style) string {
	if style == core.Sensible {
		return v.sensibleResponse()
	}
	if v.choose.IntN(4) == 0 {
		return v.randomOption(false)
	}
	return ""
}

func (v view) random(waited decision) string {
	t := v.table
	switch waited {
	case decideAim:
		return "on " + v.spell(oneOf(v, t.targets(t.stack[t.undecided()].ability().targets)))
	case decideAttackTarget:
		return "target " + v.spell(oneOf(v, t.attackTargets()))
	case decideDiscard:
		hand := slices.Clone(v.hand)
		v.choose.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		return v.spellDiscard(hand)
	case decideOrder:
		names := t.triggerNames(t.unorderedGroup())
		v.choose.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		return spellOrder(names)
	case decideNothing:
		return "ok"
	}
	if v.free(phaseBattle) {
		return v.randomAtLeisure()
	}
	switch roll := v.choose.IntN(6); {
	case roll == 0:
		if line := v.randomOption(false); line != "" {
			return line
		}
	case roll > 1 && t.hasUsual():
		return "ok"
	case roll > 1 && v.seat == t.active():
		return "end"
	}
	return "pass"
}

func (v view) randomOption(slowToo bool) string {
	options := v.options(slowToo)
	if len(options) == 0 {
		return ""
	}
	o, aim := oneOf(v, options), target{}
	if targets := v.table.targets(o.ability().targets); targets != nil && (o.needsTarget() || v.choose.IntN(2) == 0) {
		aim = oneOf(v, targets)
	}
	return v.spellOption(o, zone(v.choose.IntN(2)), aim)
}

// randomAtLeisure rolls for a kind of move until one is possible.
func (v view) randomAtLeisure() string {
	t := v.table
	inMain := t.phase == phaseMain
	for {
		line := ""
		switch roll := v.choose.IntN(30); {
		case roll < 12:
			line = v.randomOption(inMain)
		case roll < 18:
			if inMain && v.player().mana > 0 {
				line = v.gateLine()
			}
		case roll < 19:
			line = v.randomRowChange()
		case roll < 27:
			line = v.randomAttack()
		case roll < 28:
			line = oneOf(v, []string{"pass", "phase end", "phase battle"}[:2+int(phaseBattle-t.phase)])
		default:
			line = "end"
		}
		if line != "" {
			return line
		}
	}
}

func (v view) randomRowChange() string {
	movers := slices.DeleteFunc(v.table.owned(v.seat), func(p *permanent) bool { return !p.isCreature() || p.tumbled || p.moved })
	if v.table.phase != phaseMain || len(movers) == 0 {
		return ""
	}
	return "move " + v.table.label(oneOf(v, movers)).spell()
}

func (v view) randomAttack() string {
	attackers := v.attackers()
	if len(attackers) == 0 {
		return ""
	}
	if v.mustOpenBattle() {
		return "phase battle"
	}
	line := "attack " + v.table.label(oneOf(v, attackers)).spell()
	if v.choose.IntN(4) == 0 {
		return line
	}
	return line + " " + v.spell(oneOf(v, v.table.attackTargets()))
}

// mustOpenBattle reports whether the start of the battle phase could itself destroy a creature, so
// that no attack can be planned before it.
func (v view) mustOpenBattle() bool {
	return v.table.phase == phaseMain && slices.ContainsFunc(v.table.field, func(p permanent) bool { return p.card.inBattle.toughness < 0 })
}

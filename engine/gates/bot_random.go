package gates

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
)

// seatView is what one self-play player knows. It judges for itself what is legal, so that its moves
// are a check on the referee.
type seatView struct {
	actor
	hand    []*card
	choose  *rand.Rand
	tooLong bool // the turn has gone on so long that nothing optional is done any more
}

// cardPlay is a card in hand to play, or a card on the field to use.
type cardPlay struct {
	card   *card
	source *permanent // nil for a card in hand
}

func (o cardPlay) ability() ability {
	if o.source != nil {
		return o.card.use
	}
	return o.card.on[onPlay]
}

func (o cardPlay) needsTarget() bool {
	return o.ability().targets != 0 && (o.source != nil || o.card.Kind == kindSpell)
}

func oneOf[T any](v seatView, items []T) T { return items[v.choose.IntN(len(items))] }

// free reports whether the player may act at leisure in that phase of their own turn.
func (v seatView) free(latest kit.Phase) bool {
	t := v.Table
	return v.HasTurn() && t.nothingWaits() && t.Phase >= phaseMain && t.Phase <= latest && !t.turnEnded && !v.tooLong
}

// options lists what the player can pay for, and has a target for.
func (v seatView) options(slowToo bool) (options []cardPlay) {
	t, p := v.Table, v.own()
	if v.tooLong || len(t.stack) >= maxCards {
		return nil
	}
	for _, c := range v.hand {
		if (slowToo || c.quick) && c.size <= min(p.mana, p.gates.count()) && !t.lacksColour(v.Seat, c) && t.hasRoomFor(v.Seat, c) {
			options = append(options, cardPlay{card: c})
		}
	}
	for i := range t.field {
		source := &t.field[i]
		c := source.card
		if source.owner == v.Seat && c.use.effects != nil && (slowToo || c.useQuick) && c.useMana <= p.mana && (!c.useTumble || !source.tumbled) {
			options = append(options, cardPlay{c, source})
		}
	}
	return slices.DeleteFunc(options, func(o cardPlay) bool { return o.needsTarget() && t.targets(o.ability().targets) == nil })
}

func (v seatView) attackers() []*permanent {
	return slices.DeleteFunc(v.Table.owned(v.Seat), func(p *permanent) bool { return !p.isCreature() || p.tumbled || v.Table.tooFresh(p) })
}

func (v seatView) spellOption(o cardPlay, row zone, aim target) string {
	line := "play " + o.card.Spelled
	if o.source != nil {
		line = "use " + v.Table.label(o.source).Spell()
	} else if row == back && o.card.Kind == kindCreature {
		line += " back"
	}
	if aim.kind != 0 {
		line += " on " + v.spell(aim)
	}
	return line
}

func (v seatView) spell(aim target) string { return v.Table.spellTarget(aim, v.Seat) }

// spellDiscard gives up the first cards of a hand, repeats as counts.
func (v seatView) spellDiscard(hand []*card) string {
	var given runs
	for _, c := range hand[:v.Table.excess()] {
		if at := slices.IndexFunc(given, func(r run) bool { return r.Card == c }); at >= 0 {
			given[at].Count++
		} else {
			given = append(given, run{Card: c, Count: 1})
		}
	}
	return "discard " + given.Spell()
}

// gateLine places a gate of a colour that the hand lacks, or else any that it has.
func (v seatView) gateLine() string {
	row := v.own().gates
	for _, c := range v.hand {
		if c.colour != "" && row.index(c.colour) < 0 && len(row) < maxColours {
			return "gate " + c.colour.Spell()
		}
	}
	if len(row) > 0 {
		return "gate " + oneOf(v, row).Card.Spell()
	}
	return "gate red"
}

// interrupt is a response by the player who does not have priority yet, or "".
func (v seatView) interrupt(style core.Style) string {
	if style == core.Sensible {
		return v.sensibleResponse()
	}
	if v.choose.IntN(4) == 0 {
		return v.randomOption(false)
	}
	return ""
}

func (v seatView) random(waited decision) string {
	t := v.Table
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
		return v.randomInOwnTurn()
	}
	switch roll := v.choose.IntN(6); {
	case roll == 0:
		if line := v.randomOption(false); line != "" {
			return line
		}
	case roll > 1 && t.HasUsual():
		return "ok"
	case roll > 1 && v.HasTurn():
		return "end"
	}
	return "pass"
}

func (v seatView) randomOption(slowToo bool) string {
	options := v.options(slowToo)
	if len(options) == 0 {
		return ""
	}
	o, aim := oneOf(v, options), target{}
	if targets := v.Table.targets(o.ability().targets); targets != nil && (o.needsTarget() || v.choose.IntN(2) == 0) {
		aim = oneOf(v, targets)
	}
	return v.spellOption(o, zone(v.choose.IntN(2)), aim)
}

// randomInOwnTurn rolls for a kind of move until one is possible.
func (v seatView) randomInOwnTurn() string {
	t := v.Table
	inMain := t.Phase == phaseMain
	for {
		line := ""
		switch roll := v.choose.IntN(30); {
		case roll < 12:
			line = v.randomOption(inMain)
		case roll < 18:
			if inMain && v.own().mana > 0 {
				line = v.gateLine()
			}
		case roll < 19:
			line = v.randomRowChange()
		case roll < 27:
			line = v.randomAttack()
		case roll < 28:
			line = oneOf(v, []string{"pass", "phase end", "phase battle"}[:2+int(phaseBattle-t.Phase)])
		default:
			line = "end"
		}
		if line != "" {
			return line
		}
	}
}

func (v seatView) randomRowChange() string {
	movers := slices.DeleteFunc(v.Table.owned(v.Seat), func(p *permanent) bool { return !p.isCreature() || p.tumbled || p.moved })
	if v.Table.Phase != phaseMain || len(movers) == 0 {
		return ""
	}
	return "move " + v.Table.label(oneOf(v, movers)).Spell()
}

func (v seatView) randomAttack() string {
	attackers := v.attackers()
	if len(attackers) == 0 {
		return ""
	}
	if v.mustOpenBattle() {
		return "phase battle"
	}
	line := "attack " + v.Table.label(oneOf(v, attackers)).Spell()
	if v.choose.IntN(4) == 0 {
		return line
	}
	return line + " " + v.spell(oneOf(v, v.Table.attackTargets()))
}

// mustOpenBattle reports whether the start of the battle phase could itself destroy a creature, so
// that no attack can be planned before it.
func (v seatView) mustOpenBattle() bool {
	return v.Table.Phase == phaseMain && slices.ContainsFunc(v.Table.field, func(p permanent) bool { return p.card.inBattle.toughness < 0 })
}

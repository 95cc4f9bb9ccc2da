package bot

import (
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
)

// seatView is what one self-play player knows. It judges for itself what is legal, so that its moves
// are a check on the referee.
type seatView struct {
	rules.Actor
	hand    []*rules.Card
	choose  *rand.Rand
	tooLong bool // the turn has gone on so long that nothing optional is done any more
}

// cardPlay is a card in hand to play, or a card on the field to use.
type cardPlay struct {
	card   *rules.Card
	source *rules.Permanent // nil for a card in hand
}

func (o cardPlay) ability() rules.Ability {
	if o.source != nil {
		return o.card.Use
	}
	return o.card.On[rules.OnPlay]
}

func (o cardPlay) needsTarget() bool {
	return o.ability().Targets != 0 && (o.source != nil || o.card.Kind == rules.KindSpell)
}

func oneOf[T any](v seatView, items []T) T { return items[v.choose.IntN(len(items))] }

// free reports whether the player may act at leisure in that phase of their own turn.
func (v seatView) free(latest kit.Phase) bool {
	t := v.Table
	return v.HasTurn() && t.NothingWaits() && t.Phase >= rules.PhaseMain && t.Phase <= latest && !t.TurnEnded && !v.tooLong
}

// options lists what the player can pay for, and has a target for.
func (v seatView) options(slowToo bool) (options []cardPlay) {
	t, p := v.Table, v.Own()
	if v.tooLong || len(t.Stack) >= rules.MaxCards {
		return nil
	}
	for _, c := range v.hand {
		if (slowToo || c.Quick) && c.Size <= min(p.Mana, p.Gates.Count()) && !t.LacksColour(v.Seat, c) && t.HasRoomFor(v.Seat, c) {
			options = append(options, cardPlay{card: c})
		}
	}
	for i := range t.Field {
		source := &t.Field[i]
		c := source.Card
		if source.Owner == v.Seat && c.Use.Effects != nil && (slowToo || c.UseQuick) && c.UseMana <= p.Mana && (!c.UseTumble || !source.Tumbled) {
			options = append(options, cardPlay{c, source})
		}
	}
	return slices.DeleteFunc(options, func(o cardPlay) bool { return o.needsTarget() && t.Targets(o.ability().Targets) == nil })
}

func (v seatView) attackers() []*rules.Permanent {
	return slices.DeleteFunc(v.Table.Owned(v.Seat), func(p *rules.Permanent) bool { return !p.IsCreature() || p.Tumbled || v.Table.TooFresh(p) })
}

func (v seatView) spellOption(o cardPlay, row rules.Place, aim rules.Target) string {
	line := "play " + o.card.Spelled
	if o.source != nil {
		line = "use " + v.Table.Label(o.source).Spell()
	} else if row == rules.Back && o.card.Kind == rules.KindCreature {
		line += " back"
	}
	if aim.Kind != 0 {
		line += " on " + v.spell(aim)
	}
	return line
}

func (v seatView) spell(aim rules.Target) string { return v.Table.SpellTarget(aim, v.Seat) }

// spellDiscard gives up the first cards of a hand, repeats as counts.
func (v seatView) spellDiscard(hand []*rules.Card) string {
	var given rules.Runs
	for _, c := range hand[:v.Table.Excess()] {
		if at := slices.IndexFunc(given, func(r rules.Run) bool { return r.Card == c }); at >= 0 {
			given[at].Count++
		} else {
			given = append(given, rules.Run{Card: c, Count: 1})
		}
	}
	return "discard " + given.Spell()
}

// gateLine places a gate of a colour that the hand lacks, or else any that it has.
func (v seatView) gateLine() string {
	row := v.Own().Gates
	for _, c := range v.hand {
		if c.Colour != "" && row.Index(c.Colour) < 0 && len(row) < rules.MaxColours {
			return "gate " + c.Colour.Spell()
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

func (v seatView) random(waited rules.Decision) string {
	t := v.Table
	switch waited {
	case rules.DecideAim:
		return "on " + v.spell(oneOf(v, t.Targets(t.Stack[t.Undecided()].Ability().Targets)))
	case rules.DecideAttackTarget:
		return "target " + v.spell(oneOf(v, t.AttackTargets()))
	case rules.DecideDiscard:
		hand := slices.Clone(v.hand)
		v.choose.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
		return v.spellDiscard(hand)
	case rules.DecideOrder:
		names := t.TriggerNames(t.UnorderedGroup())
		v.choose.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		return rules.SpellOrder(names)
	case rules.DecideNothing:
		return "ok"
	}
	if v.free(rules.PhaseBattle) {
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
	o, aim := oneOf(v, options), rules.Target{}
	if targets := v.Table.Targets(o.ability().Targets); targets != nil && (o.needsTarget() || v.choose.IntN(2) == 0) {
		aim = oneOf(v, targets)
	}
	return v.spellOption(o, rules.Place(v.choose.IntN(2)), aim)
}

// randomInOwnTurn rolls for a kind of move until one is possible.
func (v seatView) randomInOwnTurn() string {
	t := v.Table
	inMain := t.Phase == rules.PhaseMain
	for {
		line := ""
		switch roll := v.choose.IntN(30); {
		case roll < 12:
			line = v.randomOption(inMain)
		case roll < 18:
			if inMain && v.Own().Mana > 0 {
				line = v.gateLine()
			}
		case roll < 19:
			line = v.randomRowChange()
		case roll < 27:
			line = v.randomAttack()
		case roll < 28:
			line = oneOf(v, []string{"pass", "phase end", "phase battle"}[:2+int(rules.PhaseBattle-t.Phase)])
		default:
			line = "end"
		}
		if line != "" {
			return line
		}
	}
}

func (v seatView) randomRowChange() string {
	movers := slices.DeleteFunc(v.Table.Owned(v.Seat), func(p *rules.Permanent) bool { return !p.IsCreature() || p.Tumbled || p.Moved })
	if v.Table.Phase != rules.PhaseMain || len(movers) == 0 {
		return ""
	}
	return "move " + v.Table.Label(oneOf(v, movers)).Spell()
}

func (v seatView) randomAttack() string {
	attackers := v.attackers()
	if len(attackers) == 0 {
		return ""
	}
	if v.mustOpenBattle() {
		return "phase battle"
	}
	line := "attack " + v.Table.Label(oneOf(v, attackers)).Spell()
	if v.choose.IntN(4) == 0 {
		return line
	}
	return line + " " + v.spell(oneOf(v, v.Table.AttackTargets()))
}

// mustOpenBattle reports whether the start of the battle phase could itself destroy a creature, so
// that no attack can be planned before it.
func (v seatView) mustOpenBattle() bool {
	return v.Table.Phase == rules.PhaseMain && slices.ContainsFunc(v.Table.Field, func(p rules.Permanent) bool { return p.Card.InBattle.Toughness < 0 })
}

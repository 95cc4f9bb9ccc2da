package gates

import (
	"slices"

	"example.com/tabletop/engine/text"
)

// Candidates implements core.Table. A card from the hand is hidden, so `play` is only a pattern.
func (t *table) Candidates() (lines []string, patterns []text.Text) {
	waited, seat := t.decision()
	switch waited {
	case decideAim:
		return t.withTargets("on", t.targets(t.stack[t.undecided()].ability().targets), seat), nil
	case decideAttackTarget:
		return t.withTargets("target", t.attackTargets(), seat), nil
	case decideDiscard:
		return nil, []text.Text{msgPatternDiscard.With(text.Num(t.excess()))}
	case decideOrder:
		names := t.triggerNames(t.unorderedGroup())
		lines = append(lines, spellOrder(names))
		slices.Reverse(names)
		lines = append(lines, spellOrder(names))
	}
	lines = append(lines, "pass", "phase battle", "phase end", "end")
	if t.step == stepAttacker {
		lines = append(lines, t.withTargets("target", t.attackTargets(), t.active())...)
	}
	for _, c := range t.gateColours() {
		lines = append(lines, "gate "+c.spell())
	}
	return append(lines, t.fieldCandidates()...), t.patterns()
}

func (t *table) withTargets(prefix string, targets []target, by int) []string {
	lines := make([]string, len(targets))
	for i, aim := range targets {
		lines[i] = prefix + " " + t.spellTarget(aim, by)
	}
	return lines
}

// gateColours is the turn player's own colours, or red for a first gate.
func (t *table) gateColours() []colour {
	var colours []colour
	for _, g := range t.players[t.active()].gates {
		colours = append(colours, g.colour)
	}
	if colours == nil {
		return []colour{"red"}
	}
	return colours
}

func (t *table) fieldCandidates() (lines []string) {
	attackable := t.attackTargets()
	for i := 0; i < len(t.field) && len(lines) < maxCards; i++ {
		p := &t.field[i]
		name := t.label(p).spell()
		if p.isCreature() && !p.tumbled && p.owner == t.active() {
			lines = append(lines, "move "+name, "attack "+name)
			lines = append(lines, t.withTargets("attack "+name, attackable, p.owner)...)
		}
		use := "use " + name
		if p.owner != t.active() || !t.calm() {
			use = t.Seats[p.owner].Spelled + ": " + use
		}
		if does := p.card.use; does.targets != 0 {
			lines = append(lines, t.withTargets(use+" on", t.targets(does.targets), p.owner)...)
		} else if does.effects != nil {
			lines = append(lines, use)
		}
	}
	return lines
}

func (t *table) patterns() (patterns []text.Text) {
	for _, seat := range [2]int{t.active(), other(t.active())} {
		p := t.players[seat]
		ownMain := seat == t.active() && t.phase <= phaseMain && (!t.passed || !t.calm())
		if ownMain && p.mana > 0 {
			patterns = append(patterns, msgPatternGate)
		}
		largest := text.Num(min(p.mana, p.gates.count()))
		switch {
		case p.hand == 0 || t.step == stepClosing:
		case ownMain:
			patterns = append(patterns, msgPatternPlay.With(text.Raw(t.Seats[seat].Spelled), largest))
		default:
			patterns = append(patterns, msgPatternQuick.With(text.Raw(t.Seats[seat].Spelled), largest))
		}
	}
	return patterns
}

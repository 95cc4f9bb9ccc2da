package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// Candidates is what `moves` tries. A card from the hand is hidden, so `play` is only a pattern.
func Candidates(t *table) (lines []string, patterns []text.Text) {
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
		lines = append(lines, t.withTargets("target", t.attackTargets(), t.Active)...)
	}
	for _, c := range t.gateColours() {
		lines = append(lines, "gate "+c.Spell())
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
	for _, g := range t.players[t.Active].gates {
		colours = append(colours, g.Card)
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
		name := t.label(p).Spell()
		if p.isCreature() && !p.tumbled && p.owner == t.Active {
			lines = append(lines, "move "+name, "attack "+name)
			lines = append(lines, t.withTargets("attack "+name, attackable, p.owner)...)
		}
		use := "use " + name
		if p.owner != t.Active || !t.nothingWaits() {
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
	for _, seat := range [2]int{t.Active, kit.Other(t.Active)} {
		p := t.players[seat]
		ownMain := seat == t.Active && t.Phase <= phaseMain && (!t.passed || !t.nothingWaits())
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

var (
	msgPatternDiscard = text.Define("discard CARD… (exactly {0})", "捨てる カード…（ちょうど{0}枚）")
	msgPatternGate    = text.Define("gate COLOUR (any colour, for 1 mana)", "ゲート 色（好きな色、マナ1点）")
	msgPatternPlay    = text.Define(
		"{0}: play CARD [front|back] [on TARGET] (up to size {1})",
		"{0}: プレイ カード [前衛|後衛] [対象 名前]（サイズ{1}まで）")
	msgPatternQuick = text.Define(
		"{0}: play CARD [on TARGET] (a quick card, up to size {1})",
		"{0}: プレイ カード [対象 名前]（サイズ{1}までのクイック）")
)

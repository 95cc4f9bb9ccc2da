package view

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Candidates is what `moves` tries. A card from the hand is hidden, so `play` is only a pattern.
func Candidates(t *rules.Table) (lines []string, patterns []text.Text) {
	waited, seat := t.Decision()
	if t.Declinable(words.Nobody) >= 0 {
		lines = append(lines, "decline")
	}
	switch waited {
	case rules.DecideAim:
		return append(withTargets(t, "on", t.Targets(t.Stack[t.Undecided()]), seat), lines...), nil
	case rules.DecideAttackTarget:
		return withTargets(t, "target", t.AttackTargets(), seat), nil
	case rules.DecideDiscard:
		return nil, []text.Text{msgPatternDiscard.With(text.Num(t.Excess()))}
	case rules.DecideOwed:
		return nil, []text.Text{msgPatternOwed.With(text.Raw(t.Seats[seat].Spelled), text.Num(t.Owed(seat).Count))}
	case rules.DecideOrder:
		names := t.TriggerNames(t.UnorderedGroup())
		lines = append(lines, rules.SpellOrder(names))
		slices.Reverse(names)
		lines = append(lines, rules.SpellOrder(names))
	}
	if lines = append(lines, "pass"); isTall(t) {
		return append(lines, fieldCandidates(t)...), append(hiddenCardPatterns(t), msgPatternTallStack)
	}
	lines = append(lines, "phase battle", "phase end", "end")
	for seat, player := range t.Seats {
		if t.Actor(seat).MayMulligan() {
			lines = append(lines, player.Spelled+": mulligan")
		}
	}
	if t.Step == rules.StepAttacker {
		lines = append(lines, withTargets(t, "target", t.AttackTargets(), t.Active)...)
	}
	for _, c := range gateColours(t) {
		lines = append(lines, "gate "+c.Spell())
	}
	return append(lines, fieldCandidates(t)...), hiddenCardPatterns(t)
}

// isTall reports whether the stack is too tall to play out for a forecast, or for each move that is tried.
func isTall(t *rules.Table) bool { return len(t.Stack) > mostListed }

func withTargets(t *rules.Table, prefix string, targets []rules.Target, by int) []string {
	targets = targets[:min(len(targets), core.MostMoves+1)]
	lines := make([]string, len(targets))
	for i, aim := range targets {
		lines[i] = prefix + " " + t.SpellTarget(aim, by)
	}
	return lines
}

// gateColours is the turn player's own colours, or red for a first gate.
func gateColours(t *rules.Table) []rules.Colour {
	var colours []rules.Colour
	for _, g := range t.Players[t.Active].Gates {
		colours = append(colours, g.Card)
	}
	if colours == nil {
		return []rules.Colour{"red"}
	}
	return colours
}

// fieldCandidates leaves room for both kinds of move in a list that will be cut short.
func fieldCandidates(t *rules.Table) []string {
	attacks := attackCandidates(t)
	half := min(len(attacks), core.MostMoves/2)
	return slices.Concat(attacks[:half], useCandidates(t), attacks[half:])
}

func attackCandidates(t *rules.Table) (lines []string) {
	if isTall(t) {
		return nil
	}
	for i := 0; i < len(t.Field) && len(lines) <= core.MostMoves; i++ {
		if p := &t.Field[i]; p.IsCreature() && (!p.Tumbled || t.Hooks()&clause.HasWaiver != 0) && p.Owner == t.Active {
			name := p.Label().Spell()
			lines = append(lines, "move "+name, "attack "+name)
			lines = append(lines, withTargets(t, "attack "+name, t.TargetsFor(p), p.Owner)...)
		}
	}
	return lines
}

func useCandidates(t *rules.Table) (lines []string) {
	for i := 0; i < len(t.Field) && len(lines) <= core.MostMoves; i++ {
		p := &t.Field[i]
		if p.Card.Use.Clauses == nil || isTall(t) && !p.Card.UseQuick {
			continue
		}
		use := "use " + p.Label().Spell()
		if p.Owner != t.Active || !t.NothingWaits() {
			use = t.Seats[p.Owner].Spelled + ": " + use
		}
		if p.Card.Use.Kinds != 0 {
			lines = append(lines, withTargets(t, use+" on", t.Targets(rules.Item{Kind: rules.ItemEffect, Source: p.Target()}), p.Owner)...)
		} else {
			lines = append(lines, use)
		}
	}
	return lines
}

func hiddenCardPatterns(t *rules.Table) (patterns []text.Text) {
	for _, seat := range [2]int{t.Active, kit.Other(t.Active)} {
		p := t.Players[seat]
		ownMain := seat == t.Active && t.Phase <= rules.PhaseMain && (!t.Passed || !t.NothingWaits())
		if ownMain && p.Mana >= t.GateCost() && t.MayPlaceGate(seat) {
			patterns = append(patterns, msgPatternGate.With(text.Num(t.GateCost())))
		}
		largest := text.Num(t.LargestPlay(seat))
		switch {
		case p.Hand == 0 || t.Step == rules.StepClosing || !t.MayPlay(seat):
		case ownMain:
			patterns = append(patterns, msgPatternPlay.With(text.Raw(t.Seats[seat].Spelled), largest))
		default:
			patterns = append(patterns, msgPatternQuick.With(text.Raw(t.Seats[seat].Spelled), largest))
		}
	}
	return patterns
}

var (
	msgPatternDiscard   = text.Define("discard CARD… (exactly {0})", "捨てる カード…（ちょうど{0}枚）")
	msgPatternOwed      = text.Define("{0}: discard CARD… ({1} in all)", "{0}: 捨てる カード…（合計{1}枚）")
	msgPatternTallStack = text.Define("any other move, which lets the stack resolve first", "そのほかの行動（先にスタックを解決します）")
	msgPatternGate      = text.Define("gate COLOUR (any colour, for {0} mana)", "ゲート 色（好きな色、マナ{0}点）")
	msgPatternPlay      = text.Define(
		"{0}: play CARD [front|back] [on TARGET] (up to size {1})",
		"{0}: プレイ カード [前衛|後衛] [対象 名前]（サイズ{1}まで）")
	msgPatternQuick = text.Define(
		"{0}: play CARD [on TARGET] (a quick card, up to size {1})",
		"{0}: プレイ カード [対象 名前]（サイズ{1}までのクイック）")
)

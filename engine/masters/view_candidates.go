package masters

import (
	"slices"

	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Candidates is what `moves` tries. While something is waited for, it offers only the answers.
func Candidates(t *table) (lines []string, patterns []text.Text) {
	switch {
	case t.shieldBroken:
		lines, patterns = []string{"shield hand"}, []text.Text{formShieldSummon, formShieldGrave}
		if t.jokersAtLarge(t.defender()) > t.unseen.Known(t.defender()).Jokers() {
			patterns = append(patterns, formShieldJoker)
		}
	case t.attack.waits():
		lines, patterns = t.answerCandidates()
	case t.Phase == phaseDraw:
		lines = []string{"draw", "skip"}
	default:
		lines, patterns = t.turnCandidates()
	}
	for seat := range t.players {
		if t.players[seat].hand >= int(pack.King) {
			patterns = append(patterns, msgNamedForm.With(text.Raw(t.Seats[seat].Spelled), formReveal))
		}
	}
	return lines, patterns
}

func (t *table) answerCandidates() (lines []string, patterns []text.Text) {
	lines = []string{"pass"}
	target := t.target()
	if target.Len() > 1 {
		lines = append(lines, "peel")
	}
	if target.Len() > 2 {
		for _, card := range target.Cards()[1:] {
			lines = append(lines, "peel "+card.String())
		}
	}
	if t.unseen.Known(t.defender()).Has(pack.Joker) {
		lines = append(lines, "joker negate")
	} else if t.jokerMayAnswer() {
		patterns = append(patterns, formJokerNegate)
	}
	return lines, slices.Concat(patterns, t.namedJoker(t.defender()), t.namedJoker(t.Active))
}

func (t *table) namedJoker(seat int) []text.Text {
	if !t.mayHoldJoker(seat) {
		return nil
	}
	return []text.Text{msgNamedForm.With(text.Raw(t.Seats[seat].Spelled), formJokerAny)}
}

func (t *table) turnCandidates() (lines []string, patterns []text.Text) {
	own := &t.players[t.Active]
	for stack := range own.field.Stacks() {
		if t.readyAttackers().Has(stack.Top()) {
			lines = append(lines, t.attackLines(stack.Top())...)
		}
	}
	for card := range (own.graveyard.Set() & pack.OfRank(rankFour)).All() {
		lines = append(lines, "revive "+card.String())
	}
	for card := range t.unseen.Known(t.Active).All() {
		lines = append(lines, "summon "+card.String())
	}
	for _, later := range phases[t.Phase+1:] {
		lines = append(lines, "phase "+later.Name)
	}
	lines = append(lines, "end")

	if own.hand > 0 && own.rights > 0 {
		highest := pack.King
		for summonCost(highest) > own.rights {
			highest--
		}
		patterns = append(patterns, msgSummonUpTo.With(highest))
	}
	if own.hand > 0 && t.sacrificeable() != 0 && t.maySacrificeNow() {
		patterns = append(patterns, formSummonFrom)
	}
	if t.mayHoldJoker(t.Active) {
		patterns = append(patterns, formJokerAny)
	}
	if t.Phase == phaseEnd {
		patterns = append(patterns, t.namedJoker(t.defender())...)
	}
	return lines, patterns
}

var (
	msgNamedForm = text.Define("{0}: {1}", "{0}：{1}")
	formJokerAny = text.Define(
		"joker right|draw|destroy CARD|take CARD",
		"ジョーカー 召喚権|ドロー|破壊 <カード>|回収 <カード>")
	msgSummonUpTo = text.Define("summon CARD… (one rank, up to {0})", "召喚 <カード>…（同じ数字、{0}まで）")
)

package masters

import (
	"slices"

	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Candidates implements core.Table. While something is waited for, it offers only the answers.
func (t *table) Candidates() (lines []string, patterns []text.Text) {
	switch {
	case t.shieldBroken:
		lines, patterns = []string{"shield hand"}, []text.Text{formShieldSummon, formShieldGrave}
		if t.jokersAtLarge(t.defender()) > t.unseen.Known(t.defender()).Jokers() {
			patterns = append(patterns, formShieldJoker)
		}
	case t.attack.waits():
		lines, patterns = t.answerCandidates()
	case t.phase == phaseDraw:
		lines = []string{"draw", "skip"}
	default:
		lines, patterns = t.turnCandidates()
	}
	for seat := range t.players {
		if t.players[seat].hand >= int(pack.King) {
			patterns = append(patterns, msgNamedForm.With(text.Raw(t.seats[seat].Spelled), formReveal))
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
	return lines, slices.Concat(patterns, t.namedJoker(t.defender()), t.namedJoker(t.mover()))
}

func (t *table) namedJoker(seat int) []text.Text {
	if !t.mayHoldJoker(seat) {
		return nil
	}
	return []text.Text{msgNamedForm.With(text.Raw(t.seats[seat].Spelled), formJokerAny)}
}

func (t *table) turnCandidates() (lines []string, patterns []text.Text) {
	own := &t.players[t.mover()]
	for stack := range own.field.Stacks() {
		if t.ready().Has(stack.Top()) {
			lines = append(lines, t.attackLines(stack.Top())...)
		}
	}
	for card := range (own.graveyard.Set() & pack.OfRank(reviver)).All() {
		lines = append(lines, "revive "+card.String())
	}
	for card := range t.unseen.Known(t.mover()).All() {
		lines = append(lines, "summon "+card.String())
	}
	for later := t.phase + 1; later <= phaseEnd; later++ {
		lines = append(lines, "phase "+phaseTerms[later].Name)
	}
	lines = append(lines, "end")

	if own.hand > 0 && own.rights > 0 {
		highest := pack.King
		for summonCost(highest) > own.rights {
			highest--
		}
		patterns = append(patterns, msgSummonUpTo.With(highest))
	}
	if own.hand > 0 && t.offerable() != 0 && t.maySacrificeNow() {
		patterns = append(patterns, formSummonFrom)
	}
	if t.mayHoldJoker(t.mover()) {
		patterns = append(patterns, formJokerAny)
	}
	if t.phase == phaseEnd {
		patterns = append(patterns, t.namedJoker(t.defender())...)
	}
	return lines, patterns
}

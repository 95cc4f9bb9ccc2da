package view

import (
	"slices"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/masters/internal/rules"
	"example.com/tabletop/engine/text"
)

// Candidates is what `moves` tries. While something is waited for, it offers only the answers.
func Candidates(t *rules.Table) (lines []string, patterns []text.Text) {
	switch debt := t.Owed(words.Nobody); {
	case debt != nil:
		patterns = []text.Text{msgNamedForm.With(text.Raw(t.Seats[debt.Seat].Spelled), rules.FormDiscard)}
	case t.Asking() != nil:
		for _, target := range kit.Choices(t) {
			lines = append(lines, t.SpellAim(target))
		}
	case t.ShieldBroken:
		lines, patterns = []string{"shield hand"}, []text.Text{rules.FormShieldSummon, rules.FormShieldGrave}
		if t.JokersUnaccounted(t.Defender()) > t.Unseen.Known(t.Defender()).Jokers() {
			patterns = append(patterns, rules.FormShieldJoker)
		}
	case t.Attack.Waits():
		lines, patterns = answerCandidates(t)
	case t.Phase == rules.PhaseDraw:
		lines = []string{"draw", "skip"}
	default:
		lines, patterns = turnCandidates(t)
	}
	for seat := range t.Players {
		if t.Players[seat].Hand >= int(pack.King) {
			patterns = append(patterns, msgNamedForm.With(text.Raw(t.Seats[seat].Spelled), rules.FormReveal))
		}
	}
	return lines, patterns
}

func answerCandidates(t *rules.Table) (lines []string, patterns []text.Text) {
	lines = []string{"pass"}
	target := t.AttackedStack()
	if target.Len() > 1 {
		lines = append(lines, "peel")
	}
	if target.Len() > 2 {
		for _, card := range target.Cards()[1:] {
			lines = append(lines, "peel "+card.String())
		}
	}
	if t.Unseen.Known(t.Defender()).Has(pack.Joker) {
		lines = append(lines, "joker negate")
	} else if t.JokerMayAnswer() {
		patterns = append(patterns, rules.FormJokerNegate)
	}
	return lines, slices.Concat(patterns, namedJoker(t, t.Defender()), namedJoker(t, t.Active))
}

func namedJoker(t *rules.Table, seat int) []text.Text {
	if !t.MayHoldJoker(seat) {
		return nil
	}
	return []text.Text{msgNamedForm.With(text.Raw(t.Seats[seat].Spelled), formJokerAny)}
}

func turnCandidates(t *rules.Table) (lines []string, patterns []text.Text) {
	own := &t.Players[t.Active]
	for stack := range own.Field.Stacks() {
		if t.ReadyAttackers().Has(stack.Top()) {
			lines = append(lines, t.AttackLines(stack.Top())...)
		}
	}
	for card := range (own.Graveyard.Set() & pack.OfRank(rules.RankFour)).All() {
		lines = append(lines, "revive "+card.String())
	}
	for card := range t.Unseen.Known(t.Active).All() {
		lines = append(lines, "summon "+card.String())
	}
	for _, later := range rules.Phases[t.Phase+1:] {
		lines = append(lines, "phase "+later.Name)
	}
	lines = append(lines, "end")

	if own.Hand > 0 {
		patterns = append(patterns, summonPattern(t, own.Rights)...)
	}
	if own.Hand > 0 && t.Sacrificeable() != 0 && t.MaySacrificeNow() && !t.SacrificeIsBanned() {
		patterns = append(patterns, rules.FormSummonFrom)
	}
	if t.MayHoldJoker(t.Active) {
		patterns = append(patterns, formJokerAny)
	}
	if t.Phase == rules.PhaseEnd {
		patterns = append(patterns, namedJoker(t, t.Defender())...)
	}
	return lines, patterns
}

// summonPattern names the ranks that those rights pay for, which odd costs may leave gaps in.
func summonPattern(t *rules.Table, rights int) []text.Text {
	var ranks []pack.Rank
	for rank := pack.Ace; rank <= pack.King; rank++ {
		if t.MaySummon(rank, rights) {
			ranks = append(ranks, rank)
		}
	}
	if ranks == nil {
		return nil
	}
	if highest := ranks[len(ranks)-1]; int(highest) == len(ranks) {
		return []text.Text{msgSummonUpTo.With(highest)}
	}
	return []text.Text{msgSummonAmong.With(text.Join(" ", ranks...))}
}

var (
	msgNamedForm = text.Define("{0}: {1}", "{0}：{1}")
	formJokerAny = text.Define(
		"joker right|draw|destroy CARD|take CARD",
		"ジョーカー 召喚権|ドロー|破壊 <カード>|回収 <カード>")
	msgSummonUpTo  = text.Define("summon CARD… (one rank, up to {0})", "召喚 <カード>…（同じ数字、{0}まで）")
	msgSummonAmong = text.Define("summon CARD… (one rank, among {0})", "召喚 <カード>…（同じ数字、{0} のどれか）")
)

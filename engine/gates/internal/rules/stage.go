package rules

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
)

// What each move needs of a supposed position.

type staging = kit.Staging[*Table]

// mover is who makes a move of that phase. The first move's player has the turn.
func mover(s staging, phase kit.Phase) int {
	kit.StageTurn(s)
	return s.Table.actorIn(phase, s.Said).Seat
}

// cardMover is mover for a card or an effect. While something waits, one that nobody is named for
// belongs to whom its target suits, or else answers the last move.
func cardMover(s staging, quick bool, does Ability) int {
	said := s.Said
	if s.IsFirst && said.One(slotResponding) != nil {
		return beAttacked(s)
	}
	if said.Speaker == words.Nobody && !s.Table.NothingWaits() && (quick || said.One(slotResponding) != nil) {
		said.Speaker = kit.Other(max(0, s.LastMover))
		if side := holder(s, said.One(slotTarget)); side >= 0 && said.One(slotResponding) == nil {
			said.Speaker = sideFor(side, does)
		}
	}
	return mover(s, PhaseMain)
}

// beAttacked gives a supposition that starts with a response something to answer, and gives who responds.
func beAttacked(s staging) int {
	seat := kit.Speaker(s.Said, 1)
	s.Said.Speaker = seat
	if c := standIn(s, KindCreature); c != nil && s.Table.NothingWaits() {
		s.GiveTurn(kit.Other(seat))
		s.Place(kit.Other(seat), TermFront, c.Spelled)
		s.Assume(core.JustBefore, "attack "+c.Spelled+" "+s.Table.Seats[seat].Spelled)
	}
	return seat
}

// holder is the player who is named, or the one who alone has had the card, or else words.Nobody.
func holder(s staging, named *talk.Thing) int {
	switch {
	case named == nil:
		return words.Nobody
	case named.Card == nil || named.Owner != words.Nobody:
		return max(int(named.Player), int(named.Owner), words.Nobody)
	}
	switch first, second := had(s, Compiled(named.Card), 0) > 0, had(s, Compiled(named.Card), 1) > 0; {
	case first == second:
		return words.Nobody
	case first:
		return 0
	}
	return 1
}

func stageGate(s staging) { supplyMana(s, mover(s, PhaseMain), s.Table.GateCost()) }

func stagePlay(s staging) {
	t, c := s.Table, Compiled(s.Said.One(slotPlayed).Card)
	seat := cardMover(s, c.Quick, c.Play)
	if c.Kind == KindSpell || c.Attaches {
		giveTarget(s, seat, c.Play)
	}
	placeTarget(s, seat, c.Play)
	supplyGates(s, seat, c)
	supplyMana(s, seat, t.CostOf(seat, c))
	s.Raise(seat, TermHand, 1, func(t *Table) int { return t.Players[seat].Hand })
}

func stageUse(s staging) {
	used := s.Said.One(slotUsed)
	c := Compiled(used.Card)
	s.Said.Speaker = kit.Speaker(s.Said, holder(s, used))
	seat := cardMover(s, c.UseQuick, c.Use)
	place(s, used, seat, seat, nil)
	giveTarget(s, seat, c.Use)
	placeTarget(s, seat, c.Use)
	supplyMana(s, seat, c.UseMana)
}

func stageChangeRow(s staging) {
	seat, from := mover(s, PhaseMain), s.Said.Term(slotFromRow)
	if s.Said.Move == saysAdvance || s.Said.Term(slotRow) == TermFront {
		from = cmp.Or(from, TermBack)
	}
	place(s, s.Said.One(slotMover), seat, seat, from)
}

func stageAttack(s staging) {
	said := s.Said
	if side := holder(s, said.One(slotTarget)); side >= 0 && said.Speaker == words.Nobody && s.IsFirst && holder(s, said.One(slotAttacker)) < 0 {
		said.Speaker = kit.Other(side) // "Rhino attacks my Pup"
	}
	seat := mover(s, PhaseBattle)
	place(s, said.One(slotAttacker), seat, seat, nil)
	place(s, said.One(slotTarget), seat, kit.Other(seat), said.Term(slotRow))
}

func stageTarget(s staging) {
	seat := kit.Speaker(s.Said, s.Table.Active)
	if target := s.Said.One(slotTarget); s.Said.Move == saysTarget || !isInSight(s, target, seat) {
		place(s, target, seat, kit.Other(seat), s.Said.Term(slotRow))
	}
}

func stageDiscard(s staging) {
	if seat := mover(s, phaseEnd); !s.Table.DiscardWaits() {
		count := 0
		for thing := range s.Said.All(slotDiscarded) {
			count += thing.Copies()
		}
		s.Raise(seat, TermHand, s.Table.Options.Number(optionHandLimit)+count, func(t *Table) int { return t.Players[seat].Hand })
	}
}

var (
	slotAnswer   = &talk.Slot{Name: "answer", Takes: talk.ACard}
	slotAnswered = &talk.Slot{Name: "card", Takes: talk.ACard}
	saysAnswered = &talk.Move{Verb: verbPlay, Slots: []*talk.Slot{slotAnswer, slotAnswered, slotTarget}, Supposed: `
		[play] {answer} responding to {card} [at {target}]
		answer [to] {card} [at {target}] with {answer}
		[{target} への] {card} に! (対応 [する] {answer} [を プレイ/使う] | {answer} で! 対応)`,
	}
)

func stageAnswered(s staging) {
	seat, said := 0, s.Said
	if said.Speaker >= 0 {
		seat = kit.Other(said.Speaker)
	}
	first := verbPlay.Name + " " + said.One(slotAnswered).Card.Spelled
	if target := said.One(slotTarget); target != nil {
		if ref, err := s.Table.refer(target, seat, words.Nobody); err == nil {
			first += " on " + s.Table.spellReference(ref, seat)
		}
	}
	s.StandsFor = []string{s.By(seat, first), s.By(kit.Other(seat), verbPlay.Name+" "+said.One(slotAnswer).Card.Spelled)}
}

func supplyMana(s staging, seat, cost int) {
	// Under mana=reset, what a later turn has owes nothing to the start.
	if s.Table.Turn == s.AtStart().Turn || !s.Table.Options.Is(optionMana, choiceReset) {
		s.Raise(seat, TermMana, cost, func(t *Table) int { return t.Players[seat].Mana })
	}
}

func supplyGates(s staging, seat int, c *Card) {
	var more gateRow
	for _, colour := range c.Colours {
		if s.Table.LackedColour(seat, []Colour{colour}) != "" {
			more = append(more, gates{Card: colour, Count: 1})
		}
	}
	if short := c.Size - s.Table.Players[seat].Gates.Count() - more.Count(); short > 0 {
		more = append(more, gates{Card: cmp.Or(cmp.Or(c.Colours...), "red"), Count: short})
	}
	if all, err := s.AtStart().Players[seat].Gates.plus(more); more != nil && err == nil {
		s.Supply(seat, TermGates, all.Spell())
	}
}

// sideFor is whose card effects would be aimed at.
func sideFor(seat int, does Ability) int {
	gain := 0
	for e := range does.Effects {
		if e.Who.Pick == clause.Target {
			gain += favour(e)
		}
	}
	if gain > 0 {
		return seat
	}
	return kit.Other(seat)
}

// favour is above 0 for an effect that a player would aim at their own side, and below 0 for one that they would aim at the other.
func favour(e clause.Effect) int {
	const wholeCard = 4
	switch e.Action {
	case clause.Win, clause.Revive:
		return wholeCard
	case clause.Lose, clause.Destroy, clause.Cancel:
		return -wholeCard
	case clause.Damage, clause.Mill, clause.Discard:
		return -e.N
	case clause.Rise, clause.Tumble, clause.Freeze, clause.Return, clause.Lend:
		if e.Action == clause.Rise || e.Who.Buried || e.Loan != nil && e.Loan.Form == clause.Waiver {
			return 1
		}
		return -1
	}
	return e.N + e.Boost.Power + e.Boost.Toughness
}

// giveTarget completes a line that names no target: with what is in danger, or else with any creature.
func giveTarget(s staging, seat int, does Ability) {
	t, said := s.Table, s.Said
	if does.Kinds == 0 || said.One(slotTarget) != nil || said.One(slotDirect) != nil {
		return
	}
	side, inDanger := sideFor(seat, does), []Target{t.Fight.Target, t.Fight.Attacker}
	for _, it := range t.Stack {
		inDanger = slices.Insert(inDanger, 0, it.Target, it.Source)
	}
	for _, p := range t.Owned(side) {
		inDanger = append(inDanger, p.Target())
	}
	aim := playerTarget(side)
	if at := slices.IndexFunc(inDanger, func(aim Target) bool { return aim.Seat == side && aim.Kind&does.Kinds != 0 }); at >= 0 {
		aim = inDanger[at]
	} else if does.Kinds&^APlayer != 0 {
		aim.Card = standIn(s, kindAimedAt(does))
	}
	target := talk.Thing{Slot: slotTarget, Meaning: talk.Meaning{Player: talk.Person(side), Owner: words.Nobody}}
	if aim.Card != nil {
		target.Card, target.Player, target.Owner = aim.Card.Card, words.Nobody, talk.Person(side)
	}
	said.Things = append(said.Things, target)
}

// kindAimedAt is a creature, unless the target must be an alter.
func kindAimedAt(does Ability) *words.Term {
	if slices.ContainsFunc(does.Groups, func(g clause.Group) bool { return g.Requires(KindAlter) }) {
		return KindAlter
	}
	return KindCreature
}

// standIn is an alter, or a creature that does nothing, or nil if one has yet to be declared.
func standIn(s staging, wanted *words.Term) *Card {
	declaration := "card Dummy creature ja=ダミー power=2 toughness=2"
	if wanted == KindAlter {
		declaration = "card Relic alter ja=置物"
	}
	for _, declared := range s.Table.Cards.All() {
		if c := Compiled(declared); c.Kind == wanted && (wanted == KindAlter || c.isPlain(c.Stats)) {
			return c
		}
	}
	s.Assume(core.Declaring, declaration)
	return nil
}

func placeTarget(s staging, seat int, does Ability) {
	target := s.Said.One(slotTarget)
	switch side := sideFor(seat, does); {
	case target == nil || target.Card == nil || does.Kinds == clause.Stacked:
	case does.Kinds == clause.Buried && !isInSight(s, target, seat):
		s.Place(max(side, target.Owner.Seat(seat)), TermGraveyard, target.Card.Spelled)
	case does.Kinds != clause.Buried && (target.Owner != words.Nobody || !isInSight(s, target, seat)):
		place(s, target, seat, side, nil)
	case target.InState:
		place(s, target, seat, max(0, holder(s, target)), nil)
	}
}

// isInSight reports whether either player has had the card that is named.
func isInSight(s staging, named *talk.Thing, seat int) bool {
	return named != nil && named.Card != nil && max(had(s, Compiled(named.Card), seat), had(s, Compiled(named.Card), kit.Other(seat))) >= max(named.Nth, 1)
}

// had counts a player's copies on the field, on their way to it, and in the graveyard: one that has fallen stays fallen.
func had(s staging, c *Card, seat int) (copies int) {
	for _, p := range s.Table.Pieces(clause.InPlay | clause.Stacked | clause.Buried) {
		if p.Card == c.Card && p.Seat == seat {
			copies += max(p.Copies, 1)
		}
	}
	return copies
}

// place puts a card that the seat `by` has named on its owner's field, or else on the usual one.
func place(s staging, named *talk.Thing, by, usual int, row *words.Term) {
	if named == nil || named.Card == nil || named.Player != words.Nobody {
		return
	}
	c, seat := Compiled(named.Card), usual
	if named.Owner != words.Nobody {
		seat = named.Owner.Seat(by)
	}
	if c.Kind != KindSpell && had(s, c, seat) < max(named.Nth, 1) {
		s.Needs = append(s.Needs, s.Table.placing(seat, Label{c, max(named.Nth, 1)}, cmp.Or(named.Place, row)))
	}
	if named.InState {
		s.Place(seat, termTumbled, Label{c, max(named.Nth, 1)}.Spell())
	}
}

// placing is the need for enough copies of a card that one bears the label.
func (t *Table) placing(seat int, l Label, row *words.Term) core.Need {
	cards := l.Card.Spelled
	if lacking := l.N - t.nextNth(seat, l.Card) + 1; lacking > 1 {
		cards += " x" + strconv.Itoa(lacking)
	}
	need := kit.Placing(t, seat, placeTerms[l.Card.placeFor(row)], cards)
	need.Copy = l.N
	return need
}

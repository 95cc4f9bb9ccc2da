package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
)

// What each move needs of a supposed position.

type staging = kit.Staging[*Table]

// usualAvatar is the first that needs no crafting, or nil.
func (t *Table) usualAvatar() *Card {
	return cmp.Or(t.Declared(func(c *Card) bool { return c.Kind == Avatar && HasNoRecipe(c) })...)
}

// avatarsNeeded seats whoever has chosen none.
func (t *Table) avatarsNeeded() []core.Need {
	if usual := t.usualAvatar(); usual != nil {
		return []core.Need{{When: core.InPosition, Line: "all: avatar " + usual.Spelled}}
	}
	return []core.Need{{When: core.Declaring, Line: "card Dummy avatar ja=ダミー level=1 atk=1 def=1 mana=2"}}
}

// isSeated assumes the avatars, without which no other need can be worked out.
func isSeated(s staging) bool {
	if s.Table.AvatarWaits() {
		s.Needs = s.Table.avatarsNeeded()
	}
	return s.Needs == nil
}

// actorOf gives a line that needs a name, and has none, to that seat.
func actorOf(s staging, usual int) int {
	s.Said.Speaker = kit.Speaker(s.Said, usual)
	return s.Said.Speaker
}

func stageAvatar(s staging) {
	s.IsSetUp = true
	actorOf(s, max(0, s.Table.FirstWho(LacksAvatar)))
}

func stageEnd(s staging) {
	isSeated(s)
	actorOf(s, words.Everyone)
}

func stageMain(s staging) {
	if seat := actorOf(s, 0); isSeated(s) && seat >= 0 {
		hold(s, seat, pileIn(s.Said, slotPayment).Plus(pileIn(s.Said, slotCards)...))
	}
}

func stageUnequip(s staging) {
	if seat, cards := actorOf(s, 0), pileIn(s.Said, slotCards); isSeated(s) && seat >= 0 && cards != nil && s.IsFirst {
		s.Supply(seat, TermEquipped, cards.Spell())
	}
}

func stageUse(s staging) {
	if !isSeated(s) {
		return
	}
	c, seat := CardOf(s.Said.One(slotUsed).Card), s.Table.defenderUnless(s.Said.Speaker).Seat
	if seat = actorOf(s, max(seat, 0)); seat >= 0 {
		if hold(s, seat, Pile{c.Times(1)}); c.Kind == Equipment {
			wear(s, seat, c)
		}
		wield(s, seat, c)
	}
}

func stageCraft(s staging) {
	seat, product := actorOf(s, 0), CardOf(s.Said.One(slotProduct).Card)
	if !isSeated(s) || seat < 0 || product.Recipe == nil {
		return
	}
	b, _ := s.Table.BillFor(product) // the move reports what is wrong with it
	payment := pileIn(s.Said, slotPayment)
	if payment == nil {
		payment = b.Materials
	}
	hold(s, seat, payment.Minus(b.Kept...))
	for _, l := range b.Kept {
		if l.Kind == Avatar {
			supplyAvatar(s, seat, l.Card)
		} else if s.Table.Players[seat].Cards.CopiesOf(l.Card) < l.Copies {
			supplyCard(s, seat, l)
		}
	}
}

func stageTrade(s staging) {
	if first := s.Said.One(slotSwapped); first == nil || first.Owner < 0 {
		actorOf(s, 0)
	}
	move, err := readTrade(s.Table, s.Said)
	if !isSeated(s) || err != nil || move.Player() < 0 {
		return
	}
	m := move.(*trade)
	hold(s, m.Seat, m.given)
	hold(s, m.partner, m.taken)
	markets := s.Table.Declared(func(c *Card) bool { return c.Trades && c.Kind != Avatar && c.Kind != Equipment && IsFromSupply(c) })
	for _, seat := range [...]int{m.Seat, m.partner} {
		if markets != nil && !s.Table.Players[seat].Effects().Trades {
			supplyCard(s, seat, markets[0].Times(1))
		}
	}
}

func stageAttack(s staging) {
	if !isSeated(s) {
		return
	}
	t, said := s.Table, s.Said
	if victim := said.One(slotVictim); victim != nil && s.IsFirst && int(victim.Player) == t.Order()[0] {
		actorOf(s, t.Order()[1])
	}
	openBattles(s, said.Speaker)
	commit(s, t.nextUp(said.Speaker).Seat)
}

// openBattles ends the main phase, unless the line asks about this very moment. If the attack is the
// first move, its player leads.
func openBattles(s staging, attacker int) {
	t := s.Table
	if s.IsFirst && attacker >= 0 && attacker != t.Order()[0] {
		s.Needs = append(s.Needs, core.Need{When: core.InPosition, Line: "set turn " + t.Seats[attacker].Spelled, Subject: "set turn"})
	}
	if t.Phase == PhaseMain && t.Battle == nil && !s.Said.Now {
		s.Assume(core.JustBefore, "all: end")
	}
}

func stageDefend(s staging) {
	if isSeated(s) && isAttacked(s, kit.Speaker(s.Said, 1)) {
		commit(s, s.Table.defenderUnless(s.Said.Speaker).Seat)
	}
}

// isAttacked reports whether a battle waits. A supposition that starts with its defence is given one.
func isAttacked(s staging, seat int) bool {
	if t := s.Table; t.Battle == nil && s.IsFirst && seat >= 0 {
		attacker := t.OpponentsOf(seat)[0]
		openBattles(s, attacker)
		s.Assume(core.JustBefore, s.By(attacker, "attack "+t.Seats[seat].Spelled))
	}
	return s.Table.Battle != nil
}

func stageRecolour(s staging) {
	changes, err := readColourChanges(s.Said)
	if !isSeated(s) || err != nil {
		return
	}
	b, changed := s.Table.Battle, changes[0].Target
	if b == nil {
		if s.LeavesOut = true; s.IsFirst && changed != nil && changed.Kind == Niro {
			seat := max(0, s.Said.Speaker)
			hold(s, seat, Pile{changed.Times(1)})
			openBattles(s, seat)
			s.Assume(core.JustBefore, attackLine(s, seat, Pile{changed.Times(1)}))
		}
		return
	}
	side := &b.Sides[Attacking]
	if other := &b.Sides[Defending]; side.cards().CopiesOf(changed) == 0 && other.cards().CopiesOf(changed) > 0 {
		side = other
	}
	if seat := actorOf(s, side.Seat); seat >= 0 {
		hold(s, seat, Pile{changes[0].Berry.Times(1)})
	}
}

var (
	slotAnswer = &talk.Slot{Name: "answer", Takes: talk.ACard, Many: true}
	saysClash  = &talk.Move{Verb: verbAttack, Slots: []*talk.Slot{slotUnsorted, slotAnswer}, Supposed: `
		[attack with] {cards} (=against|versus) [defender ['s]] {answer}
		{cards} 対 [防御側 の] {answer}
		{cards} に!/を! [防御側 の/が] {answer} で! 防御`,
	}
)

func stageClash(s staging) {
	seat := max(0, s.Said.Speaker)
	s.StandsFor = []string{
		attackLine(s, seat, pileIn(s.Said, slotUnsorted)),
		s.By(s.Table.OpponentsOf(seat)[0], "defend with "+pileIn(s.Said, slotAnswer).Spell()),
	}
}

// attackLine is an attack on the next player.
func attackLine(s staging, seat int, cards Pile) string {
	return s.By(seat, "attack "+s.Table.Seats[s.Table.OpponentsOf(seat)[0]].Spelled+" with "+cards.Spell())
}

// commit gives a side what its line puts into the battle.
func commit(s staging, seat int) {
	if seat < 0 {
		return
	}
	dress(s, seat)
	c, err := readCommitment(s.Said)
	if err != nil {
		return
	}
	cards := c.Cards()
	s.LeavesOut = slices.ContainsFunc(c.ColourChanges, func(p ColourChange) bool { return c.Fighters().CopiesOf(p.Target) == 0 })
	for _, use := range c.SkillUses {
		cards = cards.Plus(use.Skill)
		wield(s, seat, use.Skill.Card)
		if use.Niroim == nil {
			afford(s, seat, use.Skill.Cost)
		}
	}
	hold(s, seat, cards)
}

// dress takes the avatars and equipment out of a line, since they count without being played. A second
// avatar is the other side's, as in "Chief attacks Pioneer".
func dress(s staging, seat int) {
	avatarOf := seat
	s.Said.Things = slices.DeleteFunc(s.Said.Things, func(named talk.Thing) bool {
		if named.Slot != slotUnsorted && named.Slot != slotSkill {
			return false
		}
		c := CardOf(named.Card)
		switch c.Kind {
		case Equipment:
			wear(s, seat, c)
		case Avatar:
			supplyAvatar(s, avatarOf, c)
			avatarOf = s.Table.OpponentsOf(seat)[0]
		}
		return c.Kind == Equipment || c.Kind == Avatar
	})
}

// afford gives a player an avatar that can pay for a skill alone, if theirs cannot and there is one.
func afford(s staging, seat, cost int) {
	able := s.Table.Declared(func(c *Card) bool { return c.Kind == Avatar && c.Mana >= cost })
	if own := s.Table.Players[seat].Avatar; own.Mana < cost && able != nil && own == s.Table.usualAvatar() {
		supplyAvatar(s, seat, able[0])
	}
}

func supplyAvatar(s staging, seat int, c *Card) {
	if s.Table.Players[seat].Avatar != c {
		s.Supply(seat, TermAvatar, c.Spelled)
	}
}

// hold gives a player the cards that a line names. Of a deck, it is enough to hold so many.
func hold(s staging, seat int, cards Pile) {
	p := &s.Table.Players[seat]
	unseen := cards.Minus(p.Cards...)
	for _, l := range unseen {
		if l.Kind != Avatar && !l.Kind.Drawn() {
			s.Place(seat, TermHas, Pile{l}.Spell())
		} else if hasRareLimit(l.Kind) && l.Rare > p.rarest[l.Kind] {
			s.Place(seat, TermKnown, Pile{l}.Spell())
			return // which changes the counts
		}
	}
	for deck := range DeckCount {
		s.Raise(seat, KindTerms[deck], p.Cards.SizeOf(deck)+unseen.SizeOf(deck), func(t *Table) int { return t.Players[seat].HandCount(deck) })
	}
}

// supplyCard gives a player a card that the line needs and does not name.
func supplyCard(s staging, seat int, l Lot) {
	s.Supply(seat, TermHas, s.AtStart().Players[seat].FromSupply().Plus(l).Spell())
}

// wield equips a weapon of the type that a card requires.
func wield(s staging, seat int, c *Card) {
	weapons := s.Table.Declared(func(w *Card) bool { return w.Kind == Equipment && w.weapon == c.Requires })
	if !s.Table.Players[seat].Wields(c.Requires) && weapons != nil {
		wear(s, seat, weapons[0])
	}
}

func wear(s staging, seat int, c *Card) {
	if worn := s.AtStart().Players[seat].Equipped; worn.CopiesOf(c) == 0 && s.Table.Players[seat].Equipped.CopiesOf(c) == 0 {
		s.Supply(seat, TermEquipped, worn.Plus(c.Times(1)).Spell())
	}
}

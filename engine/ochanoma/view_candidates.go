package ochanoma

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// offers collects what `moves` shows.
type offers struct {
	*table
	lines    []string
	patterns []text.Text
}

func (o *offers) line(seat int, move string) {
	o.lines = append(o.lines, o.Seats[seat].Spelled+": "+move)
}

func (o *offers) pattern(who, form text.Text) {
	o.patterns = append(o.patterns, text.Join(": ", who, form))
}

// Candidates is what `moves` tries.
func Candidates(t *table) ([]string, []text.Text) {
	o := offers{table: t}
	switch t.Phase {
	case phaseSetup:
		o.avatars()
	case phaseMain:
		o.mainPhase()
	default:
		o.battles()
	}
	return o.lines, o.patterns
}

func (o *offers) avatars() {
	avatars := o.declared(is(avatar))
	if avatars == nil {
		o.lines = append(o.lines, "cards starter")
		o.pattern(msgAnyName, formAvatar)
	}
	for _, seat := range o.Waiting() {
		for _, c := range avatars {
			o.line(seat, "avatar "+c.Spelled)
		}
	}
}

func (o *offers) mainPhase() {
	waiting := o.Waiting()
	o.lines = append(o.lines, words.All.Name+": end")
	bills := o.craftable()
	for _, seat := range waiting {
		o.line(seat, "end")
	}
	for _, seat := range waiting {
		o.knownCardMoves(seat, bills)
	}
	offer := func(form text.Text, can func(*player) bool) {
		if seats := o.allWho(func(p *player) bool { return !p.ended && can(p) }); len(seats) == 1 {
			o.pattern(o.typed(seats[0]), form)
		} else if len(seats) > 1 {
			o.pattern(msgAnyName, form)
		}
	}
	offer(formGather, func(p *player) bool { return p.step == stepGather && max(p.handCount(niro), p.handCount(niroim)) > 0 })
	offer(formSell, func(p *player) bool {
		return p.step <= stepSell && max(p.secret[niroim], p.secret[plant], p.secret[mineral]) > 0
	})
	offer(formBuy, func(p *player) bool { return p.handCount(niro) > 0 })
	if len(o.allWho(func(p *player) bool { return !p.ended && p.effects().trades })) > 1 {
		o.pattern(msgAnyName, formTrade)
	}
	for _, b := range bills {
		offer(msgCraftPattern.With(b.product.typed(), b), b.mightBeMetBy)
	}
}

func (t *table) craftable() []bill {
	var bills []bill
	for _, c := range t.declared(func(c *card) bool { return c.needs != nil }) {
		if b, err := t.billFor(c); err == nil && t.checkSupply(c) == nil {
			bills = append(bills, b)
		}
	}
	return bills
}

// mightBeMetBy goes by what is public: the known cards and the size of the hand.
func (b bill) mightBeMetBy(p *player) bool {
	if len(b.kept.minus(p.cards.plus(lot{p.avatar, 1})...)) > 0 {
		return false
	}
	unseen := b.materials.minus(p.cards...)
	for deck := range deckCount {
		if unseen.sizeOf(deck) > p.secret[deck] {
			return false
		}
	}
	return unseen.first(isCrafted) == nil &&
		(b.stats[statPrice] == 0 || p.handCount(niro) > 0) &&
		(b.stats[statATK] == 0 || max(p.handCount(niro), p.handCount(niroim)) > 0)
}

// knownCardMoves offers the moves that need no hidden card.
func (o *offers) knownCardMoves(seat int, bills []bill) {
	p := &o.players[seat]
	known := p.cards[:min(len(p.cards), mostOffered)]
	for _, l := range known {
		if l.price > 0 && l.kind != niro {
			o.line(seat, "sell "+l.Spelled)
		}
	}
	for _, b := range bills {
		if b.stats == [2]int{} && len(b.materials.minus(p.cards...)) == 0 {
			o.line(seat, spellCraft(b.product, b.materials))
		}
	}
	worn := p.worn()
	for _, outfit := range outfits(known) {
		if outfit.size() != worn.size() || len(outfit.minus(worn...)) > 0 {
			o.line(seat, "equip "+outfit.Spell())
		}
	}
}

func (o *offers) battles() {
	if b := o.battle; b != nil {
		if defender := b.sides[defending].seat; b.stage == stageDefence {
			o.withEachSkill(defender, "defend")
			o.pattern(o.typed(defender), formDefend)
		}
		for role, s := range b.sides {
			if s.committed != nil && (role == defending || b.stage <= stageAttackerColour) {
				o.pattern(o.typed(s.seat), formRecolour)
			}
		}
	}
	if next := o.attackerAfterBattle(); next != words.Nobody {
		for _, victim := range o.opponentsOf(next) {
			o.withEachSkill(next, "attack "+o.Seats[victim].Spelled)
		}
		o.line(next, "skip")
		o.pattern(o.typed(next), formAttack)
	}
}

func (o *offers) withEachSkill(seat int, move string) {
	o.line(seat, move)
	skills := o.players[seat].cards.only(is(skill))
	for _, l := range skills[:min(len(skills), mostOffered)] {
		o.line(seat, move+" skill "+l.Spelled)
	}
}

var msgCraftPattern = text.Define("craft {0} with …  (needs {1})", "製造 {0} 使用 …（材料: {1}）")

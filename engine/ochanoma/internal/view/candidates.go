package view

import (
	"slices"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
	"example.com/tabletop/engine/text"
)

// offers collects what `moves` shows.
type offers struct {
	*rules.Table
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
func Candidates(t *rules.Table) ([]string, []text.Text) {
	o := offers{Table: t}
	switch {
	case t.IsHeldUp():
		o.answers()
	case t.AvatarWaits():
		o.avatars()
	case t.Phase == rules.PhaseMain && t.Battle == nil:
		o.mainPhase()
	default:
		o.battles()
	}
	return o.lines, o.patterns
}

func (o *offers) answers() {
	if asking := o.Asking(); asking != nil {
		for _, target := range kit.Choices(o.Table) {
			if line := o.Seats[asking.Me()].Spelled + ": " + o.SpellAim(target); !slices.Contains(o.lines, line) {
				o.lines = append(o.lines, line)
			}
		}
		return
	}
	for _, seat := range o.WaitedFor() {
		o.pattern(o.Typed(seat), rules.FormDiscard)
	}
}

func (o *offers) avatars() {
	avatars := o.Declared(rules.Is(rules.Avatar))
	if avatars == nil {
		o.lines = append(o.lines, "cards starter")
		o.pattern(rules.MsgAnyName, rules.FormAvatar)
	}
	for _, seat := range o.AllWho(rules.LacksAvatar) {
		for _, c := range avatars {
			o.line(seat, "avatar "+c.Spelled)
		}
	}
}

func (o *offers) mainPhase() {
	waiting := o.Waiting()
	o.lines = append(o.lines, words.All.Name+": end")
	bills := craftable(o.Table)
	for _, seat := range waiting {
		o.line(seat, "end")
	}
	for _, seat := range waiting {
		o.knownCardMoves(seat, bills)
	}
	offer := func(form text.Text, can func(*rules.Player) bool) {
		if seats := o.AllWho(func(p *rules.Player) bool { return !p.Ended && can(p) }); len(seats) == 1 {
			o.pattern(o.Typed(seats[0]), form)
		} else if len(seats) > 1 {
			o.pattern(rules.MsgAnyName, form)
		}
	}
	offer(rules.FormGather, func(p *rules.Player) bool {
		return p.Step == rules.StepGather && max(p.HandCount(rules.Niro), p.HandCount(rules.Niroim)) > 0
	})
	offer(rules.FormSell, func(p *rules.Player) bool {
		return p.Step <= rules.StepSell && max(p.Secret[rules.Niroim], p.Secret[rules.Plant], p.Secret[rules.Mineral]) > 0
	})
	offer(rules.FormBuy, func(p *rules.Player) bool { return p.HandCount(rules.Niro) > 0 })
	if len(o.AllWho(func(p *rules.Player) bool { return !p.Ended && p.Effects().Trades })) > 1 {
		o.pattern(rules.MsgAnyName, rules.FormTrade)
	}
	for _, c := range o.Declared(func(c *rules.Card) bool { return c.Kind.Drawn() && c.HasUse() }) {
		offer(msgUsePattern.With(c.Typed()), func(p *rules.Player) bool { return p.Secret[c.Kind] > 0 })
	}
	for _, b := range bills {
		offer(msgCraftPattern.With(b.Product.Typed(), b), func(p *rules.Player) bool { return mightBeMetBy(b, p) })
	}
}

func craftable(t *rules.Table) []rules.Bill {
	var bills []rules.Bill
	for _, c := range t.Declared(func(c *rules.Card) bool { return c.Recipe != nil }) {
		if b, err := t.BillFor(c); err == nil && t.CheckSupply(c) == nil {
			bills = append(bills, b)
		}
	}
	return bills
}

// mightBeMetBy goes by what is public: the known cards and the size of the hand.
func mightBeMetBy(b rules.Bill, p *rules.Player) bool {
	if len(b.Kept.Minus(p.Cards.Plus(p.Avatar.Times(1))...)) > 0 {
		return false
	}
	unseen := b.Materials.Minus(p.Cards...)
	for deck := range rules.DeckCount {
		if unseen.SizeOf(deck) > p.Secret[deck] {
			return false
		}
	}
	return unseen.First(rules.IsFromSupply) == nil &&
		(b.Stats[rules.StatPrice] == 0 || p.HandCount(rules.Niro) > 0) &&
		(b.Stats[rules.StatATK] == 0 || max(p.HandCount(rules.Niro), p.HandCount(rules.Niroim)) > 0)
}

// knownCardMoves offers the moves that need no hidden card.
func (o *offers) knownCardMoves(seat int, bills []rules.Bill) {
	p := &o.Players[seat]
	known := p.Cards[:min(len(p.Cards), rules.MostOffered)]
	for _, l := range known {
		if l.Price > 0 && l.Kind != rules.Niro {
			o.line(seat, "sell "+l.Spelled)
		}
	}
	for _, l := range known.Plus(p.Avatar.Times(1)).Only((*rules.Card).HasUse) {
		o.line(seat, "use "+l.Spelled)
	}
	for _, b := range bills {
		if b = o.Actor(seat).Discounted(b); b.Stats == [2]int{} && len(b.Materials.Minus(p.Cards...)) == 0 {
			o.line(seat, rules.SpellCraft(b.Product, b.Materials))
		}
	}
	worn := p.Equipped
	for _, outfit := range o.Outfits(known) {
		if outfit.Size() != worn.Size() || len(outfit.Minus(worn...)) > 0 {
			o.line(seat, "equip "+outfit.Spell())
		}
	}
}

func (o *offers) battles() {
	if b := o.Battle; b != nil {
		if defender := b.Sides[rules.Defending].Seat; b.Stage == rules.StageDefence {
			o.withEachSkill(defender, "defend")
			o.pattern(o.Typed(defender), rules.FormDefend)
		}
		for role, s := range b.Sides {
			if s.Committed != nil && b.MayRecolour(role) {
				o.pattern(o.Typed(s.Seat), rules.FormRecolour)
			}
		}
	}
	if next := o.AttackerAfterBattle(); next != words.Nobody {
		for _, victim := range o.OpponentsOf(next) {
			o.withEachSkill(next, "attack "+o.Seats[victim].Spelled)
		}
		o.line(next, "skip")
		o.pattern(o.Typed(next), rules.FormAttack)
	}
}

func (o *offers) withEachSkill(seat int, move string) {
	o.line(seat, move)
	skills := o.Players[seat].Cards.Only(rules.Is(rules.Skill))
	for _, l := range skills[:min(len(skills), rules.MostOffered)] {
		o.line(seat, move+" skill "+l.Spelled)
	}
}

var (
	msgCraftPattern = text.Define("craft {0} with …  (needs {1})", "製造 {0} 使用 …（材料: {1}）")
	msgUsePattern   = text.Define("use {0}", "使う {0}")
)

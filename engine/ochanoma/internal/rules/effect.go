package rules

import (
	"fmt"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// The events of effects that move real cards.
const (
	EventDraw    = "draw" // its one card is the name of the deck
	EventDestroy = "destroy"
)

// Apply implements kit.Board.
func (t *Table) Apply(r *core.Report, act kit.Act) {
	a := t.Actor(act.On.Seat)
	if t.IsOut(a.Seat) {
		return
	}
	switch p := a.Own(); act.Action {
	case clause.Damage:
		a.suffer(r, act)
	case clause.Heal:
		healed := min(act.N, p.Damage)
		p.Damage -= healed
		r.Tell("heal", act.Rule, a.Seat, msgHeals.With(a.Name(), text.Num(healed), text.Num(p.Damage), text.Num(t.DamageLimit))).Count = healed
	case clause.Mana:
		before := p.Mana
		p.Mana = max(0, kit.Add(before, act.N))
		r.Tell("mana", act.Rule, a.Seat, msgManaChanges.With(a.Name(), text.Num(before), text.Num(p.Mana))).Count = p.Mana - before
	case clause.Draw:
		a.drawByEffect(r, act)
	case clause.Boost, clause.Grow:
		t.Mark(act)
		r.Tell("boost", act.Rule, a.Seat, msgBoosted.With(a.Name(), withSign(act.Boost.Power), withSign(act.Boost.Toughness)))
	case clause.Destroy:
		a.loseCard(r, act)
	case clause.Win:
		t.End(act.Rule, a.Seat)
		r.Tell("win", act.Rule, a.Seat, msgWinsBy.With(a.Name(), act.By.Name(t)))
	case clause.Lose:
		r.Tell("out", act.Rule, a.Seat, msgOutBy.With(a.Name(), act.By.Name(t)))
		p.outForGood = true
		t.eliminate(r, a.Seat, act.Rule)
	}
}

func withSign(n int) text.Text { return text.Raw(fmt.Sprintf("%+d", n)) }

func (a Actor) suffer(r *core.Report, act kit.Act) {
	t, p := a.Table, a.Own()
	damage := kit.Soften(t, r, act.On, act.N)
	if damage == 0 {
		return
	}
	p.Damage = capped.Add(p.Damage, damage)
	r.Tell("damage", act.Rule, a.Seat, msgSuffers.With(a.Name(), text.Num(damage), text.Num(p.Damage), text.Num(t.DamageLimit))).Count = damage
	dealer := act.By.Me()
	if dealer == a.Seat {
		dealer = words.Nobody
	}
	a.undergo(r, onDamaged, dealer, damage)
	t.fallIfBeaten(r, a.Seat)
}

func (a Actor) drawByEffect(r *core.Report, act kit.Act) {
	deck := KindOf(act.Term)
	drawn := a.Table.draw(a.Seat, deck, act.N)
	r.Tell(EventDraw, act.Rule, a.Seat, msgDraws.With(a.Name(), deck.Counted(drawn)), act.Term.Name).Count = drawn
	a.Table.tellShort(r, a.Seat, deck, act.N, drawn)
	if hasRareLimit(deck) && drawn > 0 {
		r.Tell("rarity", RuleRarity, a.Seat, msgRedrawAbove.With(text.Num(a.KeepsUpTo(deck))))
		a.Own().citeRaisedLimit(r, deck)
	}
}

// loseCard puts back in the supply one copy of a card that was picked, or every copy in a group.
func (a Actor) loseCard(r *core.Report, act kit.Act) {
	if act.On.Card == nil {
		return
	}
	p, lost := a.Own(), CardOf(act.On.Card).Times(1)
	if act.Who.Pick == clause.Every {
		lost.Copies = act.On.Copies
	}
	switch lost.Copies = min(lost.Copies, p.Cards.CopiesOf(lost.Card)); {
	case lost.Kind == Avatar:
	case lost.Copies == 0 || lost.Kind.Drawn():
		kit.TellGone(a.Table, r, act)
	default:
		if act.On.Kind == worn {
			p.Equipped = p.Equipped.Minus(lost)
		}
		a.giveUp(Pile{lost})
		r.Tell(EventDestroy, act.Rule, a.Seat, msgBackToSupply.With(a.Name(), lost), Pile{lost}.names()...)
		a.lose(r, onDestroyed, Pile{lost})
	}
}

// giveUp takes known cards from a player. A card's counters go with its last copy.
func (a Actor) giveUp(cards Pile) {
	p := a.Own()
	p.hold(p.Cards.Minus(cards...))
	for i := 0; i < len(cards) && a.Table.HasClauses(); i++ {
		if p.Cards.CopiesOf(cards[i].Card) == 0 {
			a.Table.Forget(cards[i].piece(a.Seat, 0))
		}
	}
}

var (
	msgHeals        = text.Define("{0} heals {1}, and is at {2} of {3}.", "{0}はダメージを{1}回復します（累計{2}/{3}）。")
	msgSuffers      = text.Define("{0} takes {1} damage, and is at {2} of {3}.", "{0}は{1}ダメージを受けます（累計{2}/{3}）。")
	msgManaChanges  = text.Define("The MANA of {0}'s avatar goes from {1} to {2}.", "{0}のAVATARのMANAが{1}から{2}になります。")
	msgBoosted      = text.Define("{0} gets ATK {1} and DEF {2} in battle.", "{0}はバトルでATK{1}、DEF{2}になります。")
	msgWinsBy       = text.Define("By {1}, {0} wins!", "{1}により、{0}の勝ちです！")
	msgOutBy        = text.Define("By {1}, {0} is out.", "{1}により、{0}は脱落します。")
	msgBackToSupply = text.Define("{0} puts {1} back in the supply.", "{0}は{1}をカード置き場に戻します。")
)

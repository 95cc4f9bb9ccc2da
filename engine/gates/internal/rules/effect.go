package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// applyAll carries out an item's effects in the order written.
func (t *Table) applyAll(it Item, r *core.Report) {
	for _, e := range it.Ability().Effects {
		switch aim := it.ObjectOf(e); {
		case t.Over():
			return
		case e.Action.Term == TermWin:
			t.finishGame(ruleWinEffect, it.Seat(), msgWinsByCard.With(t.Seats[it.Seat()], it.Source.Card), r)
		case e.Action.Term == TermLose:
			t.finishGame(ruleWinEffect, kit.Other(it.Seat()), msgLosesByCard.With(t.Seats[it.Seat()], it.Source.Card, t.Seats[kit.Other(it.Seat())]), r)
		case aim.Kind == APlayer:
			t.applyToPlayer(e, aim.Seat, it.Source.Card, r)
		case t.present(aim):
			t.applyToCard(e, t.Find(aim.ID), it.Source.Card, r)
		default:
			r.Tell("nothing", ruleStack, it.Seat(), msgTargetGone.With(t.NameOf(aim), e.Action.Term), aim.Card.Name)
		}
	}
}

func (it Item) ObjectOf(e Effect) Target {
	switch e.who {
	case termSelf:
		return it.Source
	case termTarget:
		return it.Target
	case termOpponent:
		return playerTarget(kit.Other(it.Seat()))
	}
	return playerTarget(it.Seat())
}

func (t *Table) applyToPlayer(e Effect, seat int, source *Card, r *core.Report) {
	p, name := &t.Players[seat], t.Seats[seat]
	switch e.Action.Term {
	case TermDamage:
		t.damagePlayer(seat, e.Amount, source, ruleEffects, r)
	case TermLife:
		before := p.Life
		p.Life = kit.Add(p.Life, e.Amount)
		r.Tell("life", ruleEffects, seat, msgLifeChanges.With(name, text.Num(before), text.Num(p.Life))).Count = e.Amount
	case TermMana:
		before := p.Mana
		p.Mana = max(0, kit.Add(p.Mana, e.Amount))
		r.Tell("mana", ruleEffects, seat, msgManaChanges.With(name, text.Num(before), text.Num(p.Mana))).Count = p.Mana - before
	default:
		if e.Amount > p.Deck {
			r.Tell("short-deck", ruleWinEdges, seat, msgShortDeck.With(name, text.Num(p.Deck), text.Num(e.Amount)))
		}
		t.draw(seat, min(e.Amount, p.Deck), ruleEffects, r)
	}
}

func (t *Table) draw(seat, count int, rule core.RuleID, r *core.Report) {
	p := &t.Players[seat]
	p.Deck -= count
	p.Hand += count
	r.Tell("draw", rule, seat, msgDraws.With(t.Seats[seat], text.Num(count), text.Num(p.Hand))).Count = count
}

func (t *Table) applyToCard(e Effect, p *Permanent, source *Card, r *core.Report) {
	switch e.Action.Term {
	case TermDamage:
		t.damageCreature(p, e.Amount, source, ruleEffects, r)
	case TermDestroy:
		t.destroy(p, ruleEffects, r)
	case termTumble:
		p.Tumbled = true
		r.Tell("tumble", ruleEffects, p.Owner, msgTumbles.With(t.fullName(p)), p.Card.Name)
	case TermRise:
		p.Tumbled = false
		r.Tell("rise", ruleEffects, p.Owner, msgRises.With(t.fullName(p)), p.Card.Name)
	default:
		boost, until := &p.turnBoost, msgBoostedForTurn
		if e.battleOnly {
			boost, until = &p.battleBoost, msgBoostedForBattle
		}
		*boost = boost.plus(e.Boost)
		r.Tell("boost", ruleEffects, p.Owner, until.With(t.fullName(p), t.StatsOf(p)), p.Card.Name)
	}
}

func (t *Table) destroy(p *Permanent, rule core.RuleID, r *core.Report) {
	gone := p.Target()
	r.Tell("destroy", rule, gone.Seat, msgDestroyed.With(t.fullName(p)), gone.Card.Name)
	t.remove(p)
	t.bury(gone.Seat, gone.Card, 1)
	t.trigger(gone, OnDestroyed)
}

var (
	msgWinsByCard  = text.Define("{0} wins by the effect of {1}!", "{1}の効果で{0}の勝ちです！")
	msgLosesByCard = text.Define("{0} loses by the effect of {1}. {2} wins!", "{1}の効果で{0}は敗北します。{2}の勝ちです！")
	msgTargetGone  = text.Define("{0} has left the field, so “{1}” does nothing.", "{0}は場を離れているため、「{1}」は何もしません。")
	msgLifeChanges = text.Define("{0}'s life goes from {1} to {2}.", "{0}のライフが{1}から{2}になります。")
	msgManaChanges = text.Define("{0}'s mana goes from {1} to {2}.", "{0}のマナが{1}点から{2}点になります。")
	msgShortDeck   = text.Define(
		"{0}'s deck has {1} of the {2} {2|card|cards} to draw, which does not lose the game.",
		"{0}のデッキは{1}枚で、引く{2}枚に足りませんが、負けにはなりません。")
	msgDraws            = text.Define("{0} draws {1} {1|card|cards}, and holds {2}.", "{0}はカードを{1}枚引きます（手札{2}枚）。")
	msgTumbles          = text.Define("{0} tumbles.", "{0}をタンブルします。")
	msgRises            = text.Define("{0} rises.", "{0}をライズします。")
	msgBoostedForTurn   = text.Define("{0} is {1} for this turn.", "{0}はこのターンの間{1}になります。")
	msgBoostedForBattle = text.Define("{0} is {1} until the battle phase ends.", "{0}はバトルフェイズの終わりまで{1}になります。")
	msgDestroyed        = text.Define("{0} is destroyed, and goes to the graveyard.", "{0}は破壊され、墓地に置かれます。")
)

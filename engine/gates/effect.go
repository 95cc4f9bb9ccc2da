package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// applyAll carries out an item's effects in the order written.
func (t *table) applyAll(it item, r *core.Report) {
	for _, e := range it.ability().effects {
		switch aim := it.objectOf(e); {
		case t.Over():
			return
		case e.action.term == termWin:
			t.finishGame(ruleWinEffect, it.seat(), msgWinsByCard.With(t.Seats[it.seat()], it.source.card), r)
		case e.action.term == termLose:
			t.finishGame(ruleWinEffect, kit.Other(it.seat()), msgLosesByCard.With(t.Seats[it.seat()], it.source.card, t.Seats[kit.Other(it.seat())]), r)
		case aim.kind == aPlayer:
			t.applyToPlayer(e, aim.seat, it.source.card, r)
		case t.present(aim):
			t.applyToCard(e, t.find(aim.id), it.source.card, r)
		default:
			r.Tell("nothing", ruleStack, it.seat(), msgTargetGone.With(t.nameOf(aim), e.action.term), aim.card.Name)
		}
	}
}

func (it item) objectOf(e effect) target {
	switch e.who {
	case termSelf:
		return it.source
	case termTarget:
		return it.target
	case termOpponent:
		return playerTarget(kit.Other(it.seat()))
	}
	return playerTarget(it.seat())
}

func (t *table) applyToPlayer(e effect, seat int, source *card, r *core.Report) {
	p, name := &t.players[seat], t.Seats[seat]
	switch e.action.term {
	case termDamage:
		t.damagePlayer(seat, e.amount, source, ruleEffects, r)
	case termLife:
		before := p.life
		p.life = kit.Add(p.life, e.amount)
		r.Tell("life", ruleEffects, seat, msgLifeChanges.With(name, text.Num(before), text.Num(p.life))).Count = e.amount
	case termMana:
		before := p.mana
		p.mana = max(0, kit.Add(p.mana, e.amount))
		r.Tell("mana", ruleEffects, seat, msgManaChanges.With(name, text.Num(before), text.Num(p.mana))).Count = p.mana - before
	default:
		if e.amount > p.deck {
			r.Tell("short-deck", ruleWinEdges, seat, msgShortDeck.With(name, text.Num(p.deck), text.Num(e.amount)))
		}
		t.draw(seat, min(e.amount, p.deck), ruleEffects, r)
	}
}

func (t *table) draw(seat, count int, rule core.RuleID, r *core.Report) {
	p := &t.players[seat]
	p.deck -= count
	p.hand += count
	r.Tell("draw", rule, seat, msgDraws.With(t.Seats[seat], text.Num(count), text.Num(p.hand))).Count = count
}

func (t *table) applyToCard(e effect, p *permanent, source *card, r *core.Report) {
	switch e.action.term {
	case termDamage:
		t.damageCreature(p, e.amount, source, ruleEffects, r)
	case termDestroy:
		t.destroy(p, ruleEffects, r)
	case termTumble:
		p.tumbled = true
		r.Tell("tumble", ruleEffects, p.owner, msgTumbles.With(t.fullName(p)), p.card.Name)
	case termRise:
		p.tumbled = false
		r.Tell("rise", ruleEffects, p.owner, msgRises.With(t.fullName(p)), p.card.Name)
	default:
		boost, until := &p.turnBoost, msgBoostedForTurn
		if e.battleOnly {
			boost, until = &p.battleBoost, msgBoostedForBattle
		}
		*boost = boost.plus(e.boost)
		r.Tell("boost", ruleEffects, p.owner, until.With(t.fullName(p), t.statsOf(p)), p.card.Name)
	}
}

func (t *table) destroy(p *permanent, rule core.RuleID, r *core.Report) {
	gone := p.target()
	r.Tell("destroy", rule, gone.seat, msgDestroyed.With(t.fullName(p)), gone.card.Name)
	t.remove(p)
	t.bury(gone.seat, gone.card, 1)
	t.trigger(gone, onDestroyed)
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

package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// applyAll carries out an item's effects in the order written.
func (t *table) applyAll(it item, r *core.Report) {
	for _, e := range it.ability().effects {
		switch aim := it.objectOf(e); {
		case t.over():
			return
		case e.action.term == termWin:
			t.end(ruleWinEffect, it.seat(), msgWinsByCard.With(t.Seats[it.seat()], it.source.card), r)
		case e.action.term == termLose:
			t.end(ruleWinEffect, other(it.seat()), msgLosesByCard.With(t.Seats[it.seat()], it.source.card, t.Seats[other(it.seat())]), r)
		case aim.sort == aPlayer:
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
		return playerTarget(other(it.seat()))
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
		p.life = add(p.life, e.amount)
		r.Tell("life", ruleEffects, seat, msgLifeChanges.With(name, text.Num(before), text.Num(p.life))).Count = e.amount
	case termMana:
		before := p.mana
		p.mana = max(0, add(p.mana, e.amount))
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

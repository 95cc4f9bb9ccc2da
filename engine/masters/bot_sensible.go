package masters

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/pack"
)

// How much the sensible player wants a play. It looks no further than the play itself, and the
// bands put a turn in order: build the field, then attack, then end.
const (
	worthNever  = -1
	worthEnding = 0 // also passing, and taking a shield in hand
	worthAttack = 100
	worthBuild  = 1000
	worthUrgent = 10_000
)

func (v seatView) worth(p play) int {
	t := v.Table
	switch p.kind {
	case playEnd, playPass, playSkip, playShieldHand:
		return worthEnding
	case playDraw:
		return v.ifDeckAllows(1, worthBuild)
	case playSummon:
		rank := p.card.Rank()
		// Two cheap cards break more shields than one dear one, but a dear one may clear a blocker.
		worth := worthBuild + 2*v.strength(rank)/summonCost(rank) + p.cards.Len() + v.needFor(rank)
		if rank == rankSeven {
			return v.ifDeckAllows(p.cards.Len()-1, worth)
		}
		return worth
	case playReveal:
		return worthUrgent
	case playRevive, playShieldSummon:
		return 2 * worthBuild
	case playSacrifice:
		return v.sacrificeWorth(p)
	case playAttack:
		return v.attackWorth(p.card.Rank(), p.target)
	case playPeel:
		if t.battle(t.attack.attacker.Rank(), t.attack.target.Rank()).targetLoses {
			return worthBuild
		}
	case playJokerCard, playShieldJoker:
		return v.jokerWorth(p)
	}
	return worthNever
}

func (v seatView) other() *player { return &v.Table.players[kit.Other(v.Seat)] }

func (v seatView) strength(rank pack.Rank) int {
	if v.Table.inRevolution() {
		return int(pack.King + 1 - rank)
	}
	return int(rank)
}

// patience is the turn after which the player settles for a drawn game.
const patience = 60

// ifDeckAllows keeps the player from drawing the last card unless that wins, or ends a stalemate.
func (v seatView) ifDeckAllows(draws, worth int) int {
	switch {
	case v.Table.reshuffle || draws < v.Table.deck:
		return worth
	case v.own().shields > v.other().shields, v.own().shields == v.other().shields && v.Table.Turn > patience:
		return worthUrgent
	}
	return worthNever
}

// unbeaten reports whether no card of the player's could destroy that opposing card in battle.
func (v seatView) unbeaten(target pack.Card) bool {
	for top := range v.own().field.Tops().All() {
		if v.Table.battle(top.Rank(), target.Rank()).targetLoses {
			return false
		}
	}
	return true
}

// needFor is above zero when a card of that rank would beat a blocker that nothing else does.
func (v seatView) needFor(rank pack.Rank) int {
	for target := range v.other().field.Tops().All() {
		if v.Table.battle(rank, target.Rank()).targetLoses && v.unbeaten(target) {
			return worthAttack
		}
	}
	return 0
}

func (v seatView) sacrificeWorth(p play) int {
	theirs := (p.cards & v.other().field.Tops()).Len()
	if v.Table.Phase == phaseMain && (2*theirs >= p.cards.Len() || v.needFor(p.card.Rank()) > 0) {
		return worthBuild - 1 + theirs
	}
	return worthNever
}

func (v seatView) attackWorth(attacker pack.Rank, target pack.Card) int {
	if target == pack.None {
		return worthAttack - v.strength(attacker) // the strong ones wait for a summoned shield
	}
	switch o := v.Table.battle(attacker, target.Rank()); {
	case !o.targetLoses:
		return worthNever
	case o.attackerFalls():
		return worthAttack/2 - v.strength(attacker)
	}
	return worthAttack + 2*v.strength(target.Rank()) - v.strength(attacker)
}

func (v seatView) jokerWorth(p play) int {
	t := v.Table
	switch {
	case p.effect == termNegate && t.attack.target == pack.None && v.own().shields == 0:
		return worthUrgent
	case t.attack.waits():
		return worthNever
	case p.effect == termDestroy && v.other().field.Tops().Has(p.target) && v.unbeaten(p.target):
		return worthBuild/2 + v.strength(p.target.Rank())
	case p.effect == termDraw && v.hand.Len() <= 2 && v.own().shields > 1:
		return v.ifDeckAllows(jokerDraws, worthBuild/4)
	}
	return worthNever
}

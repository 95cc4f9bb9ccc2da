package bot

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/masters/internal/rules"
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
		return v.ifDeckAllows(t.TurnDraws, worthBuild)
	case playSummon:
		rank := p.card.Rank()
		// Two cheap cards break more shields than one dear one, but a dear one may clear a blocker.
		worth := worthBuild + 2*v.strength(rank)/max(1, t.CostOf(v.Seat, p.card)) + p.cards.Len() + v.needFor(rank)
		if rank == rules.RankSeven {
			return v.ifDeckAllows((p.cards.Len()-1)*t.SevenDraws, worth)
		}
		return worth
	case playReveal:
		return worthUrgent
	case playRevive, playShieldSummon:
		return 2 * worthBuild
	case playSacrifice:
		return v.sacrificeWorth(p)
	case playAttack:
		return v.attackWorth(p.card, p.target)
	case playPeel:
		if t.Clash(kit.Other(v.Seat), t.Attack.Attacker, t.Attack.Target).TargetLoses {
			return worthBuild
		}
	case playJokerCard, playShieldJoker:
		return v.jokerWorth(p)
	}
	return worthNever
}

func (v seatView) other() *rules.Player { return &v.Table.Players[kit.Other(v.Seat)] }

func (v seatView) strength(rank pack.Rank) int {
	if v.Table.InRevolution() {
		return int(pack.King + 1 - rank)
	}
	return int(rank)
}

// patience is the turn after which the player settles for a drawn game.
const patience = 60

// ifDeckAllows keeps the player from drawing the last card unless that wins, or ends a stalemate.
func (v seatView) ifDeckAllows(draws, worth int) int {
	switch {
	case v.Table.Reshuffle || draws < v.Table.Deck:
		return worth
	case v.Own().Shields > v.other().Shields, v.Own().Shields == v.other().Shields && v.Table.Turn > patience:
		return worthUrgent
	}
	return worthNever
}

// unbeaten reports whether no card of the player's could destroy that opposing card in battle.
func (v seatView) unbeaten(target pack.Card) bool {
	for top := range v.Own().Field.Tops().All() {
		if v.Table.Clash(v.Seat, top, target).TargetLoses {
			return false
		}
	}
	return true
}

// needFor is above zero when a card of that rank would beat a blocker that nothing else does.
func (v seatView) needFor(rank pack.Rank) int {
	for target := range v.other().Field.Tops().All() {
		if v.Table.Battle(rank, target.Rank()).TargetLoses && v.unbeaten(target) {
			return worthAttack
		}
	}
	return 0
}

func (v seatView) sacrificeWorth(p play) int {
	theirs := (p.cards & v.other().Field.Tops()).Len()
	if v.Table.Phase == rules.PhaseMain && (2*theirs >= p.cards.Len() || v.needFor(p.card.Rank()) > 0) {
		return worthBuild - 1 + theirs
	}
	return worthNever
}

func (v seatView) attackWorth(card, target pack.Card) int {
	attacker := card.Rank()
	if target == pack.None {
		return worthAttack - v.strength(attacker) // the strong ones wait for a summoned shield
	}
	switch o := v.Table.Clash(v.Seat, card, target); {
	case !o.TargetLoses:
		return worthNever
	case o.AttackerFalls():
		return worthAttack/2 - v.strength(attacker)
	}
	return worthAttack + 2*v.strength(target.Rank()) - v.strength(attacker)
}

func (v seatView) jokerWorth(p play) int {
	t := v.Table
	switch {
	case p.effect == rules.TermNegate && t.Attack.Target == pack.None && v.Own().Shields == 0:
		return worthUrgent
	case t.Attack.Waits():
		return worthNever
	case p.effect == rules.TermDestroy && v.other().Field.Tops().Has(p.target) && v.unbeaten(p.target):
		return worthBuild/2 + v.strength(p.target.Rank())
	case p.effect == rules.TermDraw && v.hand.Len() <= 2 && v.Own().Shields > 1:
		return v.ifDeckAllows(t.JokerDraws, worthBuild/4)
	}
	return worthNever
}

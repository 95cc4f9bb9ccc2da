package bot

import (
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/masters/internal/rules"
)

// seatView is all that one program player may look at: the table, and its own hand and broken shield.
type seatView struct {
	rules.Actor
	hand   pack.Set
	broken pack.Card
}

type playKind uint8

const (
	playDraw playKind = iota
	playSkip
	playSummon
	playSacrifice
	playRevive
	playAttack
	playPass
	playPeel
	playJokerCard
	playShieldHand
	playShieldSummon
	playShieldGrave
	playShieldJoker
	playReveal
	playEndPhase
	playEnd
)

// play is a move that a program could make. Only the chosen one is spelled.
type play struct {
	kind         playKind
	seat         int8
	card, target pack.Card
	cards        pack.Set    // summoned together, or sacrificed
	effect       *words.Term // a joker's
}

func (p play) isUsual() bool { return p.kind == playDraw || p.kind == playPass }

func (p play) spell(t *rules.Table) string {
	switch p.kind {
	case playSummon:
		if p.cards.Len() == 1 {
			return "summon " + p.card.String()
		}
		return "summon " + rules.SpellCards(slices.Collect(p.cards.All()))
	case playSacrifice:
		return rules.SpellSacrifice(p.card, p.cards)
	case playAttack:
		return rules.WaitingAttack{Attacker: p.card, Target: p.target}.Spell()
	case playJokerCard, playShieldJoker:
		effect := rules.SpellJoker(p.effect, p.target)
		if p.kind == playShieldJoker {
			return "shield " + effect
		}
		return t.Seats[p.seat].Spelled + ": " + effect
	case playReveal:
		return t.Seats[p.seat].Spelled + ": reveal " + p.card.Suit().String()
	}
	return playWords[p.kind] + p.card.String()
}

var playWords = [...]string{
	playDraw: "draw", playSkip: "skip", playRevive: "revive ", playPass: "pass", playPeel: "peel ",
	playShieldHand: "shield hand", playShieldSummon: "shield summon ", playShieldGrave: "shield grave ",
	playEndPhase: "phase end", playEnd: "end",
}

func (v seatView) reveal() (_ play, holdsSuit bool) {
	for suit := pack.Spades; suit <= pack.Clubs; suit++ {
		if pack.OfSuit(suit)&^v.hand == 0 {
			return play{kind: playReveal, seat: int8(v.Seat), card: pack.Of(pack.Ace, suit)}, true
		}
	}
	return play{}, false
}

// plays appends what the player who is waited for can do, other than attack and reveal.
func (v seatView) plays(list []play) []play {
	t := v.Table
	switch {
	case t.ShieldBroken:
		list = append(list, play{kind: playShieldHand}, play{kind: playShieldGrave, card: v.broken})
		if v.broken == pack.Joker {
			return v.jokerPlays(list, playShieldJoker)
		}
		return append(list, play{kind: playShieldSummon, card: v.broken})
	case t.Attack.Waits():
		list = append(list, play{kind: playPass})
		if target := t.AttackedStack(); target.Len() > 1 {
			list = append(list, play{kind: playPeel, card: target[1]})
		}
	case t.Phase == rules.PhaseDraw && t.MustDraw && t.MayDraw():
		return append(list, play{kind: playDraw})
	case t.Phase == rules.PhaseDraw:
		return append(list, play{kind: playDraw}, play{kind: playSkip})
	default:
		list = v.summonPlays(append(list, play{kind: playEnd}))
		if t.Phase < rules.PhaseEnd {
			list = append(list, play{kind: playEndPhase})
		}
	}
	if v.hand.Has(pack.Joker) {
		list = v.jokerPlays(list, playJokerCard)
	}
	return list
}

func (v seatView) summonPlays(list []play) []play {
	t, own := v.Table, v.Own()
	var ways [pack.King + 1]pack.Set
	if v.hand != 0 && t.MaySacrificeNow() {
		ways = t.SacrificeWays()
	}
	for rest := v.hand.Plain(); rest != 0; {
		card := rest.First()
		rank := card.Rank()
		held := rest & pack.OfRank(rank)
		rest &^= held
		// Only a clause tells one suit from another.
		for others := held.Without(card); t.HasClauses() && others != 0; others = others.Without(others.First()) {
			list = v.summonPlay(list, pack.SetOf(others.First()))
		}
		if list = v.summonPlay(list, pack.SetOf(card)); held.Len() > 1 {
			list = v.summonPlay(list, held)
		}
		if ways[rank] != 0 {
			list = append(list, play{kind: playSacrifice, card: card, cards: ways[rank]})
		}
	}
	for _, card := range own.Graveyard.Cards() {
		if card.Rank() == rules.RankFour && t.MayRevive(card) {
			list = append(list, play{kind: playRevive, card: card})
		}
	}
	return list
}

func (v seatView) summonPlay(list []play, cards pack.Set) []play {
	if !v.CanPayFor(cards.First(), cards.Len()) {
		return list
	}
	return append(list, play{kind: playSummon, card: cards.First(), cards: cards})
}

func (v seatView) attackPlays(list []play) []play {
	t := v.Table
	if t.Phase == rules.PhaseDraw || t.Phase == rules.PhaseEnd || t.Attack.Waits() || t.ShieldBroken {
		return list
	}
	targets := t.Players[t.Defender()].Field.Tops()
	for attacker := range t.ReadyAttackers().All() {
		if t.Turn == 1 && !v.AttacksOnFirstTurn(attacker) {
			continue
		}
		if targets == 0 || v.PassesGuards(attacker) {
			list = append(list, play{kind: playAttack, card: attacker})
		}
		for target := range targets.All() {
			// There are too many pairs to find out each ban by being refused.
			if v.MayAttack(attacker, target) {
				list = append(list, play{kind: playAttack, card: attacker, target: target})
			}
		}
	}
	return list
}

func (v seatView) jokerPlays(list []play, kind playKind) []play {
	t := v.Table
	use := func(effect *words.Term, target pack.Card) {
		list = append(list, play{kind: kind, seat: int8(v.Seat), effect: effect, target: target})
	}
	use(rules.TermRight, pack.None)
	use(rules.TermDraw, pack.None)
	if t.Attack.Waits() && !v.HasTurn() {
		use(rules.TermNegate, pack.None)
	}
	for top := range ((t.Players[0].Field.Tops() | t.Players[1].Field.Tops()) &^ pack.OfRank(pack.Jack)).All() {
		use(rules.TermDestroy, top)
	}
	for _, card := range v.Own().Graveyard.Cards() {
		use(rules.TermTake, card)
	}
	return list
}

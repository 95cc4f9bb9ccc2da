package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Apply implements kit.Board.
func (t *Table) Apply(r *core.Report, a kit.Act) {
	seat := a.On.Seat
	switch stack := t.Players[seat].Field.Find(pack.Card(a.On.ID)); {
	case a.On.Kind == clause.Player:
		t.applyToPlayer(r, a)
	case a.Who.Buried:
		t.applyToBuried(r, a)
	case stack.Top() != pack.Card(a.On.ID):
		kit.TellGone(t, r, a)
	case a.Action == clause.Boost || a.Action == clause.Grow:
		t.Mark(a)
		r.Tell(eventBoost, a.Rule, seat, msgBoosted.With(stack.Top(), text.Num(a.Boost.Power), text.Num(a.Boost.Toughness)), stack.Top().String())
	case t.isSpared(a):
		r.Tell(eventSurvive, ruleJackScope, seat, msgJackStays.With(stack.Top()), stack.Top().String())
	case a.Action == clause.Destroy:
		t.destroy(r, seat, stack, a.Rule, nil)
		t.spendAttackOf(r, stack)
		if !t.hasMoreToDestroy(a) {
			t.drawForAces(r)
		}
	default:
		r.Tell(EventReturn, a.Rule, seat, msgReturns.With(stack, t.Seats[seat]), pack.Names(stack.Cards())...)
		t.lift(r, seat, stack)
		t.showIntoHand(seat, stack.Cards()...)
		t.spendAttackOf(r, stack)
	}
}

// isSpared reports whether an effect passes over a Jack.
func (t *Table) isSpared(a kit.Act) bool {
	return t.Immunity(OnField(a.On.Seat, pack.Card(a.On.ID))) != nil && !t.fiveKillsJack && a.Who.Pick != clause.It
}

// hasMoreToDestroy keeps the Aces' draws until the whole of a group has gone.
func (t *Table) hasMoreToDestroy(a kit.Act) bool {
	return a.Who.Pick == clause.Every && slices.ContainsFunc(a.By.Acts(t, a.Effect), func(next kit.Act) bool { return !t.isSpared(next) })
}

// showIntoHand puts face-up cards in a hand, where they stay known.
func (t *Table) showIntoHand(seat int, cards ...pack.Card) {
	for _, card := range cards {
		t.Players[seat].Hand++
		t.Unseen.Return(seat, card)
	}
}

func (t *Table) applyToPlayer(r *core.Report, a kit.Act) {
	seat := a.On.Seat
	p, name := &t.Players[seat], t.Seats[seat]
	switch {
	case a.Action == clause.Win:
		t.win(r, seat, a.Rule, msgWinsBy.With(name, a.By.Name(t)))
	case a.Action == clause.Lose:
		t.win(r, kit.Other(seat), a.Rule, msgWinsBy.With(t.Seats[kit.Other(seat)], a.By.Name(t)))
	case a.Action == clause.Draw:
		t.draw(r, seat, a.N, a.Rule, msgDraws)
		t.checkDeck(r)
	case a.Action == clause.Rights:
		before := p.Rights
		p.Rights = max(0, min(words.MaxNumber, kit.Add(before, a.N)))
		message := msgRightsChange
		if seat != t.Active {
			message = msgBankChanges
		}
		r.Tell(eventRight, a.Rule, seat, message.With(name, text.Num(before), text.Num(p.Rights))).Count = p.Rights - before
	case a.N > 0:
		added := min(a.N, t.Deck)
		t.Deck, p.Shields = t.Deck-added, p.Shields+added
		t.Unseen.Shield()
		r.Tell(EventNewShield, a.Rule, seat, msgNewShields.With(name, text.Num(added), text.Num(p.Shields))).Count = added
		t.checkDeck(r)
	default:
		for range min(-a.N, p.Shields) {
			p.Shields, p.Unchosen = p.Shields-1, p.Unchosen+1
			r.Tell(EventBreak, a.Rule, seat, msgShieldBreaks.With(name, text.Num(p.Shields)))
			kit.Queue(t, r, kit.Deed{Event: onBroken, Seat: seat})
			if p.Shields == 0 && seat == t.Defender() && t.Attack.Waits() {
				t.spendAttackOf(r, pack.Stack{}) // an attack on a shield does not become a direct one
			}
		}
	}
}

func (t *Table) applyToBuried(r *core.Report, a kit.Act) {
	card, owner := pack.Card(a.On.ID), t.Actor(a.On.Seat)
	switch {
	case !owner.Own().Graveyard.Has(card):
		kit.TellGone(t, r, a)
	case a.Action == clause.Return:
		owner.Own().Graveyard.Remove(card)
		t.showIntoHand(owner.Seat, card)
		r.Tell(EventTake, a.Rule, owner.Seat, msgTakesBack.With(owner.Name(), card), card.String())
	case card == pack.Joker:
		r.Tell(eventNote, ruleJoker, owner.Seat, msgJokerIsNoFighter)
	default:
		owner.Own().Graveyard.Remove(card)
		owner.arrive(pack.StackOf(card))
		r.Tell(EventRevive, a.Rule, owner.Seat, msgRevives.With(owner.Name(), card), card.String())
		kit.Queue(t, r, kit.Deed{Event: onSummon, Seat: owner.Seat, Card: OnField(owner.Seat, card)})
	}
}

var (
	msgBoosted      = text.Define("{0} counts {1} more in attack, and {2} more when attacked.", "{0}の強さは、攻撃時に{1}、攻撃された時に{2}増えます。")
	msgJackStays    = text.Define("{0} is a Jack, and stays.", "Jには効果が及ばないため、{0}は場に残ります。")
	msgReturns      = text.Define("{0} goes back to {1}'s hand.", "{0}を{1}の手札に戻してください。")
	msgWinsBy       = text.Define("By {1}, {0} wins!", "{1}により、{0}の勝ちです！")
	msgRightsChange = text.Define("{0}'s summon rights go from {1} to {2}.", "{0}の召喚権が{1}から{2}になります。")
	msgBankChanges  = text.Define("The rights that {0} has banked for next turn go from {1} to {2}.", "{0}が次のターンに持ち越す召喚権が{1}から{2}になります。")
	msgNewShields   = text.Define("{0} lays {1} from the deck face down, unseen, and has {2} {2|shield|shields}.", "{0}は山札から{1}枚を見ずに伏せ、シールドは{2}枚になります。")
	msgShieldBreaks = text.Define("A shield of {0}'s breaks, which leaves {1}.", "{0}のシールドが1枚割れます（残り{1}枚）。")
)

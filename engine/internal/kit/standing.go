package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// amountOf is an effect's numbers as a pair, whose Power is N for an effect with one.
func amountOf(e clause.Effect) clause.Pair {
	return clause.Pair{Power: Add(e.Boost.Power, e.N), Toughness: e.Boost.Toughness}
}

// Standing visits what the `always` clauses do just now with one action. A card that is about to be
// played has its own say too. A house rule speaks for each player in turn, unless it names all cards.
func Standing(b Board, action *clause.Action, played Piece, visit func(s *Firing, e *clause.Effect, change clause.Pair)) {
	t := b.turns()
	causes(b, action.Standing(), &Deed{Card: played}, func(f *Firing) bool {
		f.Deed.Card = Piece{}
		for i := range f.Effects {
			e := &f.Effects[i]
			for seat := 0; seat < len(t.Seats) && e.Action == action; seat++ {
				f.Deed.Seat = seat
				if s := (scope{b, f}); f.Me() == seat && !t.IsOut(seat) && s.conditionHolds() && (!f.Self.Same(played) || e.Who.Pick == clause.Self) {
					change := amountOf(s.scaled(*e))
					visit(f, e, clause.Pair{Power: mul(change.Power, f.Self.copies()), Toughness: mul(change.Toughness, f.Self.copies())})
				}
			}
		}
		return true
	})
}

// Covers reports whether a standing effect is on a piece. What a house rule says of all cards, each
// player says of their own, so that it holds once.
func (f *Firing) Covers(b Board, e *clause.Effect, p Piece) bool {
	if f.House != "" && e.Who.Pick == clause.Every && e.Who.Side == clause.Anyone && p.Seat != f.Me() {
		return false
	}
	if e.Action == clause.Discount && e.Who.Pick.IsPlayer() {
		p = Player(p.Seat)
	}
	return scope{b, f}.holds(&e.Who, p) && !f.isWaived(b, p.Seat, p)
}

// Bonus is the sum of the boosts on a piece, or with Prevent of what it is spared, and the rules behind it.
type Bonus struct {
	clause.Pair
	Rules []core.RuleID
	names []text.Text
}

// Why names the causes that hold all the time.
func (bonus Bonus) Why() text.Text {
	if bonus.names == nil {
		return msgEffects
	}
	return text.And(bonus.names...)
}

// BonusOn adds up what holds always and what has been marked. The term is the kind of cost, for Discount.
func BonusOn(b Board, action *clause.Action, term *words.Term, p Piece) Bonus {
	if t := b.turns(); t.Hooks()&action.Standing() == 0 && len(t.recall().marks) == 0 {
		return Bonus{}
	}
	return bonusOn(b, action, term, p)
}

func bonusOn(b Board, action *clause.Action, term *words.Term, p Piece) (bonus Bonus) {
	add := func(change clause.Pair) {
		bonus.Power, bonus.Toughness = Add(bonus.Power, change.Power), Add(bonus.Toughness, change.Toughness)
	}
	for _, k := range b.turns().recall().marks {
		if k.on.Same(p) && (k.action == action || k.action == clause.Grow && action == clause.Boost) {
			add(k.change)
		}
	}
	var played Piece
	if action == clause.Discount && p.Kind == 0 {
		played = p
	}
	Standing(b, action, played, func(f *Firing, e *clause.Effect, change clause.Pair) {
		if e.Term == term && change != (clause.Pair{}) && f.Covers(b, e, p) {
			add(change)
			if rule := f.Rule(b.Clauses().AlwaysRule); !slices.Contains(bonus.Rules, rule) {
				bonus.Rules = append(bonus.Rules, rule)
			}
			bonus.names = append(bonus.names, f.Name(b))
		}
	})
	return bonus
}

// Cost is a price after the discounts on what is bought, which stop at 0.
func Cost(b Board, term *words.Term, bought Piece, usual int) int {
	return max(0, Add(usual, -BonusOn(b, clause.Discount, term, bought).Power))
}

// Charge is Cost for a move that is being made, and announces any difference.
func Charge(b Board, r *core.Report, term *words.Term, bought Piece, usual int) int {
	return ChargeAtLeast(b, r, term, bought, usual, 0)
}

// ChargeAtLeast is Charge for a cost that discounts cannot take below some number.
func ChargeAtLeast(b Board, r *core.Report, term *words.Term, bought Piece, usual, least int) int {
	off := BonusOn(b, clause.Discount, term, bought)
	cost := max(least, Add(usual, -off.Power))
	if cost != usual {
		r.Tell("discount", off.Rules[0], bought.Seat, msgCostChanges.With(off.Why(), term, text.Num(usual), text.Num(cost)))
		r.Cite(off.Rules...)
	}
	return cost
}

// Soften is damage after what a piece is spared, and announces any difference.
func Soften(b Board, r *core.Report, victim Piece, damage int) int {
	spared := BonusOn(b, clause.Prevent, nil, victim)
	if damage == 0 || spared.Power == 0 {
		return damage
	}
	left := max(0, Add(min(damage, Huge), -spared.Power))
	rule := b.Clauses().EffectRule
	if spared.Rules != nil {
		rule = spared.Rules[0]
	}
	r.Tell("prevent", rule, victim.Seat, msgDamageChanges.With(spared.Why(), b.NameOfPiece(victim), text.Num(damage), text.Num(left))).Count = damage - left
	r.Cite(spared.Rules...)
	return left
}

// Decide ends the game, or a player's part in it, if an `always` clause says so.
func Decide(b Board, r *core.Report) {
	if b.turns().Hooks()&clause.Win.Standing() != 0 {
		decide(b, r)
	}
}

func decide(b Board, r *core.Report) {
	var due []Act
	for _, action := range [...]*clause.Action{clause.Lose, clause.Win} {
		Standing(b, action, Piece{}, func(f *Firing, e *clause.Effect, _ clause.Pair) {
			own := *f
			due = append(due, own.Acts(b, *e)...)
		})
	}
	for _, a := range due {
		if t := b.turns(); !t.Over() && !t.IsOut(a.On.Seat) && !a.By.isWaived(b, a.On.Seat, Piece{}) {
			b.Apply(r, a)
		}
	}
}

var (
	msgEffects       = text.Define("an effect", "効果")
	msgCostChanges   = text.Define("By {0}, the cost in {1} is {3}, not {2}.", "{0}により、{1}の支払いは{2}ではなく{3}です。")
	msgDamageChanges = text.Define("By {0}, the damage to {1} is {3}, not {2}.", "{0}により、{1}へのダメージは{2}ではなく{3}です。")
)

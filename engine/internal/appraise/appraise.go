// Package appraise is what the players of every game make of clauses: what they are typically worth,
// what they would gain just now, how to answer them, and when to stop repeating a move.
//
// Worth is counted in points of damage to a player.
package appraise

import (
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
)

// Decisive is the worth of winning at once. It outweighs all else that cards are likely to do.
const Decisive = 1e9

// Prices is what things are typically worth in one game, to the side that they happen to.
type Prices struct {
	// Turns is for how many of its owner's turns a card works.
	Turns float64
	// Actions has the worth of one point of an effect, or of all of one with no number. That of a
	// boost, a prevention or a discount is for one turn.
	Actions map[*clause.Action]float64
	// Toughness is a point of defence against one of attack.
	Toughness float64
	// Counts has the player's number that an action changes, where a way to win could ask about it.
	Counts map[*clause.Action]*words.Term
	Events map[*clause.Event]Event
	// Waivers has the worth for one turn of those that are worth more or less than 1.
	Waivers map[core.RuleID]float64
}

// Event is how often something happens in a turn, to a player and to one card, and what it is worth to them.
type Event struct{ ToPlayer, ToCard, Worth float64 }

// Act is one effect on one piece, with its numbers worked out.
type Act struct {
	*clause.Effect
	On     kit.Piece
	Change clause.Pair // whose Power is N, for an effect with one number
}

// Game is what only a game's own players can judge.
type Game interface {
	// Gain is what an act would be worth just now to the side that it acts on.
	Gain(Act) float64
	// Worth is what a card is typically worth in play.
	Worth(*cards.Card) float64
}

// Appraiser serves the players of one game. It knows only what all of them can see.
type Appraiser struct {
	*Prices
	// Win is the worth of a win that may or may not come, and the most that one effect is typically worth.
	Win   float64
	House []*clause.Clause // of all the house rules

	game   Game // nil if typical worth will always do
	setup  *core.Setup
	stakes map[measure]float64
}

// New makes the appraiser of one game.
func New(setup *core.Setup, prices *Prices, win float64, game Game) *Appraiser {
	return &Appraiser{Prices: prices, Win: win, House: setup.House.AllClauses(), game: game, setup: setup}
}

// allClauses yields the house rules' clauses, and those of every declared card.
func (a *Appraiser) allClauses(yield func(*clause.Clause) bool) {
	for _, c := range a.House {
		if !yield(c) {
			return
		}
	}
	if a.setup.Cards == nil {
		return
	}
	for _, card := range a.setup.Cards.All() {
		for _, c := range kit.ClausesOf(card) {
			if !yield(c) {
				return
			}
		}
	}
}

package playtest

import (
	"io"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/features"
)

// Plan is a playtest.
type Plan struct {
	// Setups holds the game as it is set up and then, for a comparison, the other way.
	Setups         []Setup
	House          features.House // the files that the first one's house rules came from
	Decks          []engine.Deck  // one a seat, or nil
	Styles         []engine.Style
	Games, TurnCap int
	Seed           uint64
	Rate           bool           // the cards of the first set-up
	Save           io.Writer      // takes the games as lines; may be nil
	Progress       func(more int) // is told of finished deals; may be nil
}

// seedOf gives each deal a seed of its own, so that `--seed THAT --games 1` plays it again.
func (p *Plan) seedOf(deal int) uint64 { return p.Seed + uint64(deal)*0x9E3779B97F4A7C15 }

// Setup is a game that is ready to be dealt.
type Setup struct {
	engine.Position
	Lineup   []engine.DealtCard
	Warnings []engine.CardWarning // those that are known before any game

	hasDecks bool
}

// NewSetup fails if the decks cannot be made from the position's cards.
func NewSetup(position engine.Position, house features.House, decks []engine.Deck) (Setup, error) {
	lineup, warnings, err := position.Lineup(decks)
	return Setup{position, lineup, slices.Concat(warnings, position.CardWarnings(), onlyText(position, house)), decks != nil}, err
}

// Lines is how a log of the set-up starts.
func (s Setup) Lines() []string { return append(s.SetupLines(), s.CardLines()...) }

func (s Setup) options() (pairs []string) {
	for _, option := range s.Options() {
		pairs = append(pairs, option.Name+"="+option.Value)
	}
	return pairs
}

// otherSeat is for games with decks, which have two players.
func otherSeat(seat int) int { return 1 - seat }

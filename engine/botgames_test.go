package engine_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

var (
	bothSensible = []engine.Style{engine.Sensible, engine.Sensible}
	bothRandom   = []engine.Style{engine.Random, engine.Random}
)

// botGame is a game that programs have played out, or played for as long as is reasonable.
type botGame struct {
	lines       []string
	winner      int // a seat, or -1
	over        bool
	longestTurn int // in lines
}

// playBots fails the test if a true move is refused.
func playBots(t testing.TB, m *engine.Match, dealing engine.Dealing) botGame {
	t.Helper()
	return playOut(t, m, dealTo(t, m, dealing))
}

func dealTo(t testing.TB, m *engine.Match, dealing engine.Dealing) *engine.SelfPlay {
	t.Helper()
	self, err := m.DealAs(dealing)
	if err != nil {
		t.Fatal(err)
	}
	return self
}

func toggle(t testing.TB, self *engine.SelfPlay, card string, seat int) engine.Toggled {
	t.Helper()
	toggled, err := self.Toggle(card, seat)
	if err != nil {
		t.Fatal(err)
	}
	return toggled
}

func playOut(t testing.TB, m *engine.Match, self *engine.SelfPlay) (g botGame) {
	t.Helper()
	const mostTurns, mostLines = 100, 5000
	var err error
	for turn, began := 0, 0; err == nil && !m.Position().Over() && turn <= mostTurns && len(g.lines) < mostLines; {
		var line string
		var v engine.Verdict
		if line, v, err = self.Step(); v.Code == "limit" { // a chain of triggers with no end
			return botGame{lines: g.lines, winner: -1}
		}
		g.lines = append(g.lines, line)
		if g.longestTurn = max(g.longestTurn, len(g.lines)-began); m.Position().Turn() != turn {
			turn, began = m.Position().Turn(), len(g.lines)
		}
	}
	if err != nil {
		t.Fatalf("%v\n%s\n…\n%s", err,
			strings.Join(append(m.Position().SetupLines(), m.Position().CardLines()...), "\n"), strings.Join(g.lines[max(0, len(g.lines)-20):], "\n"))
	}
	g.over, g.winner = m.Position().Over(), slices.Index(m.Position().Players(), m.Position().Winner())
	return g
}

// count is how many of the game's lines have some words.
func (g botGame) count(words string) (n int) {
	for _, line := range g.lines {
		if strings.Contains(line, words) {
			n++
		}
	}
	return n
}

// probing is a match in which one player at a time has the card Probe.
type probing struct {
	*engine.Match
	with, without engine.Deck // in gates, where the other player has a blank card in its place
}

const plainGates = `game gates
players Aki Ben
card Pup creature size=1 power=2 toughness=1 colour=green
card Bear creature size=2 power=2 toughness=3 colour=green tags=beast
card Lion creature size=3 power=4 toughness=2 colour=red tags=beast
card Ox creature size=4 power=4 toughness=5 colour=red tags=beast
card Bolt spell size=1 on-play="damage 2 target"
card Blank spell size=1
`

// probe declares the card, after any lines that come before it.
func probe(t testing.TB, setup, lines string) probing {
	t.Helper()
	at := strings.LastIndex(lines, "\n") + 1
	p := probing{Match: matchAfter(t, strings.Split(setup+lines[:at]+"card Probe "+lines[at:], "\n")...)}
	if setup != plainGates {
		return p
	}
	deckWith := func(card string) engine.Deck {
		deck, err := p.Position().ReadDeck(card, "8 Pup\n8 Bear\n6 Lion\n6 Ox\n4 Bolt\n8 "+card)
		if err != nil {
			t.Fatal(err)
		}
		return deck
	}
	p.with, p.without = deckWith("Probe"), deckWith("Blank")
	return p
}

// play is the nth game, and the seat that has the card. Each deal is played with the card in either seat.
func (p probing) play(t testing.TB, n int, styles []engine.Style) (_ botGame, holder int) {
	t.Helper()
	dealing, holder := engine.Dealing{Seed: uint64(n / 2), Styles: styles}, n%2
	if p.with.Name == "" {
		return playOut(t, p.Match, toggle(t, dealTo(t, p.Match, dealing), "Probe", 1-holder).SelfPlay), holder
	}
	dealing.Decks = []engine.Deck{p.without, p.without}
	dealing.Decks[holder] = p.with
	return playBots(t, p.Match, dealing), holder
}

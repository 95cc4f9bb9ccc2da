package engine

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Style is how a program plays.
type Style = core.Style

// The styles. A Sensible player sees only its own hand and the table.
const (
	Random   = core.Random
	Sensible = core.Sensible
)

// SelfPlay is a game with real shuffled cards, played by programs that type their moves to a match.
type SelfPlay struct {
	match  *Match
	deal   *core.Deal
	dealer core.Dealer
}

// Dealing is how a game is dealt to programs.
type Dealing struct {
	Seed   uint64
	Styles []Style // one a seat
	Decks  []Deck  // one a seat, or nil for decks made of all the declared cards
	// Toggle names a Ratable card of the Lineup, or is "". The player in ToggleSeat goes without it, or gets one
	// copy if their deck came out with none. All else is dealt as the seed would have it.
	Toggle     string
	ToggleSeat int
}

// Deal starts the current game afresh, with its players, options and cards, and one style a seat.
// The same seed gives the same cards and the same game.
func (m *Match) Deal(seed uint64, styles []Style) (*SelfPlay, error) {
	return m.DealAs(Dealing{Seed: seed, Styles: styles})
}

// DealAs is Deal with more say in who has which cards.
func (m *Match) DealAs(dealing Dealing) (*SelfPlay, error) {
	if !m.now.Exists() {
		return nil, m.noGame()
	}
	c := change{to: m.now}
	if err := m.setTable(&c, *m.now.setup); err != nil {
		return nil, err
	}
	deal, err := c.to.newDeal(dealing)
	if err != nil {
		return nil, err
	}
	dealer, err := c.to.dealer(deal)
	if err != nil {
		return nil, err
	}
	m.now, m.history, m.refused = c.to, c.history, ""
	return &SelfPlay{m, deal, dealer}, nil
}

func (p Position) newDeal(dealing Dealing) (deal *core.Deal, err error) {
	if len(dealing.Styles) != len(p.setup.Seats) {
		return nil, errors.New("engine: Deal needs one style for each seat")
	}
	chance := func(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(dealing.Seed, stream)) }
	deal = &core.Deal{Setup: p.setup, Styles: dealing.Styles, Shuffle: chance(1), Choose: chance(2)}
	if dealing.Toggle != "" {
		card := p.cardNamed(dealing.Toggle)
		if card == nil || dealing.ToggleSeat < 0 || dealing.ToggleSeat >= len(p.setup.Seats) {
			return nil, errors.New("engine: Toggle needs a declared card and a seat")
		}
		deal.Toggle = &core.Toggle{Card: card, Seat: dealing.ToggleSeat, Chance: chance(3)}
	}
	deal.Decks, err = p.seatDecks(dealing.Decks)
	return deal, err
}

// dealer deals the cards of a new game, and then moves them as the house rules did when turn 1 started.
func (p Position) dealer(deal *core.Deal) (core.Dealer, error) {
	if p.setup.House.Hooks == 0 {
		return p.def.Deal(p.table, deal)
	}
	untouched, err := p.def.NewTable(p.setup)
	if err != nil {
		return nil, err
	}
	dealer, err := p.def.Deal(untouched, deal)
	if err != nil {
		return nil, err
	}
	return dealer, dealer.Follow(p.table, p.beginning())
}

// Step plays one line. An error is a fault in the referee: a true move was refused. The exception is
// a verdict with the code "limit", when the clauses have made a game that cannot be played out.
// The verdict's events and rules are good only until the match is given another line.
func (s *SelfPlay) Step() (line string, v Verdict, err error) {
	line = s.offer(&v)
	if words.Code(v.Code) == words.CodeLimit {
		return line, v, text.Error{Text: v.Message}
	}
	if v.Kind != Legal {
		return line, v, text.Error{Text: msgTrueMoveRefused.With(text.Raw(line), v.Summary(), text.Raw(fmt.Sprint(v.Rules())))}
	}
	return line, v, s.dealer.Follow(s.match.now.table, v.Events)
}

// mostRepeats is how often a player, who may choose at random, can come back to lines that were refused.
const mostRepeats = 1000

// offer judges the dealer's lines until no clause objects to one. A refusal changes nothing, so the
// players need no knowledge of bans and limits, and a game without them pays nothing.
func (s *SelfPlay) offer(v *Verdict) (line string) {
	s.deal.Forbidden = nil
	for repeats := 0; repeats < mostRepeats; {
		next := s.dealer.Next(s.match.now.table)
		if !s.deal.Permits(next) {
			repeats++
			continue
		}
		*v = Verdict{}
		if err := s.match.judge(v, next, false); !isByClause(err) {
			return next
		}
		if s.deal.Forbidden == nil {
			s.deal.Forbidden = map[string]bool{}
		}
		line, s.deal.Forbidden[next] = next, true
	}
	return line
}

func isByClause(err error) bool {
	refusal, isRefusal := errors.AsType[*core.Refusal](err)
	return isRefusal && refusal.ByClause
}

// Played is how often each card of the Lineup has been played so far. The slice is the game's own.
func (s *SelfPlay) Played() []int { return s.deal.Played }

// Gained reports whether the deal's Toggle gave the card, rather than took it away.
func (s *SelfPlay) Gained() bool { return s.deal.Toggle != nil && s.deal.Toggle.Gained }

// Repeats reports whether a deal's Toggle changes only cards that never came up in a finished game, which
// was dealt the same but for that. This game would then go just as that one did.
func (s *SelfPlay) Repeats(finished *SelfPlay) bool {
	toggle, seen := s.deal.Toggle, finished.deal.Seen
	return toggle != nil && seen != nil && toggle.From >= seen[toggle.Seat]
}

// Audit checks the referee's table against the real cards.
func (s *SelfPlay) Audit() error { return s.dealer.Audit(s.match.now.table) }

var msgTrueMoveRefused = text.Define("the true move “{0}” was not accepted: {1} {2}", "正しい行動「{0}」が受理されませんでした: {1} {2}")

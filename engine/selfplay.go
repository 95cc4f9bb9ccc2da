package engine

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine/internal/cards"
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
	seed   uint64
	lists  []cards.Deck // that the deal's decks were made from
	deal   *core.Deal
	dealer core.Dealer
}

// Dealing is how a game is dealt to programs.
type Dealing struct {
	Seed   uint64
	Styles []Style // one a seat
	Decks  []Deck  // one a seat, or nil for decks made of all the declared cards
}

// Each use of chance has its own stream of a seed, so that a change in one leaves the others as they were.
const (
	forShuffling = 1 + iota
	forChoosing
	forMakingDecks
	forToggling
)

func (s *SelfPlay) chance(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(s.seed, stream)) }

// Deal starts the current game afresh, with its players, options and cards, and one style a seat.
// The same seed gives the same cards and the same game.
func (m *Match) Deal(seed uint64, styles []Style) (*SelfPlay, error) {
	return m.DealAs(Dealing{Seed: seed, Styles: styles})
}

// DealAs is Deal with a choice of decks.
func (m *Match) DealAs(dealing Dealing) (*SelfPlay, error) {
	if !m.now.Exists() {
		return nil, m.noGame()
	} else if len(dealing.Styles) != len(m.now.setup.Seats) {
		return nil, errors.New("engine: Deal needs one style for each seat")
	}
	lists, err := m.now.seatDecks(dealing.Decks)
	if err != nil {
		return nil, err
	}
	s := &SelfPlay{match: m, seed: dealing.Seed, lists: lists, deal: &core.Deal{Styles: dealing.Styles}}
	chance := s.chance(forMakingDecks)
	for _, list := range lists {
		deck, err := list.Shuffled(m.now.def.DeckSize(m.now.setup), chance)
		if err != nil {
			return nil, err
		}
		s.deal.Decks = append(s.deal.Decks, deck)
	}
	return s.begin()
}

// Toggled is a game that is dealt as another was, but for one card.
type Toggled struct {
	*SelfPlay
	Gained bool // the seat got the card, and did not lose it
	// Moot is set if only cards changed that the other game never came to, so that this one would go the same way.
	Moot bool
}

// Toggle starts the match afresh with this game's deal and one change: a seat goes without a Ratable
// card of the Lineup, or gets one copy if its deck came out with none.
func (s *SelfPlay) Toggle(name string, seat int) (t Toggled, err error) {
	card, deal := s.match.now.cardNamed(name), &core.Deal{Styles: s.deal.Styles, Decks: slices.Clone(s.deal.Decks)}
	switch {
	case card == nil || seat < 0 || seat >= len(deal.Styles):
		return t, errors.New("engine: Toggle needs a declared card and a seat")
	case s.lists == nil:
		deal.Withheld = &core.Withheld{Card: card, Seat: seat}
	default:
		var from int
		deal.Decks[seat] = slices.Clone(deal.Decks[seat])
		if from, t.Gained, err = s.lists[seat].Toggle(deal.Decks[seat], card, s.chance(forToggling)); err != nil {
			return t, err
		}
		t.Moot = from >= s.deal.Seen[seat]
	}
	t.SelfPlay, err = (&SelfPlay{match: s.match, seed: s.seed, lists: s.lists, deal: deal}).begin()
	return t, err
}

// begin puts the match back to its first table, and seats the dealer.
func (s *SelfPlay) begin() (_ *SelfPlay, err error) {
	m := s.match
	c := change{to: m.now}
	if err := m.setTable(&c, *m.now.setup); err != nil {
		return nil, err
	}
	s.deal.Setup, s.deal.Shuffle, s.deal.Choose = c.to.setup, s.chance(forShuffling), s.chance(forChoosing)
	if s.dealer, err = c.to.dealer(s.deal); err != nil {
		return nil, err
	}
	m.now, m.history, m.refused = c.to, c.history, ""
	return s, nil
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

// Step plays one line. An error is a fault in the referee: a true move was refused. The exception is a
// verdict with the code "limit" or "unknown-card", when the clauses have made a game that cannot be played out.
// The verdict's events and rules are good only until the match is given another line.
func (s *SelfPlay) Step() (line string, v Verdict, err error) {
	line = s.offer(&v)
	if code := words.Code(v.Code); code == words.CodeLimit || code == words.CodeUnknownCard {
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

// Played is how often each card of the Lineup has been played so far.
func (s *SelfPlay) Played() []int { return slices.Clone(s.deal.Played) }

// Audit checks the referee's table against the real cards.
func (s *SelfPlay) Audit() error { return s.dealer.Audit(s.match.now.table) }

var msgTrueMoveRefused = text.Define("the true move “{0}” was not accepted: {1} {2}", "正しい行動「{0}」が受理されませんでした: {1} {2}")

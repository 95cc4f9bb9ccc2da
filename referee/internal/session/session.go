// Package session is one game being refereed: its match, its log, and the answers to its lines.
// It knows no terminal and no stream, so any front end can use it.
package session

import (
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/gamelog"
	"example.com/tabletop/referee/internal/lookup"
	"example.com/tabletop/referee/internal/scenario"
)

// Session answers lines. Goroutines may share one behind a lock, which each holds until it has put
// its answer into words.
type Session struct {
	config     Config
	match      *engine.Match
	transcript scenario.Transcript // for `scenario`
	last       engine.Verdict      // for `why`

	log         *gamelog.Log                // may be nil
	write       func(lines ...string) error // nil during a replay, and with no log
	unwritten   []string                    // lines that go before the next that is written
	firstSeated []string                    // the players of the log's last game, before any rematch or late arrival
	logBegun    bool                        // the log had a `format` or `game` line already
	continued   bool                        // and a game
	pastSetup   bool                        // the game has more than its players and options

	setupWaits    bool             // config.Setup named no game, so it applies to the first one
	setupVerdicts []engine.Verdict // on the lines that it stands for

	// These are about the line being judged.
	line      scenario.Line
	notices   []text.Text
	explained *engine.Verdict
	found     *lookup.Finding
}

// Answer is a verdict, with what it shows as data.
type Answer struct {
	engine.Verdict
	Moves, Patterns []text.Text     // with engine.ShowsMoves
	Matches         []lookup.Record // with engine.ShowsRules
	Steps           []engine.Step   // with engine.ShowsHistory
	Explained       *engine.Verdict // what `why` was asked about
	Notices         []text.Text     // remarks beside the verdict, such as how a file was read
}

// Do judges a line, and plays and logs it if it is legal. A refusal is an answer. An error means
// that the set-up does not fit the game which the line started.
func (s *Session) Do(typed string) (Answer, error) {
	s.notices, s.explained, s.found = nil, nil, nil
	answer := Answer{Verdict: s.judge(typed)}
	if answer.Applied && answer.Role == engine.StartsGame && s.setupWaits {
		s.setupVerdicts = nil
		if err := s.config.Setup.apply(s.Position().Game().Name(), s.DoForPlayers); err != nil {
			return Answer{}, err
		}
		answer.Verdict = s.Position().Opening()
		answer.Applied = true
	}
	s.setupWaits = s.setupWaits && (!answer.Applied || answer.Role == engine.NamesFormat)
	switch {
	case answer.Kind != engine.Info:
	case answer.Shows == engine.ShowsMoves:
		answer.Moves, answer.Patterns = s.match.Moves()
	case answer.Shows == engine.ShowsRules:
		answer.Matches = s.records(answer.Rules())
	case answer.Shows == engine.ShowsHistory:
		answer.Steps = s.match.History().Steps()
	}
	answer.Notices, answer.Explained = s.notices, s.explained
	return answer, nil
}

// judge plays a line, and keeps its verdict for `why`.
func (s *Session) judge(typed string) engine.Verdict {
	v := s.play(typed)
	scenarioNotSaved := v.Role == engine.Asks && v.Code == "bad-file"
	if v.Kind != engine.Blank && (v.Kind != engine.Info || v.Supposed != nil) && v.Role != engine.Remarks && !scenarioNotSaved {
		s.last = v
	}
	return v
}

// DoForPlayers plays a set-up line on the players' behalf. `why` and `scenario` do not take it for theirs.
func (s *Session) DoForPlayers(line string) engine.Verdict {
	v := s.play(line)
	s.transcript.Settle()
	if v.Applied && !slices.ContainsFunc(v.Rules(), features.IsHouse) {
		s.setupVerdicts = append(s.setupVerdicts, v)
		return v
	}
	// The opening lists house rules in brief, so only their warnings need telling.
	for _, event := range v.Events {
		if event.Type == "warning" {
			s.notify(event.Message)
		}
	}
	return v
}

func (s *Session) play(typed string) engine.Verdict {
	s.line = scenario.Line{Typed: typed}
	v := s.match.Do(typed)
	s.transcript.Add(s.line, &v)
	if s.line.Recorded != nil && (v.Role == engine.Plays || v.Role == engine.DeclaresCards || v.Role == engine.Remarks) {
		s.pastSetup = true
	}
	return v
}

// Opening is what to announce as a new game starts: its own opening, then the options and cards chosen.
func (s *Session) Opening() []engine.Verdict {
	verdicts := []engine.Verdict{s.Position().Opening()}
	for _, v := range s.setupVerdicts {
		if v.Role == engine.ChoosesRules || v.Role == engine.DeclaresCards {
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}

// HasChosen reports whether the set-up named an option.
func (s *Session) HasChosen(option engine.Option) bool {
	return slices.ContainsFunc(s.setupVerdicts, func(v engine.Verdict) bool {
		return v.Role == engine.ChoosesRules && slices.Contains(v.Rules(), option.Rule)
	})
}

// Try judges a line, and changes nothing.
func (s *Session) Try(typed string) engine.Verdict { return s.match.Try(typed) }

// Complete gives the endings of a half-typed line, and what precedes them.
func (s *Session) Complete(typed string) (head string, endings []string) {
	return s.match.Complete(typed, s.config.Lang)
}

// Position is the game as it stands.
func (s *Session) Position() engine.Position { return s.match.Position() }

// Config is what the session was opened with.
func (s *Session) Config() Config { return s.config }

// Continued reports whether the log held a game already.
func (s *Session) Continued() bool { return s.continued }

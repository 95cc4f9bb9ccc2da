package session

import (
	"slices"

	"golang.org/x/text/encoding"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

// Config is how a session starts.
type Config struct {
	Setup    Setup
	Log      string            // a log to start or to continue
	Autosave bool              // without Log, start one in the user's state directory
	Lang     text.Lang         // of completions, rules as data, and saved scenarios
	Encoding encoding.Encoding // of files that are not UTF-8; may be nil
}

// Open replays the log, if there is one, and applies the set-up. There may be notices even with an error.
func Open(config Config) (s *Session, notices []text.Text, err error) {
	s = &Session{config: config}
	files := textfile.Reader{Encoding: config.Encoding, Workbooks: true, Notify: s.notify}
	s.match = NewMatch(func(name string) (string, error) {
		s.line.ReadFile = true
		return files.Read(name)
	})
	s.match.Record = s.record
	if err := s.open(files); err != nil {
		_ = s.Close() // the first error is the one to tell
		return nil, s.notices, err
	}
	s.answerQuestions() // not before, or a `scenario` line in the log would write its file
	return s, s.notices, nil
}

func (s *Session) notify(notice text.Text) {
	if notice != nil {
		s.notices = append(s.notices, notice)
	}
}

func (s *Session) open(files textfile.Reader) error {
	if s.config.Log != "" {
		if err := s.replayLog(files); err != nil {
			return err
		}
	}
	s.continued = s.Position().Exists()
	// Lines are held back until the whole set-up is accepted, so that a bad flag leaves the log as it was.
	var held []string
	s.write = func(lines ...string) error { held = append(held, lines...); return nil }
	if err := s.applySetup(); err != nil {
		return err
	}
	return s.startLog(held)
}

// applySetup starts the game that the set-up names, or checks it against the one continued.
func (s *Session) applySetup() error {
	setup, now := s.config.Setup, s.Position()
	switch {
	case !now.Exists() && setup.Game != "":
		return setup.Start(s.DoForPlayers)
	case !now.Exists() && setup.House.Game() != "":
		// The input may still start with its own `game` line, as it would have to without the tag.
		setup.Game, s.setupWaits = setup.House.Game(), true
		return setup.Start(s.DoForPlayers)
	case !now.Exists():
		s.setupWaits = !setup.isEmpty()
		return nil
	case setup.Game != "" && !now.Game().Answers(setup.Game):
		return text.Error{Text: msgOtherGame.With(text.Raw(s.config.Log), text.Raw(now.Game().Name()), text.Raw(setup.Game))}
	}
	return s.continueSetup(setup, now)
}

// continueSetup lets the command that started a game also continue it: flags that change nothing are let be.
func (s *Session) continueSetup(setup Setup, now engine.Position) error {
	missing, err := s.houseToAdd(now)
	if err != nil {
		return err
	}
	game, scratch := now.Game().Name(), NewMatch(nil)
	for _, line := range now.SetupLines() {
		scratch.Do(line)
	}
	if err := setup.House.SetOptions(game, scratch.Do); err != nil {
		return err
	}
	if err := (Setup{Players: setup.Players, Options: setup.Options}).applyFlags(scratch.Do); err != nil {
		return err
	}
	asked := scratch.Position()
	if slices.Equal(asked.Players(), now.Players()) || slices.Equal(asked.Players(), s.firstSeated) {
		setup.Players = nil
	}
	if slices.EqualFunc(asked.Options(), now.Options(), func(a, b engine.Option) bool { return a.Value == b.Value }) {
		setup.Options = nil
	} else if err := setup.House.SetOptions(game, s.DoForPlayers); err != nil {
		return err
	}
	if err := setup.applyFlags(s.DoForPlayers); err != nil {
		return err
	}
	return missing.Declare(s.DoForPlayers)
}

var msgOtherGame = text.Define("{0} holds a game of {1}, not {2}. Name another log for a new game.", "{0}は{2}ではなく{1}の記録です。新しいゲームには別のファイルを指定してください。")

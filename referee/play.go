package referee

import (
	"errors"
	"io"
	"slices"
	"time"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/gamelog"
	"example.com/tabletop/referee/internal/textfile"
)

// Saving is where a game is kept.
type Saving struct {
	Log    string // a log to start or to continue
	Resume bool   // continue the latest game that was saved automatically
}

// Play referees lines until the input ends. A refused line is an answer, not an error.
func Play(c Console, setup Setup, saving Saving) (err error) {
	s := newSession(c)
	defer func() { err = errors.Join(err, s.out.Flush(), s.journal.close()) }()
	logged, err := s.openLog(saving)
	if err != nil {
		return err
	}
	continued := s.match.Position().Exists()
	flagVerdicts, err := s.applyFlags(setup)
	if err != nil {
		return err
	}
	if err := s.startLog(logged); err != nil {
		return err
	}
	if c.Interactive() {
		return s.readTerminal(continued, flagVerdicts)
	}
	if !c.JSON && !continued {
		s.announceStart(flagVerdicts)
	}
	return s.readPipe()
}

// openLog replays the log that was asked for, and reports whether it had any statement.
func (s *session) openLog(saving Saving) (logged bool, err error) {
	path := saving.Log
	if saving.Resume && path == "" {
		if path, err = gamelog.Latest(); err != nil {
			return false, err
		}
		s.resumed = true
	}
	if path == "" {
		return false, nil
	}
	if s.journal.log, err = gamelog.Open(path, textfile.Reader{}); err != nil {
		return false, err
	}
	s.journal.replaying = true
	defer func() { s.journal.replaying = false }()
	for log := s.journal.log; ; {
		typed, err := log.Next()
		if errors.Is(err, io.EOF) {
			return logged, nil
		} else if err != nil {
			return false, err
		}
		v := s.judge(typed)
		if v.Refused() {
			return false, text.Error{Text: msgBadLog.With(text.Raw(path), text.Num(log.Number()), v.Message)}
		}
		logged = logged || v.Kind != engine.Blank
	}
}

func (s *session) startLog(logged bool) (err error) {
	var warning text.Text
	switch {
	case s.journal.log != nil:
		if warning, err = s.journal.log.Continue(); err != nil {
			return err
		}
	case s.typedAtTerminal():
		_, err = gamelog.Latest()
		s.couldResume = err == nil
		if s.journal.log, err = gamelog.Autosave(time.Now()); err != nil {
			warning = msgNoAutosave.With(text.Explain(err))
		}
		s.journal.automatic = true
	}
	if warning != nil {
		s.Warn(warning)
	}
	return s.journal.start(!logged)
}

// applyFlags starts the game that the command line names, or checks it against the one continued.
func (s *session) applyFlags(setup Setup) ([]engine.Verdict, error) {
	now := s.match.Position()
	switch {
	case !now.Exists() && setup.Game != "":
		return setup.start(s.match)
	case !now.Exists():
		if len(setup.lines()) > 0 {
			s.waitingFlags = &setup
		}
		return nil, nil
	case setup.Game != "" && !now.Game().Answers(setup.Game):
		return nil, text.Error{Text: msgOtherGame.With(text.Raw(s.journal.log.Path()), text.Raw(now.Game().Name()), text.Raw(setup.Game))}
	}
	// The command that started a game also continues it: flags that change nothing are let be.
	scratch := newMatch()
	for _, line := range now.SetupLines() {
		scratch.Do(line)
	}
	if _, err := (Setup{Players: setup.Players, Options: setup.Options}).apply(scratch); err != nil {
		return nil, err
	}
	if slices.Equal(scratch.Position().SetupLines(), now.SetupLines()) {
		setup.Players, setup.Options = nil, nil
	}
	return setup.apply(s.match)
}

func (s *session) announceStart(flagVerdicts []engine.Verdict) {
	now := s.match.Position()
	if !now.Exists() {
		return
	}
	opening := now.Opening()
	s.speaker.Events(" ", &opening)
	for _, v := range flagVerdicts {
		if v.Verb != "players" {
			s.speaker.Events(" ", &v)
		}
	}
	s.speaker.Pending(now.Pending())
}

var (
	msgBadLog = text.Define(
		"{0}:{1}: {2} The log cannot be continued, and has not been touched.",
		"{0}:{1}: {2}この記録は再開できません。ファイルは変更していません。")
	msgNoAutosave = text.Define("This game is not being saved; --log FILE would save it. {0}", "このゲームは保存されません。保存するには --log ファイル を指定してください。{0}")
	msgOtherGame  = text.Define("{0} holds a game of {1}, not {2}. Name another log for a new game.", "{0}は{2}ではなく{1}の記録です。新しいゲームには別のファイルを指定してください。")
)

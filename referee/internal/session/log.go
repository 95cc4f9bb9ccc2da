package session

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/gamelog"
	"example.com/tabletop/referee/internal/textfile"
)

// replayLog opens the log that was asked for, and plays its lines.
func (s *Session) replayLog(files textfile.Reader) (err error) {
	if s.log, err = gamelog.Open(s.config.Log, files); err != nil {
		return err
	}
	notALog := text.Error{Text: msgNoLog.With(text.Raw(s.log.Path()))}
	hasText := false
	for {
		typed, err := s.log.Next()
		if errors.Is(err, io.EOF) {
			if !s.logBegun && (hasText || !s.couldOpenLog(s.log.Torn())) {
				return notALog
			}
			s.moveToTodaysFormat()
			return nil
		} else if err != nil {
			return err
		}
		v := s.judge(typed)
		switch {
		case v.Code == "no-game" && !s.logBegun:
			return notALog
		case v.Refused():
			return textfile.ErrorAt(s.log.Path(), s.log.Number(), text.Sentences(v.Message, text.Text(msgBadLog)))
		}
		hasText = hasText || strings.TrimSpace(typed) != ""
		s.logBegun = s.logBegun || opensLog(&v)
		if v.Applied && v.Role == engine.SeatsPlayers {
			s.firstSeated = v.After.Players()
		}
	}
}

func opensLog(v *engine.Verdict) bool {
	return v.Kind == engine.Legal && (v.Role == engine.NamesFormat || v.Role == engine.StartsGame)
}

// couldOpenLog reports whether a line that may be cut short could be the first of a log.
func (s *Session) couldOpenLog(torn string) bool {
	v := s.Try(torn)
	return strings.HasPrefix(formatLine, strings.Trim(torn, " \x00")) || opensLog(&v)
}

var formatLine = "format " + strconv.Itoa(engine.LogFormat)

// moveToTodaysFormat has new lines judged as today. An older log says so only once it gains one,
// so that looking at it changes nothing.
func (s *Session) moveToTodaysFormat() {
	s.play(formatLine)
	s.unwritten = s.line.Recorded
}

// startLog readies the log for writing, and writes the set-up's lines.
func (s *Session) startLog(lines []string) (err error) {
	if s.log != nil {
		warning, err := s.log.Continue()
		if err != nil {
			return err
		}
		s.notify(warning)
	} else if s.config.Autosave {
		if s.log, err = gamelog.Autosave(time.Now()); err != nil {
			s.notify(msgNoAutosave.With(text.Explain(err)))
		}
	}
	if s.write = nil; s.log == nil {
		return nil
	}
	if s.write = s.appendToLog; !s.logBegun {
		lines = slices.Insert(lines, 0, formatLine)
	}
	if len(lines) == 0 {
		return nil
	}
	return s.write(lines...)
}

func (s *Session) appendToLog(lines ...string) error {
	err := s.log.Append(slices.Concat(s.unwritten, lines)...)
	if err == nil {
		s.unwritten = nil
	}
	return err
}

// record takes each accepted line from the match, which refuses it on an error.
func (s *Session) record(lines []string) error {
	if s.write != nil {
		if err := s.write(lines...); err != nil {
			return err
		}
	}
	s.line.Recorded = lines
	return nil
}

// SavedAs is the path of the log that Close will leave, or "". A game that was saved automatically
// and got no further than its players and options is not kept.
func (s *Session) SavedAs() string {
	if s.log == nil || s.config.Log == "" && !s.pastSetup {
		return ""
	}
	return s.log.Path()
}

// LogDisturbed reports whether another program has changed, moved or removed the log.
func (s *Session) LogDisturbed() bool { return s.log != nil && !s.log.StillOurs() }

// Close releases the log.
func (s *Session) Close() error {
	s.transcript.Close()
	switch {
	case s.log == nil:
		return nil
	case s.SavedAs() == "":
		return s.log.Discard()
	}
	return s.log.Close()
}

var (
	msgBadLog     = text.Define("The log cannot be continued, and has not been touched.", "この記録は再開できません。ファイルは変更していません。")
	msgNoLog      = text.Define("{0} is not a game's log, and has not been touched. Name another file.", "{0}は対戦の記録ではないため、変更していません。別のファイルを指定してください。")
	msgNoAutosave = text.Define("This game is not being saved; --log FILE would save it. {0}", "このゲームは保存されません。保存するには --log ファイル を指定してください。{0}")
)

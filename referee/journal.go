package referee

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/referee/internal/gamelog"
	"example.com/tabletop/referee/internal/scenario"
)

// journal takes the accepted lines to the log, if there is one.
type journal struct {
	log        *gamelog.Log
	transcript scenario.Transcript // for `scenario`
	// Until open, lines are held back, so that a bad flag leaves the log as it was.
	held      []string
	open      bool
	replaying bool // the lines come from the log itself
	automatic bool // the log was not asked for
	worthy    bool // it holds more than a game's name, players and options
}

var formatLine = "format " + strconv.Itoa(engine.LogFormat)

func (j *journal) record(lines []string) error {
	switch {
	case j.replaying:
	case !j.open:
		j.held = append(j.held, lines...)
	case j.log != nil:
		if err := j.log.Append(lines...); err != nil {
			return err
		}
	}
	j.transcript.Record(lines)
	j.worthy = j.worthy || slices.ContainsFunc(lines, func(line string) bool {
		verb, _, _ := strings.Cut(line, " ")
		return verb != "game" && verb != "players" && verb != "option"
	})
	return nil
}

// start writes the lines that were held back, after the format if the log is new.
func (j *journal) start(isNew bool) error {
	held := j.held
	if j.open, j.held = true, nil; isNew {
		held = slices.Insert(held, 0, formatLine)
	}
	if j.log == nil || len(held) == 0 {
		return nil
	}
	return j.log.Append(held...)
}

// kept reports whether there will be a log to continue.
func (j *journal) kept() bool { return j.log != nil && (j.worthy || !j.automatic) }

func (j *journal) close() error {
	defer j.transcript.Close()
	switch {
	case j.log == nil:
		return nil
	case j.kept():
		return j.log.Close()
	}
	return j.log.Discard() // or it would hide the last real game from --resume
}

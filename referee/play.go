package referee

import (
	"bufio"
	"cmp"

	"example.com/tabletop/referee/internal/session"
	"example.com/tabletop/referee/internal/terminal"
)

// Setup is a game's set-up lines as command-line flags.
type Setup struct {
	Game    string
	Players []string // each one name, or several with commas or spaces between them; or one number
	Options []string // NAME=VALUE
	Cards   []string // files, or "starter"
}

func (c Console) setup(flags Setup) session.Setup {
	return session.Setup{Game: flags.Game, Players: flags.Players, Options: flags.Options, Cards: flags.Cards, House: c.houseRules()}
}

// Saving is where a game is kept.
type Saving struct {
	Log    string // a log to start or to continue
	Resume bool   // continue the latest unfinished game that was saved automatically
}

// Play referees lines until the input ends. A refused line is an answer, not an error.
func Play(c Console, setup Setup, saving Saving) (err error) {
	config := session.Config{Setup: c.setup(setup), Log: saving.Log, Autosave: c.typedAtTerminal(), Lang: c.Lang, Encoding: c.encoding}
	if saving.Resume && saving.Log == "" {
		if config.Log, err = c.chooseToResume(cmp.Or(setup.Game, c.houseRules().Game())); err != nil || config.Log == "" {
			return err
		}
	}
	s, notices, err := session.Open(config)
	for _, notice := range notices {
		c.Warn(notice)
	}
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, s.Close()) }()
	if c.Interactive() {
		return terminal.Play(s, c.writer(c.Out), func() bool {
			found, _ := c.resumable("", 1)
			return saving.Log == "" && found != nil && !found[0].Over()
		})
	}
	out := bufio.NewWriterSize(c.Out, 32<<10)
	return cmp.Or(pipe{c, s, out, c.writer(out)}.play(), out.Flush())
}

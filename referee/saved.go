package referee

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"slices"
	"time"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/gamelog"
	"example.com/tabletop/referee/internal/terminal"
)

// savedGame is the last game in a log that was saved automatically.
type savedGame struct {
	gamelog.Saved
	engine.Position
	steps int
	inUse bool
	fault error // why it cannot be replayed
}

// savedGames replays each log only when it is asked for, the one played last first.
func (c Console) savedGames(logs []gamelog.Saved) iter.Seq[savedGame] {
	c.Err = io.Discard // a log's warnings are for when it is continued
	return func(yield func(savedGame) bool) {
		for _, log := range logs {
			saved := savedGame{Saved: log, inUse: log.InUse()}
			saved.fault = c.readGames(log.Path, func(game recordedGame) error {
				steps := len(slices.DeleteFunc(game.past.Steps(), func(s engine.Step) bool { return s.Number == 0 }))
				if steps > 0 || saved.steps == 0 || !saved.Over() { // a rematch that was never played leaves the result
					saved.Position, saved.steps = game.Position, steps
				}
				return nil
			})
			if !yield(saved) {
				return
			}
		}
	}
}

func (g savedGame) canResume() bool { return g.fault == nil && g.steps > 0 && !g.inUse }

// describe is one line about the game, without its path.
func (g savedGame) describe() text.Text {
	date := text.Raw(g.Played.Format("2006-01-02 15:04"))
	if g.fault != nil {
		return msgUnreadable.With(date, text.Explain(g.fault))
	}
	standing := msgOnTurn.With(text.Num(g.Turn()))
	switch {
	case g.Over():
		standing = g.Standing()
	case g.steps == 0:
		standing = msgNoMoveYet
	}
	if g.inUse {
		standing = text.Sentences(standing, text.Text(msgOpenElsewhere))
	}
	return msgSavedGame.With(date, text.Raw(g.Game().Name()), sayNames(g.Players()), standing)
}

func sayNames(names []string) text.Text {
	said := make([]text.Raw, len(names))
	for i, name := range names {
		said[i] = text.Raw(name)
	}
	return text.And(said...)
}

type savedRecord struct {
	Path    string    `json:"path"`
	Date    time.Time `json:"date"`
	Game    string    `json:"game"`
	Players []string  `json:"players"`
	Turn    int       `json:"turn"`
	Steps   int       `json:"steps"`
	Over    bool      `json:"over"`
	Winner  *string   `json:"winner"`
	Locked  bool      `json:"locked"`
	Error   string    `json:"error,omitempty"`
}

// Saved lists the games that were saved automatically, the one played last first.
func Saved(c Console) error {
	logs, folder, err := gamelog.AllSaved()
	if err != nil {
		return err
	}
	out, records := bufio.NewWriter(c.Out), []savedRecord{}
	for g := range c.savedGames(logs) {
		record := savedRecord{
			Path: g.Path, Date: g.Played.Truncate(time.Second), Game: g.Game().Name(), Players: g.Players(),
			Turn: g.Turn(), Steps: g.steps, Over: g.Over(), Winner: announce.OrNull(g.Winner()), Locked: g.inUse,
		}
		if g.fault != nil {
			record.Error = text.Explain(g.fault).In(c.Lang)
		}
		if records = append(records, record); !c.JSON {
			c.writer(out).Block(text.Join[text.Text]("\n  ", g.describe(), text.Raw(g.Path)))
		}
	}
	if c.JSON {
		err = announce.WriteJSON(out, records)
	} else if len(logs) == 0 {
		c.writer(out).Block(msgNoneSaved.With(text.Raw(folder)))
	}
	return cmp.Or(err, out.Flush())
}

// resumable lists up to so many unfinished games that could be continued, or failing any, the
// latest finished one. With a game's name, it looks at that game alone.
func (c Console) resumable(game string, most int) (found []savedGame, err error) {
	logs, folder, err := gamelog.AllSaved()
	if err != nil {
		return nil, err
	}
	var finished []savedGame
	for g := range c.savedGames(logs) {
		switch {
		case !g.canResume() || game != "" && !g.Game().Answers(game):
		case g.Over():
			finished = append(finished, g)
		default:
			if found = append(found, g); len(found) == most {
				return found, nil
			}
		}
	}
	if found == nil && finished == nil {
		return nil, text.Error{Text: msgNothingToResume.With(text.Raw(folder))}
	} else if found == nil {
		return finished[:1], nil
	}
	return found, nil
}

// chooseToResume is the path of the latest unfinished game. A person at a terminal chooses among several.
func (c Console) chooseToResume(game string) (string, error) {
	most := 1
	if c.Interactive() {
		most = 9
	}
	found, err := c.resumable(game, most)
	chosen := 0
	if len(found) > 1 {
		var choices []text.Text
		for _, g := range found {
			choices = append(choices, g.describe())
		}
		chosen, err = terminal.ChooseSaved(c.writer(c.Out), c.Lang, choices)
	}
	if err != nil || chosen < 0 {
		return "", err
	}
	return found[chosen].Path, nil
}

var (
	msgSavedGame       = text.Define("{0}  {1}  {2}. {3}", "{0}  {1}  {2}。{3}")
	msgUnreadable      = text.Define("{0}  It cannot be replayed. {1}", "{0}  再生できません。{1}")
	msgOnTurn          = text.Define("Turn {0}.", "第{0}ターン。")
	msgNoMoveYet       = text.Define("No move yet.", "まだ1手もありません。")
	msgOpenElsewhere   = text.Define("Another referee has it open.", "別の referee が使用中です。")
	msgNoneSaved       = text.Define("No game is saved in {0}", "保存されたゲームはありません: {0}")
	msgNothingToResume = text.Define(
		"There is no saved game to resume in {0}. “referee saved” lists what is there, and --log FILE continues any log.",
		"{0} に再開できるゲームがありません。一覧は「referee saved」で表示でき、--log FILE で任意のログを続けられます。")
)

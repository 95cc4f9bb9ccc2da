// Package referee runs the program's commands: it reads lines, asks the engine, and answers.
package referee

import (
	"fmt"
	"io"
	"os"
	"sync"

	"golang.org/x/term"
	"golang.org/x/text/encoding"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/textfile"
)

// Console is where a command reads and writes, and in what form.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Lang     text.Lang
	JSON     bool
	Verbose  bool // a game's announcements leave nothing out

	encoding encoding.Encoding
	house    *features.House // behind a pointer, so that consoles can be compared
}

// Interactive reports whether a person is typing and reading.
func (c Console) Interactive() bool { return !c.JSON && c.typedAtTerminal() && isTerminal(c.Out) }

func (c Console) typedAtTerminal() bool {
	file, ok := c.In.(*os.File)
	return ok && isTerminal(file)
}

func isTerminal(w io.Writer) bool {
	file, ok := fileOf(w)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Warn writes to standard error.
func (c Console) Warn(message text.Text) { fmt.Fprintln(c.Err, "referee:", message.In(c.Lang)) }

// ShowsColour reports whether Out is a terminal whose user wants colour.
func (c Console) ShowsColour() bool {
	return isTerminal(c.Out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func (c Console) writer(out io.Writer) *announce.Writer {
	w := announce.NewWriter(out, c.Lang, c.ShowsColour())
	w.Verbose, w.House = c.Verbose, c.houseRules()
	return w
}

// WithEncoding returns a console whose commands read in the named encoding, such as windows-1252,
// any file that is not UTF-8 and has no byte order mark.
func (c Console) WithEncoding(name string) (Console, error) {
	var err error
	c.encoding, err = textfile.FindEncoding(name)
	return c, err
}

// files reads workbooks too, for card lists. It warns of each file once, however often it is read.
func (c Console) files() textfile.Reader {
	var warned sync.Map
	return textfile.Reader{Encoding: c.encoding, Workbooks: true, Notify: func(notice text.Text) {
		if _, again := warned.LoadOrStore(notice.In(c.Lang), true); !again {
			c.Warn(notice)
		}
	}}
}

// textFiles is files, but refuses a workbook.
func (c Console) textFiles() textfile.Reader {
	files := c.files()
	files.Workbooks = false
	return files
}

// TextReader returns a ReadText that uses the console's encoding, and warns of a guess at Shift_JIS.
func (c Console) TextReader() func(path string) (string, error) { return c.textFiles().Read }

// CardReader is TextReader for card files: it returns a workbook as it is, for the engine to unpack.
func (c Console) CardReader() func(path string) (string, error) { return c.files().Read }

// ReadText reads a text file in any encoding that the referee knows, with its line ends made "\n".
func ReadText(path string) (string, error) { return textfile.Reader{}.Read(path) }

// FindGame returns the game with this name, or an error that names the nearest.
func FindGame(name string) (engine.Game, error) {
	v := engine.NewMatch(games.All()).Do("game " + engine.Quote(name))
	if v.Refused() {
		return engine.Game{}, text.Error{Text: v.Message}
	}
	return v.After.Game(), nil
}

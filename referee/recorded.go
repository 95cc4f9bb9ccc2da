package referee

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/session"
	"example.com/tabletop/referee/internal/textfile"
)

// recordedGame is a game of a file, as it stands after its last line.
type recordedGame struct {
	engine.Position
	past engine.History
}

// readGames replays a file that must have no refused line, and neither locks nor changes it.
func (c Console) readGames(path string, each func(recordedGame) error) error {
	source, done, err := c.open(path)
	if err != nil {
		return err
	}
	defer done()
	files := c.files()
	match, lines := matchBeside(path, files), files.Lines(path, source)
	for {
		game := recordedGame{match.Position(), match.History()}
		typed, err := lines.Next()
		switch {
		case errors.Is(err, textfile.ErrTorn):
			c.Warn(msgTornLine.With(text.Raw(path), text.Num(lines.Number())))
			continue
		case errors.Is(err, io.EOF) && game.Exists():
			return each(game)
		case errors.Is(err, io.EOF):
			return text.Error{Text: msgNoGameInFile.With(text.Raw(path))}
		case err != nil:
			return textfile.ErrorAt(path, lines.Number(), textfile.Cause(err))
		}
		v := match.Do(typed)
		lines.IsLog = lines.IsLog || v.Role == engine.NamesFormat
		if v.Refused() && !v.Tried {
			return textfile.ErrorAt(path, lines.Number(), v.Message)
		}
		if v.Applied && v.Role == engine.StartsGame && game.Exists() {
			if err := each(game); err != nil {
				return err
			}
		}
	}
}

// open opens a file to read, where "-" is standard input.
func (c Console) open(path string) (source io.Reader, done func(), err error) {
	if path == "-" {
		return c.In, func() {}, nil
	}
	file, err := textfile.Open(path)
	return file, func() { _ = file.Close() }, err // only read
}

// matchBeside finds a recorded game's card file next to it, before looking in the current folder.
func matchBeside(path string, files textfile.Reader) *engine.Match {
	return session.NewMatch(func(name string) (string, error) {
		beside := filepath.Join(filepath.Dir(path), name)
		if _, err := os.Stat(beside); err == nil && !filepath.IsAbs(name) {
			name = beside
		}
		return files.Read(name)
	})
}

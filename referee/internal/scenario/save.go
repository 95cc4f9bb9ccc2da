package scenario

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

// What `referee verify` can read back.
const (
	mostSaved   = 32 << 20
	longestLine = textfile.MaxLine
)

var (
	errTooLong     = text.Error{Text: msgGameTooLong}
	errLineTooLong = text.Error{Text: msgLineTooLong}
)

// Save writes a new file, never over an old one, and says what it saved. now is the game as it
// stands. The file's titles and remarks are in lang.
func (t *Transcript) Save(path string, now engine.Position, lang text.Lang) (text.Text, error) {
	if !t.opening.Exists() {
		return nil, text.Error{Text: msgNoGame}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	switch {
	case errors.Is(err, fs.ErrExist):
		return nil, text.Error{Text: msgExists.With(text.Raw(path))}
	case errors.Is(err, fs.ErrNotExist):
		return nil, text.Error{Text: msgNotSaved.With(text.Raw(path), msgNoFolder)}
	case err != nil:
		return nil, text.Error{Text: msgNotSaved.With(text.Raw(path), textfile.Cause(err))}
	}
	if err := errors.Join(t.write(file, now, lang), file.Close()); err != nil {
		_ = os.Remove(path) // the first error is the one to tell
		return nil, text.Error{Text: msgNotSaved.With(text.Raw(path), textfile.Cause(err))}
	}
	saved := msgSavedGame.With(text.Raw(path))
	if t.verdict.Kind != engine.Blank {
		saved = msgSavedVerdict.With(text.Raw(path), text.Raw(strings.TrimSpace(t.latest.Typed)))
	}
	said := text.Sentences(saved, msgHowToRun.With(text.Raw(textfile.ShellWord(path))))
	if !strings.EqualFold(filepath.Ext(path), ".feature") {
		said = text.Sentences[text.Text](said, msgOtherEnding)
	}
	return said, nil
}

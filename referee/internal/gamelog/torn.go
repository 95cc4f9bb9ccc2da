package gamelog

import (
	"bytes"
	"errors"
	"io"
	"os"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

const (
	tornSuffix = ".torn"
	shownRunes = 60
)

// tornLine is a last line with no line end. It may have been cut short and still make sense.
type tornLine struct {
	line   string
	number int
	offset int64
}

// Torn is the last line if it has no line end, once Next has reached it, and otherwise "".
func (l *Log) Torn() string {
	if l.torn == nil {
		return ""
	}
	return l.torn.line
}

// setAside moves the line to a file beside the log. The copy is on disk before the log is cut.
func (l *Log) setAside(torn tornLine) (text.Text, error) {
	aside := l.path + tornSuffix
	kept := io.NewSectionReader(l.file, torn.offset, l.size-torn.offset)
	if err := appendTo(aside, io.MultiReader(kept, bytes.NewReader(l.lines.Encode("")))); err != nil {
		return nil, fault(cannotSave, aside, textfile.Cause(err))
	}
	l.size, l.spoiled = torn.offset, true
	if err := l.rollBack(); err != nil {
		return nil, fault(cannotSave, l.path, textfile.Cause(err))
	}
	shown := []rune(torn.line)
	if len(shown) == 0 || len(shown) > shownRunes {
		shown = append(shown[:min(len(shown), shownRunes)], '…')
	}
	return tornSetAside.With(text.Raw(l.path), text.Num(torn.number), text.Raw(shown), text.Raw(aside)), nil
}

func appendTo(path string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	err = errors.Join(err, file.Sync(), file.Close())
	syncFolder(path)
	return err
}

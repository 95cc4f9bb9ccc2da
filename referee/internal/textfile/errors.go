package textfile

import (
	"errors"
	"io/fs"
	"syscall"

	"example.com/tabletop/engine/text"
)

// Fault is what is wrong with a single line, after which reading goes on.
type Fault struct {
	text.Text
	Code string    // of the verdict that such a line gets
	Hint text.Text // for a line of a file; may be nil
}

func (f *Fault) Error() string { return f.In(text.English) }

// The faults.
var (
	ErrTooLong  = &Fault{msgLineTooLong, "limit", nil}
	ErrEncoding = &Fault{msgBadEncoding, "bad-text", msgNameEncoding}

	errNotAsNamed = &Fault{msgNotAsNamed, "bad-text", nil}
)

// ErrTorn comes with the last line of a log if it has no line end: it may be cut short and still make sense.
var ErrTorn = errors.New("the last line has no line end")

// ErrorAt is an error on one line of a file.
func ErrorAt(name string, line int, cause text.Text) error {
	return text.Error{Text: msgAtLine.With(text.Raw(name), text.Num(line), cause)}
}

// Cause says what went wrong, in both languages where the system's error is a common one.
func Cause(err error) text.Text {
	if said, ok := errors.AsType[text.Error](err); ok {
		return said
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return msgNotFound
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return msgNotPermitted
	case errors.Is(err, syscall.EISDIR):
		return msgIsFolder
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return msgDiskFull
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return msgSystemSays.With(text.Raw(err.Error()))
}

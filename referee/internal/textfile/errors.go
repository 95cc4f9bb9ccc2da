package textfile

import (
	"errors"
	"io/fs"
	"syscall"

	"example.com/tabletop/engine/text"
)

// Error is an error that can be said in either language.
type Error struct{ text.Text }

func (e *Error) Error() string { return e.In(text.English) }

// The faults of a single line, after which reading goes on.
var (
	ErrTooLong  = &Error{lineTooLong}
	ErrEncoding = &Error{badEncoding}
)

// Cause says what went wrong, in both languages where the system's error is a common one.
func Cause(err error) text.Text {
	if said, ok := errors.AsType[*Error](err); ok {
		return said
	}
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return notFound
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return notPermitted
	case errors.Is(err, syscall.EISDIR):
		return isFolder
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return diskFull
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return systemSays.With(text.Raw(err.Error()))
}

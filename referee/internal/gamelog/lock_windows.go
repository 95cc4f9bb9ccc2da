package gamelog

import (
	"errors"
	"io"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lock locks a byte far beyond the end of the log. Windows bars everyone else from a locked range,
// and flock takes the first byte, which would stop even this process from reading the file.
func lock(file *os.File) (io.Closer, error) {
	held := byteLock{windows.Handle(file.Fd())}
	err := windows.LockFileEx(held.file, windows.LOCKFILE_EXCLUSIVE_LOCK|windows.LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, farByte())
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		err = errInUse
	}
	return held, err
}

type byteLock struct{ file windows.Handle }

func (b byteLock) Close() error { return windows.UnlockFileEx(b.file, 0, 1, 0, farByte()) }

func farByte() *windows.Overlapped { return &windows.Overlapped{OffsetHigh: math.MaxInt32} }

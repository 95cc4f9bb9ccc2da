//go:build !windows

package gamelog

import (
	"io"
	"os"

	"github.com/gofrs/flock"
)

// lock locks the log itself, so that a killed process leaves nothing behind.
func lock(file *os.File) (io.Closer, error) {
	held := flock.New(file.Name(), flock.SetFlag(os.O_RDWR))
	locked, err := held.TryLock()
	if err == nil && !locked {
		err = errInUse
	}
	return held, err
}

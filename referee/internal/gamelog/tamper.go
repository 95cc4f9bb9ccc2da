package gamelog

import (
	"hash/crc32"
	"io"
	"os"
	"time"
)

// alwaysCompared is the size up to which a log is read back before every write, since a quick edit
// can leave the time of change as it was. Real games are far smaller.
const alwaysCompared = 256 << 10

// fingerprint is the file as this referee left it.
type fingerprint struct {
	sum      uint32
	modified time.Time
}

func (l *Log) wrote(raw []byte) {
	l.left.sum = crc32.Update(l.left.sum, crc32.IEEETable, raw)
	if info, err := l.file.Stat(); err == nil {
		l.left.modified = info.ModTime()
	}
}

func (l *Log) checksum() (uint32, error) {
	sum := crc32.NewIEEE()
	_, err := io.Copy(sum, io.NewSectionReader(l.file, 0, l.size))
	return sum.Sum32(), err
}

// StillOurs is false once an editor, which ignores the lock, has replaced or changed the file:
// lines written after that would be lost, or would follow a game that was never played.
func (l *Log) StillOurs() bool {
	held, heldErr := l.file.Stat()
	named, namedErr := os.Stat(l.path)
	if heldErr != nil || namedErr != nil || !os.SameFile(held, named) || held.Size() != l.size {
		return false
	}
	if l.size > alwaysCompared && held.ModTime().Equal(l.left.modified) {
		return true
	}
	sum, err := l.checksum()
	return err == nil && sum == l.left.sum
}

package scenario

import (
	"bytes"
	"io"
	"os"
)

const mostInMemory = 1 << 20

// spool holds lines in memory, and past a megabyte in a temporary file.
type spool struct {
	held    []byte
	file    *os.File
	spilled int64
	linked  bool  // the file still has a name
	err     error // lines have been lost
}

func (s *spool) empty() bool { return len(s.held) == 0 && s.spilled == 0 && s.err == nil }

func (s *spool) add(lines []string) {
	for _, line := range lines {
		s.held = append(append(s.held, line...), '\n')
	}
	if len(s.held) < mostInMemory {
		return
	}
	if s.err == nil {
		s.err = s.spill()
	}
	s.held = s.held[:0]
}

func (s *spool) spill() (err error) {
	if s.spilled > mostSaved {
		return errTooLong // it could never be saved, so it need not fill the disk
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "referee-*"); err != nil {
			return err
		}
		// Where an open file can lose its name, not even a kill leaves it behind.
		s.linked = os.Remove(s.file.Name()) != nil
	}
	n, err := s.file.Write(s.held)
	s.spilled += int64(n)
	return err
}

func (s *spool) reader() io.Reader {
	if s.file == nil {
		return bytes.NewReader(s.held)
	}
	return io.MultiReader(io.NewSectionReader(s.file, 0, s.spilled), bytes.NewReader(s.held))
}

func (s *spool) reset() {
	if s.file != nil {
		_ = s.file.Close() // its contents are no longer wanted
		if s.linked {
			_ = os.Remove(s.file.Name()) // the system clears its temporary folder in the end
		}
	}
	*s = spool{held: s.held[:0]}
}

package textfile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"example.com/tabletop/engine/text"
)

const (
	maxFileMiB = 32
	maxFile    = maxFileMiB << 20
)

// Open opens a file for NewLines, and says clearly why if it cannot.
func Open(path string) (*os.File, error) {
	file, err := os.Open(asAShellWould(path))
	if err != nil {
		return nil, unreadable(path, Cause(err))
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		_ = file.Close() // nothing was written
		return nil, unreadable(path, isFolder)
	}
	return file, nil
}

// Read returns a whole file in UTF-8, with every line end made \n.
func Read(path string) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // only read
	size := 0
	if info, err := file.Stat(); err == nil {
		size = int(min(info.Size(), maxFile+1))
	}
	if size > maxFile {
		return "", tooBig(path)
	}
	return readWhole(path, file, size)
}

// ReadAll is Read for a stream. The name is for its errors.
func ReadAll(name string, source io.Reader) (string, error) { return readWhole(name, source, 0) }

// readWhole goes a line at a time, so that a file which is one huge line is never held.
func readWhole(name string, source io.Reader, expected int) (string, error) {
	limited := &io.LimitedReader{R: source, N: maxFile + 1}
	lines := NewLines(limited)
	// Nobody waits for an answer here, so the encoding can be judged from a full buffer.
	for lines.failure == nil && len(lines.buf) < cap(lines.buf) {
		lines.fill()
	}
	if kind := notText(lines.buf); kind != nil {
		return "", unreadable(name, kind)
	}
	startHasNUL := bytes.Contains(lines.buf, []byte{0})
	var whole strings.Builder
	whole.Grow(expected)
	for {
		line, err := lines.Next()
		switch badLine := errors.Is(err, ErrTooLong) || errors.Is(err, ErrEncoding); {
		case limited.N == 0:
			return "", tooBig(name)
		case errors.Is(err, io.EOF):
			return whole.String(), nil
		case strings.Contains(line, "\x00"), badLine && startHasNUL && lines.encoding.width() == 1:
			return "", unreadable(name, isBinary)
		case badLine:
			return "", &Error{atLine.With(text.Raw(name), text.Num(lines.Number()), Cause(err))}
		case err != nil:
			return "", unreadable(name, Cause(err))
		}
		whole.WriteString(line)
		if lines.Ended() {
			whole.WriteByte('\n')
		}
	}
}

func tooBig(name string) error { return unreadable(name, fileTooBig.With(text.Num(maxFileMiB))) }

// notText recognises the documents that people most often give in place of a text file.
func notText(raw []byte) text.Text {
	switch {
	case bytes.HasPrefix(raw, []byte("PK\x03\x04")), bytes.HasPrefix(raw, []byte("\xD0\xCF\x11\xE0\xA1\xB1")):
		return isWorkbook
	case bytes.HasPrefix(raw, []byte(`{\rtf`)), bytes.HasPrefix(raw, []byte("%PDF-")):
		return isDocument
	}
	return nil
}

func unreadable(path string, cause text.Text) error {
	return &Error{cannotRead.With(text.Raw(path), cause)}
}

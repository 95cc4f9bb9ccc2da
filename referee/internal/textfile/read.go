package textfile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"example.com/tabletop/engine/text"
)

const maxFileMiB = 32

// Open opens a file for NewLines, and says clearly why if it cannot.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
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
	return ReadAll(path, file)
}

// ReadAll is Read for a stream. The name is for its errors.
func ReadAll(name string, source io.Reader) (string, error) {
	raw, err := io.ReadAll(io.LimitReader(source, maxFileMiB<<20+1))
	if err != nil {
		return "", unreadable(name, Cause(err))
	}
	if len(raw) > maxFileMiB<<20 {
		return "", unreadable(name, fileTooBig.With(text.Num(maxFileMiB)))
	}
	return Decode(name, raw)
}

// Decode is Read for bytes already in hand. The name is for its errors.
func Decode(name string, raw []byte) (string, error) {
	if kind := notText(raw); kind != nil {
		return "", unreadable(name, kind)
	}
	lines := &Lines{buf: raw, failure: io.EOF}
	var whole strings.Builder
	whole.Grow(len(raw))
	for {
		line, err := lines.Next()
		if errors.Is(err, io.EOF) {
			return whole.String(), nil
		}
		if strings.Contains(line, "\x00") || err != nil && lines.encoding.width() == 1 && bytes.Contains(raw, []byte{0}) {
			return "", unreadable(name, isBinary)
		}
		if err != nil {
			return "", &Error{atLine.With(text.Raw(name), text.Num(lines.Number()), Cause(err))}
		}
		whole.WriteString(line)
		if lines.Ended() {
			whole.WriteByte('\n')
		}
	}
}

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

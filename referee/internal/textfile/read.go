// Package textfile reads text however it was saved: UTF-8, UTF-16, Shift_JIS or an encoding that
// the user names, with any line ends.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"

	"example.com/tabletop/engine/text"
)

const (
	maxFileMiB = 32
	maxFile    = maxFileMiB << 20
)

// Reader is how files are read. The zero value guesses, and tells nobody.
type Reader struct {
	// Encoding is that of any file that is not UTF-8 and has no byte order mark. It is not forced
	// on the others, since one command may read a sheet, a log and its input.
	Encoding encoding.Encoding
	// Notify is told when a file is guessed to be Shift_JIS.
	Notify func(notice text.Text)
	// Workbooks has Read and ReadAll return a workbook's bytes as they are, for a reader of card files.
	Workbooks bool
}

// A word that is not ASCII shows at a glance whether a guess was right.
var sampleWord = regexp.MustCompile(`\w{0,10}[^\x00-\x7f](?:\w|[^\x00-\x7f]){0,10}`)

func (r Reader) tell(name string, found encoding.Encoding, line string) {
	if found != japanese.ShiftJIS || r.Encoding != nil || r.Notify == nil {
		return
	}
	var file text.Text = text.Raw(name)
	if name == "-" {
		file = msgStandardInput
	}
	r.Notify(msgTakenAsShiftJIS.With(file, text.Raw(sampleWord.FindString(line))))
}

// Open opens a file for Lines, and says clearly why if it cannot.
func Open(path string) (*os.File, error) {
	file, err := os.Open(asAShellWould(path))
	if err != nil {
		return nil, unreadable(path, Cause(err))
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		_ = file.Close() // nothing was written
		return nil, unreadable(path, msgIsFolder)
	}
	return file, nil
}

// Read returns a whole file in UTF-8, with every line end made \n.
func (r Reader) Read(path string) (string, error) {
	file, err := Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // only read
	var size int64
	if info, err := file.Stat(); err == nil {
		size = info.Size()
	}
	if size > maxFile {
		return "", tooBig(path)
	}
	return r.readWhole(path, file, int(size))
}

// ReadAll is Read for a stream. The name is for messages.
func (r Reader) ReadAll(name string, source io.Reader) (string, error) {
	return r.readWhole(name, source, 0)
}

// readWhole goes a line at a time, so that a file which is one huge line is never held.
func (r Reader) readWhole(name string, source io.Reader, expected int) (string, error) {
	limited := &io.LimitedReader{R: source, N: maxFile + 1}
	var notice text.Text // held back, since a guess that fails further down is no news
	lines := Reader{Encoding: r.Encoding, Notify: func(n text.Text) { notice = n }}.Lines(name, limited)
	// Nobody waits for an answer here, so the encoding can be judged from a full buffer.
	var start []byte
	start, lines.failure = lines.in.Peek(bufferSize)
	if r.Workbooks && bytes.HasPrefix(start, zipMark) {
		return readWorkbook(name, lines.in, limited)
	}
	if kind := r.notText(start); kind != nil {
		return "", unreadable(name, kind)
	}
	startHasNUL := bytes.Contains(start, []byte{0})
	var whole strings.Builder
	whole.Grow(expected)
	for {
		line, err := lines.Next()
		switch fault, isFault := errors.AsType[*Fault](err); {
		case limited.N == 0:
			return "", tooBig(name)
		case errors.Is(err, io.EOF):
			if notice != nil && r.Notify != nil {
				r.Notify(notice)
			}
			return whole.String(), nil
		case strings.Contains(line, "\x00"), isFault && startHasNUL && !lines.isUTF16():
			return "", unreadable(name, msgIsBinary)
		case isFault:
			return "", ErrorAt(name, lines.Number(), text.Sentences(fault.Text, fault.Hint))
		case err != nil:
			return "", unreadable(name, Cause(err))
		}
		whole.WriteString(line)
		if lines.ended {
			whole.WriteByte('\n')
		}
	}
}

func readWorkbook(name string, source io.Reader, limited *io.LimitedReader) (string, error) {
	var whole strings.Builder
	switch _, err := io.Copy(&whole, source); {
	case limited.N == 0:
		return "", tooBig(name)
	case err != nil:
		return "", unreadable(name, Cause(err))
	}
	return whole.String(), nil
}

func tooBig(name string) error { return unreadable(name, msgFileTooBig.With(text.Num(maxFileMiB))) }

// How an .xlsx or an .ods starts, and an .xls or a workbook with a password.
var (
	zipMark       = []byte("PK\x03\x04")
	oldOfficeMark = []byte("\xD0\xCF\x11\xE0\xA1\xB1")
)

// notText recognises the documents that people most often give in place of a text file.
func (r Reader) notText(raw []byte) text.Text {
	switch {
	case bytes.HasPrefix(raw, oldOfficeMark) && r.Workbooks:
		return msgIsOldWorkbook
	case bytes.HasPrefix(raw, zipMark), bytes.HasPrefix(raw, oldOfficeMark):
		return msgIsWorkbook
	case bytes.HasPrefix(raw, []byte(`{\rtf`)), bytes.HasPrefix(raw, []byte("%PDF-")):
		return msgIsDocument
	}
	return nil
}

func unreadable(path string, cause text.Text) error {
	return text.Error{Text: msgCannotRead.With(text.Raw(path), cause)}
}

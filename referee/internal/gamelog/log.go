// Package gamelog keeps a game's lines in a locked, append-only file. What the lines mean is the
// engine's business.
package gamelog

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

// Log is an open log. Read it to the end with Next, call Continue, and then Append.
type Log struct {
	path    string
	file    storage
	lock    io.Closer
	created bool

	lines    *textfile.Lines
	readAll  bool
	torn     *tornLine
	writable bool
	size     int64 // of the lines that count
	spoiled  bool  // a failed write may have left bytes beyond size
	left     fingerprint
}

// storage is the part of os.File that a log uses.
type storage interface {
	io.ReaderAt
	io.WriterAt
	io.Closer
	Stat() (fs.FileInfo, error)
	Sync() error
	Truncate(size int64) error
}

// Open opens and locks the log at path, which need not exist yet. It changes nothing in it.
func Open(path string, files textfile.Reader) (*Log, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fault(cannotOpen, path, notOrdinary)
	}
	log, err := open(path, os.O_CREATE|os.O_EXCL, files)
	if errors.Is(err, fs.ErrExist) {
		log, err = open(path, 0, files)
	}
	if err != nil {
		return nil, fault(cannotOpen, path, textfile.Cause(err))
	}
	return log, nil
}

func open(path string, create int, files textfile.Reader) (*Log, error) {
	file, err := os.OpenFile(path, os.O_RDWR|create, 0o666)
	if err != nil {
		return nil, err
	}
	held, err := lock(file)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	log := &Log{path: path, file: file, lock: held, created: create != 0}
	info, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, held.Close(), file.Close())
	}
	log.size = info.Size()
	log.created = log.created && log.size == 0
	log.lines = files.Lines(path, io.NewSectionReader(file, 0, log.size))
	log.lines.IsLog = true
	return log, nil
}

// Path is where the log is.
func (l *Log) Path() string { return l.path }

// Number is the number of the line that Next last met.
func (l *Log) Number() int { return l.lines.Number() }

// Next returns the next whole line, or io.EOF. A torn last line is never returned.
func (l *Log) Next() (string, error) {
	if l.readAll {
		return "", io.EOF
	}
	line, err := l.lines.Next()
	switch bad, isBad := errors.AsType[*textfile.Fault](err); {
	case err == nil:
		return line, nil
	case isBad:
		return "", textfile.ErrorAt(l.path, l.Number(), text.Sentences(bad.Text, bad.Hint))
	case errors.Is(err, textfile.ErrTorn):
		l.torn = &tornLine{line, l.lines.Number(), l.lines.Offset()}
	case !errors.Is(err, io.EOF):
		return "", fault(cannotOpen, l.path, textfile.Cause(err))
	}
	l.readAll = true
	return "", io.EOF
}

// Continue makes the log ready for Append, once the caller has accepted every line of it. If the
// last line was torn, Continue sets it aside and returns a warning.
func (l *Log) Continue() (warning text.Text, err error) {
	if !l.readAll {
		return nil, fault(cannotSave, l.path, notReplayed)
	}
	if l.torn != nil {
		if warning, err = l.setAside(*l.torn); err != nil {
			return nil, err
		}
		l.torn = nil
	}
	if l.left.sum, err = l.checksum(); err != nil {
		return nil, fault(cannotOpen, l.path, textfile.Cause(err))
	}
	l.writable = true
	return warning, nil
}

// Append puts lines on the disk in the file's own encoding: all of them, or with an error none.
func (l *Log) Append(lines ...string) error {
	if !l.writable {
		return fault(cannotSave, l.path, notReplayed)
	}
	var raw []byte
	for _, line := range lines {
		if cause := unfit(line); cause != nil {
			return fault(cannotSave, l.path, cause)
		}
		raw = append(raw, l.lines.Encode(line)...)
	}
	if len(raw) == 0 {
		return nil
	}
	if err := l.write(raw); err != nil {
		return fault(cannotSave, l.path, textfile.Cause(err))
	}
	return nil
}

func (l *Log) write(raw []byte) error {
	if err := l.rollBack(); err != nil {
		return err
	}
	if !l.StillOurs() {
		return text.Error{Text: changedMeanwhile}
	}
	_, err := l.file.WriteAt(raw, l.size)
	if err == nil {
		err = l.file.Sync()
	}
	if err != nil {
		l.spoiled = true
		return errors.Join(err, l.rollBack())
	}
	if l.size == 0 {
		syncFolder(l.path)
	}
	l.size += int64(len(raw))
	l.wrote(raw)
	return nil
}

func (l *Log) rollBack() error {
	if !l.spoiled {
		return nil
	}
	if err := l.file.Truncate(l.size); err != nil {
		return err
	}
	l.spoiled = false
	_ = l.file.Sync() // the next write's sync reports a disk that is still failing
	return nil
}

// Close releases the log. A file that Open made and that is still empty is removed.
func (l *Log) Close() error { return l.close(l.size == 0) }

// Discard is Close for a game not worth keeping. It never removes a file that was there before.
func (l *Log) Discard() error { return l.close(true) }

func (l *Log) close(remove bool) error {
	err := l.rollBack()
	remove = remove && l.created && l.StillOurs()
	l.writable = false
	err = errors.Join(err, l.lock.Close(), l.file.Close())
	if remove {
		err = errors.Join(err, os.Remove(l.path))
	}
	if err != nil {
		return fault(cannotSave, l.path, textfile.Cause(err))
	}
	return nil
}

// syncFolder makes a new file's name outlast a power cut, on the systems that can.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// unfit says why a line would not read back as itself, if so.
func unfit(line string) text.Text {
	switch {
	case len(line) > textfile.MaxLine:
		return textfile.ErrTooLong
	case strings.ContainsAny(line, "\r\n"), !utf8.ValidString(line):
		return notOneLine
	}
	return nil
}

func fault(what *text.Phrase, path string, cause text.Text) error {
	return text.Error{Text: what.With(text.Raw(path), cause)}
}

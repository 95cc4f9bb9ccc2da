package playtest

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/session"
	"example.com/tabletop/referee/internal/textfile"
)

const (
	savedHeading = "# Games played by `referee playtest`."
	savedEnding  = "# End of the playtest."
)

// holdsOnlyAPlaytest is false for any other file, and for a playtest's that `play` has added to.
// One in format 1, which has no `format` line, has no ending either.
func holdsOnlyAPlaytest(file io.Reader) bool {
	lines := bufio.NewScanner(file)
	if !lines.Scan() || lines.Text() != savedHeading {
		return false
	}
	last, hasFormat := "", false
	for lines.Scan() {
		last = lines.Text()
		hasFormat = hasFormat || strings.HasPrefix(last, "format ")
	}
	return lines.Err() == nil && (last == savedEnding || !hasFormat)
}

// StartSaving replaces an earlier playtest's games, but no other file: that could be a real game's log.
func StartSaving(path string) (w io.Writer, finish func() error, err error) {
	failed := func(cause text.Text) error { return session.FlagError("--save "+path, cause) }
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return nil, nil, failed(textfile.Cause(err))
	}
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if !holdsOnlyAPlaytest(io.NewSectionReader(file, 0, info.Size())) || file.Truncate(0) != nil {
			_ = file.Close() // nothing was written
			return nil, nil, failed(msgWouldOverwrite)
		}
	}
	out := bufio.NewWriterSize(file, 64<<10)
	_, _ = fmt.Fprintf(out, "%s\nformat %d\n", savedHeading, engine.LogFormat) // a bufio.Writer keeps its error for Flush
	return out, func() error {
		_, _ = fmt.Fprintln(out, savedEnding)
		if err := errors.Join(out.Flush(), file.Close()); err != nil {
			return failed(textfile.Cause(err))
		}
		return nil
	}, nil
}

var msgWouldOverwrite = text.Define("The file holds something other than playtest games, and was left as it is.", "プレイテスト以外の内容があるファイルなので、上書きしませんでした。")

package referee

import (
	"cmp"
	"io"
	"os"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

// watchedOutput remembers its first failed write.
type watchedOutput struct {
	out io.Writer
	err error
}

func (w *watchedOutput) Write(data []byte) (int, error) {
	n, err := w.out.Write(data)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// WatchOutput returns a function that reports whether anything written to Out from now on was lost.
func (c *Console) WatchOutput() (lost func() error) {
	watched := &watchedOutput{out: c.Out}
	c.Out = watched
	return func() error {
		if watched.err == nil {
			return nil
		}
		return text.Error{Text: msgOutputLost.With(textfile.Cause(watched.err))}
	}
}

// fileOf is the file behind a writer, if there is one.
func fileOf(w io.Writer) (file *os.File, isFile bool) {
	if watched, isWatched := w.(*watchedOutput); isWatched {
		w = watched.out
	}
	file, isFile = w.(*os.File)
	return file, isFile
}

var msgOutputLost = text.Define("Cannot write the output. {0}", "出力を書き込めません。{0}")

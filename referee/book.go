package referee

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/book"
	"example.com/tabletop/referee/internal/session"
)

// BookRequest is what `referee book` is asked for. The zero value is the whole rulebook in Markdown.
type BookRequest struct {
	HTML   bool
	Aid    bool   // a one-page player aid instead
	Source string // the original rulebook, or "-" for standard input: its uncited lines are listed instead
}

// Book prints a game's rulebook as a table with this set-up plays it.
func Book(c Console, setup Setup, request BookRequest) error {
	setup.Game = cmp.Or(setup.Game, c.houseRules().Game())
	if setup.Game == "" {
		return text.Error{Text: msgBookNeedsGame}
	}
	match := session.NewMatch(c.files().Read)
	if err := c.setup(setup).Start(match.Do); err != nil {
		return err
	}
	now := match.Position()
	switch {
	case request.Source != "":
		return listUncited(c, now.Game().Name(), request.Source)
	case request.Aid:
		return printBook(c, book.NewAid(now, c.houseRules(), c.Lang), request)
	}
	return printBook(c, book.New(now, c.houseRules(), c.Lang), request)
}

type printable interface {
	Write(io.Writer, book.Format) error
}

func printBook(c Console, pages printable, request BookRequest) error {
	if c.JSON {
		return announce.WriteJSON(c.Out, pages)
	}
	format := book.Markdown
	if request.HTML {
		format = book.HTML
	}
	out := bufio.NewWriter(c.Out)
	err := pages.Write(out, format)
	return cmp.Or(err, out.Flush())
}

func listUncited(c Console, game, path string) error {
	source, err := c.readFileOrInput(c.textFiles(), path)
	if err != nil {
		return err
	}
	coverage := book.Cover(game, path, source)
	if past := coverage.PastEnd; len(past) > 0 {
		c.Warn(msgCitedPastEnd.With(text.Raw(game), text.Num(past[len(past)-1]), text.Raw(path)))
	}
	if c.JSON {
		return announce.WriteJSON(c.Out, coverage)
	}
	out := bufio.NewWriter(c.Out)
	for _, line := range coverage.Uncited {
		fmt.Fprintf(out, "L%-4d %s\n", line.Number, text.Raw(strings.ReplaceAll(line.Text, "\t", " ")).In(c.Lang))
	}
	fmt.Fprintln(out, msgUncited.With(text.Num(len(coverage.Uncited)), text.Num(coverage.Lines), text.Raw(game)).In(c.Lang))
	return out.Flush()
}

var (
	msgBookNeedsGame = text.Define("Name a game, as in “referee book masters”.", "「referee book masters」のように、ゲームを指定してください。")
	msgCitedPastEnd  = text.Define(
		"The rules of {0} cite lines up to L{1}, past the end of {2}. Is it the right rulebook?",
		"{0}のルールはL{1}まで参照していますが、{2}はそれより前で終わっています。ファイルを確認してください。")
	msgUncited = text.Define(
		"{0} of {1} {1|line|lines} with text {0|is|are} cited by no rule of {2}.",
		"空行を除く{1}行のうち、{2}のどのルールも参照していない行は{0}行です。")
)

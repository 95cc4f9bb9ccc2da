// Package announce puts verdicts into words: as text to read aloud, or as JSON.
package announce

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/lookup"
	"example.com/tabletop/referee/internal/session"
)

// Width is the page, in terminal cells.
const Width = 80

// Writer writes text for people.
type Writer struct {
	out    io.Writer
	lang   text.Lang
	colour bool
	// Verbose has everything said every time.
	Verbose bool
	// House has the titles of house rules in both languages, where a game has only one.
	House features.House

	cited map[engine.RuleID]bool // in this game
}

// NewWriter makes a Writer. Colour only ever repeats what the marks and words say.
func NewWriter(out io.Writer, lang text.Lang, colour bool) *Writer {
	return &Writer{out: out, lang: lang, colour: colour, cited: map[engine.RuleID]bool{}}
}

func (w *Writer) paint(attribute color.Attribute, s string) string {
	if !w.colour {
		return s
	}
	ink := color.New(attribute)
	ink.EnableColor()
	return ink.Sprint(s)
}

// Say writes a paragraph.
func (w *Writer) Say(message text.Text) {
	fmt.Fprintln(w.out, strings.Join(text.Wrap(message.In(w.lang), Width), "\n"))
}

// Block writes lines that are laid out already.
func (w *Writer) Block(lines text.Text) {
	fmt.Fprintln(w.out, strings.TrimRight(lines.In(w.lang), "\n"))
}

// Columns writes rows of cells.
func (w *Writer) Columns(rows [][]string) {
	w.Block(text.Lazy(func(text.Lang) string { return text.Columns(Width, rows) }))
}

// Answer announces an answer: its mark, each thing that followed with its rule, and what is waited for.
func (w *Writer) Answer(answer *session.Answer) {
	v := &answer.Verdict
	if v.Supposed != nil && v.Kind == engine.Info {
		w.Supposition(v.Supposed)
		w.Hint(text.Sentences[text.Text](msgFreshTable, lookup.MsgTryInstead))
		return
	}
	if v.Applied && v.Role == engine.StartsGame {
		clear(w.cited)
	}
	if answer.Explained != nil && !w.Verbose {
		w.events(" ", answer.Explained, true)
		w.pending(pendingAfter(answer.Explained))
		fmt.Fprintln(w.out)
	}
	switch v.Kind {
	case engine.Legal:
		if v.Tried {
			w.entry(w.mark(v.Kind), msgWouldBeLegal)
			w.events(" ", v, true)
		} else {
			w.events(w.mark(v.Kind), v, w.Verbose)
		}
	case engine.Illegal:
		message := v.Message
		if v.Tried {
			message = msgWouldBeIllegal.With(message)
		}
		w.entry(w.mark(v.Kind), message, v.Rules()...)
	case engine.Error:
		w.entry(w.mark(v.Kind), v.Message)
	case engine.Info:
		if v.Message != nil {
			w.Say(v.Message)
		}
	case engine.Blank:
	}
	if v.Applied && v.Role == engine.StartsGame {
		w.HouseRules(v.After)
	}
	w.Hint(v.Hint)
	if v.Detail != nil {
		w.Block(v.Detail)
	}
	w.Pending(pendingAfter(v))
	w.moves(answer.Moves, answer.Patterns)
}

// Hint writes advice under a verdict, if there is any.
func (w *Writer) Hint(hint text.Text) {
	if hint != nil {
		w.entry(" ", hint)
	}
}

// Opening announces a new game, and what it waits for.
func (w *Writer) Opening(verdicts []engine.Verdict, now engine.Position) {
	for _, v := range verdicts {
		w.events(" ", &v, true)
	}
	w.HouseRules(now)
	w.Pending(now.Pending())
}

// Pending says what is waited for, if anything is.
func (w *Writer) Pending(pending text.Text) {
	if !w.Verbose {
		pending = Short(pending)
	}
	w.pending(pending)
}

func (w *Writer) pending(pending text.Text) {
	if pending != nil {
		w.entry(w.paint(color.FgCyan, "…"), pending)
	}
}

func pendingAfter(v *engine.Verdict) text.Text {
	if v.Kind != engine.Legal || v.Role == engine.DeclaresCards || v.Role == engine.NamesFormat || v.Role == engine.ChoosesRules || v.Role == engine.Remarks {
		return nil
	}
	return v.After.Pending()
}

// entry writes one wrapped message after a mark, with its rules at the right margin.
func (w *Writer) entry(mark string, message text.Text, rules ...engine.RuleID) {
	w.flushRight(w.wrapped(mark, message, w.labels(rules)))
}

// wrapped puts the first label beside the message if there is room, and returns the labels that are left.
func (w *Writer) wrapped(mark string, message text.Text, labels []string) []string {
	lines := text.Wrap(message.In(w.lang), Width-2)
	for i, line := range lines {
		if used := 2 + text.Width(line); i == len(lines)-1 && len(labels) > 0 && used+2+text.Width(labels[0]) <= Width {
			w.labelled(mark+" "+line, used, labels[0])
			labels = labels[1:]
		} else {
			fmt.Fprintln(w.out, strings.TrimRight(mark+" "+line, " "))
		}
		mark = " "
	}
	return labels
}

func (w *Writer) flushRight(labels []string) {
	for _, label := range labels {
		w.labelled("", 0, label)
	}
}

func (w *Writer) labelled(left string, used int, label string) {
	fmt.Fprintln(w.out, left+strings.Repeat(" ", max(0, Width-used-text.Width(label)))+w.paint(color.Faint, label))
}

// GameRow is a game's name, title and number of players.
func GameRow(game engine.Game, lang text.Lang) []string {
	least, most := game.Players()
	players := msgPlayerRange.With(text.Num(least), text.Num(most))
	if least == most {
		players = msgPlayerCount.With(text.Num(least))
	}
	return []string{game.Name(), game.Title().In(lang), players.In(lang)}
}

func (w *Writer) moves(lines, patterns []text.Text) {
	if len(lines) > 0 {
		w.Say(msgMoves)
		w.grid(lines)
	}
	if len(patterns) > 0 {
		w.Say(msgPatterns)
		for _, pattern := range patterns {
			w.entry(" ", pattern)
		}
	}
}

func (w *Writer) grid(items []text.Text) {
	cells, widest := lookup.SayAll(items, w.lang), 0
	for _, cell := range cells {
		widest = max(widest, text.Width(cell))
	}
	var rows [][]string
	for row := range slices.Chunk(cells, max(1, (Width-2)/(widest+2))) {
		rows = append(rows, append([]string{""}, row...))
	}
	w.Columns(rows)
}

var (
	msgFreshTable     = text.Define("That was on a fresh table.", "これは新しい盤面での結果です。")
	msgMoves          = text.Define("These lines are legal now:", "いま入力できる行:")
	msgPatterns       = text.Define("And lines of these forms, where the cards allow:", "カードしだいで使える形:")
	msgPlayerCount    = text.Define("{0} players", "{0}人用")
	msgPlayerRange    = text.Define("{0} to {1} players", "{0}〜{1}人用")
	msgWouldBeIllegal = text.Define("That would be refused: {0}", "その行は認められません: {0}")
	msgWouldBeLegal   = text.Define("That would be legal. Nothing has changed, but this would follow:", "その行は認められます。盤面はそのままですが、実行すると次のようになります。")
)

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
	"example.com/tabletop/referee/internal/session"
)

// Width is the page, in terminal cells.
const Width = 80

// Writer writes text for people.
type Writer struct {
	out    io.Writer
	lang   text.Lang
	colour bool
}

// NewWriter makes a Writer. Colour only ever repeats what the marks and words say.
func NewWriter(out io.Writer, lang text.Lang, colour bool) *Writer { return &Writer{out, lang, colour} }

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
	switch v.Kind {
	case engine.Legal:
		if v.Tried {
			w.entry(w.paint(color.FgGreen, "✓"), msgWouldBeLegal)
			w.events(" ", v)
		} else {
			w.events(w.paint(color.FgGreen, "✓"), v)
		}
	case engine.Illegal:
		message := v.Message
		if v.Tried {
			message = msgWouldBeIllegal.With(message)
		}
		w.entry(w.paint(color.FgRed, "✗"), message, v.Rules()...)
	case engine.Error:
		w.entry(w.paint(color.FgYellow, "?"), v.Message)
	case engine.Info:
		if v.Message != nil {
			w.Say(v.Message)
		}
	case engine.Blank:
	}
	if v.Hint != nil {
		w.entry(" ", v.Hint)
	}
	if v.Detail != nil {
		w.Block(v.Detail)
	}
	w.Pending(pendingAfter(v))
	w.moves(answer.Moves, answer.Patterns)
}

// Opening announces a new game, and what it waits for.
func (w *Writer) Opening(verdicts []engine.Verdict, now engine.Position) {
	for _, v := range verdicts {
		w.events(" ", &v)
	}
	w.Pending(now.Pending())
}

// Pending says what is waited for, if anything is.
func (w *Writer) Pending(pending text.Text) {
	if pending != nil {
		w.entry(w.paint(color.FgCyan, "…"), pending)
	}
}

func pendingAfter(v *engine.Verdict) text.Text {
	if v.Kind != engine.Legal || v.Role == engine.DeclaresCards || v.Role == engine.NamesFormat || v.Role == engine.ChoosesRules {
		return nil
	}
	return v.After.Pending()
}

// events writes what followed from a line, with a mark before the first.
func (w *Writer) events(mark string, v *engine.Verdict) {
	var shown []engine.RuleID
	for i, event := range v.Events {
		message := event.Message
		switch {
		case event.Implied && (i == 0 || !v.Events[i-1].Implied):
			message = msgFirst.With(message)
		case !event.Implied && i > 0 && v.Events[i-1].Implied:
			message = msgThen.With(message)
		}
		if event.Rule == "" || i > 0 && event.Rule == v.Events[i-1].Rule {
			w.entry(mark, message)
		} else {
			w.entry(mark, message, event.Rule)
		}
		mark, shown = " ", append(shown, event.Rule)
	}
	// `why` has the plain rules that needed no sentence, but a ruling never decides unseen.
	rulings := slices.DeleteFunc(v.Rules(), func(rule engine.RuleID) bool {
		found := features.Find(rule)
		return slices.Contains(shown, rule) || found == nil || !found.Ruling
	})
	for _, label := range w.labels(rulings) {
		w.flushRight("", 0, label)
	}
}

// entry writes one wrapped message after a mark, with its rules at the right margin.
func (w *Writer) entry(mark string, message text.Text, rules ...engine.RuleID) {
	lines, labels := text.Wrap(message.In(w.lang), Width-2), w.labels(rules)
	for i, line := range lines {
		if used := 2 + text.Width(line); i == len(lines)-1 && len(labels) > 0 && used+2+text.Width(labels[0]) <= Width {
			w.flushRight(mark+" "+line, used, labels[0])
			labels = labels[1:]
		} else {
			fmt.Fprintln(w.out, strings.TrimRight(mark+" "+line, " "))
		}
		mark = " "
	}
	for _, label := range labels {
		w.flushRight("", 0, label)
	}
}

func (w *Writer) flushRight(left string, used int, label string) {
	fmt.Fprintln(w.out, left+strings.Repeat(" ", max(0, Width-used-text.Width(label)))+w.paint(color.Faint, label))
}

// labels names rules, several to a line where they fit.
func (w *Writer) labels(rules []engine.RuleID) []string {
	var lines []string
	for _, rule := range rules {
		label := Label(rule).In(w.lang)
		if last := len(lines) - 1; last >= 0 && text.Width(lines[last])+2+text.Width(label) <= Width-4 {
			lines[last] += ", " + label
		} else {
			lines = append(lines, label)
		}
	}
	return lines
}

// Label is a rule's ID, marked if it is a ruling, with the options that change it.
func Label(rule engine.RuleID) text.Text {
	mark, id := features.Find(rule), text.Raw(rule)
	if mark == nil {
		return id
	}
	options := text.Raw(strings.Join(mark.Options, ", "))
	switch {
	case mark.Ruling && options != "":
		return msgRulingOption.With(id, options)
	case mark.Ruling:
		return msgRuling.With(id)
	case options != "":
		return msgOption.With(id, options)
	}
	return id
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
	cells, widest := sayAll(items, w.lang), 0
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
	msgFirst          = text.Define("First, as usual: {0}", "先に通常どおり: {0}")
	msgMoves          = text.Define("These lines are legal now:", "いま入力できる行:")
	msgOption         = text.Define("{0} (option {1})", "{0}（オプション {1}）")
	msgPatterns       = text.Define("And lines of these forms, where the cards allow:", "カードしだいで使える形:")
	msgPlayerCount    = text.Define("{0} players", "{0}人用")
	msgPlayerRange    = text.Define("{0} to {1} players", "{0}〜{1}人用")
	msgRuling         = text.Define("{0} (ruling)", "{0}（裁定）")
	msgRulingOption   = text.Define("{0} (ruling; option {1})", "{0}（裁定・オプション {1}）")
	msgThen           = text.Define("Then: {0}", "続いて: {0}")
	msgWouldBeIllegal = text.Define("That would be refused: {0}", "その行は認められません: {0}")
	msgWouldBeLegal   = text.Define("That would be legal. Nothing has changed, but this would follow:", "その行は認められます。盤面はそのままですが、実行すると次のようになります。")
)

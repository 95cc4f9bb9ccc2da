package terminal

import (
	"os"
	"os/signal"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
	"github.com/peterh/liner"
)

// errCleared is Ctrl-C: the line is dropped. Ctrl-D is io.EOF.
var errCleared = liner.ErrPromptAborted

// editor reads lines from standard input, which must be a terminal, with history and completion.
type editor struct{ state *liner.State }

// openEditor takes the terminal over. complete gives the endings of a half-typed line, and what precedes them.
func openEditor(complete func(typed string) (head string, endings []string)) *editor {
	// Between two prompts Ctrl-C is a signal, which would end the program and leave the echo off.
	// It is caught, since Windows cannot ignore it.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	// The editor would go by the locale, and take ♥ for two cells where text.Width takes one.
	runewidth.DefaultCondition.EastAsianWidth = false
	state := liner.NewLiner()
	state.SetCtrlCAborts(true)
	state.SetMultiLineMode(true) // the only mode that measures Japanese correctly
	state.SetTabCompletionStyle(liner.TabPrints)
	state.SetWordCompleter(func(line string, cursor int) (string, []string, string) {
		runes := []rune(line)
		head, endings := complete(string(runes[:cursor]))
		if len(endings) == 1 && !strings.HasSuffix(endings[0], "=") {
			endings[0] += " "
		}
		return head, endings, string(runes[cursor:])
	})
	return &editor{state}
}

// ask reads a line, which starts out as the text given.
func (e *editor) ask(prompt, text string) (string, error) {
	// The editor refuses a prompt with an invisible character, such as the joiner in some emoji.
	return e.state.PromptWithSuggestion(strings.Map(func(c rune) rune {
		if unicode.Is(unicode.C, c) {
			return -1
		}
		return c
	}, prompt), text, -1)
}

// remember adds a line to what the arrow keys bring back.
func (e *editor) remember(line string) { e.state.AppendHistory(line) }

// close gives the terminal back.
func (e *editor) close() error {
	defer signal.Reset(os.Interrupt)
	return e.state.Close()
}

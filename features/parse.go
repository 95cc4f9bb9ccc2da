package features

import (
	"fmt"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine/text"
)

// Parse is Gherkin's parser for a file as people type it: with any line ends, full-width spaces and
// marks, and English or Japanese keywords under no `# language` line. The feature is nil if the file
// has none. The lines are those that its locations count, without their indentation. An error is a
// *SyntaxError.
func Parse(content string) (feature *messages.Feature, lines []string, err error) {
	return parse(norm.NFC.String(content), newTree()) // text from a Mac may have ば as は and a mark
}

func parse(content string, into gherkin.AstBuilder) (feature *messages.Feature, lines []string, err error) {
	content = strings.ReplaceAll(strings.ReplaceAll(content, "\r\n", "\n"), "\r", "\n")
	tree := &joiner{AstBuilder: into}
	source := &scanner{lines: strings.Split(content, "\n"), tree: tree}
	if err := gherkin.NewParser(tree).Parse(source, newMatcher(source)); tree.isFull() {
		return nil, source.lines, &SyntaxError{Line: tree.lastLine, Problem: msgTooManyLines, TooLong: true}
	} else if err != nil {
		return nil, source.lines, syntaxError(err, tree.lastLine)
	}
	return tree.GetGherkinDocument().Feature, source.lines, nil
}

// SyntaxError is the first line that Gherkin cannot read. Later ones often follow from it.
type SyntaxError struct {
	Line      int
	Problem   text.Text
	Misplaced bool // the line is nothing that may stand there, and may be a slip for a step or a heading
	TooLong   bool // the file has passed its limit of lines there
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d: %s", e.Line, e.Problem.In(text.English))
}

// syntaxError goes by the text of Gherkin's error, which has no fields: "(line:column): message".
func syntaxError(err error, lastLine int) *SyntaxError {
	_, first, _ := strings.Cut(err.Error(), "(")
	first, _, _ = strings.Cut(first, "\n")
	fault := &SyntaxError{}
	if _, err := fmt.Sscanf(first, "%d:", &fault.Line); err != nil {
		fault.Line = 1
	}
	switch _, message, _ := strings.Cut(first, "): "); {
	case strings.HasPrefix(message, "unexpected end of file"):
		fault.Line, fault.Problem = lastLine, msgEndsEarly
	case strings.HasPrefix(message, "inconsistent cell count"):
		fault.Problem = msgCellCount
	case strings.HasPrefix(message, "A tag may not"):
		fault.Problem = msgBadTag
	case strings.HasPrefix(message, "Language not supported"):
		fault.Problem = msgBadLanguage
	case strings.Contains(message, "#FeatureLine"):
		fault.Problem = msgNoFeature
	default:
		fault.Problem, fault.Misplaced = msgMisplaced, true
	}
	return fault
}

var (
	msgBadLanguage  = text.Define("Gherkin has no such language.", "Gherkinにこの言語はありません。")
	msgBadTag       = text.Define("A tag cannot have a space in it.", "タグに空白は使えません。")
	msgCellCount    = text.Define("This row does not have as many cells as the first row of its table.", "この行のセルの数が、表の1行目と違います。")
	msgEndsEarly    = text.Define("The file ends too soon: a doc string is not closed, or a tag has nothing under it.", "ファイルが途中で終わっています。複数行の文字列が閉じていないか、タグの下に何もありません。")
	msgMisplaced    = text.Define("Gherkin cannot read this line here. A step starts with Given, When, Then, And or But, under a scenario.", "この位置のこの行はGherkinとして読めません。ステップはシナリオの下に置き、Given・When・Then・And・But（前提・もし・ならば・かつ・しかし）で始めます。")
	msgTooManyLines = text.Define("A feature file may have 200,000 lines, besides its doc strings. Split this one.", "featureファイルは、複数行の文字列を除いて200,000行までです。ファイルを分けてください。")
	msgNoFeature    = text.Define("A feature file starts with a line such as `Feature: Our rulings`.", "featureファイルは「機能: うちの裁定」のような行で始めます。")
)

package features

import (
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

func newTree() gherkin.AstBuilder { return gherkin.NewAstBuilder((&messages.Incrementing{}).NewId) }

// joiner hands Gherkin a run of free text as one token. Line by line, its time grows with the square
// of a doc string's length, and a saved game may have a million lines.
type joiner struct {
	gherkin.AstBuilder
	run      *gherkin.Token
	joined   strings.Builder
	lastLine int // that was more than free text or blank
	tokens   int
}

// mostTokens bounds the tree, which takes about a kilobyte for each.
const mostTokens = 200_000

// isFull allows for the token that ends the file, and for the empty line before it.
func (b *joiner) isFull() bool { return b.tokens > mostTokens+2 }

func (b *joiner) Build(token *gherkin.Token) (bool, error) {
	switch {
	case token.Type == gherkin.TokenTypeOther && b.run != nil:
		b.joined.WriteString("\n" + token.Text)
		b.run.Text = b.joined.String()
		return true, nil
	case token.Type == gherkin.TokenTypeOther:
		b.run = token
		b.joined.Reset()
		b.joined.WriteString(token.Text)
	case token.Type != gherkin.TokenTypeEmpty:
		b.run, b.lastLine = nil, token.Location.Line
	}
	b.tokens++
	return b.AstBuilder.Build(token)
}

// stepless leaves steps and examples out of the tree. A look-up reads every rule, and would spend a
// fifth of its time on them.
type stepless struct {
	gherkin.AstBuilder
	depth int // within a part that is left out
}

func (b *stepless) StartRule(part gherkin.RuleType) (bool, error) {
	if b.depth > 0 || part == gherkin.RuleTypeStep || part == gherkin.RuleTypeExamplesDefinition {
		b.depth++
		return true, nil
	}
	return b.AstBuilder.StartRule(part)
}

func (b *stepless) EndRule(part gherkin.RuleType) (bool, error) {
	if b.depth > 0 {
		b.depth--
		return true, nil
	}
	return b.AstBuilder.EndRule(part)
}

func (b *stepless) Build(token *gherkin.Token) (bool, error) {
	if b.depth > 0 {
		return true, nil
	}
	return b.AstBuilder.Build(token)
}

package scenario

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/japanese"
)

const (
	stepIndent = "    "
	docIndent  = "      "
	fence      = docIndent + `"""`
)

// page is a feature file being written. It keeps its first error.
type page struct {
	out  *bufio.Writer
	lang text.Lang
	size int
	err  error
}

func (p *page) line(line string) {
	switch p.size += len(line) + 1; {
	case p.err != nil:
	case len(line) > longestLine:
		p.err = errLineTooLong
	case p.size > mostSaved:
		p.err = errTooLong
	default:
		_, p.err = p.out.WriteString(line + "\n")
	}
}

func (p *page) step(step string) {
	if p.lang == text.Japanese {
		step = japanese.Step(step, engine.Position{})
	}
	p.line(stepIndent + step)
}

func (p *page) state(step string, position engine.Position) {
	state, err := position.State()
	p.err = cmp.Or(p.err, err)
	p.step(step)
	p.line(fence)
	for _, line := range layOut(state, "", "", "") {
		p.docLine(line)
	}
	p.line(fence)
}

// docLine writes a line of the line language or of JSON. Both know \uXXXX, and have odd characters
// only inside quotes. Gherkin would turn \"\"\" into three bare quotation marks.
func (p *page) docLine(line string) {
	var b strings.Builder
	for _, c := range strings.ReplaceAll(line, `\"\"\"`, `\"\"\u0022`) {
		if c <= 0xFFFF && !unicode.IsGraphic(c) {
			fmt.Fprintf(&b, `\u%04x`, c)
		} else {
			b.WriteRune(c)
		}
	}
	p.line(docIndent[:min(len(docIndent), max(0, longestLine-b.Len()))] + b.String())
}

// write leaves the move and the rule out of the titles, so that each has one place to be edited.
func (t *Transcript) write(out io.Writer, now engine.Position, lang text.Lang) error {
	p := &page{out: bufio.NewWriter(out), lang: lang, err: t.earlier.err}
	if lang == text.Japanese {
		p.line("# language: ja")
	}
	p.line(msgFeature.With(now.Game().Title()).In(lang))
	p.line("")
	p.line("  " + msgScenario.With(text.Num(now.Turn())).In(lang))
	t.writeGame(p)
	keyword, tense := "Then", "is"
	if v := &t.verdict; v.Kind != engine.Blank {
		if v.Verb == verbAllow && t.refusal.Kind != engine.Blank {
			p.step("When " + typing(t.refused.Typed))
			p.step("Then " + expectation(&t.refusal))
		}
		p.step("When " + typing(t.latest.Typed))
		p.step("Then " + expectation(v))
		for _, line := range text.Wrap(v.Summary().In(lang), 72) {
			p.line(stepIndent + "# " + text.Raw(line).In(lang))
		}
		if keyword = "And"; v.Tried && v.Kind == engine.Legal {
			now, tense = v.After, "would be"
		}
	}
	p.state(keyword+" the state "+tense+":", now)
	// The state may not show what is under way, such as an attack's target. Its outcome does.
	if next := now.AfterUsualAnswers(); next.Exists() && t.verdict.Kind == engine.Legal {
		p.state("And the usual answers would lead to:", next)
	}
	if p.err != nil {
		return p.err
	}
	return p.out.Flush()
}

func (t *Transcript) writeGame(p *page) {
	house := slices.DeleteFunc(t.opening.SetupLines(), func(line string) bool { return !strings.HasPrefix(line, "house ") })
	past := t.earlier.reader()
	if len(house) > 0 {
		past = io.MultiReader(strings.NewReader(strings.Join(house, "\n")+"\n"), past)
	}
	game, names, playersLine := t.opening.Game().Name(), t.opening.Players(), t.opening.SetupLines()[1]
	plain := !slices.ContainsFunc(strings.Fields(playersLine), needsCare)
	p.step("Given the lines are in format " + strconv.Itoa(cmp.Or(t.openingFormat, engine.LogFormat)))
	if plain {
		p.step("And a game of " + game + " between " + inWords(names))
	} else {
		p.step("And a game of " + game)
		past = io.MultiReader(strings.NewReader(playersLine+"\n"), past)
	}
	var options []string
	for _, option := range t.opening.Options() {
		options = append(options, option.Name+"="+option.Value)
	}
	if options != nil {
		p.step("And the options " + inWords(options))
	}
	if plain && len(house) == 0 && t.earlier.empty() {
		return
	}
	p.step("And these lines were typed:")
	p.line(fence)
	lines := bufio.NewScanner(past)
	lines.Buffer(nil, 2*longestLine)
	for lines.Scan() && p.err == nil {
		p.docLine(lines.Text())
	}
	if p.err == nil {
		p.err = lines.Err()
	}
	p.line(fence)
}

// needsCare reports whether a step could read a name as something else.
func needsCare(name string) bool {
	return name == "and" || strings.ContainsAny(name, "とで") || strings.ContainsFunc(name, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) || c >= '！' && c <= '～'
	})
}

func inWords(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func typing(line string) string {
	line = strings.TrimSpace(line)
	if utf8.ValidString(line) && !strings.ContainsFunc(line, func(c rune) bool { return !unicode.IsGraphic(c) }) {
		return `the line "` + line + `" is typed`
	}
	return "the escaped line " + strconv.QuoteToGraphic(line) + " is typed"
}

func expectation(v *engine.Verdict) string {
	switch v.Kind {
	case engine.Error:
		return "the line is not understood with the code " + v.Code
	case engine.Illegal:
		return "the move is refused under " + string(v.Rules()[0])
	}
	for _, event := range v.Events {
		if !event.Implied && event.Rule != "" {
			return "the move is legal under " + string(event.Rule)
		}
	}
	return "the move is legal"
}

// layOut writes a JSON value on one line if it fits, and otherwise gives each member its own.
func layOut(value json.RawMessage, indent, label, comma string) []string {
	const width = 100
	whole := []string{indent + label + string(value) + comma}
	members := json.NewDecoder(bytes.NewReader(value))
	opener, err := members.Token()
	if _, nests := opener.(json.Delim); err != nil || !nests || len(whole[0]) <= width {
		return whole
	}
	lines := []string{indent + label + string(value[:1])}
	for members.More() {
		var key, member json.RawMessage
		if value[0] == '{' {
			start := members.InputOffset()
			if _, err := members.Token(); err != nil {
				return whole
			}
			key = append(bytes.Clone(bytes.TrimLeft(value[start:members.InputOffset()], ", ")), ": "...)
		}
		if members.Decode(&member) != nil {
			return whole
		}
		separator := ""
		if members.More() {
			separator = ","
		}
		lines = append(lines, layOut(member, indent+"  ", string(key), separator)...)
	}
	return append(lines, indent+string(value[len(value)-1:])+comma)
}

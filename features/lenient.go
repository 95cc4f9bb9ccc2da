package features

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	gherkin "github.com/cucumber/gherkin/go/v42"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// scanner gives Gherkin lines of any length. Gherkin tells what a line is by its trimmed form, so
// that has plain marks, while descriptions and doc strings stay as they were typed.
type scanner struct {
	lines []string // trimmed once they are read
	read  int
	tree  *joiner
	// unnormalised is the keywords of the file's language that Gherkin has in another form than NFC.
	unnormalised []string
}

func (s *scanner) Scan() (line *gherkin.Line, atEOF bool, err error) {
	if s.read++; s.read > len(s.lines) || s.tree.isFull() {
		return &gherkin.Line{LineNumber: s.read, AtEof: true}, true, nil
	}
	typed := &s.lines[s.read-1]
	line = &gherkin.Line{LineNumber: s.read, LineText: *typed}
	*typed = strings.TrimFunc(*typed, isBlank)
	line.TrimmedLineText = withPlainMarks(*typed)
	for _, keyword := range s.unnormalised {
		if rest, found := strings.CutPrefix(line.TrimmedLineText, norm.NFC.String(keyword)); found {
			line.TrimmedLineText = keyword + rest
		}
	}
	return line, false, nil
}

func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\uFEFF' || c == '\u200B' }

var plainRow = strings.NewReplacer("｜", "|", "\u3000", " ")

// withPlainMarks replaces the full-width and curly marks that say what kind of line this is.
func withPlainMarks(line string) string {
	switch first, _ := utf8.DecodeRuneInString(line); first {
	case '#', '＃', '@', '＠':
		return width.Fold.String(line)
	case '|', '｜':
		return plainRow.Replace(line)
	case '“', '”', '＂':
		if utf8.RuneCountInString(line) == 3 && strings.Trim(line, "“”＂") == "" {
			return `"""`
		}
	}
	keyword, name, found := strings.Cut(line, ":")
	if wide, _, _ := strings.Cut(keyword, "："); len(wide) < len(keyword) {
		keyword, name, found = strings.Cut(line, "：")
	}
	if !found {
		return line
	}
	if keyword = strings.Join(strings.Fields(width.Fold.String(keyword)), " "); isHeading(keyword) {
		return keyword + ":" + strings.TrimSpace(name)
	}
	return line
}

func isHeading(keyword string) bool {
	return slices.ContainsFunc(headings, func(kind string) bool { return slices.Contains(bilingual().Keywords[kind], keyword) })
}

var headings = []string{"feature", "rule", "background", "scenario", "scenarioOutline", "examples"}

// bilingual is English with the headings of Japanese too. A dialect's step keywords cannot be changed.
var bilingual = sync.OnceValue(func() *gherkin.Dialect {
	english, japanese := gherkin.DialectsBuiltin().GetDialect("en"), gherkin.DialectsBuiltin().GetDialect("ja")
	both := *english
	both.Keywords = map[string][]string{}
	for _, kind := range headings {
		both.Keywords[kind] = slices.Concat(english.Keywords[kind], japanese.Keywords[kind])
	}
	return &both
})

// dialects takes `# language: en` and `ja` alike, since people mix the two.
type dialects struct{ source *scanner }

func (d dialects) GetDialect(language string) *gherkin.Dialect {
	if strings.EqualFold(language, "en") || strings.EqualFold(language, "ja") {
		return bilingual()
	}
	dialect := gherkin.DialectsBuiltin().GetDialect(language)
	if dialect != nil {
		d.source.unnormalised = slices.DeleteFunc(slices.Concat(slices.Collect(maps.Values(dialect.Keywords))...), norm.NFC.IsNormalString)
	}
	return dialect
}

// matcher also takes a step with a Japanese keyword, or with any kind of space after its keyword.
type matcher struct {
	gherkin.Matcher
	japanese gherkin.Matcher
}

func newMatcher(source *scanner) matcher {
	return matcher{gherkin.NewMatcher(dialects{source}), gherkin.NewLanguageMatcher(gherkin.DialectsBuiltin(), "ja")}
}

func (m matcher) MatchStepLine(line *gherkin.Line) (bool, *gherkin.Token, error) {
	if ok, token, err := m.japanese.MatchStepLine(line); ok {
		return ok, token, err
	}
	typed := line.TrimmedLineText
	if at := strings.IndexFunc(typed, isBlank); at > 0 && typed[at] != ' ' {
		spaced := typed[:at] + " " + strings.TrimLeftFunc(typed[at:], isBlank)
		line = &gherkin.Line{LineNumber: line.LineNumber, LineText: line.LineText, TrimmedLineText: spaced}
	}
	return m.Matcher.MatchStepLine(line)
}

package feature

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	gherkin "github.com/cucumber/gherkin/go/v42"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Gherkin's scanner gives up on a line of 64 KiB, so the end of a long one is kept from it.
const longestLine = 32 << 10

// source is a feature file rewritten so that Gherkin reads it as its writer meant it.
type source struct {
	lines []sourceLine
}

type sourceLine struct {
	number int    // in the file
	typed  string // as the file has it, without its indentation
	text   string // as Gherkin is given it
	tail   string // the end of a long line

	// doc is the doc string that opens here. Gherkin is given it empty, because its time grows
	// with the square of a doc string's length.
	doc []string
}

var languageHeader = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^#\s*language\s*:\s*([a-zA-Z_-]+)\s*$`)
})

func newSource(content string) *source {
	content = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(content, "\uFEFF"))
	content = norm.NFC.String(content) // text from a Mac may have ば as は and a mark
	var (
		s        source
		keywords = keywordReader{translates: true}
		fence    string
		number   int
	)
	for raw := range strings.SplitSeq(content, "\n") {
		number++
		typed := strings.TrimFunc(raw, isBlank)
		line := sourceLine{number: number, typed: typed}
		switch opening := fenceOf(typed); {
		case fence != "" && opening != fence:
			opener := &s.lines[len(s.lines)-1]
			opener.doc = append(opener.doc, strings.ReplaceAll(typed, strings.Repeat(`\`+fence[:1], 3), fence))
			continue
		case fence != "":
			line.text, fence = fence, ""
		case opening != "" && keywords.afterStep:
			line.text, fence = opening, opening
		default:
			line.text, line.tail = cutLong(keywords.rewrite(typed))
		}
		s.lines = append(s.lines, line)
	}
	return &s
}

func (s *source) String() string {
	var b strings.Builder
	for _, line := range s.lines {
		b.WriteString(line.text + "\n")
	}
	return b.String()
}

// at finds a line by the number that Gherkin gives it.
func (s *source) at(number int64) sourceLine {
	return s.lines[min(max(int(number), 1), len(s.lines))-1]
}

func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\uFEFF' || c == '\u200B' }

func fenceOf(line string) string {
	for _, c := range []string{`"""`, "```"} {
		if strings.HasPrefix(line, c) {
			return c
		}
	}
	if utf8.RuneCountInString(line) == 3 && strings.Trim(line, "“”＂") == "" {
		return `"""`
	}
	return ""
}

func cutLong(line string) (head, tail string) {
	if len(line) <= longestLine {
		return line, ""
	}
	end := longestLine
	for !utf8.RuneStart(line[end]) {
		end--
	}
	head = strings.TrimRightFunc(line[:end], unicode.IsSpace)
	return head, line[len(head):]
}

// keywordReader turns English and Japanese keywords, however they were typed, into plain English ones.
type keywordReader struct {
	translates bool // false under a header that names a third language
	begun      bool // something other than a comment has been read
	inScenario bool
	afterStep  bool
}

func (k *keywordReader) rewrite(line string) string {
	first, size := utf8.DecodeRuneInString(line)
	switch {
	case line == "":
		return line
	case first == '#' || first == '＃':
		header := languageHeader().FindStringSubmatch(width.Fold.String(line))
		if !k.begun && header != nil && !slices.Contains([]string{"en", "ja"}, strings.ToLower(header[1])) {
			k.translates, k.afterStep = false, true
			return header[0]
		}
		return "#"
	}
	k.begun = true
	switch {
	case first == '@' || first == '＠':
		return width.Fold.String(line)
	case first == '|' || first == '｜':
		return "|" + strings.NewReplacer("｜", "|", "\u3000", " ").Replace(line[size:])
	case !k.translates:
		return line
	}
	if header, ok := k.header(line); ok {
		return header
	}
	if keyword, rest := cutStepKeyword(line); keyword != "" && k.inScenario {
		k.afterStep = true
		return keyword + " " + rest
	}
	return line
}

type keyword struct{ typed, english string }

// keywordsOf lists the English and Japanese keywords of some kinds, each with its usual English form.
func keywordsOf(kinds ...keyword) (all []keyword) {
	for _, language := range []string{"en", "ja"} {
		for _, kind := range kinds {
			for _, typed := range gherkin.DialectsBuiltin().GetDialect(language).Keywords[kind.typed] {
				if typed != "* " {
					all = append(all, keyword{typed, kind.english})
				}
			}
		}
	}
	return all
}

var (
	headerKeywords = sync.OnceValue(func() []keyword {
		return keywordsOf(keyword{"feature", "Feature"}, keyword{"rule", "Rule"}, keyword{"background", "Background"},
			keyword{"scenario", "Scenario"}, keyword{"scenarioOutline", "Scenario Outline"}, keyword{"examples", "Examples"})
	})
	stepKeywords = sync.OnceValue(func() []keyword {
		return append(keywordsOf(keyword{"given", "Given"}, keyword{"when", "When"}, keyword{"then", "Then"},
			keyword{"and", "And"}, keyword{"but", "But"}), keyword{"* ", "*"})
	})
)

func cutColon(line string) (before, after string, found bool) {
	at := strings.IndexAny(line, ":：")
	if at < 0 {
		return line, "", false
	}
	_, size := utf8.DecodeRuneInString(line[at:])
	return Tidy(line[:at]), strings.TrimSpace(line[at+size:]), true
}

func (k *keywordReader) header(line string) (string, bool) {
	typed, name, found := cutColon(line)
	at := slices.IndexFunc(headerKeywords(), func(h keyword) bool { return h.typed == typed })
	if !found || at < 0 {
		return "", false
	}
	english := headerKeywords()[at].english
	if english == "Examples" && !k.inScenario {
		return "", false // 例: in a rule's text
	}
	k.inScenario, k.afterStep = english != "Feature" && english != "Rule", false
	return english + ": " + name, true
}

// cutStepKeyword returns a step's keyword in English, or "". Japanese needs no space after it.
func cutStepKeyword(line string) (english, rest string) {
	for _, k := range stepKeywords() {
		word, spaced := strings.CutSuffix(k.typed, " ")
		if rest, found := strings.CutPrefix(line, word); found {
			if trimmed := strings.TrimLeftFunc(rest, isBlank); !spaced || trimmed != rest {
				return k.english, trimmed
			}
		}
	}
	return "", line
}

// Tidy evens out the spaces, widths and quotation marks of a step. What lies between its first
// and last quotation mark stays as it is.
func Tidy(step string) string {
	first, last := strings.IndexAny(step, `"“”＂「`), strings.LastIndexAny(step, `"“”＂」`)
	if first < 0 || last <= first {
		return strings.TrimSpace(tidyPlain(step))
	}
	opener, openerSize := utf8.DecodeRuneInString(step[first:])
	_, closerSize := utf8.DecodeRuneInString(step[last:])
	inside := step[first+openerSize : last]
	if opener != '"' && opener != '「' {
		inside = strings.NewReplacer("“", `"`, "”", `"`, "＂", `"`).Replace(inside)
	}
	return strings.TrimSpace(tidyPlain(step[:first]) + `"` + inside + `"` + tidyPlain(step[last+closerSize:]))
}

func tidyPlain(s string) string {
	var b strings.Builder
	previous := rune(0)
	for _, c := range s {
		switch {
		case unicode.IsSpace(c):
			c = ' '
		case c == '’':
			c = '\''
		case c >= '！' && c <= '～':
			c = width.LookupRune(c).Folded()
		}
		if c != ' ' || previous != ' ' {
			b.WriteRune(c)
		}
		previous = c
	}
	return b.String()
}

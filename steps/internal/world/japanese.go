package world

import (
	"regexp"
	"slices"
	"strings"
)

// japanesePhrase is a step's Japanese phrase, compiled.
type japanesePhrase struct {
	pattern *regexp.Regexp
	order   []int      // for each of the pattern's groups, the argument that it is
	choices [][]string // for each argument, its Japanese choices, or nil
}

var (
	japaneseSlot   = regexp.MustCompile(`\{(\d)(?::([^}]*))?\}`)
	japaneseOption = regexp.MustCompile(`\(([^()]*)\)`)
	quoteMarks     = strings.NewReplacer("「", `["「]`, "」", `["」]`, "(", "(?:", ")", ")?", ":", "[:：]")
)

func (d *Definition) compileJapanese() *japanesePhrase {
	j := &japanesePhrase{choices: make([][]string, len(d.Slots))}
	pattern, from := "^", 0
	for _, at := range japaneseSlot.FindAllStringSubmatchIndex(d.Japanese, -1) {
		n := int(d.Japanese[at[2]] - '0')
		slot := `.+?`
		switch {
		case at[4] >= 0:
			slot = d.Japanese[at[4]:at[5]]
			j.choices[n] = strings.Split(slot, "|")
		case d.Slots[n] == "n", d.Slots[n] == "text", d.Slots[n] == "rule", d.Slots[n] == "game":
			slot = d.set.Slots[d.Slots[n]]
		case d.Slots[n] == "player":
			slot = Quoted + `|[^\s"、]+?`
		}
		pattern += quoteMarks.Replace(d.Japanese[from:at[0]]) + ` ?(` + slot + `) ?`
		j.order, from = append(j.order, n), at[1]
	}
	j.pattern = regexp.MustCompile(pattern + quoteMarks.Replace(d.Japanese[from:]) + "。?$")
	return j
}

// JapanesePattern matches the step's Japanese phrase, with a group for each argument.
func (d *Definition) JapanesePattern() *regexp.Regexp { return d.japanese().pattern }

// Matches reports whether a text is the step, in either language.
func (d *Definition) Matches(step string) bool {
	return d.Pattern.MatchString(step) || IsJapanese(step) && d.JapanesePattern().MatchString(step)
}

var japaneseLetter = regexp.MustCompile(`[\p{Hiragana}\p{Katakana}\p{Han}]`)

// IsJapanese reports whether a text has any kana or kanji.
func IsJapanese(s string) bool {
	return strings.ContainsFunc(s, func(c rune) bool { return c > '⺀' }) && japaneseLetter.MatchString(s)
}

// FromJapanese turns what the Japanese pattern's groups hold into the English step's arguments.
func (d *Definition) FromJapanese(groups []string) Args {
	j, args := d.japanese(), make(Args, len(d.Slots))
	for i, n := range j.order {
		switch slot := d.Slots[n]; {
		case groups[i] == "" || slot == "text":
			args[n] = groups[i]
		case j.choices[n] != nil:
			args[n] = strings.Split(slot, "|")[slices.Index(j.choices[n], groups[i])]
		default:
			args[n] = d.listInEnglish(slot, groups[i])
		}
	}
	return args
}

var (
	japaneseJoiner = regexp.MustCompile(Quoted + `|[^\p{Hiragana}]と[^\p{Hiragana}]|、`)
	japaneseCount  = regexp.MustCompile(`^(.+?) ?(\d+)枚$`)
	englishCount   = regexp.MustCompile(`^(\d+) (.+?)(?: gates?)?$`)
)

func (d *Definition) listInEnglish(slot, written string) string {
	if written == "なし" {
		return "none"
	}
	if holdsCards(slot) {
		return written // the engine reads these in either language
	}
	items := Args{japaneseJoiner.ReplaceAllStringFunc(written, func(found string) string {
		if found[0] == '"' && len(found) > 1 && found[len(found)-1] == '"' {
			return found
		}
		return strings.NewReplacer("と", ", ", "、", ", ").Replace(found)
	})}.List(0)
	var words []string
	for pair := range slices.Chunk(d.set.Japanese[slot], 2) {
		words = append(words, pair[1], pair[0])
	}
	for i, item := range items {
		items[i] = strings.NewReplacer(words...).Replace(japaneseCount.ReplaceAllString(item, "$2 $1"))
	}
	return strings.Join(items, ", ")
}

// InJapanese words an English step, which must be this one, in Japanese.
func (d *Definition) InJapanese(step string) string {
	args := Args(d.Pattern.FindStringSubmatch(step)[1:])
	phrase := japaneseOption.ReplaceAllStringFunc(d.Japanese, func(option string) string {
		if slot := japaneseSlot.FindStringSubmatch(option); slot == nil || args[slot[1][0]-'0'] == "" {
			return ""
		}
		return option[1 : len(option)-1]
	})
	return japaneseSlot.ReplaceAllStringFunc(strings.NewReplacer("「", `"`, "」", `"`).Replace(phrase), func(slot string) string {
		n := int(slot[1] - '0')
		switch {
		case d.japanese().choices[n] != nil:
			return d.japanese().choices[n][slices.Index(strings.Split(d.Slots[n], "|"), args[n])]
		case d.Slots[n] == "text":
			return args[n]
		}
		return d.listInJapanese(d.Slots[n], args.List(n))
	})
}

func (d *Definition) listInJapanese(slot string, items []string) string {
	if items == nil {
		return "なし"
	}
	for i, item := range items {
		items[i] = strings.NewReplacer(d.set.Japanese[slot]...).Replace(englishCount.ReplaceAllString(item, "${2} ${1}枚"))
		if name, count, counted := strings.Cut(items[i], " "); counted && IsJapanese(name) && strings.HasSuffix(count, "枚") {
			items[i] = name + count
		}
	}
	return strings.Join(items, "、")
}

// ShownInJapanese is the Japanese phrase with its slots by name, for the list of steps.
func (d *Definition) ShownInJapanese() string {
	return japaneseSlot.ReplaceAllStringFunc(d.Japanese, func(slot string) string {
		if _, choices, isChoice := strings.Cut(slot, ":"); isChoice {
			return "{" + choices
		}
		return "{" + d.Slots[slot[1]-'0'] + "}"
	})
}

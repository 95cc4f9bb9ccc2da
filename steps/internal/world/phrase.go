package world

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Slots gives the regular expression for each {name}. Groups in one must not capture.
type Slots map[string]string

// Quoted is the pattern of a name in quotes.
const Quoted = `"(?:[^"\\]|\\.)*"`

// ListOf is the pattern of "A, B and C", which Args.List splits.
func ListOf(item string) string { return item + `(?:(?:,|,? and) ` + item + `)*` }

// commonSlots can be used in any phrase.
func commonSlots() Slots {
	// Otherwise "everyone passes" would also be a player called everyone.
	player := `(?:` + Quoted + `|` + WordExcept("everyone", "nobody", "both", "the", "it") + `)`
	name := `(?:` + Quoted + `|[^\s",]+)`
	return Slots{
		"n":       `-?\d{1,9}`,
		"player":  player,
		"players": ListOf(player),
		"name":    name,
		"names":   ListOf(name),
		"list":    `.+?`,
		"card":    `.+?`,
		"cards":   `.+?`,
		"target":  `.+?`,
		"word":    `[^\s",]+`,
		"rule":    `[^\s",]+`,
		"text":    `.*`,
	}
}

// WordExcept is the pattern of any word but these.
func WordExcept(words ...string) string { return wordExcept(words, true) }

// wordExcept branches on each letter, since Go's regular expressions have no lookahead.
func wordExcept(words []string, atStart bool) string {
	var initials string
	var branches []string
	for _, word := range words {
		if word == "" || strings.Contains(initials, word[:1]) {
			continue
		}
		initials += word[:1]
		var tails []string
		for _, other := range words {
			if tail, found := strings.CutPrefix(other, word[:1]); found {
				tails = append(tails, tail)
			}
		}
		branches = append(branches, word[:1]+wordExcept(tails, false))
	}
	branches = append(branches, `[^\s",`+initials+`][^\s",]*`)
	if !atStart && !slices.Contains(words, "") {
		branches = append(branches, "")
	}
	return `(?:` + strings.Join(branches, "|") + `)`
}

// compile turns a phrase into a pattern with a group for each argument, and names their slots.
func compile(phrase string, slots Slots) (_ *regexp.Regexp, names []string, _ error) {
	var pattern strings.Builder
	for _, piece := range cutPhrase(phrase) {
		switch {
		case piece == "(":
			pattern.WriteString(`(?:`)
		case piece == ")":
			pattern.WriteString(`)?`)
		case piece[0] == '{':
			name := strings.Trim(piece, "{}")
			slot, known := slots[name]
			if strings.Contains(name, "|") {
				slot = either(name, "|")
			} else if !known {
				return nil, nil, fmt.Errorf("no slot is called %s", piece)
			}
			names = append(names, name)
			pattern.WriteString(`(` + slot + `)`)
		case isAlternatives(piece):
			pattern.WriteString(either(piece, "/"))
		default:
			pattern.WriteString(regexp.QuoteMeta(piece))
		}
	}
	compiled, err := regexp.Compile(`^` + pattern.String() + `$`)
	if err == nil && compiled.NumSubexp() != len(names) {
		return nil, nil, fmt.Errorf("a slot has a group that captures: write (?:…) in %s", compiled)
	}
	return compiled, names, err
}

// cutPhrase splits a phrase into slots, words and single marks.
func cutPhrase(phrase string) (pieces []string) {
	for phrase != "" {
		end := strings.IndexAny(phrase, `(){ ,:"`)
		switch {
		case phrase[0] == '{' && strings.Contains(phrase, "}"):
			end = strings.Index(phrase, "}") + 1
		case end == 0:
			end = 1
		case end < 0:
			end = len(phrase)
		}
		pieces, phrase = append(pieces, phrase[:end]), phrase[end:]
	}
	return pieces
}

// isAlternatives tells is/are from the slash in {n}/{n}.
func isAlternatives(piece string) bool {
	return strings.Contains(piece, "/") && !slices.Contains(strings.Split(piece, "/"), "")
}

func either(choices, separator string) string {
	quoted := strings.Split(choices, separator)
	for i, choice := range quoted {
		quoted[i] = regexp.QuoteMeta(choice)
	}
	return `(?:` + strings.Join(quoted, "|") + `)`
}

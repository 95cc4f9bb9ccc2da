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
	player := `(?:` + Quoted + `|` + wordExcept([]string{"everyone", "nobody", "both", "the", "it"}, true) + `)`
	name := `(?:` + Quoted + `|[^\s",]+)`
	return Slots{
		"n":       `-?\d{1,9}`,
		"player":  player,
		"players": ListOf(player),
		"name":    name,
		"names":   ListOf(name),
		"list":    `.+?`,
		"word":    `[^\s",]+`,
		"rule":    `[^\s",]+`,
		"text":    `.*`,
	}
}

// wordExcept matches any word but these. Go's regular expressions have no lookahead, so it
// branches on each letter.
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

// Definition is a step, ready to be matched.
type Definition struct {
	Step
	Game    string
	Pattern *regexp.Regexp
	Slots   []string // the name of each argument's slot

	anchor     string // the longest text that every match has in it
	forms      func() [][]token
	spellCards func(string) string
}

// Compile readies the steps of a set.
func (s Set) Compile() ([]*Definition, error) {
	slots := commonSlots()
	for name, pattern := range s.Slots {
		slots[name] = pattern
	}
	definitions := make([]*Definition, len(s.Steps))
	for i, step := range s.Steps {
		definitions[i] = &Definition{spellCards: s.SpellCards, Step: step, Game: s.Game, forms: lazyForms(step.Phrase, slots)}
		if err := definitions[i].compile(slots); err != nil {
			return nil, fmt.Errorf("the %s step %q: %w", s.Game, step.Phrase, err)
		}
	}
	return definitions, nil
}

func (d *Definition) compile(slots Slots) (err error) {
	var pattern, plain strings.Builder
	depth := 0
	for _, piece := range cutPhrase(d.Phrase) {
		literal := false
		switch {
		case piece == "(":
			depth++
			pattern.WriteString(`(?:`)
		case piece == ")":
			depth--
			pattern.WriteString(`)?`)
		case piece[0] == '{':
			name := strings.Trim(piece, "{}")
			slot, known := slots[name]
			if strings.Contains(name, "|") {
				slot = either(name, "|")
			} else if !known {
				return fmt.Errorf("no slot is called %s", piece)
			}
			d.Slots = append(d.Slots, name)
			pattern.WriteString(`(` + slot + `)`)
		case isAlternatives(piece):
			pattern.WriteString(either(piece, "/"))
		default:
			literal = depth == 0
			pattern.WriteString(regexp.QuoteMeta(piece))
		}
		if !literal {
			plain.Reset()
		} else if plain.WriteString(piece); plain.Len() > len(d.anchor) {
			d.anchor = plain.String()
		}
	}
	if d.Pattern, err = regexp.Compile(`^` + pattern.String() + `$`); err != nil {
		return err
	}
	if d.Pattern.NumSubexp() != len(d.Slots) {
		return fmt.Errorf("a slot has a group that captures: write (?:…) in %s", d.Pattern)
	}
	return nil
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

// Match returns the arguments of a step's text, if it is this step.
func (d *Definition) Match(step string) (Args, bool) {
	if !strings.Contains(step, d.anchor) {
		return nil, false
	}
	found := d.Pattern.FindStringSubmatch(step)
	if found == nil {
		return nil, false
	}
	return found[1:], true
}

// Call runs the step.
func (d *Definition) Call(w *World, args Args) error {
	for i, slot := range d.Slots {
		if d.spellCards != nil && (slot == "card" || slot == "cards") {
			args[i] = d.spellCards(args[i])
		}
	}
	return d.Run(w, args)
}

// TakesBlock reports whether the step needs a doc string or a table under it.
func (d *Definition) TakesBlock() bool { return strings.HasSuffix(d.Phrase, ":") }

// Serves reports whether a scenario of the game may use the step.
func (d *Definition) Serves(game string) bool { return d.Game == "" || d.Game == game }

package cards

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Card is one declaration. It never changes, so tables may point at it. As a Text it is its name.
type Card struct {
	ID       int // its place in the book
	Name     string
	Spelled  string // the name as a line must write it
	Kind     *words.Term
	Compiled Compiled

	schema *Schema
	draft  Draft
	keys   []string      // the folded names that it answers to
	tags   []string      // folded too
	values []string      // one for each of the schema's keys; "" where it is not given
	chosen []*words.Term // the book's list as it was declared
}

// Typed is a key's value as it was declared, before it was given its one spelling.
func (c *Card) Typed(key *Key) string {
	if i := slices.IndexFunc(c.draft.Values, func(v Value) bool { return v.Key == key }); i >= 0 {
		return tidy(c.draft.Values[i].Value)
	}
	return ""
}

// In implements text.Text.
func (c *Card) In(lang text.Lang) string {
	if japanese := c.Value(JapaneseName); lang == text.Japanese && japanese != "" {
		return text.Raw(japanese).In(lang)
	}
	return text.Raw(c.Name).In(lang)
}

// String is the card's name.
func (c *Card) String() string { return c.Name }

// Spell is the name as a line must write it.
func (c *Card) Spell() string { return c.Spelled }

// Value is a key's one spelling, or "" if the card does not give it.
func (c *Card) Value(key *Key) string {
	if at := slices.Index(c.schema.Keys, key); at >= 0 {
		return c.values[at]
	}
	return ""
}

// Has reports whether the card gives the key, or has the flag.
func (c *Card) Has(key *Key) bool { return c.Value(key) != "" }

// Number is a numeric key's value, or 0.
func (c *Card) Number(key *Key) int {
	n, _ := strconv.Atoi(cmp.Or(c.Value(key), "0")) // checked when declared
	return n
}

// Choice is the one of its Choices that was given for a key, or nil.
func (c *Card) Choice(key *Key) *words.Term {
	return words.Find(words.New(c.Value(key)), key.Choices...)
}

// Said is a key's value as a person would write it in a language, or "" if the card does not give it.
func (c *Card) Said(key *Key, lang text.Lang) string {
	switch value := c.Value(key); {
	case value == "":
		return ""
	case key.Type == Flag:
		return words.Yes.In(lang)
	case key.Type == Choice && c.Choice(key) != nil:
		return c.Choice(key).In(lang)
	case key.Say != nil:
		return key.Say(value, lang)
	default:
		return value
	}
}

// Line is the card's declaration in its one spelling.
func (c *Card) Line() string {
	var b strings.Builder
	b.WriteString("card " + c.Spelled + " " + c.Kind.Name)
	for i, key := range c.schema.Keys {
		switch value := c.values[i]; {
		case value == "":
		case key.Type == Flag:
			b.WriteString(" " + key.Name.Name)
		case key.Type == Text:
			b.WriteString(" " + key.Name.Name + "=" + c.schema.Vocabulary.Spell(value))
		default:
			b.WriteString(" " + key.Name.Name + "=" + value)
		}
	}
	return b.String()
}

// Readings lists the names that one of its needs may stand for. The first that is declared is meant.
func (c *Card) Readings(need string) []string {
	if counting, ok := c.Compiled.(Counting); ok {
		if name := counting.Uncounted(need); name != "" {
			return []string{need, name}
		}
	}
	return []string{need}
}

// fillDefaults writes the defaults into the card, so that its declaration shows them.
func (c *Card) fillDefaults() {
	for i, key := range c.schema.Keys {
		if c.values[i] == "" && key.allows(c.Kind) {
			c.values[i] = key.Default
		}
	}
}

func (c *Card) foldNames() []string {
	keys := []string{words.Fold(c.Name)}
	if japanese := words.Fold(c.Value(JapaneseName)); japanese != "" && japanese != keys[0] {
		keys = append(keys, japanese)
	}
	return keys
}

func (c *Card) sameAs(other *Card) bool {
	return c.Kind == other.Kind && slices.Equal(c.values, other.values)
}

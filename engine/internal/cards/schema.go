// Package cards holds declared cards. A game says which kinds and keys there are, and what they mean.
package cards

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Schema is what a game's cards may say.
type Schema struct {
	Vocabulary *words.Vocabulary
	Kinds      []*words.Term
	Keys       []*Key // in the order that they are spelled; JapaneseName is one of them
	// Compile works out what the rules need from a card whose values have each been checked, and in
	// which a faulty one is left out. It may join several errors, each from Key.Blame.
	Compile func(*Card) (Compiled, error)
	// Starter is the `card` lines of `cards starter`.
	Starter string
	// Sample is a plain declaration, with {0} for the card's name.
	Sample *text.Phrase
	// Usual is how the sheets of other games say the same things.
	Usual Usual
}

// Usual is the words that a sheet may use in place of a game's own. Lines and clauses do not take
// them, since there such a word may be a card's name or a tag.
type Usual struct {
	Headings []Heading
	Kinds    []Kind
	// Grades is a numeric key under whose Also other games put words, such as Common. It may be zero.
	Grades Heading
	// EffectKeys lists the keys that a cell of effects may stand for on such a card, the likeliest
	// first. Ability is the one that holds whole clauses, and Text takes what none of them can read.
	EffectKeys    func(kind *words.Term, has func(*Key) bool) []*Key
	Ability, Text *Key
	// Costed takes apart a cell such as "2 mana: draw a card". It returns the values that the cost
	// stands for and the key for the rest, or no key. It may be nil.
	Costed func(kind *words.Term, cell string) (cost []Value, key *Key, rest string)
	// MayRead quickly rules out most clauses that those keys would refuse.
	MayRead func(clause string) bool
}

// Heading is other headings for a key.
type Heading struct {
	Key  *Key
	Also *words.Term
}

// Kind is other names for a kind.
type Kind struct{ Kind, Also *words.Term }

// Compiled is a game's own view of a card.
type Compiled interface {
	// Needs lists the names of the other cards that this one mentions.
	Needs() []string
	// Mentions lists the words in its clauses that must each be a card's name or a tag.
	Mentions() []string
	// Meanings is its clauses in plain words.
	Meanings() []text.Text
	// Hooks is a clause.Hooks: when its clauses need asking.
	Hooks() uint64
}

// Counting is a Compiled in which a number at the end of a need may be a count, as in "Wood 2".
type Counting interface {
	// Uncounted is the name before that number, or "" if the need can only be a name.
	Uncounted(need string) string
}

// Type is what a key takes.
type Type uint8

// The types.
const (
	Flag Type = iota
	Number
	Choice
	Text
)

// Key is one property of a card, and one column of a spreadsheet.
type Key struct {
	Name  *words.Term
	Type  Type
	Kinds []*words.Term // the kinds that may have it; nil for all
	// WorksOn is the kinds on which the rules look at it; nil for all. On another it gets a warning.
	WorksOn []*words.Term
	Default string        // the value of a card that may have the key and leaves it out
	Choices []*words.Term // of a Choice
	// ListedBy is the option that says which of them count in a game, and may add others. It may be nil.
	ListedBy *options.Option
	// Takes describes a Text, and Read checks one and returns its one spelling. Both may be nil.
	Takes text.Text
	Read  func(string) (string, error)
	// Say puts that spelling into either language, in words that Read takes back. It may be nil.
	Say func(spelled string, lang text.Lang) string
	// Show replaces Say for readers, where a sheet must keep the spelling. named says a card's name.
	Show func(spelled string, lang text.Lang, named func(string) string) string
	// KeepsLines gives Read the line breaks of a cell.
	KeepsLines bool
}

// Blame ties an error of Schema.Compile to this key, and so to its cell in a sheet. Nil stays nil.
func (k *Key) Blame(err error) error {
	if err == nil {
		return nil
	}
	return blamed{err, k}
}

type blamed struct {
	error
	key *Key
}

// JapaneseName gives a card a second name, which is shown in Japanese and accepted in either language.
var JapaneseName = &Key{Name: words.NewTerm("ja", "日本語名 和名 japanese"), Type: Text}

// Count is how many copies of a card there are.
var Count = &Key{Name: words.NewTerm("count", "枚数"), Type: Number}

// FindKey returns the key that a word names, or nil.
func (s *Schema) FindKey(w words.Word) *Key {
	for _, key := range s.Keys {
		if key.Name.Matches(w) {
			return key
		}
	}
	return nil
}

// KeyNames lists the keys as terms.
func (s *Schema) KeyNames() []*words.Term {
	names := make([]*words.Term, len(s.Keys))
	for i, key := range s.Keys {
		names[i] = key.Name
	}
	return names
}

// Description says what the key takes.
func (k *Key) Description() text.Text {
	switch {
	case k.Takes != nil:
		return k.Takes
	case k.Type == Flag:
		return msgTakesFlag
	case k.Type == Number:
		return msgTakesNumber
	case k.Type == Choice:
		return text.Or(k.Choices...)
	}
	return msgTakesText
}

// read returns a value's one spelling, which is "" for a flag that is off.
func (k *Key) read(value string, chosen []*words.Term) (string, error) {
	word := words.New(value)
	switch k.Type {
	case Flag:
		if words.Yes.Matches(word) {
			return words.Yes.Name, nil
		} else if words.No.Matches(word) {
			return "", nil
		}
	case Number:
		if n, err := word.Number(); err == nil && word.IsNumber() {
			return strconv.Itoa(n), nil
		}
	case Choice:
		return k.readChoice(word, chosen)
	case Text:
		if tidied := tidy(value); k.Read == nil || tidied == "" {
			return tidied, nil
		} else if !k.KeepsLines {
			value = tidied
		}
		spelled, err := k.Read(value)
		if err != nil {
			return "", words.Fail(words.CodeBadCard, text.Sentences(k.badValue(word), text.Explain(err)))
		}
		return spelled, nil
	}
	return "", words.Fail(words.CodeBadCard, k.badValue(word))
}

func (k *Key) badValue(value words.Word) text.Text {
	return msgBadValue.With(k.label(), k.Description(), value)
}

func (k *Key) label() text.Text { return msgKeyLabel.With(text.Raw(k.Name.Name), k.Name) }

func (k *Key) allows(kind *words.Term) bool { return k.Kinds == nil || slices.Contains(k.Kinds, kind) }

// tidy makes one line of text that a spreadsheet cell may have broken into several.
func tidy(s string) string { return strings.Join(strings.Fields(s), " ") }

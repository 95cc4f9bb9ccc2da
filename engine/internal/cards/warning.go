package cards

import (
	"slices"

	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Warning is something odd about a card that can be used all the same.
type Warning struct {
	Card *Card // nil if it is about a house rule alone
	Key  *Key  // that it comes from, or nil
	Code words.Code
	Why  text.Text
}

// The codes of warnings about cards.
const (
	CodeNoEffect    words.Code = "no-effect"
	CodeUnknownName words.Code = "unknown-name"
	CodeFreeLoop    words.Code = "free-loop"
	CodeUnreachable words.Code = "unreachable"
)

// Warnings names each key that does nothing on a card of this kind, or under the options that it was declared in.
func (c *Card) Warnings() []Warning {
	return append(c.idle(), c.unlisted(func(key *Key) []*words.Term { return key.inForce(c.chosen) })...)
}

// WarningsUnder is Warnings under other options.
func (c *Card) WarningsUnder(chosen options.Values) []Warning {
	return append(c.idle(), c.unlisted(func(key *Key) []*words.Term { return chosen.Items(key.ListedBy) })...)
}

// UnknownNames warns of each word that a card, or with nil a house rule, takes for a name or a tag in vain.
func (b *Book) UnknownNames(of *Card, mentioned []string) (warnings []Warning) {
	for _, word := range b.Unknown(mentioned) {
		why := b.Suggesting(word)
		if of != nil {
			why = text.Join(": ", text.Text(of), why)
		}
		warnings = append(warnings, Warning{Card: of, Code: CodeUnknownName, Why: why})
	}
	return warnings
}

func (c *Card) idle() (warnings []Warning) {
	for i, key := range c.schema.Keys {
		// Spreadsheets fill unused cells with 0.
		if value := c.values[i]; value != "" && value != "0" && key.WorksOn != nil && !slices.Contains(key.WorksOn, c.Kind) {
			why := msgNoEffect.With(key.label(), words.New(c.Name), c.Kind, text.Or(key.WorksOn...))
			warnings = append(warnings, Warning{c, key, CodeNoEffect, why})
		}
	}
	return warnings
}

var msgNoEffect = text.Define(
	"{0} does nothing on {1}, whose kind is {2}. It counts only on the kind {3}.",
	"{1}の種類は{2}なので、{0}は使われません。この項目が働くのは{3}だけです。")

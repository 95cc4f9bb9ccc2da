package cards

import (
	"slices"

	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Choose puts a list in force for the keys that are ListedBy an option, or with nil the usual one.
// Like a declaration it counts at once, and is kept by Commit or taken back by Rollback.
func (b *Book) Choose(list []*words.Term) {
	if !options.SameItems(b.chosen, list) {
		b.chosen = list
	}
}

// HasChosen reports whether a list other than the usual one is in force.
func (b *Book) HasChosen() bool { return b.chosen != nil }

// inForce is the choices that count in this game.
func (k *Key) inForce(chosen []*words.Term) []*words.Term {
	switch {
	case k.ListedBy == nil:
		return k.Choices
	case chosen == nil:
		return k.ListedBy.List.Usual
	}
	return chosen
}

func (k *Key) readChoice(word words.Word, chosen []*words.Term) (string, error) {
	choices := slices.Concat(k.Choices, k.inForce(chosen))
	if choice := words.Find(word, choices...); choice != nil {
		return choice.Name, nil
	}
	var hint text.Text
	if nearest := words.Nearest(word, words.Forms(choices...)); nearest != "" {
		hint = msgMeantChoice.With(text.Raw(nearest))
	} else if k.ListedBy != nil {
		hint = msgListItFirst.With(text.Raw(k.ListedBy.Name.Name))
	}
	return "", words.Fail(words.CodeBadCard, text.Sentences(k.badValue(word), hint))
}

// unlisted has a warning for each of the card's choices that the list in force leaves out.
func (c *Card) unlisted(inForce func(*Key) []*words.Term) (warnings []Warning) {
	for i, key := range c.schema.Keys {
		if key.ListedBy == nil || c.values[i] == "" {
			continue
		}
		if list := inForce(key); !slices.ContainsFunc(list, func(t *words.Term) bool { return t.Name == c.values[i] }) {
			option := text.Raw(key.ListedBy.Name.Name + "=" + key.ListedBy.List.Spell(list))
			why := msgUnlisted.With(key.label(), words.New(c.Name), c.Choice(key), option)
			warnings = append(warnings, Warning{c, key, CodeNoEffect, why})
		}
	}
	return warnings
}

var (
	msgMeantChoice = text.Define("Did you mean “{0}”?", "「{0}」のことですか？")
	msgListItFirst = text.Define("Any other word must first be put in the option {0}.", "ほかの語を使うには、先にオプション{0}に加えてください。")
	msgUnlisted    = text.Define(
		"{1} has {0}={2}, which does nothing while the option is {3}.",
		"{1}の{0}は{2}ですが、オプションが {3} の間は働きません。")
)

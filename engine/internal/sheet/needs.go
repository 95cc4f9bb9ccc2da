package sheet

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Each suggestion is a search through every name, so a file of thousands of faults gets only a few.
const mostSuggestions = 20

func (l *loader) findUnmet() {
	// A card with a fault of its own is not missing as well.
	written := map[string]bool{}
	for _, e := range l.entries {
		written[words.Fold(e.draft.Name)] = true
		for _, given := range e.draft.Values {
			if given.Key == cards.JapaneseName {
				written[words.Fold(given.Value)] = true
			}
		}
	}
	exists := func(name string) bool {
		key := words.Fold(name)
		return written[key] || l.book.Knows(key)
	}
	for _, e := range l.entries {
		card := e.card
		if card == nil {
			card = salvage(l.book.Schema, e.draft)
		}
		if card == nil {
			continue
		}
		for _, need := range slices.Compact(slices.Sorted(slices.Values(card.Compiled.Needs()))) {
			if len(l.Unmet) > MostFaults {
				return
			}
			if readings := card.Readings(need); !slices.ContainsFunc(readings, exists) {
				l.Unmet = append(l.Unmet, Fault{e.place(cards.InKey, mentioning(e.draft, words.New(need))), l.unmet(e, readings)})
			}
		}
	}
	if len(l.Faults) == 0 { // or else a tag may be on a card that failed
		l.findUnmentionable()
	}
}

func (l *loader) findUnmentionable() {
	for _, e := range l.entries {
		for _, word := range l.book.Unknown(e.card.Compiled.Mentions()) {
			if len(l.Unmet) > MostFaults {
				return
			}
			why := cards.NamesNothing(word)
			if len(l.Unmet) < mostSuggestions {
				why = l.book.Suggesting(word)
			}
			l.Unmet = append(l.Unmet, Fault{e.place(cards.InKey, mentioning(e.draft, word)), words.Fail(words.CodeUnknownCard, why)})
		}
	}
}

func (l *loader) unmet(e entry, readings []string) error {
	why := msgUnmet.With(words.New(e.draft.Name), words.New(readings[0]))
	var hint text.Text
	for i := 0; i < len(readings) && hint == nil && len(l.Unmet) < mostSuggestions; i++ {
		hint = suggest(words.New(readings[i]), l.book.Names())
	}
	return words.Fail(words.CodeUnknownCard, text.Sentences(why, hint))
}

// salvage makes a card of a faulty draft's lists alone, to learn what they mention.
func salvage(schema *cards.Schema, draft cards.Draft) *cards.Card {
	lists := slices.DeleteFunc(slices.Clone(draft.Values), func(v cards.Value) bool { return v.Key.Read == nil })
	for _, kind := range schema.Kinds {
		if card, _ := cards.NewBook(schema).Declare(cards.Draft{Name: "salvage", Kind: kind.Name, Values: lists}); card != nil {
			return card
		}
	}
	return nil
}

func mentioning(draft cards.Draft, name words.Word) (key *cards.Key) {
	for _, given := range draft.Values {
		if given.Key.Read != nil && (key == nil || strings.Contains(words.Fold(given.Value), name.Key)) {
			key = given.Key
		}
	}
	return key
}

func suggest(typed words.Word, candidates []string) text.Text {
	if nearest := words.Nearest(typed, candidates); nearest != "" {
		return msgDidYouMean.With(words.New(strings.Trim(nearest, `"`)))
	}
	return nil
}

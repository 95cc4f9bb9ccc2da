package cards

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// LongestName is the most words of a name that can be typed without quotes.
const LongestName = 8

// Like returns the one card whose name differs from a key only as words.Loose allows, or nil.
func (b *Book) Like(key string) *Card {
	loose := words.Loose(key)
	found := b.Find(loose)
	for _, card := range b.loose[loose] {
		if found != nil && found != card {
			return nil
		}
		found = card
	}
	return found
}

// Leading returns the card with the longest name that these words start with, and how many it takes.
func (b *Book) Leading(typed []words.Word) (found *Card, length int) {
	key := ""
	for i, w := range typed[:min(len(typed), LongestName)] {
		if w.Quoted && i > 0 {
			break
		}
		if key += w.Key; words.Loose(w.Key) != "" && words.Loose(typed[0].Key) != "" {
			if card := b.Like(key); card != nil {
				found, length = card, i+1
			}
		}
		if w.Quoted {
			break
		}
	}
	return found, length
}

// Read reads a card's name, which must come next, and uses the card.
func (b *Book) Read(line *words.Line) (*Card, error) {
	if line.Done() {
		return nil, line.Missing(msgAName)
	}
	card, length := b.byKey[line.Peek().Key], 1
	// Iron Pick is two cards if it can be, as logs have it.
	if longer, n := b.Leading(line.Unread()); card == nil || n > 1 && !b.Knows(line.Unread()[1].Key) {
		card, length = longer, n
	}
	if card == nil {
		return nil, line.Unknown(words.CodeUnknownCard, b.NoneCalled(line.Peek()), b.Names())
	}
	for range length {
		line.Next()
	}
	b.Use(card)
	return card, nil
}

// NoneCalled says that a word is no card's name, and how to declare one.
func (b *Book) NoneCalled(name words.Word) text.Text {
	declaration := b.Schema.Sample.With(text.Raw(b.Schema.Vocabulary.Spell(words.Clip(name.Raw))))
	message := msgUnknownCard.With(name, declaration)
	if len(b.cards) == 0 {
		return text.Sentences(message, text.Text(msgNoCards))
	}
	return message
}

// Names lists every name of every card, as a line must write it.
func (b *Book) Names() []string {
	names := make([]string, 0, len(b.cards))
	for _, card := range b.cards {
		names = append(names, card.Spelled)
		if japanese := card.Value(JapaneseName); japanese != "" {
			names = append(names, b.Schema.Vocabulary.Spell(japanese))
		}
	}
	return names
}

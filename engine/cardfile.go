package engine

import (
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// loadCards declares every card of a file's text. On an error the match takes them all back.
func (m *Match) loadCards(book *cards.Book, name, source string, starter bool) error {
	var line words.Line
	count := 0
	for i, typed := range strings.Split(source, "\n") {
		err := line.Read(typed, words.Lexicon{Vocabulary: words.General})
		if err == nil && line.Verb == nil {
			continue
		}
		var draft cards.Draft
		if err == nil {
			draft, err = book.Schema.ReadDraft(&line)
		}
		if err == nil {
			if _, faults := book.Declare(draft); faults != nil {
				err = faults[0].Err
			}
		}
		if err != nil {
			return words.Fail(words.CodeBadCard, msgCardFault.With(text.Raw(name), text.Num(i+1), text.Explain(err)))
		}
		count++
	}
	message := msgCardsLoaded.With(text.Num(count), text.Raw(name))
	if starter {
		message = msgStarterLoaded.With(text.Num(count))
	}
	m.report.Tell("cards", "", words.Nobody, message).Count = count
	return nil
}

var (
	msgCardFault     = text.Define("{0}:{1}: {2}", "{0}の{1}行目: {2}")
	msgCardsLoaded   = text.Define("Loaded {0} {0|card|cards} from {1}.", "{1}から{0}種類のカードを読み込みました。")
	msgStarterLoaded = text.Define(
		"Loaded the {0} starter cards. They are our own: the rulebook has no card list.",
		"スターターカード{0}種類を読み込みました。ルールブックにカード一覧はないため、このプログラム独自のカードです。")
)

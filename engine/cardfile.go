package engine

import (
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/sheet"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// A verdict is read in the middle of a game, so it names only the first few faults of a file.
const mostFaultsTold = 3

// loadCards declares every card of a file's text. On an error the match takes them all back.
func (m *Match) loadCards(book *cards.Book, name, source string, starter bool) error {
	var file sheet.Result
	if starter {
		file = sheet.LoadStarter(book)
	} else {
		file = sheet.Load(book, source)
	}
	if len(file.Faults) > 0 {
		code := words.CodeBadCard
		if first, ok := errors.AsType[*words.Error](file.Faults[0].Err); ok && (first.Code == words.CodeLimit || first.Code == words.CodeCardInUse) {
			code = first.Code
		}
		return words.Fail(code, text.Sentences(m.firstFaults(name, file.Faults), text.Text(msgNoneLoaded)))
	}
	count := len(file.Cards)
	message := msgCardsLoaded.With(text.Num(count), text.Raw(name))
	if starter {
		message = msgStarterLoaded.With(text.Num(count))
	}
	m.report.Tell("cards", "", words.Nobody, message).Count = count
	if len(file.Unmet) > 0 {
		m.report.Tell("warning", "", words.Nobody, msgUnmetWarning.With(m.firstFaults(name, file.Unmet)))
	}
	return nil
}

func (m *Match) firstFaults(name string, faults []sheet.Fault) text.Text {
	var told []text.Text
	for _, fault := range faults[:min(len(faults), mostFaultsTold)] {
		told = append(told, fault.Describe(name))
	}
	if more := len(faults) - len(told); more > 0 {
		told = append(told, msgMoreFaults.With(text.Num(more), text.Raw(m.now.def.Name.Name), text.Raw(name)))
	}
	return text.Join(" ", told...)
}

// CardFile is a checked file of cards.
type CardFile struct {
	Faults []CardFault // in the file's order

	schema *cards.Schema
	cards  []*cards.Card
}

// CardFault is one thing wrong with a card file. A place that does not apply is 0 or "".
type CardFault struct {
	Line, Row, Column int // Row differs from Line below a cell that holds a line break
	Heading           string
	Message           text.Text // starts with the file's name and the place
}

// CheckCards reads `card` lines, CSV or TSV, with \n line ends. Unlike a match, in which the card
// could still be declared, it counts a mention of an unknown card as a fault.
func (g Game) CheckCards(name, source string) CardFile {
	if !g.HasCards() {
		return CardFile{Faults: []CardFault{{Message: msgFixedPack}}, schema: &cards.Schema{}}
	}
	loaded := sheet.Load(cards.NewBook(g.def.Cards), source)
	file := CardFile{schema: g.def.Cards, cards: loaded.Cards}
	for _, f := range sheet.InOrder(slices.Concat(loaded.Faults, loaded.Unmet)) {
		file.Faults = append(file.Faults, CardFault{f.Line, f.Row, f.Column, f.Heading, f.Describe(name)})
	}
	return file
}

// StarterCards is the set that `cards starter` loads, if name is that word in either language.
func (g Game) StarterCards(name string) (file CardFile, isStarter bool) {
	if !g.HasCards() || !termStarter.Matches(words.New(name)) {
		return CardFile{}, false
	}
	return g.CheckCards(name, g.def.Cards.Starter), true
}

// Len is the number of cards that have no fault of their own. The forms below hold those alone.
func (f CardFile) Len() int { return len(f.cards) }

// Table lists the cards within width cells.
func (f CardFile) Table(lang text.Lang, width int) string {
	return sheet.Listing(f.schema, f.cards, lang, width)
}

// CSV is the cards as a spreadsheet that reads back the same. No cell of it is a formula.
func (f CardFile) CSV(lang text.Lang) string { return sheet.CSV(f.schema, f.cards, lang) }

// JSON is an array with an object for each card: its name, its kind and the keys that it gives.
func (f CardFile) JSON() []byte { return sheet.JSON(f.schema, f.cards) }

var (
	msgNoneLoaded    = text.Define("No card was loaded.", "カードは1枚も読み込まれていません。")
	msgCardsLoaded   = text.Define("Loaded {0} {0|card|cards} from {1}.", "{1}から{0}種類のカードを読み込みました。")
	msgStarterLoaded = text.Define(
		"Loaded the {0} starter cards. They are our own: the rulebook has no card list.",
		"スターターカード{0}種類を読み込みました。ルールブックにカード一覧はないため、このプログラム独自のカードです。")
	msgUnmetWarning = text.Define("Warning: {0}", "警告: {0}")
	msgMoreFaults   = text.Define("There {0|is|are} {0} more: “referee cards {1} {2}” lists them all.", "ほかに{0}件あります。「referee cards {1} {2}」ですべて確認できます。")
)

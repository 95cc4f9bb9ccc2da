package engine

import (
	"cmp"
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
		if first, ok := errors.AsType[*words.Error](file.Faults[0].Err); ok && slices.Contains([]words.Code{words.CodeLimit, words.CodeCardInUse, words.CodeBadFile}, first.Code) {
			code = first.Code
		}
		// A fault may well come from the sheet that was chosen, or from a column that was skipped.
		told := []text.Text{m.firstFaults(name, file.Faults)}
		for _, warning := range file.Warnings {
			if warning.Card == "" {
				told = append(told, warning.Describe(name))
			}
		}
		return words.Fail(code, text.Sentences(append(told, msgNoneLoaded)...))
	}
	count := len(file.Cards)
	message := msgCardsLoaded.With(text.Num(count), text.Raw(name))
	if starter {
		message = msgStarterLoaded.With(text.Num(count))
	}
	m.report.Tell("cards", "", words.Nobody, message).Count = count
	m.warnOfUnknownNames(m.now.houseMentions())
	doubts := slices.Clip(file.Unmet)
	for _, warning := range file.Warnings {
		if m.WarnOfFile != nil && warning.Code != cards.CodeNoEffect {
			m.WarnOfFile(placedWarning(name, warning))
		}
		if warning.Card == "" { // there are few, and no card's may crowd them out
			m.report.Tell("warning", "", words.Nobody, msgWarning.With(warning.Describe(name)))
		} else {
			doubts = append(doubts, warning.Fault)
		}
	}
	if len(doubts) > 0 {
		m.report.Tell("warning", "", words.Nobody, msgWarning.With(m.firstFaults(name, doubts)))
	}
	return nil
}

func (m *Match) firstFaults(name string, faults []sheet.Fault) text.Text {
	var told []text.Text
	for _, fault := range faults[:min(len(faults), mostFaultsTold)] {
		told = append(told, fault.Describe(name))
	}
	if more, phrase := len(faults)-len(told), msgMoreFaults; more > 0 {
		if len(faults) >= sheet.MostFaults {
			phrase = msgManyMoreFaults
		}
		told = append(told, phrase.With(text.Num(more), text.Raw(m.now.def.Name.Name), text.Raw(name)))
	}
	return text.Join(" ", told...)
}

// CardFile is a checked file of cards.
type CardFile struct {
	Faults   []CardFault   // in the file's order, up to a hundred
	HasMore  bool          // it may have more faults than those
	Warnings []CardWarning // those about the whole file, and then the cards' in its order
	Sheet    string        // the one that was read, of a workbook

	book  *cards.Book
	cards []*cards.Card
}

// CardWarning is something odd about a card or a file that can be used all the same. Its codes are
// those of [Match.WarnOfFile] and [Position.CardWarnings].
type CardWarning struct {
	CardFault
	Card, Code string // Card is "" if it is about no one card
}

// CardFault is one thing wrong with a card file. A place that does not apply is 0 or "".
type CardFault struct {
	Line, Row, Column int // Row differs from Line below a cell that holds a line break
	Heading           string
	Message           text.Text // starts with the file's name and the place
}

// CheckCards reads `card` lines, CSV or TSV with \n line ends, or the bytes of an .xlsx workbook. Unlike
// a match, in which the card could still be declared, it counts a mention of an unknown card as a fault.
// Its warnings are for the usual options.
func (g Game) CheckCards(name, source string) CardFile {
	if !g.HasCards() {
		return CardFile{Faults: []CardFault{{Message: msgFixedPack}}, book: cards.NewBook(&cards.Schema{})}
	}
	book := cards.NewBook(g.def.Cards)
	loaded := sheet.Load(book, source)
	faults := sheet.InOrder(slices.Concat(loaded.Faults, loaded.Unmet))
	file := CardFile{book: book, cards: loaded.Cards, Sheet: loaded.Sheet, HasMore: loaded.Stopped || len(faults) > sheet.MostFaults}
	for _, f := range faults[:min(len(faults), sheet.MostFaults)] {
		file.Faults = append(file.Faults, placedFault(name, f))
	}
	warnings := loaded.Warnings
	if len(faults) == 0 { // or else a card that failed would seem to be missing
		warnings = append(warnings, loaded.Placed(audit(g.def, g.usualSetup(book)))...)
		slices.SortStableFunc(warnings, func(a, b sheet.Warning) int { return cmp.Compare(a.Line, b.Line) })
	}
	for _, w := range warnings {
		file.Warnings = append(file.Warnings, placedWarning(name, w))
	}
	return file
}

func placedFault(file string, f sheet.Fault) CardFault {
	return CardFault{f.Line, f.Row, f.Column, f.Heading, f.Describe(file)}
}

func placedWarning(file string, w sheet.Warning) CardWarning {
	return CardWarning{placedFault(file, w.Fault), w.Card, string(w.Code)}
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
	return sheet.Listing(f.book, f.cards, lang, width)
}

// CSV is the cards as a spreadsheet that reads back the same. No cell of it is a formula.
func (f CardFile) CSV(lang text.Lang) string { return sheet.CSV(f.book.Schema, f.cards, lang) }

// JSON is an array with an object for each card: its name, its kind and the keys that it gives.
func (f CardFile) JSON() []byte { return sheet.JSON(f.book.Schema, f.cards) }

var (
	msgNoneLoaded    = text.Define("No card was loaded.", "カードは1枚も読み込まれていません。")
	msgCardsLoaded   = text.Define("Loaded {0} {0|card|cards} from {1}.", "{1}から{0}種類のカードを読み込みました。")
	msgStarterLoaded = text.Define(
		"Loaded the {0} starter cards. They are our own: the rulebook has no card list.",
		"スターターカード{0}種類を読み込みました。ルールブックにカード一覧はないため、このプログラム独自のカードです。")
	msgWarning        = text.Define("Warning: {0}", "警告: {0}")
	msgManyMoreFaults = text.Define("There are at least {0} more: “referee cards {1} {2}” lists the first hundred.", "ほかに少なくとも{0}件あります。「referee cards {1} {2}」で最初の100件を確認できます。")
	msgMoreFaults     = text.Define("There {0|is|are} {0} more: “referee cards {1} {2}” lists them all.", "ほかに{0}件あります。「referee cards {1} {2}」ですべて確認できます。")
)

// Package sheet reads card files, whether `card` lines, a spreadsheet's export or a workbook, and writes
// cards as a spreadsheet.
package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/internal/workbook"
	"example.com/tabletop/engine/text"
)

// Result is what a file held.
type Result struct {
	Cards  []*cards.Card
	Faults []Fault
	// Unmet is each mention of a card that is neither in the file nor in the book.
	Unmet    []Fault
	Warnings []Warning // those about the whole file come first
	Sheet    string    // of a workbook
	Stopped  bool      // at MostFaults, before the file's end

	entries []entry
}

// Warning is something odd about a file or a card that loads.
type Warning struct {
	Fault
	Card string // "" if it is about the whole file
	Code words.Code
}

// The codes of warnings about how a file was read.
const (
	codeSheetRead      words.Code = "sheet-read"
	codeSkippedColumns words.Code = "skipped-columns"
	codeTextAsEffect   words.Code = "text-not-enforced"
	codeEffectAsText   words.Code = "effect-as-text"
)

func newWarning(at Place, card string, code words.Code, why text.Text) Warning {
	return Warning{Fault{at, words.Fail(code, why)}, card, code}
}

// Placed gives warnings about the file's cards their places in it.
func (r Result) Placed(found []cards.Warning) (warnings []Warning) {
	entries := make(map[*cards.Card]*entry, len(r.entries))
	for i := range r.entries {
		entries[r.entries[i].card] = &r.entries[i]
	}
	for _, w := range found {
		warnings = append(warnings, entries[w.Card].warning(w))
	}
	return warnings
}

// MostFaults is where reading stops, so that a huge file of the wrong kind is refused quickly.
const MostFaults = 100

// entry is one card as it was written.
type entry struct {
	Place
	header *header // nil for a `card` line
	draft  cards.Draft
	unread []*cards.Key // left out of the draft, with a fault of their own
	card   *cards.Card  // nil unless it was declared

	effectKey *cards.Key // that its cell of effects went to
	asText    text.Text  // why that cell could not be read, or nil
}

type loader struct {
	Result
	book    *cards.Book
	byName  map[string]Place
	missing []*cards.Key // keys that a card needed and that have no column
	full    bool
}

// Load declares a file's cards in the book, and finds every fault. If there is any, the caller must
// roll the book back. The source is text, or the bytes of a workbook.
func Load(book *cards.Book, source string) Result {
	l := loader{book: book, byName: map[string]Place{}}
	if workbook.Is(source) {
		l.readWorkbook(source)
	} else {
		l.readText(unfenced(source))
	}
	if len(l.entries) == 0 && len(l.Faults) == 0 {
		l.fail(Place{}, msgNoCards)
	}
	if !l.full && !l.Stopped {
		l.findUnmet()
	}
	l.Faults = InOrder(l.Faults)
	return l.Result
}

func (l *loader) readText(source string) {
	var found layout
	if !startsWithCardLine(l.book.Schema, source) {
		found = findLayout(l.book.Schema, source)
	}
	switch {
	case found.known() < 2 && hasCardLine(source):
		l.readLines(source)
	case found.known() > 0:
		l.readRows(found)
	case firstStatement(source) != "":
		l.fail(Place{}, msgNoHeader)
	}
}

// InOrder sorts faults as they come in the file.
func InOrder(faults []Fault) []Fault {
	slices.SortStableFunc(faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return faults
}

// unfenced blanks the Markdown fence around a list that was copied from a chat.
func unfenced(source string) string {
	if !strings.HasPrefix(strings.TrimSpace(source), "```") {
		return source
	}
	return regexp.MustCompile("(?m)^```\\w* *$").ReplaceAllString(source, "")
}

func (l *loader) fail(at Place, why text.Text) {
	l.Faults = append(l.Faults, Fault{at, words.Fail(words.CodeBadCard, why)})
}

// hasRoom stops a file at either limit, so that a huge one is refused quickly and only once.
func (l *loader) hasRoom(at Place) bool {
	if l.Stopped = len(l.Faults) >= MostFaults; l.Stopped {
		return false
	}
	if len(l.entries) == cards.MaxCards {
		l.overflow(at)
	}
	return !l.full
}

func (l *loader) overflow(at Place) {
	l.Faults, l.full = append(l.Faults, Fault{at, words.Fail(words.CodeLimit, msgTooManyCards)}), true
}

func (l *loader) declare(e entry) {
	name := words.Fold(e.draft.Name)
	first, repeated := l.byName[name]
	book := l.book
	if repeated && name != "" {
		l.fail(e.place(cards.InName, nil), msgRepeatedName.With(words.New(e.draft.Name), first.label()))
		book = book.Blank() // its other faults are still worth knowing
	} else {
		l.byName[name] = e.Place
	}
	card, faults := book.Declare(e.draft)
	for _, fault := range faults {
		if l.isEcho(&e, fault) {
			continue
		}
		if fault.Part == cards.InKind && e.draft.Kind == "" {
			fault.Err = words.Fail(words.CodeBadCard, msgNoKind.With(text.Or(book.Schema.Kinds...)))
		}
		l.Faults = append(l.Faults, Fault{e.place(fault.Part, fault.Key), fault.Err})
	}
	switch e.card = card; {
	case card == nil || repeated || e.unread != nil:
	case len(card.Line()) > words.MaxLine:
		l.Faults = append(l.Faults, Fault{e.Place, words.Fail(words.CodeLimit, msgCardTooLong)})
	default:
		l.Cards = append(l.Cards, card)
		if e.asText != nil {
			l.Warnings = append(l.Warnings, newWarning(e.place(cards.InKey, nil), card.Name, codeEffectAsText, e.asText))
		}
		for _, idle := range card.Warnings() {
			l.Warnings = append(l.Warnings, e.warning(idle))
		}
	}
	l.entries = append(l.entries, e)
}

// isEcho reports whether a fault would only repeat one: an unread cell's, or a missing column's.
func (l *loader) isEcho(e *entry, fault cards.Fault) bool {
	if fault.Key == nil || e.header == nil {
		return false
	}
	if fault.Key == e.effectKey || e.header.find(field{cards.InKey, fault.Key}) >= 0 {
		return slices.Contains(e.unread, fault.Key)
	}
	if !slices.Contains(l.missing, fault.Key) {
		l.missing = append(l.missing, fault.Key)
		why := msgMissingColumn.With(text.Raw(fault.Key.Name.Name), fault.Key.Name)
		l.fail(e.Place, text.Sentences(why, text.Explain(fault.Err)))
	}
	return true
}

// place narrows the entry's place down to the column that holds a part of it.
func (e *entry) place(part cards.Part, key *cards.Key) Place {
	if e.header == nil {
		return e.Place
	}
	column := e.header.find(field{part, key})
	if key != nil && key == e.effectKey {
		column = e.header.find(effectField)
	}
	return e.header.at(e.Place, column)
}

func (e *entry) warning(w cards.Warning) Warning {
	at := e.Place
	if w.Key != nil {
		at = e.place(cards.InKey, w.Key)
	}
	return newWarning(at, w.Card.Name, w.Code, w.Why)
}

package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/internal/workbook"
	"example.com/tabletop/engine/text"
)

// IsDeckList reports whether a file only names cards, where a card file would declare them.
func IsDeckList(schema *cards.Schema, source string) bool {
	if workbook.Is(source) {
		book, err := workbook.Open(source)
		if err != nil {
			return false // and loading it will say why
		}
		defer book.Close()
		best, _ := likeliest(schema, book)
		return best.onlyNames()
	}
	if source = unfenced(source); startsWithCardLine(schema, source) {
		return false
	}
	found := findLayout(schema, source)
	if found.find(nameField) < 0 {
		return found.known() < 2 && !hasCardLine(source)
	}
	return found.onlyNames()
}

func (h *header) onlyNames() bool {
	return h.find(nameField) >= 0 && !slices.ContainsFunc(h.fields, func(f field) bool { return f != nameField && f != countField && f != unknownField })
}

var countField = field{cards.InKey, cards.Count}

// listed is one line of a deck list.
type listed struct {
	Place
	name, count string
}

// ReadDeckList finds the listed cards in a book. A card's lines add up, and one with no count is one copy.
func ReadDeckList(book *cards.Book, source string) (deck cards.Deck, faults []Fault) {
	places := map[*cards.Card]int{}
	lines, err := listedInFile(book, source)
	if err != nil {
		return nil, []Fault{{Err: err}}
	}
	for _, line := range lines {
		card, copies, err := line.read(book)
		if card == nil && termTotal.Matches(words.New(line.name)) {
			continue
		} else if err != nil {
			if faults = append(faults, Fault{line.Place, err}); len(faults) == MostFaults {
				break
			}
			continue
		}
		if _, seen := places[card]; !seen {
			places[card], deck = len(deck), append(deck, cards.InDeck{Card: card})
		}
		deck[places[card]].Copies = min(deck[places[card]].Copies+copies, words.MaxNumber)
	}
	return slices.DeleteFunc(deck, func(in cards.InDeck) bool { return in.Copies == 0 }), faults
}

var termTotal = words.NewTerm("total", "sum 合計 計 総数")

func (l listed) read(book *cards.Book) (card *cards.Card, copies int, err error) {
	if card = findCard(book, l.name); card == nil {
		name := words.New(l.name)
		return nil, 0, words.Fail(words.CodeUnknownCard, text.Sentences(msgNotDeclared.With(name), suggest(name, book.Names())))
	}
	count, doubt := wholeNumber(l.count, 0)
	if l.count == "" {
		doubt = msgNoCount.With(card)
	} else if failed := cellError(l.count); failed != nil {
		doubt = failed
	}
	if doubt != nil {
		return card, 0, words.Fail(words.CodeBadCard, doubt)
	}
	copies, err = words.New(count).Number()
	return card, copies, err
}

func findCard(book *cards.Book, name string) *cards.Card {
	key := words.Fold(strings.Trim(name, `"`))
	if card := book.Find(key); card != nil {
		return card
	}
	return book.Like(key)
}

func listedInFile(book *cards.Book, source string) ([]listed, error) {
	if !workbook.Is(source) {
		return listedIn(book, unfenced(source)), nil
	}
	sheets, err := workbook.Open(source)
	if err != nil {
		return nil, err
	}
	defer sheets.Close()
	best, _ := likeliest(book.Schema, sheets)
	lines := listedUnder(book.Schema, best.layout)
	return lines, sheets.Err()
}

func listedUnder(schema *cards.Schema, found layout) (lines []listed) {
	t, _ := newGrid(schema, found)
	for row := range t.rows {
		line := listed{row.Place, row.cell(t.find(nameField)), "1"}
		if t.find(countField) >= 0 {
			line.count = row.cell(t.find(countField))
		}
		lines = append(lines, line)
	}
	return lines
}

func listedIn(book *cards.Book, source string) (lines []listed) {
	// A list with no header may have a card that is called "Card".
	if found := findLayout(book.Schema, source); found.find(nameField) >= 0 && (found.known() > 1 || findCard(book, found.headings[found.find(nameField)]) == nil) {
		return listedUnder(book.Schema, found)
	}
	at := Place{}
	for line := range strings.Lines(source) {
		if at.Line++; isStatement(line) {
			name, count := splitCount(book, strings.TrimSpace(line))
			lines = append(lines, listed{at, name, count})
		}
	}
	return lines
}

// countedName is "4 Pup", "4x Pup", "Pup x4", "Pup,4" or "子犬 4枚".
var countedName = sync.OnceValue(func() *regexp.Regexp {
	const number, gap = `([0-9０-９]+)`, `[\s　,;、，]`
	return regexp.MustCompile(`^` + number + `(?:[xX×*枚]?` + gap + `+(?:[xX×*]` + gap + `+)?|[×*枚])(.+)$|^(.+?)(?:` + gap + `+[xX]?|[×*])\s*` + number + `枚?$`)
})

// splitCount leaves a number that is part of a declared name.
func splitCount(book *cards.Book, line string) (name, count string) {
	parts := countedName().FindStringSubmatch(line)
	if parts == nil || book.Knows(words.Fold(line)) {
		return line, "1"
	}
	return parts[2] + parts[3], parts[1] + parts[4]
}

var (
	msgNotDeclared = text.Define("No card is called “{0}”.", "「{0}」というカードはありません。")
	msgNoCount     = text.Define("{0} has no count. Write 0 to leave it out.", "{0}の枚数が空欄です。入れない場合は0と書いてください。")
)

package sheet

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	circles  = []string{"○", "◯", "〇", "◎", "●", "⭕"}
	ticks    = []string{"1", "y", "on", "✓", "✔", "☑", "✅", "有", "可", "真"}
	noes     = []string{"0", "n", "off", "×", "✕", "✖", "✗", "❌", "☐", "無", "不可", "偽"}
	nothings = []string{"-", "--", "none", "なし", "無し"}
)

// value turns a spreadsheet's spelling of a cell into that of a `card` line, which is "" for none.
// What it does not recognise it leaves for the schema to refuse.
func (t *grid) value(column int, cell string) (value string, doubt text.Text) {
	key, folded := t.fields[column].key, words.Fold(cell)
	isFreeText := key.Type == cards.Text && key.Read == nil
	switch {
	case folded == "-" && key == cards.JapaneseName:
		return "", nil
	case !isFreeText && slices.Contains(nothings, folded) && words.Find(words.Word{Key: folded}, key.Choices...) == nil:
		return "", nil
	case key.Type == cards.Number && folded == "n/a":
		return "", nil
	case key.Type == cards.Number:
		return wholeNumber(cell, t.separator)
	case key.Type == cards.Flag:
		return t.flag(column, cell, folded)
	case key.Read != nil: // a list, which people write an item to a line
		cell = asList(key, cell)
	}
	return unguarded(cell), nil
}

// asList joins a cell's lines with commas, unless each is a clause of its own.
func asList(key *cards.Key, cell string) string {
	joined := strings.ReplaceAll(cell, "\n", ", ")
	if key.KeepsLines && joined != cell {
		if _, err := key.Read(joined); err != nil {
			return cell
		}
	}
	return joined
}

func (t *grid) flag(column int, cell, folded string) (string, text.Text) {
	if number, doubt := wholeNumber(folded, t.separator); doubt == nil {
		folded = number
	}
	switch {
	case slices.Contains(circles, folded), slices.Contains(ticks, folded), t.fields[column].key.Name.Matches(words.Word{Key: folded}):
		return words.Yes.Name, nil
	case slices.Contains(noes, folded):
		return "", nil
	case folded != "x":
		return cell, nil
	}
	switch t.cross(column) {
	case crossIsYes:
		return words.Yes.Name, nil
	case crossIsNo:
		return "", nil
	}
	return "", msgUnclearCross.With(words.New(cell))
}

// cross is what the letter x means in a column: a tick in English sheets, but no beside a Japanese ○.
type cross uint8

const (
	crossIsYes cross = iota
	crossIsNo
	crossIsUnclear
)

func (t *grid) cross(column int) cross {
	meaning, known := t.crosses[column]
	if known {
		return meaning
	}
	for r := range t.firstRows {
		other := words.Fold(r.cell(column))
		if slices.Contains(circles, other) {
			meaning = crossIsNo
			break
		}
		if other != "" && other != "x" {
			meaning = crossIsUnclear
		}
	}
	t.crosses[column] = meaning
	return meaning
}

type numberForms struct{ twoWays, grouped, decimal *regexp.Regexp }

var numbers = sync.OnceValue(func() numberForms {
	return numberForms{
		twoWays: regexp.MustCompile(`^[1-9]\d{0,2}([.,])(\d{3})$`),
		grouped: regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+(\.0+)?|([ ']\d{3})+([.,]0+)?|(\.\d{3})+,0+)$`),
		decimal: regexp.MustCompile(`^\d{1,15}(\.\d{1,9}|,0{1,2})?(e[+-]?\d{1,2})?$`),
	}
})

// wholeNumber reads a number as a spreadsheet may format it: +2, 2.0, 2.00E+00 or 1,200.
func wholeNumber(cell string, separator rune) (string, text.Text) {
	folded := strings.TrimPrefix(strings.TrimPrefix(words.Fold(cell), "'"), "+")
	if (words.Word{Key: folded}).IsNumber() {
		return folded, nil
	}
	// Semicolons separate cells where the comma is the decimal mark.
	if parts := numbers().twoWays.FindStringSubmatch(folded); parts != nil && (parts[1] == "." || separator == ';' && parts[2] == "000") {
		return "", msgUnclearNumber.With(words.New(cell), text.Raw(parts[1]))
	}
	if parts := numbers().grouped.FindStringSubmatch(folded); parts != nil {
		whole := strings.TrimSuffix(folded, parts[3]+parts[5])
		if parts[6] != "" {
			whole, _, _ = strings.Cut(folded, ",")
		}
		return strings.NewReplacer(",", "", ".", "", " ", "", "'", "").Replace(whole), nil
	}
	if numbers().decimal.MatchString(folded) {
		n, err := strconv.ParseFloat(strings.Replace(folded, ",", ".", 1), 64)
		if err == nil && n == math.Trunc(n) && n <= words.MaxNumber {
			return strconv.Itoa(int(n)), nil
		}
	}
	return cell, nil
}

package sheet

import (
	"encoding/json"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/text"
)

// Listing lists cards for people, with each one's values as a `card` line would give them.
func Listing(book *cards.Book, list []*cards.Card, lang text.Lang, width int) string {
	rows := [][]string{{termName.In(lang), termKind.In(lang), msgValues.In(lang)}}
	for _, card := range list {
		rows = append(rows, []string{bothNames(card, lang), card.Kind.In(lang), ""})
	}
	names, kinds := 0, 0
	for _, row := range rows {
		names, kinds = max(names, text.Width(row[0])), max(kinds, text.Width(row[1]))
	}
	room := max(width-names-kinds-2*len("  "), width/3)
	for i, card := range list {
		rows[i+1][2] = packed(book.Describe(card).Values(lang), room)
		for _, meaning := range card.Compiled.Meanings() {
			rows[i+1][2] += "\n→ " + meaning.In(lang)
		}
	}
	return text.Columns(width, rows)
}

// packed breaks lines between values, since wrapping would break Japanese in the middle of one.
func packed(values []string, width int) string {
	var lines []string
	for _, value := range values {
		if last := len(lines) - 1; last >= 0 && text.Width(lines[last]+" "+value) <= width {
			lines[last] += " " + value
		} else {
			lines = append(lines, value)
		}
	}
	return strings.Join(lines, "\n")
}

func bothNames(card *cards.Card, lang text.Lang) string {
	first, second := card.In(lang), card.In(text.English)
	if lang == text.English {
		second = card.In(text.Japanese)
	}
	if first == second {
		return first
	}
	return first + " (" + second + ")"
}

// JSON lists cards for programs. The keys depend on the game, and keep the schema's order.
func JSON(schema *cards.Schema, list []*cards.Card) []byte {
	objects := make([]string, len(list))
	for i, card := range list {
		members := []string{`"name":` + quoted(card.Name), `"kind":` + quoted(card.Kind.Name)}
		for _, key := range schema.Keys {
			value := card.Value(key)
			switch {
			case value == "":
				continue
			case key.Type == cards.Flag:
				value = "true"
			case key.Type != cards.Number:
				value = quoted(value)
			}
			members = append(members, quoted(key.Name.Name)+":"+value)
		}
		objects[i] = "{" + strings.Join(members, ",") + "}"
	}
	return []byte("[" + strings.Join(objects, ",") + "]")
}

func quoted(s string) string {
	encoded, _ := json.Marshal(s) // a string always can be
	return string(encoded)
}

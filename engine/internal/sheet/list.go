package sheet

import (
	"encoding/json"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/text"
)

// Table lists cards for people, with each one's values as a `card` line would give them.
func Table(schema *cards.Schema, list []*cards.Card, lang text.Lang, width int) string {
	rows := [][]string{{termName.In(lang), termKind.In(lang), msgValues.In(lang)}}
	for _, card := range list {
		var values []string
		for _, key := range schema.Keys {
			switch name := key.Name.In(lang); {
			case !card.Has(key) || key == cards.JapaneseName:
			case key.Type == cards.Flag:
				values = append(values, name)
			case key.Type == cards.Text:
				values = append(values, name+"="+text.Raw(schema.Vocabulary.Spell(card.Value(key))).In(lang))
			default:
				values = append(values, name+"="+cellOf(card, key, lang))
			}
		}
		rows = append(rows, []string{bothNames(card, lang), card.Kind.In(lang), strings.Join(values, " ")})
	}
	return text.Columns(width, rows)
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

package rules

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/width"

	"example.com/tabletop/engine/internal/words"
)

// creatureInPassing is Wolf=3/2, or 3/2 alone. A name in hiragana has no other script in it, since
// that is where a particle ends.
var creatureInPassing = sync.OnceValue(func() *regexp.Regexp {
	const name, number = `"[^"]+"|\p{Hiragana}+|[\p{Latin}\p{Han}\p{Katakana}ー][\p{Latin}\p{Han}\p{Katakana}ー\d_-]*`, `[0-9０-９]+`
	return regexp.MustCompile(`(?:(` + name + `)[=＝]|([+\-/\w]?))(` + number + `)[/／](` + number + `)`)
})

// Shorthand implements core.Definition's Shorthand. A creature without a name is called by its numbers.
func Shorthand(line string) (rest string, declarations []string) {
	rest = creatureInPassing().ReplaceAllStringFunc(line, func(written string) string {
		parts := creatureInPassing().FindStringSubmatch(written)
		name, power, toughness := parts[1], width.Narrow.String(parts[3]), width.Narrow.String(parts[4])
		if parts[2] != "" && !strings.ContainsAny(parts[2], "0123456789") {
			return written // a boost, or part of a word
		} else if name == "" {
			power = parts[2] + power
			name = words.Quote(power + "/" + toughness)
		}
		declarations = append(declarations, "card "+name+" creature power="+power+" toughness="+toughness)
		return name
	})
	return rest, declarations
}

package talk

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A story is cut into parts, which are heard one by one, or several together.
var (
	partEnd = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)[,.;:?!、。，？！…]+\s*|\s+(and|but|so|then|if|when)\s+|(たら|た(あと|後)[にで]?|けど|場合|とき|時|なら|のに|(んだ|です|た)が)、?`)
	})
	leave = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\W*(can|could|may)\b|(でき|出せ|てもいい|ていい)`)
	})
	question = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^\W*(can|could|may|do|does|did|is|are|am|will|would|who|what|which|how|where)\b|([?？]|か|かな|っけ|どうなる)[\s。]*$`)
	})
)

// StoryParts cuts a story where a move could end. Joined again, they are the story.
func StoryParts(story string) (parts []string) {
	from := 0
	for _, at := range partEnd().FindAllStringSubmatchIndex(story, -1) {
		end := at[1]
		if isConjunction := at[2] >= 0; isConjunction {
			end = at[0] // it belongs to the part after it
		}
		if end > from {
			parts, from = append(parts, story[from:end]), end
		}
	}
	if from < len(story) {
		parts = append(parts, story[from:])
	}
	return parts
}

// IsQuestion reports whether some parts ask something.
func IsQuestion(parts string) bool { return question().MatchString(parts) }

// AsksLeave reports whether a part asks if its move may be made.
func AsksLeave(part string) bool { return leave().MatchString(part) }

// IsCondition reports whether a part starts with "if" or "when".
func IsCondition(part string) bool {
	first, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(part)), " ")
	return first == "if" || first == "when"
}

// NamesOnly reports whether the last line had no card or number but those of these moves.
func (l *Listener) NamesOnly(told []*Said) bool {
	return !slices.ContainsFunc(l.line, func(t token) bool {
		isNew := t.card != nil || !t.is(filler|counted) && (t.number != "" || l.isPackWord(t.Key))
		for _, said := range told {
			isNew = isNew && !slices.ContainsFunc(said.Things, func(thing Thing) bool {
				return thing.Word.Key == t.Key || t.card != nil && thing.Card == t.card
			})
		}
		return isNew
	})
}

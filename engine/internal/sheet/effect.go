package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// mostExplained is how many unread effects get their cause, which takes some milliseconds to find.
const mostExplained = 100

const quoteMarks = `"“”「『`

// readEffect has a cell of effects enforced whole, or else keeps it as text.
func (l *loader) readEffect(t *grid, e *entry, cell string) {
	if cell = unguarded(cell); cell == "" || kindNamed(t.schema, e.draft.Kind) == nil || isNoEffect(cell) {
		return
	}
	draft, key, why := l.enforcing(t, e.draft, cell)
	if key != nil {
		e.draft, e.effectKey = draft, key
		return
	}
	if t.keptAsText++; t.keptAsText > mostExplained {
		why = nil
	}
	e.draft, e.asText = withMore(e.draft, t.schema.Usual.Text, " / ", cell), text.Sentences(msgAsText.With(words.New(e.draft.Name)), why)
}

// enforcing gives a cell to the first key that can take all of it. With no key, it says why.
func (l *loader) enforcing(t *grid, draft cards.Draft, cell string) (_ cards.Draft, _ *cards.Key, why text.Text) {
	kind, usual := kindNamed(t.schema, draft.Kind), &t.schema.Usual
	has := func(key *cards.Key) bool { return given(draft, key) != "" && given(draft, key) != "0" }
	keys := usual.EffectKeys(kind, has)
	if usual.Costed != nil {
		cost, key, rest := usual.Costed(kind, cell)
		if key != nil && !has(key) && !slices.ContainsFunc(cost, func(v cards.Value) bool { return given(draft, v.Key) != "" }) {
			draft.Values, keys, cell = slices.Concat(draft.Values, cost), []*cards.Key{key}, rest
		}
	}
	cell = ownNameAsThis(cell, draft.Name)
	for _, key := range keys {
		if has(key) && key != usual.Ability {
			continue
		}
		value, doubt := l.tryEffect(t, draft, key, cell)
		if doubt != nil {
			if plainer := l.inOwnKinds(t, cell); plainer != cell {
				value, doubt = l.tryEffect(t, draft, key, plainer)
			}
		}
		if doubt == nil {
			return withMore(draft, key, " | ", value), key, nil
		}
		if key == usual.Ability || why == nil {
			why = doubt
		}
	}
	return draft, nil, why
}

// ownNameAsThis is for "When Ghoul dies" on a Ghoul, which to a clause would be any Ghoul.
func ownNameAsThis(cell, name string) string {
	if name == "" || !strings.Contains(cell, name) {
		return cell
	}
	const start, verb = `(^|[.。|\n]\s*)`, `( (?:gets|gains|has|deals|can|cannot|can't)\b)`
	name = regexp.QuoteMeta(name)
	cell = regexp.MustCompile(`(\b[Ww]hen(?:ever)? )`+name+`( [a-z])`).ReplaceAllString(cell, "${1}this$2")
	cell = regexp.MustCompile(start+name+verb).ReplaceAllString(cell, "${1}this$2")
	return regexp.MustCompile(start+name+`([がは])`).ReplaceAllString(cell, "${1}このカード$2")
}

// suggestEffects warns once if a sheet has no column for effects, and its free text reads as one.
func (l *loader) suggestEffects(t *grid, e *entry) {
	usual := &t.schema.Usual
	cell := given(e.draft, usual.Text)
	if cell == "" || t.textsTried >= mostExplained || kindNamed(t.schema, e.draft.Kind) == nil || t.find(effectField) >= 0 || t.find(field{cards.InKey, usual.Ability}) >= 0 {
		return
	}
	t.textsTried++
	if _, key, _ := l.enforcing(t, e.draft, cell); key != nil {
		at := e.place(cards.InKey, usual.Text)
		l.Warnings = append(l.Warnings, newWarning(at, "", codeTextAsEffect, msgCouldBeEnforced.With(words.New(at.Heading))))
		t.textsTried = mostExplained
	}
}

func isNoEffect(cell string) bool {
	folded := strings.TrimSuffix(words.Fold(cell), ".")
	return slices.Contains(nothings, folded) || slices.Contains([]string{"n/a", "no effect", "効果なし", "特になし"}, folded)
}

// tryEffect returns the cell as a key can take it, or why it cannot.
func (l *loader) tryEffect(t *grid, draft cards.Draft, key *cards.Key, cell string) (value string, doubt text.Text) {
	if !key.KeepsLines {
		cell = oneLine(cell)
	}
	if !mayRead(t.schema, cell) {
		return "", text.Lazy(func(lang text.Lang) string {
			if _, err := key.Read(cell); err != nil {
				return text.Explain(err).In(lang)
			}
			return ""
		})
	}
	value, err := key.Read(cell)
	if err != nil {
		return "", text.Explain(err)
	} else if value == "" {
		return "", msgSaysNothing
	}
	card, faults := l.book.Try(withMore(draft, key, " | ", value))
	if faults != nil {
		return "", text.Explain(faults[0].Err)
	}
	// Any strange word passes for a card's name or a tag, and the effect would then never work.
	for _, word := range l.book.Unknown(card.Compiled.Mentions()) {
		if strings.Contains(words.Fold(value), word.Key) && !slices.ContainsFunc(words.Singulars(word.Key), t.names) {
			return "", cards.NamesNothing(word)
		}
	}
	return value, nil
}

func mayRead(schema *cards.Schema, cell string) bool {
	clauses := strings.FieldsFunc(cell, func(c rune) bool { return c == '|' || c == '｜' || c == '\n' })
	if len(clauses) > 1 && strings.ContainsAny(cell, quoteMarks) { // a bar in quotes ends no clause
		return true
	}
	return !slices.ContainsFunc(clauses, func(clause string) bool { return !schema.Usual.MayRead(clause) })
}

// oneLine joins a cell's lines as a list, unless they are sentences.
func oneLine(cell string) string {
	return strings.NewReplacer(".\n", ". ", "。\n", "。", ";\n", "; ", ",\n", ", ", "、\n", "、", "\n", ", ").Replace(cell)
}

// A word of English, or a run of katakana or of kanji.
var wordForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Za-z]+|[\p{Katakana}ー]+|\p{Han}+`) })

// inOwnKinds puts the game's word in place of a usual one such as "minions", unless that is a name or a tag.
func (l *loader) inOwnKinds(t *grid, cell string) string {
	if strings.ContainsAny(cell, quoteMarks) { // what is quoted must stay as it is
		return cell
	}
	return wordForm().ReplaceAllStringFunc(cell, func(typed string) string {
		singular, isPlural := strings.CutSuffix(words.Fold(typed), "s")
		kind := kindNamed(t.schema, singular)
		switch {
		case kind == nil || kind.Matches(words.New(singular)) || t.names(singular) || l.book.Unknown([]string{singular}) == nil:
			return typed
		case words.IsJapanese(typed):
			return kind.In(text.Japanese)
		case isPlural:
			return kind.Name + "s"
		}
		return kind.Name
	})
}

// names reports whether any row has this folded word as a name or a tag. An effect may name a card below it.
func (t *grid) names(key string) bool {
	if t.named == nil {
		t.named = map[string]bool{}
		name, japanese, tags := t.find(nameField), t.find(field{cards.InKey, cards.JapaneseName}), t.find(field{cards.InKey, cards.Tags})
		for r := range t.firstRows {
			list, _ := cards.Tags.Read(r.cell(tags)) // any words will do
			for _, word := range append(strings.Split(list, ","), unguarded(r.cell(name)), unguarded(r.cell(japanese))) {
				t.named[words.Fold(word)] = true
			}
		}
	}
	return t.named[key]
}

func given(draft cards.Draft, key *cards.Key) string {
	if at := slices.IndexFunc(draft.Values, func(v cards.Value) bool { return v.Key == key }); at >= 0 {
		return draft.Values[at].Value
	}
	return ""
}

// withMore is a copy of the draft in which a key has a value, after any that it had.
func withMore(draft cards.Draft, key *cards.Key, between, value string) cards.Draft {
	if earlier := given(draft, key); earlier != "" {
		value = earlier + between + value
	}
	draft.Values = slices.DeleteFunc(slices.Clone(draft.Values), func(v cards.Value) bool { return v.Key == key })
	draft.Values = append(draft.Values, cards.Value{Key: key, Value: value})
	return draft
}

var (
	msgCouldBeEnforced = text.Define(
		"The column “{0}” is free text, which is read out and not enforced. To have effects like this one enforced, head it “effect”.",
		"「{0}」の列は読み上げるだけのテキストで、自動では処理されません。このような効果を処理させるには、見出しを「effect」にしてください。")
	msgSaysNothing = text.Define("It names no effect.", "効果が書かれていません。")
	msgAsText      = text.Define(
		"The effect of {0} is kept as text, for the players to carry out: none of it is enforced.",
		"{0}の効果は読み取れないため、テキストとして残します。自動では処理されないので、手で処理してください。")
)

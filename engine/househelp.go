package engine

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func withSampleClause(def *core.Definition, c command) []words.Usage {
	if def.Clauses == nil {
		return nil
	}
	sample := def.Clauses.Sample
	return []words.Usage{c.help.As(`house ours "`+sample.In(text.English)+`"`, "ハウスルール ours 「"+sample.In(text.Japanese)+"」")}
}

// clauseWords is what `help house` lists: the forms, and this game's words for them.
func clauseWords(p Position) text.Text {
	l := p.def.Clauses
	forms, effects := l.Forms()
	var events, traits []*words.Term
	for _, event := range l.Events {
		events = append(events, event.Term)
	}
	for _, noun := range l.Nouns {
		traits = append(traits, noun.Term)
	}
	names := func(terms ...[]*words.Term) string {
		var all []string
		for _, term := range slices.Concat(terms...) {
			all = append(all, term.Name)
		}
		return strings.Join(all, ", ")
	}
	return text.Lazy(func(lang text.Lang) string {
		return text.Columns(pageWidth, [][]string{
			{"CLAUSE", strings.Join(forms, "\n")},
			{"EVENT", names(events)},
			{"EFFECTS", strings.Join(effects, "; ")},
			{"", msgHelpEffects.In(lang)},
			{"WHO", msgHelpWho.In(lang)},
			{"CARDS", msgHelpCards.With(text.Raw(names(traits, l.Traits, l.Colours))).In(lang)},
			{"AMOUNT", msgHelpAmount.With(text.Raw(names(l.Counts)), text.Raw(names(l.Stats))).In(lang)},
			{"COND", msgHelpCondition.In(lang)},
			{"RULE", strings.Join(l.Waivable, ", ")},
			{"FILE", msgHelpFile.In(lang)},
		})
	})
}

var (
	msgHelpFile = text.Define(
		"For --house FILE:\n@GAME\nFeature: Our rules\n@house.NAME\nRule: A title\nClause: CLAUSE",
		"--house FILE に渡すファイル:\n@ゲーム名\nFeature: うちのルール\n@house.名前\nRule: 見出し\n条項: CLAUSE")
	msgHelpEffects = text.Define(
		"“may” before them makes them optional. An effect may end in “for each AMOUNT”, “next turn”, “for N turns” or “at the end of this turn”. A “forbid” or a “waive” with “this turn” or “next turn” is an effect too.",
		"「〜してもよい」（may）で任意の効果になります。「〜につき」（for each）、「次のターン」「Nターンの間」「このターンの終了時」も付けられます。「このターン、〜できない」「次のターン、〜できない」も効果として書けます。")
	msgHelpWho = text.Define(
		"me, opponent, self, target, it, foe, host, mover, owner, or my, their or all and then CARDS",
		"me（自分）、opponent（相手）、self（このカード）、target（対象）、it、foe、host、mover、owner、または my・their・all に続けて CARDS")
	msgHelpCards     = text.Define("a card's name or tag, other, {0}", "カード名、タグ、other（他の）、{0}")
	msgHelpAmount    = text.Define("a number; turn; my or their with {0} or counter WORD; a card's {1}; a group, which counts", "数、turn、my か their に続けて {0}・counter WORD、カードの {1}、またはカードの集まり（枚数）")
	msgHelpCondition = text.Define("AMOUNT < <= = >= > AMOUNT, joined by “and” or “or”", "AMOUNT < <= = >= > AMOUNT（and・or でつなげます）。ふつうの日本語の文でも書けます。")
)

package lookup

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// A gap is a kind of question that no rule answers. It is indexed as a rule that has only its example
// questions, so that it can be the best match.
const (
	gapPrefix    = "uncovered."
	mishapPrefix = gapPrefix + "mishap" // a mistake, which the repair lines can mend
)

var gaps = sync.OnceValue(func() (rules []*features.Rule) {
	for _, id := range slices.Sorted(maps.Keys(asked())) {
		if none := text.Raw(""); strings.HasPrefix(string(id), gapPrefix) {
			rules = append(rules, &features.Rule{ID: id, Title: none, Text: none, Reason: none, Keywords: none})
		}
	}
	return rules
})

func isGap(rule *features.Rule) bool { return strings.HasPrefix(string(rule.ID), gapPrefix) }

// gapAhead is the gap that fits a question better than any rule of the game, or nil.
func gapAhead(matches []match, game string) *features.Rule {
	for _, m := range matches {
		if isGap(m.rule) {
			return m.rule
		} else if game == "" || m.rule.Game == game {
			break
		}
	}
	return nil
}

// uncovered also names the nearest rules, in case the question was misjudged.
func uncovered(gap *features.Rule, nearest []*features.Rule) text.Text {
	said := []text.Text{msgUncovered}
	if strings.HasPrefix(string(gap.ID), mishapPrefix) {
		said = append(said, msgRepairs)
	}
	var ids []text.Raw
	for _, rule := range nearest[:min(len(nearest), 2)] {
		ids = append(ids, text.Raw(rule.ID))
	}
	return text.Sentences(append(said, msgNearest.With(text.And(ids...)))...)
}

var (
	msgUncovered = text.Define(
		"No rule covers that, so it is for the players to agree on.",
		"それを定めたルールはないので、プレイヤー同士で決めてください。")
	msgRepairs = text.Define(
		"To make the referee's table match yours, “undo” takes a step back; “fix N LINE”, “insert N LINE” and “drop N” mend an earlier one, by its number in “history”; and “set” corrects a count, as in “set NAME hand -= 1”.",
		"審判の盤面を実際に合わせるには、「取り消し」で1手戻すか、「履歴」で番号を確かめて「修正 番号 行」「挿入 番号 行」「削除 番号」で前の手を直します。枚数は「設定 名前 手札 -= 1」のように直せます。")
	msgNearest = text.Define("Nearest to it: {0}.", "近いルール: {0}")
)

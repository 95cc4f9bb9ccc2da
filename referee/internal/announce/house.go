package announce

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/lookup"
)

// HouseRules lists the house rules in force by their titles, if there are any.
func (w *Writer) HouseRules(now engine.Position) {
	const mostListed = 10
	rules := lookup.HouseRules(now, w.House)
	if len(rules) == 0 {
		return
	}
	w.entry(" ", msgHouseRules)
	for _, rule := range rules[:min(len(rules), mostListed)] {
		w.flushRight(w.wrapped(" ", text.Join("", text.Text(text.Raw("- ")), rule.Title), []string{text.Raw(rule.ID).In(w.lang)}))
	}
	if more := len(rules) - mostListed; more > 0 {
		w.entry(" ", msgMoreHouseRules.With(text.Num(more)))
	}
}

var (
	msgHouseRules     = text.Define("House rules at this table:", "この卓のハウスルール:")
	msgMoreHouseRules = text.Define("… and {0} more. “rule” lists them all.", "… ほか{0}件（「ルール」ですべて表示できます）")
)

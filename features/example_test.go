package features_test

import (
	"fmt"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// The text behind `why`: a verdict cites rules, and Find gives each one in either language.
func ExampleFind() {
	match := engine.NewMatch(games.All())
	match.Do("game masters")
	verdict := match.Do("summon KS")
	for _, id := range verdict.Rules() {
		rule := features.Find(id)
		fmt.Println(rule.ID, "is a ruling:", rule.Ruling)
		fmt.Println(rule.Title.In(text.English))
		fmt.Println(rule.Title.In(text.Japanese))
		fmt.Printf("%.36s\n", rule.Text.In(text.English))
	}
	// Output:
	// masters.summon.cost is a ruling: false
	// A normal summon is paid for with the turn's two summon rights
	// 通常召喚は1ターンに2つある召喚権で支払う
	// The turn player has 2 summon rights.
}

package engine_test

import (
	"fmt"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

func ExampleMatch_Do() {
	match := engine.NewMatch(games.All())
	match.Do("game masters")
	match.Do("players Aki Ben")

	verdict := match.Do("summon KS")
	fmt.Println(verdict.Kind, verdict.Rules())
	fmt.Println(verdict.Message.In(text.English))
	fmt.Println(match.Do("♥5を召喚").Summary().In(text.Japanese))
	// Output:
	// illegal [masters.summon.cost]
	// K♠ costs 3 summon rights, and Aki has 2.
	// Akiは♥5を召喚します（召喚権を1消費、残り1）。
}

func ExampleMatch_Try() {
	match := engine.NewMatch(games.All())
	match.Do("game masters")

	verdict := match.Try("end")
	fmt.Println(verdict.Kind, verdict.After.Turn(), match.Position().Turn())
	// Output: legal 2 1
}

// Record is given the lines of a log, which another match can replay.
func ExampleMatch_record() {
	match := engine.NewMatch(games.All())
	match.Do("game masters")
	match.Record = func(lines []string) error {
		fmt.Println(lines)
		return nil
	}
	match.Do("ハートの7を召喚")
	// Output: [P1: summon 7H]
}

func ExamplePosition() {
	match := engine.NewMatch(games.All())
	_, err := match.Position().State()
	fmt.Println(err)

	match.Do("game masters")
	start := match.Position()
	match.Do("P2: concede")
	fmt.Println(start.Standing().In(text.English))
	fmt.Println(match.Position().Standing().In(text.English))
	// Output:
	// No game has started, so there is no state.
	// Turn 1, main phase: P1 to act.
	// P1 wins, on turn 1.
}

func ExampleMatch_Deal() {
	match := engine.NewMatch(games.All())
	match.Do("game masters")
	bots, err := match.Deal(1, []engine.Style{engine.Sensible, engine.Random})
	for err == nil && !match.Position().Over() {
		_, _, err = bots.Step()
	}
	fmt.Println(match.Position().Over(), err)
	// Output: true <nil>
}

func ExamplePosition_Suppose() {
	game := engine.NewMatch(games.All()).Do("game masters").After
	supposed := game.Suppose("J attacks 5")
	fmt.Println(supposed.Outcome.In(text.English))
	for _, other := range supposed.Alternatives() {
		fmt.Println(other.Option+":", other.Outcome.In(text.English))
	}
	// Output:
	// J♠ survives. 5♠ is destroyed.
	// jack-five=destroyed: 5♠ and J♠ are destroyed.
}

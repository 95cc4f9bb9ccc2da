package engine_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

// everything is what each method of a value returns, with texts said and positions described in turn.
func everything(value any) string {
	switch v := value.(type) {
	case engine.Position, engine.Game:
		var all strings.Builder
		for method, call := range reflect.ValueOf(v).Methods() {
			if call.Type().NumIn() > 0 {
				continue
			}
			for _, result := range call.Call(nil) {
				if next, ok := result.Interface().(engine.Position); !ok || next.Exists() {
					fmt.Fprintln(&all, method.Name, everything(result.Interface()))
				}
			}
		}
		return all.String()
	case engine.Verdict:
		return everything(v.Summary())
	case []text.Text:
		return everything(text.Join("\n", v...))
	case text.Text:
		return v.In(text.English) + v.In(text.Japanese)
	case []byte:
		return string(v)
	}
	return fmt.Sprint(value)
}

func TestTheZeroPositionAnswersEverything(t *testing.T) {
	none := engine.NewMatch(allGames).Position()
	if all := everything(none); !strings.Contains(all, "Exists false") {
		t.Error(all)
	}
	if state, err := none.State(); state != nil || err == nil {
		t.Errorf("the state is %q, %v", state, err)
	}
}

func TestAPositionDoesNotChangeAfterLaterLines(t *testing.T) {
	for _, lines := range [][]string{
		{"game masters", "summon 5H", "end", "summon 9S", "undo 2", "set P1 field 2S", "game gates"},
		{
			"game gates", "card Wolf creature toughness=1", "card Wolf creature toughness=2", "try card Fox alter", "card Owl alter",
			"cards starter", "set P1 gates red x3", "play Slinger", "ok", "card P2 creature toughness=1", "set P2 front Bear=2/4",
		},
		{
			"game ochanoma", "card Hero avatar atk=1", "card Coin niro count=9", "all: avatar Hero", "card Coin niro count=3",
			"card Dew niroim count=4", "all: end", "attack", "ok", "attack", "card Mist niroim", "card Gem niro", "ok",
		},
	} {
		m := engine.NewMatch(allGames)
		var positions []engine.Position
		var then []string
		for _, line := range lines {
			v := m.Do(line)
			if v.Refused() {
				t.Fatalf("%q: %s", line, v.Summary().In(text.English))
			}
			positions, then = append(positions, v.After), append(then, everything(v.After))
		}
		for i, p := range positions {
			if now := everything(p); now != then[i] {
				t.Errorf("the position after %q was\n%s\nand is now\n%s", lines[i], then[i], now)
			}
		}
	}
}

func TestATriedDeclarationShowsOnlyInItsOwnVerdict(t *testing.T) {
	m := matchAfter(t, "game gates")
	if tried := m.Try("card Fox alter").After.CardLines(); len(tried) != 1 || m.Position().CardLines() != nil {
		t.Errorf("tried: %q, in force: %q", tried, m.Position().CardLines())
	}
}

// Each declaration makes a new snapshot of the cards, so the time for a line must not grow with their number.
func BenchmarkDeclaringBetweenMoves(b *testing.B) {
	for _, cards := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(cards), func(b *testing.B) {
			for b.Loop() {
				m := engine.NewMatch(games.All())
				m.Do("game gates")
				for i := range cards {
					m.Do(fmt.Sprintf("card C%dx creature size=0 power=1 toughness=1", i))
					m.Do("set P1 life 20").After.Pending()
				}
			}
		})
	}
}

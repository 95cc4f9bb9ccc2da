package ochanoma

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestColoursAreReadInEitherLanguage(t *testing.T) {
	for _, typed := range []string{"red,red,blue", "2 RED blue", "red x2, none, water", "赤赤青", "赤×２・青", "赤2枚青1枚", "赤2枚、青1枚", "あかと赤色と青と無色"} {
		var got tally
		if err := got.read(typed); err != nil || got != (tally{2, 1}) {
			t.Errorf("%q is read as %v: %v", typed, got, err)
		}
	}
}

func TestTheCalculatorAgreesWithABattleAtTheTable(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		var sides [2]Side
		lines := []string{"players Aki Ben", "option target=1000", "card Wave skill"}
		for _, term := range colourTerms {
			lines = append(lines, fmt.Sprintf("card %s niroim colour=%[1]s", term.Name))
		}
		for role, name := range []string{"Aki", "Ben"} {
			s := &sides[role]
			s.Sum, s.Level = fmt.Sprint(random.IntN(9)), fmt.Sprint(1+random.IntN(3))
			for range 1 + random.IntN(7) {
				s.Colours += " " + colourTerms[random.IntN(ringSize)].Name
			}
			lines = append(lines, fmt.Sprintf("card Of%s avatar atk=%s def=%[2]s level=%s\n%[1]s: avatar Of%[1]s", name, s.Sum, s.Level))
		}
		m := matchAfter(t, append(lines, "set Aki has Wave\nset Ben has Wave\nset Aki niroim 9\nset Ben niroim 9\nall: end",
			"attack skill Wave with"+sides[attacking].Colours, "defend skill Wave with"+sides[defending].Colours, "ok")...)
		data, _ := m.Position().State()
		worked, err := Damage(sides[attacking], sides[defending], "")
		var played tableState
		var calculated battleState
		if err != nil || json.Unmarshal(data, &played) != nil || json.Unmarshal(worked.State, &calculated) != nil {
			t.Fatal(err, strings.Join(lines, "\n"))
		}
		played.LastBattle.Attacker.Name, played.LastBattle.Defender.Name = "", ""
		if !reflect.DeepEqual(*played.LastBattle, calculated) {
			t.Fatalf("%v: played %+v, calculated %+v", sides, played.LastBattle, calculated)
		}
	}
}

package ochanoma

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

func TestTheCalculatorAgreesWithABattleAtTheTable(t *testing.T) {
	colours := []string{"red", "blue", "yellow", "green", "sky"}
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		var sides [2]Side
		lines := []string{"players Aki Ben", "option target=1000", "card Wave skill"}
		for _, colour := range colours {
			lines = append(lines, fmt.Sprintf("card %s niroim colour=%[1]s", colour))
		}
		for role, name := range []string{"Aki", "Ben"} {
			s := &sides[role]
			s.Sum, s.Level = fmt.Sprint(random.IntN(9)), fmt.Sprint(1+random.IntN(3))
			for range 1 + random.IntN(7) {
				s.Colours += " " + colours[random.IntN(len(colours))]
			}
			lines = append(lines, fmt.Sprintf("card Of%s avatar atk=%s def=%[2]s level=%s\n%[1]s: avatar Of%[1]s", name, s.Sum, s.Level))
		}
		m := matchAfter(t, append(lines, "set Aki has Wave\nset Ben has Wave\nset Aki niroim 9\nset Ben niroim 9\nall: end",
			"attack skill Wave with"+sides[0].Colours, "defend skill Wave with"+sides[1].Colours, "ok")...)
		data, _ := m.Position().State()
		worked, err := Damage(sides[0], sides[1], "")
		var played struct {
			LastBattle map[string]any `json:"last_battle"`
		}
		var calculated map[string]any
		if err != nil || json.Unmarshal(data, &played) != nil || json.Unmarshal(worked.State, &calculated) != nil {
			t.Fatal(err, strings.Join(lines, "\n"))
		}
		delete(played.LastBattle["attacker"].(map[string]any), "name")
		delete(played.LastBattle["defender"].(map[string]any), "name")
		if !reflect.DeepEqual(played.LastBattle, calculated) {
			t.Fatalf("%v: played %+v, calculated %+v", sides, played.LastBattle, calculated)
		}
	}
}

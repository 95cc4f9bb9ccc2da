package ochanoma

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"example.com/tabletop/engine/text"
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

func TestDamageFollowsTheOptions(t *testing.T) {
	for _, c := range []struct{ attack, defence, options, want string }{
		{"red", "blue", "", "draws 1 Niroim"},
		{"red", "blue", "counter-draw=3", "draws 3 Niroim"},
		{"red", "blue", "counter-draw=0", "takes no damage."},
		{"red", "blue", "ring=blue,red,green", "red beats blue"},
		{"闇闇", "光", "ring=red,light,dark neutral=one", "dark beats light"},
		{"もも2枚", "氷", "属性の輪=赤、氷、もも", "もも beats 氷"},
		{"light", "red", "", "light is not on the ring"},
		{"red", "sky", "ring=red,blue,green", "sky is not on the ring"},
	} {
		worked, err := Damage(Side{Sum: "2", Level: "1", Colours: c.attack}, Side{Sum: "2", Level: "1", Colours: c.defence}, c.options)
		said := worked.Steps
		if err != nil {
			said = text.Explain(err)
		}
		if got := said.In(text.English); !strings.Contains(got, c.want) {
			t.Errorf("%s against %s under %q lacks %q:\n%s", c.attack, c.defence, c.options, c.want, got)
		}
	}
}

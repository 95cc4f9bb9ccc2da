package rules

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestNeedsHaveOneSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"2 Stone,PRICE 1":         "2 Stone, PRICE 1",
		"Wood x2; atk=1, 3 price": "2 Wood, ATK 1, PRICE 3",
		"木×２、石１個、攻撃力１":            "2 木, 石, ATK 1",
		"2枚の木、3つの石、2木":            "2 木, 3 石, 2 木",
		"つるはし×2":                  "2 つるはし",
		"2つるはし":                   "2 つるはし",
		`Wood 1, 石２, "Mk 2", Mk2`: `Wood 1, 石2, "Mk 2", Mk2`,
		"Iron Ore x3":             "3 Iron Ore",
		`"Salt, fine", "ATK 1"`:   `"Salt, fine", "ATK 1"`,
		`2 "Price", 「Mk 2 Drill」`: `2 "Price", "Mk 2 Drill"`,
	} {
		if got, err := spellNeeds(typed); got != want {
			t.Errorf("%q is spelled %q, not %q: %v", typed, got, want, err)
		}
	}
}

func TestNeedsThatCouldBeMisreadAreRefused(t *testing.T) {
	for _, typed := range []string{
		",", "2", "0 Wood", "PRICE", "ATK -1", "DEF 2", "2 Wood 1 Stone", "Wood PRICE 1", "1000001 Wood", "ATK 1000000, ATK 1",
	} {
		if spelled, err := spellNeeds(typed); err == nil {
			t.Errorf("%q is read as %q", typed, spelled)
		}
	}
}

// A card is compiled from the spelling, and a log holds nothing else.
func TestTheSpellingOfNeedsReadsBackTheSame(t *testing.T) {
	pieces := []string{"Wood", "x", "ATK", "price", "つ", "の", "枚", "木", "2", "10", " ", " ", "×", ",", "「", "」", `"`, "-"}
	random, read := rand.New(rand.NewPCG(1, 1)), 0
	for range 20_000 {
		typed := ""
		for range 1 + random.IntN(5) {
			typed += pieces[random.IntN(len(pieces))]
		}
		first, err := parseNeeds(typed)
		if err != nil {
			continue
		}
		if again, err := parseNeeds(first.spelled); !reflect.DeepEqual(first, again) {
			t.Fatalf("%q is %+v, which reads back as %+v: %v", typed, first, again, err)
		}
		read++
	}
	if read == 0 {
		t.Error("nothing was read")
	}
}

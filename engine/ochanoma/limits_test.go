package ochanoma

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// payingMany is a table on which Aki holds so many different Niro, each with the same even ATK and
// PRICE. Its line pays them all for a card that needs half their total, one more in ATK than in
// PRICE if the payment is to fail: the worst case, since only parity rules it out.
func payingMany(t testing.TB, niro, least int, fails bool) (*engine.Match, string) {
	lines, line, total := []string{"players Aki Ben", "card Scout avatar", "all: avatar Scout"}, "Aki: craft Keep with", 0
	for i := range niro {
		worth := 2 * (least + i)
		lines = append(lines, fmt.Sprintf("card N%d niro atk=%d price=%d", i, worth, worth))
		line, total = line+fmt.Sprintf(" N%d", i), total+worth
	}
	atk := total / 2
	if fails {
		atk++
	}
	lines = append(lines, fmt.Sprintf(`card Keep facility needs="ATK %d, PRICE %d"`, atk, total-atk), fmt.Sprint("set Aki niro ", niro))
	return matchAfter(t, lines...), line
}

func TestFortyDifferentNiroAreJudgedBothWays(t *testing.T) {
	for fails, want := range map[bool]engine.Kind{false: engine.Legal, true: engine.Illegal} {
		m, line := payingMany(t, 40, 1, fails)
		if v := m.Do(line); v.Kind != want || !slices.Contains(v.Rules(), "ochanoma.craft.one-stat") {
			t.Errorf("%s %v, not %s", v.Kind, v.Rules(), want)
		}
	}
}

func TestAPaymentTooLargeToShareOutIsAnErrorAndNeverIllegal(t *testing.T) {
	m, line := payingMany(t, 900, 501, true)
	if v := m.Do(line); v.Kind != engine.Error || v.Code != "limit" {
		t.Errorf("%s %s: %s", v.Kind, v.Code, v.Summary().In(text.English))
	}
}

func BenchmarkFortyDifferentNiro(b *testing.B) {
	for _, least := range []int{1, 20_001} {
		b.Run(fmt.Sprint("each worth over ", least), func(b *testing.B) {
			m, line := payingMany(b, 40, least, true)
			for b.Loop() {
				if m.Try(line).Kind != engine.Illegal {
					b.Fatal("the payment was not refused")
				}
			}
		})
	}
}

// BenchmarkLongestLine names as many different cards as a line can hold.
func BenchmarkLongestLine(b *testing.B) {
	const different = 9000
	lines, names := []string{"players Aki Ben", "card Scout avatar", "all: avatar Scout"}, ""
	for i := range different {
		lines, names = append(lines, fmt.Sprintf("card N%d niro atk=1 count=1", i)), names+fmt.Sprintf(" N%d", i)
	}
	m := matchAfter(b, append(lines, "set Ben niro 0", "set Aki known"+names)...)
	for b.Loop() {
		if m.Try("Aki: gather plant with"+names).Kind != engine.Legal {
			b.Fatal("the payment was refused")
		}
	}
}

func TestTheLargestBattleStopsAtTheLargestNumber(t *testing.T) {
	m := matchAfter(t, `players Aki Ben
card Giant avatar level=1000000 atk=1000000
card Imp avatar
card Well niroim atk=1000000 colour=red
card Flood skill
Aki: avatar Giant
Ben: avatar Imp
set Aki has Flood
set Aki niroim 1000000
Aki: gather niroim with 1000000 Well
all: end
attack skill Flood with`+strings.Repeat(" 1000000 Well", 100), "ok")
	data, err := m.Position().State()
	var state struct {
		LastBattle struct {
			Attacker struct{ Multiplier int }
			Damage   int
		} `json:"last_battle"`
	}
	if err != nil || json.Unmarshal(data, &state) != nil {
		t.Fatal(err, string(data))
	}
	if battle := state.LastBattle; battle.Attacker.Multiplier != 100_999_999 || battle.Damage != math.MaxInt || m.Position().Winner() != "Aki" {
		t.Errorf("%s", data)
	}
}

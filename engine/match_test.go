package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// Each script is lines with "=> KIND [CODE or RULE]" after those that are not simply accepted.
func TestTheGeneralLines(t *testing.T) {
	const masters, gates = "game masters; players Aki Ben; ", "game gates; players Aki Ben; "
	for name, script := range map[string]string{
		"nothing but a game comes first": "state => error no-game; summon 7H => error no-game; Aki: end => error no-game; help => info; game chess => error unknown-game",
		"formats":                        "format 1; format 2; format 3 => error newer-format; format 0 => error bad-number",
		"set-up comes before any move":   masters + "summon 7H; players A B => error too-late; option draw=must => error too-late; undo; option draw=must; redo => error no-history",
		"players":                        masters + `players A => error bad-players; players A B C => error bad-players; players A ａ => error bad-name; players A all => error bad-name; players A "" => error bad-name`,
		"options":                        masters + "option draw => error bad-option; option draw=no => error bad-option; option jokers=5 => error bad-option; option draw=may draw=must => error ambiguous; option DRAW = Must, jokers=０",
		"a refused option sets none":     masters + "option draw=must foo=1 => error bad-option; end; skip",
		"a new game has the defaults":    masters + "option draw=must; game masters; Aki: end => error unknown-player; P1: end; skip",
		"undo and redo":                  masters + "undo => error no-history; summon 2S; summon 3S; undo 3 => error no-history; undo 0 => error bad-number; undo 2; redo; summon 4S; redo => error no-history",
		"undo reopens a finished game":   masters + "Ben: concede; end => illegal masters.win.direct; set turn 3 => illegal masters.concede; ok => info; undo; end",
		"conceding needs a name":         masters + "concede => error ambiguous; all: concede => error unknown-player",
		"ok with nothing waiting":        masters + "ok => info; undo => error no-history",
		"left-over words":                masters + "end banana => error unexpected-word; state of play => error unexpected-word; Aki: redo => error unexpected-word; now undo => error unexpected-word",
		"a usual answer never ends it":   masters + "set turn 3; set Aki field 9S; set Ben shields 0; attack 9S; end => illegal masters.win.direct; ok",
		"now takes no usual answer":      masters + "end; now summon 2S => illegal masters.turn.phases; summon 2S",
		"numbers in set":                 masters + "set Ben hand -1 => error bad-number; set Ben hand -= 6 => error bad-position; set turn 1000001 => error limit; set turn 0 => error bad-position",
		"a fixed pack":                   masters + "card X creature => error bad-card; cards starter => error bad-card",
		"a card is fixed once used":      gates + "card W creature power=1 toughness=1; card w creature power=2 toughness=1; try set Aki front W; card W creature power=3 toughness=1; set Aki front W; card W creature power=3 toughness=1; card W creature power=4 toughness=1 => error card-in-use",
		"undo leaves a card declared":    gates + "gate red; card W creature toughness=1; undo; set Aki front W",
		"a refusal declares nothing":     gates + "set Aki front Bear=2/4 Nobody => error unknown-card; try set Aki front Bear=2/4; set Aki front Bear => error unknown-card",
		"bad card lines":                 gates + "card => error incomplete; card W beast => error bad-card; card W creature powr=1 => error bad-card; card W creature power=-1 => error bad-card; card W creature power=1 power=2 => error bad-card; card W creature power= => error bad-card",
	} {
		t.Run(name, func(t *testing.T) {
			m := matchAfter(t)
			for step := range strings.SplitSeq(script, "; ") {
				line, want, _ := strings.Cut(step, " => ")
				kind, cause, _ := strings.Cut(want, " ")
				if kind == "" {
					kind = string(engine.Legal)
				}
				v := m.Do(line)
				if string(v.Kind) != kind || cause != v.Code && !slices.Contains(v.Rules(), engine.RuleID(cause)) {
					t.Fatalf("%s: got %s %s %v: %s", step, v.Kind, v.Code, v.Rules(), v.Summary().In(text.English))
				}
			}
		})
	}
}

func TestUndoReachesAThousandSteps(t *testing.T) {
	m := matchAfter(t, "game gates")
	for life := range 1200 {
		accept(t, m, fmt.Sprint("set P1 life ", life+1))
	}
	if v := m.Do("undo 1001"); v.Code != "limit" {
		t.Errorf("undo 1001: %s %s", v.Kind, v.Code)
	}
	if accept(t, m, "undo 1000"); !strings.Contains(stateOf(t, m), `"life":200,`) {
		t.Errorf("1,000 steps back: %s", stateOf(t, m))
	}
	if v := m.Do("players A B"); v.Code != "too-late" {
		t.Errorf("players after forgotten steps: %s %s", v.Kind, v.Code)
	}
}

func TestTenThousandCardsIsTheLimit(t *testing.T) {
	m := matchAfter(t, "game gates")
	for i := range 10_000 {
		accept(t, m, fmt.Sprintf("card C%d creature toughness=1", i))
	}
	if v := m.Do("card More creature toughness=1"); v.Code != "limit" {
		t.Errorf("got %s %s", v.Kind, v.Code)
	}
	accept(t, m, "set P1 front C9999", "moves")
}

func TestALineThatCannotBeRecordedIsNotPlayed(t *testing.T) {
	m := matchAfter(t, "game gates")
	before := stateOf(t, m)
	m.Record = func([]string) error { return errors.New("the disk is full") }
	if v := m.Do("set P1 front Bear=2/4"); v.Code != "write-failed" || v.Applied || stateOf(t, m) != before {
		t.Errorf("got %s %s, leaving %s", v.Kind, v.Code, stateOf(t, m))
	}
	if cards := m.Position().CardLines(); cards != nil {
		t.Errorf("the line still declared %v", cards)
	}
}

func TestAnErrorNamesTheNearestValidLine(t *testing.T) {
	for typed, want := range map[string]string{
		"sumon 2C":          "“summon 2C”",
		"Akk: sumon 2C":     "“Aki: summon 2C”",
		"set Ben hand -1":   "“set Ben hand -= 1”",
		"set Ben sheilds 3": "“set Ben shields 3”",
		"option draw=musst": "“option draw=must”",
		"summon":            "summon CARD",
		"negate":            "“moves” lists",
		"gate red":          "“moves” lists",
	} {
		v := matchAfter(t, "game masters", "players Aki Ben").Do(typed)
		if said := v.Summary().In(text.English); v.Kind != engine.Error || !strings.Contains(said, want) {
			t.Errorf("%s: %s", typed, said)
		}
	}
}

func TestCompletionOffersACardThatHiddenCardsCouldPayFor(t *testing.T) {
	m := matchAfter(t, "game ochanoma", "card Pioneer avatar", "card Wood plant", "card Stone mineral",
		"card Hut facility needs=Wood", "card Wall facility needs=Stone", "all: avatar Pioneer", "set P1 plant 1")
	if _, endings := m.Complete("P1: craft ", text.English); !slices.Equal(endings, []string{"Hut"}) {
		t.Errorf("got %q", endings)
	}
}

func TestCompletionOffersWhatFits(t *testing.T) {
	m := matchAfter(t, "game masters", "players Aki Ben", "set turn 3", "set Aki field 9S 4D", "set Ben field 5H")
	for typed, want := range map[string]string{
		"sum":          "summon",
		"B":            "Ben:",
		"Ben: co":      "Ben: concede",
		"attack ":      "attack 4D|attack 9S",
		"attack 9S ":   "attack 9S 5H",
		"summon 9":     "summon 9C|summon 9D|summon 9H",
		"set Ben fi":   "set Ben field",
		"option draw=": "option draw=may|option draw=must",
		"召":            "召喚",
		"9Sで5Hを攻":      "9Sで5Hを攻撃",
		"xyz":          "",
	} {
		head, endings := m.Complete(typed, text.English)
		for i := range endings {
			endings[i] = head + endings[i]
		}
		if slices.Sort(endings); strings.Join(endings, "|") != want {
			t.Errorf("%q completes to %q, not %q", typed, endings, want)
		}
	}
}

func TestACardOfTheLastGameIsReusedOnlyIfItIsWrittenTheSame(t *testing.T) {
	const wolf, bear = "card Wolf creature size=2 power=3 toughness=2", "card Bear creature ja=熊 size=3 power=2 toughness=4"
	const stronger = "card Wolf creature size=2 power=9 toughness=2"
	m := matchAfter(t, "game gates", wolf, bear, "set P1 front Wolf Bear", "game gates", stronger, bear)
	if got := m.Position().CardLines(); !slices.Equal(got, []string{stronger, bear}) {
		t.Errorf("the second game has %q", got)
	}
	accept(t, m, "card Bear creature toughness=1", "game gates", wolf, bear, "game gates", "card 熊 spell")
	if v := m.Do(bear); !v.Refused() {
		t.Error("two cards answer to 熊")
	}
}

package engine_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// logged is a match that keeps its log.
type logged struct {
	*engine.Match
	log []string
}

func startLogged(t testing.TB, lines ...string) *logged {
	t.Helper()
	l := &logged{Match: engine.NewMatch(allGames)}
	l.Record = func(lines []string) error { l.log = append(l.log, lines...); return nil }
	accept(t, l.Match, lines...)
	return l
}

// playOn types lines until one is no step, and says how many were.
func (l *logged) playOn(lines []string) int {
	for i, line := range lines {
		if !l.Do(line).Applied {
			return i
		}
	}
	return len(lines)
}

// wantSame fails unless the game, and the game reopened from its log, are the other one step for step.
func (l *logged) wantSame(t *testing.T, other *engine.Match) {
	t.Helper()
	for _, m := range []*engine.Match{l.Match, matchAfter(t, l.log...)} {
		if stateOf(t, m) != stateOf(t, other) || !reflect.DeepEqual(m.History().Steps(), other.History().Steps()) {
			t.Fatalf("after\n%s\nthe game is\n%s\n%v\nand not\n%s\n%v", strings.Join(l.log, "\n"),
				stateOf(t, m), m.History().Steps(), stateOf(t, other), other.History().Steps())
		}
	}
}

// trueGame is a dealt game whose lines are spelled as its log has them.
func trueGame(t *testing.T, game engine.Game, seed uint64, most int) *dealt {
	t.Helper()
	d := deal(t, game, seed)
	d.play(t, most, func(engine.Verdict) {})
	for i, step := range d.History().Steps() {
		d.lines[i] = step.Line
	}
	return d
}

func hasEvent(v engine.Verdict, kind string) bool {
	return slices.ContainsFunc(v.Events, func(e engine.Event) bool { return e.Type == kind })
}

// A true game is typed with one line left out, added or wrong, and goes on for as long as it can.
func TestARepairedGameIsTheGameTypedRightly(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		repaired := map[string]int{}
		for seed := range uint64(12) {
			d := trueGame(t, game, seed, 80)
			for range 40 {
				at, stray := d.rng.IntN(len(d.lines)), d.lines[d.rng.IntN(len(d.lines))]
				wrong := startLogged(t, slices.Concat(d.setup, d.lines[:at])...)
				verb, rest, line := "insert", at+1, d.lines[at]
				if wrong.Do(stray).Applied {
					if verb = "fix"; d.rng.IntN(2) == 0 {
						verb, rest, line = "drop", at, ""
					}
				}
				end := rest + wrong.playOn(d.lines[rest:])
				if end == rest && verb == "insert" {
					continue // there is no step to go before
				}
				before := matchAfter(t, wrong.log...)
				v := wrong.Do(fmt.Sprint(verb, " ", at+1, " ", line))
				if hasEvent(v, "followed") {
					continue // the later lines named the stray card, which they were not meant to
				}
				if !v.Applied {
					d.fail(t, "%s %d %s: %s", verb, at+1, line, v.Summary().In(text.English))
				}
				checkSentences(t, d, v)
				wrong.wantSame(t, matchAfter(t, slices.Concat(d.setup, d.lines[:end])...))
				accept(t, wrong.Match, "undo")
				wrong.wantSame(t, before)
				repaired[verb]++
			}
		}
		if min(repaired["fix"], repaired["drop"], repaired["insert"]) < 15 {
			t.Errorf("too few repairs were tried: %v", repaired)
		}
	})
}

// A whole game of masters is typed with one card's suit wrong throughout, and only its arrival is fixed.
func TestLaterStepsFollowAFixedCard(t *testing.T) {
	summoned, followed := regexp.MustCompile(`: summon (\w+)[SHDC]$`), 0
	for seed := range uint64(60) {
		d := trueGame(t, allGames[0], seed, 60)
		script := strings.Join(d.lines, "\n")
		for at, line := range d.lines {
			found := summoned.FindStringSubmatch(line)
			if found == nil || strings.Contains(script, found[1]+"S") || d.Position().Options()[8].Value == "reshuffle" {
				continue
			}
			card := line[strings.LastIndex(line, " ")+1:]
			if strings.Contains(strings.Join(d.lines[:at], "\n"), card) {
				continue
			}
			wrong := startLogged(t, slices.Concat(d.setup, strings.Split(strings.ReplaceAll(script, card, found[1]+"S"), "\n"))...)
			if hasEvent(wrong.Do(fmt.Sprint("fix ", at+1, " ", line)), "followed") {
				followed++
			}
			wrong.wantSame(t, matchAfter(t, slices.Concat(d.setup, d.lines)...))
		}
	}
	if followed < 20 {
		t.Errorf("only %d fixes had a later step to follow them", followed)
	}
}

// Lines from another deal break rules of every kind, and lead to tables that true play never reaches.
func TestWhateverIsAllowedLeavesAGameThatGoesOn(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		allowed := 0
		for seed := range uint64(25) {
			d := trueGame(t, game, seed, 200)
			l := startLogged(t, slices.Concat(d.setup, d.lines[:d.rng.IntN(len(d.lines))])...)
			for i := 0; i < 120 && !l.Position().Over(); i++ {
				line := []string{"allow ", "allow ", "allow now "}[i%3] + d.lines[d.rng.IntN(len(d.lines))]
				if i%40 == 39 {
					line = "join Late" + strconv.Itoa(i)
				} else if lines, patterns := l.Moves(); len(lines)+len(patterns) == 0 {
					t.Fatalf("nothing can be done after\n%s", strings.Join(l.log, "\n"))
				} else if i%5 == 4 && lines != nil {
					line = lines[d.rng.IntN(len(lines))].In(text.English)
				}
				before, v := stateOf(t, l.Match), l.Do(line)
				checkSentences(t, d, v)
				if l.Position().Picture().In(text.Japanese); v.Refused() && stateOf(t, l.Match) != before {
					t.Fatalf("%q was refused, and changed the table", line)
				}
				if hasEvent(v, "allowed") {
					allowed++
				}
			}
			l.wantSame(t, l.Match)
		}
		if allowed == 0 && game != harvest {
			t.Error("nothing was allowed")
		}
	})
}

// Each case is what is typed, and then the steps that stand. "|" parts the lines.
func TestTheStepsThatStand(t *testing.T) {
	const masters, gates, ochanoma = "game masters|players Aki Ben|", "game gates|players Aki Ben|option gain=9|", "game ochanoma|players Aki Ben Cho|cards starter|"
	const creatures = gates + "card Pup creature power=1 toughness=9|card Cat creature power=2 toughness=9|"
	for name, c := range map[string]struct{ typed, stand string }{
		"undo to a step":         {masters + "summon 2H|summon 3H|end|undo to 1", "Aki: summon 2H"},
		"undo to a turn":         {masters + "end|summon 2H|end|summon 3H|undo to turn 2", "Aki: end"},
		"in Japanese":            {masters + "summon 2H|summon 3H|end|2手目まで戻す|1手目を♦2を召喚に修正|2手目を削除|1手目の前に♠4を召喚を挿入", "Aki: summon 4S|Aki: summon 2D"},
		"undo passes a repair":   {masters + "summon 2H|fix 1 summon 3H|end|undo 2", "Aki: summon 2H"},
		"redo restores one":      {masters + "summon 2H|drop 1|undo|redo", ""},
		"undo to keeps a repair": {masters + "summon 2H|end|fix 1 summon 3H|undo to 1", "Aki: summon 3H"},
		"whose move is named":    {masters + "summon 2H|Ben: concede|undo Aki's last move", "Ben: concede"},
		"an idle ok is dropped":  {masters + "set turn 3|set Aki field 9S|attack 9S|ok|drop 3", "set turn 3|set Aki field 9S"},
		"a set line follows":     {masters + "summon 2H|set Aki field 2H 9S|fix 1 summon 2D", "Aki: summon 2D|set Aki field 2D 9S"},
		"a card that is moved by hand follows": {
			masters + "summon 7H|set Aki field -= 7H|set Ben graveyard += 7H|set Ben graveyard -= 7H|fix 1 summon 7D",
			"Aki: summon 7D|set Aki field -= 7D|set Ben graveyard += 7D|set Ben graveyard -= 7D",
		},
		"so does one of several copies": {
			creatures + "play Pup|ok|set Aki front -= Pup|set Aki back += Pup Pup|fix 1 play Cat", "Aki: play Cat|ok|set Aki front -= Cat|set Aki back += Cat Pup",
		},
		"a list has it once, in its own zone": {
			creatures + "play Pup|ok|set Aki graveyard Pup|set Aki counter Pup 3|set Aki front Pup Pup|fix 1 play Cat",
			"Aki: play Cat|ok|set Aki graveyard Pup|set Aki counter Pup 3|set Aki front Cat Pup",
		},
		"a late avatar is the newcomer's move": {
			ochanoma + "all: avatar Pioneer|Aki: end|join Dee|all: avatar Ranger|Aki: undo", "all: avatar Pioneer|join Dee|all: avatar Ranger",
		},
		"a step or a turn is named": {masters + "summon 2H|summon 3H|end|summon 4S|undo turn 2|undo step 1|note :) nice", "Aki: summon 3H|Aki: end|:) nice"},
		"a fixed set is followed": {
			masters + "set turn 3|set Aki field 9S|attack 9S|fix 2 set Aki field 9D", "set turn 3|set Aki field 9D|Aki: attack 9D",
		},
		"another target is no other card": {
			masters + "set turn 3|set Aki field 2S|set Ben field 8H 9H|attack 2S 8H|end|attack 8H|fix 4 attack 2S 9H",
			"set turn 3|set Aki field 2S|set Ben field 8H 9H|Aki: attack 2S 9H|Aki: end|Ben: attack 8H",
		},
		"twins are told apart": {
			creatures + "play Pup|play Pup|attack Pup.2 Ben|attack Pup Ben|fix 1 play Cat", "Aki: play Cat|Aki: play Pup|Aki: attack Pup Ben|Aki: attack Cat Ben",
		},
		"the other side's card stays": {
			creatures + "set Ben front Pup|play Pup|attack Pup Pup|fix 2 play Cat", "set Ben front Pup|Aki: play Cat|Aki: attack Cat Pup",
		},
		"a crafted card follows": {
			ochanoma + "card Axe equipment needs=Plain|card Bow equipment needs=Plain|all: avatar Pioneer|Aki: craft Axe|Ben: craft Axe|Aki: equip Axe|Ben: equip Axe|fix 2 Aki: craft Bow",
			"all: avatar Pioneer|Aki: craft Bow with Plain|Ben: craft Axe with Plain|Aki: equip Bow|Ben: equip Axe",
		},
		"one part of all: end":    {ochanoma + "all: avatar Pioneer|Cho: end|all: end|Aki: undo", "all: avatar Pioneer|Cho: end|Ben: end"},
		"a join can be undone":    {ochanoma + "join Dee|undo|all: avatar Pioneer|all: end", "all: avatar Pioneer|all: end"},
		"a legal move is no call": {masters + "allow summon 2H", "Aki: summon 2H"},
		"a question comes between": {
			masters + "summon KS|why|state|allow it", "allow Aki: summon KS",
		},
		"a repair is allowed":      {masters + "summon 2H|summon 3H|fix 1 summon 9H|allow", "Aki: summon 9H|allow Aki: summon 3H"},
		"a call is needed no more": {masters + "summon 9H|allow summon 3H|drop 1", "Aki: summon 3H"},
		"notes stay where they were": {
			masters + `summon 2H|note it's 5" #1|summon 3H|メモ長考|undo|summon 4H|drop 1`, `it's 5" #1|長考|Aki: summon 4H`,
		},
		"a repair is taken back by name": {masters + "summon 2H|fix 1 summon 3H|undo that fix|メモしておいて、長考", "Aki: summon 2H|長考"},
		"everything is restored":         {masters + "summon 2H|summon 3H|undo to 0|redo all", "Aki: summon 2H|Aki: summon 3H"},
		"a player called Note":           {"game masters|players Note Fix|Note summons 2H|note hello|fix 1 Note: summon 3H", `"Note": summon 3H|hello`},
	} {
		t.Run(name, func(t *testing.T) {
			l := startLogged(t)
			for line := range strings.SplitSeq(c.typed, "|") {
				if v := l.Do(line); v.Kind == engine.Error {
					t.Fatalf("%s: %s", line, v.Summary().In(text.English))
				}
			}
			var stand []string
			for _, step := range l.History().Steps() {
				stand = append(stand, step.Line)
			}
			if got := strings.Join(stand, "|"); got != c.stand {
				t.Errorf("got  %s\nwant %s", got, c.stand)
			}
			l.wantSame(t, l.Match)
		})
	}
}

func TestARepairSaysWhatToDoWithTheRealCards(t *testing.T) {
	m := matchAfter(t, "game masters", "players Aki Ben", "summon 7H", "end", "summon 6S", "end", "attack 7H 6S", "ok")
	said := m.Do("fix 3 summon 8S 8D").Summary().In(text.English)
	for _, want := range []string{"Move 7♥ from Aki's field to Aki's graveyard.", "Take 6♠ out of Ben's graveyard.", "Put 8♠+8♦ in Ben's field.", "Take 1 from Ben's hand"} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in\n%s", want, said)
		}
	}
}

func TestAJudgesLineSaysWhatElseChanges(t *testing.T) {
	for typed, want := range map[string]string{
		"game masters|summon 7H|end|draw|undo": "Add 1 to the deck, which makes 34.",
		"game gates|card Pup creature toughness=1|card Cat creature toughness=1|play Pup|ok|set P1 back += Pup|fix 1 play Cat": "Step 3 is still",
		"game ochanoma|join Cho|undo":                           "Cho leaves the game.",
		"game masters|summon 2H|summon 3H|undo|fix 1 summon 4H": "can no longer restore the 1 step",
		"game masters|summon 2H|summon 3H|fix 2 summon 4H|undo": "the repair of step 2",
	} {
		lines := strings.Split(typed, "|")
		last := len(lines) - 1
		if said := matchAfter(t, lines[:last]...).Do(lines[last]).Summary().In(text.English); !strings.Contains(said, want) {
			t.Errorf("%s: no %q in\n%s", typed, want, said)
		}
	}
}

func TestABareAllowMeansOnlyTheRefusalJustShown(t *testing.T) {
	for between, want := range map[string]engine.Kind{"alow": engine.Legal, "allow attack 5H": engine.Error, "try summon QS": engine.Error, "summon 1X": engine.Error} {
		m := matchAfter(t, "game masters")
		m.Do("summon KS")
		if m.Do(between); m.Do("allow").Kind != want {
			t.Errorf("after %q, allow is not %s", between, want)
		}
	}
}

func TestAnOlderStepKeepsItsJudgingInARepair(t *testing.T) {
	game := []string{"game gates", `card Blast spell on-play="damage 5 target"`, "card Salve spell quick text=Heal", "gate red", "play Blast on P2", "P2: play Salve", "ok"}
	for format, life := range map[string]string{"format 1": `"life":15`, "format 2": `"stack":[{`} {
		m := matchAfter(t, slices.Concat([]string{format}, game, []string{"format 2", "fix 1 gate blue"})...)
		if got := stateOf(t, m); !strings.Contains(got, life) {
			t.Errorf("%s: %s", format, got)
		}
	}
}

func TestTheLimitsOfHistory(t *testing.T) {
	m := matchAfter(t, "game gates")
	for life := range 1600 {
		accept(t, m, fmt.Sprint("set P1 life ", life+1))
	}
	if steps := m.History().Steps(); len(steps) != 1600 || steps[0].Line != "set P1 life 1" {
		t.Errorf("%d steps are listed, from %+v", len(steps), steps[0])
	}
	for range 51 {
		accept(t, m, "fix 1600 set P1 life 7")
	}
	accept(t, m, "try undo 50", "try drop 601", "try undo to 600")
	for _, line := range []string{"undo 51", "drop 600", "undo to 599", "undo to turn 1"} {
		if v := m.Do(line); v.Code != "limit" {
			t.Errorf("%s: %s %s", line, v.Kind, v.Code)
		}
	}
}

func BenchmarkFixAThousandBack(b *testing.B) {
	for _, c := range []struct{ game, start, round, fix string }{
		{"masters", "option deck-out=reshuffle|summon 7H|end", "skip|end|skip|attack 7H|P2: joker negate|set P2 graveyard none|set P2 hand 5|end", "fix 1 summon 7D"},
		{
			"gates", "option deck=1000 life=9999 hand-limit=999|card Pup creature power=1 toughness=1|card Cat creature power=2 toughness=1|play Pup",
			"attack Pup P2|ok|end|gate red|end", "fix 1 play Cat",
		},
		{"ochanoma", "option target=9999|cards starter|all: avatar Pioneer", "P1: mine with Ember|all: end|attack|attack|ok", "fix 1 all: avatar Ranger"},
	} {
		b.Run(c.game, func(b *testing.B) {
			m := matchAfter(b, strings.Split("game "+c.game+"|"+c.start, "|")...)
			for i, round := 0, strings.Split(c.round, "|"); len(m.History().Steps()) < 1000; i++ {
				accept(b, m, round[i%len(round)])
			}
			for b.Loop() {
				if v := m.Try(c.fix); v.Refused() || v.Summary().In(text.English) == "" {
					b.Fatal(v.Summary().In(text.English))
				}
			}
		})
	}
}

package engine_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

func begun(t testing.TB, lines ...string) *engine.Match {
	t.Helper()
	m := engine.NewMatch(games.All())
	for _, line := range lines {
		if v := m.Do(line); v.Refused() {
			t.Fatalf("%s: %s", line, v.Message.In(text.English))
		}
	}
	return m
}

func english(texts []text.Text) string { return text.Join("; ", texts...).In(text.English) }

// Each is the lines, a rule that must be cited (first, if it starts with !, as a refusal's), and part of the outcome.
var suppositions = map[string][][3]string{
	"masters": {
		{"J attacks 5", "jack.scope", "J♠ survives. 5♠ is destroyed."},
		{"9 attacks 5", "five", "5♠ and 9♠ are destroyed."},
		{"5 attacks 9", "battle.higher", "9♠ survives. 5♠ is destroyed."},
		{"5 attacks 5", "battle.tie", "5♥ and 5♠ are destroyed."},
		{"QとQがぶつかった", "battle.tie", "Q♥ and Q♠ are destroyed."},
		{"相手のJに5がやられた", "jack.scope", "J♠ survives."},
		{"a 3 against an Ace in a revolution", "three", "3♠ survives. A♠ is destroyed."},
		{"革命中に4でAを攻撃", "two", "A♠ survives. 4♠ is destroyed."},
		{"set revolution 2S; K attacks 2", "two", "K♠ is destroyed."},
		{"my stack of two 6s got hit by a 10", "layer.peel", "6♠+6♥ is destroyed. But P1 may peel"},
		{"10で6の2枚重ねを攻撃; 剥がす", "layer.peel", "10♠ and 6♠ survive."},
		{"10 attacks 6H; peel 6C", "layer.peel", "10♠ and 6♥ survive."},
		{"peel", "layer.peel", "P2 peels"},
		{"joker negate", "joker.negate", "negates"},
		{"shield summon K", "shield.choice", "That is legal. P2 summons the broken shield"},
		{"9 attacks directly", "win.direct", "P1 wins"},
		{"reveal hearts", "win.suit", "P1 wins"},
		{"summon three 7s", "seven", "draws 2 cards"},
		{"summon Q from 6 6", "sacrifice", "summons Q♠"},
		{"joker right; summon K", "joker.right", "summons K♠"},
		{"summon 7; end; summon 7S", "summon.cost", "P2 summons 7♠"},
		{"P2: summon 5", "summon.cost", "P2 summons"},
		{"skip", "draw.optional", "does not draw"},
		{"Kを召喚したら", "!summon.cost", "costs 3"},
		{"sacrifice 5S+5H for 5", "layer.sacrifice", "summons 5♦"},
		{"sacrifice 5+7 for Q", "sacrifice", "summons Q♠"},
		{"9 attacks shield; shield hand; 8 attacks directly", "win.direct", "P1 wins"},
		{"revolution; K attacks 4", "two", "K♠ is destroyed"},
		{"9で6を攻撃、ジョーカーで無効", "joker.negate", "9♠ and 6♠ survive"},
		{"summon 5 5; sacrifice 5+5 for 10", "!sacrifice", "counts only once"},
		{"9 attacks 4 on the first turn", "!first-turn", "turn 1"},
		{"J attacks 5; set P2 field 6H", "attack.target", "That is legal. Set"},
		{"summon K", "!summon.cost", "costs 3"},
		{"summon 5; summon 6; summon 3", "!summon.cost", "“summon 3”"},
		{"can the joker kill a jack", "!jack", "No joker"},
		{"sacrifice a stack of two 6s for a Q", "!sacrifice", "adds up to 6"},
		{"revive 4; revive 4", "!four.limit", "only one 4"},
		{"9 attacks 3; 9 attacks 2", "!attack.once", "already attacked"},
		{"9 attacks 5; 9 attacks 3", "!attack.target", "no 9"},
		{"summon 5; P2: summon 6", "!turn.order", "P1's turn"},
		{"set turn 1; J attacks 5", "!first-turn", "turn 1"},
		{"set P2 shields 2; direct 9", "!attack.target", "2 shields"},
	},
	"gates": {
		{"Aegis in answer to Spark", "stack.timing", "P2's Pup survives."},
		{"火花に加護で対応", "stack.timing", "P2's Pup survives."},
		{"Spark on Wolf=3/2", "damage.lethal", "P2's Wolf is destroyed."},
		{"Spark on Wolf=3/2; Aegis on Wolf", "stack", "P2's Wolf survives."},
		{"狼=3/2で熊=2/3を攻撃", "damage.one-way", "P1's 狼 survives. P2's 熊 is destroyed."},
		{"my 3/2 attacks their 12/4", "damage", "P2's 12/4 and P1's 3/2 survive."},
		{"Rhino attacks Sentry; Aegis", "stack.timing", "P2's Sentry and P1's Rhino survive."},
		{"Rhino attacks Pup", "damage.pierce", "life 20 → 16"},
		{"Pup attacks Sentry; Spark on Pup", "damage.edges", "P1's Pup is destroyed."},
		{`card Bolt spell size=6 on-play="damage 4 target; draw 1 me"; Bolt on Sentry`, "play.gates", "P2's Sentry is destroyed."},
		{"option colour=match; play Titan", "play.colour", "for 5 mana"},
		{"set P2 tumbled Sentry; Rhino attacks back-row Lancer", "attack.declare", "P2's Lancer is destroyed."},
		{"set P2 front Sentry; Rhino attacks back-row Lancer", "!attack.front", "back row"},
		{"Lancer in response to Spark", "!stack.timing", "not quick"},
		{"use Ballista on P2; use Ballista on P2", "!use", "tumbled"},
		{"tumbled Lancer attacks Pup", "!attack.declare", "tumbled"},
		{"タンブル状態の槍兵で子犬を攻撃", "!attack.declare", "tumbled"},
		{"play Lancer in response", "!stack.timing", "not quick"},
		{"Lancer attacks a tapped Pup", "damage.lethal", "P2's Pup is destroyed"},
		{"Pup attacks P2; Pup.2 attacks P2", "damage", "18 → 16"},
		{"move Pup; Pup attacks P2", "!attack.declare", "tumbled"},
		{"set P1 mana 2; play Titan", "!play.mana", "has 2"},
		{"set P1 gates red; play Titan", "!play.gates", "has 1"},
	},
	"ochanoma": {
		{"Slash against a defender's Brook", "skill.weapon", "7 against 2"},
		{"斬撃で攻撃; 青ニロで防御", "battle.niro", "7 against 2"},
		{"attack with Ember; defend with Brook", "affinity", "4 against 4"},
		{"defend with Moss", "damage.counter", "P2 counters"},
		{"P2: attack with Ember", "battle.order", "P1 takes 3 damage"},
		{"Chief attacks Pioneer", "level", "4 against 1"},
		{"attack with Sword", "damage", "4 against 1"},
		{"card Zap skill atk=1 cost=3; attack with Zap", "skill.mana", "6 against 1"},
		{"attack with Surge", "!skill.mana", "costs"},
		{"set P1 avatar Ranger; attack with Slash", "!skill.mana", "costs"},
		{"set P1 avatar Chief; attack", "level", "4 against 1"},
		{"sell Gem", "sell", "draws 3 Niro"},
		{"craft Hammer", "craft.tech", "takes Hammer"},
		{"trade P2 give Wood for Iron", "trade", "gets Iron"},
		{"set P1 equipped Hammer; attack with Slash", "!skill.weapon", "sword"},
		{"set P1 plant 1; craft Shield", "!hidden", "1 plant"},
		{"attack with Surge and Drip", "!skill.mana", "costs"},
		{"sell Iron; mine with Ember", "!main.order", "too late"},
	},
}

func TestSuppositions(t *testing.T) {
	for game, cases := range suppositions {
		start := begun(t, "game "+game).Position()
		for _, c := range cases {
			s := start.Suppose(c[0])
			name, refused := strings.CutPrefix(c[1], "!")
			at := slices.Index(s.Rules(), engine.RuleID(game+"."+name))
			if outcome := s.Outcome.In(text.English); at < 0 || refused && at > 0 || (s.Kind == engine.Illegal) != refused || !strings.Contains(outcome, c[2]) {
				t.Errorf("%s: %s: %s under %v, assuming %s", c[0], s.Kind, outcome, s.Rules(), english(s.Assumed))
			}
		}
	}
}

func TestOnlyWhatTheLinesNeedIsAssumed(t *testing.T) {
	for _, c := range [][3]string{
		{"masters", "summon K", ""},
		{"masters", "J attacks 5", "set turn 3; set P1 field += JS; set P2 field += 5S"},
		{"masters", "set P1 field JD; J attacks 5", "set turn 3; set P2 field += 5S"},
		{"masters", "summon 9; end; 3 attacks 9", "set P2 field += 3S"},
		{"gates", "play Lancer; play Lancer", "cards starter; set P1 gates red x2; set P1 mana 4"},
		{"ochanoma", "mine with Ember", "cards starter; all: avatar Pioneer"},
	} {
		if got := english(begun(t, "game "+c[0]).Position().Suppose(c[1]).Assumed); got != c[2] {
			t.Errorf("%s assumes %q, not %q", c[1], got, c[2])
		}
	}
}

func TestTheAssumedLinesGiveTheSameGameWhenTyped(t *testing.T) {
	for game, line := range map[string]string{"masters": "J attacks 5", "gates": "Rhino attacks Sentry", "ochanoma": "attack with Slash"} {
		s := begun(t, "game "+game).Position().Suppose(line)
		want, _ := s.After.State()
		got, _ := begun(t, slices.Concat([]string{"game " + game}, strings.Split(english(s.Assumed), "; "), []string{line, "ok"})...).Position().State()
		if !bytes.Equal(got, want) {
			t.Errorf("%s:\n%s\n%s", line, got, want)
		}
	}
}

func TestAlternativesAreTheOptionsThatMatter(t *testing.T) {
	for _, c := range [][3]string{
		{"masters", "J attacks 5", "jack-five=destroyed"},
		{"masters", "9 attacks 3", ""},
		{"masters", "summon K", "rights=3 cost-high=2"},
		{"masters", "option jack-five=destroyed; J attacks 5", "jack-five=immune"},
		{"gates", "Rhino attacks Sentry", "strike-back=yes"},
		{"gates", "play Pup; Pup attacks P2", "fresh-attack=no"},
		{"ochanoma", "skip", "attack=may"},
	} {
		var options []string
		for _, other := range begun(t, "game "+c[0]).Position().Suppose(c[1]).Alternatives() {
			options = append(options, other.Option)
		}
		if got := strings.Join(options, " "); got != c[2] {
			t.Errorf("%s: %q, not %q", c[1], got, c[2])
		}
	}
}

func TestSupposeUsesAGameAndLeavesItAlone(t *testing.T) {
	m := begun(t, "game gates", "players Aki Ben", "option strike-back=yes", `house toll "when attack: life -1 me"`,
		"card Wolf creature power=3 toughness=2", "set Aki front Wolf", "set Aki tumbled Wolf")
	m.Record = func(lines []string) error { t.Errorf("recorded %q", lines); return nil }
	before, cards := m.Position(), m.Position().CardLines()
	v := m.Do("suppose Wolf attacks Bear=2/4")
	if v.Kind != engine.Info || v.Applied || !strings.Contains(v.Message.In(text.English), "Aki's Wolf is destroyed") || !slices.Contains(v.Rules(), "house.toll") {
		t.Errorf("%s: %s under %v", v.Kind, v.Message.In(text.English), v.Rules())
	}
	if m.Position() != before || !slices.Equal(m.Position().CardLines(), cards) || m.Try("set Aki front Bear").Kind != engine.Error {
		t.Error("the game has changed")
	}
}

func TestWhatCannotBeSupposedIsAnError(t *testing.T) {
	m := begun(t, "game masters")
	for line, code := range map[string]string{
		"suppose":                               "incomplete",
		"suppose ; ;":                           "incomplete",
		"suppose J frobs 5":                     "unknown-word",
		"suppose J does not attack 5":           "unknown-word",
		"suppose allow summon K":                "unexpected-word",
		"suppose summon 5; undo":                "unexpected-word",
		"suppose suppose summon 5":              "unexpected-word",
		"suppose Aki: summon 5":                 "unknown-player",
		"suppose " + strings.Repeat("end;", 31): "limit",
	} {
		if v := m.Do(line); v.Kind != engine.Error || v.Code != code {
			t.Errorf("%s: %s %s, not %s", line, v.Kind, v.Code, code)
		}
	}
}

func TestOneNameCannotBeTwoCreatures(t *testing.T) {
	m := begun(t, "game gates")
	if v := m.Do("suppose Wolf=3/2 attacks Wolf=1/1"); v.Kind != engine.Error {
		t.Errorf("%s: %s", v.Kind, v.Message.In(text.English))
	}
	if v := m.Do("suppose Pup=3/2 attacks Pup=3/2"); v.Kind != engine.Info {
		t.Errorf("%s: %s", v.Kind, v.Message.In(text.English))
	}
}

func TestAStoryIsRetoldOnlyIfNothingIsPassedOver(t *testing.T) {
	start := begun(t, "game masters").Position()
	for story, want := range map[string]string{
		"相手のJに5がやられたんだけど道連れできる？":                               "P2: attack 5 with J",
		"my 8 attacked her 8, what now?":                       "P1: attack P2's 8 with 8",
		"who wins if a 3 attacks a king":                       "attack K with 3",
		"I summoned a 5 and I summoned a 6, can I summon a 2?": "P1: summon 5♠; P1: summon 6♠; P1: summon 2♠",

		"can I summon a 5 if my 9 attacked a 3":                      "",
		"I have 1 right left. Can I summon a 7?":                     "",
		"can my 9 attack directly when he still has shields?":        "",
		"can a 9 attack a 5 on the first turn":                       "",
		"my 9 didn't attack a 5, can it later?":                      "",
		"my 9 attacked a 3. Can it take the 2 as well?":              "",
		"my 9 attacks a 5, it only came in this turn, is that fine?": "",
		"can my 9 attack a 5 again":                                  "",
		"相手の番に4を蘇生したい":                                               "",
		"my 9 attacked, can it attack a shield?":                     "P1: attack with 9",
		"can I draw":                                                 "",
	} {
		got := ""
		if s := start.Retell(story); s != nil {
			got = english(s.Moves)
		}
		if got != want {
			t.Errorf("%s: %q, not %q", story, got, want)
		}
	}
}

func FuzzSuppose(f *testing.F) {
	var starts []engine.Position
	for _, game := range games.All() {
		starts = append(starts, begun(f, "game "+game.Name()).Position())
		for _, c := range suppositions[game.Name()] {
			f.Add(uint8(len(starts)-1), c[0])
		}
	}
	f.Fuzz(func(t *testing.T, game uint8, lines string) {
		start := starts[int(game)%len(starts)]
		before, _ := start.State()
		s := start.Suppose(lines)
		s.Alternatives()
		start.Retell(lines)
		if after, _ := start.State(); s.Outcome.In(text.Japanese) == "" || !bytes.Equal(before, after) {
			t.Errorf("%q has no outcome, or changed the game", lines)
		}
	})
}

package ochanoma

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/ochanoma"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

type state struct {
	Order      []string
	LastBattle *battle `json:"last_battle"`
}

type player struct {
	Avatar              string
	Level, Damage, Mana int
	Out                 bool
	HandCounts          map[string]int `json:"hand_counts"`
	Has, Equipped       []string
}

type battle struct {
	Attacker, Defender side
	Damage             int
	Counter            bool
}

type side struct {
	Elements          []string
	Multiplier, Total int
}

// everyCopy reads "Masonry and 2 Pick" as three names.
func everyCopy(a world.Args, i int) (names []string) {
	const mostCopies = 1_000_000
	for _, item := range a.List(i) {
		digits, name, _ := strings.Cut(item, " ")
		copies, err := strconv.Atoi(digits)
		if err != nil || name == "" || copies < 0 || copies > mostCopies {
			name, copies = item, 1
		}
		names = append(names, slices.Repeat([]string{world.Unquote(name)}, copies)...)
	}
	return names
}

func playerChecks() []world.Step {
	return []world.Step{
		world.Then("the order is {players}", "順番は{0}である", world.OnState(func(s state, a world.Args) error {
			return world.SameList(a.Names(0), s.Order)
		})),
		world.Then("{player}'s avatar is {card} at level {n}", "{0}のアバターはレベル{2}の{1}である", world.OnPlayer(func(p player, a world.Args) error {
			return cmp.Or(world.Equal(a.Name(1), p.Avatar), world.Equal(a.Int(2), p.Level))
		})),
		world.Then("{player}'s damage is {n}", "{0}のダメージは{1}点である", world.Count(func(p player) int { return p.Damage })),
		world.Then("{player}'s MANA is {n}", "{0}の残りMANAは{1}である", world.Count(func(p player) int { return p.Mana })),
		world.Then("{player}'s hand counts {counts}", "{0}の手札の内訳は{1}である", world.OnPlayer(countsHand)),
		world.Then("{player}'s cards are {cards}", "{0}の持ち物は{1}である", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameItems(everyCopy(a, 1), p.Has)
		})),
		world.Then("{player}'s equipment is {cards}", "{0}の装備は{1}である", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameItems(everyCopy(a, 1), p.Equipped)
		})),
		world.Then("{player} is {out|still in}", "{0}は{1:脱落している|脱落していない}", world.OnPlayer(func(p player, a world.Args) error {
			return world.That(p.Out == (a[1] == "out"))
		})),
	}
}

func countsHand(p player, a world.Args) error {
	var want, got []string
	for _, item := range a.List(1) {
		count, deck := handCount(item)
		want, got = append(want, deck+" "+count), append(got, deck+" "+strconv.Itoa(p.HandCounts[deck]))
	}
	return world.SameList(want, got)
}

// onBattle checks the battle that was settled last.
func onBattle(check func(*battle, world.Args) error) world.Run {
	return world.OnState(func(s state, a world.Args) error {
		if s.LastBattle == nil {
			return &world.Mismatch{Expected: msgSettledBattle, Happened: msgNoBattleYet}
		}
		return check(s.LastBattle, a)
	})
}

// onSide checks the side of that battle which the first argument names.
func onSide(check func(side, world.Args) error) world.Run {
	return onBattle(func(b *battle, a world.Args) error {
		if a[0] == "attacker" {
			return check(b.Attacker, a)
		}
		return check(b.Defender, a)
	})
}

func battleChecks() []world.Step {
	return []world.Step{
		world.Then("the {attacker|defender}'s element is {elements}", "{0:攻撃側|防御側}の属性は{1}である", onSide(func(s side, a world.Args) error {
			if len(s.Elements) == 0 {
				return world.Equal(a[1], "neutral")
			}
			return world.SameItems(a.List(1), s.Elements)
		})),
		world.Then("the {attacker|defender}'s multiplier is {n}", "{0:攻撃側|防御側}の倍率は{1}である", onSide(func(s side, a world.Args) error {
			return world.Equal(a.Int(1), s.Multiplier)
		})),
		world.Then("the {attacker|defender}'s total is {n}", "{0:攻撃側|防御側}の合計は{1}である", onSide(func(s side, a world.Args) error {
			return world.Equal(a.Int(1), s.Total)
		})),
		world.Then("the battle deals {n} damage", "バトルは{0}ダメージになる", onBattle(func(b *battle, a world.Args) error {
			return world.Equal(a.Int(0), b.Damage)
		})),
		world.Then(`with no game, ATK {n} and "{text}" against DEF {n} and "{text}" deals {n} damage`, "ゲームなしで計算すると、ATK{0}の「{1}」対DEF{2}の「{3}」は{4}ダメージになる", calculates),
		world.Then("the defender {counters|does not counter}", "防御側の反撃が{0:起きる|起きない}", onBattle(func(b *battle, a world.Args) error {
			return world.That(b.Counter == (a[0] == "counters"))
		})),
	}
}

// calculates checks what `referee damage` would answer.
func calculates(_ *world.World, a world.Args) error {
	attacker, defender := ochanoma.Side{Sum: a[0], Level: "1", Colours: a[1]}, ochanoma.Side{Sum: a[2], Level: "1", Colours: a[3]}
	worked, err := ochanoma.Damage(attacker, defender, "")
	if err != nil {
		return err
	}
	var b battle
	if err := json.Unmarshal(worked.State, &b); err != nil {
		return err
	}
	return world.Equal(a.Int(4), b.Damage)
}

var (
	msgSettledBattle = text.Define("a battle that has been settled", "解決済みのバトル")
	msgNoBattleYet   = text.Define("none has been", "まだ1つも解決していません")
)

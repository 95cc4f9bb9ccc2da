package gates

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

type state struct {
	Step  string
	Stack []item
}

type item struct{ Kind, Card, Player, Target string }

// name is Bolt for a played card, and Well's effect, Imp's trigger or Rat's destruction for the rest.
func (it item) name() string {
	if it.Kind == "card" {
		return it.Card
	}
	return it.Card + "'s " + it.Kind
}

type player struct {
	Life, Mana, Hand, Deck int
	Gates                  map[string]int
	Front, Back, Alters    []fieldCard
	Graveyard              []string
}

type fieldCard struct {
	Name                     string
	Power, Toughness, Damage int
	Tumbled                  bool
}

func (p player) zone(name string) []string {
	cards := p.Alters
	switch name {
	case "graveyard":
		return p.Graveyard
	case "front row":
		cards = p.Front
	case "back row":
		cards = p.Back
	}
	var names []string
	for _, c := range cards {
		names = append(names, c.Name)
	}
	return names
}

// unquoted is a list of cards or stack items as the state spells them.
func unquoted(a world.Args, i int) []string {
	items := a.List(i)
	for n, item := range items {
		items[n] = withoutQuotes(item)
	}
	return items
}

var quoted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(world.Quoted) })

// withoutQuotes turns Ben/"Old Wolf".2 into Ben/Old Wolf.2.
func withoutQuotes(name string) string { return quoted().ReplaceAllStringFunc(name, world.Unquote) }

func checks() []world.Step {
	return slices.Concat(playerChecks(), cardChecks(), stackChecks())
}

func playerChecks() []world.Step {
	return []world.Step{
		world.Then("{player}'s life is {n}", "{0}のライフは{1}点である", world.Count(func(p player) int { return p.Life })),
		world.Then("{player}'s mana is {n}", "{0}のマナは{1}点である", world.Count(func(p player) int { return p.Mana })),
		world.Then("{player}'s hand holds {n} card(s)", "{0}の手札は{1}枚である", world.Count(func(p player) int { return p.Hand })),
		world.Then("{player}'s deck holds {n} card(s)", "{0}のデッキは{1}枚である", world.Count(func(p player) int { return p.Deck })),
		world.Then("{player}'s gates are {colours}", "{0}のゲートは{1}である", world.OnPlayer(func(p player, a world.Args) error {
			var gates []string
			for colour, count := range p.Gates {
				gates = append(gates, strconv.Itoa(count)+" "+colour)
			}
			return world.SameItems(a.List(1), gates)
		})),
		world.Then("{player}'s {front row|back row} holds {cards}", "{0}の{1:前衛|後衛}は{2}である", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(unquoted(a, 2), p.zone(a[1]))
		})),
		world.Then("{player}'s graveyard holds {cards}", "{0}の墓地は{1}である", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(unquoted(a, 1), p.Graveyard)
		})),
		world.Then("{player}'s {front row|back row|graveyard} is empty", "{0}の{1:前衛|後衛|墓地}には何もない", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(nil, p.zone(a[1]))
		})),
		world.Then("{player}'s alters are {cards}", "{0}のオルターは{1}である", world.OnPlayer(func(p player, a world.Args) error {
			return world.SameList(unquoted(a, 1), p.zone("alters"))
		})),
	}
}

func cardChecks() []world.Step {
	return []world.Step{
		world.Then("{player}'s {card} is {n}/{n}", "{0}の{1}は{2}/{3}になっている", onCard(func(c fieldCard, a world.Args) error {
			return world.Equal(a[2]+"/"+a[3], strconv.Itoa(c.Power)+"/"+strconv.Itoa(c.Toughness))
		})),
		world.Then("{player}'s {card} has {n} damage", "{0}の{1}は{2}ダメージを受けている", onCard(func(c fieldCard, a world.Args) error {
			return world.Equal(a.Int(2), c.Damage)
		})),
		world.Then("{player}'s {card} is {risen|tumbled}", "{0}の{1}は{2:ライズ|タンブル}している", onCard(func(c fieldCard, a world.Args) error {
			return world.That(c.Tumbled == (a[2] == "tumbled"))
		})),
	}
}

// onCard checks the field card that a step's first two arguments name.
func onCard(check func(fieldCard, world.Args) error) world.Run {
	return world.OnPlayer(func(p player, a world.Args) error {
		for _, c := range slices.Concat(p.Front, p.Back, p.Alters) {
			if c.Name == withoutQuotes(a[1]) {
				return check(c, a)
			}
		}
		return &world.Mismatch{Expected: msgOnTheField.With(text.Raw(a[1])), Happened: msgNotThere}
	})
}

func stackChecks() []world.Step {
	return []world.Step{
		world.Then("the stack holds {list}", "スタックには{0}がある", world.OnState(func(s state, a world.Args) error {
			return world.SameList(unquoted(a, 0), s.stackNames())
		})),
		world.Then("the stack is empty", "スタックには何もない", world.OnState(func(s state, _ world.Args) error {
			return world.SameList(nil, s.stackNames())
		})),
		world.Then("the top of the stack is aimed at {target}", "スタックの一番上は{0}を対象にしている", world.OnState(func(s state, a world.Args) error {
			var top item
			if len(s.Stack) > 0 {
				top = s.Stack[len(s.Stack)-1]
			}
			return world.Equal(withoutQuotes(a[0]), top.Target)
		})),
		world.Then("the attack is in the {attacker|defender|damage|attack end} step", "攻撃は{0:攻撃クリーチャー宣言|防御|ダメージ|攻撃終了}ステップにある", world.OnState(func(s state, a world.Args) error {
			return world.Equal(strings.ReplaceAll(a[0], " ", "-"), s.Step)
		})),
		world.Then("no attack is under way", "進行中の攻撃はない", world.OnState(func(s state, _ world.Args) error {
			return world.Equal("", s.Step)
		})),
		world.Then(`the referee reads out "{text}"`, "「{0}」と読み上げられる", readsOut),
	}
}

// stackNames lists the stack, bottom first.
func (s state) stackNames() (names []string) {
	for _, it := range s.Stack {
		names = append(names, it.name())
	}
	return names
}

func readsOut(w *world.World, a world.Args) error {
	said := slices.ContainsFunc(w.Last.Events, func(e engine.Event) bool {
		return e.Type == "text" && strings.Contains(e.Message.In(text.English), "“"+a[0]+"”")
	})
	return w.ExpectAnswer(said, text.Raw(a[0]))
}

var (
	msgOnTheField = text.Define("{0} on the field", "場にある{0}")
	msgNotThere   = text.Define("no such card is there", "そのカードはありません")
)

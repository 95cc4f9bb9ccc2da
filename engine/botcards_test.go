package engine_test

import (
	"cmp"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

// goodCard is plainly worth using. Its last line declares Probe, and shows is in a line that uses it.
type goodCard struct{ lines, shows string }

const (
	spell = `spell size=1 on-play=`
	alter = `alter size=1 ability=`
	sprat = `creature size=1 power=1 toughness=2 ability=`
	guard = "option guard=player\n"
)

var goodAtGates = []goodCard{
	// Keys
	{lines: `creature size=2 power=9 toughness=9`},
	{lines: `creature size=4 power=20 toughness=20`},
	{lines: `creature size=1 power=4 toughness=2 quick`},
	{lines: guard + `creature size=2 power=7 toughness=3 pierce`},
	{lines: "option colour=match\n" + `creature size=2 power=6 toughness=6 colour=blue,black`},
	{lines: `creature size=1 toughness=1 on-play="damage 6 opponent"`},
	{lines: `creature size=1 toughness=1 on-play="grow 6/6 self"`},
	{lines: `alter size=1 on-keep="damage 3 opponent"`},
	{lines: `alter size=1 on-end="token 1 Bear"`},
	{`creature size=1 toughness=3 on-attack="damage 5 opponent"`, "attack Probe"},
	{lines: `creature size=1 power=2 toughness=1 on-defend="damage 6 opponent"`},
	{`creature size=1 toughness=3 on-fight="damage 4 opponent"`, "attack Probe"},
	{`creature size=1 toughness=3 on-fight-end="token 1 Lion"`, "attack Probe"},
	{lines: `creature size=1 power=2 toughness=1 on-destroyed="damage 9 opponent"`},
	{`creature size=1 toughness=2 in-battle="boost 6/0 self"`, "attack Probe"},
	{`alter size=1 use="damage 4 target" use-tumble`, "use Probe"},
	{`alter size=1 use="token 1 Lion" use-mana=1`, "use Probe"},
	{`alter size=1 use="destroy target creature" use-tumble use-quick`, "use Probe"},
	{`alter size=1 use="damage 6 opponent; destroy self"`, "use Probe"},
	{`alter size=1 use="1 a turn: damage 3 opponent"`, "use Probe"},
	{`creature size=1 power=1 toughness=3 use="damage 5 opponent" use-tumble`, "use Probe"},
	{`alter size=1 attach ability="always: boost 5/5 host"`, "play Probe on"},
	{`alter size=0 attach ability="forbid attack host"`, "play Probe on"},
	// Effects
	{lines: `spell size=5 on-play="damage 20 opponent"`},
	{lines: `spell size=5 on-play="win"`},
	{lines: `spell size=4 on-play="lose opponent"`},
	{lines: spell + `"damage 9 target creature"`},
	{lines: spell + `"damage 9 their creatures"`},
	{lines: spell + `"life 12 me"`},
	{lines: spell + `"life -7 opponent"`},
	{lines: spell + `"heal 12 me"`},
	{lines: `spell size=0 on-play="mana 5 me; draw 1 me"`},
	{lines: `spell size=0 on-play="mana -5 opponent; gate -2 green opponent; gate -2 red opponent"`},
	{lines: `spell size=0 on-play="gate 4 red me"`},
	{lines: `spell size=0 on-play="draw 3 me"`},
	{lines: spell + `"discard 4 opponent"`},
	{lines: spell + `"mill 18 opponent"`},
	{lines: spell + `"destroy target"`},
	{lines: `spell size=0 on-play="return their creatures"`},
	{lines: `spell size=0 on-play="return my buried creatures"`},
	{lines: spell + `"revive target my creature"`},
	{lines: spell + `"token 2 Lion"`},
	{lines: `spell size=0 quick on-play="tumble their creatures"`},
	{lines: `spell size=0 on-play="freeze their creatures"`},
	{lines: `spell size=0 quick on-play="rise my creatures"`},
	{lines: guard + "option fresh-attack=no\n" + `creature size=2 power=6 toughness=3 on-play="move their back creatures"`},
	{lines: `spell size=0 quick on-play="cancel target"`},
	{lines: spell + `"boost 8/0 target"`},
	{lines: spell + `"boost 8/0 target battle"`},
	{lines: spell + `"boost 0/-9 target"`},
	{lines: `spell size=0 quick on-play="boost 0/9 target"`},
	{lines: spell + `"grow 5/5 target"`},
	{lines: `spell size=0 quick on-play="prevent 99 me; prevent 99 my creatures"`},
	{lines: `house poison "always if my counter poison >= 10: lose"` + "\n" + spell + `"counter poison 5 opponent"`},
	{lines: `alter size=1 on-keep="counter star 1 me" ability="always if my counter star >= 3: win"`},
	{`alter size=1 use="counter charge 1 self" use-tumble ability="when turn-end if self counter charge >= 2: damage 9 opponent"`, "use Probe"},
	{lines: spell + `"damage 3 opponent for each my gates"`},
	{lines: spell + `"if my gates >= 3: damage 9 opponent"`},
	// Loans and delays
	{lines: `spell size=0 on-play="forbid their attack next turn"`},
	{lines: `spell size=0 on-play="forbid their play next turn"`},
	{lines: `spell size=0 on-play="forbid attack their creatures next turn"`},
	{lines: `spell size=0 quick on-play="forbid their attack this turn"`},
	{lines: spell + `"waive gates.attack.declare target this turn"`},
	{lines: spell + `"damage 8 opponent next turn"`},
	{lines: spell + `"damage 3 opponent for 3 turns"`},
	{lines: spell + `"destroy target at the end of this turn"`},
	// Triggers
	{lines: alter + `"when gate: damage 3 opponent"`},
	{lines: alter + `"when play creature: damage 3 opponent"`},
	{lines: alter + `"when their play: damage 3 opponent"`},
	{lines: alter + `"when enter creature: grow 3/3 it"`},
	{lines: alter + `"when draw: damage 3 opponent"`},
	{lines: alter + `"when rise: damage 2 opponent"`},
	{lines: alter + `"when their attack: damage 3 it"`},
	{lines: alter + `"when damaged me: damage 2 opponent"`},
	{lines: alter + `"when their destroyed: damage 5 opponent"`},
	{lines: alter + `"when turn-start: may life -1 me; token 1 Lion"`},
	{sprat + `"when move self: damage 6 opponent"`, "move Probe"},
	{sprat + `"when hit self on creature: destroy foe"`, "attack Probe"},
	// What always holds
	{lines: alter + `"always: boost 3/3 my creatures"`},
	{lines: alter + `"always: boost 4/4 my beast creatures"`},
	{lines: alter + `"always: boost -2/0 their creatures"`},
	{lines: alter + `"always: prevent 2 me"`},
	{lines: `alter size=0 ability="always: discount mana 3"`},
	{lines: alter + `"always: discount mana -3 their cards"`},
	{lines: alter + `"always if my gates >= 5: win"`},
	{lines: `creature size=3 power=6 toughness=6 ability="always: discount mana 3 self"`},
	// Bans and limits
	{lines: alter + `"forbid their attack"`},
	{lines: alter + `"forbid their play"`},
	{lines: alter + `"forbid their draw"`},
	{lines: alter + `"forbid their rise"`},
	{lines: `alter size=0 ability="forbid their gate"`},
	{lines: alter + `"forbid attacked me"`},
	{lines: `creature size=1 power=3 toughness=1 ability="forbid destroyed self"`},
	{lines: `alter size=0 ability="limit their attack 1 a turn"`},
	{lines: alter + `"limit their field 1"`},
	// Waivers
	{sprat + `"waive gates.attack.declare"`, "attack Probe"},
	{lines: guard + `creature size=1 power=4 toughness=3 ability="waive gates.attack.player"`},
	{lines: "option fresh-attack=no\n" + `creature size=1 power=4 toughness=1 ability="waive gates.play.entry"`},
	{"option fresh-attack=no\n" + `creature size=1 power=4 toughness=1 ability="waive gates.turn.order"`, "attack Probe"},
	{lines: `creature size=9 power=7 toughness=7 ability="waive gates.play.gates | waive gates.play.mana"`},
	{lines: `alter size=0 ability="waive gates.play.mana my cards"`},
	{lines: `alter size=0 ability="waive gates.play.gates my cards"`},
	{`alter size=1 use="damage 1 opponent" use-mana=9 ability="waive gates.use"`, "use Probe"},
	{`creature size=1 toughness=2 ability="when move self: damage 2 opponent | waive gates.move.once"`, "move Probe"},
	{lines: `spell size=0 on-play="cancel target" ability="waive gates.stack.timing"`},
	{lines: `house calm "forbid attack if turn < 7"` + "\n" + `creature size=1 power=3 toughness=3 ability="waive house.calm"`},
}

const (
	item      = `item needs="PRICE 1" ability=`
	usedItem  = `item needs="PRICE 1" use=`
	skillWith = `skill needs="PRICE 1" `
)

var goodAtOchanoma = []goodCard{
	// Kinds and keys
	{lines: `avatar level=3 atk=4 def=3 mana=3 income=2 needs="PRICE 3"`},
	{lines: `tech needs="PRICE 2" atk=5`},
	{lines: `facility needs="PRICE 1" income=8`},
	{lines: `item needs="Wood" def=6`},
	{lines: `equipment needs="ATK 2" atk=6`},
	{lines: `equipment needs="PRICE 9" atk=30`},
	{lines: `item needs="Masonry, Iron" atk=12`},
	{lines: `item needs="Starfruit" atk=20`},
	{skillWith + `atk=8 cost=1`, "skill Probe"},
	{skillWith + `def=9`, "defend skill Probe"},
	{skillWith + `atk=20 requires=sword`, "skill Probe"},
	{`item needs="PRICE 1" price=30`, "sell"},
	{`mineral needs="ATK 1" rare=9 price=30`, "sell"},
	// Uses
	{usedItem + `"damage 3 opponent"`, "use Probe"},
	{usedItem + `"damage 3 target"`, "use Probe"},
	{usedItem + `"heal 4 me"`, "use Probe"},
	{usedItem + `"heal 9 me; destroy self"`, "use Probe"},
	{usedItem + `"draw 6 niro me"`, "use Probe"},
	{usedItem + `"discard 4 opponent"`, "use Probe"},
	{usedItem + `"steal 3 opponent"`, "use Probe"},
	{usedItem + `"boost 4/2 me"`, "use Probe"},
	{usedItem + `"grow 1/1 me"`, "use Probe"},
	{usedItem + `"prevent 5 me"`, "use Probe"},
	{usedItem + `"destroy target their card"`, "use Probe"},
	{usedItem + `"damage 4 opponent next turn"`, "use Probe"},
	{usedItem + `"forbid their attack this turn"`, "use Probe"},
	{`item needs="PRICE 6" use="win"`, "use Probe"},
	{usedItem + `"counter star 1 me" ability="always if my counter star >= 3: win"`, "use Probe"},
	{`equipment needs="PRICE 1" use="damage 4 opponent"`, "use Probe"},
	{`avatar level=1 atk=2 def=1 mana=2 income=1 needs="PRICE 1" use="damage 4 opponent"`, "use Probe"},
	{skillWith + `use="damage 3 opponent"`, "use Probe"},
	{`plant needs="PRICE 1" rare=9 use="damage 7 opponent"`, "use Probe"},
	// Triggers
	{lines: item + `"when craft self: damage 5 opponent"`},
	{lines: item + `"when turn-start: damage 3 opponent"`},
	{lines: item + `"when turn-end: heal 4 me"`},
	{lines: item + `"when gather: damage 2 opponent"`},
	{lines: item + `"when mine: damage 3 opponent"`},
	{item + `"when buy: damage 3 opponent"`, "buy niroim"},
	{`item needs="PRICE 1" price=1 ability="when sell self: damage 6 opponent"`, "sell"},
	{lines: item + `"when their craft: damage 4 opponent"`},
	{`equipment needs="PRICE 1" ability="when equip self: damage 2 opponent"`, "equip"},
	{lines: item + `"when attack: boost 5/0 me battle"`},
	{lines: item + `"when attacked: damage 3 opponent"`},
	{item + `"when defend: damage 4 opponent"`, "defend"},
	{lines: item + `"when hit: damage 4 opponent"`},
	{lines: item + `"when damaged: heal 4 me"`},
	{lines: `item needs="PRICE 1" def=2 ability="when counter: damage 6 opponent"`},
	{lines: item + `"when turn-start: may discard 1 me; damage 5 opponent"`},
	{skillWith + `ability="when attack: damage 5 opponent"`, "skill Probe"},
	// What always holds, bans and limits
	{lines: item + `"always: boost 4/4 me"`},
	{lines: item + `"always: boost -3/-3 opponent"`},
	{lines: item + `"always: prevent 4 me"`},
	{lines: item + `"always: discount price 4 | always: discount atk 4"`},
	{lines: item + `"always if turn >= 4: win"`},
	{skillWith + `ability="always: boost 8/0 me"`, "skill Probe"},
	{lines: item + `"forbid their attack"`},
	{lines: item + `"forbid their craft"`},
	{lines: item + `"forbid their defend"`},
	{lines: item + `"limit their craft 1 a game"`},
	// Waivers
	{lines: item + `"waive ochanoma.turn.phases"`},
	{lines: item + `"waive ochanoma.battle.order"`},
	{item + `"waive ochanoma.craft.materials"`, "with none"},
	{lines: `item needs="PRICE 1" income=2 ability="waive ochanoma.battle.niro"`},
	{usedItem + `"damage 1 opponent" ability="waive ochanoma.use"`, "use Probe"},
	{skillWith + `atk=8 cost=30 ability="waive ochanoma.skill.mana"`, "skill Probe"},
	{skillWith + `atk=8 requires=bow ability="waive ochanoma.skill.weapon"`, "skill Probe"},
	{skillWith + `atk=3 def=2 ability="waive ochanoma.skill.count"`, "skill Probe"},
}

func eachProbe[T any](t *testing.T, atGates, atOchanoma []T, test func(t *testing.T, setup, verb string, c T)) {
	for _, game := range []struct {
		name, setup, verb string
		cards             []T
	}{{"gates", plainGates, "play Probe", atGates}, {"ochanoma", twoAtOchanoma, "craft Probe", atOchanoma}} {
		t.Run(game.name, func(t *testing.T) {
			t.Parallel()
			for _, c := range game.cards {
				test(t, game.setup, game.verb, c)
			}
		})
	}
}

func TestAGoodCardIsUsedAndWins(t *testing.T) {
	const games = 30
	eachProbe(t, goodAtGates, goodAtOchanoma, func(t *testing.T, setup, verb string, c goodCard) {
		p, shows, lead, used := probe(t, setup, c.lines), cmp.Or(c.shows, verb), 0, 0
		for n := range games {
			g, holder := p.play(t, n, bothSensible)
			if g.winner == holder {
				lead++
			} else if g.winner >= 0 {
				lead--
			}
			used += min(1, g.count(verb), g.count(shows))
		}
		if used < games/3 || lead <= 0 {
			t.Errorf("%s\nis used in %d games of %d, and its player wins %d more than they lose", c.lines, used, games, lead)
		}
		for n := 0; ; n++ {
			if g, _ := p.play(t, n, bothRandom); g.count(verb) > 0 && g.count(shows) > 0 {
				break
			} else if n == 10*games {
				t.Errorf("%s\nis never used by a random player", c.lines)
				break
			}
		}
	})
}

func TestAHarmfulCardIsLeftAlone(t *testing.T) {
	eachProbe(t, []string{
		spell + `"damage 3 me"`,
		spell + `"lose"`,
		spell + `"draw 2 opponent"`,
		spell + `"destroy my creatures"`,
		spell + `"mill 5 me"`,
		spell + `"mana 1 me"`,
		spell + `"forbid attack next turn"`,
		`creature size=1 power=3 toughness=3 on-play="life -15 me"`,
		`creature size=1 power=1 toughness=1 on-destroyed="lose"`,
		`creature size=1 power=2 toughness=2 on-keep="damage 5 me"`,
		`creature size=1 power=30 toughness=30 on-end="lose"`,
		`house poison "always if my counter poison >= 10: lose"` + "\n" + spell + `"counter poison 5 me; draw 1 me"`,
		alter + `"always: boost 2/2 their creatures"`,
		alter + `"always: discount mana -2"`,
		alter + `"always if my life <= 10: lose"`,
		alter + `"forbid attack"`,
		alter + `"limit field 1"`,
		alter + `"when attack: damage 2 me"`,
	}, []string{
		item + `"when turn-start: damage 2 me"`,
		item + `"when craft self: lose"`,
		item + `"always: boost 2/2 opponent"`,
		item + `"forbid attack"`,
		usedItem + `"damage 3 me"`,
		`equipment needs="PRICE 1" atk=1 ability="when attack: damage 5 me"`,
		`facility needs="PRICE 1" ability="when turn-start: draw 5 niro opponent"`,
		`avatar level=1 atk=1 needs="PRICE 1"`,
		skillWith + `atk=1 use="damage 6 me"`,
	}, func(t *testing.T, setup, verb, lines string) {
		p := probe(t, setup, lines)
		for n := range 6 {
			if g, _ := p.play(t, n, bothSensible); g.count(verb) > 0 {
				t.Errorf("%s\nis taken in game %d", lines, n)
				break
			}
		}
	})
}

func TestTwinCardsAreTakenEquallyOften(t *testing.T) {
	for _, c := range []struct{ setup, values, verb string }{
		{twoAtGates, `creature size=2 power=3 toughness=3`, "play "},
		{twoAtOchanoma, `equipment needs="PRICE 2" atk=3`, "craft "},
		{twoAtOchanoma, `skill needs="PRICE 2" atk=4`, "skill "},
		{twoAtOchanoma, `avatar level=1 atk=3 def=2 income=1`, "avatar "},
	} {
		m := matchAfter(t, strings.Split(c.setup+"card Castor "+c.values+"\ncard Pollux "+c.values, "\n")...)
		first, second := 0, 0
		for seed := range uint64(200) {
			g := playBots(t, m, engine.Dealing{Seed: seed, Styles: bothSensible})
			first, second = first+g.count(c.verb+"Castor"), second+g.count(c.verb+"Pollux")
		}
		if min(first, second) < 50 || 4*max(first, second) > 5*min(first, second) {
			t.Errorf("%s: %d times against %d", c.values, first, second)
		}
	}
}

func TestEitherStyleTrades(t *testing.T) {
	m := matchAfter(t, "game ochanoma", "players Aki Ben",
		"card Hero avatar level=1 atk=2 def=1 income=2 trade", "card Coin niro atk=1 price=1", "card Mote niroim atk=1 mana=1",
		"card Wood plant rare=1", "card Reed plant rare=1", "card Stone mineral rare=1",
		`card Axe equipment needs="2 Wood" atk=4`, `card Bow equipment needs="2 Reed" atk=4`)
	eachStyle(func(styles []engine.Style) {
		trades := 0
		for seed := range uint64(30) {
			trades += playBots(t, m, engine.Dealing{Seed: seed, Styles: styles}).count(": trade ")
		}
		if trades == 0 {
			t.Errorf("style %d never trades", styles[0])
		}
	})
}

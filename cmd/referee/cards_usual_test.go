package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

type cardRemark struct{ Card, Code, Message string }

type checkedCards struct {
	Sheet            string
	Cards            json.RawMessage
	Faults, Warnings []cardRemark
}

// check gives a file to `referee cards` on standard input.
func check(t *testing.T, game, source string) (checked checkedCards) {
	t.Helper()
	got := invoke(source, "cards", game, "-", "--json")
	if err := json.Unmarshal([]byte(got.out), &checked); err != nil || (got.status == exitDone) != (len(checked.Faults) == 0) {
		t.Fatalf("got %+v (%v)", got, err)
	}
	return checked
}

func (c checkedCards) codes() string {
	var codes []string
	for _, w := range c.Warnings {
		codes = append(codes, w.Code)
	}
	return strings.Join(codes, " ")
}

// readsAs checks that a sheet holds the same cards as some lines, and has warnings of these codes.
func readsAs(t *testing.T, game, sheet, lines, codes string) checkedCards {
	t.Helper()
	got, want := check(t, game, sheet), check(t, game, lines)
	if string(got.Cards) != string(want.Cards) || len(got.Faults)+len(want.Faults) > 0 || got.codes() != codes {
		t.Errorf("%q\nread %s with %v %v\nwant %s %v", sheet, got.Cards, got.Faults, got.Warnings, want.Cards, want.Faults)
	}
	return got
}

func TestTheUsualHeadingsAndKindsAreRead(t *testing.T) {
	const cards = "card Wolf creature size=2 power=3 toughness=1 text=Howls count=4\ncard Bolt spell size=1"
	for _, sheet := range []string{
		"Card Name,Type,Mana,ATK,HP,Description,Qty\nWolf,Minion,2,3,1,Howls,4\nBolt,Magic,1,N/A,-,,\n",
		"Title,kind,Mana Cost,Attack,DEF,Rules Text,Copies\nWolf,unit,2,3,1,Howls,4\nBolt,spell,1,0,0,,\n",
		"name,kind,cost,attack:,Health,text,quantity\nWolf,MONSTER,2,3,1,Howls,4\nBolt,sorcery,1,,,,\n",
		"名称,種別,マナ,攻撃,ＨＰ,説明,枚数\nWolf,ユニット,2,3,1,Howls,4\nBolt,マジック,1,,,,\n",
	} {
		readsAs(t, "gates", sheet, cards, "")
	}
	readsAs(t, "ochanoma", "name,type,mana,Mana Cost,qty\nHero,avatar,3,,\nBlaze,magic,,2,4\n", "card Hero avatar mana=3\ncard Blaze skill cost=2 count=4", "")
}

func TestOtherColumnsAreNamedInOneWarning(t *testing.T) {
	sheet := "ID,No.,Set,Art,Card #,Race,Ref,name,kind,text,Description,Artist,Rarity,#own,備考\n1,1,A,a.png,1,elf,r,Bolt,spell,Zap,Bright,Ann,Rare,x,y\n2,2\n"
	got := readsAs(t, "gates", sheet, "card Bolt spell text=Zap", "skipped-columns")
	const named = "“ID”, “No.”, “Set”, “Art”, “Card #”, “Race”, “Ref”, “Description”, “Artist”, “Rarity” and “備考”."
	if len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0].Message, named) {
		t.Errorf("%v", got.Warnings)
	}
	if out := invoke(sheet, "cards", "gates", "-", "--json").out; strings.Contains(out, `"card":`) {
		t.Errorf("a warning about the file names a card: %s", out)
	}
	readsAs(t, "ochanoma", "name,kind,hp,race\nHero,avatar,20,elf\n", "card Hero avatar", "skipped-columns")
}

func TestRarityInWordsIsSkipped(t *testing.T) {
	readsAs(t, "ochanoma", "name,kind,rarity\nFern,plant,1\n", "card Fern plant rare=1", "")
	readsAs(t, "ochanoma", "name,kind,Rarity\nFern,plant,Common\nHero,avatar,\n", "card Fern plant\ncard Hero avatar", "skipped-columns")
	readsAs(t, "ochanoma", "name,kind,レアリティ,rare\nFern,plant,SR,1\n", "card Fern plant rare=1", "skipped-columns")
}

func TestADoubtfulSheetStaysAFault(t *testing.T) {
	for _, c := range []struct{ game, sheet, want string }{
		{"gates", "name,kind,powr\nBolt,spell,\n", "“powr” is an unknown column. Did you mean “power”?"},
		{"gates", "name,kind,Helath\nBolt,spell,\n", "Did you mean “health”?"},
		{"gates", "name,kind,akt\nBolt,spell,\n", "Did you mean “atk”?"},
		{"gates", "name,kind,On Paly\nBolt,spell,\n", "Did you mean “on-play”?"},
		{"gates", "name,kind,タフネズ\nBolt,spell,\n", "Did you mean “タフネス”?"},
		{"gates", "name,kind,Power (base)\nBolt,spell,\n", "Did you mean “power”?"},
		{"gates", "name,kind,def,hp\nWolf,unit,1,2\n", "“hp” repeats column C (def): in this game both mean toughness"},
		{"gates", "name,kind\nPit,trap\n", "“trap” is not a kind"},
		{"gates", "name,kind,effect,artist\nBolt,spell,Draw a card, gain 1 life,\n", "must be in quotes"},
		{"ochanoma", "name,kind\nWolf,unit\n", "“unit” is not a kind"},
		{"ochanoma", "name,kind,rarity\nFern,plant,1\nMoss,plant,Common\n", "“Common” will not do for rare"},
		{"ochanoma", "name,kind,rare\nFern,plant,two\n", "“two” will not do for rare"},
	} {
		if got := check(t, c.game, c.sheet); len(got.Faults) != 1 || !strings.Contains(got.Faults[0].Message, c.want) {
			t.Errorf("%q: %v", c.sheet, got.Faults)
		}
	}
}

func TestAnEffectGoesToTheKeyThatItMeans(t *testing.T) {
	const head = "name,kind,hp,use-mana,on-play,tags,effect\n"
	for row, want := range map[string]string{
		"A,magic,,,,,Deal 3 damage to a minion.":                       `card A spell on-play="damage 3 target creature"`,
		"A,magic,,,,,相手のユニット1体に3ダメージを与える":                              `card A spell on-play="damage 3 target their creature"`,
		"A,magic,,,,,\"Gain 3 life.\nDraw a card.\"":                   `card A spell on-play="life 3 me; draw 1 me"`,
		"A,magic,,,life 1 me,,Draw a card":                             `card A spell on-play="life 1 me" ability="draw 1 me"`,
		"A,unit,1,,,,\"Cannot attack\nWhen this enters, draw a card\"": `card A creature toughness=1 ability="forbid attack self | when enter self: draw 1 me"`,
		"A,unit,1,,,minion,Your minions get +1/+1":                     `card A creature toughness=1 tags=minion ability="boost 1/1 my minions"`,
		"A,alter,,2,,,Draw a card":                                     `card A alter use="draw 1 me" use-mana=2`,
		"A,alter,,,,,\"Pay 2 mana, tap: Draw a card\"":                 `card A alter use="draw 1 me" use-mana=2 use-tumble`,
		"A,alter,,,,,２マナ：カードを1枚引く":                                     `card A alter use="draw 1 me" use-mana=2`,
		"Owl Sage,unit,1,,,,\"When Owl Sage dies, draw a card\"":       `card "Owl Sage" creature toughness=1 ability="when destroyed self: draw 1 me"`,
		"Elf,unit,1,,,,\"When an Elf attacks, create an Elf token\"":   `card Elf creature toughness=1 ability="when all attack Elf: token 1 Elf"`,
		"狼,unit,1,,,,狼が破壊されたとき、カードを1枚引く":                               `card 狼 creature toughness=1 ability="when destroyed self: draw 1 me"`,
		"A,magic,,,,,Create two B tokens\nB,unit,1,,,,None":            "card A spell on-play=\"token 2 B\"\ncard B creature toughness=1",
	} {
		readsAs(t, "gates", head+row, want, "")
	}
	for row, want := range map[string]string{
		"A,plant,Heal 2 damage":                  `card A plant use="heal 2 me"`,
		"A,skill,Heal 2 damage":                  `card A skill use="heal 2 me"`,
		"A,skill,boost 2/0 me":                   `card A skill ability="boost 2/0 me"`,
		"A,item,when mine: draw 1 niro me":       `card A item ability="when mine: draw 1 niro me"`,
		"A,facility,Purchases cost PRICE 1 less": `card A facility ability="Purchases cost PRICE 1 less"`,
	} {
		readsAs(t, "ochanoma", "name,kind,effect\n"+row, want, "")
	}
	readsAs(t, "gates", "カード名,種類,効果\nA,魔法,カードを1枚引く\n", `card A spell on-play="draw 1 me"`, "")
	readsAs(t, "ochanoma", "カード名,種類,効果\nA,植物,ダメージを2回復\n", `card A plant text=ダメージを2回復`, "text-not-enforced")
}

func TestFreeTextThatCouldBeEnforcedIsPointedOutOnce(t *testing.T) {
	const cards = "card A spell text=Sing\ncard B spell text=\"Draw a card\"\ncard C spell text=\"Gain 1 life\""
	readsAs(t, "gates", "name,kind,text\nA,spell,Sing\nB,spell,Draw a card\nC,spell,Gain 1 life\n", cards, "text-not-enforced")
	readsAs(t, "gates", "name,kind,text,ability\nA,spell,Sing\nB,spell,Draw a card\nC,spell,Gain 1 life\n", cards, "")
}

func TestAnEffectThatCannotBeReadIsKeptWhole(t *testing.T) {
	for _, c := range []struct{ game, kind, effect, why string }{
		{"gates", "spell", "Draw a card. Then juggle.", "“juggle”"},
		{"gates", "spell", "Destroy all dragons", "no card has it"},
		{"gates", "spell", "2 mana: Draw a card", "looks like a cost"},
		{"gates", "spell", "1ライフを失う：カードを1枚引く", "looks like a cost"},
		{"gates", "alter", "Draw a card", "needs a moment"},
		{"ochanoma", "item", "Heal 2 damage", "needs a moment"},
	} {
		got := readsAs(t, c.game, "name,kind,effect\nA,"+c.kind+","+c.effect, "card A "+c.kind+" text="+inQuotes(c.effect), "effect-as-text")
		if len(got.Warnings) != 1 || got.Warnings[0].Card != "A" || !strings.Contains(got.Warnings[0].Message, c.why) {
			t.Errorf("%s: %v", c.effect, got.Warnings)
		}
	}
	readsAs(t, "gates", "name,kind,text,effect\nA,spell,Old,Juggle\n", `card A spell text="Old / Juggle"`, "effect-as-text")
}

func TestALineBreakPartsTheClausesOfAnAbility(t *testing.T) {
	readsAs(t, "gates", "name,kind,ability\nA,alter,\"limit hand 5\nwhen gate: life 1 me\"\n", `card A alter ability="limit hand 5 | when gate: life 1 me"`, "")
}

func TestAGameTellsHowASheetWasRead(t *testing.T) {
	file := filepath.ToSlash(scratchFile(t, "cards.xlsx", workbookOf(t, nil, page{name: "Notes"}, page{name: "Cards", rows: rowsOf(1,
		"name|kind|effect|Artist", "A|spell|Juggle", "B|spell|Juggle", "C|spell|Juggle", "D|spell|Juggle")})))
	for _, got := range []outcome{invoke("cards "+inQuotes(file), "play", "gates"), invoke("", "play", "gates", "--cards", file)} {
		said := strings.Join(strings.Fields(got.out+got.errors), " ")
		for _, want := range []string{"only “Cards” was read", "“Artist”", "The effect of A is kept as text", "1 more"} {
			if got.status != exitDone || !strings.Contains(said, want) {
				t.Errorf("no %q in %s", want, said)
			}
		}
	}
}

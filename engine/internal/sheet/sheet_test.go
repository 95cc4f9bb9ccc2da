package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

type needs []string

func (n needs) Needs() []string     { return n }
func (needs) Mentions() []string    { return nil }
func (needs) Meanings() []text.Text { return nil }
func (needs) Hooks() uint64         { return 0 }

// schema has one key of each type.
var schema = func() *cards.Schema {
	keyNeeds := &cards.Key{Name: words.NewTerm("needs", "素材"), Type: cards.Text, Read: func(s string) (string, error) { return s, nil }}
	keyDef := &cards.Key{Name: words.NewTerm("def", "防御力"), Type: cards.Number}
	wall := words.NewTerm("wall", "壁")
	return &cards.Schema{
		Vocabulary: words.NewVocabulary(),
		Kinds:      []*words.Term{words.NewTerm("beast", "獣"), words.NewTerm("tool", "道具"), wall},
		Keys: []*cards.Key{
			cards.JapaneseName,
			{Name: words.NewTerm("atk", "攻撃力"), Type: cards.Number},
			keyDef,
			{Name: words.NewTerm("use-quick", "即時"), Type: cards.Flag},
			{Name: words.NewTerm("colour", "色"), Type: cards.Choice, Choices: []*words.Term{words.NewTerm("red", "赤")}},
			keyNeeds,
			{Name: words.NewTerm("text", "テキスト"), Type: cards.Text},
		},
		Compile: func(card *cards.Card) (cards.Compiled, error) {
			var err error
			for _, key := range []*cards.Key{keyDef, keyNeeds} {
				if card.Kind == wall && !card.Has(key) {
					err = errors.Join(err, key.Blame(words.Fail(words.CodeBadCard, text.Raw("A wall has this."))))
				}
			}
			return needs(strings.FieldsFunc(card.Value(keyNeeds), func(c rune) bool { return c == ',' || c == ' ' })), err
		},
	}
}()

func spelled(list []*cards.Card) []string {
	var lines []string
	for _, card := range list {
		lines = append(lines, card.Line())
	}
	return lines
}

// load returns a file's cards as lines, and its faults in English.
func load(source string) (lines, faults []string) {
	result := Load(cards.NewBook(schema), source)
	for _, fault := range InOrder(slices.Concat(result.Faults, result.Unmet)) {
		faults = append(faults, fault.Describe("f").In(text.English))
	}
	return spelled(result.Cards), faults
}

func TestEveryFormOfASheetReadsTheSame(t *testing.T) {
	want := []string{`card Wolf beast atk=3 use-quick text="Bites, twice; hard"`, `card "Big Axe" tool atk=1200`}
	const (
		head = "name,kind,atk,use-quick,text\n"
		wolf = "Wolf,beast,3,yes,\"Bites, twice; hard\"\n"
		axe  = "Big Axe,tool,1200,,\n"
	)
	for name, source := range map[string]string{
		"card lines":                   "# name,kind\n\n" + strings.Join(want, "\n"),
		"Japanese lines":               "カード　Wolf　獣　攻撃力＝３　即時　テキスト＝「Bites, twice; hard」\nカード「Big Axe」道具 atk=1200",
		"a break in the first heading": "\"Card\nname\"" + head[4:] + wolf + axe,
		"a break in a first note":      "Our cards\n\"#my\nown\nid\"," + head + "1," + wolf + "Tools\n2," + axe,
		"commas":                       head + wolf + axe,
		"semicolons":                   "name;kind;atk;use-quick;text\nWolf;beast;3,0;1;\"Bites, twice; hard\"\nBig Axe;tool;1 200;0;\n",
		"tabs":                         "name\tkind\tatk\tuse-quick\ttext\nWolf\tbeast\t3\tTRUE\tBites, twice; hard\nBig Axe\ttool\t1,200\t\t\n",
		"a sep line":                   "sep=|\nname|kind|atk|use-quick|text\nWolf|beast|3|x|Bites, twice; hard\nBig Axe|tool|1200",
		"a title":                      "Card list,,,,\n\"Our set; 6\" high\nname,My game\n,,,,\n" + head + wolf + axe,
		"a Japanese title":             "カード 一覧\n\n" + head + wolf + axe,
		"empty rows":                   "\n\n" + head + "\n,,,,\n" + wolf + "   \n" + axe + ",,,,\n\n",
		"empty columns":                ",name,,kind,atk,use-quick,text,\n,Wolf,,beast,3,yes,\"Bites, twice; hard\",\n,Big Axe,,tool,1200,,,,,\n",
		"comments":                     "# ours\n" + head + "# beasts, first\n" + wolf + "#tools\n" + axe,
		"columns of notes":             "#,name,kind,atk,use-quick,text,＃ メモ\n1,Wolf,beast,3,yes,\"Bites, twice; hard\",too strong\n2,Big Axe,tool,1200\n3,,,,,,to do\n",
		"a repeated header":            head + wolf + head + axe,
		"a Markdown fence":             "```csv\n" + head + wolf + axe + "```\n",
		"other headings":               "Card Name , TYPE,ＡＴＫ,Use Quick,テキスト (text)\n" + wolf + axe,
		"joined headings":              "card_name,Kind,Atk,useQuick,Text\n" + wolf + axe,
		"Japanese":                     "カード名,種類,攻撃力,即時,テキスト\nWolf,獣,３,○,\"Bites, twice; hard\"\nBig Axe,道具,１２００,x,\n",
		"another order":                "text,use-quick,atk,kind,name\n\"Bites, twice; hard\",use-quick,+3,BEAST,Wolf\n,FALSE,1.2E+03,tool,Big Axe\n",
		"spaces and breaks":            head + " Wolf , beast , 3.0 , ✓ , \"Bites,\ntwice;\u00a0hard\"\n\"Big Axe\",\"tool\",\"1,200.00\",\"-\",\"\"\n",
		"placeholders":                 "name,kind,ja,atk,def,use-quick,colour,needs,text\nWolf,beast,-,3,-,はい,なし,none,\"Bites, twice; hard\"\nBig Axe,tool,－,1200,—,×,-,-\n",
		"full-width separator":         "カード名，種類，攻撃力，即時，テキスト\nWolf，獣，3，あり，Bites, twice; hard\nBig Axe，道具，1200\n",
	} {
		if got, faults := load(source); !slices.Equal(got, want) || faults != nil {
			t.Errorf("%s: read %q with faults %q", name, got, faults)
		}
	}
}

func TestAQuoteInsideACellIsText(t *testing.T) {
	got, faults := load("name,kind,text\n6\" Sword,tool,\"a, b\"\n#1 Fan,beast,say \"hi\"\n")
	if want := []string{`card "6\" Sword" tool text="a, b"`, `card "#1 Fan" beast text="say \"hi\""`}; !slices.Equal(got, want) || faults != nil {
		t.Errorf("read %q with faults %q", got, faults)
	}
}

func TestARowInOneCellOfNotesIsNamed(t *testing.T) {
	for _, row := range []string{"2 Toad beast 2", "2 Toad beast 2,,,", "2;Toad;baest;2", "2\tToad\tbeast", "Toad beast"} {
		if _, faults := load("#id,name,kind,atk\n1,Wolf,beast,3\n" + row + "\n"); len(faults) != 1 || !strings.HasPrefix(faults[0], "f:3: ") {
			t.Errorf("%q: %q", row, faults)
		}
	}
	for row, want := range map[string]int{"2,a Toad beast 2": 1, "Cards for next week": 0, "Beast cards,,,,": 0, "2,needs a new beast,,,": 0} {
		if _, faults := load("#id,#set,name,kind,atk\n1,a,Wolf,beast,3\n" + row + "\n"); len(faults) != want {
			t.Errorf("%q: %q", row, faults)
		}
	}
}

func TestReadingStopsAtAHundredFaults(t *testing.T) {
	for _, source := range []string{"name,kind\n" + strings.Repeat("a,b\n", 500), strings.Repeat("card a b\n", 500)} {
		if result := Load(cards.NewBook(schema), source); !result.Stopped || len(result.Faults) > MostFaults+2 {
			t.Errorf("%d faults in %.20q", len(result.Faults), source)
		}
	}
}

func TestALineBreakSeparatesTheItemsOfAList(t *testing.T) {
	got, faults := load("name,kind,needs\nA,tool,\"B\nC\"\nB,tool\nC,tool\n")
	if len(got) != 3 || got[0] != `card A tool needs="B, C"` || faults != nil {
		t.Errorf("read %q with faults %q", got, faults)
	}
}

func TestEveryFaultIsReportedWithItsPlace(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		want   []string // how each fault starts
	}{
		"bad cells": {"Title\n\nname,kind,atk,colour\nA,bird,1,pink\n\nB,beast,2.5\n,tool,-1\nTotal,,3\n", []string{
			"f:4: row 4, column B (kind): “bird”", "f:4: row 4, column D (colour): “pink”", "f:6: row 6, column C (atk): “2.5”",
			"f:7: row 7, column A (name): The card has no name", "f:7: row 7, column C (atk): “-1”", "f:8: row 8, column B (kind): The row has no kind",
		}},
		"bad columns": {"name,kind,colur,atk,攻撃力,\nA,beast,red,1,2,note\nB,beast,,two,,note\n", []string{
			"f:1: row 1, column C: “colur” is an unknown column. Did you mean “colour”?", "f:1: row 1, column E: “攻撃力” repeats column D",
			"f:2: row 2, column F: “note” is in a column with no heading", "f:3: row 3, column D (atk): “two”",
		}},
		"a repeated name": {"name,kind,ja\nWolf,beast,狼\nＷＯＬＦ,beast,\n狼,tool,\n", []string{
			"f:3: row 3, column A (name): The name “ＷＯＬＦ” is repeated: row 2", "f:4: row 4, column A (name): “狼” is already a name",
		}},
		"unmet needs": {"name,kind,atk,needs\nAxe,tool,1,\"Wood, Stoen\"\nPick,tool,two,Iron\nWood,plant\nStone,tool\n", []string{
			"f:2: row 2, column D (needs): Axe needs “Stoen”, but no card has that name. Did you mean “Stone”?",
			"f:3: row 3, column C (atk)", "f:3: row 3, column D (needs): Pick needs “Iron”", "f:4: row 4, column B (kind)",
		}},
		"what the game requires": {"name,kind,atk,def,needs\nA,wall,two,,\nB,wall,1,two,A\nC,wall,1,1.000,A\n", []string{
			"f:2: row 2, column C (atk): “two”", "f:2: row 2, column D (def): A wall", "f:2: row 2, column E (needs): A wall",
			"f:3: row 3, column D (def): “two”", "f:4: row 4, column D (def): “1.000”",
		}},
		"no column for it":   {"name,kind,needs\nA,wall,B\nB,wall,A\n", []string{"f:2: row 2: The header has no “def” column. A wall"}},
		"below a line break": {"name,kind,text\nA,beast,\"one\ntwo\"\nB,bird\n", []string{"f:4: row 3, column B"}},
		"an open quote":      {"name,kind,text\nA,beast,\"one\nB,beast,two\n", []string{"f:2: row 2, column C (text): A quoted cell is not closed"}},
		"two open quotes":    {"name,kind,text\nA,beast,\"one\nB,beast,\"two\nC,bird\n", []string{"f:2: row 2, column C (text): A quoted", "f:4: "}},
		"a stray, then open": {"name,kind,text\n6\" A,beast,\"one\n", []string{"f:2: row 2, column C (text): A quoted"}},
		"an unquoted list":   {"name,kind,needs,text\nA,tool,B, C,\nB,tool\nC,tool\n", []string{"f:2: row 2, column E: The row has 5 cells and the header has 4"}},
		"unquoted thousands": {"name,kind,atk,def\nA,tool,1,200,\n", []string{"f:2: row 2, column E: The row has 5 cells"}},
		"unclear numbers": {"name;kind;atk\nA;tool;1.000\nB;tool;1,000\n", []string{
			"f:2: row 2, column C (atk): “1.000” is ambiguous", "f:3: row 3, column C (atk): “1,000” is ambiguous",
		}},
		"not numbers": {"name,kind,atk\nA,tool,#REF!\nB,tool,NaN\nC,tool,1e9\nD,tool,\"1,2\"\n", []string{
			"f:2: row 2, column C", "f:3: row 3, column C", "f:4: row 4, column C", "f:5: row 5, column C",
		}},
		"an unclear cross": {"name,kind,use-quick\nA,tool,x\nB,tool,yes\n", []string{"f:2: row 2, column C (use-quick): “x” could mean yes or no"}},
		"a sorted header":  {"Axe,tool\nname,kind\nWolf,beast\n", []string{"f:1: row 1: This card is above the header"}},
		"no kind column":   {"Card list\nname,atk\nWolf,3\n", []string{"f:2: row 2: The header has no “kind” column"}},
		"no header":        {"Wolf,beast,3\n", []string{"f: There is no “card” line, and no header"}},
		"only a header":    {"name,kind\n", []string{"f: The file holds no cards"}},
		"nothing":          {"# none yet\n", []string{"f: The file holds no cards"}},
		"bad lines": {"card A baest\nend\ncard B tool atk=x def=y\ncard b tool\ncard \"C tool\ncard D tool needs=\"A, E\"\n", []string{
			"f:1: “baest” is not a kind", "f:2: “end” is not a card", "f:3: “x”", "f:3: “y”", "f:4: The name “b” is repeated: line 3", "f:5: A quote", "f:6: D needs “E”",
		}},
	} {
		_, got := load(c.source)
		if !slices.EqualFunc(got, c.want, strings.HasPrefix) {
			t.Errorf("%s: the faults are\n%s", name, strings.Join(got, "\n"))
		}
	}
}

func TestTheStarterSetLoadsTheSameEveryTime(t *testing.T) {
	own := *schema
	own.Starter = "card Wolf beast ja=狼 atk=3\ncard Axe tool\n"
	want := []string{"card Wolf beast ja=狼 atk=3", "card Axe tool"}
	for range 3 {
		book := cards.NewBook(&own)
		if LoadStarter(book); !slices.Equal(book.Declared(), want) || book.Find("狼") != book.All()[0] {
			t.Fatalf("declared %q", book.Declared())
		}
		if book.Rollback(); len(book.All()) > 0 || book.Knows("狼") {
			t.Error("the set was not taken back")
		}
		LoadStarter(book)
		Load(book, "card Wolf beast atk=9") // which the next book must not see
	}
	book := cards.NewBook(&own)
	Load(book, "card Mine tool")
	if LoadStarter(book); !slices.Equal(spelled(book.All()), append([]string{"card Mine tool"}, want...)) || book.Find("axe").ID != 2 {
		t.Errorf("the book holds %q", spelled(book.All()))
	}
}

func manyCards(n int, head, row string) string {
	var b strings.Builder
	b.WriteString(head)
	for i := range n {
		fmt.Fprintf(&b, row, i)
	}
	return b.String()
}

func TestTenThousandCardsIsTheLimit(t *testing.T) {
	for head, row := range map[string]string{"name,kind\n": "c%d,beast\n", "": "card c%d beast\n"} {
		if got, faults := load(manyCards(10_000, head, row)); len(got) != 10_000 || faults != nil {
			t.Errorf("read %d cards with faults %q", len(got), faults)
		}
		if _, faults := load(manyCards(10_050, head, row)); len(faults) != 1 || !strings.Contains(faults[0], "10,000") {
			t.Errorf("the faults are %q", faults)
		}
	}
}

func BenchmarkTenThousandCards(b *testing.B) {
	source := manyCards(10_000, "name,kind,atk,def,use-quick,text\n", "c%d,beast,3,2.0,TRUE,Bites twice\n")
	for b.Loop() {
		Load(cards.NewBook(schema), source)
	}
}

func TestColumnsHaveTheirSpreadsheetLetters(t *testing.T) {
	for column, want := range map[int]text.Raw{1: "A", 26: "Z", 27: "AA", 52: "AZ", 703: "AAA"} {
		if got := letters(column); got != want {
			t.Errorf("column %d is %s, want %s", column, got, want)
		}
	}
}

package sheet

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/text"
)

const awkward = `card "=HYPERLINK(\"x\")" beast atk=2 use-quick colour=red text="+1 to all"
card "@home" tool ja="-" text="'=already guarded"
card "＝wide" tool text="a\u001b[31m, \"b\" \\u001b \\n"
card "# one" tool ja=名前
card name beast text=none
`

func TestTheCSVGuardsFormulas(t *testing.T) {
	got := CSV(schema, Load(cards.NewBook(schema), awkward).Cards, text.English)
	want := `name,kind,ja,atk,def,use-quick,colour,needs,text
"'=HYPERLINK(""x"")",beast,,2,,yes,red,,'+1 to all
'@home,tool,'-,,,,,,''=already guarded
'＝wide,tool,,,,,,,"a\u001b[31m, ""b"" \u005cu001b \n"
# one,tool,名前,,,,,,
name,beast,,,,,,,none
`
	if got != want {
		t.Errorf("wrote\n%s", got)
	}
}

func TestTheTableBreaksLinesBetweenValues(t *testing.T) {
	list := Load(cards.NewBook(schema), `card Wolf beast ja=狼 atk=3 def=2 use-quick colour=red text="二回 噛む"`).Cards
	want := `カード名   種類  内容
狼 (Wolf)  獣    攻撃力=3 防御力=2 即時
                 色=赤
                 テキスト="二回 噛む"`
	if got := Listing(cards.NewBook(schema), list, text.Japanese, 40); got != want {
		t.Errorf("wrote\n%s", got)
	}
}

func TestJSONHasTypedValues(t *testing.T) {
	list := Load(cards.NewBook(schema), `card Wolf beast atk=0 use-quick colour=赤 text="a \"b\""`).Cards
	want := `[{"name":"Wolf","kind":"beast","atk":0,"use-quick":true,"colour":"red","text":"a \"b\""}]`
	if got := string(JSON(schema, list)); got != want {
		t.Errorf("wrote %s", got)
	}
}

// Whatever a file holds, its faults can be said, and its cards come back the same from a CSV and from lines.
func FuzzLoad(f *testing.F) {
	f.Add(awkward)
	f.Add("Title\nカード名;種類;攻撃力;即時;素材\n狼;獣;２,0;○;\"a;\nb\"\n")
	f.Add("sep=|\nname|kind|text\n6\" A|tool|\"open\n")
	f.Add("name\tkind\tatk\tuse-quick\nA\ttool\t1,200\tx\n")
	f.Fuzz(func(t *testing.T, source string) {
		if !utf8.ValidString(source) || strings.Contains(source, "\r") {
			t.Skip("the caller decodes the file")
		}
		result := Load(cards.NewBook(schema), source)
		if len(result.Cards) == 0 && len(result.Faults) == 0 {
			t.Fatal("no card and no fault")
		}
		for _, fault := range slices.Concat(result.Faults, result.Unmet) {
			if said := fault.Describe("f").In(text.Japanese); strings.ContainsFunc(said, unicode.IsControl) {
				t.Errorf("said %q", said)
			}
		}
		if len(result.Faults) > 0 {
			return
		}
		want, written := spelled(result.Cards), CSV(schema, result.Cards, text.English)
		for _, again := range []string{written, CSV(schema, result.Cards, text.Japanese), strings.Join(want, "\n")} {
			if got := Load(cards.NewBook(schema), again); !slices.Equal(spelled(got.Cards), want) || got.Faults != nil {
				t.Errorf("%q read back as %q with %v, want %q", again, spelled(got.Cards), got.Faults, want)
			}
		}
		rows, err := csv.NewReader(strings.NewReader(written)).ReadAll()
		if err != nil || !json.Valid(JSON(schema, result.Cards)) {
			t.Fatalf("broken CSV or JSON: %v", err)
		}
		for _, cell := range slices.Concat(rows...) {
			if strings.IndexAny(cell, "=+-@") == 0 || strings.ContainsFunc(cell, unicode.IsControl) {
				t.Errorf("wrote the cell %q", cell)
			}
		}
	})
}

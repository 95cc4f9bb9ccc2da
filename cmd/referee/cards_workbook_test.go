package main

import (
	"archive/zip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// page is one sheet of a workbook, with the XML of its rows.
type page struct{ name, state, rows string }

// workbookOf packs sheets and shared strings, each of which is the XML inside an <si>.
func workbookOf(t *testing.T, shared []string, pages ...page) string {
	t.Helper()
	var sheets, links string
	parts := map[string]string{"xl/sharedStrings.xml": `<sst count="99999999999"><si>` + strings.Join(shared, "</si><si>") + "</si></sst>"}
	for i, p := range pages {
		sheets += fmt.Sprintf(`<sheet name="%s" state="%s" r:id="r%d"/>`, p.name, p.state, i)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="worksheets/sheet%[1]d.xml"/>`, i)
		parts[fmt.Sprintf("xl/worksheets/sheet%d.xml", i)] = "<worksheet><sheetData>" + p.rows + "</sheetData></worksheet>"
	}
	parts["xl/workbook.xml"] = `<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>` + sheets + "</sheets></workbook>"
	parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>"
	return zipped(t, parts)
}

func zipped(t *testing.T, parts map[string]string) string {
	t.Helper()
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for name, content := range parts {
		part, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(part, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// rowsOf makes rows from the first number on, with | between cells. A cell that has a tag in it is the rest of a <c>.
func rowsOf(first int, lines ...string) string {
	var b strings.Builder
	for i, line := range lines {
		fmt.Fprintf(&b, `<row r="%d">`, first+i)
		for column, cell := range strings.Split(line, "|") {
			if !strings.Contains(cell, "<") {
				cell = `t="inlineStr"><is><t>` + cell + "</t></is>"
			}
			fmt.Fprintf(&b, `<c r="%c%d" %s</c>`, 'A'+column, first+i, cell)
		}
		b.WriteString("</row>")
	}
	return b.String()
}

func onePage(t *testing.T, lines ...string) string {
	t.Helper()
	return workbookOf(t, nil, page{name: "Cards", rows: rowsOf(1, lines...)})
}

func TestEveryKindOfCellInAWorkbookIsRead(t *testing.T) {
	shared := []string{
		`<t>狼</t><rPh sb="0" eb="1"><t>オオカミ</t></rPh><phoneticPr fontId="1"/>`,
		`<r><t xml:space="preserve">Big </t></r><r><rPr><b/></rPr><t>Bear</t></r><rPh sb="0" eb="1"><t>クマ</t></rPh>`,
		`<t>Roars._x000D_` + "\n" + `Loudly.</t>`,
	}
	source := workbookOf(t, shared, page{name: "Cards", rows: rowsOf(3, "Our set") + rowsOf(5,
		"|name|type|atk|hp|quick|text",
		`|t="s"><v>0</v>|unit|><v>2.0</v>|><f>0.1*30</f><v>3.0000000000000004</v>|t="b"><v>1</v>|t="str"><f>""</f><v></v>`,
		`|t="s"><v>1</v>|t="str"><f>C6</f><v>unit</v>|><v>1.2E+3</v>|２|t="b"><v>0</v>|t="s"><v>2</v>`,
		`|t="inlineStr"><is><r><t>R&amp;</t></r><r><rPr><b/></rPr><t>D</t></r></is>|magic`,
	)})
	want := check(t, "gates", `card 狼 creature power=2 toughness=3 quick
		card "Big Bear" creature power=1200 toughness=2 text="Roars. Loudly."
		card R&D spell`)
	if got := check(t, "gates", source); !reflect.DeepEqual(got.Cards, want.Cards) || len(got.Cards) == 0 || len(got.Warnings)+len(got.Faults) > 0 {
		t.Errorf("read %s with %v %v", got.Cards, got.Faults, got.Warnings)
	}
}

func TestElementsWithAPrefixAreReadTheSame(t *testing.T) {
	rows := rowsOf(1, "name|kind|size", `t="inlineStr"><is><r><t>Big</t></r><r><t>Pup</t></r></is>|spell|><f>1+1</f>`)
	prefixed := regexp.MustCompile(`<(/?)`).ReplaceAllString(rows, "<${1}x:")
	rows = strings.Replace(prefixed, "<x:row", `<x:row xmlns:x="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`, 1)
	if got := invoke(workbookOf(t, nil, page{rows: rows}), "cards", "gates", "-"); !strings.Contains(got.errors, "saved without its result") {
		t.Errorf("%+v", got)
	}
	readsAs(t, "gates", workbookOf(t, nil, page{rows: strings.Replace(rows, "</x:f>", "</x:f><x:v>2</x:v>", 1)}), "card BigPup spell size=2", "")
}

func TestACellMergedDownIsInEachOfItsRows(t *testing.T) {
	rows := rowsOf(1, "name|kind|size", "A|spell|2", "B", "C||", "D|alter") + `<mergeCell ref="B2:B4"/><mergeCell ref="C2:C3"/>`
	readsAs(t, "gates", workbookOf(t, nil, page{rows: rows}), "card A spell size=2\ncard B spell size=2\ncard C spell\ncard D alter", "")
}

func TestAWorkbookSaysWhichSheetWasRead(t *testing.T) {
	source := workbookOf(t, nil,
		page{name: "Old", state: "hidden", rows: rowsOf(1, "name|kind", "Stale|spell")},
		page{name: "Blank"},
		page{name: "Legend", rows: rowsOf(1, "name|type|description", "atk|number|Damage dealt")},
		page{name: "Set 1", state: "visible", rows: rowsOf(1, "name|kind", "Bolt|spell")},
		page{name: "Set 2", rows: rowsOf(1, "name|kind", "Later|spell")},
	)
	got := check(t, "gates", source)
	if string(got.Cards) != `[{"name":"Bolt","kind":"spell","size":0}]` || got.Sheet != "Set 1" || got.codes() != "sheet-read" {
		t.Fatalf("read %s of %q with %v", got.Cards, got.Sheet, got.Warnings)
	}
	if said := got.Warnings[0].Message; !strings.Contains(said, "only “Set 1” was read") || !strings.Contains(said, "cards in “Set 2” too") {
		t.Error(said)
	}
}

func TestAWorkbookThatCannotBeReadSaysWhy(t *testing.T) {
	whole := onePage(t, "name|kind", "Bolt|spell")
	var many, long []string
	for i := range 10_001 {
		many, long = append(many, fmt.Sprintf("c%d|spell", i)), append(long, fmt.Sprintf(`c%d|spell|t="s"><v>0</v>`, i))
	}
	for name, c := range map[string]struct{ source, want string }{
		"a bad cell":         {workbookOf(t, nil, page{rows: rowsOf(4, "|name|kind|size") + rowsOf(9, "|Bolt|spell|two")}), "row 9, column D (size): “two”"},
		"a flag for a size":  {onePage(t, "name|kind|size", `Bolt|spell|t="b"><v>1</v>`), "“TRUE” will not do"},
		"a failed formula":   {onePage(t, "name|kind|text", `Bolt|spell|t="e"><f>Z1</f><v>#REF!</v>`), "row 2, column C (text): The formula gives the error #REF!"},
		"a failed name":      {onePage(t, "kind|name", `spell|t="e"><v>#N/A</v>`), "row 2, column B (name): The formula gives"},
		"no result":          {onePage(t, "name|kind|size", `Bolt|spell|><f>1+1</f><v/>`), "row 2, column C (size): The formula was saved without its result"},
		"no shared result":   {onePage(t, "name|kind|size", `Bolt|spell|><f t="shared" si="0"/>`), "saved without its result"},
		"the last cell":      {workbookOf(t, nil, page{rows: rowsOf(1, "name|kind") + `<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>`}), "row 1000000, column XFD"},
		"too many cards":     {onePage(t, append([]string{"name|kind"}, many...)...), "row 10002: The file has more than the limit of 10,000"},
		"too much unpacked":  {onePage(t, "name|kind", strings.Repeat(" ", 32<<20)), "32 MiB"},
		"one string, often":  {workbookOf(t, []string{"<t>" + strings.Repeat("a", 30_000) + "</t>"}, page{rows: rowsOf(1, "name|kind|text") + rowsOf(2, long[:2000]...)}), "32 MiB"},
		"only a hidden list": {workbookOf(t, nil, page{state: "veryHidden", rows: rowsOf(1, "name|kind", "Bolt|spell")}, page{name: "b"}), "Hidden sheets are not read"},
		"cut short":          {whole[:len(whole)/2], "damaged"},
		"no such string":     {onePage(t, "name|kind", "Bolt|spell", `t="s"><v>-1</v>|spell`), "damaged"},
		"no addresses":       {workbookOf(t, nil, page{rows: "<row><c><v>1</v></c></row>"}), "damaged"},
		"an .ods":            {zipped(t, map[string]string{"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}), "Save the sheet as CSV or .xlsx"},
		"an .xls":            {"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "It is an .xls workbook"},
	} {
		if got := invoke(c.source, "cards", "gates", "-"); got.status != exitFailed || got.out != "" || !strings.Contains(got.errors, c.want) {
			t.Errorf("%s: exit %d, %.300s", name, got.status, got.errors)
		}
	}
}

func TestAWorkbookLoadsWhereverACardFileDoes(t *testing.T) {
	file := filepath.ToSlash(scratchFile(t, "cards.xlsx", onePage(t, "ID|name|kind|atk|hp", "1|Wolf|unit|3|2")))
	deck := scratchFile(t, "deck.xlsx", onePage(t, "card|qty", "Wolf|40"))
	feature := filepath.Join(filepath.Dir(file), "wolf.feature")
	scenario := "@gates\nFeature: Wolf\n  Scenario: It loads\n    Given a game of gates between Aki and Ben\n    When cards cards.xlsx\n    And Aki plays Wolf\n    Then the move is legal\n"
	if err := os.WriteFile(feature, []byte(scenario), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"book", "gates", "--cards", file},
		{"playtest", "gates", "--games", "2", "--cards", file, "--deck", deck, "--deck", deck},
		{"verify", feature},
	} {
		if got := invoke("", args...); got.status != exitDone {
			t.Errorf("%v: %+v", args, got)
		}
	}
	if got := invoke("", "verify", file); got.status != exitFailed || !strings.Contains(got.errors, "not text") {
		t.Errorf("as a feature file: %+v", got)
	}
	log := filepath.Join(t.TempDir(), "game.log")
	state := stateAfter(t, []string{"game gates", "cards " + inQuotes(file), "play Wolf", "ok"}, "--log", log)
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	if again := stateAfter(t, nil, "--log", log); again != state || !strings.Contains(state, "Wolf") {
		t.Errorf("without the file, %s became %s", state, again)
	}
}

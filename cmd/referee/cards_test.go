package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

type cardFault struct {
	Row, Column int
	Heading     string
}

type cardListing struct {
	Cards  json.RawMessage
	Faults []cardFault
}

func listCards(t *testing.T, game, file string, status int) cardListing {
	t.Helper()
	got := invoke("", "cards", game, file, "--json")
	var listing cardListing
	if err := json.Unmarshal([]byte(got.out), &listing); err != nil || got.status != status {
		t.Fatalf("got %+v (%v)", got, err)
	}
	return listing
}

func TestTheStarterSetsReadBackFromCSV(t *testing.T) {
	for _, game := range games.All() {
		if !game.HasCards() {
			continue
		}
		want := listCards(t, game.Name(), "starter", exitDone)
		for _, lang := range []string{"en", "ja"} {
			sheet := invoke("", "cards", game.Name(), "starter", "--csv", "--lang", lang).out
			shiftJIS, jisErr := japanese.ShiftJIS.NewEncoder().String(strings.ReplaceAll(sheet, "\n", "\r\n"))
			utf16, utfErr := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sheet)
			if jisErr != nil || utfErr != nil {
				t.Fatal(jisErr, utfErr)
			}
			for _, saved := range []string{sheet, shiftJIS, utf16} {
				if got := listCards(t, game.Name(), scratchFile(t, "cards.csv", saved), exitDone); !reflect.DeepEqual(got, want) {
					t.Errorf("%s in %s read back as %s", game.Name(), lang, got.Cards)
				}
			}
			for line := range strings.Lines(invoke("", "cards", game.Name(), "starter", "--lang", lang).out) {
				if text.Width(strings.TrimSuffix(line, "\n")) > 80 {
					t.Errorf("too wide: %s", line)
				}
			}
		}
	}
}

// These files stand for those that players have made. Never rewrite one: make the program read it.
func TestSavedCardFilesReadTheSame(t *testing.T) {
	for _, game := range []string{"gates", "ochanoma"} {
		fixture := filepath.Join("testdata", "cards", game)
		want := json.RawMessage(contentOf(t, fixture+".json"))
		for _, form := range []string{"-lines.txt", "-semicolons.csv", "-shift-jis.csv", "-utf-16.tsv"} {
			if got := listCards(t, game, fixture+form, exitDone).Cards; !holdsJSON(got, want) || !holdsJSON(want, got) {
				t.Errorf("%s: read %s", fixture+form, got)
			}
		}
	}
}

const faultySheet = `name,kind,atk,needs,colur
Stone,mineral,,,
Sword,equipment,two,"2 Stone, Iron",
Stone,plant,,,
Pick,item,,Stoen,
`

func TestEveryFaultOfACardFileIsReported(t *testing.T) {
	file := scratchFile(t, "cards.csv", faultySheet)
	want := []cardFault{{1, 5, ""}, {3, 3, "atk"}, {3, 4, "needs"}, {4, 1, "name"}, {5, 4, "needs"}}
	if got := listCards(t, "ochanoma", file, exitFailed); !reflect.DeepEqual(got.Faults, want) {
		t.Errorf("the faults are %+v", got.Faults)
	}
	got := invoke("", "cards", "ochanoma", file, "--csv")
	if got.status != exitFailed || got.out != "" || !strings.Contains(got.errors, "cards.csv:5: row 5, column D (needs): Pick needs “Stoen”") {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultyFileLoadsNoCardAtAll(t *testing.T) {
	file := filepath.ToSlash(scratchFile(t, "cards.csv", "name,kind,size\nWolf,creature,0\nBear,creature,big\n"))
	answers := loggedAnswers(t, invoke(`cards "`+file+"\"\nplay Wolf\n", "play", "gates", "--json").out)
	if len(answers) != 2 || answers[0].Code != "bad-card" || answers[1].Code != "unknown-card" {
		t.Errorf("the answers are %+v", answers)
	}
	if got := invoke("", "play", "gates", "--cards", file); got.status != exitFailed || !strings.Contains(got.errors, "row 3, column C (size)") {
		t.Errorf("got %+v", got)
	}
}

func TestInPlayAnUnknownMaterialIsAWarning(t *testing.T) {
	got := invoke("", "play", "ochanoma", "--cards", scratchFile(t, "cards.csv", "name,kind,needs\nPick,item,Iron\n"))
	if got.status != exitDone || !strings.Contains(got.out, "Warning") || !strings.Contains(got.out, "“Iron”") {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyACSVSavedToAFileHasAByteOrderMark(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "cards.csv"))
	if err != nil {
		t.Fatal(err)
	}
	cmd := program(t, "cards", "gates", "starter", "--csv")
	cmd.Stdout = file
	if runErr, closeErr := cmd.Run(), file.Close(); runErr != nil || closeErr != nil {
		t.Fatal(runErr, closeErr)
	}
	piped := invoke("", "cards", "gates", "starter", "--csv").out
	if !strings.HasPrefix(piped, "name,kind,") || contentOf(t, file.Name()) != "\uFEFF"+piped {
		t.Errorf("piped %.20q, saved %.20q", piped, contentOf(t, file.Name()))
	}
	if got := invoke(piped, "cards", "gates", "-", "--csv"); got.out != piped {
		t.Errorf("from standard input got %+v", got)
	}
}

func TestAwkwardCardNamesStayText(t *testing.T) {
	for _, name := range awkwardNames {
		line := fmt.Sprintf("card %[1]s item text=%[1]s weapon=%[1]s", inQuotes(name))
		file := scratchFile(t, "cards.txt", line)
		sheet := invoke("", "cards", "ochanoma", file, "--csv").out
		got, want := listCards(t, "ochanoma", scratchFile(t, "cards.csv", sheet), exitDone), listCards(t, "ochanoma", file, exitDone)
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s read back as %s", want.Cards, got.Cards)
		}
		log := filepath.Join(t.TempDir(), "game.log")
		if state := stateAfter(t, []string{"game ochanoma", "card Chief avatar", "all: avatar Chief", line, "set P1 has " + inQuotes(name)}, "--log", log); state != stateAfter(t, nil, "--log", log) {
			t.Errorf("%q did not survive a log", name)
		}
		shown := sheet + string(want.Cards) + invoke("", "cards", "ochanoma", file).out + invoke("state", "play", "--log", log).out +
			invoke(line+"\n"+line, "cards", "ochanoma", "-").errors + invoke("", "cards", "ochanoma", name).errors
		if drivesATerminal(shown) {
			t.Errorf("a control character is in %q", shown)
		}
	}
}

func TestCardsSaysWhyItCannotRun(t *testing.T) {
	for cause, args := range map[string][]string{
		"Name a game and a file": {"gates"},
		"fixed pack":             {"masters", "starter"},
		"no such file":           {"gates", "absent.csv"},
		"Save the sheet as CSV":  {"gates", scratchFile(t, "cards.xlsx", "PK\x03\x04")},
		"not both":               {"gates", "starter", "--csv", "--json"},
	} {
		if got := invoke("", append([]string{"cards"}, args...)...); got.status != exitFailed || got.out != "" || !strings.Contains(got.errors, cause) {
			t.Errorf("%v: got %+v", args, got)
		}
	}
}

// The sheet reader has its own target; this one reaches each game's effects and materials.
func FuzzCardFiles(f *testing.F) {
	f.Add(faultySheet)
	for _, game := range games.All() {
		if starter, found := game.StarterCards("starter"); found {
			rows := strings.SplitAfter(starter.CSV(text.English), "\n")
			for _, row := range rows[1:] {
				f.Add(rows[0] + row)
			}
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, game := range games.All() {
			file := game.CheckCards("f", strings.ReplaceAll(strings.ToValidUTF8(source, ""), "\r", "\n"))
			for _, fault := range file.Faults {
				if fault.Message.In(text.English) == "" || fault.Message.In(text.Japanese) == "" {
					t.Error("a fault has no message")
				}
			}
			if again := game.CheckCards("f", file.CSV(text.English)); string(again.JSON()) != string(file.JSON()) {
				t.Errorf("%s read back as %s", file.JSON(), again.JSON())
			}
		}
	})
}

func TestAKeyThatDoesNothingIsOnlyAWarning(t *testing.T) {
	file := scratchFile(t, "cards.csv", "name,kind,cost,colour\nFern,plant,2,\nMoss,plant,0,\nBlaze,skill,2,red\n")
	got := invoke("", "cards", "ochanoma", file, "--json")
	if want := `"warnings":[{"card":"Fern","code":"no-effect","line":2,`; got.status != exitDone || !strings.Contains(got.out, want) || strings.Count(got.out, "no-effect") != 1 {
		t.Errorf("%+v", got)
	}
	if got := invoke("cards "+file+"\ncard Gem mineral income=1\n", "play", "ochanoma"); strings.Count(got.out, "Warning:") != 2 {
		t.Errorf("%+v", got)
	}
	for _, game := range []string{"gates", "ochanoma"} {
		if got := invoke("", "cards", game, "starter", "--json"); !strings.Contains(got.out, `"warnings":[]`) {
			t.Errorf("%s: %+v", game, got)
		}
	}
}

func TestSeveralColoursHaveOneSpelling(t *testing.T) {
	for want, ways := range map[string][]string{
		"red,blue": {"red,blue", `"red, blue"`, "Red/Blue", `"red blue"`, "赤青", "赤・青", "赤と青", "赤、青、赤"},
		"red,teal": {"red/teal"},
		"red":      {`"red, none"`},
		"dark red": {`"dark red"`},
		"n/a":      {"N/A"},
		"":         {"colourless", "無色"},
	} {
		for _, typed := range ways {
			got := invoke("card Steam spell colour="+typed+"\n", "cards", "gates", "-", "--json")
			_, after, _ := strings.Cut(got.out, `"colour":"`)
			if colour, _, _ := strings.Cut(after, `"`); colour != want || got.status != exitDone {
				t.Errorf("%s: %+v", typed, got)
			}
		}
	}
}

func TestCardsAreToldInJapanese(t *testing.T) {
	if list := invoke("", "cards", "ochanoma", "starter", "--lang", "ja").out; !strings.Contains(list, `材料="鉄, 木, ATK 1"`) || strings.Contains(list, "=sword") {
		t.Error(list)
	}
	echo := invoke("cards starter\ncard Axe equipment needs=Iron weapon=axe\n", "play", "ochanoma", "--lang", "ja").out
	if !strings.Contains(echo, "カード Axe 装備 材料=鉄 武器属性=斧") {
		t.Error(echo)
	}
}

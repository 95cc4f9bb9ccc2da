package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
)

func scratchFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func contentOf(t testing.TB, path string) string {
	t.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

type loggedAnswer struct {
	Verdict, Code string
	State         json.RawMessage
}

func loggedAnswers(t *testing.T, out string) []loggedAnswer {
	t.Helper()
	var answers []loggedAnswer
	for line := range strings.Lines(out) {
		var answer loggedAnswer
		if err := json.Unmarshal([]byte(line), &answer); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		answers = append(answers, answer)
	}
	return answers
}

// stateAfter plays lines that must all be accepted, and get the only answers, and returns the state.
func stateAfter(t *testing.T, lines []string, flags ...string) string {
	t.Helper()
	got := invoke(strings.Join(lines, "\n")+"\nstate\n", append([]string{"play", "--json"}, flags...)...)
	answers := loggedAnswers(t, got.out)
	if got.status != exitDone || len(answers) != len(lines)+1 {
		t.Fatalf("%d lines gave %d answers, status %d: %s", len(lines)+1, len(answers), got.status, got.errors)
	}
	for i, line := range lines {
		if answers[i].Verdict != "legal" {
			t.Fatalf("%q is %s", line, answers[i].Verdict)
		}
	}
	return string(answers[len(lines)].State)
}

// dealtGame is the start of a real game, with moves taken back now and then. Each move is one line of the log.
func dealtGame(t testing.TB, game engine.Game) (setup, moves []string) {
	t.Helper()
	setup = []string{"game " + game.Name(), "players Aki Ben"}
	if game.HasCards() {
		setup = append(setup, "cards starter")
	}
	match := engine.NewMatch(games.All())
	for _, line := range setup {
		match.Do(line)
	}
	play, err := match.Deal(7, []engine.Style{engine.Random, engine.Random})
	for len(moves) < 100 && err == nil && len(match.Position().Waiting()) > 0 {
		var line string
		line, _, err = play.Step()
		if moves = append(moves, line); len(moves)%9 == 0 {
			moves = append(moves, "undo", "redo")
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return setup, moves
}

// running is the program at the other end of two pipes.
type running struct {
	cmd *exec.Cmd
	in  io.Writer
	out *bufio.Reader
}

func startPlaying(t testing.TB, log string) running {
	t.Helper()
	cmd := program(t, "play", "--json", "--log", log)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	r := running{cmd, in, bufio.NewReader(out)}
	t.Cleanup(r.kill)
	return r
}

// send types lines, and waits for the first few verdicts.
func (r running) send(t testing.TB, lines []string, await int) {
	t.Helper()
	_, err := io.WriteString(r.in, strings.Join(lines, "\n")+"\n")
	for ; await > 0 && err == nil; await-- {
		_, err = r.out.ReadString('\n')
	}
	if err != nil {
		t.Fatal(err)
	}
}

func (r running) kill() {
	_ = r.cmd.Process.Kill() // fails only if it is dead already
	_ = r.cmd.Wait()
}

func TestAKilledGameResumesToTheSameState(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name(), func(t *testing.T) {
			setup, moves := dealtGame(t, game)
			log := filepath.Join(t.TempDir(), "game.log")
			stateAfter(t, setup, "--log", log)
			header := strings.Count(contentOf(t, log), "\n")
			random := rand.New(rand.NewPCG(1, 2))
			for saved := 0; saved < len(moves); {
				answered := min(saved+1+random.IntN(25), len(moves))
				sent := min(answered+random.IntN(4), len(moves))
				referee := startPlaying(t, log)
				referee.send(t, moves[saved:answered], answered-saved)
				referee.send(t, moves[answered:sent], 0)
				referee.kill()

				if saved = strings.Count(contentOf(t, log), "\n") - header; saved < answered || saved > sent {
					t.Fatalf("%d moves were answered and %d sent, but the log has %d", answered, sent, saved)
				}
				got, want := stateAfter(t, nil, "--log", log), stateAfter(t, slices.Concat(setup, moves[:saved]))
				if got != want {
					t.Fatalf("after %d moves the state is\n%s\nwant\n%s", saved, got, want)
				}
			}
		})
	}
}

func TestAMoveThatCannotBeWrittenIsNotAccepted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there is no ulimit")
	}
	lines := []string{"game masters", "players Aki Ben"}
	for i := range 150 {
		lines = append(lines, "set turn "+strconv.Itoa(1000+i))
	}
	log := filepath.Join(t.TempDir(), "game.log")
	unlimited := program(t, "play", "--json", "--log", log)
	limited := exec.Command("sh", append([]string{"-c", `ulimit -f 1 && exec "$@"`, "sh"}, unlimited.Args...)...)
	limited.Env, limited.Stdin = unlimited.Env, strings.NewReader(strings.Join(lines, "\n")+"\nstate\n")
	out, err := limited.Output()
	if err != nil {
		t.Fatal(err)
	}
	answers := loggedAnswers(t, string(out))
	accepted := slices.IndexFunc(answers, func(a loggedAnswer) bool { return a.Verdict != "legal" })
	if accepted < 3 || answers[accepted].Code != "write-failed" {
		t.Fatalf("answer %d is %+v", accepted, answers[accepted])
	}
	if content := contentOf(t, log); !strings.HasSuffix(content, lines[accepted-1]+"\n") {
		t.Errorf("the log ends %q", content[len(content)-30:])
	}
	want := stateAfter(t, lines[:accepted])
	if got := string(answers[len(lines)].State); got != want {
		t.Errorf("play went on from\n%s\nwant\n%s", got, want)
	}
	if got := stateAfter(t, nil, "--log", log); got != want {
		t.Errorf("the log resumes to\n%s\nwant\n%s", got, want)
	}
}

func TestASecondWriterExitsAndTheFirstPlaysOn(t *testing.T) {
	log := filepath.Join(t.TempDir(), "game.log")
	first := startPlaying(t, log)
	first.send(t, []string{"game masters"}, 1)
	before := contentOf(t, log)
	if second := invoke("summon 5H\n", "play", "--log", log); second.status != exitFailed || !strings.Contains(second.errors, "locked") {
		t.Errorf("the second writer got %+v", second)
	}
	if reader := invoke("", "check", log); reader.status != exitDone {
		t.Errorf("check got %+v", reader)
	}
	first.send(t, []string{"summon 7H"}, 1)
	if added := strings.TrimPrefix(contentOf(t, log), before); !strings.HasSuffix(added, "summon 7H\n") || strings.Count(added, "\n") != 1 {
		t.Errorf("the log gained %q", added)
	}
}

func TestATornLineIsNeverReplayed(t *testing.T) {
	whole := []string{"format 1", "game masters", "set turn 3", "set P1 field 9S"}
	log := scratchFile(t, "game.log", strings.Join(whole, "\n")+"\nattack 9S")
	if got := invoke("", "play", "--json", "--log", log); got.status != exitDone || got.out != "" || !strings.Contains(got.errors, "game.log:5: warning") {
		t.Errorf("got %+v", got)
	}
	if aside := contentOf(t, log+".torn"); aside != "attack 9S\n" {
		t.Errorf("set aside %q", aside)
	}
	stateAfter(t, []string{"end"}, "--log", log)
	if got, want := stateAfter(t, nil, "--log", log), stateAfter(t, append(whole, "end")); got != want {
		t.Errorf("the state is\n%s\nwant\n%s", got, want)
	}
}

func TestALogThatCannotBeContinuedIsLeftUntouched(t *testing.T) {
	for content, place := range map[string]string{
		"format 3\ngame masters\nsummon 7":               "game.log:1: ",
		"format 1\ngame masters\nsummon KS\nend\nsummon": "game.log:3: ",
		"format 1\r\ngame masters\r\n\xff\xfd\r\n":       "game.log:3: ",
		"buy milk":                      "not a game's log",
		"# Shopping\n":                  "not a game's log",
		"help\nrule of thumb\nbuy milk": "not a game's log",
		"buy milk\n":                    "not a game's log",
		"name,kind\nWolf,creature":      "not a game's log",
	} {
		log := scratchFile(t, "game.log", content)
		got := invoke("end\n", "play", "--log", log)
		if got.status != exitFailed || got.out != "" || !strings.Contains(got.errors, place) {
			t.Errorf("%q: got %+v", content, got)
		}
		if files, _ := os.ReadDir(filepath.Dir(log)); contentOf(t, log) != content || len(files) != 1 {
			t.Errorf("%q became %q, among %v", content, contentOf(t, log), files)
		}
	}
}

func TestALogHoldsOnlyWhatWasAcceptedAndNeedsNoCardFile(t *testing.T) {
	cards := scratchFile(t, "cards.csv", "name,kind,size,power,toughness\nWolf,creature,0,3,2\n")
	log := filepath.Join(t.TempDir(), "game.log")
	invoke("ＰＬＡＹ wolf\nstate\nplay Dragon\ntry end\nok\n", "play", "gates", "--players", "Aki,Ben", "--cards", cards, "--log", log)
	if err := os.Remove(cards); err != nil {
		t.Fatal(err)
	}
	content := contentOf(t, log)
	for _, part := range []string{"format 2\ngame gates\n", "players Aki Ben\n", " life=20", "card Wolf creature", "play Wolf"} {
		if !strings.Contains(content, part) {
			t.Errorf("no %q in\n%s", part, content)
		}
	}
	for _, part := range []string{"cards.csv", "state", "Dragon", "end\n"} {
		if strings.Contains(content, part) {
			t.Errorf("%q is in\n%s", part, content)
		}
	}
	if state := stateAfter(t, nil, "--log", log); !strings.Contains(state, `"front":[{"name":"Wolf"`) {
		t.Errorf("the state is %s", state)
	}
}

func TestResumeContinuesTheSavedGame(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_STATE_HOME", home)
	if got := invoke("", "play", "--resume"); got.status != exitFailed || !strings.Contains(got.errors, "no saved game") {
		t.Errorf("got %+v", got)
	}
	if err := os.Mkdir(filepath.Join(home, "referee"), 0o700); err != nil {
		t.Fatal(err)
	}
	lines := []string{"game masters", "summon 7H", "end"}
	stateAfter(t, lines[:2], "--log", filepath.Join(home, "referee", "saved.log"))
	stateAfter(t, lines[2:], "--resume")
	if got, want := stateAfter(t, nil, "--resume"), stateAfter(t, lines); got != want {
		t.Errorf("the state is\n%s\nwant\n%s", got, want)
	}
}

func TestPlaySaysWhyItCannotRunInJapanese(t *testing.T) {
	log := scratchFile(t, "game.log", "format 1\ngame masters\nsummon KS\n")
	if got := invoke("", "play", "--log", log, "--lang", "ja"); got.status != exitFailed || !strings.Contains(got.errors, "この記録は再開できません") {
		t.Errorf("got %+v", got)
	}
}

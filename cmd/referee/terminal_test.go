//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// screen is the program in a real terminal.
type screen struct {
	t       *testing.T
	cmd     *exec.Cmd
	tty     *os.File
	printed chan string
	unread  string
}

func atTerminal(t *testing.T, stateHome string, args ...string) *screen {
	t.Helper()
	s := &screen{t: t, cmd: program(t, args...), printed: make(chan string, 1<<12)}
	s.cmd.Env = append(s.cmd.Env, "TERM=xterm", "NO_COLOR=1", "XDG_STATE_HOME="+stateHome)
	var err error
	if s.tty, err = pty.StartWithSize(s.cmd, &pty.Winsize{Rows: 40, Cols: 80}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_, _ = s.cmd.Process.Kill(), s.tty.Close()
		_ = s.cmd.Wait()
	})
	go func() {
		defer close(s.printed)
		for buffer := make([]byte, 4096); ; {
			n, err := s.tty.Read(buffer)
			if s.printed <- string(buffer[:n]); err != nil {
				return
			}
		}
	}()
	return s
}

// shows reads on until the text has been printed.
func (s *screen) shows(want string) *screen {
	s.t.Helper()
	giveUp := time.After(time.Minute)
	for {
		if _, after, found := strings.Cut(s.unread, want); found {
			s.unread = after
			return s
		}
		select {
		case more, open := <-s.printed:
			if s.unread += more; !open {
				s.t.Fatalf("the program ended without printing %q after\n%s", want, s.unread)
			}
		case <-giveUp:
			s.t.Fatalf("%q is not in\n%s", want, s.unread)
		}
	}
}

func (s *screen) types(keys string) *screen {
	s.t.Helper()
	if _, err := s.tty.WriteString(keys); err != nil {
		s.t.Fatal(err)
	}
	return s
}

const ctrlC, ctrlD, ctrlL, arrowUp = "\x03", "\x04", "\x0c", "\x1b[A"

func TestANewcomerIsLedToAFirstMove(t *testing.T) {
	atTerminal(t, t.TempDir()).
		shows("Which game?").types("2\r").
		shows("Players' names").types("Aki Ben\r").
		shows("[Y/n]").types("\r").
		shows("“gate red”").shows("Aki, turn 1, main> ").types("gate red\r").
		shows("gates.gate")
}

func TestFlagsSpareTheirQuestionsOnly(t *testing.T) {
	atTerminal(t, t.TempDir(), "play", "--option", "life=5").
		shows("Which game?").types("gates\r").
		shows("Players' names").types("\r").
		shows("[Y/n]").types("n\r").
		shows("life=5").shows("P1, turn 1, main> ")
}

func TestEnterTakesTheUsualAnswerButNeverEndsTheGame(t *testing.T) {
	atTerminal(t, t.TempDir(), "play", "masters").
		shows("[1] ").types("\r").
		shows("main> ").types("set turn 3\rset P1 field 9S 8S\rset P2 field 6H\rset P2 shields 0\rattack 8S 6H\r").
		shows("(Enter: ok)> ").types("\r").
		shows("masters.battle.higher").shows("battle> ").types("attack 9S\r").
		shows("(Enter: ok)> ").types("\r").
		shows("would end the game").shows("(Enter: ok)> ").types("ok\r").
		shows("masters.win.direct").shows("game over> ")
}

func TestEndingAnUntouchedTurnAsksFirst(t *testing.T) {
	atTerminal(t, t.TempDir(), "play", "masters").
		shows("[1] ").types("\r").
		shows("main> ").types("end\r").
		shows("[y/N] ").types("\r").
		shows("P1, turn 1, main> ").types(arrowUp + "\r").
		shows("[y/N] ").types("ｙ\r").
		shows("P2, turn 2")
}

func TestCtrlCClearsTheLineAndCtrlDLeavesAGameToResume(t *testing.T) {
	home := t.TempDir()
	first := atTerminal(t, home, "play", "masters", "--players", "アキ,ベン", "--lang", "ja").
		shows("山札が尽きたら").types("１\r").
		shows("メイン> ").types("アキ: 投了").
		shows("了").types(ctrlC).
		shows("^C").shows("メイン> ").types("ハートの7を召\t\r").
		shows("masters.summon.cost").shows("メイン> ").types(ctrlD).
		shows("referee play --log " + home)
	if err := first.cmd.Wait(); err != nil {
		t.Fatal(err)
	}
	atTerminal(t, home, "play", "--resume").shows("7♥").shows("アキ, turn 1, main> ")
}

func TestAGameWhoseLogIsGoneIsNotCalledSaved(t *testing.T) {
	log := scratchFile(t, "game.log", "game gates\n")
	s := atTerminal(t, t.TempDir(), "play", "--log", log).shows("P1")
	if err := os.Remove(log); err != nil {
		t.Fatal(err)
	}
	s.shows("> ").types("quit\r").shows("Another program has changed")
}

func TestASuitIsOneCellInAJapaneseLocale(t *testing.T) {
	t.Setenv("LC_ALL", "ja_JP.UTF-8")
	const prompt, toColumn23 = "P1, turn 1, main> ", "\x1b[23G"
	s := atTerminal(t, t.TempDir(), "play", "masters", "--option", "deck-out=shields", "--lang", "en").shows(prompt)
	s.types("♥♥♥♥" + ctrlL).shows(toColumn23)
}

func TestMastersAsksForTheDeckOutRule(t *testing.T) {
	atTerminal(t, t.TempDir(), "play", "masters").
		shows("deck runs out").types("what\r").
		shows("deck runs out").types("2\r").
		shows("deck-out=reshuffle").shows("main> ").types("game masters\r").
		shows("deck runs out").types("summon 7H\r").
		shows("masters.summon.cost")
}

func TestAnEndThatWouldEndTheGameAsksFirst(t *testing.T) {
	atTerminal(t, t.TempDir(), "play", "gates", "--option", "deck=5").
		shows("main> ").types("gate red\rend\r").
		shows("that ends the game").shows("[y/N] ").types("\r").
		shows("P1, turn 1, main> ").types("end\r").
		shows("[y/N] ").types("y\r").
		shows("gates.win.deck")
}

func TestResumeAsksAmongUnfinishedGames(t *testing.T) {
	home := t.TempDir()
	saveGames(t, home, "players Older B\nsummon 2H", "players Newer B\nsummon 3H", "players Done B\nB: concede")
	atTerminal(t, home, "play", "--resume").
		shows("1  ").shows("Newer").shows("2  ").shows("Older").shows("(1-2) [1] ").types("2\r").
		shows("2♥").shows("Older, turn 1, main> ")
}

func TestAnInterruptBetweenPromptsDoesNotEndTheGame(t *testing.T) {
	s := atTerminal(t, t.TempDir(), "play", "masters", "--option", "deck-out=shields").shows("main> ")
	if err := s.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	s.types("summon 7H\r").shows("masters.summon.cost")
}

package textfile

import "testing"

func TestAPathIsQuotedForItsSystemsShell(t *testing.T) {
	for _, c := range []struct{ system, path, want string }{
		{"linux", "games/friday.log", "games/friday.log"},
		{"linux", `Ben's a\b.log`, `'Ben'\''s a\b.log'`},
		{"windows", `C:\games\friday.log`, `C:\games\friday.log`},
		{"windows", `C:\Users\Aki Ito\friday.log`, `"C:\Users\Aki Ito\friday.log"`},
	} {
		if got := shellWord(c.system, c.path); got != c.want {
			t.Errorf("%s: got %s, want %s", c.system, got, c.want)
		}
	}
}

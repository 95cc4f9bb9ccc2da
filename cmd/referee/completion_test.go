//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestBashCompletes(t *testing.T) {
	home, self := t.TempDir(), program(t)
	if err := os.Symlink(self.Path, filepath.Join(home, "referee")); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"~/referee play mas":                       "masters",
		"~/referee rule --game=och":                "ochanoma",
		"~/referee play masters --option=draw=mu":  "must",
		"~/referee play masters --option draw=mu":  "must",
		"~/referee rule masters.summon.co":         "masters.summon.cost",
		"~/referee verify --rule=gates.play.man":   "gates.play.mana",
		"~/referee rule --game gates masters.summ": "",
		"~/referee book ga":                        "gates",
		"~/referee book gates --format h":          "html",
		"~/referee check --hou":                    "--house",
		"~/referee rule --house ma":                "",
		"~/referee play --log ga":                  "",
	} {
		shell := exec.Command("bash", "-c", `source completion/referee.bash; COMP_POINT=${#COMP_LINE}; _referee; echo "${COMPREPLY[*]}"`)
		shell.Env = append(self.Environ(), "HOME="+home, "COMP_LINE="+line)
		if out, err := shell.Output(); err != nil || strings.TrimSpace(string(out)) != want {
			t.Errorf("%s: got %q, %v", line, out, err)
		}
	}
}

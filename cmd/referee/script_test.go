package main

import (
	"errors"
	"flag"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var updateScripts = flag.Bool("update-scripts", false, "rewrite the transcripts in testdata/script")

// TestScripts runs testdata/script. `exits N ARGS...` runs the program and wants that status.
func TestScripts(t *testing.T) {
	self := program(t).Path
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", UpdateScripts: *updateScripts,
		Setup: func(env *testscript.Env) error {
			env.Setenv(asProgram, "1")
			env.Setenv("XDG_STATE_HOME", env.WorkDir)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status := 0
				var exit *exec.ExitError
				if err := ts.Exec(self, args[1:]...); errors.As(err, &exit) {
					status = exit.ExitCode()
				} else {
					ts.Check(err)
				}
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d", status)
				}
			},
		},
	})
}

// BenchmarkFirstVerdict times whole processes: start, one move, exit.
func BenchmarkFirstVerdict(b *testing.B) { benchmarkProcess(b, "summon 7H\n", "play", "masters") }

func BenchmarkLookUp(b *testing.B) { benchmarkProcess(b, "", "rule", "can the joker kill a jack") }

func BenchmarkVerify(b *testing.B) { benchmarkProcess(b, "", "verify") }

// benchmarkProcess builds the real program, since the test binary starts more slowly.
func benchmarkProcess(b *testing.B, input string, args ...string) {
	binary := b.TempDir() + "/referee"
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	for b.Loop() {
		cmd := exec.Command(binary, args...)
		cmd.Stdin = strings.NewReader(input)
		if out, err := cmd.Output(); err != nil || len(out) == 0 {
			b.Fatalf("%v: %s", err, out)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/run")
}

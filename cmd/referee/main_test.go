package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/tabletop/referee"
)

const asProgram = "REFEREE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	// The tests expect English whatever the locale is.
	if err := os.Setenv("LC_ALL", "C"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// program is this test binary, standing in for the real program.
func program(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "XDG_STATE_HOME="+t.TempDir())
	return cmd
}

type outcome struct {
	status      int
	out, errors string
}

// invoke runs the program in this process, with input on its standard input.
func invoke(input string, args ...string) outcome {
	var out, errors bytes.Buffer
	status := run(append([]string{"referee"}, args...), referee.Console{In: strings.NewReader(input), Out: &out, Err: &errors})
	return outcome{status, out.String(), errors.String()}
}

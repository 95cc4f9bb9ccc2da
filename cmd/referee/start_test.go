package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestStartingRunsNoOtherProgram(t *testing.T) {
	const child = "REFEREE_TEST_PRINT_PATH"
	if os.Getenv(child) != "" {
		fmt.Printf("PATH=%s\n", os.Getenv("PATH"))
		return
	}
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for go is a shell script")
	}
	folder := t.TempDir()
	mark := filepath.Join(folder, "ran")
	if err := os.WriteFile(filepath.Join(folder, "go"), []byte("#!/bin/sh\n: > '"+mark+"'\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(self, "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1", "PATH="+folder)
	out, err := cmd.Output()
	if err != nil || !strings.Contains(string(out), "PATH="+folder+"\n") {
		t.Errorf("PATH was not put back: %v\n%s", err, out)
	}
	if _, err := os.Stat(mark); err == nil {
		t.Error("go was run at start-up")
	}
}

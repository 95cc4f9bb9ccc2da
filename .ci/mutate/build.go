package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const (
	module = "example.com/tabletop"
	// switches is where the package fault appears during a build, so that the engine may import it.
	switches = "internal/fault"
)

//go:embed internal/fault/fault.go
var switchesText string

// compile builds a command in a new folder under work, as if some files had other texts.
func compile(work, command string, texts map[string]string, flags ...string) (program string, err error) {
	folder, err := os.MkdirTemp(work, "")
	if err != nil {
		return "", err
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for path, text := range texts {
		overlay.Replace[path] = filepath.Join(folder, fmt.Sprint(len(overlay.Replace), ".go"))
		if err := os.WriteFile(overlay.Replace[path], []byte(text), 0o600); err != nil {
			return "", err
		}
	}
	listing, err := json.Marshal(overlay)
	if err != nil {
		return "", err
	}
	list, program := filepath.Join(folder, "overlay.json"), filepath.Join(folder, "runner")
	if err := os.WriteFile(list, listing, 0o600); err != nil {
		return "", err
	}
	args := append([]string{"build", "-overlay", list, "-o", program, "-ldflags=-s -w"}, flags...)
	if output, err := exec.Command("go", append(args, command)...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return program, nil
}

package textfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/kballard/go-shellquote"
)

// asAShellWould finds a path that was typed where no shell reads it: one that starts with ~, or
// that a terminal quoted when the file was dropped on it. A file of that very name comes first.
func asAShellWould(typed string) string {
	paths := []string{typed, fromHome(typed)}
	if words, err := shellquote.Split(typed); err == nil && len(words) == 1 {
		paths = append(paths, fromHome(words[0]))
	}
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return typed
}

func fromHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return filepath.Join(home, path[1:])
	}
	return path
}

// ShellWord quotes a path so that a suggested command can be pasted.
func ShellWord(path string) string { return shellWord(runtime.GOOS, path) }

func shellWord(system, path string) string {
	switch plain := !strings.ContainsAny(path, " \t\"'$&;()<>[]{}|*?#!`"); {
	case system == "windows" && !plain:
		return `"` + path + `"` // cmd knows no other quotes, and a path holds none
	case system == "windows", plain && !strings.Contains(path, `\`):
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

package textfile

import (
	"os"
	"path/filepath"
	"strings"
)

// asAShellWould finds a path that was typed where no shell reads it: one that starts with ~, or
// that a terminal quoted when the file was dropped on it. A file of that very name comes first.
func asAShellWould(typed string) string {
	if _, err := os.Stat(typed); err == nil {
		return typed
	}
	path := typed
	if len(path) > 2 && path[0] == '\'' && path[len(path)-1] == '\'' {
		path = strings.ReplaceAll(path[1:len(path)-1], `'\''`, "'")
	} else if filepath.Separator == '/' {
		path = withoutBackslashes(path)
	}
	if len(path) > 1 && path[0] == '~' && os.IsPathSeparator(path[1]) {
		if home, err := os.UserHomeDir(); err == nil {
			path = filepath.Join(home, path[1:])
		}
	}
	if _, err := os.Stat(path); err != nil {
		return typed
	}
	return path
}

func withoutBackslashes(path string) string {
	var b strings.Builder
	for i := 0; i < len(path); i++ {
		if path[i] == '\\' && i+1 < len(path) {
			i++
		}
		b.WriteByte(path[i])
	}
	return b.String()
}

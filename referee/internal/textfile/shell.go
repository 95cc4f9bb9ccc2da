package textfile

import "strings"

// ShellWord quotes a path so that a suggested command can be pasted.
func ShellWord(path string) string {
	if !strings.ContainsAny(path, " \t\"'$&;()<>[]|*?#`") {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

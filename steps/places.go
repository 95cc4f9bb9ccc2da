package steps

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/features"
)

// builtInFolder starts the path that a built-in file has in a report.
const builtInFolder = "features/"

// cutLines splits FILE:LINE:LINE. It stops at a name that exists, since a name may have a colon in it.
func cutLines(place string) (path string, lines []int) {
	for path = place; !exists(path); {
		rest := path
		if lines == nil {
			rest = strings.TrimSuffix(rest, ":") // a failure has one after its place
		}
		at := strings.LastIndex(rest, ":")
		if at <= 0 || at < len(filepath.VolumeName(rest)) {
			break
		}
		line, err := strconv.ParseUint(rest[at+1:], 10, 31)
		if err != nil {
			break
		}
		path, lines = rest[:at], slices.Insert(lines, 0, int(line))
	}
	return path, lines
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// builtInAt is the text of the built-in file that a report calls by this path.
func builtInAt(path string) (content string, found bool) {
	name, inFolder := strings.CutPrefix(filepath.ToSlash(filepath.Clean(path)), builtInFolder)
	data, err := fs.ReadFile(features.Files, name)
	return string(data), inFolder && err == nil
}

// Runner runs the scenarios at each FILE:LINE in turn, and exits 1 at the first place that fails.
package main

import (
	"fmt"
	"os"
	"strings"

	"example.com/tabletop/.ci/mutate/internal/watchdog"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps"
)

func main() {
	dog := watchdog.Start()
	for _, place := range os.Args[1:] {
		dog.Reset()
		report, err := steps.Verify(steps.Request{Paths: []string{place}, ReadFile: read})
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		if !report.Passed() {
			fmt.Fprintln(os.Stderr, report.In(text.English))
			os.Exit(1)
		}
	}
}

// read takes the files as they were built in, so that they may be edited during a run.
func read(path string) (string, error) {
	content, err := features.Files.ReadFile(strings.TrimPrefix(path, "features/"))
	return string(content), err
}

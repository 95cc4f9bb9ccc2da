package features

import (
	"regexp"
	"slices"
	"strconv"
	"sync"
)

// citation is L17, or a range such as L21–24. Four digits bound what a house rule's range can ask for.
var citation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\bL(\d{1,4})(?: ?[–-] ?L?(\d{1,4}))?\b`)
})

// SourceLines lists the lines of the original rulebook that the rule's Section cites, in order and each once.
func (r *Rule) SourceLines() (lines []int) {
	for _, cited := range citation().FindAllStringSubmatch(r.Section, -1) {
		first, _ := strconv.Atoi(cited[1])
		last, _ := strconv.Atoi(cited[2]) // 0 unless it is a range
		for line := first; line <= max(first, last); line++ {
			lines = append(lines, line)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

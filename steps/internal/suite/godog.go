package suite

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/cucumber/godog"
	messages "github.com/cucumber/messages/go/v34"
)

// document is a file that we have parsed, with at least one scenario to run.
type document struct {
	path, content string
	feature       *messages.Feature
	pickles       []*godog.Scenario
}

// runGodog runs the documents' scenarios in order, and tells each event to the formatters in theirs.
func runGodog(documents []*document, initialize func(*godog.ScenarioContext), formatters ...godog.Formatter) {
	formatters = append([]godog.Formatter{&loader{newListener(), documents}}, formatters...)
	queue := make(chan godog.Formatter, len(formatters))
	var formats []string
	for _, f := range formatters {
		queue <- f
		formats = append(formats, formatName())
	}
	name := fmt.Sprintf("%p", queue)
	offered.Store(name, queue)
	defer offered.Delete(name)
	options := &godog.Options{Strict: true, Format: strings.Join(formats, ","), Output: io.Discard}
	for _, d := range documents {
		options.FeatureContents = append(options.FeatureContents, godog.Feature{Name: d.path, Contents: []byte("Feature:\nScenario:\n")})
	}
	godog.TestSuite{Name: name, ScenarioInitializer: initialize, Options: options}.Run()
}

// offered has the formatters of each run under way, by its suite's name: all that godog passes on.
var offered sync.Map

var formatName = sync.OnceValue(func() string {
	godog.Format("referee", "Gathers the results for `referee verify`.", func(suite string, _ io.Writer) godog.Formatter {
		queue, _ := offered.Load(suite)
		return <-queue.(chan godog.Formatter)
	})
	return "referee"
})

// listener is a formatter that does nothing, and can reach godog's storage.
type listener struct{ *godog.BaseFmt }

func newListener() listener { return listener{godog.NewBaseFmt("", io.Discard)} }

func (listener) Summary() {}

// loader puts each document in the place of a blank one. godog's own parser gives up on a line of
// 64 KiB, takes hours over a long doc string, and reads only standard Gherkin.
type loader struct {
	listener
	documents []*document
}

func (l *loader) TestRunStarted() {
	// godog sorts IDs now as numbers and now as text. These come after any that it gave the blanks.
	last := 1_000_000_000
	newID := func() string { last++; return fmt.Sprint(last) }
	for _, d := range l.documents {
		blank := l.Storage.MustGetFeature(d.path)
		for i, pickle := range d.pickles {
			if pickle.Uri, pickle.Id = d.path, newID(); i == 0 {
				pickle.Id = blank.Pickles[0].Id // nothing can be taken out of the storage, only replaced
			}
			for _, step := range pickle.Steps {
				step.Id = newID()
			}
			l.Storage.MustInsertPickle(pickle)
		}
		blank.Feature, blank.Pickles, blank.Content = d.feature, d.pickles, []byte(d.content)
	}
}

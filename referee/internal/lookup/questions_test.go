package lookup

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/features"
)

type labelled struct {
	game, words string
	answers     []engine.RuleID
}

func linesOf(t testing.TB, path string) []string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(data), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" || line[0] == '#' })
}

// questionsIn reads a folder with a file of questions for each game.
func questionsIn(t testing.TB, folder string) []labelled {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.txt"))
	var questions []labelled
	for _, path := range paths {
		for _, line := range linesOf(t, path) {
			names, words, _ := strings.Cut(line, " | ")
			q := labelled{game: strings.TrimSuffix(filepath.Base(path), ".txt"), words: words}
			for name := range strings.FieldsSeq(names) {
				id := engine.RuleID(q.game + "." + name)
				if features.Find(id) == nil {
					t.Errorf("%s: there is no rule %s", path, id)
				}
				q.answers = append(q.answers, id)
			}
			if slices.ContainsFunc(q.answers, func(id engine.RuleID) bool { return slices.Contains(asked()[id], words+"\n") }) {
				t.Errorf("%s: %q is an example too, so it tests nothing", path, words)
			}
			questions = append(questions, q)
		}
	}
	if len(questions) < 100 {
		t.Fatalf("%s has only %d questions", folder, len(questions))
	}
	return questions
}

func (q labelled) answeredBy(found []*features.Rule, within int) bool {
	return slices.ContainsFunc(found[:min(len(found), within)], func(rule *features.Rule) bool {
		return slices.Contains(q.answers, rule.ID)
	})
}

func TestTheRightRuleIsInTheFirstThree(t *testing.T) {
	ways := map[string]func(labelled) []*features.Rule{
		"no game": func(q labelled) []*features.Rule { return search(q.words, "") },
		"in play": func(q labelled) []*features.Rule { return search(q.words, q.game) },
	}
	for _, folder := range []string{"questions", "stories"} {
		questions := questionsIn(t, folder)
		for way, ask := range ways {
			t.Run(folder+"/"+way, func(t *testing.T) {
				first, firstThree := 0, 0
				for _, q := range questions {
					found := ask(q)
					if q.answeredBy(found, 1) {
						first++
					}
					if q.answeredBy(found, 3) {
						firstThree++
					} else {
						t.Logf("%q: want %v, got %v", q.words, q.answers, idsOf(found[:min(len(found), 3)]))
					}
				}
				t.Logf("of %d questions, %d first and %d in the first three", len(questions), first, firstThree)
				if first*100 < len(questions)*75 || firstThree*100 < len(questions)*90 {
					t.Error("that is under 75% first, or 90% in the first three")
				}
			})
		}
	}
}

func TestMostQuestionsThatNoRuleAnswersFindNone(t *testing.T) {
	lines, none := linesOf(t, "testdata/uncovered.txt"), 0
	for _, line := range lines {
		if _, words, _ := strings.Cut(line, " | "); len(search(words, "masters")) == 0 {
			none++
		}
	}
	if t.Logf("of %d questions, %d find no rule", len(lines), none); none*2 < len(lines) {
		t.Error("that is under half")
	}
}

func TestEveryRuleHasExampleQuestions(t *testing.T) {
	for _, rule := range features.Rules("") {
		if len(asked()[rule.ID]) < 6 {
			t.Errorf("%s has %d in asked/%s.txt", rule.ID, len(asked()[rule.ID]), rule.Game)
		}
	}
	for id := range asked() {
		if features.Find(id) == nil && !strings.HasPrefix(string(id), gapPrefix) {
			t.Errorf("there is no rule %s", id)
		}
	}
}

func TestOffTopicQuestionsFindNothing(t *testing.T) {
	for _, words := range linesOf(t, "testdata/off-topic.txt") {
		if found := search(words, "masters"); len(found) > 0 {
			t.Errorf("%q found %s", words, found[0].ID)
		}
	}
}

func idsOf(rules []*features.Rule) []engine.RuleID {
	ids := make([]engine.RuleID, len(rules))
	for i, rule := range rules {
		ids[i] = rule.ID
	}
	return ids
}

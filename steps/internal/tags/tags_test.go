package tags

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cucumber/godog"
)

func TestAnExpressionChoosesWhatGodogDoes(t *testing.T) {
	page := "Feature: F\n"
	for _, tags := range []string{"", "@a", "@b", "@c", "@a @b", "@a @c", "@b @c", "@a @b @c", "@A", "@option:x", "@issue(12)", "@作業中"} {
		page += tags + "\nScenario: " + tags + "\n"
	}
	chosenBy := func(expression string) []*godog.Scenario {
		files := fstest.MapFS{"a.feature": {Data: []byte(page)}}
		found, err := godog.TestSuite{Options: &godog.Options{FS: files, Paths: []string{"a.feature"}, Tags: expression}}.RetrieveFeatures()
		if err != nil || len(found) != 1 {
			t.Fatalf("%q: %v, %v", expression, found, err)
		}
		return found[0].Pickles
	}
	for _, typed := range []string{
		"@a", "~@a", "a", "~a", "@a && @b", "@a&&~@b", "@a,@b", " @a , @b ", "@a,@b && @c", "@a && @b,~@c", "@option:x", "@issue(12)", "~@作業中",
	} {
		e, err := Parse(typed)
		if err != nil {
			t.Fatal(err)
		}
		got := slices.DeleteFunc(chosenBy(""), func(s *godog.Scenario) bool { return !e.Holds(s.Tags) })
		if want := chosenBy(typed); !slices.EqualFunc(got, want, func(a, b *godog.Scenario) bool { return a.Name == b.Name }) {
			t.Errorf("%q chooses %d scenarios, and in godog %d", typed, len(got), len(want))
		}
	}
}

func TestFullWidthMarksAreRead(t *testing.T) {
	if e, err := Parse("～＠wip　＆＆　＠a，＠b"); err != nil || e.String() != "~@wip && @a,@b" {
		t.Errorf("%v, %v", e, err)
	}
}

func TestABadExpressionIsShownItsRightForm(t *testing.T) {
	for typed, want := range map[string]string{
		"not @wip": "~@wip", "NOT wip": "~@wip", "!@wip": "~@wip", "-@wip": "~@wip", "~ @wip": "~@wip", "not(@wip)": "~@wip", "'~@wip'": "~@wip",
		"@a and @b": "@a && @b", "@a & @b": "@a && @b", "@a or @b": "@a,@b", "@a||@b": "@a,@b",
		"@a &&": "@a", "&& @a": "@a", "@a,": "@a", "@a,,@b": "@a,@b", "(@a)": "@a", "[@a]": "@a", "~~@a": "@a",
		"@a or @b and not @c": "@a,@b && ~@c",
		"(@a or @b) and @c":   "@a && @c,@b && @c",
		"~(@a,@b)":            "~@a && ~@b",
		"not (@a and not @b)": "~@a,@b",
		"@a @b":               `@a && @b" or --tags "@a,@b`,

		"": "", " ": "", "@": "", "~": "", ",": "", "&&": "", "not": "", "()": "", "(@a": "", "@a)": "", "@a && ~": "", "@a and or @b": "", "@a &&& @b": "",
		strings.Repeat("(@a or @b) and ", 12) + "@c": "", strings.Repeat("(", 1000): "",
	} {
		_, err := Parse(typed)
		if err == nil {
			t.Errorf("%q was accepted", typed)
			continue
		}
		problem, syntax, _ := strings.Cut(err.Error(), "\n")
		_, advice, _ := strings.Cut(problem, `Write --tags "`)
		if strings.TrimSuffix(advice, `".`) != want || !strings.Contains(syntax, "~@wip") {
			t.Errorf("%q: want %q, got %v", typed, want, err)
		}
	}
}

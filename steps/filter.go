package steps

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/suite"
	"example.com/tabletop/steps/internal/tags"
)

// filter reads all of the request's filters but its game.
func (r Request) filter() (suite.Filter, error) {
	filter := suite.Filter{Rule: strings.ToLower(strings.TrimPrefix(feature.Tidy(r.Rule), "@"))}
	for _, typed := range r.Tags {
		expression, err := tags.Parse(typed)
		if err != nil {
			return filter, err
		}
		filter.Tags = append(filter.Tags, expression)
	}
	for _, typed := range r.Names {
		typed = norm.NFC.String(typed) // as a file is
		if _, err := regexp.Compile(typed); err != nil {
			return filter, text.Error{Text: msgBadName.With(text.Raw(typed), text.Raw(regexp.QuoteMeta(typed)))}
		}
		// A name that is pasted finds its scenario, though it has a + or brackets in it.
		filter.Names = append(filter.Names, regexp.MustCompile(regexp.QuoteMeta(typed)), regexp.MustCompile(typed))
	}
	return filter, nil
}

// picksScenarios reports whether the request asks for scenarios themselves, rather than for rules or files.
func (r Request) picksScenarios(sources []suite.Source) bool {
	return len(r.Tags)+len(r.Names) > 0 || slices.ContainsFunc(sources, func(s suite.Source) bool { return s.Lines != nil })
}

// whyNone says why no scenario ran.
func (r Request) whyNone(sources []suite.Source, filter suite.Filter) text.Text {
	switch {
	case len(sources) == 0:
		return msgNoFiles.With(text.Raw(strings.Join(r.Paths, " ")))
	case r.picksScenarios(sources):
		return msgNoneChosen.With(text.Raw(r.selection(filter)))
	case filter.Rule == "":
		return msgNoneOfGame.With(text.Raw(filter.Game))
	}
	problem := msgNoneOfRule.With(text.Raw(filter.Rule))
	if nearest := suite.NearestRule(filter.Rule); nearest != filter.Rule {
		return text.Sentences(problem, msgNearestRule.With(text.Raw(nearest)))
	}
	return problem
}

// selection is the paths and filters, as on a command line.
func (r Request) selection(filter suite.Filter) string {
	words := slices.Clone(r.Paths)
	add := func(flag string, values ...string) {
		for _, value := range values {
			if value != "" {
				words = append(words, flag+` "`+value+`"`)
			}
		}
	}
	add("--game", filter.Game)
	add("--rule", filter.Rule)
	add("--tags", r.Tags...)
	add("--name", r.Names...)
	return strings.Join(words, " ")
}

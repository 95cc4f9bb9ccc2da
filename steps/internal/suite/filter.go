package suite

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	messages "github.com/cucumber/messages/go/v34"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
	"example.com/tabletop/steps/internal/tags"
)

// Filter chooses scenarios. An empty field chooses all.
type Filter struct {
	Game  string
	Rule  string            // an ID, with or without its game; it takes in the rules under it
	Tags  []tags.Expression // all must hold
	Names []*regexp.Regexp  // one must match
}

func (f Filter) keeps(scenario *feature.Scenario) bool {
	return f.keepsTags(scenario.Tags) && f.keepsName(scenario) && f.keepsRule(scenario)
}

func (f Filter) keepsTags(has []*messages.PickleTag) bool {
	return !slices.ContainsFunc(f.Tags, func(e tags.Expression) bool { return !e.Holds(has) })
}

// keepsName tries an outline's name both as it is written and with the row filled in.
func (f Filter) keepsName(scenario *feature.Scenario) bool {
	return f.Names == nil || slices.ContainsFunc(f.Names, func(name *regexp.Regexp) bool {
		return name.MatchString(scenario.Name) || name.MatchString(scenario.Written.Name)
	})
}

// keepsFault keeps any fault that may hide a chosen scenario. An empty part that its tags leave out,
// such as a rule still marked @wip, hides none.
func (f Filter) keepsFault(file *feature.File, fault *report.Failure) bool {
	if f.Tags == nil || fault.Cause != report.Empty {
		return true
	}
	part := file.PartAt(fault.Line)
	return part == nil || f.keepsTags(part.Tags)
}

// keepsRule goes by a scenario's tag, or without one by the rules that its steps name. It keeps a scenario
// of no game, which may be too broken to name the wanted one.
func (f Filter) keepsRule(scenario *feature.Scenario) bool {
	game, tagged := scenario.Game, scenario.Rule
	if f.Game != "" && game != "" && game != f.Game {
		return false
	}
	wanted := func(rule string) bool {
		return strings.HasPrefix(rule+".", f.Rule+".") || strings.HasPrefix(rule+".", game+"."+f.Rule+".") || rule == "house."+f.Rule
	}
	if f.Rule == "" || tagged != "" {
		return f.Rule == "" || wanted(tagged)
	}
	return slices.ContainsFunc(scenario.Steps, func(step feature.Step) bool {
		return slices.ContainsFunc(strings.FieldsFunc(step.Text, endsID), func(word string) bool {
			return (gameOfRule(word) != "" || features.IsHouse(engine.RuleID(word))) && wanted(word)
		})
	})
}

func endsID(c rune) bool { return c == ' ' || c > unicode.MaxASCII }

// gameOfRule is "" for a word that is no rule ID. A user's own IDs count, if they start with a game's name.
func gameOfRule(word string) string {
	if first, _, dotted := strings.Cut(word, "."); dotted && GameName(first) == first {
		return first
	}
	return ""
}

// ruleOf picks the innermost tag that is a rule ID.
func ruleOf(tags []*messages.PickleTag) (game, rule string) {
	for _, tag := range slices.Backward(tags) {
		if game := gameOfRule(tag.Name[1:]); game != "" {
			return game, tag.Name[1:]
		}
	}
	return "", ""
}

var startsGame = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^a game of (\S+)|([^で\s]+) ?のゲームを始める`)
})

// gameOf is the game that the steps start, or else that of the tags.
func gameOf(tags []*messages.PickleTag, steps []feature.Step) string {
	for _, step := range slices.Backward(steps) {
		if named := startsGame().FindStringSubmatch(step.Text); named != nil {
			return GameName(named[1] + named[2])
		}
	}
	game, _ := ruleOf(tags)
	return game
}

// GameName returns the name of the game that was typed, in either language, or "".
func GameName(typed string) string {
	for _, game := range games.All() {
		if game.Answers(typed) {
			return game.Name()
		}
	}
	return ""
}

// UnknownGame says that there is no such game, and which there are.
func UnknownGame(typed string) text.Text {
	var names []text.Raw
	for _, game := range games.All() {
		names = append(names, text.Raw(game.Name()))
	}
	return msgUnknownGame.With(text.Raw(typed), text.And(names...))
}

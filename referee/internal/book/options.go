package book

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/lookup"
)

type option struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Default string `json:"default"`
	Changed bool   `json:"changed"`
	Meaning string `json:"meaning"`
	Takes   string `json:"takes"`
	Rule    string `json:"rule"`
}

func (ed edition) options() (options []option) {
	defaults := settings(ed.now.Game().Options())
	for _, o := range ed.now.Options() {
		usual := defaults.value(o.Name)
		options = append(options, option{o.Name, plain(o.Value), usual, o.Value != usual, ed.say(o.Meaning), ed.say(lookup.Takes(o)), string(o.Rule)})
	}
	return options
}

func changed(options []option) []option {
	return only(options, func(o option) bool { return o.Changed })
}

// settings is a game's options, for an aid to be worded by.
type settings []engine.Option

// value panics if the game has no such option, which the tests of its aid would meet.
func (s settings) value(name string) string {
	return s[slices.IndexFunc(s, func(o engine.Option) bool { return o.Name == name })].Value
}

func (s settings) number(name string) text.Num {
	n, _ := strconv.Atoi(s.value(name)) // the engine has checked it
	return text.Num(n)
}

// when is the first text if an option has the value, and otherwise the second.
func (s settings) when(name, value string, so, otherwise text.Text) text.Text {
	if s.value(name) == value {
		return so
	}
	return otherwise
}

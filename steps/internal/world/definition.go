package world

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// Definition is a step with its phrase compiled.
type Definition struct {
	Step
	Game    string
	Pattern *regexp.Regexp
	Slots   []string // the name of each argument's slot

	set   Set // with the common slots too
	forms func() [][]token
}

// Compile readies the steps of a set.
func (s Set) Compile() (definitions []*Definition, err error) {
	slots := commonSlots()
	maps.Copy(slots, s.Slots)
	s.Slots = slots
	for _, step := range s.Steps {
		d := &Definition{Step: step, Game: s.Game, set: s, forms: lazyForms(step.Phrase, slots)}
		if d.Pattern, d.Slots, err = compile(step.Phrase, slots); err != nil {
			return nil, fmt.Errorf("the %s step %q: %w", s.Game, step.Phrase, err)
		}
		definitions = append(definitions, d)
	}
	return definitions, nil
}

// SharedPattern is the pattern of a phrase that several games define. Each slot takes what any of them would.
func SharedPattern(definitions []*Definition) (*regexp.Regexp, error) {
	if len(definitions) == 1 {
		return definitions[0].Pattern, nil
	}
	slots := maps.Clone(definitions[0].set.Slots)
	for _, d := range definitions[1:] {
		for name, pattern := range d.set.Slots {
			if pattern != slots[name] {
				slots[name] += "|" + pattern
			}
		}
	}
	pattern, _, err := compile(definitions[0].Phrase, slots)
	return pattern, err
}

// Call runs the step.
func (d *Definition) Call(w *World, args Args) error {
	for i, slot := range d.Slots {
		if d.set.SpellCards != nil && (slot == "card" || slot == "cards" || slot == "target") {
			args[i] = d.set.SpellCards(args[i])
		}
	}
	return d.Run(w, args)
}

// TakesDoc reports whether the step needs a doc string under it.
func (d *Definition) TakesDoc() bool { return strings.HasSuffix(d.Phrase, ":") }

// Serves reports whether a scenario of the game may use the step.
func (d *Definition) Serves(game string) bool { return d.Game == "" || d.Game == game }

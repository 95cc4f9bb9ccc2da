package world

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine"
)

// Definition is a step with its phrase compiled.
type Definition struct {
	Step
	Game    string
	Pattern *regexp.Regexp
	Slots   []string // the name of each argument's slot

	set      Set // with the common slots too
	forms    func() [][]token
	japanese func() *japanesePhrase
}

// Compile readies the steps of a set.
func (s Set) Compile() (definitions []*Definition, err error) {
	slots := commonSlots()
	maps.Copy(slots, s.Slots)
	s.Slots = slots
	for _, step := range s.Steps {
		d := &Definition{Step: step, Game: s.Game, set: s, forms: lazyForms(step.Phrase, slots)}
		d.japanese = sync.OnceValue(d.compileJapanese)
		if d.Pattern, d.Slots, err = compile(step.Phrase, slots); err != nil {
			return nil, fmt.Errorf("the %s step %q: %w", s.Game, step.Phrase, err)
		}
		definitions = append(definitions, d)
	}
	return definitions, nil
}

// Call runs the step.
func (d *Definition) Call(w *World, args Args) error {
	for i, slot := range d.Slots {
		if holdsCards(slot) {
			args[i] = d.spellCards(w.Match.Position(), args, i)
		}
	}
	return d.Run(w, args)
}

func holdsCards(slot string) bool { return slot == "card" || slot == "cards" || slot == "target" }

// spellCards gives a step its cards in one spelling. What is no card stays as it was written.
func (d *Definition) spellCards(p engine.Position, args Args, i int) string {
	if args.List(i) == nil || d.Slots[i] == "target" && slices.Contains(p.Players(), args.Name(i)) {
		return args[i]
	}
	names := p.Cards(args[i])
	if names == nil {
		return args[i]
	}
	for n := 0; n < len(names) && d.set.SpellCard != nil; n++ {
		names[n] = d.set.SpellCard(names[n])
	}
	return strings.Join(names, ", ")
}

// TakesDoc reports whether the step needs a doc string under it.
func (d *Definition) TakesDoc() bool { return strings.HasSuffix(d.Phrase, ":") }

// Serves reports whether a scenario of the game may use the step.
func (d *Definition) Serves(game string) bool { return d.Game == "" || d.Game == game }

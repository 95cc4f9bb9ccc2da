package cards

import (
	"errors"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Draft is a card as it was written, on a line or in a row, and not yet checked.
type Draft struct {
	Name, Kind string
	Values     []Value
	Typed      string // the line that it was read from, if it is no more than a declaration
}

// Value is what was written for one key. A flag takes "yes" or "no".
type Value struct {
	Key   *Key
	Value string
}

// Part says which part of a draft a fault is in.
type Part uint8

// The parts.
const (
	InName Part = iota
	InKind
	InKey
	InWhole
)

// Fault is one thing wrong with a draft.
type Fault struct {
	Part Part
	Key  *Key // for InKey
	Err  error
}

// ReadDraft reads what follows `card`.
func (s *Schema) ReadDraft(line *words.Line) (Draft, error) {
	if line.Done() {
		return Draft{}, line.Missing(msgAName)
	}
	draft := Draft{Name: line.Run().Raw}
	kind := line.TakeAny(s.Kinds...)
	if kind == nil {
		if line.Done() {
			return draft, line.Missing(text.Or(s.Kinds...))
		}
		return draft, line.Unknown(words.CodeBadCard, msgBadKind.With(line.Peek(), text.Or(s.Kinds...)), words.Forms(s.Kinds...))
	}
	draft.Kind = kind.Name
	for !line.Done() {
		if line.TakeMark(",") {
			continue
		}
		key := s.FindKey(line.Peek())
		if key == nil {
			return draft, line.Unknown(words.CodeBadCard, msgUnknownKey.With(line.Peek(), text.And(s.KeyNames()...)), words.Forms(s.KeyNames()...))
		}
		line.Next()
		value := words.Yes.Name
		if given := line.TakeMark("="); given || key.Type != Flag {
			// In `text= quick`, the value was left out: it is not "quick".
			if !given || line.Done() || line.Ahead(1).IsMark("=") || !line.Peek().Joined && s.FindKey(line.Peek()) != nil {
				return draft, words.Fail(words.CodeBadCard, msgNoValue.With(key.label(), key.Description()))
			}
			if key.Type == Text {
				value = line.Run().Raw
			} else {
				value = line.Next().Raw
			}
		}
		draft.Values = append(draft.Values, Value{key, value})
	}
	return draft, nil
}

// check returns the card, or every fault in its draft.
func (s *Schema) check(draft Draft, chosen []*words.Term) (*Card, []Fault) {
	var faults []Fault
	card := &Card{Name: tidy(draft.Name), schema: s, draft: draft, values: make([]string, len(s.Keys)), chosen: chosen}
	card.Spelled = s.Vocabulary.Spell(card.Name)
	if words.Fold(card.Name) == "" {
		faults = append(faults, Fault{Part: InName, Err: words.Fail(words.CodeBadCard, msgNoName)})
	}
	kind := words.New(draft.Kind)
	if card.Kind = words.Find(kind, s.Kinds...); card.Kind == nil {
		faults = append(faults, Fault{Part: InKind, Err: words.Fail(words.CodeBadCard, msgBadKind.With(kind, text.Or(s.Kinds...)))})
	}
	for i, given := range draft.Values {
		key := given.Key
		value, err := key.read(given.Value, chosen)
		switch {
		case err != nil:
		case slices.ContainsFunc(draft.Values[:i], func(v Value) bool { return v.Key == key }):
			err = words.Fail(words.CodeBadCard, msgKeyTwice.With(key.label()))
		case card.Kind == nil || key.allows(card.Kind):
			card.values[slices.Index(s.Keys, key)] = value
		case value != "" && value != "0": // spreadsheets fill unused cells with 0
			err = words.Fail(words.CodeBadCard, msgWrongKind.With(key.label(), text.Or(key.Kinds...), card.Kind))
		}
		if err != nil {
			faults = append(faults, Fault{InKey, key, err})
		}
	}
	if card.Kind != nil {
		card.fillDefaults()
		var err error
		card.Compiled, err = s.Compile(card)
		faults = addCompileFaults(faults, err)
	}
	if faults != nil {
		return nil, faults
	}
	card.keys, card.tags = card.foldNames(), strings.FieldsFunc(words.Fold(card.Value(Tags)), func(c rune) bool { return c == ',' })
	return card, nil
}

// addCompileFaults leaves out what may only follow from a fault that is known already.
func addCompileFaults(faults []Fault, err error) []Fault {
	if joined, ok := err.(interface{ Unwrap() []error }); ok { //nolint:errorlint // the tree is walked here
		for _, each := range joined.Unwrap() {
			faults = addCompileFaults(faults, each)
		}
		return faults
	}
	switch at, ok := errors.AsType[blamed](err); {
	case ok && !slices.ContainsFunc(faults, func(f Fault) bool { return f.Key == at.key }):
		return append(faults, Fault{InKey, at.key, at.error})
	case !ok && err != nil && faults == nil:
		return []Fault{{Part: InWhole, Err: err}}
	}
	return faults
}

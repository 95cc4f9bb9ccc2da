package rules

import (
	"encoding/json"
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// TypedSide is one side of a damage calculation, as a person types it.
type TypedSide struct{ Sum, Level, Colours string }

// Worked is a battle worked out with no game.
type Worked struct {
	Steps text.Text
	Rules []core.RuleID
	State json.RawMessage
}

// Calculate works a battle out under options given as NAME=VALUE pairs.
func Calculate(attacker, defender TypedSide, pairs string) (Worked, error) {
	chosen, err := readOptions(pairs)
	if err != nil {
		return Worked{}, err
	}
	var c clash
	for role, typed := range [2]TypedSide{attacker, defender} {
		if part, err := c[role].read(typed, chosen.Items(optionRing)); err != nil {
			return Worked{}, text.Error{Text: msgBadSide.With(sideNames[role], part, text.Explain(err))}
		}
	}
	agreed := rulingsOf(chosen)
	c.work(agreed)
	var report core.Report
	c.cite(&report)
	slices.Sort(report.Rules)
	state, err := json.Marshal(c.State())
	steps := text.Lazy(func(lang text.Lang) string { return c.drawAlone(agreed.counterDraw, lang) })
	return Worked{steps, slices.Compact(report.Rules), state}, err
}

// readOptions reads the pairs as an `option` line does, so that a new colour is not cut into known words.
func readOptions(pairs string) (options.Values, error) {
	chosen, typed := options.Defaults(Options), "option "+pairs
	var line words.Line
	err := line.Read(typed, words.Lexicon{Vocabulary: words.General})
	if err == nil && !line.Done() {
		chosen, _, err = chosen.Read(&line)
	}
	return chosen, err
}

// read returns the part that it stopped at.
func (f *sideTotals) read(typed TypedSide, ring []*words.Term) (part text.Text, err error) {
	if f.sum, err = readNumber(typed.Sum); err != nil {
		return msgPartSum, err
	}
	if f.level, err = readNumber(typed.Level); err != nil {
		return msgPartLevel, err
	}
	return msgPartColours, f.colours.read(typed.Colours, ring)
}

func readNumber(typed string) (int, error) {
	word := words.New(typed)
	word.Quoted = word.IsTimes() // x3 is a repeat, and no number here
	return word.Number()
}

// colourNames lets a colour stand for a card, so that 赤2枚 repeats it as 木2枚 does.
type colourNames []*words.Term

func (names colourNames) Knows(key string) bool {
	return words.Find(words.Word{Key: key}, names...) != nil
}

func (t *tally) read(typed string, terms []*words.Term) error {
	ring := ringOf(terms)
	line, err := words.Phrase(typed, words.Lexicon{Vocabulary: colourVocabulary, Names: colourNames(slices.Concat(colourTerms, terms))})
	if err != nil {
		return err
	}
	for !line.Done() {
		if line.TakeMark("/") || line.TakeAny(words.None, termColourless) != nil {
			continue
		}
		term, copies, err := readRepeated(line, func(l *words.Line) (*words.Term, error) {
			if known := words.Find(l.Peek(), colourTerms...); known != nil && !ring.Has(Colour(known.Name)) {
				return nil, text.Error{Text: msgOffRing.With(known, ring)}
			}
			return l.OneOf(terms...)
		})
		if err != nil {
			return err
		}
		t.add(ring, Colour(term.Name), copies)
	}
	return nil
}

var (
	msgBadSide     = text.Define("{0}'s {1}: {2}", "{0}の{1}: {2}")
	msgPartSum     = text.Define("sum", "合計")
	msgPartLevel   = text.Define("level", "レベル")
	msgPartColours = text.Define("colours", "色")
)

package playtest

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/lookup"
)

// Warning is something that a designer should know of the cards.
type Warning struct {
	Card    string `json:"card,omitempty"`
	Code    string `json:"code"`
	Message string `json:"message"`

	compared bool // only the compared set-up has it
}

const (
	codeNeverPlayed = "never-played"
	codeTextIgnored = "text-ignored"
)

// Warnings lists those that are known before any game.
func (p *Plan) Warnings(lang text.Lang) []Warning {
	return p.gather(lang, func(setup int) []engine.CardWarning { return p.Setups[setup].Warnings })
}

// gather gives a warning once, and says so if only the compared set-up has it.
func (p *Plan) gather(lang text.Lang, of func(setup int) []engine.CardWarning) []Warning {
	warnings, seen := []Warning{}, map[Warning]bool{}
	for setup := range p.Setups {
		for _, found := range of(setup) {
			w := Warning{Card: found.Card, Code: found.Code, Message: found.Message.In(lang)}
			if seen[w] {
				continue
			}
			if seen[w] = true; setup > 0 {
				w.Message, w.compared = msgWhenCompared.With(found.Message).In(lang), true
			}
			warnings = append(warnings, w)
		}
	}
	return warnings
}

func (r *Results) warnings(lang text.Lang) []Warning {
	return append(r.plan.Warnings(lang), r.plan.gather(lang, r.playWarnings)...)
}

// playWarnings names the cards that the win rates leave out, whole or in part.
func (r *Results) playWarnings(setup int) (warnings []engine.CardWarning) {
	for place, card := range r.plan.Setups[setup].Lineup {
		warn := func(code string, why *text.Phrase) {
			warnings = append(warnings, engine.CardWarning{CardFault: engine.CardFault{Message: why.With(card.Title)}, Card: card.Name, Code: code})
		}
		if card.Seats != nil && r.Games() > 0 && r.tallies[setup].played[place] == 0 {
			warn(codeNeverPlayed, msgNeverPlayed)
		}
		if card.HasText {
			warn(codeTextIgnored, msgTextIgnored)
		}
	}
	return warnings
}

// onlyText warns of each house rule that has neither a clause nor an option.
func onlyText(position engine.Position, house features.House) (warnings []engine.CardWarning) {
	for _, rule := range lookup.HouseRules(position, house) {
		if len(rule.Clauses) == 0 && rule.Sets() == nil {
			why := msgRuleIgnored.With(text.Raw(rule.ID))
			warnings = append(warnings, engine.CardWarning{CardFault: engine.CardFault{Message: why}, Code: codeTextIgnored})
		}
	}
	return warnings
}

var (
	msgRuleIgnored  = text.Define("{0} has no “Clause:” or “Option:”, so programs cannot follow it.", "{0}には「条項:」も「オプション:」もないため、プログラムは従えません。")
	msgNeverPlayed  = text.Define("No program played {0} in any game.", "{0}は、どのゲームでも使われませんでした。")
	msgTextIgnored  = text.Define("Programs cannot follow the free text of {0}, so the win rates leave it out.", "{0}のテキストはプログラムには処理できないため、勝率に反映されていません。")
	msgWhenCompared = text.Define("In the comparison: {0}", "比較側: {0}")
)

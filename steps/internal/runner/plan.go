package runner

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/world"
)

// GameSlot is the slot of the general step that starts a game, and so chooses the scenario's steps.
const GameSlot = "game"

// plan is a scenario whose steps have been looked up before any of them runs.
type plan struct {
	*Result
	steps []feature.Step
	calls []call
}

func (l *Library) plan(file *feature.File, scenario feature.Scenario) *plan {
	p := &plan{steps: scenario.Steps, Result: &Result{
		Title: scenario.Title, Name: scenario.Name, Row: scenario.Row, File: file.Path, Line: scenario.Line,
	}}
	p.Game, p.Rule = l.ruleOf(scenario.Tags)
	for _, step := range scenario.Steps {
		calls := slices.DeleteFunc(matches(step.Text, l.steps), func(c call) bool { return !c.Serves(p.Game) })
		if len(calls) == 1 {
			if typed, starts := calls[0].slot(GameSlot); starts {
				p.Game = l.Game(typed)
			}
			p.calls = append(p.calls, calls[0])
		}
		if p.Failure == nil {
			p.Failure = l.misuse(step, calls, p.Game)
		}
	}
	if p.Failure == nil && !p.checksSomething() {
		p.Failure = &Failure{Cause: Empty, Line: scenario.Line, Problem: msgNoCheck, Nearest: "Then the move is legal"}
		if len(p.steps) == 0 {
			p.Failure.Problem, p.Failure.Nearest = msgNoSteps, ""
		}
	}
	return p
}

// rules is the ID that the scenario is tagged with, or else those that its steps name.
func (p *plan) rules() (rules []string) {
	if p.Rule != "" {
		return []string{p.Rule}
	}
	for _, c := range p.calls {
		if rule, named := c.slot("rule"); named {
			rules = append(rules, rule)
		}
	}
	return rules
}

func (p *plan) checksSomething() bool {
	for i, c := range p.calls {
		if c.Role == world.Check && !p.steps[i].Background {
			return true
		}
	}
	return false
}

// misuse says why a step cannot run as it is written, or is nil.
func (l *Library) misuse(step feature.Step, calls []call, game string) *Failure {
	failure := &Failure{Cause: Mistyped, Line: step.Line, Step: step.Typed}
	if len(calls) == 0 {
		return l.undefined(failure, step, game)
	}
	c, hasBlock := calls[0], step.DocLine > 0 || step.Rows != nil
	rule, namesRule := c.slot("rule")
	typedGame, startsGame := c.slot(GameSlot)
	switch {
	case len(calls) > 1:
		var phrases []text.Text
		for _, c := range calls {
			phrases = append(phrases, msgQuoted.With(text.Raw(c.Phrase)))
		}
		failure.Cause, failure.Problem = Ambiguous, msgAmbiguous.With(text.And(phrases...))
	case step.Outcome && c.Role != world.Check:
		failure.Problem, failure.Nearest = msgActsUnderThen, string(c.Role)+" "+step.Text
	case c.TakesBlock() && !slices.ContainsFunc(step.Doc, func(line string) bool { return line != "" }) && step.Rows == nil:
		failure.Problem = msgNeedsBlock
	case !c.TakesBlock() && hasBlock:
		failure.Problem = msgTakesNoBlock
	case startsGame && game == "":
		failure.Problem = l.UnknownGame(typedGame)
	case namesRule && !slices.Contains(l.rules, rule):
		// A misspelt ID is never cited, so "is not cited" would pass for ever.
		failure.Problem = msgUnknownRule.With(text.Raw(rule))
		failure.Nearest = step.Keyword + " " + strings.Replace(step.Text, " "+rule, " "+l.NearestRule(rule), 1)
	default:
		return nil
	}
	return failure
}

// UnknownGame says that there is no such game, and which there are.
func (l *Library) UnknownGame(typed string) text.Text {
	var names []text.Raw
	for _, game := range l.games {
		names = append(names, text.Raw(game.Name()))
	}
	return msgUnknownGame.With(text.Raw(typed), text.And(names...))
}

func (l *Library) undefined(failure *Failure, step feature.Step, game string) *Failure {
	failure.Cause, failure.Problem = Undefined, msgUndefined
	if elsewhere := matches(step.Text, l.steps); len(elsewhere) > 0 {
		failure.Problem = msgOtherGame.With(text.Raw(elsewhere[0].Game))
		if game == "" {
			failure.Nearest = "Given a game of " + elsewhere[0].Game + " between Aki and Ben"
			return failure
		}
	}
	if !strings.Contains(step.Text, " ") && len(step.Text) > utf8.RuneCountInString(step.Text) {
		failure.Problem = text.Sentences(msgUndefined, msgInEnglish)
	}
	failure.Nearest = step.Keyword + " " + l.nearestStep(step, game)
	return failure
}

// inOurWords keeps "the move is illegal" from being mended to "the move is legal".
var inOurWords = strings.NewReplacer(
	" is illegal", " is refused", " is not legal", " is refused", " is not allowed", " is refused", " is rejected", " is refused",
	" is allowed", " is legal", " is accepted", " is legal", " wins", " has won")

// nearestStep falls back on the steps that can say anything, where no other is alike.
func (l *Library) nearestStep(step feature.Step, game string) string {
	among := l.Steps(game)
	if step.Outcome {
		among = slices.DeleteFunc(among, func(d *world.Definition) bool { return d.Role != world.Check })
	}
	nearest, alike := world.Nearest(inOurWords.Replace(step.Text), among)
	parts := strings.Split(step.Text, `"`)
	switch {
	case alike || step.Outcome:
		return nearest
	case game == "":
		return "a game of {game} between {names}"
	case len(parts) == 3 && parts[2] == "":
		return `the line "` + parts[1] + `" is typed`
	case !strings.Contains(step.Text, " "):
		return `the line "` + step.Text + `" is typed`
	}
	return nearest
}

package suite

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/cucumber/godog"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/feature"
	"example.com/tabletop/steps/internal/report"
	"example.com/tabletop/steps/internal/world"
)

// scenario is one scenario under way. It travels in godog's context.
type scenario struct {
	world.World
	library         *Library
	pickle          *godog.Scenario
	written         []feature.Step // those still to run; empty in a suite that is not ours
	step            feature.Step   // the one being run
	checked, failed bool

	japanese bool                           // godog has been given the Japanese phrases
	lines    []string                       // and these steps, which are lines
	unread   map[*godog.Step]engine.Verdict // on the steps that are neither; nil in a suite that is not ours

	// A refusal fails the scenario, unless the very next step asserts it.
	refusal   *report.Failure
	refusedAt *godog.Step
}

type scenarioKey struct{}

func scenarioIn(ctx context.Context) *scenario { return ctx.Value(scenarioKey{}).(*scenario) }

func (l *Library) beforeScenario(ctx context.Context, pickle *godog.Scenario) (context.Context, error) {
	s := &scenario{World: world.World{Match: engine.NewMatch(games.All())}, library: l, pickle: pickle}
	return context.WithValue(ctx, scenarioKey{}, s), nil
}

func (s *scenario) begin(step *godog.Step) {
	s.step = feature.Step{PickleStep: step}
	if len(s.written) > 0 {
		s.step, s.written = s.written[0], s.written[1:]
	}
}

// afterStep also sees the steps that an importer has added to ours.
func afterStep(ctx context.Context, step *godog.Step, status godog.StepResultStatus, _ error) (context.Context, error) {
	s := scenarioIn(ctx)
	s.failed = s.failed || status != godog.StepPassed
	s.checked = s.checked || s.step.IsThen() && !s.step.Background
	switch last := step == s.pickle.Steps[len(s.pickle.Steps)-1]; {
	case status != godog.StepPassed:
	case s.refusal != nil && (last || step != s.refusedAt):
		return ctx, s.refusal
	case last && !s.checked:
		return ctx, &report.Failure{Cause: report.Empty, Line: int(s.pickle.Location.Line), Problem: msgNoCheck, Nearest: "Then the move is legal"}
	}
	return ctx, nil
}

// game is the one in play, or before there is one the game of the scenario's rule.
func (s *scenario) game() string {
	if position := s.Match.Position(); position.Exists() {
		return position.Game().Name()
	}
	game, _ := ruleOf(s.pickle.Tags)
	return game
}

// run carries out the step that godog has matched, in the meaning that the game gives it.
func (s *scenario) run(meanings []*world.Definition, args world.Args) error {
	game := s.game()
	at := slices.IndexFunc(meanings, func(d *world.Definition) bool { return d.Serves(game) })
	if at < 0 {
		return s.library.undefined(s.step, game, engine.Verdict{})
	}
	d := meanings[at]
	s.Doc = s.step.Doc()
	if failure := s.misuse(d, args); failure != nil {
		return failure
	}
	if s.refusal != nil && !d.AssertsRefusal {
		return s.refusal
	}
	s.refusal, s.checked = nil, s.checked || d.Role == world.Check && !s.step.Background
	err := d.Call(&s.World, args)
	if _, refused := errors.AsType[*world.Refusal](err); refused {
		s.refusal, s.refusedAt = s.failure(err), s.step.PickleStep
	} else if err != nil {
		return s.failure(err)
	}
	return nil
}

// misuse says why the step cannot run as it is written, or is nil.
func (s *scenario) misuse(d *world.Definition, args world.Args) *report.Failure {
	argument := func(slot string) string {
		if at := slices.Index(d.Slots, slot); at >= 0 {
			return args[at]
		}
		return ""
	}
	step, game, rule := s.step, argument("game"), argument("rule")
	failure := step.Fails(report.Mistyped, nil)
	switch {
	case step.IsThen() && d.Role != world.Check:
		failure.Problem, failure.Nearest = msgActsUnderThen, string(d.Role)+" "+step.Text
	case d.TakesDoc() && strings.TrimSpace(s.Doc) == "":
		failure.Problem = msgNeedsDoc
	case d.TakesDoc() && step.Argument.DataTable != nil:
		failure.Problem = msgTakesNoTable
	case !d.TakesDoc() && step.Argument != nil:
		failure.Problem = msgTakesNoDoc
	case game != "" && GameName(game) == "":
		failure.Problem = UnknownGame(game)
	case rule != "" && features.Find(engine.RuleID(rule)) == nil && !slices.Contains(s.houseIDs(), rule):
		// A misspelt ID is never cited, so "is not cited" would pass for ever.
		failure.Problem = msgUnknownRule.With(text.Raw(rule))
		failure.Nearest = step.Saying(replaceLast(step.Text, rule, NearestRule(rule, s.houseIDs()...)))
	default:
		return nil
	}
	return failure
}

func replaceLast(s, old, with string) string {
	at := strings.LastIndex(s, old)
	return s[:at] + with + s[at+len(old):]
}

// failure is a step's error with its place and the table.
func (s *scenario) failure(err error) *report.Failure {
	failure := s.step.Fails(report.Failed, nil)
	if inDoc, ok := errors.AsType[*world.DocError](err); ok {
		failure.Line, failure.Step, err = s.step.DocLine+inDoc.Index, inDoc.Line, inDoc.Err
	}
	if mismatch, ok := errors.AsType[*world.Mismatch](err); ok {
		failure.Expected, failure.Happened = mismatch.Expected, mismatch.Happened
	} else {
		failure.Problem = text.Explain(err)
	}
	if position := s.Match.Position(); position.Exists() {
		failure.Table = position.Picture()
	}
	return failure
}

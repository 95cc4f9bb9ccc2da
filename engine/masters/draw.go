package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	verbDraw = vocabulary.Verb("draw", drawForms, words.Verb{Bare: true, Usages: []words.Usage{
		words.NewUsage(formDraw, helpDraw, "end", "draw", "ドロー"),
	}})
	verbSkip = vocabulary.Verb("skip", "スキップ すきっぷ 引かない ドローしない 見送る", words.Verb{Bare: true, Usages: []words.Usage{
		words.NewUsage(formSkip, helpSkip, "end", "skip", "スキップ"),
	}})
)

// turnDraw is `draw` or `skip`.
type turnDraw struct {
	actor
	declined bool
}

func readDraw(t *table, line *words.Line) (core.Move, error) {
	declined := line.Verb == verbSkip
	if declined {
		line.Take(termDraw) // ドローをスキップ
	} else {
		takeCount(line, 1)
	}
	return &turnDraw{t.actor(kit.Speaker(line, t.Active)), declined}, nil
}

func (m *turnDraw) Make(r *core.Report) error {
	t := m.Table
	switch {
	case !m.HasTurn():
		return m.outOfTurn()
	case t.Turn == 1:
		return core.Refuse(ruleFirstTurn, msgNoFirstDraw.With(m.Name())).Also(ruleDraw)
	case t.Phase != phaseDraw:
		return core.Refuse(ruleDraw, msgDrawIsOver.With(m.Name())).Also(ruleTurnPhases)
	case m.declined && t.mustDraw:
		return core.Refuse(ruleDrawOptional, msgMustDraw.With(m.Name())).Also(ruleDraw).Instead(msgType.With(quoteLine("draw")))
	case m.declined:
		t.Phase = phaseMain
		r.Tell(eventSkip, ruleDrawOptional, m.Seat, msgSkips.With(m.Name()))
	default:
		t.drawForTurn(r)
	}
	t.acted = true
	return nil
}

func (m *turnDraw) Spell() string {
	if m.declined {
		return "skip"
	}
	return "draw"
}

func (a actor) drawComesFirst(timing core.RuleID) *core.Refusal {
	return core.Refuse(timing, msgDrawFirst.With(a.Name())).Also(ruleTurnPhases, ruleDraw).Instead(msgType.With(quoteLine("draw")))
}

func (t *table) drawForTurn(r *core.Report) {
	t.Phase = phaseMain
	t.draw(r, t.Active, 1, ruleDraw, msgDraws)
	t.checkDeck(r)
}

var (
	formDraw = text.Define("draw", "ドロー")
	helpDraw = text.Define(
		"Take the turn's draw. Any later move implies it.",
		"ターンの初めに1枚引く。次の行動を入力すれば省略できる。")
	formSkip       = text.Define("skip", "スキップ")
	helpSkip       = text.Define("Decline the turn's draw.", "ターンのドローを見送る。")
	msgNoFirstDraw = text.Define(
		"{0} goes first, so turn 1 has no draw.",
		"{0}は先攻なので、1ターン目にドローはありません。")
	msgDrawIsOver = text.Define(
		"{0}'s draw phase is over for this turn.",
		"{0}のこのターンのドローフェイズは終わっています。")
	msgMustDraw = text.Define(
		"This table plays with draw=must, so {0} cannot decline.",
		"この対戦は draw=must なので、{0}はドローを見送れません。")
	msgType      = text.Define("Type {0}.", "{0}と入力してください。")
	msgSkips     = text.Define("{0} does not draw.", "{0}はドローを見送ります。")
	msgDrawFirst = text.Define(
		"It is still the draw phase: {0} settles the draw first.",
		"まだドローフェイズです。{0}は先にドローを済ませてください。")
	msgDraws = text.Define("{0} draws {1} {1|card|cards}.", "{0}は{1}枚引きます。")
)

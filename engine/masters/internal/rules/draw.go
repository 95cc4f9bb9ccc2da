package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	verbDraw = Vocabulary.Verb("draw", drawForms, words.Verb{Usages: []words.Usage{
		words.NewUsage(formDraw, helpDraw, "end", "draw", "ドロー"),
	}})
	verbSkip = Vocabulary.Verb("skip", "スキップ すきっぷ 見送る", words.Verb{Usages: []words.Usage{
		words.NewUsage(formSkip, helpSkip, "end", "skip", "スキップ"),
	}})
)

// turnDraw is `draw` or `skip`.
type turnDraw struct {
	Actor
	declined bool
}

var (
	slotCount  = &talk.Slot{Name: "count", Takes: talk.ANumber}
	slotCopies = &talk.Slot{Name: "count", Takes: talk.ACount} // where a bare number would be a rank

	saysDraw = &talk.Move{Verb: verbDraw, Slots: []*talk.Slot{slotCount}, Terse: `draw`, Says: `
		draw [{count}] [of] [card]; [from [top of] deck]; [draw phase]
		take ([{my}] draw | card); [from deck]
		[[カード] [{count}] を]; ドロー; [山札 [の 上] から]; [ドロー フェイズ [で|に]]`,
	}
	saysSkip = &talk.Move{Verb: verbSkip, Terse: `skip`, Says: `
		skip [[{my}] draw [phase]]
		[go] not (draw [card] | take [{my}] draw | want (card|draw) | need (card|draw)) [phase]
		ドロー [フェイズ] を; スキップ
		[カード を]; ドロー [が] ない
		ない ドロー`,
	}
)

func readDraw(t *Table, said *talk.Said) (core.Move, error) {
	return &turnDraw{t.Actor(kit.Speaker(said, t.Active)), said.Move == saysSkip}, said.CheckNumber(slotCount, t.TurnDraws, msgCardsAre)
}

func (m *turnDraw) Make(r *core.Report) error {
	t := m.Table
	if err := r.Enforce(m.check()); err != nil {
		return err
	}
	event := onDraw
	if m.declined {
		event = onSkip
	}
	if !m.declined || t.drawObjection() == nil { // or else nothing would be left to do
		if _, err := m.attempt(r, kit.Piece{}, event); err != nil {
			return err
		}
	}
	if m.HasTurn() {
		t.Phase, t.acted = max(t.Phase, PhaseMain), true
	}
	if m.declined {
		r.Tell(eventSkip, ruleDrawOptional, m.Seat, msgSkips.With(m.Name()))
	} else {
		t.draw(r, m.Seat, t.TurnDraws, ruleDraw, msgDraws)
		t.checkDeck(r)
	}
	return m.finish(r, nil, kit.Piece{}, event)
}

func (t *Table) drawObjection() *core.Refusal {
	return kit.Objection(t, kit.Deed{Event: onDraw, Seat: t.Active})
}

func (m *turnDraw) check() *core.Refusal {
	switch t := m.Table; {
	case !m.HasTurn():
		return m.outOfTurn()
	case t.ShieldBroken && t.Phase == PhaseDraw:
		return t.shieldComesFirst()
	case t.Turn == 1:
		return core.Refuse(ruleFirstTurn, msgNoFirstDraw.With(m.Name())).Also(ruleDraw)
	case t.Phase != PhaseDraw:
		return core.Refuse(ruleDraw, msgDrawIsOver.With(m.Name())).Also(ruleTurnPhases)
	case m.declined && t.MustDraw && t.drawObjection() == nil:
		return core.Refuse(ruleDrawOptional, msgMustDraw.With(m.Name())).Also(ruleDraw).Instead(msgType.With(quoteLine("draw")))
	}
	return nil
}

func (m *turnDraw) Spell() string {
	if m.declined {
		return "skip"
	}
	return "draw"
}

func (a Actor) drawComesFirst(timing core.RuleID) *core.Refusal {
	return core.Refuse(timing, msgDrawFirst.With(a.Name())).Also(ruleTurnPhases, ruleDraw).Instead(msgType.With(quoteLine("draw")))
}

func (t *Table) drawForTurn(r *core.Report) {
	drawing := kit.Deed{Event: onDraw, Seat: t.Active}
	if t.Phase = PhaseMain; !kit.Skips(t, r, drawing, msgNoDraw) {
		t.draw(r, t.Active, t.TurnDraws, ruleDraw, msgDraws)
		t.checkDeck(r)
		kit.Queue(t, r, drawing)
	}
}

// sayTurnDraw is the size of the turn's draw, in a sentence.
func (t *Table) sayTurnDraw() text.Text {
	if t.TurnDraws == 1 {
		return msgOneCard
	}
	return msgSomeCards.With(text.Num(t.TurnDraws))
}

var (
	formDraw = text.Define("draw", "ドロー")
	helpDraw = text.Define(
		"Take the turn's draw. Any later move implies it.",
		"ターンの初めのドローをする。次の行動を入力すれば省略できる。")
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
	msgNoDraw    = text.Define("There is no draw.", "ドローはありません。")
	msgOneCard   = text.Define("a card", "1枚")
	msgSomeCards = text.Define("{0} cards", "{0}枚")
	msgCardsAre  = text.Define("the number of cards here is {0}.", "ここでの枚数は{0}枚です。")
	msgType      = text.Define("Type {0}.", "{0}と入力してください。")
	msgSkips     = text.Define("{0} does not draw.", "{0}はドローを見送ります。")
	msgDrawFirst = text.Define(
		"It is still the draw phase: {0} settles the draw first.",
		"まだドローフェイズです。{0}は先にドローを済ませてください。")
	msgDraws = text.Define("{0} draws {1} {1|card|cards}.", "{0}は{1}枚引きます。")
)

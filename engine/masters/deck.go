package masters

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// turnDraw is `draw` or `skip`.
type turnDraw struct {
	actor
	declined bool
}

func parseDraw(t *table, line *words.Line) (core.Move, error) {
	declined := line.Verb == verbSkip
	if declined {
		line.Take(termDraw) // ドローをスキップ
	} else {
		takeCount(line, 1)
	}
	return &turnDraw{t.actorOr(line, t.mover()), declined}, nil
}

func (m *turnDraw) Make(r *core.Report) error {
	t := m.t
	switch {
	case !m.hasTurn():
		return m.outOfTurn()
	case t.turn == 1:
		return core.Refuse(ruleFirstTurn, msgNoFirstDraw.With(m.who())).Also(ruleDraw)
	case t.phase != phaseDraw:
		return core.Refuse(ruleDraw, msgDrawIsOver.With(m.who())).Also(ruleTurnPhases)
	case m.declined && t.mustDraw:
		return core.Refuse(ruleDrawOptional, msgMustDraw.With(m.who())).Also(ruleDraw).Instead(msgType.With(typed("draw")))
	case m.declined:
		t.phase = phaseMain
		r.Tell(eventSkip, ruleDrawOptional, m.seat, msgSkips.With(m.who()))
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
	return core.Refuse(timing, msgDrawFirst.With(a.who())).Also(ruleTurnPhases, ruleDraw).Instead(msgType.With(typed("draw")))
}

func (t *table) drawForTurn(r *core.Report) {
	t.phase = phaseMain
	t.draw(r, t.mover(), 1, ruleDraw, msgDraws)
	t.checkDeck(r)
}

// draw gives a player as many of the cards as the deck has. The phrase takes the player and a count.
func (t *table) draw(r *core.Report, seat, count int, rule core.RuleID, phrase *text.Phrase) {
	drawn := min(count, t.deck)
	if drawn > 0 {
		t.deck -= drawn
		t.players[seat].hand += drawn
		t.unseen.Draw(seat, drawn)
		r.Tell(eventDraw, rule, seat, phrase.With(t.seats[seat], text.Num(drawn))).Count = drawn
	}
	if lost := count - drawn; lost > 0 {
		r.Tell(eventDrawsLost, ruleDeckMoment, seat, msgDrawsLost.With(t.seats[seat], text.Num(lost))).Count = lost
		r.Cite(rule)
	}
}

// checkDeck follows every round of draws.
func (t *table) checkDeck(r *core.Report) {
	if t.deck > 0 {
		return
	}
	r.Cite(ruleDeckMoment)
	first, second := t.players[0].shields, t.players[1].shields
	switch {
	case t.reshuffle:
		r.Tell(eventDeckEmpty, ruleDeckReshuffle, words.Nobody, msgDeckEmpty)
	case first == second:
		t.ending = ruleDeckShields
		r.Tell(eventDrawnGame, ruleDeckShields, words.Nobody, msgDeckOutDrawn.With(text.Num(first)))
	case first > second:
		t.win(r, 0, ruleDeckShields, msgDeckOutWin.With(t.seats[0], text.Num(first), text.Num(second)))
	default:
		t.win(r, 1, ruleDeckShields, msgDeckOutWin.With(t.seats[1], text.Num(second), text.Num(first)))
	}
}

func (t *table) reshuffleGraveyards(r *core.Report) {
	var cards pack.Pile
	for seat := range t.players {
		cards.Add(t.players[seat].graveyard.Cards()...)
		t.players[seat].graveyard = pack.Pile{}
	}
	t.deck = cards.Len()
	if t.deck == 0 {
		r.Tell(eventDeckEmpty, ruleDeckReshuffle, words.Nobody, msgNothingToShuffle)
		return
	}
	t.unseen.Reshuffle(cards.Set())
	r.Tell(eventReshuffle, ruleDeckReshuffle, words.Nobody, msgReshuffle.With(text.Num(t.deck)), pack.Names(cards.Cards())...).Count = t.deck
}

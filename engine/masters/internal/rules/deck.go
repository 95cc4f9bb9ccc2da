package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// draw gives a player as many of the cards as the deck has. The phrase takes the player and a count.
func (t *Table) draw(r *core.Report, seat, count int, rule core.RuleID, phrase *text.Phrase) {
	drawn := min(count, t.Deck)
	if drawn > 0 {
		t.Deck -= drawn
		t.Players[seat].Hand += drawn
		t.Unseen.Draw(seat, drawn)
		message := phrase.With(t.Seats[seat], text.Num(drawn))
		if rule == ruleDraw && r.Implied { // it was called for as the turn began
			message = core.Routine(message)
		}
		r.Tell(EventDraw, rule, seat, message).Count = drawn
	}
	if lost := count - drawn; lost > 0 {
		r.Tell(eventDrawsLost, ruleDeckMoment, seat, msgDrawsLost.With(t.Seats[seat], text.Num(lost))).Count = lost
		r.Cite(rule)
	}
}

// checkDeck follows every round of draws.
func (t *Table) checkDeck(r *core.Report) {
	if t.Deck > 0 {
		return
	}
	r.Cite(ruleDeckMoment)
	first, second := t.Players[0].Shields, t.Players[1].Shields
	switch {
	case t.Reshuffle:
		r.Tell(eventDeckEmpty, ruleDeckReshuffle, words.Nobody, msgDeckEmpty)
	case first == second:
		t.End(ruleDeckShields, words.Nobody)
		r.Tell(eventDrawnGame, ruleDeckShields, words.Nobody, msgDeckOutDrawn.With(text.Num(first)))
	case first > second:
		t.win(r, 0, ruleDeckShields, msgDeckOutWin.With(t.Seats[0], text.Num(first), text.Num(second)))
	default:
		t.win(r, 1, ruleDeckShields, msgDeckOutWin.With(t.Seats[1], text.Num(second), text.Num(first)))
	}
}

func (t *Table) reshuffleGraveyards(r *core.Report) {
	var cards pack.Pile
	for seat := range t.Players {
		cards.Add(t.Players[seat].Graveyard.Cards()...)
		t.Players[seat].Graveyard = pack.Pile{}
	}
	t.Deck = cards.Len()
	if t.Deck == 0 {
		r.Tell(eventDeckEmpty, ruleDeckReshuffle, words.Nobody, msgNothingToShuffle)
		return
	}
	t.Unseen.Reshuffle(cards.Set())
	r.Tell(EventReshuffle, ruleDeckReshuffle, words.Nobody, msgReshuffle.With(text.Num(t.Deck)), pack.Names(cards.Cards())...).Count = t.Deck
}

var (
	msgDrawsLost = text.Define(
		"The deck is empty, so {0} goes without {1} {1|card|cards}.",
		"山札がないため、{0}は{1}枚を引けません。")
	msgDeckEmpty = text.Define(
		"The deck has run out. The graveyards replace it at the end of this turn.",
		"山札が尽きました。このターンの終わりに墓地を山札にします。")
	msgDeckOutDrawn = text.Define(
		"The deck has run out with {0} {0|shield|shields} each. The game is drawn.",
		"山札が尽きました。シールドが{0}枚ずつなので引き分けです。")
	msgDeckOutWin = text.Define(
		"The deck has run out. {0} wins on shields, {1} to {2}!",
		"山札が尽きました。シールド{1}対{2}で{0}の勝ちです！")
	msgNothingToShuffle = text.Define(
		"The deck stays empty, since both graveyards are.",
		"墓地にカードがないため、山札は空のままです。")
	msgReshuffle = text.Define(
		"Shuffle both graveyards into a new deck of {0} {0|card|cards}.",
		"2人の墓地を合わせて切り、{0}枚の新しい山札にしてください。")
)

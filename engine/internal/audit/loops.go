// Package audit looks over a list of cards for abilities that repeat for ever. It judges no move, and
// where it cannot be sure it says nothing.
package audit

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Game is one game's facts.
type Game struct {
	*core.Setup
	Clauses *core.Clauses
	// Moves lists what the rules let a player do with a card any number of times, given its costs.
	Moves func(*cards.Card) []Move
	// Kind is what a card is to an effect while it is in play, or 0 if it never is.
	Kind func(*cards.Card) clause.Kinds
	// Has says whether a card has one of the game's traits, other than its kind.
	Has func(*cards.Card, *words.Term) Truth
}

// Move is one thing that a player can do with a card.
type Move struct {
	Events   []string // that it raises, by name
	From, To Zone
	Mana     int
	Tumbles  bool // the card, which must be risen
	OfPlayer bool // the card has no part in its events
	// Idle is for a move that is not worth repeating unless the card has a trigger on it.
	Idle bool
	// Repeats says that {0} can do it for ever.
	Repeats *text.Phrase
}

// Zone is where a card is.
type Zone uint8

// The zones.
const (
	InPlay Zone = iota
	InHand
	Buried
)

// FreeLoops has a warning for each card, and each house rule, that can repeat for ever at no cost.
func (g *Game) FreeLoops() (warnings []cards.Warning) {
	for _, rule := range g.House.Additions() {
		if c := g.runaway(g.newTrial(nil), rule.Clauses); c != nil {
			warnings = append(warnings, cards.Warning{Code: cards.CodeFreeLoop, Why: msgHouseRunsAway.With(text.Raw(rule.ID), c)})
		}
	}
	for _, card := range g.Cards.All() {
		if why := g.loopOf(card); why != nil {
			warnings = append(warnings, cards.Warning{Card: card, Code: cards.CodeFreeLoop, Why: why})
		}
	}
	return warnings
}

func (g *Game) loopOf(card *cards.Card) text.Text {
	if kit.ClausesOf(card) == nil && g.House.Size == 0 {
		return nil
	}
	start, moves := g.newTrial(card), g.Moves(card)
	if c := g.runaway(start, kit.ClausesOf(card)); c != nil {
		return msgRunsAway.With(card, c)
	}
	for _, move := range moves {
		if !repeats(start, move, moves) {
			continue
		}
		why := msgNothingLimits
		if move.Mana > 0 || move.Tumbles || move.From != move.To {
			why = msgPaysForItself
		}
		return text.Sentences(move.Repeats.With(card), text.Text(why))
	}
	return nil
}

// runaway returns a trigger that sets itself off, or nil. Harm is no cost here, since it is often the very link.
func (g *Game) runaway(start trial, clauses []*clause.Clause) *clause.Clause {
	for _, c := range clauses {
		if c.Form != clause.Trigger || !slices.Contains(raisedByEffects, c.Event.Name) {
			continue
		}
		t, cause := start, happening{event: c.Event, about: aPlayer}
		if c.Cards.Pick == clause.Self && !g.Clauses.PlayersFight {
			cause.about, cause.card = thisCard, t.card
		}
		if c.Event.Name == "destroyed" && cause.about == thisCard {
			t.zone = Buried
		}
		t.sought, t.home, cause.theirs = c, t.zone, c.Whose == clause.Theirs
		if t.fire(listener{Clause: c, ofHouse: t.card == nil}, cause); t.cameRound && t.isFree() {
			return c
		}
	}
	return nil
}

// repeats reports whether a move leaves its player as able to make it as before.
func repeats(t trial, move Move, all []Move) bool {
	t.zone, t.home = move.From, move.From
	t.make(move)
	// A card that went back to the hand can be played again.
	if at := slices.IndexFunc(all, func(m Move) bool { return m.From == t.zone && m.To == move.From }); t.zone == InHand && move.From == InPlay && at >= 0 {
		t.make(all[at])
	}
	isReady := t.zone == move.From && (!move.Tumbles || !t.tumbled)
	return isReady && !t.harmed && (t.hadAPart || !move.Idle) && t.isFree()
}

// Waives reports whether a house rule or the card itself always sets a rule aside for it.
func (g *Game) Waives(card *cards.Card, rule core.RuleID) bool {
	t := g.newTrial(card)
	for l := range t.listeners(clause.HasWaiver, happening{}) {
		if l.Rule == string(rule) && l.If == nil && t.concerns(l, happening{about: thisCard, card: card}) == Yes {
			return true
		}
	}
	return false
}

var (
	msgRunsAway      = text.Define("{0} has a trigger that sets itself off again, with no cost or limit: {1}", "{0}の次の能力は、コストも回数制限もなく自分自身を誘発し続けます: {1}")
	msgHouseRunsAway = text.Define("The rule {0} sets itself off again, with no cost or limit: {1}", "ハウスルール{0}は、コストも回数制限もなく自分自身を誘発し続けます: {1}")
	msgNothingLimits = text.Define("It costs nothing, and has no limit.", "コストも回数制限もありません。")
	msgPaysForItself = text.Define("Its effects give back all that it takes, and it has no limit.", "支払った分が効果ですべて戻り、回数制限もありません。")
)

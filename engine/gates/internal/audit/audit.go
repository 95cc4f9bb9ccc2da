// Package audit finds what is odd about a list of cards for this game.
package audit

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/audit"
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Cards implements core.About.Audit.
func Cards(setup *core.Setup) []cards.Warning {
	table, err := rules.NewTable(setup)
	if err != nil {
		return nil // there is no game under these options
	}
	game := &audit.Game{Setup: setup, Clauses: rules.Clauses, Kind: kindOf, Has: has}
	game.Moves = func(card *cards.Card) []audit.Move { return movesOf(game, table, rules.Compiled(card)) }
	return slices.Concat(game.FreeLoops(), unreachable(setup), falseTokens(setup.Cards))
}

// falseTokens finds the effects that would make a token of a spell or an alter.
func falseTokens(book *cards.Book) (warnings []cards.Warning) {
	for _, card := range book.All() {
		for _, c := range kit.ClausesOf(card) {
			for _, e := range c.Effects {
				if token := book.FindFirst(e.Name.Keys); e.Action == clause.Token && token != nil && token.Kind != rules.KindCreature {
					warnings = append(warnings, cards.Warning{Card: card, Code: cards.CodeUnknownName, Why: msgFalseToken.With(card, token)})
				}
			}
		}
	}
	return warnings
}

func movesOf(game *audit.Game, table *rules.Table, c *rules.Card) []audit.Move {
	play := audit.Move{Events: []string{"play", "enter"}, From: audit.InHand, Repeats: msgPlayed}
	if !game.Waives(c.Card, rules.RulePlayMana) {
		play.Mana = table.CostOf(0, c)
	}
	if c.Kind == rules.KindSpell {
		// It is buried only once it has resolved, so what it finds in the graveyard is another copy.
		if c.Copies() == 0 || c.Copies() == 1 {
			return nil
		}
		play.Events, play.To, play.Repeats = play.Events[:1], audit.Buried, msgCast
		return []audit.Move{play}
	}
	moves := []audit.Move{play, {Events: []string{"gate"}, Mana: table.GateCost(), OfPlayer: true, Idle: true, Repeats: msgGates}}
	if c.Use.Clauses != nil {
		use := audit.Move{Events: []string{"use"}, Repeats: msgUsed}
		if !game.Waives(c.Card, rules.RuleUse) {
			use.Mana, use.Tumbles = c.UseMana, c.UseTumble
		}
		moves = append(moves, use)
	}
	if c.Kind == rules.KindCreature {
		attack := audit.Move{Events: []string{"attack", "fight", "hit", "fight-end"}, Tumbles: !game.Waives(c.Card, rules.RuleAttackDeclare), Repeats: msgAttacks}
		if c.Stats.Power == 0 {
			attack.Events = slices.Delete(attack.Events, 2, 3)
		}
		moves = append(moves, attack)
	}
	return moves
}

func kindOf(card *cards.Card) clause.Kinds {
	switch card.Kind {
	case rules.KindCreature:
		return clause.Creature
	case rules.KindAlter:
		return clause.Alter
	}
	return 0
}

func has(card *cards.Card, trait *words.Term) audit.Truth {
	switch c := rules.Compiled(card); {
	case slices.Contains(rules.Clauses.Colours, trait):
		return audit.TruthOf(slices.Contains(c.Colours, rules.Colour(trait.Name)))
	case trait.Name == "quick":
		return audit.TruthOf(c.Quick)
	}
	return audit.Maybe
}

var (
	msgFalseToken = text.Define("{0} makes a token “{1}”, which is no creature.", "{0}が出すトークン「{1}」は、クリーチャーではありません。")
	msgUsed       = text.Define("{0} can be used again and again, for ever.", "{0}は何度でも無限に使用できます。")
	msgPlayed     = text.Define("{0} comes back to the hand, and can be played again for ever.", "{0}は手札に戻り、無限にプレイし直せます。")
	msgCast       = text.Define("With a second copy in the graveyard, {0} can be played again for ever.", "墓地にもう1枚あれば、{0}は無限にプレイし直せます。")
	msgAttacks    = text.Define("{0} can attack again and again in one turn, for ever.", "{0}は1ターンに何度でも無限に攻撃できます。")
	msgGates      = text.Define("With {0} on the field, gates can be placed for ever.", "{0}が場にあると、ゲートを無限に置けます。")
)

// Package audit finds what is odd about a list of cards for this game.
package audit

import (
	"slices"

	"example.com/tabletop/engine/internal/audit"
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
	"example.com/tabletop/engine/text"
)

// Cards implements core.About.Audit.
func Cards(setup *core.Setup) []cards.Warning {
	blank := *setup // since a new table sets the ring of its book, which others may be reading
	blank.Cards = cards.NewBook(rules.Schema)
	table, err := rules.NewTable(&blank)
	if err != nil {
		return nil // there is no game under these options
	}
	table.UseSetup(setup)
	game := &audit.Game{Setup: setup, Clauses: rules.Clauses, Kind: kindOf, Has: has}
	game.Moves = func(card *cards.Card) []audit.Move { return movesOf(game, table, rules.CardOf(card)) }
	return append(game.FreeLoops(), unreachable(table)...)
}

// movesOf has no `use` as a rule: a card from a deck is spent, and any other works once a turn.
func movesOf(game *audit.Game, table *rules.Table, c *rules.Card) (moves []audit.Move) {
	if c.HasUse() && !c.Kind.Drawn() && game.Waives(c.Card, rules.RuleUse) {
		use := audit.Move{Events: []string{"use"}, Repeats: msgUsed}
		if c.Kind == rules.Skill && !game.Waives(c.Card, rules.RuleSkillMana) {
			use.Mana = table.Actor(0).SkillCost(c)
		}
		moves = append(moves, use)
	}
	if c.Kind == rules.Equipment && table.Slots > 0 {
		moves = append(moves, audit.Move{Events: []string{"equip"}, Idle: true, Repeats: msgEquipped})
	}
	if c.Recipe != nil && !c.Limited {
		// Techs and an avatar are needed, and not paid.
		if bill, err := table.BillFor(c); err == nil && len(bill.Materials) == 0 && table.Actor(0).Discounted(bill).Stats == [2]int{} {
			moves = append(moves, audit.Move{Events: []string{"craft"}, Idle: true, Repeats: msgCrafted})
		}
	}
	return moves
}

func kindOf(card *cards.Card) clause.Kinds {
	if rules.CardOf(card).Kind.Drawn() {
		return 0
	}
	return clause.InPlay
}

func has(card *cards.Card, trait *words.Term) audit.Truth {
	if slices.Contains(rules.Clauses.Colours, trait) {
		return audit.TruthOf(string(rules.CardOf(card).Colour) == trait.Name)
	}
	return audit.Maybe
}

var (
	msgUsed     = text.Define("With ochanoma.use waived, {0} can be used again and again, for ever.", "ochanoma.use が免除されるため、{0}は何度でも無限に使用できます。")
	msgEquipped = text.Define("{0} can be taken off and put on for ever, and has its effect each time.", "{0}は無限に付け外しでき、そのたびに能力が働きます。")
	msgCrafted  = text.Define("{0} can be crafted for ever, and has its effect each time.", "{0}は無限に製造でき、そのたびに能力が働きます。")
)

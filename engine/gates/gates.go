// Package gates referees the untitled game of gates and creatures: two players, a deck each, a
// stack and priority.
package gates

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/gates/internal/audit"
	"example.com/tabletop/engine/gates/internal/bot"
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/gates/internal/view"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Game is the game of gates.
var Game = engine.NewGame(kit.Game[*rules.Table]{
	About: core.About{
		Name:              words.NewTerm("gates", "ゲート ゲーツ"),
		Title:             text.Define("The untitled game of gates and creatures", "ゲートとクリーチャーのゲーム（無題）"),
		MinPlayers:        2,
		MaxPlayers:        2,
		Vocabulary:        rules.Vocabulary,
		Options:           rules.Options,
		Cards:             rules.Schema,
		Clauses:           rules.Clauses,
		Audit:             audit.Cards,
		FirstMove:         rules.FirstMove,
		SampleSupposition: text.Define("Wolf=3/2 attacks Bear=2/4", "狼=3/2で熊=2/4を攻撃"),
		SetupRule:         rules.RuleSetup,
		OverRule:          rules.RuleWinLife,

		RepairRule: rules.RuleRepair, AllowRule: rules.RuleAllow, TieRule: rules.RuleTie, RematchRule: rules.RuleRematch,

		Signposts: []core.Signpost{rules.Countering},

		Dealt: bot.Cards, DeckSize: rules.DeckSize,
	},
	NewTable:   rules.NewTable,
	Begin:      rules.Begin,
	Moves:      rules.Moves,
	Phrases:    rules.Phrases,
	Layout:     rules.Layout,
	Picture:    view.Picture,
	State:      view.State,
	Pending:    view.Pending,
	Candidates: view.Candidates,
	Named:      rules.Named,
	Shorthand:  rules.Shorthand,
	Fates:      rules.Fates,
	Deal:       bot.NewDealer,
}.Definition())

// Package ochanoma referees the Ochanoma Card Game: two to sixteen players who gather, craft and
// trade at the same time, and then fight with elemental multipliers.
package ochanoma

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/audit"
	"example.com/tabletop/engine/ochanoma/internal/bot"
	"example.com/tabletop/engine/ochanoma/internal/rules"
	"example.com/tabletop/engine/ochanoma/internal/view"
	"example.com/tabletop/engine/text"
)

// Game is the Ochanoma Card Game.
var Game = engine.NewGame(kit.Game[*rules.Table]{
	About: core.About{
		Name:              words.NewTerm("ochanoma", "お茶の間 おちゃのま お茶の間カードゲーム"),
		Title:             text.Define("Ochanoma Card Game", "お茶の間カードゲーム"),
		MinPlayers:        2,
		MaxPlayers:        16,
		Vocabulary:        rules.Vocabulary,
		Options:           rules.Options,
		Cards:             rules.Schema,
		Clauses:           rules.Clauses,
		Audit:             audit.Cards,
		FirstMove:         rules.FirstMove,
		SampleSupposition: text.Define("Slash against Brook", "斬撃に青ニロで防御"),
		SetupRule:         rules.RuleSetup,
		OverRule:          rules.RuleWin,

		RepairRule: rules.RuleRepair, AllowRule: rules.RuleAllow, TieRule: rules.RuleTie, RematchRule: rules.RuleRematch,

		Dealt: bot.Cards,
	},
	NewTable:    rules.NewTable,
	Moves:       rules.Moves,
	Phrases:     rules.Phrases,
	Layout:      rules.Layout,
	Picture:     view.Picture,
	State:       view.State,
	PlayerState: view.PlayerState,
	Pending:     (*rules.Table).Pending,
	Candidates:  view.Candidates,
	Follow:      (*rules.Table).MoveOn,
	Named:       rules.Named,
	Join:        (*rules.Table).Join,
	Fates:       rules.Fates,
	Deal:        bot.NewDealer,
}.Definition())

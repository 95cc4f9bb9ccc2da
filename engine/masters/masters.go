// Package masters referees Trump Yugi Masters, a duel for two players and one ordinary pack.
package masters

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/bot"
	"example.com/tabletop/engine/masters/internal/rules"
	"example.com/tabletop/engine/masters/internal/view"
	"example.com/tabletop/engine/text"
)

// Game is Trump Yugi Masters.
var Game = engine.NewGame(kit.Game[*rules.Table]{
	About: core.About{
		Name:              words.NewTerm("masters", "マスターズ トランプ遊戯マスターズ ますたーず"),
		Title:             text.Define("Trump Yugi Masters", "トランプ遊戯マスターズ"),
		MinPlayers:        2,
		MaxPlayers:        2,
		Vocabulary:        rules.Vocabulary,
		Options:           rules.Options,
		Clauses:           rules.Clauses,
		FirstMove:         rules.FirstMove,
		SampleSupposition: text.Define("J attacks 5", "Jで5を攻撃"),
		SetupRule:         rules.RuleSetup,
		OverRule:          rules.RuleWinDirect,

		RepairRule: rules.RuleRepair, AllowRule: rules.RuleAllow, TieRule: rules.RuleTie, RematchRule: rules.RuleRematch,

		Dealt: bot.Cards,
	},
	NewTable:   rules.NewTable,
	Begin:      rules.Begin,
	Follow:     (*rules.Table).Follow,
	Moves:      rules.Moves,
	Phrases:    rules.Phrases,
	Pack:       rules.Pack,
	Layout:     rules.Layout,
	Picture:    view.Picture,
	State:      view.State,
	Pending:    (*rules.Table).Pending,
	Candidates: view.Candidates,
	Named:      rules.Named,
	Fates:      rules.Fates,
	Deal:       bot.NewDealer,
}.Definition())

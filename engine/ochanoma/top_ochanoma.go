// Package ochanoma referees the Ochanoma Card Game: two to sixteen players who gather, craft and
// trade at the same time, and then fight with elemental multipliers.
package ochanoma

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Game is the Ochanoma Card Game.
var Game = engine.NewGame(kit.Game[*table]{
	About: core.About{
		Name:       words.NewTerm("ochanoma", "お茶の間 おちゃのま お茶の間カードゲーム"),
		Title:      text.Define("Ochanoma Card Game", "お茶の間カードゲーム"),
		MinPlayers: 2,
		MaxPlayers: 16,
		Vocabulary: vocabulary,
		Options:    Options,
		Cards:      schema,
		FirstMove:  firstMove,
		SetupRule:  ruleSetup,
		OverRule:   ruleWin,
	},
	NewTable:    newTable,
	Moves:       Moves,
	Layout:      Layout,
	Picture:     Picture,
	State:       State,
	PlayerState: PlayerState,
	Pending:     (*table).Pending,
	Candidates:  Candidates,
	Deal:        newDealer,
}.Definition())

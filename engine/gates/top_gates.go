// Package gates referees the untitled game of gates and creatures: two players, a deck each, a
// stack and priority.
package gates

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Game is the game of gates.
var Game = engine.NewGame(kit.Game[*table]{
	About: core.About{
		Name:       words.NewTerm("gates", "ゲート ゲーツ"),
		Title:      text.Define("The untitled game of gates and creatures", "ゲートとクリーチャーのゲーム（無題）"),
		MinPlayers: 2,
		MaxPlayers: 2,
		Vocabulary: vocabulary,
		Options:    Options,
		Cards:      schema,
		FirstMove:  firstMove,
		SetupRule:  ruleSetup,
		OverRule:   ruleWinLife,
	},
	NewTable:   newTable,
	Moves:      Moves,
	Layout:     Layout,
	Picture:    Picture,
	State:      State,
	Pending:    Pending,
	Candidates: Candidates,
	Deal:       newDealer,
}.Definition())

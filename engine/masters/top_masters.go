// Package masters referees Trump Yugi Masters, a duel for two players and one ordinary pack.
package masters

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Game is Trump Yugi Masters.
var Game = engine.NewGame(kit.Game[*table]{
	About: core.About{
		Name:       words.NewTerm("masters", "マスターズ トランプ遊戯マスターズ ますたーず"),
		Title:      text.Define("Trump Yugi Masters", "トランプ遊戯マスターズ"),
		MinPlayers: 2,
		MaxPlayers: 2,
		Vocabulary: vocabulary,
		Options:    Options,
		FirstMove:  firstMove,
		SetupRule:  ruleSetup,
		OverRule:   ruleWinDirect,
	},
	NewTable:   newTable,
	Moves:      Moves,
	Layout:     Layout,
	Picture:    Picture,
	State:      State,
	Pending:    (*table).Pending,
	Candidates: Candidates,
	Deal:       newDealer,
}.Definition())

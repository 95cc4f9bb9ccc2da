// Package masters referees Trump Yugi Masters, a duel for two players and one ordinary pack.
package masters

import (
	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

// Game is Trump Yugi Masters.
var Game = engine.NewGame(&core.Definition{
	Name:       words.NewTerm("masters", "マスターズ トランプ遊戯マスターズ ますたーず"),
	Title:      msgTitle,
	MinPlayers: 2,
	MaxPlayers: 2,
	Vocabulary: vocabulary.Leading(verbDraw, verbSkip, verbSummon, verbSacrifice, verbRevive, verbAttack, verbDirect,
		verbPeel, verbPass, verbShield, verbJoker, verbReveal, verbPhase, verbEnd),
	Options:   allOptions,
	FirstMove: summonUsages[0],
	Positions: positionUsages,
	SetupRule: ruleSetup,
	OverRule:  ruleWinDirect,
	NewTable:  newTable,
	Deal:      newDealer,
})

// Parse implements core.Table.
func (t *table) Parse(line *words.Line) (core.Move, error) {
	switch line.Verb {
	case verbDraw, verbSkip:
		return parseDraw(t, line)
	case verbSummon, verbSacrifice:
		return parseSummon(t, line)
	case verbRevive:
		return parseRevive(t, line)
	case verbAttack, verbDirect:
		return parseAttack(t, line)
	case verbPeel:
		return parsePeel(t, line)
	case verbPass:
		return &pass{t.defenderUnlessNamed(line)}, nil
	case verbShield:
		return parseShield(t, line)
	case verbJoker:
		return parseJoker(t, line)
	case verbReveal:
		return parseReveal(t, line)
	case verbPhase:
		return parsePhase(t, line)
	}
	return parseEnd(t, line)
}

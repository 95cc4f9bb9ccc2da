// Package rules judges the moves of gates. Each move has a file with its words, checks, effects
// and messages.
package rules

import "example.com/tabletop/engine/internal/kit"

// Moves is the table of sentences.
var Moves = []kit.Move[*Table]{
	{Move: saysGate, Read: readGate, Stage: stageGate},
	{Move: saysPlay, Read: readPlay, Stage: stagePlay},
	{Move: saysPut, Read: readPut, Stage: stagePlay},
	{Move: saysMove, Read: readChangeRow, Stage: stageChangeRow},
	{Move: saysRetreat, Read: readChangeRow, Stage: stageChangeRow},
	{Move: saysAdvance, Read: readChangeRow, Stage: stageChangeRow},
	{Move: saysUse, Read: readUse, Stage: stageUse},
	{Move: saysAttack, Read: readAttack, Stage: stageAttack},
	{Move: saysTarget, Read: readChooseTarget, Waits: (*Table).targetWaits, Stage: stageTarget},
	{Move: saysOn, Read: readOn, Waits: (*Table).aimWaits, Stage: stageTarget},
	{Move: saysDecline, Read: readDecline, Waits: (*Table).declineWaits},
	{Move: saysOrder, Read: readOrder},
	{Move: saysResolveOrder, Read: readOrder},
	{Move: saysPass, Read: readPass},
	{Move: saysNoResponse, Read: readPass, Waits: func(t *Table) bool { return !t.NothingWaits() || t.Passed }},
	{Move: saysDiscard, Read: readDiscard, Waits: (*Table).anyDiscardWaits, Stage: stageDiscard},
	{Move: saysPhase, Read: readPhase, Stage: kit.StageTurn[*Table]},
	{Move: saysEnd, Read: readEnd, Stage: kit.StageTurn[*Table]},
	{Move: saysEndPhase, Read: readEndPhase},
	{Move: saysMulligan, Read: readMulligan},
	{Move: saysAnswered, Read: kit.ReadSeveral[*Table], Stage: stageAnswered},
}

var FirstMove = verbGate.Usages[0].After("cards starter").As("gate red", "ゲート 赤")

// The positions in which help's examples are typed.
const (
	givenGates  = "cards starter\nset Aki gates red red red\nset Ben front Sentry"
	givenField  = "cards starter\nset Aki front Lancer\nset Aki alters Ballista\nset Ben front Sentry"
	givenEnding = "cards starter\nset Aki alters Shrine Shrine\nphase end"
)

// Package rules judges the moves of gates. Each move has a file with its words, checks, effects
// and messages.
package rules

import "example.com/tabletop/engine/internal/kit"

// Moves is the table of sentences.
var Moves = []kit.Move[*Table]{
	{Move: saysGate, Read: readGate},
	{Move: saysPlay, Read: readPlay},
	{Move: saysPut, Read: readPut},
	{Move: saysMove, Read: readChangeRow},
	{Move: saysRetreat, Read: readChangeRow},
	{Move: saysAdvance, Read: readChangeRow},
	{Move: saysUse, Read: readUse},
	{Move: saysAttack, Read: readAttack},
	{Move: saysTarget, Read: readChooseTarget, Waits: (*Table).targetWaits},
	{Move: saysOn, Read: readOn, Waits: (*Table).aimWaits},
	{Move: saysDecline, Read: readDecline, Waits: (*Table).declineWaits},
	{Move: saysOrder, Read: readOrder},
	{Move: saysResolveOrder, Read: readOrder},
	{Move: saysPass, Read: readPass},
	{Move: saysNoResponse, Read: readPass, Waits: func(t *Table) bool { return !t.NothingWaits() || t.Passed }},
	{Move: saysDiscard, Read: readDiscard, Waits: (*Table).anyDiscardWaits},
	{Move: saysPhase, Read: readPhase},
	{Move: saysEnd, Read: readEnd},
	{Move: saysEndPhase, Read: readEndPhase},
	{Move: saysMulligan, Read: readMulligan},
}

var FirstMove = verbGate.Usages[0].After("cards starter").As("gate red", "ゲート 赤")

// The positions in which help's examples are typed.
const (
	givenGates  = "cards starter\nset Aki gates red red red\nset Ben front Sentry"
	givenField  = "cards starter\nset Aki front Lancer\nset Aki alters Ballista\nset Ben front Sentry"
	givenEnding = "cards starter\nset Aki alters Shrine Shrine\nphase end"
)

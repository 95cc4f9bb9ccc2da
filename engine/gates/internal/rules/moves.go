// Package rules judges the moves of gates. Each move has a file with its words, checks, effects
// and messages.
package rules

import "example.com/tabletop/engine/internal/kit"

// Moves lists every verb.
var Moves = []kit.Move[*Table]{
	{Verb: verbGate, Read: readGate},
	{Verb: verbPlay, Read: readPlay},
	{Verb: verbMove, Read: readChangeRow},
	{Verb: verbUse, Read: readUse},
	{Verb: verbAttack, Read: readAttack},
	{Verb: verbTarget, Read: readChooseTarget},
	{Verb: verbOn, Read: readOn},
	{Verb: verbOrder, Read: readOrder},
	{Verb: verbPass, Read: readPass},
	{Verb: verbDiscard, Read: readDiscard},
	{Verb: verbPhase, Read: readPhase},
	{Verb: verbEnd, Read: readEnd},
}

var FirstMove = verbGate.Usages[0].After("cards starter").As("gate red", "ゲート 赤")

// The positions in which help's examples are typed.
const (
	givenGates  = "cards starter\nset Aki gates red red red\nset Ben front Sentry"
	givenField  = "cards starter\nset Aki front Lancer\nset Aki alters Ballista\nset Ben front Sentry"
	givenEnding = "cards starter\nset Aki alters Shrine Shrine\nphase end"
)

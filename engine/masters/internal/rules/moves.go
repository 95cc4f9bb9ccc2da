// Package rules judges the moves of masters. Each move has a file with its words, checks, effects
// and messages.
package rules

import "example.com/tabletop/engine/internal/kit"

// Moves lists every verb.
var Moves = []kit.Move[*Table]{
	{Verb: verbDraw, Read: readDraw},
	{Verb: verbSkip, Read: readDraw},
	{Verb: verbSummon, Read: readSummon},
	{Verb: verbSacrifice, Read: readSummon},
	{Verb: verbRevive, Read: readRevive},
	{Verb: verbAttack, Read: readAttack},
	{Verb: verbDirect, Read: readAttack},
	{Verb: verbPeel, Read: readPeel},
	{Verb: verbPass, Read: readPass},
	{Verb: verbShield, Read: readShield},
	{Verb: verbJoker, Read: readJoker},
	{Verb: verbReveal, Read: readReveal},
	{Verb: verbPhase, Read: readPhase},
	{Verb: verbEnd, Read: readEnd},
}

var FirstMove = verbSummon.Usages[0]

// Package rules judges the moves of masters. Each move has a file with its words, checks, effects
// and messages.
package rules

import "example.com/tabletop/engine/internal/kit"

// Moves is the table of sentences.
var Moves = append([]kit.Move[*Table]{
	{Move: saysDraw, Read: readDraw},
	{Move: saysSkip, Read: readDraw},
	{Move: saysSummon, Read: readSummon},
	{Move: saysSummonFrom, Read: readSacrifice},
	{Move: saysSacrifice, Read: readSacrifice},
	{Move: saysRevive, Read: readRevive},
	{Move: saysAttack, Read: readAttack},
	{Move: saysDirect, Read: readAttack},
	{Move: saysPeel, Read: readPeel, Waits: attackWaits},
	{Move: saysPass, Read: readPass, Waits: attackWaits},
	{Move: saysShieldHand, Read: readShield, Waits: shieldIsAsked},
	{Move: saysShieldSummon, Read: readShield, Waits: shieldIsAsked},
	{Move: saysShieldGrave, Read: readShield, Waits: shieldIsAsked},
	{Move: saysShieldJoker, Read: readShieldJoker, Waits: shieldIsAsked},
	{Move: saysShieldEffect, Read: readShield},
	{Move: saysShieldAlone, Read: askShieldChoice},
	{Move: saysJoker, Read: readJoker, Waits: attackWaits},
	{Move: saysReveal, Read: readReveal},
	{Move: saysDiscard, Read: readDiscard, Waits: (*Table).DiscardWaits},
	{Move: saysOn, Read: readOn, Waits: (*Table).AnswerWaits},
	{Move: saysPhase, Read: readPhase},
	{Move: saysEnd, Read: readEnd},
}, kit.Consent[*Table](Vocabulary, `house six "when summon 6: may draw 1 me"`+"\nsummon 6H")...)

func attackWaits(t *Table) bool { return t.Attack.Waits() && !t.IsHeldUp() }

func shieldIsAsked(t *Table) bool { return t.shieldWaits() && !t.IsHeldUp() }

var FirstMove = verbSummon.Usages[0]

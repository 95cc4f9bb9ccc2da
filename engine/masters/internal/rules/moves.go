// Package rules judges the moves of masters. Each move has a file with its words, checks, effects
// and messages.
package rules

import "example.com/tabletop/engine/internal/kit"

// Moves is the table of sentences.
var Moves = append([]kit.Move[*Table]{
	{Move: saysDraw, Read: readDraw, Stage: stageDraw},
	{Move: saysSkip, Read: readDraw, Stage: stageDraw},
	{Move: saysSummon, Read: readSummon, Stage: stageSummon},
	{Move: saysSummonFrom, Read: readSacrifice, Stage: stageSummon},
	{Move: saysSacrifice, Read: readSacrifice, Stage: stageSummon},
	{Move: saysRevive, Read: readRevive, Stage: stageRevive},
	{Move: saysAttack, Read: readAttack, Stage: stageAttack},
	{Move: saysDirect, Read: readAttack, Stage: stageAttack},
	{Move: saysPeel, Read: readPeel, Waits: attackWaits, Stage: stagePeel},
	{Move: saysPass, Read: readPass, Waits: attackWaits, Stage: stageAnswer},
	{Move: saysShieldHand, Read: readShield, Waits: shieldIsAsked, Stage: stageShield},
	{Move: saysShieldSummon, Read: readShield, Waits: shieldIsAsked, Stage: stageShield},
	{Move: saysShieldGrave, Read: readShield, Waits: shieldIsAsked, Stage: stageShield},
	{Move: saysShieldJoker, Read: readShieldJoker, Waits: shieldIsAsked, Stage: stageShield},
	{Move: saysShieldEffect, Read: readShield, Stage: stageShield},
	{Move: saysShieldAlone, Read: askShieldChoice},
	{Move: saysJoker, Read: readJoker, Waits: attackWaits, Stage: stageJoker},
	{Move: saysReveal, Read: readReveal, Stage: stageReveal},
	{Move: saysDiscard, Read: readDiscard, Waits: (*Table).DiscardWaits, Stage: stageDiscard},
	{Move: saysOn, Read: readOn, Waits: (*Table).AnswerWaits},
	{Move: saysPhase, Read: readPhase, Stage: kit.StageTurn[*Table]},
	{Move: saysEnd, Read: readEnd, Stage: kit.StageTurn[*Table]},
	{Move: saysRevolution, Read: kit.ReadSeveral[*Table], Stage: stageRevolution},
}, kit.Consent[*Table](Vocabulary, `house six "when summon 6: may draw 1 me"`+"\nsummon 6H")...)

func attackWaits(t *Table) bool { return t.Attack.Waits() && !t.IsHeldUp() }

func shieldIsAsked(t *Table) bool { return t.shieldWaits() && !t.IsHeldUp() }

var FirstMove = verbSummon.Usages[0]

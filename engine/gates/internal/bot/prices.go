package bot

import (
	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
)

// The players score in points of life.
const (
	decisive = appraise.Decisive

	worthPower     = 2 // of a creature that stays
	worthToughness = 0.5
	worthLife      = 0.75 // gained, since it does not win
	worthMana      = 0.6
	worthCard      = 2
	worthDeckCard  = 0.4
	turnsInPlay    = 3
)

var event = rules.Clauses.EventNamed

var (
	onGate, onPlay, onMove, onUse = event("gate"), event("play"), event("move"), event("use")
	onAttack, onAttacked          = event("attack"), event("attacked")
	onFight, onHit                = event("fight"), event("hit")
	onFightEnd, onDamaged         = event("fight-end"), event("damaged")
)

var prices = &appraise.Prices{
	Turns: turnsInPlay, Toughness: 0.3,
	Actions: map[*clause.Action]float64{
		clause.Damage: -1, clause.Life: worthLife, clause.Heal: worthLife, clause.Prevent: 0.8,
		clause.Mana: worthMana, clause.Discount: 1, clause.Gate: 1,
		clause.Draw: worthCard, clause.Discard: -worthCard, clause.Mill: -worthDeckCard,
		clause.Destroy: -7, clause.Cancel: -5, clause.Return: -3, clause.Revive: 7,
		clause.Tumble: -1, clause.Freeze: -3, clause.Rise: 2, clause.Shift: 0.5, clause.Boost: 0.7, clause.Grow: worthPower,
	},
	Counts: map[*clause.Action]*words.Term{
		clause.Life: rules.TermLife, clause.Heal: rules.TermLife, clause.Mana: rules.TermMana, clause.Draw: rules.TermHand, clause.Gate: rules.TermGates,
	},
	Events: map[*clause.Event]appraise.Event{
		onGate:              {ToPlayer: 0.7, Worth: 2},
		onPlay:              {ToPlayer: 1, ToCard: 1.0 / turnsInPlay, Worth: 4},
		event("enter"):      {ToPlayer: 0.8, ToCard: 1.0 / turnsInPlay},
		onMove:              {ToPlayer: 0.3, ToCard: 0.5, Worth: 0.2},
		onUse:               {ToPlayer: 0.4, ToCard: 1, Worth: 2},
		event("draw"):       {ToPlayer: 1, Worth: worthCard},
		event("discard"):    {ToPlayer: 0.2},
		event("rise"):       {ToPlayer: 1.5, ToCard: 0.6, Worth: 2},
		event("turn-start"): {ToPlayer: 1},
		event("turn-end"):   {ToPlayer: 1},
		onAttack:            {ToPlayer: 1.5, ToCard: 0.7, Worth: 3},
		onAttacked:          {ToPlayer: 1.5, ToCard: 0.3, Worth: -3},
		onFight:             {ToPlayer: 2, ToCard: 1},
		onFightEnd:          {ToPlayer: 2, ToCard: 0.8},
		onHit:               {ToPlayer: 1.5, ToCard: 0.6},
		onDamaged:           {ToPlayer: 1.5, ToCard: 0.3},
		event("targeted"):   {ToPlayer: 0.3, ToCard: 0.1, Worth: -3},
		rules.OnDestroyed:   {ToPlayer: 0.6, ToCard: 0.2, Worth: -7},
	},
	Waivers: map[core.RuleID]float64{rules.RuleAttackDeclare: 10, rules.RulePlayMana: 3, rules.RulePlayGates: 2, rules.RuleGate: 2, rules.RuleUse: 3},
}

package bot

import (
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// What the sensible player thinks a point of each kind is worth, in points of damage.
const (
	turnsAtWork = 4

	worthLevel  = 14
	worthATK    = turnsAtWork
	worthDEF    = 3
	worthIncome = turnsAtWork * worthNiro
	worthMana   = 1
	worthBonus  = 1 // to gathering, or the right to trade
	worthHeal   = 0.8

	worthNiro    = 0.5
	worthSpare   = 0.2 // a card that the player has no use for yet
	worthWanted  = 1.5 // one that the next card to craft needs
	plentyOfNiro = 10
)

var event = rules.Clauses.EventNamed

var (
	onGather, onMine, onSell, onBuy  = event("gather"), event("mine"), event("sell"), event("buy")
	onCraft, onEquip, onTrade, onUse = event("craft"), event("equip"), event("trade"), event("use")
	onAttack, onDefend               = event("attack"), event("defend")
	onRecolour, onSkip               = event("recolour"), event("skip")
)

var prices = &appraise.Prices{
	Turns: turnsAtWork, Toughness: float64(worthDEF) / worthATK,
	Actions: map[*clause.Action]float64{
		clause.Damage: -1, clause.Heal: worthHeal, clause.Prevent: 0.8, clause.Boost: 1, clause.Grow: worthATK,
		clause.Mana: 0.3, clause.Draw: worthNiro, clause.Discard: -worthNiro, clause.Steal: -2 * worthNiro,
		clause.Discount: worthNiro, clause.Destroy: -5,
	},
	Counts: map[*clause.Action]*words.Term{clause.Mana: rules.TermMana},
	Events: map[*clause.Event]appraise.Event{
		event("turn-start"): {ToPlayer: 1},
		event("turn-end"):   {ToPlayer: 1},
		onGather:            {ToPlayer: 1, Worth: 1.5},
		onMine:              {ToPlayer: 0.5, Worth: 1.5},
		onSell:              {ToPlayer: 0.3, Worth: 0.5},
		onBuy:               {ToPlayer: 0.5, Worth: 0.5},
		onCraft:             {ToPlayer: 0.8, Worth: 4},
		onEquip:             {ToPlayer: 0.3, ToCard: 1, Worth: 4},
		onTrade:             {ToPlayer: 0.1, Worth: 0.5},
		onUse:               {ToPlayer: 0.7, Worth: 2},
		onRecolour:          {ToPlayer: 0.1, Worth: 1},
		onSkip:              {ToPlayer: 0.05},
		onAttack:            {ToPlayer: 1, ToCard: 1, Worth: 4},
		event("attacked"):   {ToPlayer: 1, ToCard: 1, Worth: -4},
		onDefend:            {ToPlayer: 0.7, ToCard: 0.7, Worth: 2},
		event("hit"):        {ToPlayer: 0.8, ToCard: 0.8},
		event("damaged"):    {ToPlayer: 0.8, ToCard: 0.8},
		event("counter"):    {ToPlayer: 0.2, ToCard: 0.2},
		event("countered"):  {ToPlayer: 0.2, ToCard: 0.2},
		event("discard"):    {ToPlayer: 0.1},
		event("destroyed"):  {ToPlayer: 0.1, ToCard: 0.02},
	},
	Waivers: map[core.RuleID]float64{rules.RulePhases: 10, rules.RuleBattleOrder: 5, rules.RuleMaterials: 8, rules.RuleBattleNiro: 2, rules.RuleSkillMana: 2},
}

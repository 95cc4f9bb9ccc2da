package rules

import "example.com/tabletop/engine/internal/core"

const (
	RuleWinLife   core.RuleID = "gates.win.life"
	ruleWinDeck   core.RuleID = "gates.win.deck"
	ruleWinEffect core.RuleID = "gates.win.effect"
	ruleWinEdges  core.RuleID = "gates.win.edges"
	ruleConcede   core.RuleID = "gates.concede"

	RuleSetup        core.RuleID = "gates.setup"
	ruleSetupNumbers core.RuleID = "gates.setup.numbers"
	ruleMulligan     core.RuleID = "gates.setup.mulligan"
	ruleZones        core.RuleID = "gates.zones"
	ruleZonesKinds   core.RuleID = "gates.zones.kinds"

	ruleTurnOrder  core.RuleID = "gates.turn.order"
	ruleTurnPhases core.RuleID = "gates.turn.phases"
	ruleFirstTurn  core.RuleID = "gates.first-turn"
	ruleRise       core.RuleID = "gates.rise"
	ruleGain       core.RuleID = "gates.gain"
	ruleKeep       core.RuleID = "gates.keep"
	ruleDraw       core.RuleID = "gates.draw"

	ruleMain       core.RuleID = "gates.main"
	ruleGate       core.RuleID = "gates.gate"
	rulePlayGates  core.RuleID = "gates.play.gates"
	rulePlayMana   core.RuleID = "gates.play.mana"
	rulePlayColour core.RuleID = "gates.play.colour"
	rulePlayEntry  core.RuleID = "gates.play.entry"
	ruleMove       core.RuleID = "gates.move"
	ruleMoveOnce   core.RuleID = "gates.move.once"
	ruleUse        core.RuleID = "gates.use"

	ruleStack       core.RuleID = "gates.stack"
	ruleStackTiming core.RuleID = "gates.stack.timing"
	ruleStackTarget core.RuleID = "gates.stack.target"

	ruleEffects core.RuleID = "gates.effects"
	ruleOwed    core.RuleID = "gates.effects.discard"
	ruleCancel  core.RuleID = "gates.effects.cancel"
	ruleToken   core.RuleID = "gates.effects.token"
	ruleAttach  core.RuleID = "gates.effects.attach"

	ruleHouse  core.RuleID = "gates.house"
	ruleLimit  core.RuleID = "gates.clause.limit"
	ruleForbid core.RuleID = "gates.clause.forbid"
	ruleWaive  core.RuleID = "gates.clause.waive"
	ruleWhen   core.RuleID = "gates.clause.when"
	ruleAlways core.RuleID = "gates.clause.always"

	ruleBattleSteps   core.RuleID = "gates.battle.steps"
	ruleBattleRepeat  core.RuleID = "gates.battle.repeat"
	ruleBattleDuring  core.RuleID = "gates.battle.during"
	ruleAttackDeclare core.RuleID = "gates.attack.declare"
	ruleAttackTarget  core.RuleID = "gates.attack.target"
	ruleAttackFront   core.RuleID = "gates.attack.front"
	ruleAttackPlayer  core.RuleID = "gates.attack.player"
	ruleAttackEnd     core.RuleID = "gates.attack.end"

	ruleDamage       core.RuleID = "gates.damage"
	ruleDamageOneWay core.RuleID = "gates.damage.one-way"
	ruleDamageLethal core.RuleID = "gates.damage.lethal"
	ruleDamagePierce core.RuleID = "gates.damage.pierce"
	ruleDamageStack  core.RuleID = "gates.damage.stack"
	ruleDamageEdges  core.RuleID = "gates.damage.edges"

	ruleEndOrder   core.RuleID = "gates.end.order"
	ruleEndDiscard core.RuleID = "gates.end.discard"

	RuleRepair  core.RuleID = "gates.repair"
	RuleAllow   core.RuleID = "gates.allow"
	RuleTie     core.RuleID = "gates.tie"
	RuleRematch core.RuleID = "gates.rematch"
)

package rules

import "example.com/tabletop/engine/internal/core"

// Each ID is the tag of a Rule in features/masters.
const (
	RuleSetup     core.RuleID = "masters.setup"
	ruleSetupPack core.RuleID = "masters.setup.pack"

	ruleHidden core.RuleID = "masters.hidden"

	ruleTurnOrder    core.RuleID = "masters.turn.order"
	ruleTurnPhases   core.RuleID = "masters.turn.phases"
	ruleFirstTurn    core.RuleID = "masters.first-turn"
	ruleDraw         core.RuleID = "masters.draw"
	ruleDrawOptional core.RuleID = "masters.draw.optional"

	ruleSummonCost     core.RuleID = "masters.summon.cost"
	ruleSummonReset    core.RuleID = "masters.summon.reset"
	ruleSummonEndPhase core.RuleID = "masters.summon.end-phase"
	ruleSummonSpecial  core.RuleID = "masters.summon.special"

	ruleSacrifice       core.RuleID = "masters.sacrifice"
	ruleSacrificeWhose  core.RuleID = "masters.sacrifice.whose"
	ruleSacrificeTiming core.RuleID = "masters.sacrifice.timing"

	ruleLayer          core.RuleID = "masters.layer"
	ruleLayerSacrifice core.RuleID = "masters.layer.sacrifice"
	ruleLayerPeel      core.RuleID = "masters.layer.peel"
	ruleLayerDestroyed core.RuleID = "masters.layer.destroyed"

	ruleAttackOnce    core.RuleID = "masters.attack.once"
	ruleAttackStopped core.RuleID = "masters.attack.stopped"
	ruleAttackFresh   core.RuleID = "masters.attack.fresh"
	ruleAttackTarget  core.RuleID = "masters.attack.target"
	ruleBattleHigher  core.RuleID = "masters.battle.higher"
	ruleBattleTie     core.RuleID = "masters.battle.tie"

	ruleShieldBreak  core.RuleID = "masters.shield.break"
	ruleShieldChoice core.RuleID = "masters.shield.choice"
	ruleShieldEffect core.RuleID = "masters.shield.effect"

	ruleEffectsTiming   core.RuleID = "masters.effects.timing"
	ruleEffectsOpponent core.RuleID = "masters.effects.opponent"
	ruleEffectsOrder    core.RuleID = "masters.effects.order"
	ruleEffectsNone     core.RuleID = "masters.effects.none"

	ruleAce      core.RuleID = "masters.ace"
	ruleAceStack core.RuleID = "masters.ace.stack"
	ruleTwo      core.RuleID = "masters.two"
	ruleTwoScope core.RuleID = "masters.two.scope"
	ruleThree    core.RuleID = "masters.three"

	ruleFour       core.RuleID = "masters.four"
	ruleFourLimit  core.RuleID = "masters.four.limit"
	ruleFourTiming core.RuleID = "masters.four.timing"
	ruleFive       core.RuleID = "masters.five"

	ruleSeven     core.RuleID = "masters.seven"
	ruleJack      core.RuleID = "masters.jack"
	ruleJackScope core.RuleID = "masters.jack.scope"

	ruleJoker        core.RuleID = "masters.joker"
	ruleJokerRight   core.RuleID = "masters.joker.right"
	ruleJokerBanked  core.RuleID = "masters.joker.banked"
	ruleJokerDraw    core.RuleID = "masters.joker.draw"
	ruleJokerDestroy core.RuleID = "masters.joker.destroy"
	ruleJokerTake    core.RuleID = "masters.joker.take"
	ruleJokerSpent   core.RuleID = "masters.joker.spent"
	ruleJokerNegate  core.RuleID = "masters.joker.negate"

	ruleDeckShields   core.RuleID = "masters.deck.shields"
	ruleDeckReshuffle core.RuleID = "masters.deck.reshuffle"
	ruleDeckMoment    core.RuleID = "masters.deck.moment"

	RuleWinDirect     core.RuleID = "masters.win.direct"
	ruleConcede       core.RuleID = "masters.concede"
	ruleWinSuit       core.RuleID = "masters.win.suit"
	ruleWinSuitTiming core.RuleID = "masters.win.suit.timing"

	ruleHouse         core.RuleID = "masters.house"
	ruleLimit         core.RuleID = "masters.clause.limit"
	ruleForbid        core.RuleID = "masters.clause.forbid"
	ruleWaive         core.RuleID = "masters.clause.waive"
	ruleWhen          core.RuleID = "masters.clause.when"
	ruleAlways        core.RuleID = "masters.clause.always"
	ruleClauseEffects core.RuleID = "masters.clause.effects"
	ruleClauseTarget  core.RuleID = "masters.clause.target"
	ruleClauseDiscard core.RuleID = "masters.clause.discard"

	RuleRepair  core.RuleID = "masters.repair"
	RuleAllow   core.RuleID = "masters.allow"
	RuleTie     core.RuleID = "masters.tie"
	RuleRematch core.RuleID = "masters.rematch"
)

// The types of event.
const (
	eventStart     = "start"
	eventTurn      = "turn"
	eventPhase     = "phase"
	EventDraw      = "draw"
	eventSkip      = "skip"
	EventSummon    = "summon"
	EventSacrifice = "sacrifice"
	EventRevive    = "revive"
	eventAttack    = "attack"
	eventPass      = "pass"
	EventPeel      = "peel"
	eventSpent     = "attack-spent"
	EventDestroy   = "destroy"
	eventSurvive   = "survive"
	EventJoker     = "joker"
	eventRight     = "right"
	eventLapse     = "rights-lapse"
	EventTake      = "take"
	eventNegate    = "negate"
	eventNote      = "note"
	eventBoost     = "boost"
	EventReturn    = "return"
	EventDiscard   = "discard"
	EventNewShield = "shield-added"

	EventBreak        = "shield-break"
	EventShieldHand   = "shield-hand"
	EventShieldSummon = "shield-summon"
	EventShieldGrave  = "shield-grave"
	EventShieldJoker  = "shield-joker"

	eventRevolution    = "revolution"
	eventRevolutionEnd = "revolution-end"
	eventDrawsLost     = "draws-lost"
	eventDeckEmpty     = "deck-empty"
	EventReshuffle     = "reshuffle"
	eventReveal        = "reveal"
	eventWin           = "win"
	eventDrawnGame     = "drawn-game"
)

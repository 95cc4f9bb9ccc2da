package rules

import "example.com/tabletop/engine/internal/core"

// Each of these is a `Rule:` in features/ochanoma.
const (
	RuleSetup   core.RuleID = "ochanoma.setup"
	ruleNumbers core.RuleID = "ochanoma.setup.numbers"
	ruleJoin    core.RuleID = "ochanoma.join"
	ruleHidden  core.RuleID = "ochanoma.hidden"

	rulePhases       core.RuleID = "ochanoma.turn.phases"
	ruleRotate       core.RuleID = "ochanoma.turn.rotate"
	ruleDrawNiro     core.RuleID = "ochanoma.draw.niro"
	ruleDrawFacility core.RuleID = "ochanoma.draw.facility"
	ruleDrawNiroim   core.RuleID = "ochanoma.draw.niroim"
	ruleTogether     core.RuleID = "ochanoma.main.together"
	ruleMainOrder    core.RuleID = "ochanoma.main.order"
	ruleReturn       core.RuleID = "ochanoma.main.return"

	ruleGatherCost   core.RuleID = "ochanoma.gather.cost"
	ruleGatherSource core.RuleID = "ochanoma.gather.source"
	ruleGatherBonus  core.RuleID = "ochanoma.gather.bonus"
	ruleGatherRepeat core.RuleID = "ochanoma.gather.repeat"
	ruleRarity       core.RuleID = "ochanoma.gather.rarity"
	ruleNoChange     core.RuleID = "ochanoma.pay.change"

	ruleSell      core.RuleID = "ochanoma.sell"
	ruleRounding  core.RuleID = "ochanoma.sell.rounding"
	ruleBuy       core.RuleID = "ochanoma.buy.niroim"
	ruleTrade     core.RuleID = "ochanoma.trade"
	ruleTradeBoth core.RuleID = "ochanoma.trade.both"

	ruleMaterials   core.RuleID = "ochanoma.craft.materials"
	ruleTech        core.RuleID = "ochanoma.craft.tech"
	ruleOneStat     core.RuleID = "ochanoma.craft.one-stat"
	ruleCraftAvatar core.RuleID = "ochanoma.craft.avatar"
	ruleItem        core.RuleID = "ochanoma.item"
	ruleEquip       core.RuleID = "ochanoma.equip"
	ruleEquipTiming core.RuleID = "ochanoma.equip.timing"
	ruleEffects     core.RuleID = "ochanoma.effects"

	ruleBattleOrder core.RuleID = "ochanoma.battle.order"
	ruleMustAttack  core.RuleID = "ochanoma.battle.must"
	ruleBattleNiro  core.RuleID = "ochanoma.battle.niro"
	ruleColour      core.RuleID = "ochanoma.battle.colour"
	ruleRecolour    core.RuleID = "ochanoma.battle.recolour"
	ruleBerry       core.RuleID = "ochanoma.battle.berry"
	ruleSum         core.RuleID = "ochanoma.battle.sum"

	ruleSkill       core.RuleID = "ochanoma.skill"
	ruleSkillCount  core.RuleID = "ochanoma.skill.count"
	ruleSkillMana   core.RuleID = "ochanoma.skill.mana"
	ruleRefill      core.RuleID = "ochanoma.skill.refill"
	ruleSkillWeapon core.RuleID = "ochanoma.skill.weapon"

	ruleElementMain       core.RuleID = "ochanoma.element.main"
	ruleElementMixed      core.RuleID = "ochanoma.element.mixed"
	ruleElementNeutral    core.RuleID = "ochanoma.element.neutral"
	ruleRing              core.RuleID = "ochanoma.element.ring"
	ruleMultiplier        core.RuleID = "ochanoma.multiplier"
	ruleNeutralMultiplier core.RuleID = "ochanoma.multiplier.neutral"
	ruleErratum           core.RuleID = "ochanoma.multiplier.erratum"
	ruleAffinity          core.RuleID = "ochanoma.affinity"
	ruleLevel             core.RuleID = "ochanoma.level"
	ruleMultiply          core.RuleID = "ochanoma.damage.multiply"
	ruleDamage            core.RuleID = "ochanoma.damage"
	ruleCounter           core.RuleID = "ochanoma.damage.counter"

	RuleWin       core.RuleID = "ochanoma.win"
	ruleOutAtOnce core.RuleID = "ochanoma.win.moment"
	ruleConcede   core.RuleID = "ochanoma.concede"

	RuleRepair  core.RuleID = "ochanoma.repair"
	RuleAllow   core.RuleID = "ochanoma.allow"
	RuleTie     core.RuleID = "ochanoma.tie"
	RuleRematch core.RuleID = "ochanoma.rematch"
)

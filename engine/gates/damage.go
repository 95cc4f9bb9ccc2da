package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (t *table) power(p *permanent) int { return max(0, t.statsOf(p).power) }

// toLethal is how much more damage would destroy a creature.
func (t *table) toLethal(p *permanent) int { return max(0, t.statsOf(p).toughness-p.damage) }

func (t *table) dealFightDamage(r *core.Report) {
	attacker, aim := t.find(t.fight.attacker.id), t.fight.target
	switch {
	case attacker == nil:
		t.tellNoDamage(t.fight.attacker, r)
	case !t.present(aim):
		t.tellNoDamage(aim, r)
	case aim.kind == aPlayer:
		t.damagePlayer(aim.seat, t.power(attacker), t.label(attacker), ruleDamage, r)
	default:
		t.fightCreature(attacker, t.find(aim.id), r)
	}
}

func (t *table) tellNoDamage(gone target, r *core.Report) {
	r.Tell("no-damage", ruleDamageEdges, gone.seat, msgFighterGone.With(t.nameOf(gone)), gone.card.Name)
}

func (t *table) fightCreature(attacker, defender *permanent, r *core.Report) {
	power, pierced := t.power(attacker), 0
	if attacker.card.pierce {
		pierced = max(0, power-t.toLethal(defender))
		r.Cite(ruleDamagePierce)
	}
	t.damageCreature(defender, power-pierced, t.label(attacker), ruleDamage, r)
	if pierced > 0 {
		t.damagePlayer(defender.owner, pierced, msgPiercing.With(t.label(attacker)), ruleDamagePierce, r)
	}
	if r.Cite(ruleDamageOneWay); t.strikesBack() {
		t.damageCreature(attacker, t.power(defender), t.label(defender), ruleDamageOneWay, r)
	}
}

func (t *table) damagePlayer(seat, amount int, source text.Text, rule core.RuleID, r *core.Report) {
	p := &t.players[seat]
	before := p.life
	p.life = kit.Add(p.life, -amount)
	r.Tell("damage", rule, seat, msgDamagesPlayer.With(source, text.Num(amount), t.Seats[seat], text.Num(before), text.Num(p.life))).Count = amount
}

func (t *table) damageCreature(p *permanent, amount int, source text.Text, rule core.RuleID, r *core.Report) {
	p.damage = kit.Add(p.damage, amount)
	message := msgDamagesCreature.With(source, text.Num(amount), t.fullName(p), text.Num(p.damage), text.Num(t.statsOf(p).toughness))
	r.Tell("damage", rule, p.owner, message, p.card.Name).Count = amount
	r.Cite(ruleDamageLethal)
}

// stackDestructions puts one destruction on the stack for each creature with lethal damage, the turn
// player's first.
func (t *table) stackDestructions(r *core.Report) {
	for _, seat := range [2]int{t.Active, kit.Other(t.Active)} {
		for i := range t.field {
			if p := &t.field[i]; p.owner == seat && p.isCreature() && !p.dying && t.toLethal(p) == 0 {
				p.dying = true
				t.stack = append(t.stack, item{kind: itemDestruction, source: p.target()})
				r.Tell("lethal", ruleDamageStack, seat, msgLethal.With(t.fullName(p)), p.card.Name)
			}
		}
	}
}

func (t *table) resolveDestruction(it item, r *core.Report) {
	switch p := t.find(it.source.id); {
	case p == nil:
		r.Tell("nothing", ruleStack, it.seat(), msgAlreadyGone.With(t.nameOf(it.source)), it.source.card.Name)
	case t.toLethal(p) > 0:
		p.dying = false
		message := msgSurvives.With(t.fullName(p), text.Num(p.damage), text.Num(t.statsOf(p).toughness))
		r.Tell("survive", ruleDamageEdges, p.owner, message, p.card.Name)
	default:
		r.Cite(ruleDamageStack)
		t.destroy(p, ruleDamageLethal, r)
	}
}

func (t *table) strikesBack() bool { return t.Options.Is(optionStrikeBack, words.Yes) }

var (
	msgFighterGone     = text.Define("{0} has left the field, so the attack deals no damage.", "{0}が場を離れたため、この攻撃のダメージはありません。")
	msgPiercing        = text.Define("Piercing through, {0}", "{0}の貫通")
	msgDamagesPlayer   = text.Define("{0} deals {1} damage to {2}: life {3} → {4}.", "{0}が{2}に{1}点のダメージを与えます（ライフ{3}→{4}）。")
	msgDamagesCreature = text.Define(
		"{0} deals {1} damage to {2} ({3} in all, toughness {4}).",
		"{0}が{2}に{1}点のダメージを与えます（合計{3}点、タフネス{4}）。")
	msgLethal      = text.Define("That is lethal: the destruction of {0} goes on the stack.", "{0}は耐えきれず、その破壊がスタックに積まれます。")
	msgAlreadyGone = text.Define("{0} has left the field already.", "{0}はすでに場を離れています。")
	msgSurvives    = text.Define("{0} survives, with {1} damage against toughness {2}.", "{0}はダメージ{1}点に対してタフネス{2}なので、破壊されません。")
)

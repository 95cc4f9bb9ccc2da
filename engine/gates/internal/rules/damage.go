package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (t *Table) Power(p *Permanent) int { return max(0, t.StatsOf(p).Power) }

// ToLethal is how much more damage would destroy a creature.
func (t *Table) ToLethal(p *Permanent) int { return max(0, t.StatsOf(p).Toughness-p.Damage) }

func (t *Table) dealFightDamage(r *core.Report) {
	attacker, aim := t.Find(t.Fight.Attacker.ID), t.Fight.Target
	switch {
	case attacker == nil:
		t.tellNoDamage(t.Fight.Attacker, r)
	case !t.present(aim):
		t.tellNoDamage(aim, r)
	case aim.Kind == APlayer:
		t.damagePlayer(aim.Seat, t.Power(attacker), attacker.Label(), ruleDamage, r)
	default:
		t.fightCreature(attacker, t.Find(aim.ID), r)
	}
}

func (t *Table) tellNoDamage(gone Target, r *core.Report) {
	r.Tell("no-damage", ruleDamageEdges, gone.Seat, msgFighterGone.With(t.NameOf(gone)), gone.Card.Name)
}

func (t *Table) fightCreature(attacker, defender *Permanent, r *core.Report) {
	power, pierced := t.Power(attacker), 0
	if attacker.Card.pierce {
		pierced = max(0, power-t.ToLethal(defender))
		r.Cite(ruleDamagePierce)
	}
	t.damageCreature(defender, power-pierced, attacker.Label(), ruleDamage, r)
	if pierced > 0 {
		t.damagePlayer(defender.Owner, pierced, msgPiercing.With(attacker.Label()), ruleDamagePierce, r)
	}
	if r.Cite(ruleDamageOneWay); t.StrikesBack() {
		t.damageCreature(attacker, t.Power(defender), defender.Label(), ruleDamageOneWay, r)
	}
}

func (t *Table) damagePlayer(seat, amount int, source text.Text, rule core.RuleID, r *core.Report) {
	p := &t.Players[seat]
	before := p.Life
	p.Life = kit.Add(p.Life, -amount)
	r.Tell("damage", rule, seat, msgDamagesPlayer.With(source, text.Num(amount), t.Seats[seat], text.Num(before), text.Num(p.Life))).Count = amount
}

func (t *Table) damageCreature(p *Permanent, amount int, source text.Text, rule core.RuleID, r *core.Report) {
	p.Damage = kit.Add(p.Damage, amount)
	message := msgDamagesCreature.With(source, text.Num(amount), t.fullName(p), text.Num(p.Damage), text.Num(t.StatsOf(p).Toughness))
	r.Tell("damage", rule, p.Owner, message, p.Card.Name).Count = amount
	r.Cite(ruleDamageLethal)
}

// stackDestructions puts one destruction on the stack for each creature with lethal damage, the turn
// player's first.
func (t *Table) stackDestructions(r *core.Report) {
	var hurt []*Permanent
	for i := range t.Field {
		if p := &t.Field[i]; !p.isUnhurt() && !p.Dying && p.IsCreature() {
			hurt = append(hurt, p)
		}
	}
	for _, seat := range [2]int{t.Active, kit.Other(t.Active)} {
		for _, p := range hurt {
			if p.Owner == seat && t.ToLethal(p) == 0 {
				p.Dying = true
				t.push(Item{Kind: ItemDestruction, Source: p.Target()})
				r.Tell("lethal", ruleDamageStack, seat, msgLethal.With(t.fullName(p)), p.Card.Name)
			}
		}
	}
}

// isUnhurt is a quick test for a creature with no damage and no less than its printed toughness.
func (p *Permanent) isUnhurt() bool {
	return p.Damage == 0 && min(p.growth.Toughness, p.turnBoost.Toughness, p.battleBoost.Toughness, p.Card.InBattle.Toughness) >= 0
}

func (t *Table) resolveDestruction(it Item, r *core.Report) {
	switch p := t.Find(it.Source.ID); {
	case p == nil:
		r.Tell("nothing", ruleStack, it.Seat(), msgAlreadyGone.With(t.NameOf(it.Source)), it.Source.Card.Name)
	case t.ToLethal(p) > 0:
		p.Dying = false
		message := msgSurvives.With(t.fullName(p), text.Num(p.Damage), text.Num(t.StatsOf(p).Toughness))
		r.Tell("survive", ruleDamageEdges, p.Owner, message, p.Card.Name)
	default:
		r.Cite(ruleDamageStack)
		t.destroy(p, ruleDamageLethal, r)
	}
}

func (t *Table) StrikesBack() bool { return t.Options.Is(optionStrikeBack, words.Yes) }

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

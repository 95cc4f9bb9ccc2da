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
		r.Cite(ruleDamagePower)
		t.hit(attacker, aim, t.damagePlayer(aim.Seat, t.Power(attacker), blow{attacker.Piece(), attacker.Label(), ruleDamage}, r), r)
	default:
		r.Cite(ruleDamagePower)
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
	strike := func(by, victim *Permanent, amount int, rule core.RuleID) {
		t.hit(by, victim.Target(), t.damageCreature(victim, amount, blow{by.Piece(), by.Label(), rule}, r), r)
	}
	if strike(attacker, defender, power-pierced, ruleDamage); pierced > 0 {
		through := blow{attacker.Piece(), msgPiercing.With(attacker.Label()), ruleDamagePierce}
		t.hit(attacker, playerTarget(defender.Owner), t.damagePlayer(defender.Owner, pierced, through, r), r)
	}
	if r.Cite(RuleDamageOneWay); t.StrikesBack() || kit.Waives(t, r, RuleDamageOneWay, defender.Owner, defender.Piece()) {
		strike(defender, attacker, t.Power(defender), RuleDamageOneWay)
	}
}

func (t *Table) hit(by *Permanent, victim Target, dealt int, r *core.Report) {
	if dealt > 0 {
		t.raise(r, kit.Deed{Event: onHit, Seat: by.Owner, Card: by.Piece(), Foe: victim.Piece(), Dealt: dealt})
	}
}

// blow is where damage comes from.
type blow struct {
	card kit.Piece
	name text.Text
	rule core.RuleID
}

// damagePlayer and damageCreature return what gets through.
func (t *Table) damagePlayer(seat, amount int, from blow, r *core.Report) int {
	p := &t.Players[seat]
	before, amount := p.Life, kit.Soften(t, r, kit.Player(seat), amount)
	p.Life = kit.Add(p.Life, -amount)
	r.Tell("damage", from.rule, seat, msgDamagesPlayer.With(from.name, text.Num(amount), t.Seats[seat], text.Num(before), text.Num(p.Life))).Count = amount
	return t.damaged(kit.Player(seat), amount, from, r)
}

func (t *Table) damageCreature(p *Permanent, amount int, from blow, r *core.Report) int {
	amount = kit.Soften(t, r, p.Piece(), amount)
	p.Damage = kit.Add(p.Damage, amount)
	message := msgDamagesCreature.With(from.name, text.Num(amount), t.fullName(p), text.Num(p.Damage), text.Num(t.StatsOf(p).Toughness))
	r.Tell("damage", from.rule, p.Owner, message, p.Card.Name).Count = amount
	r.Cite(ruleDamageLethal)
	return t.damaged(p.Piece(), amount, from, r)
}

func (t *Table) damaged(victim kit.Piece, amount int, from blow, r *core.Report) int {
	if amount > 0 {
		t.raise(r, kit.Deed{Event: onDamaged, Seat: victim.Seat, Card: victim, Foe: from.card, Dealt: amount})
	}
	return amount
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
			if p.Owner == seat && t.ToLethal(p) == 0 && kit.Objection(t, p.destruction()) == nil {
				p.Dying = true
				t.push(Item{Kind: ItemDestruction, Source: p.Target()})
				r.Tell("lethal", ruleDamageStack, seat, msgLethal.With(t.fullName(p)), p.Card.Name)
			}
		}
	}
}

// isUnhurt is a quick test for a creature with no damage and no less than its printed toughness.
func (p *Permanent) isUnhurt() bool {
	b := p.boosted
	return p.Damage == 0 && (b == nil || min(b.growth.Toughness, b.turn.Toughness, b.battle.Toughness, b.standing.Toughness) >= 0)
}

func (t *Table) resolveDestruction(it Item, r *core.Report) {
	switch p := t.Find(it.Source.ID); {
	case p == nil:
		r.Tell("nothing", ruleStack, it.Seat(), msgAlreadyGone.With(t.NameOf(it.Source)), it.Source.Card.Name)
	case t.ToLethal(p) > 0:
		p.Dying = false
		message := msgSurvives.With(t.fullName(p), text.Num(p.Damage), text.Num(t.StatsOf(p).Toughness))
		r.Tell("survive", ruleDamageEdges, p.Owner, message, p.Card.Name)
	case kit.Skips(t, r, p.destruction(), msgNotDestroyed.With(t.fullName(p))):
		p.Dying = false
	default:
		r.Cite(ruleDamageStack)
		t.destroy(ruleDamageLethal, r, p)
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

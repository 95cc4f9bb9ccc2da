package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// stage is the answer that a battle waits for.
type stage uint8

const (
	StageDefence stage = iota
	stageAttackerColour
	stageDefenderColour
	stageText // only what the defender's last berry sets off is left to carry out
)

// battle is an attack that has not been settled.
type battle struct {
	Stage stage
	Sides [2]Side
	spent Pile // by both sides
}

// Side is what one player has put into a battle.
type Side struct {
	Seat      int
	Skills    Pile
	Committed []CommittedLot

	skillsColoured bool // their own colours count, and no berry changes those
}

// CountSkillColours adds the skills' own colours to the side's.
func (s *Side) CountSkillColours() { s.skillsColoured = true }

// CommittedLot is committed Niro or Niroim, and the colour that they have now.
type CommittedLot struct {
	Lot
	Now Colour
}

// Outcome is a battle worked out.
type Outcome struct {
	clash
	Seats [2]int

	boosts [2]int // that effects add to each sum
	spared int    // of the damage
}

// Damage is what the defender takes.
func (o *Outcome) Damage() int {
	if o.clash.Damage() == 0 {
		return 0
	}
	return capped.Shift(o.clash.Damage(), -o.spared)
}

func (b *battle) sideOf(seat int) *Side {
	if b.Sides[Attacking].Seat == seat {
		return &b.Sides[Attacking]
	}
	return &b.Sides[Defending]
}

func (b *battle) seats() []int { return []int{b.Sides[Attacking].Seat, b.Sides[Defending].Seat} }

func (b *battle) involves(seat int) bool {
	return b.Sides[Attacking].Seat == seat || b.Sides[Defending].Seat == seat
}

// MayRecolour reports whether a side's last change of colour is still to come.
func (b *battle) MayRecolour(role int) bool { return b.Stage <= stageAttackerColour+stage(role) }

func (b *battle) awaited() *Side {
	if b.Stage == stageAttackerColour {
		return &b.Sides[Attacking]
	}
	return &b.Sides[Defending]
}

// editBattle gives the table a battle of its own to change.
func (t *Table) editBattle() *battle {
	own := *t.Battle
	t.Battle = &own
	return t.Battle
}

// StrengthOf reads a card's ATK for the attacker, and its DEF for the defender.
func StrengthOf(role int) func(*Card) int {
	if role == Attacking {
		return ATKOf
	}
	return func(c *Card) int { return c.DEF }
}

// contributors yields every card that adds to a side's sum.
func (s *Side) contributors(p *Player, yield func(Lot)) {
	for l := range p.working {
		yield(l)
	}
	for _, l := range s.Skills {
		yield(l)
	}
	for _, c := range s.Committed {
		yield(c.Lot)
	}
}

// Foresee works the waiting battle out as it stands.
func (t *Table) Foresee() Outcome { return t.WorkOut(&t.Battle.Sides) }

func (t *Table) WorkOut(sides *[2]Side) Outcome {
	var o Outcome
	for role := range sides {
		s, f, strength := &sides[role], &o.clash[role], StrengthOf(role)
		p := &t.Players[s.Seat]
		o.Seats[role], f.level = s.Seat, p.Avatar.Level
		s.contributors(p, func(l Lot) { f.sum = capped.Add(f.sum, capped.Mul(strength(l.Card), l.Copies)) })
		boost := kit.BonusOn(t, clause.Boost, nil, kit.Player(s.Seat))
		o.boosts[role] = [2]int{Attacking: boost.Power, Defending: boost.Toughness}[role]
		f.sum = capped.Shift(f.sum, o.boosts[role])
		for _, c := range s.Committed {
			f.colours.add(t.Ring, c.Now, c.Copies)
		}
		for i := 0; s.skillsColoured && i < len(s.Skills); i++ {
			f.colours.add(t.Ring, s.Skills[i].Colour, s.Skills[i].Copies)
		}
	}
	o.work(t.rulings)
	o.spared = kit.BonusOn(t, clause.Prevent, nil, kit.Player(o.Seats[Defending])).Power
	return o
}

func (t *Table) IsFatal(o *Outcome) bool {
	return o.Damage() >= t.DamageLimit-t.Players[o.Seats[Defending]].Damage
}

// AttackerAfterBattle is whose attack comes next once any waiting battle is settled, or Nobody. A
// defender who is about to lose the whole game is still next: no later turn will come.
func (t *Table) AttackerAfterBattle() int {
	// A clause may put anyone out, or forbid their attack.
	if ahead := kit.AfterUsual(t); ahead != t && t.Phase == phaseBattle && !ahead.Over() {
		if ahead.Phase != phaseBattle || ahead.Turn != t.Turn {
			return words.Nobody
		}
		return ahead.FirstWho(HasAttackDue)
	}
	next := t.FirstWho(HasAttackDue)
	if t.Battle == nil || next != t.Battle.Sides[Defending].Seat {
		return next
	}
	if o := t.Foresee(); !t.IsFatal(&o) || len(t.Order()) == 2 {
		return next
	}
	return t.FirstWho(func(p *Player) bool { return !p.Attacked && p != &t.Players[next] })
}

// HasUsual implements core.Table.
func (t *Table) HasUsual() bool { return t.Battle != nil && !t.IsHeldUp() }

// TakeUsual implements core.Table.
func (t *Table) TakeUsual(r *core.Report) (bool, error) {
	if !t.HasUsual() {
		return false, nil
	}
	t.passUpTo(r, stageDefenderColour)
	t.tellNoAnswer(r)
	t.settle(r)
	return true, nil
}

// passUpTo takes the usual answers that come before a stage, and reports whether there were any.
func (t *Table) passUpTo(r *core.Report, until stage) bool {
	if t.Battle.Stage >= until {
		return false
	}
	for b := t.editBattle(); b.Stage < until; b.Stage++ {
		t.tellNoAnswer(r)
	}
	return true
}

// tellNoAnswer leaves out a side that has no card to recolour.
func (t *Table) tellNoAnswer(r *core.Report) {
	if s := t.Battle.awaited(); t.Battle.Stage == StageDefence {
		r.Tell("defend", RuleBattleOrder, s.Seat, core.Routine(msgAddsNothing.With(t.Seats[s.Seat])))
	} else if s.Committed != nil && t.Battle.Stage != stageText {
		r.Tell("pass", ruleRecolour, s.Seat, core.Routine(msgKeepsColours.With(t.Seats[s.Seat])))
	}
}

func (t *Table) settle(r *core.Report) {
	o := t.Foresee()
	seat := o.Seats[Defending]
	defender, name := &t.Players[seat], t.Seats[seat]
	sheet := t.Worksheet(&o)
	if o.clash[Attacking].factor == 1 && o.clash[Defending].factor == 1 {
		sheet = core.Routine(sheet) // the totals are plain sums
	}
	r.Tell("battle", ruleSum, o.Seats[Attacking], sheet)
	o.cite(r)
	for role, seat := range o.Seats {
		// The rulebook itself adds up both pieces of equipment.
		t.Players[seat].citeCopies(r, func(c *Card) bool { return c.Kind != Equipment && StrengthOf(role)(c) != 0 })
	}
	t.raiseOutcome(r, &o)
	t.Last = &o
	t.endBattle()

	attack, defence := text.Num(o.clash[Attacking].total), text.Num(o.clash[Defending].total)
	switch damage := o.Damage(); {
	case damage > 0:
		defender.Damage = capped.Add(defender.Damage, damage)
		r.Tell("damage", ruleDamage, seat,
			msgTakesDamage.With(attack, defence, name, text.Num(damage), text.Num(defender.Damage), text.Num(t.DamageLimit))).Count = damage
		t.fallIfBeaten(r, seat)
	case o.Countered() && t.counterDraw == 0:
		r.Tell(EventCounter, ruleCounter, seat, msgCountersOnly.With(attack, defence, name))
	case o.Countered():
		drawn := t.draw(seat, Niroim, t.counterDraw)
		r.Tell(EventCounter, ruleCounter, seat, msgCounters.With(attack, defence, name, Niroim.Counted(drawn))).Count = drawn
		t.tellShort(r, seat, Niroim, t.counterDraw, drawn)
	default:
		r.Tell("blocked", ruleCounter, seat, msgNothingHappens.With(attack, defence))
	}
	t.MoveOn(r)
}

// raiseOutcome tells the clauses of a battle's result, while its cards are still at work.
func (t *Table) raiseOutcome(r *core.Report, o *Outcome) {
	if !t.HasClauses() {
		return
	}
	attacker, defender := t.Actor(o.Seats[Attacking]), t.Actor(o.Seats[Defending])
	for _, seat := range o.Seats {
		r.Cite(kit.BonusOn(t, clause.Boost, nil, kit.Player(seat)).Rules...)
	}
	if damage := kit.Soften(t, r, kit.Player(defender.Seat), o.clash.Damage()); damage > 0 {
		attacker.undergo(r, onHit, defender.Seat, damage)
		defender.undergo(r, onDamaged, attacker.Seat, damage)
	} else if margin := o.clash[Defending].total - o.clash[Attacking].total; margin > 0 {
		attacker.undergo(r, onCountered, defender.Seat, margin)
		defender.undergo(r, onCounter, attacker.Seat, margin)
	}
}

func (t *Table) dropBattle(r *core.Report, why core.RuleID) {
	sides := &t.Battle.Sides
	r.Tell("dropped", why, words.Nobody, msgBattleDropped.With(t.Seats[sides[Attacking].Seat], t.Seats[sides[Defending].Seat]))
	t.endBattle()
}

// endBattle takes the battle off the table. Its sides are still opponents to the triggers that wait.
func (t *Table) endBattle() {
	if t.HasClauses() {
		t.aftermath = t.Battle.seats()
	}
	t.Battle = nil
}

// endAftermath ends the boosts that the two sides had for their battle.
func (t *Table) endAftermath() {
	if t.aftermath != nil {
		t.ForgetBattle(t.aftermath...)
		t.aftermath = nil
	}
}

// checkBattlePhase refuses a battle move in another phase.
func (t *Table) checkBattlePhase(also core.RuleID) error {
	switch {
	case t.Phase == PhaseSetup:
		return t.stillSettingUp()
	case t.Phase == PhaseMain && t.Battle == nil:
		return core.Refuse(RulePhases, msgStillMain.With(t.Seats.At(t.Waiting()))).Also(ruleTogether, also).Instead(msgEndAll)
	}
	return nil
}

// Pending says what is waited for and what happens if nobody answers, or is nil.
func (t *Table) Pending() text.Text {
	if t.IsHeldUp() {
		return kit.Question(t)
	}
	if t.Phase != phaseBattle && t.Battle == nil {
		return nil
	}
	if t.Battle == nil {
		return msgAttackIsNext.With(t.Seats[t.FirstWho(HasAttackDue)])
	}
	o := t.Foresee()
	defender := t.Seats[o.Seats[Defending]]
	attack, defence := text.Num(o.clash[Attacking].total), text.Num(o.clash[Defending].total)
	forecast := msgWouldTie.With(attack, defence)
	switch {
	case t.IsFatal(&o):
		forecast = msgWouldFall.With(attack, defence, defender, text.Num(o.Damage()))
	case o.Damage() > 0:
		forecast = msgWouldHurt.With(attack, defence, defender, text.Num(o.Damage()))
	case o.Countered():
		forecast = msgWouldCounter.With(attack, defence, defender)
	}
	switch t.Battle.Stage {
	case StageDefence:
		return text.Sentences(msgMayDefend.With(defender), forecast)
	case stageAttackerColour:
		return text.Sentences(msgBothMayRecolour.With(t.Seats[o.Seats[Attacking]], defender), forecast)
	case stageText:
		return forecast
	}
	return text.Sentences(msgMayRecolour.With(defender), forecast)
}

var (
	msgAddsNothing     = text.Define("{0} adds nothing to the defence.", "{0}は防御にカードを出しません。")
	msgKeepsColours    = text.Define("{0} changes no colour.", "{0}は色を変えません。")
	msgTakesDamage     = text.Define("{0} against {1}: {2} takes {3} damage, and is at {4} of {5}.", "{0}対{1}で、{2}は{3}ダメージを受けます（累計{4}/{5}）。")
	msgCounters        = text.Define("{0} against {1}: {2} counters, takes no damage and draws {3}.", "{0}対{1}で、{2}のカウンター成功です。ダメージはなく、{3}を引きます。")
	msgCountersOnly    = text.Define("{0} against {1}: {2} counters, and takes no damage.", "{0}対{1}で、{2}のカウンター成功です。ダメージはありません。")
	msgNothingHappens  = text.Define("{0} against {1}: no damage, and no counter.", "{0}対{1}で、ダメージもカウンターもありません。")
	msgBattleDropped   = text.Define("{0}'s attack on {1} is dropped. Its cards stay spent.", "{0}から{1}への攻撃は打ち切りです。出したカードは戻りません。")
	msgStillMain       = text.Define("The battles start when everyone has ended the main phase. Still to end: {0}.", "バトルは全員がターンエンドを宣言してからです。まだの人: {0}。")
	msgEndAll          = text.Define("“all: end” ends it for everyone.", "「全員: ターンエンド」でまとめて宣言できます。")
	msgAttackIsNext    = text.Define("{0} attacks next.", "次は{0}の攻撃です。")
	msgWouldTie        = text.Define("As it stands, {0} against {1}: nothing happens.", "このままなら{0}対{1}で、何も起きません。")
	msgWouldFall       = text.Define("As it stands, {0} against {1}: {2} takes {3} damage and is out.", "このままなら{0}対{1}で、{2}は{3}ダメージを受けて脱落します。")
	msgWouldHurt       = text.Define("As it stands, {0} against {1}: {2} takes {3} damage.", "このままなら{0}対{1}で、{2}は{3}ダメージを受けます。")
	msgWouldCounter    = text.Define("As it stands, {0} against {1}: {2} counters.", "このままなら{0}対{1}で、{2}のカウンターです。")
	msgMayDefend       = text.Define("{0} may defend.", "{0}は防御できます。")
	msgBothMayRecolour = text.Define("{0}, then {1}, may recolour once.", "{0}、{1}の順に1回ずつ色変更ができます。")
	msgMayRecolour     = text.Define("{0} may recolour once.", "{0}は1回だけ色変更ができます。")
)

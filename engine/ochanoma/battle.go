package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// stage is the answer that a battle waits for.
type stage uint8

const (
	stageDefence stage = iota
	stageAttackerColour
	stageDefenderColour
)

// battle is an attack that has not been settled.
type battle struct {
	stage stage
	sides [2]side
	spent pile // by both sides
}

// side is what one player has put into a battle.
type side struct {
	seat      int
	skills    pile
	committed []committedLot
}

// committedLot is committed Niro or Niroim, and the colour that they have now.
type committedLot struct {
	lot
	now colour
}

// outcome is a battle worked out.
type outcome struct {
	clash
	seats [2]int
}

func (b *battle) involves(seat int) bool {
	return b.sides[attacking].seat == seat || b.sides[defending].seat == seat
}

func (b *battle) awaited() *side {
	if b.stage == stageAttackerColour {
		return &b.sides[attacking]
	}
	return &b.sides[defending]
}

// editBattle gives the table a battle of its own to change.
func (t *table) editBattle() *battle {
	own := *t.battle
	t.battle = &own
	return t.battle
}

// strengthOf reads a card's ATK for the attacker, and its DEF for the defender.
func strengthOf(role int) func(*card) int {
	if role == attacking {
		return atkOf
	}
	return func(c *card) int { return c.def }
}

// contributors yields every card that adds to a side's sum.
func (s *side) contributors(p *player, yield func(lot)) {
	for l := range p.working {
		yield(l)
	}
	for _, l := range s.skills {
		yield(l)
	}
	for _, c := range s.committed {
		yield(c.lot)
	}
}

// foresee works the waiting battle out as it stands.
func (t *table) foresee() outcome { return t.workOut(&t.battle.sides) }

func (t *table) workOut(sides *[2]side) outcome {
	var o outcome
	for role := range sides {
		s, f, strength := &sides[role], &o.clash[role], strengthOf(role)
		p := &t.players[s.seat]
		o.seats[role], f.level = s.seat, p.avatar.level
		s.contributors(p, func(l lot) { f.sum = capped.Add(f.sum, capped.Mul(strength(l.card), l.copies)) })
		for _, c := range s.committed {
			f.colours.add(c.now, c.copies)
		}
	}
	o.work(t.neutralIsOne)
	return o
}

func (t *table) isFatal(o *outcome) bool {
	return o.damage() >= t.target-t.players[o.seats[defending]].damage
}

// attackerAfterBattle is whose attack comes next once any waiting battle is settled, or Nobody. A
// defender who is about to lose the whole game is still next: no later turn will come.
func (t *table) attackerAfterBattle() int {
	next := t.firstWho(hasAttackDue)
	if t.battle == nil || next != t.battle.sides[defending].seat {
		return next
	}
	if o := t.foresee(); !t.isFatal(&o) || len(t.Order()) == 2 {
		return next
	}
	return t.firstWho(func(p *player) bool { return !p.attacked && p != &t.players[next] })
}

// HasUsual implements core.Table.
func (t *table) HasUsual() bool { return t.battle != nil }

// TakeUsual implements core.Table.
func (t *table) TakeUsual(r *core.Report) (bool, error) {
	if t.battle == nil {
		return false, nil
	}
	t.passUpTo(r, stageDefenderColour)
	t.tellNoAnswer(r)
	t.settle(r)
	return true, nil
}

// passUpTo takes the usual answers that come before a stage, and reports whether there were any.
func (t *table) passUpTo(r *core.Report, until stage) bool {
	if t.battle.stage >= until {
		return false
	}
	for b := t.editBattle(); b.stage < until; b.stage++ {
		t.tellNoAnswer(r)
	}
	return true
}

// tellNoAnswer leaves out a side that has no card to recolour.
func (t *table) tellNoAnswer(r *core.Report) {
	if s := t.battle.awaited(); t.battle.stage == stageDefence {
		r.Tell("defend", ruleBattleOrder, s.seat, msgAddsNothing.With(t.Seats[s.seat]))
	} else if s.committed != nil {
		r.Tell("pass", ruleRecolour, s.seat, msgKeepsColours.With(t.Seats[s.seat]))
	}
}

func (t *table) settle(r *core.Report) {
	o := t.foresee()
	seat := o.seats[defending]
	defender, name := &t.players[seat], t.Seats[seat]
	r.Tell("battle", ruleSum, o.seats[attacking], t.worksheet(&o))
	o.cite(r)
	t.battle, t.last = nil, &o

	attack, defence := text.Num(o.clash[attacking].total), text.Num(o.clash[defending].total)
	switch damage := o.damage(); {
	case damage > 0:
		defender.damage = capped.Add(defender.damage, damage)
		r.Tell("damage", ruleDamage, seat,
			msgTakesDamage.With(attack, defence, name, text.Num(damage), text.Num(defender.damage), text.Num(t.target))).Count = damage
		t.fallIfBeaten(r, seat)
	case o.countered():
		drawn := t.draw(seat, niroim, 1)
		r.Tell(eventCounter, ruleCounter, seat, msgCounters.With(attack, defence, name, niroim.counted(drawn))).Count = drawn
		t.tellShort(r, seat, niroim, 1, drawn)
	default:
		r.Tell("blocked", ruleCounter, seat, msgNothingHappens.With(attack, defence))
	}
	t.moveOn(r)
}

func (t *table) dropBattle(r *core.Report, why core.RuleID) {
	sides := &t.battle.sides
	r.Tell("dropped", why, words.Nobody, msgBattleDropped.With(t.Seats[sides[attacking].seat], t.Seats[sides[defending].seat]))
	t.battle = nil
}

// checkBattlePhase refuses a battle move in another phase.
func (t *table) checkBattlePhase(also core.RuleID) error {
	switch t.Phase {
	case phaseSetup:
		return t.stillSettingUp()
	case phaseMain:
		return core.Refuse(rulePhases, msgStillMain.With(t.Seats.At(t.Waiting()))).Also(ruleTogether, also).Instead(msgEndAll)
	}
	return nil
}

// Pending says what is waited for and what happens if nobody answers, or is nil.
func (t *table) Pending() text.Text {
	if t.Phase != phaseBattle {
		return nil
	}
	if t.battle == nil {
		return msgAttackIsNext.With(t.Seats[t.firstWho(hasAttackDue)])
	}
	o := t.foresee()
	defender := t.Seats[o.seats[defending]]
	attack, defence := text.Num(o.clash[attacking].total), text.Num(o.clash[defending].total)
	forecast := msgWouldTie.With(attack, defence)
	switch {
	case t.isFatal(&o):
		forecast = msgWouldFall.With(attack, defence, defender, text.Num(o.damage()))
	case o.damage() > 0:
		forecast = msgWouldHurt.With(attack, defence, defender, text.Num(o.damage()))
	case o.countered():
		forecast = msgWouldCounter.With(attack, defence, defender)
	}
	switch t.battle.stage {
	case stageDefence:
		return text.Sentences(msgMayDefend.With(defender), forecast)
	case stageAttackerColour:
		return text.Sentences(msgBothMayRecolour.With(t.Seats[o.seats[attacking]], defender), forecast)
	}
	return text.Sentences(msgMayRecolour.With(defender), forecast)
}

var (
	msgAddsNothing     = text.Define("{0} adds nothing to the defence.", "{0}は防御にカードを出しません。")
	msgKeepsColours    = text.Define("{0} changes no colour.", "{0}は色を変えません。")
	msgTakesDamage     = text.Define("{0} against {1}: {2} takes {3} damage, and is at {4} of {5}.", "{0}対{1}で、{2}は{3}ダメージを受けます（累計{4}/{5}）。")
	msgCounters        = text.Define("{0} against {1}: {2} counters, takes no damage and draws {3}.", "{0}対{1}で、{2}のカウンター成功です。ダメージはなく、{3}を引きます。")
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

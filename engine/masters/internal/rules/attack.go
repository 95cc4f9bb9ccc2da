package rules

import (
	"cmp"
	"errors"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

const (
	givenAttacker = "set turn 3\nset Aki field 9S"
	givenAttack   = givenAttacker + "\nattack 9S"
)

var (
	verbAttack = Vocabulary.Verb("attack", "攻撃 アタック こうげき ブレイク 殴る", words.Verb{
		Usages: []words.Usage{
			words.NewUsage(formAttackCard, helpAttackCard, givenAttacker+"\nset Ben field 5H", "attack 9S 5H", "♠9で♥5を攻撃"),
			words.NewUsage(formAttack, helpAttack, givenAttacker, "attack 9S", "♠9で攻撃"),
		},
	})
	verbDirect = Vocabulary.Verb("direct", "ダイレクトアタック 直接攻撃", words.Verb{Usages: []words.Usage{
		words.NewUsage(formDirect, helpDirect, givenAttacker+"\nset Ben shields 0", "direct 9S", "♠9でダイレクトアタック"),
	}})
)

// WaitingAttack holds top cards. With no target, it is aimed at a shield or the player.
type WaitingAttack struct{ Attacker, Target pack.Card }

func (a WaitingAttack) Waits() bool { return a.Attacker != pack.None }

// attack declares an attack.
type attack struct {
	turnAction
	attacker, target cardName
	aim              *words.Term // TermShields or termDirect, if the line said which
	declared         WaitingAttack
}

var (
	slotAttacker = &talk.Slot{Name: "attacker", Asks: msgTheAttacker, Takes: talk.ACard, Side: talk.InPlay, Stacked: true, Piled: true, Prefers: isNoJoker}
	slotTarget   = &talk.Slot{Name: "target", Asks: msgACard, Takes: talk.ACard, Stacked: true, Piled: true}
	slotAim      = &talk.Slot{Name: "aim", Terms: []*words.Term{TermShields, termDirect}}
	slotPremise  = &talk.Slot{Name: "premise", Terms: []*words.Term{termRevolution, termFirst}}
	termFirst    = words.NewTerm("first", "最初")
	slotPair     = &talk.Slot{Name: "pair", Takes: talk.ACard, Many: true}
	attackSlots  = []*talk.Slot{slotAttacker, slotTarget, slotAim, slotPremise, slotPair}
)

// attacked is what may be attacked: a card, a shield or the player.
const attacked = `({target} [stack] | [one [of]] [{your}|{you}] [last] {aim} [one] | {you})`

var (
	saysAttack = &talk.Move{Verb: verbAttack, Slots: attackSlots, Terse: `
		attack {attacker} [,] [{target} | [{your}|{you}] {aim} | {you}]
		attack ([{your}|{you}] {aim} | {you}) [with] {attacker}
		attack [{target}] with {attacker}`,
		Says: `
		attack [at|for] [` + attacked + `]; with {attacker} [stack]
		{attacker} [stack] (attack [in] [at|for] [` + attacked + `] | (go [at|for]|at) ` + attacked + `)
		attack [at] ` + attacked + `
		(attack|send|use|run) {attacker} (at|attack [at]) ` + attacked + `
		(use|send) {attacker} attack
		{attacker} (destroy|beat|target [at]) {target}
		(destroy|beat|target [at]) {target}; with {attacker}
		{attacker} (target [at]|destroy|take) [one [of]] [{your}] {aim=shields}
		{attacker} で/が; [` + attacked + ` を/に]; 攻撃
		` + attacked + ` を/に; 攻撃
		{attacker} で!; {target} を; 破壊/倒す/狙う
		{attacker} で!; [{your}] {aim=shields} [one] を; 破壊/倒す/狙う/もらう
		{attacker} で!; (とどめ|go)
		{aim=direct} [at {you}]; with {attacker}
		{attacker} で/が; [{you} に/を]; {aim=direct} [に]
		[{you} に/を]; {aim=direct}
		(go|attack) for (game|win); with {attacker}
		{attacker} を!; ` + attacked + ` に!; ぶつける`,
		Extras: `[{aim=direct} [に]]; [and break shield]; [for game|for win|とどめ [の|に]]`,
		Supposed: `
		{target} lose to {attacker}
		{attacker} (meet|win at) {target}
		{pair} meet
		{pair} が/で; ぶつかる
		{attacker} 対 {target}
		{attacker} で!; {target} を; やる
		{attacker} で/が; {target} に!; 勝つ/ぶつかる
		{target} が; {attacker} に!; 負ける`,
		Premises: `[(in|on|under) {premise=revolution} | {premise=revolution} [中] [の|に|で|が] | (in|on) {premise=first} turn | {premise=first} [の] ターン [に|で]]`,
	}
	saysDirect = &talk.Move{Verb: verbDirect, Slots: attackSlots, Terse: `direct {attacker} [{target}|{aim}|{you}]`}
)

func isNoJoker(card *talk.Meaning) bool { return card.Code != int(pack.Joker) }

func readAttack(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &attack{turnAction: t.turnAction(said)}
	if m.attacker, err = t.stackIn(said, slotAttacker, m.Seat); err != nil {
		return nil, err
	}
	if m.target, err = t.stackIn(said, slotTarget, m.Seat); err != nil {
		return nil, err
	}
	if said.Move == saysDirect {
		m.aim = termDirect
	}
	for aim := range said.All(slotAim) {
		if m.aim != nil && m.aim != aim.Term {
			return nil, words.Fail(words.CodeAmbiguous, msgDirectHasNoTarget)
		}
		m.aim = aim.Term
	}
	if m.aim != nil && m.target.given() {
		return nil, words.Fail(words.CodeAmbiguous, msgDirectHasNoTarget)
	}
	return m, nil
}

func (m *attack) Make(r *core.Report) error {
	t := m.Table
	if err := m.moveOn(r); err != nil {
		return err
	}
	switch {
	case t.Turn == 1 && !r.Waives(ruleFirstTurn):
		return core.Refuse(ruleFirstTurn, msgNoFirstAttack.With(m.Name())).Instead(msgSummonOrEnd.With(quoteLine("end")))
	case t.Phase == PhaseEnd && !r.Waives(ruleTurnPhases):
		return core.Refuse(ruleTurnPhases, msgAttackTooLate).Also(ruleSummonEndPhase).Instead(msgAttackFirst.With(quoteLine("undo")))
	}
	attacker, err := m.findAttacker(r)
	if err != nil {
		return afterImpliedBattle(r, err)
	}
	target, err := m.findTarget(r, attacker)
	if err != nil {
		return afterImpliedBattle(r, err)
	}
	deeds := t.attackDeeds(m.Seat, WaitingAttack{attacker.Top(), target.Top()})
	for _, d := range deeds {
		if err := kit.Guard(t, r, d); err != nil {
			return err
		}
	}
	m.advance(r, phaseBattle, ruleTurnPhases)
	m.declared = WaitingAttack{attacker.Top(), target.Top()}
	t.Attack, t.Attacked, t.outOfTurnAttack = m.declared, t.Attacked.With(attacker.Top()), !m.HasTurn()
	m.announce(r, attacker, target)
	if t.arrived.Has(attacker.Top()) {
		r.Cite(ruleAttackFresh)
	}
	for _, d := range deeds {
		kit.Queue(t, r, d)
	}
	if t.Follow(r); t.Attack.Waits() && !t.Over() {
		t.resolveUnlessAnswerable(r)
	}
	return nil
}

// attackDeeds is an attack as each side has it, or nil in a game without clauses.
func (t *Table) attackDeeds(seat int, a WaitingAttack) []kit.Deed {
	if !t.HasClauses() {
		return nil
	}
	attacker, target := OnField(seat, a.Attacker), cmp.Or(OnField(kit.Other(seat), a.Target), kit.Player(kit.Other(seat)))
	return []kit.Deed{{Event: onAttack, Seat: seat, Card: attacker, Foe: target}, {Event: onAttacked, Seat: target.Seat, Card: target, Foe: attacker}}
}

// Piece implements kit.Carded.
func (m *attack) Piece() kit.Piece {
	_, stack, _ := m.Table.findStack(m.attacker, m.Own().Field.Tops())
	return OnField(m.Seat, stack.Top())
}

func (m *attack) announce(r *core.Report, attacker, target pack.Stack) {
	t, top := m.Table, attacker.Top().String()
	defender := t.Seats[t.Defender()]
	switch {
	case target.Top() != pack.None:
		r.Tell(eventAttack, ruleAttackTarget, m.Seat, msgAttacksCard.With(m.Name(), attacker, target), top, target.Top().String())
	case t.Players[t.Defender()].Shields > 0:
		r.Tell(eventAttack, ruleAttackTarget, m.Seat, msgAttacksShield.With(m.Name(), attacker, defender), top)
	default:
		r.Tell(eventAttack, ruleAttackTarget, m.Seat, msgAttacksPlayer.With(m.Name(), attacker, defender), top)
	}
}

// ReadyAttackers is the turn player's top cards that may still attack.
func (t *Table) ReadyAttackers() pack.Set { return t.Actor(t.Active).ready() }

func (a Actor) ready() pack.Set {
	t := a.Table
	spent, fresh := t.Attacked, t.tooFresh()
	if t.Hooks()&(clause.HasWaiver|onAttack.Guarded()) == 0 {
		return a.Own().Field.Tops() &^ spent &^ fresh
	}
	var ready pack.Set
	for top := range a.Own().Field.Tops().All() {
		card := OnField(a.Seat, top)
		if (!spent.Has(top) || kit.Waived(t, ruleAttackOnce, a.Seat, card)) && (!fresh.Has(top) || kit.Waived(t, ruleAttackFresh, a.Seat, card)) &&
			kit.Objection(t, kit.Deed{Event: onAttack, Seat: a.Seat, Card: card}) == nil {
			ready = ready.With(top)
		}
	}
	return ready
}

func (a Actor) unspent() pack.Set { return a.Own().Field.Tops() &^ a.Table.Attacked }

// tooFresh is the top cards that must wait for a later turn to attack.
func (t *Table) tooFresh() pack.Set {
	if t.freshAttack {
		return 0
	}
	return t.arrived
}

// meant is the cards that the line could mean. One that is too fresh counts only if no ready one fits.
func (m *attack) meant() pack.Set {
	ready := m.ready()
	if m.attacker.given() {
		ready &= pack.OfRank(m.attacker.rank)
	}
	if ready != 0 {
		return ready
	}
	return m.unspent()
}

func (m *attack) findAttacker(r *core.Report) (pack.Stack, error) {
	t, meant := m.Table, m.meant()
	if !m.attacker.given() {
		if meant.Len() != 1 {
			return pack.Stack{}, words.Fail(words.CodeIncomplete, text.Sentences(words.Missing(msgTheAttacker).Message, m.whoIsReady()))
		}
		m.attacker = nameOf(meant.First())
	}
	owner, stack, err := t.findStack(m.attacker, meant)
	spent := t.Attacked.Has(stack.Top())
	if owner == words.Nobody && m.attacker.card == pack.None {
		spent = t.Attacked&pack.OfRank(m.attacker.rank) != 0
	}
	if spent && err == nil {
		if !r.Waives(ruleAttackOnce) {
			return stack, core.Refuse(ruleAttackOnce, msgHasAttacked.With(m.attacker)).Instead(m.whoIsReady())
		}
		owner, stack, err = t.findStack(m.attacker, m.Own().Field.Tops())
	}
	switch {
	case err != nil:
		return stack, err
	case owner != m.Seat:
		return stack, core.Refuse(ruleAttackTarget, msgNotOnField.With(m.attacker, m.Name())).Instead(m.otherAttacker())
	case t.tooFresh().Has(stack.Top()) && !r.Waives(ruleAttackFresh):
		return stack, core.Refuse(ruleAttackFresh, msgTooFresh.With(stack.Top())).Instead(m.whoIsReady())
	}
	return stack, nil
}

func (m *attack) findTarget(r *core.Report, attacker pack.Stack) (pack.Stack, error) {
	t, seat := m.Table, kit.Other(m.Seat)
	other, defender := &t.Players[seat], t.Seats[seat]
	var objection text.Text
	switch {
	case m.target.given():
		owner, stack, err := t.findStack(m.target, other.Field.Tops())
		if err != nil || owner == seat {
			return stack, err
		}
		objection = msgNotOnField.With(m.target, defender)
	case !other.Field.Empty() && !r.Waives(ruleAttackTarget):
		objection = msgGuarded.With(defender)
	case m.aim == termDirect && other.Shields > 0:
		objection = msgShielded.With(defender, text.Num(other.Shields))
	case m.aim == TermShields && other.Shields == 0:
		objection = msgNoShieldLeft.With(defender)
	default:
		return pack.Stack{}, nil
	}
	return pack.Stack{}, core.Refuse(ruleAttackTarget, objection).Instead(offer(msgThisWouldDo, t.AttackLines(attacker.Top())...))
}

// AttackLines spells each attack that a card could make.
func (t *Table) AttackLines(attacker pack.Card) (lines []string) {
	owner, _ := t.locate(attacker)
	for target := range t.Players[kit.Other(owner)].Field.Stacks() {
		lines = append(lines, WaitingAttack{attacker, target.Top()}.Spell())
	}
	if lines == nil || kit.Waived(t, ruleAttackTarget, owner, OnField(owner, attacker)) {
		lines = append(lines, WaitingAttack{Attacker: attacker}.Spell())
	}
	return lines
}

func (a WaitingAttack) Spell() string {
	if a.Target == pack.None {
		return "attack " + a.Attacker.String()
	}
	return "attack " + a.Attacker.String() + " " + a.Target.String()
}

func (m *attack) Spell() string { return m.declared.Spell() }

func (m *attack) whoIsReady() text.Text {
	var ready []pack.Stack
	for stack := range m.Own().Field.Stacks() {
		if m.ready().Has(stack.Top()) {
			ready = append(ready, stack)
		}
	}
	if ready == nil {
		return msgNobodyReady.With(m.Name())
	}
	return msgStillReady.With(text.And(ready...))
}

// otherAttacker notices a line that names the target first.
func (m *attack) otherAttacker() text.Text {
	if !m.target.given() {
		return m.whoIsReady()
	}
	t := m.Table
	_, attacker, _ := t.findStack(m.target, m.ready())
	owner, target, _ := t.findStack(m.attacker, t.Players[t.Defender()].Field.Tops())
	if owner == t.Defender() && m.ready().Has(attacker.Top()) {
		return offer(msgAttackerFirst, WaitingAttack{attacker.Top(), target.Top()}.Spell())
	}
	return m.whoIsReady()
}

// afterImpliedBattle explains a refusal that the table, which still shows the fallen cards, would not.
func afterImpliedBattle(r *core.Report, err error) error {
	var fallen []pack.Card
	for _, event := range r.Events {
		if event.Type == EventDestroy {
			fallen = append(fallen, pack.Named(event.Cards[0]))
		}
	}
	var refusal *core.Refusal
	if fallen != nil && errors.As(err, &refusal) {
		refusal.Message = msgAfterWaitingAttack.With(text.And(fallen...), refusal.Message)
	}
	return err
}

var (
	formAttackCard = text.Define("attack CARD TARGET", "攻撃 <自分のカード> <相手のカード>")
	helpAttackCard = text.Define(
		"Attack a card. A rank is enough when only one fits.",
		"相手のカードを攻撃する。1枚に決まるなら数字だけでよい。")
	formAttack = text.Define("attack CARD", "攻撃 <カード>")
	helpAttack = text.Define(
		"Attack a shield, or the player when none is left.",
		"シールドを攻撃する。シールドがなければダイレクトアタック。")
	formDirect           = text.Define("direct CARD", "ダイレクトアタック <カード>")
	helpDirect           = text.Define("The same attack, refused if a shield is left.", "プレイヤーを攻撃する。シールドが残っている間はできない。")
	msgDirectHasNoTarget = text.Define(
		"The line names both a direct attack and something else to attack.",
		"ダイレクトアタックと、それ以外の攻撃先の両方が書かれています。")
	msgTheAttacker   = text.Define("the card that attacks", "攻撃するカード")
	msgNoFirstAttack = text.Define(
		"{0} goes first, and cannot attack on turn 1.",
		"{0}は先攻なので、1ターン目は攻撃できません。")
	msgSummonOrEnd   = text.Define("Summon, or finish with {0}.", "召喚するか、{0}でターンを終えてください。")
	msgAttackTooLate = text.Define(
		"The battle phase is over: nothing attacks in the end phase.",
		"バトルフェイズは終わっています。エンドフェイズには攻撃できません。")
	msgAttackFirst = text.Define(
		"A summon after an attack begins the end phase; {0} takes back the last move.",
		"攻撃の後に召喚するとエンドフェイズに入ります。直前の手は{0}で戻せます。")
	msgAttacksCard   = text.Define("{0} attacks {2} with {1}.", "{0}は{1}で{2}を攻撃します。")
	msgAttacksShield = text.Define(
		"{0} attacks one of {2}'s shields with {1}.",
		"{0}は{1}で{2}のシールドを攻撃します。")
	msgAttacksPlayer = text.Define("{0} attacks {2} directly with {1}.", "{0}は{1}で{2}にダイレクトアタックします。")
	msgHasAttacked   = text.Define("{0} has already attacked this turn.", "{0}はこのターンにもう攻撃しています。")
	msgNotOnField    = text.Define("There is no {0} on {1}'s field.", "{1}の場に{0}はありません。")
	msgTooFresh      = text.Define(
		"This table plays with fresh-attack=no, and {0} arrived this turn.",
		"この対戦は fresh-attack=no なので、このターンに場に出た{0}は攻撃できません。")
	msgGuarded = text.Define(
		"While {0} has a card on the field, the attack must go to a card.",
		"{0}の場にカードがある間は、カードを攻撃しなければなりません。")
	msgShielded = text.Define(
		"{0} still has {1} {1|shield|shields}, and cannot be attacked directly.",
		"{0}にはシールドが{1}枚あるので、ダイレクトアタックはできません。")
	msgNoShieldLeft = text.Define(
		"{0} has no shield left, so the attack would be direct.",
		"{0}にはもうシールドがないので、ダイレクトアタックになります。")
	msgThisWouldDo        = text.Define("This would do: {0}.", "{0}ならできます。")
	msgNobodyReady        = text.Define("{0} has no card that can still attack.", "{0}には、まだ攻撃できるカードがありません。")
	msgStillReady         = text.Define("Still able to attack: {0}.", "まだ攻撃できるのは{0}です。")
	msgAttackerFirst      = text.Define("The attacker comes first: {0}.", "攻撃するカードと攻撃先が逆なら、{0}です。")
	msgAfterWaitingAttack = text.Define(
		"This would come after the waiting attack, which destroys {0}. {1}",
		"この行は、応答待ちの攻撃で{0}が破壊された後の行動になります。{1}")
)

package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	verbAttack = Vocabulary.Verb("attack", "攻撃 こうげき アタック", words.Verb{Usages: []words.Usage{
		words.NewUsage(FormAttack, helpAttack, givenBattle,
			"attack Ben skill Slash with Drip niro Plain colour Plain with Berry", "攻撃 Ben スキル 斬撃 使用 しずく ニロ 白ニロ 色 白ニロ 使用 木の実"),
		words.NewUsage(formAttackWith, helpAttackWith, givenBattle, "attack Ben with Slash Drip Ember", "斬撃としずくと赤ニロでBenを攻撃"),
	}})
)

// attackTurn is what `attack` and `skip` share: each uses up a player's attack.
type attackTurn struct {
	Actor
	settled bool // a waiting battle was settled for it
}

// nextUp gives a line without a name to the player whose attack is next.
func (t *Table) nextUp(seat int) attackTurn {
	if seat == words.Nobody {
		seat = t.AttackerAfterBattle()
	}
	if seat == words.Nobody {
		seat = t.Order()[0]
	}
	return attackTurn{Actor: t.Actor(seat)}
}

func (m *attackTurn) Imply(r *core.Report) (bool, error) {
	took, err := m.Table.TakeUsual(r)
	m.settled = m.settled || took
	return took, err
}

func (m *attackTurn) begin(r *core.Report) error {
	p := m.Own()
	switch {
	case m.Table.IsOut(m.Seat) && m.settled:
		return core.Refuse(ruleOutAtOnce, msgOutBeforeAttack.With(m.Name())).Also(RuleWin, RuleBattleOrder).Instead(msgSettleFirst)
	case m.Table.IsOut(m.Seat):
		return m.Table.refuseOut(m.Seat).Also(RuleBattleOrder)
	case m.Table.Phase == PhaseMain && m.settled && !r.Waives(RuleBattleOrder):
		return core.Refuse(RuleBattleOrder, msgAllHaveAttacked).Also(RulePhases, ruleTogether).Instead(msgSettleFirst)
	case m.Table.Phase == PhaseSetup, m.Table.Phase == PhaseMain && m.Table.Battle == nil && !m.settled && !r.Waives(RulePhases):
		return m.Table.checkBattlePhase(RuleBattleOrder)
	case m.Table.Battle != nil:
		return core.Refuse(RuleBattleOrder, msgBattleWaits).Instead(m.Table.Pending())
	case LacksAvatar(p):
		return m.Table.checkSeated(m.Seat)
	case m.Table.Phase == PhaseMain:
		return nil // an attack that is allowed here is an extra one
	}
	next := m.Table.FirstWho(HasAttackDue)
	switch {
	case p.Attacked && !r.Waives(RuleBattleOrder):
		return core.Refuse(RuleBattleOrder, msgHasAttacked.With(m.Name(), m.Table.Seats[next]))
	case next != m.Seat && !r.Waives(RuleBattleOrder):
		return core.Refuse(RuleBattleOrder, msgNotYourAttack.With(m.Name(), m.Table.Seats[next], m.Table.Seats.At(m.Table.Order())))
	}
	p.Attacked = true
	return nil
}

// attack opens a battle.
type attack struct {
	attackTurn
	victim int // Nobody if it was left out
	Commitment
}

var (
	slotVictim = &talk.Slot{Name: "player", Asks: msgTheVictim, Takes: talk.APlayer}
	saysAttack = &talk.Move{Verb: verbAttack, Slots: append([]*talk.Slot{slotVictim}, partSlots...), Terse: `attack [{player}] ` + terseParts, Says: `
		attack [at] [{player}]; ` + englishParts + `
		[use|summon] {skill=skill} [with {fuel=niroim}] [at] {player}; ` + englishParts + `
		(target|go [at|for]) {player}; ` + englishParts + `
		` + japaneseParts + `; {skill=skill} を [使う]; 対象 が {player} [で]
		` + japaneseParts + `; [{player} を/に]; 攻撃
		` + japaneseParts + `; {player} (を 狙う|に! go)
		` + japaneseParts + `; {player} に! {skill=skill} を [使う]
		` + japaneseParts + `; {skill=skill} を {player} に! [使う]
		{player} に!; {cards} で!; {skill=skill} を [使う]`,
		Extras: `[bare [handed] | with (none|not card|just [{my}] avatar) | 素手 で | 素 で | アバター で | (カード を|何 も) [使う|出す] ない [で]]`,
	}
)

func readAttack(t *Table, said *talk.Said) (core.Move, error) {
	c, err := readCommitment(said)
	return t.newAttack(said.Speaker, said.One(slotVictim), c), err
}

func (t *Table) newAttack(speaker int, victim *talk.Thing, c Commitment) *attack {
	m := &attack{attackTurn: t.nextUp(speaker), victim: words.Nobody, Commitment: c}
	if victim != nil && victim.Player != talk.Opponent {
		m.victim = victim.Player.Seat(m.Seat)
	}
	return m
}

func (m *attack) Make(r *core.Report) error {
	m.waiveForAll(r, &m.Commitment)
	// A forbidden attack has been skipped, which is a better reason than that its turn is past.
	if objection := m.attackObjection(); m.Table.Phase != PhaseSetup && objection != nil && !r.Allowing {
		return objection
	}
	if err := m.begin(r); err != nil {
		return err
	}
	if err := m.checkVictim(); err != nil {
		return err
	}
	if refusal := m.Table.checkSeated(m.victim); refusal != nil {
		return refusal
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed {
		return append(m.committing(onAttack, m.victim, &m.Commitment), m.Table.Actor(m.victim).InPerson(onAttacked, m.Seat))
	})
	if err != nil {
		return err
	}
	m.Table.Battle = &battle{Sides: [2]Side{Attacking: {Seat: m.Seat}, Defending: {Seat: m.victim}}}
	r.Tell("attack", RuleBattleOrder, m.Seat, msgAttacks.With(m.Name(), m.Table.Seats[m.victim]))
	for _, seat := range [...]int{m.Seat, m.victim} {
		for l := range m.Table.Players[seat].working {
			readOutText(r, seat, l.Card)
		}
	}
	if err := m.Table.commit(r, Attacking, &m.Commitment); err != nil {
		return err
	}
	return attempt.finish(r)
}

func (m *attack) checkVictim() error {
	if m.victim != words.Nobody && m.victim != m.Seat && !m.Table.IsOut(m.victim) {
		return nil
	}
	opponents := m.Table.OpponentsOf(m.Seat)
	if m.victim == words.Nobody && len(opponents) == 1 {
		m.victim = opponents[0]
		return nil
	}
	lines := make([]text.Text, len(opponents))
	for i, seat := range opponents {
		lines[i] = msgAttackLine.With(m.Table.Typed(seat))
	}
	switch choices := msgChooseAmong.With(text.Or(lines...)); m.victim {
	case words.Nobody:
		return words.Fail(words.CodeAmbiguous, text.Sentences(msgWhomToAttack.With(m.Name()), choices))
	case m.Seat:
		return core.Refuse(RuleBattleOrder, msgAttackSelf.With(m.Name())).Instead(choices)
	default:
		return core.Refuse(RuleBattleOrder, msgVictimIsOut.With(m.Table.Seats[m.victim])).Also(RuleWin, ruleOutAtOnce).Instead(choices)
	}
}

func (m *attack) Spell() string { return "attack " + m.Table.Seats[m.victim].Spelled + m.SpellParts() }

var (
	FormAttack         = text.Define("attack [PLAYER] [skill CARD [with NIROIM…]] [niro CARD] [colour CARD with BERRY]", "攻撃 [相手] [スキル カード [使用 ニロイム…]] [ニロ カード] [色 カード 使用 木の実]")
	helpAttack         = text.Define("Attack, in draw order.", "ドローした順に攻撃します。")
	formAttackWith     = text.Define("attack [PLAYER] [with] CARDS", "カード…で[相手を]攻撃")
	helpAttackWith     = text.Define("The same, with the skill, its Niroim and the Niro in one list.", "スキル、ニロイム、ニロをまとめて書く形です。")
	msgOutBeforeAttack = text.Define("The waiting battle puts {0} out, and their attack is lost.", "解決待ちのバトルで{0}は脱落するので、攻撃は行えません。")
	msgSettleFirst     = text.Define("“ok” settles the waiting battle.", "「了解」で解決待ちのバトルを進められます。")
	msgAllHaveAttacked = text.Define("No attack is left in this turn, and the next starts with a main phase.", "このターンの攻撃はもう残っていません。次のターンはメインフェイズから始まります。")
	msgBattleWaits     = text.Define("The last attack has not been settled.", "前の攻撃がまだ解決していません。")
	msgHasAttacked     = text.Define("{0} has had this turn's attack. {1} is next.", "{0}のこのターンの攻撃は終わっています。次は{1}です。")
	msgNotYourAttack   = text.Define("{1} attacks before {0}. The order is {2}.", "{0}より先に{1}が攻撃します。順番は{2}です。")
	msgTheVictim       = text.Define("the player who is attacked", "攻撃する相手")
	msgAttacks         = text.Define("{0} attacks {1}.", "{0}が{1}を攻撃します。")
	msgAttackLine      = text.Define("“attack {0}”", "「攻撃 {0}」")
	msgChooseAmong     = text.Define("Type {0}.", "{0}のように入力してください。")
	msgWhomToAttack    = text.Define("{0} has more than one opponent to attack.", "{0}が攻撃できる相手は複数います。")
	msgAttackSelf      = text.Define("This attack is {0}'s, and must be on another player.", "攻撃するのは{0}なので、相手はほかのプレイヤーでなければなりません。")
	msgVictimIsOut     = text.Define("{0} is out by then, and cannot be attacked.", "{0}はその時点で脱落しているので、攻撃できません。")
)

package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbDefend = Vocabulary.Verb("defend", "防御 ぼうぎょ 守る ガード 防御しない", words.Verb{Frame: targetAndCards[1:], Usages: []words.Usage{
	words.NewUsage(FormDefend, helpDefend, givenAttack, "defend skill Guard niro Moss", "身構えと緑ニロで防御"),
}})

// defend is the defender's answer to an attack.
type defend struct {
	Actor
	Commitment
}

func readDefend(t *Table, line *words.Line) (core.Move, error) {
	m := &defend{Actor: t.Actor(line.Speaker)}
	if m.Seat == words.Nobody && t.Battle != nil {
		m.Seat = t.Battle.Sides[Defending].Seat
	}
	var err error
	if !line.Take(words.None) {
		m.Commitment, err = t.readCommitment(line)
	}
	return m, err
}

func (m *defend) Make(r *core.Report) error {
	if err := m.Table.checkBattlePhase(ruleBattleOrder); err != nil {
		return err
	}
	if m.Table.Battle == nil {
		return core.Refuse(ruleBattleOrder, msgNoAttackWaits).Instead(m.Table.Pending())
	}
	switch defender := m.Table.Battle.Sides[Defending].Seat; {
	case m.Seat != defender:
		return core.Refuse(ruleBattleOrder, msgNotTheDefender.With(m.Name(), m.Table.Seats[defender]))
	case m.Table.Battle.Stage != StageDefence:
		return core.Refuse(ruleBattleOrder, msgHasDefended.With(m.Name())).Instead(m.Table.Pending())
	}
	m.Table.editBattle().Stage = StageAttackerColour
	message := msgDefends.With(m.Name())
	if m.IsEmpty() {
		message = msgAddsNothing.With(m.Name())
	}
	r.Tell("defend", ruleBattleOrder, m.Seat, message)
	return m.Table.commit(r, Defending, &m.Commitment)
}

func (m *defend) Spell() string { return "defend" + m.SpellParts() }

var (
	FormDefend        = text.Define("defend [skill CARD [with NIROIM…]] [niro CARD] [colour CARD with BERRY]", "防御 [スキル カード [使用 ニロイム…]] [ニロ カード] [色 カード 使用 木の実]")
	helpDefend        = text.Define("Answer an attack. The usual answer adds nothing.", "攻撃に応じます。通常の応答は「何も出さない」です。")
	msgNoAttackWaits  = text.Define("No attack is waiting.", "解決待ちの攻撃はありません。")
	msgNotTheDefender = text.Define("The attack is on {1}, so {0} cannot defend.", "攻撃されているのは{1}なので、{0}は防御できません。")
	msgHasDefended    = text.Define("{0}'s defence is fixed already.", "{0}の防御はすでに確定しています。")
	msgDefends        = text.Define("{0} defends.", "{0}が防御します。")
)

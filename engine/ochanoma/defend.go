package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	verbDefend = vocabulary.Verb("defend", "防御 ぼうぎょ 守る ガード 防御しない", words.Verb{Frame: targetAndCards[1:], Usages: []words.Usage{
		words.NewUsage(formDefend, helpDefend, givenAttack, "defend skill Guard niro Moss", "身構えと緑ニロで防御"),
	}})
)

// defend is the defender's answer to an attack.
type defend struct {
	actor
	commitment
}

func readDefend(t *table, line *words.Line) (core.Move, error) {
	m := &defend{actor: t.actor(line.Speaker)}
	if m.Seat == words.Nobody && t.battle != nil {
		m.Seat = t.battle.sides[defending].seat
	}
	var err error
	if !line.Take(words.None) {
		m.commitment, err = t.readCommitment(line)
	}
	return m, err
}

func (m *defend) Make(r *core.Report) error {
	if err := m.Table.checkBattlePhase(ruleBattleOrder); err != nil {
		return err
	}
	if m.Table.battle == nil {
		return core.Refuse(ruleBattleOrder, msgNoAttackWaits).Instead(m.Table.Pending())
	}
	switch defender := m.Table.battle.sides[defending].seat; {
	case m.Seat != defender:
		return core.Refuse(ruleBattleOrder, msgNotTheDefender.With(m.Name(), m.Table.Seats[defender]))
	case m.Table.battle.stage != stageDefence:
		return core.Refuse(ruleBattleOrder, msgHasDefended.With(m.Name())).Instead(m.Table.Pending())
	}
	m.Table.editBattle().stage = stageAttackerColour
	message := msgDefends.With(m.Name())
	if m.isEmpty() {
		message = msgAddsNothing.With(m.Name())
	}
	r.Tell("defend", ruleBattleOrder, m.Seat, message)
	return m.Table.commit(r, defending, &m.commitment)
}

func (m *defend) Spell() string { return "defend" + m.spell() }

var (
	formDefend        = text.Define("defend [skill CARD [with NIROIM…]] [niro CARD] [colour CARD with BERRY]", "防御 [スキル カード [使用 ニロイム…]] [ニロ カード] [色 カード 使用 木の実]")
	helpDefend        = text.Define("Answer an attack. The usual answer adds nothing.", "攻撃に応じます。通常の応答は「何も出さない」です。")
	msgNoAttackWaits  = text.Define("No attack is waiting.", "解決待ちの攻撃はありません。")
	msgNotTheDefender = text.Define("The attack is on {1}, so {0} cannot defend.", "攻撃されているのは{1}なので、{0}は防御できません。")
	msgHasDefended    = text.Define("{0}'s defence is fixed already.", "{0}の防御はすでに確定しています。")
	msgDefends        = text.Define("{0} defends.", "{0}が防御します。")
)

package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbDefend = Vocabulary.Verb("defend", "防御 ぼうぎょ 守る ガード", words.Verb{Usages: []words.Usage{
	words.NewUsage(FormDefend, helpDefend, givenAttack, "defend skill Guard niro Moss", "身構えと緑ニロで防御"),
}})

// defend is the defender's answer to an attack.
type defend struct {
	Actor
	Commitment
}

var (
	saysDefend = &talk.Move{Verb: verbDefend, Slots: partSlots, Terse: `defend [none] ` + terseParts, Says: `
		(defend [{actor}|attack] | (for|as|in) [{my}] defence); ` + englishParts + `
		` + japaneseParts + `; 防御; [攻撃 を]`,
		Answers: `
		[respond [with]|use|summon] {skill=skill} [[,] (paid with|with|for|pay) {fuel=niroim}]; ` + englishParts + `
		([respond [with]|use|summon] {niro=niro} | add {niro}); ` + englishParts + `
		` + japaneseParts + `; ({skill=skill} (で! [対応]|を [使う]) | {niro=niro} (で! [対応]|を [使う|add|出す]))`,
	}
	saysNoDefence = &talk.Move{Verb: verbDefend, Answers: `
		(not defend/defence | no-response | pass | (add|defend with) none); (no-response)*
		(防御 [を!] ない | ない 防御 | [防御 が] [何 も|カード を] (出す|add|使う) ない | no-response) [because]; (no-response)*
		[素 で|素手 で] [攻撃 を] 受ける | パス`,
	}
)

func (t *Table) defenceWaits() bool { return t.Battle != nil && t.Battle.Stage == StageDefence }

func readDefend(t *Table, said *talk.Said) (core.Move, error) {
	c, err := readCommitment(said)
	return &defend{t.defenderUnless(said.Speaker), c}, err
}

func (t *Table) defenderUnless(named int) Actor {
	if named == words.Nobody && t.Battle != nil {
		named = t.Battle.Sides[Defending].Seat
	}
	return t.Actor(named)
}

func (m *defend) Make(r *core.Report) error {
	m.waiveForAll(r, &m.Commitment)
	if err := m.Table.checkBattlePhase(RuleBattleOrder); err != nil {
		return err
	}
	if m.Table.Battle == nil {
		return core.Refuse(RuleBattleOrder, msgNoAttackWaits).Instead(m.Table.Pending())
	}
	switch defender := m.Table.Battle.Sides[Defending].Seat; {
	case m.Seat != defender:
		return core.Refuse(RuleBattleOrder, msgNotTheDefender.With(m.Name(), m.Table.Seats[defender]))
	case m.Table.Battle.Stage != StageDefence && !r.Waives(RuleBattleOrder):
		return core.Refuse(RuleBattleOrder, msgHasDefended.With(m.Name())).Instead(m.Table.Pending())
	}
	attempt, err := m.Table.attempt(r, func() []kit.Deed {
		if m.IsEmpty() {
			return nil // it is the usual answer
		}
		return m.committing(onDefend, m.Table.Battle.Sides[Attacking].Seat, &m.Commitment)
	})
	if err != nil {
		return err
	}
	m.Table.editBattle().Stage = stageAttackerColour
	message := core.Routine(msgDefends.With(m.Name()))
	if m.IsEmpty() {
		message = msgAddsNothing.With(m.Name())
	}
	r.Tell("defend", RuleBattleOrder, m.Seat, message)
	if err := m.Table.commit(r, Defending, &m.Commitment); err != nil {
		return err
	}
	return attempt.finish(r)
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

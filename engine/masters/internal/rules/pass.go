package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbPass = Vocabulary.Verb("pass", "パス ぱす 通す 通し", words.Verb{Usages: []words.Usage{
	words.NewUsage(formPass, helpPass, givenAttack, "pass", "パス"),
}})

// pass lets the waiting attack happen.
type pass struct{ Actor }

var saysPass = &talk.Move{Verb: verbPass, Terse: `pass`, Says: `
	pass; (no-response)*
	not (respond|response)
	[攻撃 を]; 通す/パス; (no-response [because])*`,
	Answers: `
	([have] not (joker|defend|negate|peel|use joker) [attack] | no-response); (no-response|pass)*
	fine | sure
	((ジョーカー [を] [使う|持つ]|防御|無効|剥がす) [を!] ない | no-response | 大丈夫) [because]; (no-response|パス)*`,
}

func readPass(t *Table, said *talk.Said) (core.Move, error) {
	return &pass{t.defenderUnlessNamed(said)}, nil
}

func (m *pass) Make(r *core.Report) error {
	t := m.Table
	switch {
	case !t.Attack.Waits() && t.Pending() != nil:
		return &core.Remark{Message: text.Sentences(text.Text(msgNothingToPass), t.Pending())}
	case !t.Attack.Waits():
		return &core.Remark{Message: text.Sentences(text.Text(msgNothingToPass), msgToEndTurn.With(quoteLine("end")))}
	case !m.defends():
		return core.Refuse(ruleEffectsOpponent, msgNotYoursToAnswer.With(t.Seats[t.Defender()], m.Name())).Also(ruleTurnOrder).Instead(msgOKFirst.With(quoteLine("ok")))
	}
	t.letAttackThrough(r)
	return nil
}

func (m *pass) Spell() string { return "pass" }

func (t *Table) letAttackThrough(r *core.Report) {
	r.Tell(eventPass, "", t.Defender(), core.Routine(msgPasses.With(t.Seats[t.Defender()])))
	t.resolveAttack(r)
}

var (
	formPass            = text.Define("pass", "パス")
	helpPass            = text.Define("Let the attack through.", "攻撃を通す。")
	msgNothingToPass    = text.Define("No attack is waiting for an answer.", "応答を待っている攻撃はありません。")
	msgToEndTurn        = text.Define("To end the turn, type {0}.", "ターンを終えるなら{0}と入力してください。")
	msgNotYoursToAnswer = text.Define(
		"It is {0} who answers this attack, not {1}.",
		"この攻撃に応答するのは{1}ではなく{0}です。")
	msgOKFirst = text.Define("{0} lets the attack through.", "攻撃を通すなら{0}と入力してください。")
	msgPasses  = text.Define("{0} lets the attack through.", "{0}は攻撃を通します。")
)

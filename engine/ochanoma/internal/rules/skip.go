package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbSkip = Vocabulary.Verb("skip", "スキップ 見送る 見送り", words.Verb{Usages: []words.Usage{
	words.NewUsage(formSkip, helpSkip, "option attack=may\n"+givenBattle, "skip", "スキップ"),
}})

// skip passes up an attack.
type skip struct{ attackTurn }

var saysSkip = &talk.Move{Verb: verbSkip, Terse: `skip`, Says: `
	skip [[{my}] attack]
	[make] not attack [anyone]
	sit [battle|one] down | hold [{my}] (fire|back|off)
	攻撃 を; スキップ
	[誰 [に] も] 攻撃 [を!] ない`,
	Answers: `
	pass
	パス`,
}

func readSkip(t *Table, said *talk.Said) (core.Move, error) {
	return &skip{t.nextUp(said.Speaker)}, nil
}

func (m *skip) Make(r *core.Report) error {
	if !m.Table.MaySkip && (m.Table.Phase == phaseBattle || m.settled) && !r.Waives(RuleMustAttack) {
		return core.Refuse(RuleMustAttack, msgMustAttack).Instead(msgBareAttack)
	}
	if err := m.begin(r); err != nil {
		return err
	}
	skipping := kit.Deed{Event: onSkip, Seat: m.Seat}
	if err := kit.Guard(m.Table, r, skipping); err != nil {
		return err
	}
	r.Tell("skip", RuleMustAttack, m.Seat, msgSkips.With(m.Name()))
	kit.Queue(m.Table, r, skipping)
	m.Table.MoveOn(r)
	return nil
}

func (m *skip) Spell() string { return "skip" }

var (
	formSkip      = text.Define("skip", "スキップ")
	helpSkip      = text.Define("Make no attack, under attack=may.", "攻撃を見送ります（attack=may のとき）。")
	msgMustAttack = text.Define("Every player must attack.", "攻撃を見送ることはできません。")
	msgBareAttack = text.Define("An attack needs no cards. A game started with “option attack=may” allows skipping.", "カードを出さずに攻撃することはできます。「オプション attack=may」で始めたゲームなら見送れます。")
	msgSkips      = text.Define("{0} makes no attack.", "{0}は攻撃を見送ります。")
)

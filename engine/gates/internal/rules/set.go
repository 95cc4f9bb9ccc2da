package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// reconcile lets the rules act on a new position: life may be gone, damage lethal, or a choice moot.
func reconcile(e edit) error {
	t, r := e.Table, e.Report
	t.dropAimless(0, r)
	size := len(t.Stack)
	t.settle(size, r)
	if len(t.Stack) > size {
		t.openForResponses(t.Active)
	} else if t.Step == StepChooseTarget && (!t.present(t.Fight.Attacker) || len(t.AttackTargets()) == 0) {
		t.Step = StepAttacker
	}
	return nil
}

func reopen(t *Table, to kit.Phase, _ *core.Report) text.Text {
	t.TurnEnded = false
	t.ForgetBattle()
	t.openForResponses(t.Active)
	switch {
	case to == PhaseMain:
		return msgMainReopens.With(t.Seats[t.Active])
	case to < t.Phase:
		return msgBattleReopens.With(t.Seats[t.Active])
	}
	return nil
}

func sayTurn(t *Table) text.Text {
	return msgMoment.With(text.Num(t.Turn), t.Seats[t.Active], t.PhaseName())
}

// setTurn announces the new turn last, after what became of the stack.
func setTurn(e edit) (string, error) {
	before := sayTurn(e.Table)
	spelled, err := kit.TurnCount(sayTurn, startSetTurn).Set(e)
	e.Changed(kit.TermTurn, before, sayTurn(e.Table))
	return spelled, err
}

func startSetTurn(e edit) {
	t := e.Table
	if len(t.Stack) > 0 {
		e.Report.Tell("set", "", words.Nobody, msgStackCleared.With(text.Num(len(t.Stack))))
	}
	t.openTurn()
	t.Phase, t.Stack = PhaseMain, nil
	for i := range t.Field {
		t.Field[i].editBoosts().battle, t.Field[i].Dying = Stats{}, false
	}
}

// setTumbled is spelled as the whole list of tumbled cards, however it was changed.
func setTumbled(e edit) (string, error) {
	how := e.ReadOperator()
	named, err := readOwnList(e)
	for _, p := range e.Table.Owned(e.Seat) {
		if isNamed := slices.Contains(named, p); isNamed || how == kit.Replace {
			p.Tumbled = isNamed && how != kit.TakeFrom
		}
	}
	return spellLabels(e.Table.tumbledCards(e.Seat)), err
}

func sayTumbled(t *Table, seat int) text.Text { return kit.SayList(" ", t.tumbledCards(seat)) }

func (t *Table) tumbledCards(seat int) (labels []Label) {
	for _, p := range t.Owned(seat) {
		if p.Tumbled {
			labels = append(labels, p.Label())
		}
	}
	return labels
}

func readCreature(e edit) (*Permanent, error) {
	l, err := e.Table.readLabel(e.Line)
	if err != nil {
		return nil, err
	}
	p, err := findOwn(e, l)
	if err == nil && !p.IsCreature() {
		err = kit.Impossible(msgNotACreature.With(p.Label()))
	}
	return p, err
}

func setDamage(e edit) (string, error) {
	p, err := readCreature(e)
	if err != nil {
		return "", err
	}
	damage, spelled, err := e.ReadNumber(p.Damage, kit.NotNegative)
	l := p.Label()
	e.Changed(msgDamageOn.With(l), text.Num(p.Damage), text.Num(damage))
	p.Damage = damage
	return l.Spell() + " " + spelled, err
}

// boostStore is `set` for one of a creature's changes to its power and toughness.
func boostStore(called *text.Phrase, of func(*boosts) *Stats) store {
	return store{Set: func(e edit) (string, error) {
		p, err := readCreature(e)
		if err != nil {
			return "", err
		}
		how := e.ReadOperator()
		typed, err := readStats(e.Line)
		if err != nil {
			return "", err
		}
		l, boost := p.Label(), of(p.editBoosts())
		before := *boost
		switch how {
		case kit.AddTo:
			*boost = before.plus(typed)
		case kit.TakeFrom:
			*boost = before.plus(Stats{-typed.Power, -typed.Toughness})
		default:
			*boost = typed
		}
		e.Changed(called.With(l), before, *boost)
		return l.Spell() + " " + how.Spell(typed.In(text.English)), nil
	}}
}

var (
	msgMoment       = text.Define("{0} ({1}'s {2} phase)", "{0}（{1}の{2}フェイズ）")
	msgStackCleared = text.Define(
		"The stack is cleared: {0} waiting {0|item does|items do} not resolve.",
		"スタックを空にします。待っていた{0}件は解決されません。")
	msgNotACreature = text.Define("{0} is an alter, and has no damage, power or toughness.", "{0}はオルターなので、ダメージもパワーもタフネスもありません。")
	msgDamageOn     = text.Define("damage on {0}", "{0}のダメージ")
	msgGrowthOf     = text.Define("lasting boost on {0}", "{0}の永続強化")
	msgMainReopens  = text.Define(
		"{0} may place gates, play and use cards, move and attack again. Mana stays spent, and tumbled cards stay tumbled.",
		"{0}はもう一度、ゲートの配置、カードのプレイと使用、移動、攻撃ができます。使ったマナとタンブル状態はそのままです。")
	msgBattleReopens = text.Define("{0} may attack again, with the creatures that are risen.", "{0}はライズ状態のクリーチャーでもう一度攻撃できます。")
	msgBoostOn       = text.Define("boost on {0} for this turn", "{0}のこのターンの強化")
)

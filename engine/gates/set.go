package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// reconcile lets the rules act on a new position: life may be gone, damage lethal, or a choice moot.
func reconcile(e edit) error {
	t, r := e.Table, e.Report
	t.dropAimless(0, r)
	size := len(t.stack)
	t.settle(size, r)
	grew := len(t.stack) > size
	if grew {
		t.givePriority(t.Active)
	}
	switch {
	case t.step == stepChooseTarget && (grew || !t.present(t.fight.attacker)):
		t.step = stepAttacker
	case t.step == stepClosing && grew:
		t.step = stepOpen
	}
	return nil
}

func sayTurn(t *table) text.Text {
	return msgMoment.With(text.Num(t.Turn), t.Seats[t.Active], t.PhaseName())
}

func startSetTurn(e edit) {
	t := e.Table
	if len(t.stack) > 0 {
		e.Report.Tell("set", "", words.Nobody, msgStackCleared.With(text.Num(len(t.stack))))
	}
	t.openTurn()
	t.Phase, t.stack = phaseMain, nil
	for i := range t.field {
		t.field[i].battleBoost, t.field[i].dying = stats{}, false
	}
}

// setTumbled is spelled as the whole list of tumbled cards, however it was changed.
func setTumbled(e edit) (string, error) {
	how := e.ReadOperator()
	named, err := readOwnList(e)
	for _, p := range e.Table.owned(e.Seat) {
		if isNamed := slices.Contains(named, p); isNamed || how == kit.Replace {
			p.tumbled = isNamed && how != kit.TakeFrom
		}
	}
	return spellLabels(e.Table.tumbledCards(e.Seat)), err
}

func sayTumbled(t *table, seat int) text.Text { return kit.SayList(" ", t.tumbledCards(seat)) }

func (t *table) tumbledCards(seat int) (labels []label) {
	for _, p := range t.owned(seat) {
		if p.tumbled {
			labels = append(labels, t.label(p))
		}
	}
	return labels
}

func readCreature(e edit) (*permanent, error) {
	l, err := e.Table.readLabel(e.Line, false)
	if err != nil {
		return nil, err
	}
	p, err := findOwn(e, l)
	if err == nil && !p.isCreature() {
		err = kit.Impossible(msgNotACreature.With(e.Table.label(p)))
	}
	return p, err
}

func setDamage(e edit) (string, error) {
	p, err := readCreature(e)
	if err != nil {
		return "", err
	}
	damage, spelled, err := e.ReadNumber(p.damage, kit.NotNegative)
	l := e.Table.label(p)
	e.Changed(msgDamageOn.With(l), text.Num(p.damage), text.Num(damage))
	p.damage = damage
	return l.Spell() + " " + spelled, err
}

func setBoost(e edit) (string, error) {
	p, err := readCreature(e)
	if err != nil {
		return "", err
	}
	e.Line.TakeMark("=")
	boost, err := readStats(e.Line)
	if err != nil {
		return "", err
	}
	l := e.Table.label(p)
	e.Changed(msgBoostOn.With(l), p.turnBoost, boost)
	p.turnBoost = boost
	return l.Spell() + " " + boost.In(text.English), nil
}

var (
	msgMoment       = text.Define("{0} ({1}'s {2} phase)", "{0}（{1}の{2}フェイズ）")
	msgStackCleared = text.Define(
		"The stack is cleared: {0} waiting {0|item does|items do} not resolve.",
		"スタックを空にします。待っていた{0}件は解決されません。")
	msgNotACreature = text.Define("{0} is an alter, and has no damage, power or toughness.", "{0}はオルターなので、ダメージもパワーもタフネスもありません。")
	msgDamageOn     = text.Define("damage on {0}", "{0}のダメージ")
	msgBoostOn      = text.Define("boost on {0} for this turn", "{0}のこのターンの強化")
)

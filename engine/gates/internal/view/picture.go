// Package view shows a game of gates: its picture, its state, what waits and what can be done next.
package view

import (
	"strings"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

var stepTitles = [...]text.Text{
	rules.StepAttacker: msgStepAttacker, rules.StepChooseTarget: msgStepDefender, rules.StepDefender: msgStepDefender,
	rules.StepDamage: msgStepDamage, rules.StepAttackEnd: msgStepAttackEnd,
}

type row = kit.Row[*rules.Table]

var rows = rules.Layout.Rows(
	kit.Names[*rules.Table](msgTurnPlayer),
	row{Part: rules.TermLife},
	row{Part: rules.TermMana},
	row{Part: rules.TermGates, Cell: func(t *rules.Table, seat int) text.Text { return kit.Cell(", ", t.Players[seat].Gates) }},
	row{Part: rules.TermFront},
	row{Part: rules.TermBack},
	row{Part: rules.TermAlters},
	row{Part: rules.TermHand},
	row{Part: rules.TermDeck},
	row{Part: rules.TermGraveyard, Cell: graveyardCell},
)

const pictureWidth = kit.Width - 2

// Picture draws the table.
func Picture(t *rules.Table, lang text.Lang) string {
	picture := text.Columns(pictureWidth, kit.SideBySide(t, rows, lang))
	if waiting := describeWaiting(t); waiting != nil {
		picture += "\n\n" + strings.Join(text.Wrap(text.Join("\n", waiting...).In(lang), pictureWidth), "\n")
	}
	return picture
}

// graveyardCell shows the newest cards of a long pile.
func graveyardCell(t *rules.Table, seat int) text.Text {
	const most = 20
	runs := t.Players[seat].Graveyard.Runs()
	if older := len(runs) - most; older > 0 {
		return msgOlderCards.With(text.Num(runs[:older].Count()), text.Join(", ", runs[older:]...))
	}
	return kit.Cell(", ", runs)
}

// mostListed is how much of a stack is shown, and foreseen.
const mostListed = 10

// describeWaiting is a line for the attack under way, and lines for the stack, top first.
func describeWaiting(t *rules.Table) (lines []text.Text) {
	switch {
	case !t.Attacking():
	case t.Step < rules.StepDefender || t.Fight.Target.Kind == 0:
		lines = append(lines, msgAttackerIs.With(stepTitles[t.Step], t.NameOf(t.Fight.Attacker)))
	default:
		lines = append(lines, msgFightIs.With(stepTitles[t.Step], t.NameOf(t.Fight.Attacker), t.NameOf(t.Fight.Target)))
	}
	if len(t.Stack) == 1 {
		return append(lines, msgStackOfOne.With(describeItem(t, t.Stack[0])))
	}
	for depth := range min(len(t.Stack), mostListed) {
		if depth == 0 {
			lines = append(lines, msgStackTopFirst)
		}
		lines = append(lines, msgStackLine.With(text.Num(depth+1), describeItem(t, t.Stack[len(t.Stack)-1-depth])))
	}
	if len(t.Stack) > mostListed {
		lines = append(lines, msgStackBelow.With(text.Num(len(t.Stack)-mostListed)))
	}
	return lines
}

func describeItem(t *rules.Table, it rules.Item) text.Text {
	if it.Target.Kind == 0 {
		return t.ItemName(it)
	}
	return msgAimedAt.With(t.ItemName(it), t.NameOf(it.Target))
}

var (
	msgStepAttacker  = text.Define("Attacker step", "攻撃クリーチャー宣言ステップ")
	msgStepDefender  = text.Define("Defender step", "防御クリーチャー宣言ステップ")
	msgStepDamage    = text.Define("Damage step", "ダメージ発生ステップ")
	msgStepAttackEnd = text.Define("Attack end step", "攻撃終了ステップ")
	msgTurnPlayer    = text.Define("{0} (turn player)", "{0}（手番）")
	msgOlderCards    = text.Define("{0} older {0|card|cards}, {1}", "古いカード{0}枚, {1}")
	msgAttackerIs    = text.Define("{0}: {1} is the attacker.", "{0}: 攻撃クリーチャーは{1}")
	msgFightIs       = text.Define("{0}: {1} against {2}.", "{0}: {1} 対 {2}")
	msgStackOfOne    = text.Define("On the stack: {0}.", "スタック: {0}")
	msgStackTopFirst = text.Define("On the stack, top first:", "スタック（上から）:")
	msgStackLine     = text.Define("  {0}. {1}", "  {0}. {1}")
	msgStackBelow    = text.Define("  and {0} more below", "  さらに下に{0}件")
	msgAimedAt       = text.Define("{0} on {1}", "{0}（対象: {1}）")
)

// Package view shows a game of gates: its picture, its state, what waits and what can be done next.
package gates

import (
	"strings"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

var stepTitles = [...]text.Text{
	stepAttacker: msgStepAttacker, stepChooseTarget: msgStepDefender, stepDefender: msgStepDefender,
	stepDamage: msgStepDamage, stepAttackEnd: msgStepAttackEnd,
}

type row = kit.Row[*table]

var rows = Layout.Rows(
	kit.Names[*table](msgTurnPlayer),
	row{Part: termLife},
	row{Part: termMana},
	row{Part: termGates, Cell: func(t *table, seat int) text.Text { return kit.Cell(", ", t.players[seat].gates) }},
	row{Part: termFront},
	row{Part: termBack},
	row{Part: termAlters},
	row{Part: termHand},
	row{Part: termDeck},
	row{Part: termGraveyard, Cell: graveyardCell},
)

const pictureWidth = kit.Width - 2

// Picture draws the table.
func Picture(t *table, lang text.Lang) string {
	picture := text.Columns(pictureWidth, kit.SideBySide(t, rows, lang))
	if waiting := t.describeWaiting(); waiting != nil {
		picture += "\n\n" + strings.Join(text.Wrap(text.Join("\n", waiting...).In(lang), pictureWidth), "\n")
	}
	return picture
}

// graveyardCell shows the newest cards of a long pile.
func graveyardCell(t *table, seat int) text.Text {
	const most = 20
	runs := t.players[seat].graveyard.Runs()
	if older := len(runs) - most; older > 0 {
		return msgOlderCards.With(text.Num(runs[:older].Count()), text.Join(", ", runs[older:]...))
	}
	return kit.Cell(", ", runs)
}

// describeWaiting is a line for the attack under way, and lines for the stack, top first.
func (t *table) describeWaiting() (lines []text.Text) {
	const most = 10
	switch {
	case !t.attacking():
	case t.step < stepDefender || t.fight.target.kind == 0:
		lines = append(lines, msgAttackerIs.With(stepTitles[t.step], t.nameOf(t.fight.attacker)))
	default:
		lines = append(lines, msgFightIs.With(stepTitles[t.step], t.nameOf(t.fight.attacker), t.nameOf(t.fight.target)))
	}
	if len(t.stack) == 1 {
		return append(lines, msgStackOfOne.With(t.describeItem(t.stack[0])))
	}
	for depth := range min(len(t.stack), most) {
		if depth == 0 {
			lines = append(lines, msgStackTopFirst)
		}
		lines = append(lines, msgStackLine.With(text.Num(depth+1), t.describeItem(t.stack[len(t.stack)-1-depth])))
	}
	if len(t.stack) > most {
		lines = append(lines, msgStackBelow.With(text.Num(len(t.stack)-most)))
	}
	return lines
}

func (t *table) describeItem(it item) text.Text {
	if it.target.kind == 0 {
		return t.itemName(it)
	}
	return msgAimedAt.With(t.itemName(it), t.nameOf(it.target))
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

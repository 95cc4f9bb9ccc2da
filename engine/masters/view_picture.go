// Package view shows a game of masters: its picture, its state and what can be done next.
package masters

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

type row = kit.Row[*table]

var rows = Layout.Rows(
	kit.Names[*table](msgTurnPlayer),
	row{Part: termShields, Title: msgShieldsRow, Cell: shieldsCell},
	row{Part: termHand, Title: msgHandRow, Cell: handCell},
	row{Part: termRights, Title: msgRightsRow, Cell: rightsCell},
	row{Part: termField, Title: msgFieldRow, Cell: fieldCell},
	row{Part: termGraveyard, Title: msgGraveyardRow},
)

// cellWidth leaves room for the titles and the lines between two players' columns.
const cellWidth = 31

// Picture draws the table.
func Picture(t *table, lang text.Lang) string {
	grid := kit.SideBySide(t, rows, lang)
	for _, cells := range grid {
		for i, cell := range cells[1:] {
			cells[i+1] = "| " + strings.Join(text.Wrap(cell, cellWidth), "\n| ")
		}
	}
	notes := []text.Text{msgDeckHolds.With(text.Num(t.deck))}
	if t.attacked != 0 {
		notes = append(notes, msgAttackedKey)
	}
	if t.inRevolution() {
		notes = append(notes, msgRevolutionNote.With(t.revolution))
	}
	if t.attack.waits() && !t.Over() {
		notes = append(notes, msgAttackingNote.With(t.attack.attacker))
	}
	footer := text.Wrap(text.Sentences(notes...).In(lang), kit.Width)
	return text.Columns(kit.Width, grid) + "\n" + strings.Join(footer, "\n")
}

func shieldsCell(t *table, seat int) text.Text {
	shields := text.Num(t.players[seat].shields)
	if seat == t.defender() && t.shieldBroken {
		return msgPlusBroken.With(shields)
	}
	return shields
}

func handCell(t *table, seat int) text.Text {
	hand := text.Num(t.players[seat].hand)
	if known := t.unseen.Known(seat); known != 0 {
		return msgWithKnown.With(hand, text.Join(" ", slices.Collect(known.All())...))
	}
	return hand
}

func rightsCell(t *table, seat int) text.Text {
	rights := text.Num(t.players[seat].rights)
	if seat == t.defender() && rights > 0 {
		return msgBanked.With(rights)
	}
	return rights
}

func fieldCell(t *table, seat int) text.Text {
	var stacks []text.Text
	for stack := range t.players[seat].field.Stacks() {
		if t.attacked.Has(stack.Top()) {
			stacks = append(stacks, text.Join[text.Text]("", stack, text.Raw("*")))
		} else {
			stacks = append(stacks, stack)
		}
	}
	return kit.Cell(" ", stacks)
}

var (
	msgTurnPlayer     = text.Define("{0} (turn)", "{0}（手番）")
	msgShieldsRow     = text.Define("Shields", "シールド")
	msgHandRow        = text.Define("Hand", "手札")
	msgRightsRow      = text.Define("Rights", "召喚権")
	msgFieldRow       = text.Define("Field", "場")
	msgGraveyardRow   = text.Define("Graveyard", "墓地")
	msgDeckHolds      = text.Define("Deck: {0}.", "山札は{0}枚。")
	msgAttackedKey    = text.Define("* marks a card that has attacked.", "* は攻撃済み。")
	msgRevolutionNote = text.Define("Revolution ({0}): the lower rank wins.", "{0}で革命中（小さい数字が勝つ）。")
	msgAttackingNote  = text.Define("The attack by {0} is waiting.", "{0}の攻撃が応答待ち。")
	msgPlusBroken     = text.Define("{0}, and 1 broken", "{0}（ほかに割れた1枚）")
	msgWithKnown      = text.Define("{0}, with {1}", "{0}（{1} を含む）")
	msgBanked         = text.Define("{0} banked", "{0}（次のターン用）")
)

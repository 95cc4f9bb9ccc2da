// Package view shows a game of masters: its picture, its state and what can be done next.
package view

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/rules"
	"example.com/tabletop/engine/text"
)

type row = kit.Row[*rules.Table]

var rows = rules.Layout.Rows(
	kit.Names[*rules.Table](msgTurnPlayer),
	row{Part: rules.TermShields, Title: msgShieldsRow, Cell: shieldsCell},
	row{Part: rules.TermHand, Title: msgHandRow, Cell: handCell},
	row{Part: rules.TermRights, Title: msgRightsRow, Cell: rightsCell},
	row{Part: rules.TermField, Title: msgFieldRow, Cell: fieldCell},
	row{Part: rules.TermGraveyard, Title: msgGraveyardRow},
)

// cellWidth leaves room for the titles and the lines between two players' columns.
const cellWidth = 31

// Picture draws the table.
func Picture(t *rules.Table, lang text.Lang) string {
	grid := kit.SideBySide(t, rows, lang)
	for _, cells := range grid {
		for i, cell := range cells[1:] {
			cells[i+1] = "| " + strings.Join(text.Wrap(cell, cellWidth), "\n| ")
		}
	}
	notes := []text.Text{msgDeckHolds.With(text.Num(t.Deck))}
	if t.Attacked != 0 {
		notes = append(notes, msgAttackedKey)
	}
	if t.InRevolution() {
		notes = append(notes, msgRevolutionNote.With(t.Revolution))
	}
	if t.Attack.Waits() && !t.Over() {
		notes = append(notes, msgAttackingNote.With(t.Attack.Attacker))
	}
	if changed := changedCards(t); changed != nil {
		notes = append(notes, msgChangedNote.With(text.Join("; ", changed...)))
	}
	footer := text.Wrap(text.Sentences(notes...).In(lang), kit.Width)
	return text.Columns(kit.Width, grid) + "\n" + strings.Join(footer, "\n")
}

// changedCards names each card that has a boost or counters, with them.
func changedCards(t *rules.Table) (changed []text.Text) {
	for _, card := range t.Pieces(clause.Creature) {
		marks := t.CountersOn(card)
		if boost := kit.BonusOn(t, clause.Boost, nil, card).Pair; boost != (clause.Pair{}) {
			marks = slices.Insert(marks, 0, text.Text(text.Raw(fmt.Sprintf("%+d/%+d", boost.Power, boost.Toughness))))
		}
		if marks != nil {
			changed = append(changed, text.Join[text.Text](" ", t.NameOfPiece(card), text.Join(", ", marks...)))
		}
	}
	return changed
}

func shieldsCell(t *rules.Table, seat int) text.Text {
	shields, broken := text.Num(t.Players[seat].Shields), int(t.Players[seat].Unchosen)
	if seat == t.Defender() && t.ShieldBroken {
		broken++
	}
	if broken > 0 {
		return msgPlusBroken.With(shields, text.Num(broken))
	}
	return shields
}

func handCell(t *rules.Table, seat int) text.Text {
	hand := text.Num(t.Players[seat].Hand)
	if known := t.Unseen.Known(seat); known != 0 {
		return msgWithKnown.With(hand, text.Join(" ", slices.Collect(known.All())...))
	}
	return hand
}

func rightsCell(t *rules.Table, seat int) text.Text {
	rights := text.Num(t.Players[seat].Rights)
	if seat != t.Active && rights > 0 {
		return msgBanked.With(rights)
	}
	return rights
}

func fieldCell(t *rules.Table, seat int) text.Text {
	var stacks []text.Text
	for stack := range t.Players[seat].Field.Stacks() {
		if t.Attacked.Has(stack.Top()) {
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
	msgPlusBroken     = text.Define("{0}, and {1} broken", "{0}（ほかに割れた{1}枚）")
	msgChangedNote    = text.Define("By house rules: {0}.", "ハウスルールによる変化: {0}。")
	msgWithKnown      = text.Define("{0}, with {1}", "{0}（{1} を含む）")
	msgBanked         = text.Define("{0} banked", "{0}（次のターン用）")
)

package masters

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/text"
)

const pictureWidth = 80

// Draw implements core.Table.
func (t *table) Draw(lang text.Lang) string {
	rows := [][]string{{""}}
	for _, label := range []text.Text{msgShieldsRow, msgHandRow, msgRightsRow, msgFieldRow, msgGraveyardRow} {
		rows = append(rows, []string{label.In(lang)})
	}
	for seat := range t.players {
		for i, cell := range t.column(seat, lang) {
			rows[i] = append(rows[i], "| "+strings.Join(text.Wrap(cell, cellWidth), "\n| "))
		}
	}
	notes := []text.Text{msgDeckHolds.With(text.Num(t.deck))}
	if t.attacked != 0 {
		notes = append(notes, msgAttackedKey)
	}
	if t.reversed() {
		notes = append(notes, msgRevolutionNote.With(t.revolution))
	}
	if t.attack.waits() && !t.over() {
		notes = append(notes, msgAttackingNote.With(t.attack.attacker))
	}
	footer := text.Wrap(text.Sentences(notes...).In(lang), pictureWidth)
	return text.Columns(pictureWidth, rows) + "\n" + strings.Join(footer, "\n")
}

// cellWidth leaves room for the labels and the rules between two players' columns.
const cellWidth = 31

func (t *table) column(seat int, lang text.Lang) []string {
	p := &t.players[seat]
	title, shields := text.Text(t.seats[seat]), text.Text(text.Num(p.shields))
	hand, rights := text.Text(text.Num(p.hand)), strconv.Itoa(p.rights)
	switch {
	case seat == t.mover():
		title = msgTurnPlayer.With(title)
	case t.shieldBroken:
		shields = msgPlusBroken.With(shields)
	}
	if seat != t.mover() && p.rights > 0 {
		rights = msgBanked.With(text.Num(p.rights)).In(lang)
	}
	if known := t.unseen.Known(seat); known != 0 {
		hand = msgWithKnown.With(hand, text.Join(" ", slices.Collect(known.All())...))
	}
	var field []string
	for stack := range p.field.Stacks() {
		if t.attacked.Has(stack.Top()) {
			field = append(field, stack.In(lang)+"*")
		} else {
			field = append(field, stack.In(lang))
		}
	}
	graveyard := text.Join(" ", p.graveyard.Cards()...).In(lang)
	return []string{title.In(lang), shields.In(lang), hand.In(lang), rights, orDash(strings.Join(field, " ")), orDash(graveyard)}
}

func orDash(cell string) string {
	if cell == "" {
		return "-"
	}
	return cell
}

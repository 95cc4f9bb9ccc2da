package ochanoma

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// sheetWidth leaves room for the announcer's margin.
const sheetWidth = 76

// sheetRow is one step of a damage calculation, for both sides.
type sheetRow struct {
	label text.Text
	cells [2]text.Text // nil where a side has nothing
}

func rowOf(label text.Text, cell func(role int) text.Text) sheetRow {
	return sheetRow{label, [2]text.Text{cell(attacking), cell(defending)}}
}

// layOut leaves out the rows in which neither side has anything.
func layOut(lang text.Lang, rows []sheetRow) string {
	var lines [][]string
	for _, row := range rows {
		if row.cells[attacking] == nil && row.cells[defending] == nil {
			continue
		}
		line := []string{row.label.In(lang), "-", "-"}
		for role, cell := range row.cells {
			if cell != nil {
				line[1+role] = cell.In(lang)
			}
		}
		lines = append(lines, line)
	}
	return text.Columns(sheetWidth, lines)
}

// worksheet shows the waiting battle from its cards to its totals.
func (t *table) worksheet(o *outcome) text.Text {
	b, seats := t.battle, t.Seats
	fighters := [2]player{t.players[o.seats[attacking]], t.players[o.seats[defending]]}
	return text.Lazy(func(lang text.Lang) string {
		rows := []sheetRow{{msgRowBattle, [2]text.Text{
			msgAttackerHead.With(seats[o.seats[attacking]]), msgDefenderHead.With(seats[o.seats[defending]]),
		}}}
		for _, part := range []struct {
			label text.Text
			fits  func(*card) bool
		}{
			{msgRowAvatar, is(avatar)},
			{msgRowEquipment, is(equipment)},
			{msgRowSkill, is(skill)},
			{msgRowNiroim, is(niroim)},
			{msgRowNiro, is(niro)},
			{msgRowOther, func(c *card) bool { return c.kind == facility || c.kind == tech || c.kind == item }},
		} {
			rows = append(rows, rowOf(part.label, func(role int) text.Text {
				return b.sides[role].partOfSum(&fighters[role], strengthOf(role), part.fits)
			}))
		}
		return layOut(lang, append(rows, o.steps()...))
	})
}

// partOfSum says "5 (Sword and Axe)". It names a card that adds nothing only if it was played.
func (s *side) partOfSum(p *player, strength func(*card) int, fits func(*card) bool) text.Text {
	var cards pile
	s.contributors(p, func(l lot) {
		if fits(l.card) && (strength(l.card) > 0 || l.kind == avatar || l.kind == skill || l.kind.drawn()) {
			cards = cards.gain(l.card, l.copies)
		}
	})
	if cards == nil {
		return nil
	}
	return msgWithNote.With(text.Num(cards.sum(strength)), cards)
}

// steps is the calculation from the sums on.
func (c *clash) steps() []sheetRow {
	row := func(label text.Text, cell func(*force) text.Text) sheetRow {
		return rowOf(label, func(role int) text.Text { return cell(&c[role]) })
	}
	rows := []sheetRow{row(msgRowSum, func(f *force) text.Text { return text.Num(f.sum) })}
	if c[attacking].colours != (tally{}) || c[defending].colours != (tally{}) {
		rows = append(rows,
			row(msgRowColours, (*force).sayColours),
			row(msgRowElement, (*force).sayElements),
			row(msgRowBase, (*force).sayBase),
			row(msgRowAffinity, (*force).sayAffinity))
	}
	rows = append(rows, rowOf(msgRowLevel, func(role int) text.Text {
		if f := &c[role]; f.levelBonus > 0 {
			return msgLevelBonus.With(text.Num(f.levelBonus), text.Num(f.level), text.Num(c[1-role].level))
		}
		return nil
	}))
	if len(rows) == 2 && c[attacking].level == c[defending].level {
		return append(rows, row(msgRowElement, (*force).sayElements), row(msgRowMultiplier, (*force).sayMultiplier))
	}
	return append(rows, row(msgRowMultiplier, (*force).sayMultiplier), rowOf(msgRowTotal, func(role int) text.Text {
		f := &c[role]
		if f.factor == 1 {
			return text.Num(f.total)
		}
		return msgMultiplied.With(text.Num(f.sum), text.Num(f.multiplier), text.Num(c[1-role].multiplier), text.Num(f.total))
	}))
}

func (f *force) sayMultiplier() text.Text { return text.Num(f.multiplier) }

func (f *force) sayColours() text.Text {
	var parts []text.Text
	for c, copies := range f.colours {
		if copies > 0 {
			parts = append(parts, msgColourCount.With(text.Num(copies), colour(c)))
		}
	}
	if parts == nil {
		return words.None
	}
	return text.And(parts...)
}

func (f *force) sayElements() text.Text {
	if f.elements == 0 {
		return msgNeutral
	}
	return text.And(f.elements.list()...)
}

func (f *force) sayBase() text.Text {
	cards, colours := f.colours.size()
	if cards == 0 || f.base != cards-colours+1 {
		return text.Num(f.base)
	}
	return msgFormula.With(text.Num(cards), text.Num(colours), text.Num(f.base))
}

func (f *force) sayAffinity() text.Text {
	if f.winners == 0 {
		return nil
	}
	var pairs []text.Text
	for _, c := range f.winners.list() {
		pairs = append(pairs, msgBeats.With(c, c.prey()))
	}
	return msgWithNote.With(text.Join("", text.Text(text.Raw("+")), text.Text(text.Num(f.affinity))), text.And(pairs...))
}

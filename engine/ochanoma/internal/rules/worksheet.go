package rules

import (
	"strings"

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
	return sheetRow{label, [2]text.Text{cell(Attacking), cell(Defending)}}
}

// layOut leaves out the rows in which neither side has anything.
func layOut(lang text.Lang, rows []sheetRow) string {
	var lines [][]string
	for _, row := range rows {
		if row.cells[Attacking] == nil && row.cells[Defending] == nil {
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

// Worksheet shows the waiting battle from its cards to its totals.
func (t *Table) Worksheet(o *Outcome) text.Text {
	b, seats := t.Battle, t.Seats
	fighters := [2]Player{t.Players[o.Seats[Attacking]], t.Players[o.Seats[Defending]]}
	return text.Lazy(func(lang text.Lang) string {
		rows := []sheetRow{{msgRowBattle, [2]text.Text{
			msgAttackerHead.With(seats[o.Seats[Attacking]]), msgDefenderHead.With(seats[o.Seats[Defending]]),
		}}}
		for _, part := range []struct {
			label text.Text
			fits  func(*Card) bool
		}{
			{msgRowAvatar, Is(Avatar)},
			{msgRowEquipment, Is(Equipment)},
			{msgRowSkill, Is(Skill)},
			{msgRowNiroim, Is(Niroim)},
			{msgRowNiro, Is(Niro)},
			{msgRowOther, func(c *Card) bool { return c.Kind == Facility || c.Kind == Tech || c.Kind == item }},
		} {
			rows = append(rows, rowOf(part.label, func(role int) text.Text {
				return b.Sides[role].partOfSum(&fighters[role], StrengthOf(role), part.fits)
			}))
		}
		rows = append(rows, rowOf(msgRowBoosts, func(role int) text.Text {
			if o.boosts[role] == 0 {
				return nil
			}
			return withSign(o.boosts[role])
		}))
		return layOut(lang, append(rows, o.steps()...))
	})
}

// partOfSum says "5 (Sword and Axe)". It names a card that adds nothing only if it was played.
func (s *Side) partOfSum(p *Player, strength func(*Card) int, fits func(*Card) bool) text.Text {
	var cards Pile
	s.contributors(p, func(l Lot) {
		if fits(l.Card) && (strength(l.Card) > 0 || l.Kind == Avatar || l.Kind == Skill || l.Kind.Drawn()) {
			cards = cards.Gain(l.Card, l.Copies)
		}
	})
	if cards == nil {
		return nil
	}
	return msgWithNote.With(text.Num(cards.Sum(strength)), cards)
}

var sideNames = [2]text.Text{msgTheAttacker, msgTheDefender}

// drawAlone shows a calculation that belongs to no game.
func (c *clash) drawAlone(counterDraw int, lang text.Lang) string {
	attack, defence := text.Num(c[Attacking].total), text.Num(c[Defending].total)
	result := msgNothingHappens.With(attack, defence)
	if damage := c.Damage(); damage > 0 {
		result = msgResultDamage.With(attack, defence, text.Num(damage))
	} else if c.Countered() && counterDraw == 0 {
		result = msgResultBareCounter.With(attack, defence)
	} else if c.Countered() {
		result = msgResultCounter.With(attack, defence, Niroim.Counted(counterDraw))
	}
	rows := layOut(lang, append([]sheetRow{{msgRowBattle, sideNames}}, c.steps()...))
	return strings.Join(append([]string{rows}, text.Wrap(result.In(lang), sheetWidth)...), "\n")
}

// steps is the calculation from the sums on. It is short when nothing could multiply.
func (c *clash) steps() []sheetRow {
	row := func(label text.Text, cell func(f *sideTotals) text.Text) sheetRow {
		return rowOf(label, func(role int) text.Text { return cell(&c[role]) })
	}
	against := func(label text.Text, cell func(f, other *sideTotals) text.Text) sheetRow {
		return rowOf(label, func(role int) text.Text { return cell(&c[role], &c[1-role]) })
	}
	sum, element := row(msgRowSum, (*sideTotals).saySum), row(msgRowElement, (*sideTotals).sayElements)
	multiplier := row(msgRowMultiplier, (*sideTotals).sayMultiplier)
	if c[Attacking].colours == (tally{}) && c[Defending].colours == (tally{}) && c[Attacking].level == c[Defending].level {
		return []sheetRow{sum, element, multiplier}
	}
	return []sheetRow{
		sum, row(msgRowColours, (*sideTotals).sayColours), element, row(msgRowBase, (*sideTotals).sayBase),
		row(msgRowAffinity, (*sideTotals).sayAffinity), against(msgRowLevel, (*sideTotals).sayLevel),
		multiplier, against(msgRowTotal, (*sideTotals).sayTotal),
	}
}

func (f *sideTotals) saySum() text.Text { return text.Num(f.sum) }

func (f *sideTotals) sayLevel(other *sideTotals) text.Text {
	if f.levelBonus == 0 {
		return msgPlus.With(text.Num(0))
	}
	return msgLevelBonus.With(text.Num(f.levelBonus), text.Num(f.level), text.Num(other.level))
}

func (f *sideTotals) sayTotal(other *sideTotals) text.Text {
	if f.factor == 1 {
		return text.Num(f.total)
	}
	return msgMultiplied.With(text.Num(f.sum), text.Num(f.multiplier), text.Num(other.multiplier), text.Num(f.total))
}

func (f *sideTotals) sayMultiplier() text.Text { return text.Num(f.multiplier) }

func (f *sideTotals) sayColours() text.Text {
	var parts []text.Text
	for place, copies := range f.colours {
		if copies > 0 {
			parts = append(parts, msgColourCount.With(text.Num(copies), f.ring[place]))
		}
	}
	if parts == nil {
		return words.None
	}
	return text.And(parts...)
}

func (f *sideTotals) sayElements() text.Text {
	if f.elements == 0 {
		return msgNeutral
	}
	return text.And(f.ring.list(f.elements)...)
}

func (f *sideTotals) sayBase() text.Text {
	cards, colours := f.colours.size()
	if cards == 0 || f.base != cards-colours+1 {
		return text.Num(f.base)
	}
	return msgFormula.With(text.Num(cards), text.Num(colours), text.Num(f.base))
}

func (f *sideTotals) sayAffinity() text.Text {
	bonus := msgPlus.With(text.Num(f.affinity))
	if f.winners == 0 {
		return bonus
	}
	var pairs []text.Text
	for place, c := range f.ring {
		if f.winners.has(place) {
			pairs = append(pairs, msgBeats.With(c, f.ring[f.ring.prey(place)]))
		}
	}
	return msgWithNote.With(bonus, text.And(pairs...))
}

var (
	msgRowBattle         = text.Define("Battle", "バトル")
	msgAttackerHead      = text.Define("{0}, ATK", "{0}の攻撃力")
	msgDefenderHead      = text.Define("{0}, DEF", "{0}の防御力")
	msgRowAvatar         = text.Define("Avatar", "アバター")
	msgRowEquipment      = text.Define("Equipment", "装備")
	msgRowSkill          = text.Define("Skill", "スキル")
	msgRowNiroim         = text.Define("Niroim", "ニロイム")
	msgRowNiro           = text.Define("Niro", "ニロ")
	msgRowBoosts         = text.Define("Boosts", "強化")
	msgRowOther          = text.Define("Effects", "その他の効果")
	msgWithNote          = text.Define("{0} ({1})", "{0}（{1}）")
	msgTheAttacker       = text.Define("Attacker", "攻撃側")
	msgTheDefender       = text.Define("Defender", "防御側")
	msgResultDamage      = text.Define("{0} against {1}: the defender takes {2} damage.", "{0}対{1}で、防御側は{2}ダメージを受けます。")
	msgResultCounter     = text.Define("{0} against {1}: a counter. The defender takes no damage, and draws {2}.", "{0}対{1}でカウンター成功です。防御側はダメージを受けず、{2}を引きます。")
	msgResultBareCounter = text.Define("{0} against {1}: a counter. The defender takes no damage.", "{0}対{1}でカウンター成功です。防御側はダメージを受けません。")
	msgRowSum            = text.Define("Sum", "合計")
	msgRowElement        = text.Define("Element", "属性")
	msgRowMultiplier     = text.Define("Multiplier", "最終倍率")
	msgRowColours        = text.Define("Colours", "色")
	msgRowBase           = text.Define("From colours", "属性倍率")
	msgRowAffinity       = text.Define("Affinity", "相性補正")
	msgRowLevel          = text.Define("Level", "レベル差")
	msgRowTotal          = text.Define("Total", "最終値")
	msgPlus              = text.Define("+{0}", "+{0}")
	msgLevelBonus        = text.Define("+{0} (level {1} against {2})", "+{0}（レベル{1}対{2}）")
	msgMultiplied        = text.Define("{3} = {0} × ({1} - {2} + 1)", "{3} = {0} × ({1} - {2} + 1)")
	msgColourCount       = text.Define("{0} {1}", "{1}{0}枚")
	msgNeutral           = text.Define("neutral", "無属性")
	msgFormula           = text.Define("{2} ({0} {0|card|cards} - {1} {1|colour|colours} + 1)", "{2}（{0}枚 - {1}色 + 1）")
	msgBeats             = text.Define("{0} beats {1}", "{0}は{1}に有利")
)

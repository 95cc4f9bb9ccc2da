// Package view shows a game of ochanoma: its picture, its state and what can be done next.
package ochanoma

import (
	"strings"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

type row = kit.Row[*table]

var rows = Layout.Rows(
	row{Part: termAvatar, Title: msgHeadAvatar, Cell: avatarCell},
	row{Part: termDamage, Title: msgHeadDamage, Cell: func(t *table, seat int) text.Text { return outOf(t.players[seat].damage, t.target) }},
	row{Part: termMana, Title: msgHeadMana, Cell: manaCell},
	row{Part: termNiro, Title: msgHeadNiro},
	row{Part: termNiroim, Title: msgHeadNiroim},
	row{Part: termPlant, Title: msgHeadPlants},
	row{Part: termMineral, Title: msgHeadMinerals},
	row{Title: text.Raw(""), Cell: activity},
	row{Part: termEquipped, Title: msgGroupEquipped, IsZone: true},
	row{Title: msgGroupSkills, Cell: skillsCell, IsZone: true},
	row{Part: termHas, Title: msgGroupHas, Cell: otherCardsCell, IsZone: true},
	row{Part: termKnown, Title: msgGroupKnown, IsZone: true},
)

// Picture draws the table. There may be sixteen players, so each has a line of counts, and then a
// line for each zone that holds something.
func Picture(t *table, lang text.Lang) string {
	counts, zones := make([][]string, 1+len(t.Seats)), [][]string(nil)
	counts[0] = []string{""}
	for seat, who := range t.Seats {
		name := who.In(lang)
		counts[1+seat] = []string{name}
		for _, r := range rows {
			switch {
			case !r.IsZone:
				counts[1+seat] = append(counts[1+seat], r.Say(t, seat, lang))
				if seat == 0 {
					counts[0] = append(counts[0], r.Title.In(lang))
				}
			case r.Cell(t, seat) != nil:
				zones, name = append(zones, []string{name, r.Title.In(lang), r.Say(t, seat, lang)}), ""
			}
		}
	}
	parts := []string{text.Columns(kit.Width, counts)}
	if zones != nil {
		parts = append(parts, text.Columns(kit.Width, zones))
	}
	notes := text.Join("\n", t.sayOrder(), t.decksLeft()).In(lang)
	parts = append(parts, strings.Join(text.Wrap(notes, kit.Width), "\n"))
	if t.battle != nil {
		o := t.foresee()
		parts = append(parts, t.worksheet(&o).In(lang))
	}
	return strings.Join(parts, "\n\n")
}

func avatarCell(t *table, seat int) text.Text {
	if c := t.players[seat].avatar; c != nil {
		return msgAvatarLevel.With(c, text.Num(c.level))
	}
	return nil
}

func manaCell(t *table, seat int) text.Text {
	if p := &t.players[seat]; p.avatar != nil {
		return outOf(p.mana, p.avatar.mana)
	}
	return nil
}

func skillsCell(t *table, seat int) text.Text {
	return kit.ListCell(t.players[seat].cards.only(is(skill)))
}

func otherCardsCell(t *table, seat int) text.Text {
	p := &t.players[seat]
	return kit.ListCell(p.crafted().only(isNot(skill)).minus(p.worn()...))
}

func outOf(n, most int) text.Text { return text.Join("/", text.Num(n), text.Num(most)) }

// activity is a word on where a player stands in the turn.
func activity(t *table, seat int) text.Text {
	p := &t.players[seat]
	switch {
	case t.IsOut(seat):
		return msgNowOut
	case t.Over():
		return msgNowWinner
	case t.Phase == phaseMain && p.ended:
		return msgNowEnded
	case t.Phase == phaseMain && (p.step > stepGather || p.gathered != [deckCount]bool{}):
		return p.step
	case t.battle != nil && t.battle.sides[attacking].seat == seat:
		return msgNowAttacking
	case t.battle != nil && t.battle.sides[defending].seat == seat:
		return msgNowDefending
	case p.attacked:
		return msgNowAttacked
	}
	return text.Raw("")
}

// decksLeft counts the decks that can run out, or is nil.
func (t *table) decksLeft() text.Text {
	var sizes []text.Text
	for deck := range deckCount {
		if size := t.deckSize(deck); size != endless {
			sizes = append(sizes, deck.counted(size))
		}
	}
	if sizes == nil {
		return nil
	}
	return msgDecksLeft.With(text.And(sizes...))
}

var (
	msgHeadAvatar    = text.Define("Avatar", "アバター")
	msgHeadNiro      = text.Define("Niro", "ニロ")
	msgHeadNiroim    = text.Define("Niroim", "ニロイム")
	msgHeadDamage    = text.Define("Damage", "ダメージ")
	msgHeadMana      = text.Define("MANA", "マナ")
	msgHeadPlants    = text.Define("Plant", "植物")
	msgHeadMinerals  = text.Define("Mineral", "鉱物")
	msgGroupEquipped = text.Define("equipped", "装備中")
	msgGroupSkills   = text.Define("skills", "スキル")
	msgGroupHas      = text.Define("has", "所持")
	msgGroupKnown    = text.Define("known in hand", "公開済み")
	msgAvatarLevel   = text.Define("{0} Lv{1}", "{0} Lv{1}")
	msgNowOut        = text.Define("out", "脱落")
	msgNowWinner     = text.Define("winner", "勝者")
	msgNowEnded      = text.Define("ended", "終了")
	msgNowAttacking  = text.Define("attacking", "攻撃中")
	msgNowDefending  = text.Define("defending", "防御中")
	msgNowAttacked   = text.Define("attack made", "攻撃済み")
	msgDecksLeft     = text.Define("Left in the decks: {0}.", "山札の残り: {0}")
)

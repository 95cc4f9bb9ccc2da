// Package view shows a game of ochanoma: its picture, its state and what can be done next.
package view

import (
	"strings"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/ochanoma/internal/rules"
	"example.com/tabletop/engine/text"
)

type row = kit.Row[*rules.Table]

var rows = rules.Layout.Rows(
	row{Part: rules.TermAvatar, Title: msgHeadAvatar, Cell: avatarCell},
	row{Part: rules.TermDamage, Title: msgHeadDamage, Cell: func(t *rules.Table, seat int) text.Text { return outOf(t.Players[seat].Damage, t.DamageLimit) }},
	row{Part: rules.TermMana, Title: msgHeadMana, Cell: manaCell},
	row{Part: rules.TermNiro, Title: msgHeadNiro},
	row{Part: rules.TermNiroim, Title: msgHeadNiroim},
	row{Part: rules.TermPlant, Title: msgHeadPlants},
	row{Part: rules.TermMineral, Title: msgHeadMinerals},
	row{Title: text.Raw(""), Cell: activity},
	row{Part: rules.TermEquipped, Title: msgGroupEquipped, IsZone: true},
	row{Title: msgGroupSkills, Cell: skillsCell, IsZone: true},
	row{Part: rules.TermHas, Title: msgGroupHas, Cell: otherCardsCell, IsZone: true},
	row{Part: rules.TermKnown, Title: msgGroupKnown, IsZone: true},
)

// Picture draws the table. There may be sixteen players, so each has a line of counts, and then a
// line for each zone that holds something.
func Picture(t *rules.Table, lang text.Lang) string {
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
	notes := text.Join("\n", t.SayOrder(), decksLeft(t)).In(lang)
	parts = append(parts, strings.Join(text.Wrap(notes, kit.Width), "\n"))
	if t.Battle != nil {
		o := t.Foresee()
		parts = append(parts, t.Worksheet(&o).In(lang))
	}
	return strings.Join(parts, "\n\n")
}

func avatarCell(t *rules.Table, seat int) text.Text {
	if c := t.Players[seat].Avatar; c != nil {
		return msgAvatarLevel.With(c, text.Num(c.Level))
	}
	return nil
}

func manaCell(t *rules.Table, seat int) text.Text {
	if p := &t.Players[seat]; p.Avatar != nil {
		return outOf(p.Mana, p.Avatar.Mana)
	}
	return nil
}

func skillsCell(t *rules.Table, seat int) text.Text {
	return kit.ListCell(t.Players[seat].Cards.Only(rules.Is(rules.Skill)))
}

func otherCardsCell(t *rules.Table, seat int) text.Text {
	p := &t.Players[seat]
	return kit.ListCell(p.FromSupply().Only(rules.IsNot(rules.Skill)).Minus(p.Equipped...))
}

func outOf(n, most int) text.Text { return text.Join("/", text.Num(n), text.Num(most)) }

// activity is a word on where a player stands in the turn.
func activity(t *rules.Table, seat int) text.Text {
	p := &t.Players[seat]
	switch {
	case t.IsOut(seat):
		return msgNowOut
	case t.Over():
		return msgNowWinner
	case t.Phase == rules.PhaseMain && p.Ended:
		return msgNowEnded
	case t.Phase == rules.PhaseMain && (p.Step > rules.StepGather || p.Gathered != [rules.DeckCount]bool{}):
		return p.Step
	case t.Battle != nil && t.Battle.Sides[rules.Attacking].Seat == seat:
		return msgNowAttacking
	case t.Battle != nil && t.Battle.Sides[rules.Defending].Seat == seat:
		return msgNowDefending
	case p.Attacked:
		return msgNowAttacked
	}
	return text.Raw("")
}

// decksLeft counts the decks that can run out, or is nil.
func decksLeft(t *rules.Table) text.Text {
	var sizes []text.Text
	for deck := range rules.DeckCount {
		if size := t.DeckSize(deck); size != rules.Endless {
			sizes = append(sizes, deck.Counted(size))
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

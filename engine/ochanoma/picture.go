package ochanoma

import (
	"strings"

	"example.com/tabletop/engine/text"
)

const pictureWidth = 80

// Draw implements core.Table.
func (t *table) Draw(lang text.Lang) string {
	var counts, cards [][]string
	row := func(rows *[][]string, cells ...text.Text) {
		said := make([]string, len(cells))
		for i, cell := range cells {
			said[i] = cell.In(lang)
		}
		*rows = append(*rows, said)
	}
	blank := text.Raw("")
	row(&counts, blank, msgRowAvatar, msgHeadDamage, msgHeadMana, msgRowNiro, msgRowNiroim, msgHeadPlants, msgHeadMinerals, blank)
	for seat := range t.players {
		p := &t.players[seat]
		who, mana := text.Text(text.Raw("-")), text.Text(text.Raw("-"))
		if p.avatar != nil {
			who, mana = msgAvatarLevel.With(p.avatar, text.Num(p.avatar.level)), outOf(p.mana, p.avatar.mana)
		}
		row(&counts, t.Seats[seat], who, outOf(p.damage, t.target), mana, text.Num(p.handCount(niro)),
			text.Num(p.handCount(niroim)), text.Num(p.handCount(plant)), text.Num(p.handCount(mineral)), t.activity(seat))
		label := text.Text(t.Seats[seat])
		for _, group := range p.groups() {
			if len(group.cards) > 0 {
				row(&cards, label, group.label, group.cards)
				label = blank
			}
		}
	}
	parts := []string{text.Columns(pictureWidth, counts)}
	if cards != nil {
		parts = append(parts, text.Columns(pictureWidth, cards))
	}
	notes := msgOrder.With(t.names(t.order())).In(lang)
	if left := t.decksLeft(); left != nil {
		notes += "\n" + left.In(lang)
	}
	parts = append(parts, strings.Join(text.Wrap(notes, pictureWidth), "\n"))
	if t.battle != nil {
		o := t.foresee()
		parts = append(parts, t.worksheet(&o).In(lang))
	}
	return strings.Join(parts, "\n\n")
}

func outOf(n, most int) text.Text { return text.Join("/", text.Num(n), text.Num(most)) }

type cardGroup struct {
	label text.Text
	cards pile
}

func (p *player) groups() []cardGroup {
	worn := p.worn()
	return []cardGroup{
		{msgGroupEquipped, worn},
		{msgGroupSkills, p.cards.only(is(skill))},
		{msgGroupHas, p.cards.only(isCrafted).only(isNot(skill)).minus(worn...)},
		{msgGroupKnown, p.cards.only(isDrawn)},
	}
}

// activity is a word on where a player stands in the turn.
func (t *table) activity(seat int) text.Text {
	p := &t.players[seat]
	switch {
	case p.out:
		return msgNowOut
	case t.ending != "":
		return msgNowWinner
	case t.phase == termMain && p.ended:
		return msgNowEnded
	case t.phase == termMain && (p.step > stepGather || p.gathered != [deckCount]bool{}):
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

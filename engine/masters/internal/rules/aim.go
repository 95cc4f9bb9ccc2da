package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbOn = Vocabulary.Verb("on", "対象", words.Verb{Usages: []words.Usage{
	words.NewUsage(formOn, helpOn, `house eight "when summon 8: return target their card"`+"\nset Ben field 9S\nsummon 8H", "on 9S", "♠9を選ぶ"),
}})

// aim chooses the target of a house rule.
type aim struct {
	kit.Answering[*Table]
	card   cardName
	player int
	chosen kit.Piece
}

var (
	slotChosen = &talk.Slot{Name: "target", Asks: msgACard, Takes: talk.ACard | talk.APlayer, Stacked: true}
	saysOn     = &talk.Move{Verb: verbOn, Slots: []*talk.Slot{slotChosen}, Terse: `on {target}`, Answers: `
		[choose|target|return|destroy] {target}
		{target} を/に/で; [選ぶ|対象 [に] [取る]|戻す|破壊]
		対象 が {target} [で]`,
	}
)

func readOn(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &aim{Answering: kit.Asked(t, said)}
	if m.player = said.One(slotChosen).Player.Seat(m.Seat); m.player == words.Nobody {
		m.card, err = t.stackIn(said, slotChosen, m.Seat)
	}
	return m, err
}

func (m *aim) Make(r *core.Report) (err error) {
	if refusal := kit.AwaitsTarget(m.Table, m.Seat); refusal != nil {
		return refusal
	}
	if m.chosen = kit.Player(m.player); m.player == words.Nobody {
		if m.chosen, err = m.findCard(); err != nil {
			return err
		}
	}
	return kit.Choose(m.Table, r, m.chosen)
}

// findCard looks among the cards that may be chosen, and then among the rest, so that the refusal can say why not.
func (m *aim) findCard() (kit.Piece, error) {
	t := m.Table
	if _, stack := t.locate(m.card.card); stack.Len() > 0 {
		m.card.card = stack.Top()
	}
	for _, pieces := range [...][]kit.Piece{kit.Choices(t), t.Pieces(clause.Creature), t.Pieces(clause.Buried)} {
		pieces = slices.DeleteFunc(pieces, func(p kit.Piece) bool { return p.ID == 0 || m.card.owned && p.Seat != int(m.card.owner) })
		var cards pack.Set
		for _, p := range pieces {
			cards |= pack.SetOf(pack.Card(p.ID))
		}
		if card, err := m.card.among(cards); err != nil {
			return kit.Piece{}, err
		} else if card != pack.None {
			return pieces[slices.IndexFunc(pieces, func(p kit.Piece) bool { return p.ID == int(card) })], nil
		}
	}
	return kit.Piece{}, core.Refuse(ruleClauseTarget, msgNotFaceUp.With(m.card)).Instead(kit.HeldUp(t).Hint)
}

func (m *aim) Spell() string { return m.Table.SpellAim(m.chosen) }

// SpellAim writes the line that chooses a target.
func (t *Table) SpellAim(target kit.Piece) string {
	switch card, owner := pack.Card(target.ID), t.Seats[target.Seat].Spelled; card {
	case pack.None:
		return "on " + owner
	case pack.Joker:
		return "on " + owner + "/" + card.String()
	default:
		return "on " + card.String()
	}
}

var (
	formOn       = text.Define("on TARGET", "対象 <カード>")
	helpOn       = text.Define("Choose the target of a house rule.", "ハウスルールの効果の対象を選ぶ。")
	msgNotFaceUp = text.Define("There is no {0} on a field or in a graveyard.", "場にも墓地にも{0}はありません。")
)

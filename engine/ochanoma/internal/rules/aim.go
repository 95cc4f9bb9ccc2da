package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbOn = Vocabulary.Verb("on", "対象", words.Verb{Usages: []words.Usage{
	words.NewUsage(formOn, helpOn, `house raid "when sell: destroy target their facility"`+"\n"+givenGoods+"\nAki: sell Iron", "on Ben/Market", "対象 Benのフリーマーケット"),
}})

// aim chooses the target of an effect.
type aim struct {
	answer
	target *talk.Thing
	chosen kit.Piece
}

var (
	slotTarget = &talk.Slot{Name: "target", Asks: msgATarget, Takes: talk.ACard | talk.APlayer}
	saysOn     = &talk.Move{Verb: verbOn, Slots: []*talk.Slot{slotTarget}, Terse: `on {target}`, Answers: `
		[choose|target|destroy] {target}
		{target} を/に/で; [選ぶ|対象 [に] [取る]|破壊]
		対象 が {target} [で]`,
	}
)

func readOn(t *Table, said *talk.Said) (core.Move, error) {
	return &aim{answer: kit.Asked(t, said), target: said.One(slotTarget)}, nil
}

func (m *aim) Make(r *core.Report) (err error) {
	if refusal := kit.AwaitsTarget(m.Table, m.Seat); refusal != nil {
		return refusal
	}
	m.chosen, err = Actor{m.Actor}.choose(r, m.target)
	return err
}

// choose gives the waiting effect its target. It looks for a card among those that may be chosen,
// and then among the rest, so that the refusal can say why not.
func (a Actor) choose(r *core.Report, named *talk.Thing) (kit.Piece, error) {
	t := a.Table
	if named.Card == nil {
		seat := named.Player.Seat(a.Seat)
		if others := t.OpponentsOf(a.Seat); named.Player == talk.Opponent && len(others) > 1 {
			return kit.Piece{}, words.Fail(words.CodeAmbiguous, kit.Question(t))
		} else if named.Player == talk.Opponent {
			seat = others[0]
		}
		if t.IsOut(seat) {
			return kit.Piece{}, t.refuseOut(seat).Also(ruleClauseTarget)
		}
		return kit.Player(seat), kit.Choose(t, r, kit.Player(seat))
	}
	for _, pieces := range [...][]kit.Piece{kit.Choices(t), t.Pieces(clause.InPlay)} {
		pieces = slices.DeleteFunc(pieces, func(p kit.Piece) bool { return p.Card != named.Card || !a.mayMean(named.Owner, p.Seat) })
		if slices.ContainsFunc(pieces, func(p kit.Piece) bool { return p.Seat != pieces[0].Seat }) {
			return kit.Piece{}, words.Fail(words.CodeAmbiguous, msgWhoseCard.With(named.Card, text.Raw(t.SpellAim(pieces[0]))))
		}
		if len(pieces) > 0 {
			return pieces[0], kit.Choose(t, r, pieces[0])
		}
	}
	return kit.Piece{}, core.Refuse(ruleClauseTarget, msgNotOnTable.With(named.Card)).Instead(kit.HeldUp(t).Hint)
}

// mayMean reports whether a word for an owner, which may be left out, fits a seat.
func (a Actor) mayMean(owner talk.Person, seat int) bool {
	if owner == talk.Opponent {
		return seat != a.Seat
	}
	return owner == words.Nobody || owner.Seat(a.Seat) == seat
}

func (m *aim) Spell() string { return m.Table.SpellAim(m.chosen) }

// SpellAim writes the words that choose a target.
func (t *Table) SpellAim(target kit.Piece) string {
	if target.Card == nil {
		return "on " + t.Seats[target.Seat].Spelled
	}
	return "on " + t.Seats[target.Seat].Spelled + "/" + target.Card.Spelled
}

var (
	formOn        = text.Define("on TARGET", "対象 相手|カード")
	helpOn        = text.Define("Choose the target of an effect.", "効果の対象を選びます。")
	msgATarget    = text.Define("a player or a card", "プレイヤーかカード")
	msgWhoseCard  = text.Define("More than one player has {0}. Say whose, as in “{1}”.", "{0}を持っている人が複数います。「{1}」のように持ち主を書いてください。")
	msgNotOnTable = text.Define("There is no such {0} on the table.", "その{0}は場にありません。")
)

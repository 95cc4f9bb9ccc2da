package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbMove = Vocabulary.Verb("move", "移動 いどう 動かす 移動させる", words.Verb{
	Usages: []words.Usage{words.NewUsage(formMove, helpMove, givenField, "move Lancer", "槍兵を移動")},
})

// changeRow is the move `move CREATURE`, which may also name the row that it goes to.
type changeRow struct {
	Actor
	creature reference
	to       *words.Term
}

var (
	slotMover   = fieldSlot("creature", msgTheMover, talk.ACard, talk.InPlay, nil)
	slotFromRow = &talk.Slot{Name: "from", Terms: rows}
	saysMove    = &talk.Move{Verb: verbMove, Slots: []*talk.Slot{slotMover, slotRow, slotFromRow}, Terse: `move {creature} [[to] {row}]`, Says: `
		move {creature} [[back|up] [to] {row} [row]]
		(move|retreat|advance) {creature} [back|up] [to] {row} [row]
		{creature} (move|retreat|advance) [back|up] [to] {row} [row]
		{creature} (move [row] | change row)
		{creature} go {row=back} [to {row=back} [row]]
		{creature} を/が; [{row} に]; 移動
		{creature} を/が; {row} に; (下げる|上げる|回す|戻す)
		{creature} の 列 を 変える`,
		Extras: `[from {from} [row]]; [{from} から]`,
	}
	saysRetreat = &talk.Move{Verb: verbMove, Slots: []*talk.Slot{slotMover}, Says: `
		retreat [back] {creature} | {creature} retreat
		{creature} を/が; 下げる`,
	}
	saysAdvance = &talk.Move{Verb: verbMove, Slots: []*talk.Slot{slotMover}, Says: `
		advance {creature} [up] | move {creature} up | {creature} (advance|move up)
		{creature} を/が; 上げる`,
	}
)

func readChangeRow(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &changeRow{Actor: t.actorIn(PhaseMain, said), to: said.Term(slotRow)}
	switch said.Move {
	case saysRetreat:
		m.to = TermBack
	case saysAdvance:
		m.to = TermFront
	}
	creature := said.One(slotMover)
	creature.Place = cmp.Or(creature.Place, said.Term(slotFromRow))
	m.creature, err = t.refer(creature, m.Seat, m.Seat)
	return m, err
}

func (m *changeRow) Imply(r *core.Report) (bool, error) { return m.reach(PhaseMain, r), nil }

func (m *changeRow) Make(r *core.Report) error {
	t := m.Table
	if err := r.Enforce(m.checkPhase(PhaseMain)); err != nil {
		return err
	}
	p, err := t.resolveForMain(m.creature, m.Seat, RuleMove)
	switch {
	case err != nil:
		return err
	case !p.IsCreature():
		return core.Refuse(ruleZonesKinds, msgAlterCannotMove.With(p.Label())).Also(RuleMove, ruleZones)
	case p.Moved && p.Tumbled && !r.Waives(RuleMoveOnce):
		return core.Refuse(RuleMoveOnce, msgMovedAlready.With(p.Label())).Also(RuleMove).Instead(t.risenTwin(p))
	case p.Moved && !r.Waives(RuleMoveOnce):
		return core.Refuse(RuleMoveOnce, msgMovedAlready.With(p.Label()))
	case p.Tumbled && !p.Moved && !r.Waives(RuleMove):
		return core.Refuse(RuleMove, msgTumbledCannotMove.With(p.Label())).Instead(t.risenTwin(p))
	case m.to == placeTerms[p.place]:
		return core.Refuse(RuleMove, msgAlreadyInRow.With(p.Label(), p.place))
	}
	moving := kit.Deed{Event: onMove, Seat: m.Seat, Card: p.Piece()}
	levels, err := kit.Attempt(t, r, moving)
	if err != nil {
		return err
	}
	m.act()
	p.place, p.placed, p.Tumbled, p.Moved = Back-p.place, t.tick(), true, true
	r.Tell("move", RuleMove, m.Seat, msgMoves.With(m.Name(), p.Label(), p.place), p.Card.Name)
	r.Cite(ruleMain)
	return m.finish(r, levels, moving)
}

// Piece implements kit.Carded.
func (m *changeRow) Piece() kit.Piece { return m.Table.pieceOf(m.creature) }

func (m *changeRow) Spell() string {
	return verbMove.Name + " " + m.Table.spellReference(m.creature, m.Seat)
}

var (
	formMove             = text.Define("move CREATURE", "移動 クリーチャー")
	helpMove             = text.Define("Tumble a creature to change its row.", "クリーチャーをタンブルして列を移します。")
	msgTheMover          = text.Define("the creature that moves", "移動するクリーチャー")
	msgAlterCannotMove   = text.Define("{0} is an alter, and stands in no row.", "{0}はオルターなので、移動できません。")
	msgMovedAlready      = text.Define("{0} has already moved in this turn.", "{0}はこのターンすでに移動しています。")
	msgTumbledCannotMove = text.Define("{0} is tumbled, and only a risen creature can move.", "{0}はタンブル状態です。移動できるのはライズ状態のクリーチャーだけです。")
	msgAlreadyInRow      = text.Define("{0} is in the {1} row already.", "{0}はすでに{1}にいます。")
	msgMoves             = text.Define("{0} tumbles {1} and moves it to the {2} row.", "{0}は{1}をタンブルして{2}へ移動します。")
)

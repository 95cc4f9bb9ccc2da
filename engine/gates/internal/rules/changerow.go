package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbMove = Vocabulary.Verb("move", "移動 いどう 動かす 移動させる", words.Verb{
	Singular: true,
	Frame:    []words.Role{{Particles: "を が", Needed: true}, {Particles: "に へ"}},
	Usages:   []words.Usage{words.NewUsage(formMove, helpMove, givenField, "move Lancer", "槍兵を移動")},
})

// changeRow is the move `move CREATURE`, which may also name the row that it goes to.
type changeRow struct {
	Actor
	creature reference
	to       *words.Term
}

func readChangeRow(t *Table, line *words.Line) (core.Move, error) {
	m := &changeRow{Actor: t.actorIn(PhaseMain, line)}
	var err error
	if m.creature, err = t.readCard(line, m.Seat, m.Seat); err == nil {
		m.to = takeRow(line)
	}
	return m, err
}

func (m *changeRow) Imply(r *core.Report) (bool, error) { return m.reach(PhaseMain, r), nil }

func (m *changeRow) Make(r *core.Report) error {
	t := m.Table
	if err := m.checkPhase(PhaseMain); err != nil {
		return err
	}
	p, err := t.resolveOwn(m.creature, m.Seat, ruleMove)
	switch {
	case err != nil:
		return err
	case !p.IsCreature():
		return core.Refuse(ruleZonesKinds, msgAlterCannotMove.With(t.Label(p))).Also(ruleMove, ruleZones)
	case p.Moved && p.Tumbled:
		return core.Refuse(ruleMoveOnce, msgMovedAlready.With(t.Label(p))).Also(ruleMove).Instead(t.risenTwin(p))
	case p.Moved:
		return core.Refuse(ruleMoveOnce, msgMovedAlready.With(t.Label(p)))
	case p.Tumbled:
		return core.Refuse(ruleMove, msgTumbledCannotMove.With(t.Label(p))).Instead(t.risenTwin(p))
	case m.to == placeTerms[p.place]:
		return core.Refuse(ruleMove, msgAlreadyInRow.With(t.Label(p), p.place))
	}
	m.act()
	p.place, p.placed, p.Tumbled, p.Moved = Back-p.place, t.tick(), true, true
	r.Tell("move", ruleMove, m.Seat, msgMoves.With(m.Name(), t.Label(p), p.place), p.Card.Name)
	r.Cite(ruleMain)
	return nil
}

func (m *changeRow) Spell() string {
	return verbMove.Name + " " + m.Table.spellReference(m.creature, m.Seat)
}

var (
	formMove             = text.Define("move CREATURE", "移動 クリーチャー")
	helpMove             = text.Define("Tumble a creature to change its row.", "クリーチャーをタンブルして列を移します。")
	msgAlterCannotMove   = text.Define("{0} is an alter, and stands in no row.", "{0}はオルターなので、移動できません。")
	msgMovedAlready      = text.Define("{0} has already moved in this turn.", "{0}はこのターンすでに移動しています。")
	msgTumbledCannotMove = text.Define("{0} is tumbled, and only a risen creature can move.", "{0}はタンブル状態です。移動できるのはライズ状態のクリーチャーだけです。")
	msgAlreadyInRow      = text.Define("{0} is in the {1} row already.", "{0}はすでに{1}にいます。")
	msgMoves             = text.Define("{0} tumbles {1} and moves it to the {2} row.", "{0}は{1}をタンブルして{2}へ移動します。")
)

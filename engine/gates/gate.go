package gates

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// maxColours keeps a player's gates small enough to copy whenever one is placed.
const maxColours = 100

// gates is a player's gates of one colour.
type gates struct {
	colour colour
	count  int
}

// In implements text.Text.
func (g gates) In(lang text.Lang) string { return g.colour.In(lang) + times("×", g.count) }

// gateRow is all of a player's gates. It is never changed in place.
type gateRow []gates

func (row gateRow) count() (total int) {
	for _, g := range row {
		total += g.count
	}
	return total
}

func (row gateRow) index(c colour) int {
	return slices.IndexFunc(row, func(g gates) bool { return g.colour == c })
}

func (row gateRow) with(c colour, count int) (gateRow, error) {
	at := row.index(c)
	if at >= 0 {
		row = slices.Clone(row)
		row[at].count += count
		return row, nil
	}
	if len(row) == maxColours {
		return nil, words.Fail(words.CodeLimit, msgTooManyColours.With(text.Num(maxColours)))
	}
	return append(slices.Clip(row), gates{c, count}), nil
}

func (row gateRow) without(c colour, count int) (gateRow, error) {
	at := row.index(c)
	if at < 0 || row[at].count < count {
		return nil, position.Impossible(msgNotAmong.With(gates{c, count}))
	}
	row = slices.Clone(row)
	row[at].count -= count
	return slices.DeleteFunc(row, func(g gates) bool { return g.count == 0 }), nil
}

// readColour takes any word that could be nothing else.
func (t *table) readColour(line *words.Line) (colour, error) {
	if known := line.TakeAny(knownColours...); known != nil {
		return colour(known.Name), nil
	}
	word := line.Peek()
	switch {
	case word.Key == "" || !word.Quoted && vocabulary.Spell(word.Raw) != word.Raw:
		return "", line.Expected(msgAColour, words.Forms(knownColours...))
	case !word.Quoted && (t.Cards.Knows(word.Key) || line.Seats.Find(word) != words.Nobody):
		return "", words.Fail(words.CodeAmbiguous, msgNameAsColour.With(word))
	}
	return colourOf(line.Next().Raw), nil
}

// placeGate is the move `gate COLOUR`.
type placeGate struct {
	actor
	colour colour
}

func (t *table) parseGate(line *words.Line) (core.Move, error) {
	c, err := t.readColour(line)
	return &placeGate{t.actorIn(phaseMain, line), c}, err
}

func (m *placeGate) Imply(r *core.Report) (bool, error) { return m.reach(phaseMain, r), nil }

func (m *placeGate) Make(r *core.Report) (err error) {
	if err := m.checkPhase(phaseMain); err != nil {
		return err
	}
	p := m.player()
	if p.mana < 1 {
		return core.Refuse(ruleGate, msgNoManaForGate.With(m.name())).Instead(msgManaComesLater.With(m.name()))
	}
	if p.gates, err = p.gates.with(m.colour, 1); err != nil {
		return err
	}
	m.act()
	p.mana--
	r.Tell("gate", ruleGate, m.seat, msgPlacesGate.With(m.name(), m.colour, text.Num(p.gates.count()), text.Num(p.mana)))
	r.Cite(ruleMain)
	return nil
}

func (m *placeGate) Spell() string { return verbGate.Name + " " + m.colour.spell() }

package gates

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var settable = []*words.Term{
	termLife, termMana, termHand, termDeck, termGates, termFront, termBack, termAlters, termGraveyard, termTumbled, termDamage, termBoost,
}

// setter is one `set` line for one player's side of the table.
type setter struct {
	actor
	line   *words.Line
	report *core.Report
}

// Set implements core.Table.
func (t *table) Set(line *words.Line, r *core.Report) (string, error) {
	if words.Find(line.Ahead(1), settable...) == nil && line.Take(position.Turn) {
		return t.setTurn(line, r)
	}
	seat, what, err := position.Part(line, settable)
	if err != nil {
		return "", err
	}
	spelled, err := setter{actor{t, seat}, line, r}.set(what)
	if err != nil {
		return "", err
	}
	t.reconcile(r)
	return t.Seats[seat].Spelled + " " + what.Name + spelled, nil
}

func (s setter) set(what *words.Term) (string, error) {
	switch p := s.player(); what {
	case termLife:
		return s.number(what, &p.life, -maxDerived)
	case termMana:
		return s.number(what, &p.mana, 0)
	case termHand:
		return s.number(what, &p.hand, 0)
	case termDeck:
		return s.number(what, &p.deck, 0)
	case termGates:
		return s.gates()
	case termGraveyard:
		return s.graveyard()
	case termTumbled:
		return s.tumbled()
	case termDamage:
		return s.damage()
	case termBoost:
		return s.boost()
	}
	return s.zone(zone(slices.Index(zoneTerms, what)))
}

// reconcile lets the rules act on a new position: life may be gone, damage lethal, or a choice moot.
func (t *table) reconcile(r *core.Report) {
	t.dropAimless(0, r)
	size := len(t.stack)
	t.settle(size, r)
	grew := len(t.stack) > size
	if grew {
		t.givePriority(t.active())
	}
	switch {
	case t.step == stepChooseTarget && (grew || !t.present(t.fight.attacker)):
		t.step = stepAttacker
	case t.step == stepClosing && grew:
		t.step = stepOpen
	}
}

func (t *table) setTurn(line *words.Line, r *core.Report) (string, error) {
	turn, err := position.TurnNumber(line, t.turn)
	if err != nil {
		return "", err
	}
	before := t.moment()
	if len(t.stack) > 0 {
		r.Tell("set", "", words.Nobody, msgStackCleared.With(text.Num(len(t.stack))))
	}
	t.openTurn(turn)
	t.phase, t.stack = phaseMain, nil
	for i := range t.field {
		t.field[i].battleBoost, t.field[i].doomed = stats{}, false
	}
	position.Changed(r, words.Nobody, position.Turn, before, t.moment())
	t.reconcile(r)
	return position.Turn.Name + " " + strconv.Itoa(turn), nil
}

func (t *table) moment() text.Text {
	return msgMoment.With(text.Num(t.turn), t.Seats[t.active()], t.phase)
}

// number spells a result that could not be typed as the change that led to it.
func (s setter) number(what text.Text, value *int, least int) (string, error) {
	before := *value
	after, err := position.Amount(s.line, before)
	if err != nil {
		return "", err
	}
	if after < least {
		return "", position.Impossible(msgBelowZero.With(text.Num(before), text.Num(after)))
	}
	*value = add(after, 0)
	position.Changed(s.report, s.seat, what, text.Num(before), text.Num(*value))
	switch {
	case after >= 0 && after <= words.MaxNumber:
		return " " + strconv.Itoa(after), nil
	case after < before:
		return " -= " + strconv.Itoa(before-after), nil
	}
	return " += " + strconv.Itoa(after-before), nil
}

// edit is what a list does to the one that is there. Its value is its spelling.
type edit string

const (
	replace  edit = ""
	addTo    edit = " +="
	takeFrom edit = " -="
)

// startList reads what may open a list: "+=", "-=" or "=", and "none" for an empty one.
func (s setter) startList() edit {
	how := replace
	if s.line.Ahead(1).IsMark("=") {
		if s.line.TakeMark("+") {
			how = addTo
		} else if s.line.TakeMark("-") {
			how = takeFrom
		}
	}
	s.line.TakeMark("=")
	if s.line.Ahead(1) == (words.Word{}) && !s.table.Cards.Knows(s.line.Peek().Key) {
		s.line.Take(words.None)
	}
	return how
}

func (s setter) gates() (string, error) {
	how, row := s.startList(), s.player().gates
	if count := s.line.Peek(); count.IsNumber() && s.line.Ahead(1) == (words.Word{}) {
		return "", &words.Error{Code: words.CodeIncomplete, Message: msgGatesNeedColour, Nearest: s.line.Replacing(1, "red x"+count.Key)}
	}
	if how == replace {
		row = nil
	}
	var listed gateRow
	err := readCounted(s.line, func() (colour, error) { return s.table.readColour(s.line) }, func(c colour, count int) (err error) {
		if listed, err = listed.with(c, count); err != nil {
			return err
		}
		if how == takeFrom {
			row, err = row.without(c, count)
		} else {
			row, err = row.with(c, count)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	position.Changed(s.report, s.seat, termGates, position.List(s.player().gates), position.List(row))
	s.player().gates = row
	spelled := string(how)
	for _, g := range listed {
		spelled += " " + g.colour.spell() + times("x", g.count)
	}
	return spelled, nil
}

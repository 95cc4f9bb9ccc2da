package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

// dropAttachments sends to the graveyard each alter whose host has left.
func (t *Table) dropAttachments(r *core.Report) {
	var loose []*Permanent
	for i := range t.Field {
		if p := &t.Field[i]; p.host != 0 && t.Find(p.host) == nil {
			r.Tell("detach", ruleAttach, p.Owner, msgHostGone.With(t.fullName(p)), p.Card.Name)
			t.bury(p.Owner, p.Card, 1)
			loose = append(loose, p)
		}
	}
	if loose != nil {
		t.remove(loose...)
	}
}

// setHost is `set NAME host ALTER CREATURE`.
func setHost(e edit) (string, error) {
	t, owner := e.Table, e.Seat
	l, err := t.readLabel(e.Line)
	if err != nil {
		return "", err
	}
	alter, err := findOwn(e, l)
	if err != nil {
		return "", err
	}
	if !alter.Card.Attaches {
		return "", kit.Impossible(msgDoesNotAttach.With(l))
	}
	if e.Line.Ahead(1).IsMark("/") {
		if e.Seat, err = e.Line.Player(); err != nil {
			return "", err
		}
		e.Line.Next()
	}
	host, err := readCreature(e)
	if err != nil {
		return "", err
	}
	alter.host = host.id
	e.Report.Tell("set", "", owner, msgIsAttached.With(t.fullName(alter), t.fullName(host)))
	return l.Spell() + " " + e.Name().Spelled + "/" + host.Label().Spell(), nil
}

var (
	msgHostGone      = text.Define("{0} has nothing to be attached to, and goes to the graveyard.", "{0}は付ける先がないため、墓地に置かれます。")
	msgIsAttached    = text.Define("{0} is attached to {1}.", "{0}を{1}に付けます。")
	msgDoesNotAttach = text.Define("{0} lacks the key “attach”.", "{0}には「装着」の項目がありません。")
)

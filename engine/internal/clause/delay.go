package clause

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/text"
)

// Delay puts an effect off to the end of this turn, or to the start of some later turns of the
// player whom it acts on, or whose card.
type Delay struct {
	Event *Event
	Times int
}

func (l *Language) turnEvent(plain *text.Phrase) *Event {
	return l.Events[slices.IndexFunc(l.Events, func(e *Event) bool { return e.Plain == plain })]
}

func (r *reader) readDelay(p *talk.Part, e *Effect) {
	e.Delay = &Delay{r.turnEvent(msgTurnStart), 1}
	if p.One(slotClose) != nil {
		e.Delay.Event = r.turnEvent(msgTurnEnd)
	}
	// "+1/+1 for 2 turns" would start a turn late.
	if turns := p.One(slotDigits); turns != nil && (turns.Count == 0 || e.Action.lasts != atOnce) || e.Action == Cancel {
		r.fail(msgOutOfPlace.With(p.Word))
	} else if turns != nil {
		e.Delay.Times = turns.Count
	}
}

func (d *Delay) spell() string {
	switch {
	case d == nil:
		return ""
	case d.Event.EndsTurn():
		return "at the end of this turn"
	case d.Times == 1:
		return "next turn"
	}
	return "for " + strconv.Itoa(d.Times) + " turns"
}

// In implements text.Text.
func (d *Delay) In(lang text.Lang) string {
	switch {
	case d.Event.EndsTurn():
		return msgAtClose.In(lang)
	case d.Times == 1:
		return msgAtNextStart.In(lang)
	}
	return msgAtNextStarts.With(text.Num(d.Times)).In(lang)
}

var (
	msgDelayed      = text.Define("{0} {1}", "{1}に、{0}")
	msgAtClose      = text.Define("at the end of this turn", "このターンの終了時")
	msgAtNextStart  = text.Define("as that player's next turn starts", "そのプレイヤーの次のターン開始時")
	msgAtNextStarts = text.Define("as each of that player's next {0} turns starts", "そのプレイヤーの次の{0}回のターン開始時")
)

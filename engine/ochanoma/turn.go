package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// The events that make a player draw without a line of their own.
const (
	eventIncome  = "income"
	eventNiroim  = "niroim" // its Count is how many players, in order, get one
	eventCounter = "counter"
)

// moveOn opens the next phase if nobody is left to act in this one.
func (t *table) moveOn(r *core.Report) {
	switch {
	case t.ending != "":
	case t.phase == termSetup && t.firstWho(lacksAvatar) == words.Nobody:
		t.openTurn(r)
	case t.phase == termMain && t.firstWho(hasNotEnded) == words.Nobody:
		t.phase = termBattle
		r.Tell("phase", ruleTogether, words.Nobody, msgBattlesBegin.With(t.names(t.order())))
		r.Cite(rulePhases)
	case t.phase == termBattle && t.battle == nil && t.firstWho(hasAttackDue) == words.Nobody:
		t.turn++
		t.leader = (t.leader + 1) % len(t.players)
		r.Cite(ruleRotate)
		t.openTurn(r)
	}
}

func (t *table) openTurn(r *core.Report) {
	t.leader = t.firstWho(anyone)
	r.Tell("turn", rulePhases, words.Nobody, msgTurnBegins.With(text.Num(t.turn), t.names(t.order()))).Count = t.turn
	if t.refill() {
		r.Tell("refill", ruleRefill, words.Nobody, msgRefill)
	}
	for seat, p := range t.inOrder {
		t.drawNiro(r, seat, p)
	}
	t.drawNiroim(r)
	t.openMain()
}

// refill reports whether any avatar's MANA changed.
func (t *table) refill() (changed bool) {
	for _, p := range t.inOrder {
		changed = changed || p.mana != p.avatar.mana
		p.mana = p.avatar.mana
	}
	return changed
}

func (t *table) openMain() {
	t.phase, t.battle = termMain, nil
	for i := range t.players {
		t.players[i].progress = progress{}
	}
}

func (t *table) drawNiro(r *core.Report, seat int, p *player) {
	level, facilities, income := p.avatar.level, p.cards.sizeOf(facility), p.effects().income
	wanted := capped.Add(level, capped.Add(facilities, income))
	drawn, name := t.draw(seat, niro, wanted), t.Seats[seat]
	r.Tell(eventIncome, ruleDrawNiro, seat, text.Lazy(func(lang text.Lang) string {
		if wanted == level {
			return msgDraws.With(name, niro.counted(drawn)).In(lang)
		}
		parts := []text.Text{msgLevel.With(text.Num(level))}
		if facilities > 0 {
			parts = append(parts, msgFacilities.With(text.Num(facilities)))
		}
		if income > 0 {
			parts = append(parts, msgIncome.With(text.Num(income)))
		}
		return msgDrawsFor.With(name, niro.counted(drawn), text.Join(" + ", parts...)).In(lang)
	})).Count = drawn
	if facilities > 0 {
		r.Cite(ruleDrawFacility)
	}
	t.tellShort(r, seat, niro, wanted, drawn)
}

func (t *table) drawNiroim(r *core.Report) {
	served := 0
	var unserved []int
	for seat := range t.inOrder {
		if t.draw(seat, niroim, 1) == 1 {
			served++
		} else {
			unserved = append(unserved, seat)
		}
	}
	message := text.Text(msgEachDrawsNiroim)
	if unserved != nil {
		message = msgNiroimRunOut.With(t.names(unserved))
		r.Cite(ruleNumbers)
	}
	r.Tell(eventNiroim, ruleDrawNiroim, words.Nobody, message).Count = served
}

// Concede implements core.Table.
func (t *table) Concede(seat int, r *core.Report) error {
	if t.players[seat].out {
		return t.isOut(seat).Also(ruleConcede)
	}
	r.Tell("concede", ruleConcede, seat, msgConcedes.With(t.Seats[seat]))
	t.players[seat].conceded = true
	t.putOut(r, seat, ruleConcede)
	t.moveOn(r)
	return nil
}

// fallIfBeaten puts out a player whose damage has reached the target.
func (t *table) fallIfBeaten(r *core.Report, seat int) {
	p := &t.players[seat]
	if p.out || p.damage < t.target {
		return
	}
	r.Tell("out", ruleWin, seat, msgGoesOut.With(t.Seats[seat], text.Num(t.target)))
	if t.phase == termBattle && !p.attacked {
		r.Tell("lost-attack", ruleOutAtOnce, seat, msgAttackLost.With(t.Seats[seat]))
	}
	t.putOut(r, seat, ruleWin)
}

func (t *table) putOut(r *core.Report, seat int, why core.RuleID) {
	t.players[seat].out = true
	if t.battle != nil && t.battle.involves(seat) {
		t.dropBattle(r, why)
	}
	if left := t.order(); len(left) == 1 {
		t.ending = why
		r.Tell("win", ruleWin, left[0], msgWins.With(t.Seats[left[0]]))
	}
}

func (t *table) isOut(seat int) *core.Refusal {
	return core.Refuse(ruleWin, msgIsOut.With(t.Seats[seat])).Also(ruleOutAtOnce)
}

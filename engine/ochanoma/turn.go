package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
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
	case t.Over():
	case t.Phase == phaseSetup && t.firstWho(lacksAvatar) == words.Nobody:
		t.SkipThoseOut()
		t.openTurn(r)
	case t.Phase == phaseMain && t.firstWho(hasNotEnded) == words.Nobody:
		t.Phase = phaseBattle
		r.Tell("phase", ruleTogether, words.Nobody, msgBattlesBegin.With(t.Seats.At(t.Order())))
		r.Cite(rulePhases)
	case t.Phase == phaseBattle && t.battle == nil && t.firstWho(hasAttackDue) == words.Nobody:
		t.NextTurn()
		r.Cite(ruleRotate)
		t.openTurn(r)
	}
}

func (t *table) openTurn(r *core.Report) {
	r.Tell("turn", rulePhases, words.Nobody, msgTurnBegins.With(text.Num(t.Turn), t.Seats.At(t.Order()))).Count = t.Turn
	if t.refill() {
		r.Tell("refill", ruleRefill, words.Nobody, msgRefill)
	}
	for seat := range t.InOrder {
		t.drawNiro(r, seat, &t.players[seat])
	}
	t.drawNiroim(r)
	t.openMain()
}

// refill reports whether any avatar's MANA changed.
func (t *table) refill() (changed bool) {
	for seat := range t.InOrder {
		p := &t.players[seat]
		changed = changed || p.mana != p.avatar.mana
		p.mana = p.avatar.mana
	}
	return changed
}

func (t *table) openMain() {
	t.Phase, t.battle = phaseMain, nil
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
	for seat := range t.InOrder {
		if t.draw(seat, niroim, 1) == 1 {
			served++
		} else {
			unserved = append(unserved, seat)
		}
	}
	message := text.Text(msgEachDrawsNiroim)
	if unserved != nil {
		message = msgNiroimRunOut.With(t.Seats.At(unserved))
		r.Cite(ruleNumbers)
	}
	r.Tell(eventNiroim, ruleDrawNiroim, words.Nobody, message).Count = served
}

// Concede implements core.Table.
func (t *table) Concede(seat int, r *core.Report) error {
	if t.IsOut(seat) {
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
	if t.IsOut(seat) || p.damage < t.target {
		return
	}
	r.Tell("out", ruleWin, seat, msgGoesOut.With(t.Seats[seat], text.Num(t.target)))
	if t.Phase == phaseBattle && !p.attacked {
		r.Tell("lost-attack", ruleOutAtOnce, seat, msgAttackLost.With(t.Seats[seat]))
	}
	t.putOut(r, seat, ruleWin)
}

func (t *table) putOut(r *core.Report, seat int, why core.RuleID) {
	t.PutOut(seat)
	if t.battle != nil && t.battle.involves(seat) {
		t.dropBattle(r, why)
	}
	if left := t.Order(); len(left) == 1 {
		t.End(why, left[0])
		r.Tell("win", ruleWin, left[0], msgWins.With(t.Seats[left[0]]))
	}
}

func (t *table) isOut(seat int) *core.Refusal {
	return core.Refuse(ruleWin, kit.SayOut(t.Seats[seat])).Also(ruleOutAtOnce)
}

var (
	msgBattlesBegin    = text.Define("The battles begin, in the order {0}.", "バトルフェイズです。攻撃の順番は{0}。")
	msgTurnBegins      = text.Define("Turn {0} begins, in the order {1}.", "第{0}ターンです。順番は{1}。")
	msgRefill          = text.Define("Every avatar is back at full MANA.", "全員のAVATARのMANAが全快します。")
	msgDraws           = text.Define("{0} draws {1}.", "{0}は{1}を引きます。")
	msgLevel           = text.Define("level {0}", "レベル{0}")
	msgFacilities      = text.Define("{0} {0|facility|facilities}", "施設{0}")
	msgIncome          = text.Define("income {0}", "収益{0}")
	msgDrawsFor        = text.Define("{0} draws {1} ({2}).", "{0}は{1}を引きます（{2}）。")
	msgEachDrawsNiroim = text.Define("Then each draws 1 Niroim, and the main phase opens.", "続いて全員がニロイムを1枚ずつ引き、メインフェイズです。")
	msgNiroimRunOut    = text.Define("Then each draws 1 Niroim, but none is left for {0}. The main phase opens.", "続いてニロイムを1枚ずつ引きますが、{0}の分は残っていません。メインフェイズです。")
	msgConcedes        = text.Define("{0} gives up, and is out.", "{0}は投了し、脱落します。")
	msgGoesOut         = text.Define("{0} has reached {1} damage, and is out.", "{0}はダメージが{1}に達し、脱落します。")
	msgAttackLost      = text.Define("{0} does not get to attack.", "{0}はこのターンの攻撃を行えません。")
	msgWins            = text.Define("{0} is the last one in, and wins!", "最後に残った{0}の勝ちです！")
)

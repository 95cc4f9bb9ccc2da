package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// The events that make a player draw without a line of their own.
const (
	EventIncome  = "income"
	EventNiroim  = "niroim" // its Count is all that are drawn: each player in order takes their share
	EventCounter = "counter"
)

// MoveOn carries out the triggers that wait, and opens the next phase if nobody is left to act in this one.
func (t *Table) MoveOn(r *core.Report) {
	for t.carryOut(r) && t.advance(r) {
	}
}

// advance takes one step that needs no player, and reports whether there was one.
func (t *Table) advance(r *core.Report) bool {
	switch {
	case t.Over():
		return false
	case t.Phase == PhaseSetup && !t.AvatarWaits():
		t.SkipThoseOut()
		t.openTurn(r)
	case t.Phase == PhaseMain && t.FirstWho(hasNotEnded) == words.Nobody:
		t.Phase = phaseBattle
		r.Tell("phase", ruleTogether, words.Nobody, msgBattlesBegin.With(t.SeatsInOrder()))
		r.Cite(RulePhases)
	case t.Phase != phaseBattle || t.Battle != nil:
		return false
	case t.FirstWho(HasAttackDue) != words.Nobody:
		return t.skipForbiddenAttack(r)
	case !t.closing:
		t.closing = true
		t.forEveryone(r, onTurnEnd)
	default:
		t.NextTurn()
		r.Cite(ruleRotate)
		t.openTurn(r)
	}
	return true
}

func (t *Table) openTurn(r *core.Report) {
	r.Tell("turn", RulePhases, words.Nobody, msgTurnBegins.With(text.Num(t.Turn), t.SeatsInOrder())).Count = t.Turn
	if t.refill() {
		r.Tell("refill", ruleRefill, words.Nobody, core.Routine(msgRefill))
	}
	for seat := range t.InOrder {
		t.drawNiro(r, seat, &t.Players[seat])
	}
	t.drawNiroim(r)
	t.openMain()
	t.forEveryone(r, onTurnStart)
}

// refill reports whether any avatar's MANA changed.
func (t *Table) refill() (changed bool) {
	for seat := range t.InOrder {
		p := &t.Players[seat]
		changed = changed || p.Mana != p.Avatar.Mana
		p.Mana = p.Avatar.Mana
	}
	return changed
}

func (t *Table) openMain() {
	t.Phase, t.Battle, t.closing = PhaseMain, nil, false
	for i := range t.Players {
		t.Players[i].progress = progress{}
	}
}

func (t *Table) drawNiro(r *core.Report, seat int, p *Player) {
	level, facilities, income := p.Avatar.Level, p.Cards.SizeOf(Facility), p.Effects().Income
	each := t.facilityDraw
	wanted := capped.Add(level, capped.Add(capped.Mul(facilities, each), income))
	drawn, name := t.draw(seat, Niro, wanted), t.Seats[seat]
	r.Tell(EventIncome, ruleDrawNiro, seat, text.Lazy(func(lang text.Lang) string {
		if wanted == level {
			return msgDraws.With(name, Niro.Counted(drawn)).In(lang)
		}
		parts := []text.Text{msgLevel.With(text.Num(level))}
		if facilities > 0 && each == 1 {
			parts = append(parts, msgFacilities.With(text.Num(facilities)))
		} else if facilities > 0 && each > 1 {
			parts = append(parts, msgFacilitiesTimes.With(text.Num(facilities), text.Num(each)))
		}
		if income > 0 {
			parts = append(parts, msgIncome.With(text.Num(income)))
		}
		return msgDrawsFor.With(name, Niro.Counted(drawn), text.Join(" + ", parts...)).In(lang)
	})).Count = drawn
	if facilities > 0 {
		r.Cite(ruleDrawFacility)
	}
	if income > 0 {
		p.citeCopies(r, func(c *Card) bool { return c.Income != 0 })
	}
	t.tellShort(r, seat, Niro, wanted, drawn)
}

func (t *Table) drawNiroim(r *core.Report) {
	total := 0
	var unserved []int
	for seat := range t.InOrder {
		drawn := t.draw(seat, Niroim, t.NiroimDraw)
		if total += drawn; drawn < t.NiroimDraw {
			unserved = append(unserved, seat)
		}
	}
	var message text.Text
	switch share := text.Num(t.NiroimDraw); {
	case share == 0:
		message = msgMainOpens
	case unserved == nil:
		message = msgEachDrawsNiroim.With(share)
	default:
		message = msgNiroimRunOut.With(share, t.Seats.At(unserved))
		r.Cite(ruleNumbers)
	}
	r.Tell(EventNiroim, ruleDrawNiroim, words.Nobody, message).Count = total
}

// Concede implements core.Table.
func (t *Table) Concede(seat int, r *core.Report) error {
	if t.IsOut(seat) {
		return t.refuseOut(seat).Also(ruleConcede)
	}
	r.Tell("concede", ruleConcede, seat, msgConcedes.With(t.Seats[seat]))
	t.Players[seat].outForGood = true
	t.eliminate(r, seat, ruleConcede)
	t.MoveOn(r)
	return nil
}

// fallIfBeaten puts out a player whose damage has reached the target.
func (t *Table) fallIfBeaten(r *core.Report, seat int) {
	p := &t.Players[seat]
	if t.IsOut(seat) || p.Damage < t.DamageLimit {
		return
	}
	r.Tell("out", RuleWin, seat, msgGoesOut.With(t.Seats[seat], text.Num(t.DamageLimit)))
	if t.Phase == phaseBattle && !p.Attacked {
		r.Tell("lost-attack", ruleOutAtOnce, seat, msgAttackLost.With(t.Seats[seat]))
	}
	t.eliminate(r, seat, RuleWin)
}

func (t *Table) eliminate(r *core.Report, seat int, why core.RuleID) {
	t.PutOut(seat)
	if t.Battle != nil && t.Battle.involves(seat) {
		t.dropBattle(r, why)
	}
	if left := t.Order(); len(left) == 1 {
		t.End(why, left[0])
		r.Tell("win", RuleWin, left[0], msgWins.With(t.Seats[left[0]]))
	}
}

func (t *Table) refuseOut(seat int) *core.Refusal {
	return core.Refuse(RuleWin, kit.SayOut(t.Seats[seat])).Also(ruleOutAtOnce)
}

var (
	msgBattlesBegin    = text.Define("The battles begin, in the order {0}.", "バトルフェイズです。攻撃の順番は{0}。")
	msgTurnBegins      = text.Define("Turn {0} begins, in the order {1}.", "第{0}ターンです。順番は{1}。")
	msgRefill          = text.Define("Every avatar is back at full MANA.", "全員のAVATARのMANAが全快します。")
	msgDraws           = text.Define("{0} draws {1}.", "{0}は{1}を引きます。")
	msgLevel           = text.Define("level {0}", "レベル{0}")
	msgFacilities      = text.Define("{0} {0|facility|facilities}", "施設{0}")
	msgFacilitiesTimes = text.Define("{0} {0|facility|facilities} × {1}", "施設{0}×{1}")
	msgIncome          = text.Define("income {0}", "収益{0}")
	msgDrawsFor        = text.Define("{0} draws {1} ({2}).", "{0}は{1}を引きます（{2}）。")
	msgEachDrawsNiroim = text.Define("Then each draws {0} Niroim, and the main phase opens.", "続いて全員がニロイムを{0}枚ずつ引き、メインフェイズです。")
	msgNiroimRunOut    = text.Define("Then each draws {0} Niroim, but {0|none is|too few are} left for {1}. The main phase opens.", "続いてニロイムを{0}枚ずつ引きますが、{1}の分は足りません。メインフェイズです。")
	msgMainOpens       = text.Define("Then the main phase opens.", "続いてメインフェイズです。")
	msgConcedes        = text.Define("{0} gives up, and is out.", "{0}は投了し、脱落します。")
	msgGoesOut         = text.Define("{0} has reached {1} damage, and is out.", "{0}はダメージが{1}に達し、脱落します。")
	msgAttackLost      = text.Define("{0} does not get to attack.", "{0}はこのターンの攻撃を行えません。")
	msgWins            = text.Define("{0} is the last one in, and wins!", "最後に残った{0}の勝ちです！")
)

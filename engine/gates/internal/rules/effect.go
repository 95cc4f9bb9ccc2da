package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// applyAll carries out an item's effects in the order written. A trigger's condition was asked as it fired.
func (t *Table) applyAll(it Item, r *core.Report) {
	f := it.Firing()
	f.Target = it.Target.Piece()
	if it.Kind == ItemTrigger {
		if it.ofToken {
			forgetToken(f)
		}
		t.run(f, r)
		return
	}
	for _, f.Clause = range it.Ability().Clauses {
		if own := *f; own.Fires(t) {
			t.run(&own, r)
		} else {
			r.Tell("nothing", ruleWhen, it.Seat(), msgConditionFails.With(f.If), it.Source.Card.Name)
		}
	}
}

// forgetToken drops the effects that seek a vanished token in the graveyard, where they would find a namesake.
func forgetToken(f *kit.Firing) {
	rest := *f.Clause
	rest.Effects = slices.DeleteFunc(slices.Clone(f.Effects), func(e clause.Effect) bool {
		return e.Who.Buried && (e.Who.Pick == clause.It || e.Who.Pick == clause.Self && f.Self.Same(f.Deed.Card))
	})
	f.Clause = &rest
}

// run is Firing.Run, except that a group is destroyed all at once.
func (t *Table) run(f *kit.Firing, r *core.Report) {
	if !slices.ContainsFunc(f.Effects, destroysGroup) {
		f.Run(t, r)
		return
	}
	for i, e := range f.Effects {
		if t.Over() || !r.MayGoOn() {
			return
		}
		if destroysGroup(e) {
			t.destroyGroup(f.Acts(t, e), f.Rule(ruleEffects), r)
			continue
		}
		part, single := *f, *f.Clause
		part.Clause, single.Effects = &single, f.Effects[i:i+1]
		part.Run(t, r)
	}
}

func destroysGroup(e clause.Effect) bool {
	return e.Action == clause.Destroy && e.Who.Pick == clause.Every && !e.Who.Buried && e.Delay == nil
}

func (t *Table) destroyGroup(acts []kit.Act, rule core.RuleID, r *core.Report) {
	var doomed []*Permanent
	for _, a := range acts {
		if p := t.Find(a.On.ID); p != nil && !kit.Skips(t, r, p.destruction(), msgNotDestroyed.With(t.fullName(p))) {
			doomed = append(doomed, p)
		}
	}
	t.destroy(rule, r, doomed...)
}

// Apply implements kit.Board.
func (t *Table) Apply(r *core.Report, a kit.Act) {
	switch aim := TargetOf(a.On); {
	case aim.Kind == APlayer:
		t.applyToPlayer(a, r)
	case a.Who.Buried:
		t.applyToBuried(a, r)
	case a.Action == clause.Cancel:
		t.cancel(a, r)
	case t.Find(aim.ID) == nil:
		r.Tell("nothing", a.By.Rule(ruleStack), a.By.Me(), msgTargetGone.With(t.NameOf(aim), a.Action.Term), aim.Card.Name)
	case language.Reach(a.Effect)&aim.Kind != 0:
		t.applyToCard(a, t.Find(aim.ID), r)
	}
}

// doer is what an effect comes from, in a sentence.
func (t *Table) doer(a kit.Act) text.Text {
	if a.By.House != "" {
		return a.By.Name(t)
	}
	return a.By.Self.Card
}

func (t *Table) applyToPlayer(a kit.Act, r *core.Report) {
	seat := a.On.Seat
	p, name := &t.Players[seat], t.Seats[seat]
	switch a.Action {
	case clause.Win:
		t.finishGame(a.By.Rule(ruleWinEffect), seat, msgWinsByCard.With(name, t.doer(a)), r)
	case clause.Lose:
		t.finishGame(a.By.Rule(ruleWinEffect), kit.Other(seat), msgLosesByCard.With(name, t.doer(a), t.Seats[kit.Other(seat)]), r)
	case clause.Damage:
		t.damagePlayer(seat, a.N, blow{a.By.Self, t.doer(a), a.Rule}, r)
	case clause.Life, clause.Heal:
		before := p.Life
		p.Life = kit.Add(p.Life, a.N)
		r.Tell("life", a.Rule, seat, msgLifeChanges.With(name, text.Num(before), text.Num(p.Life))).Count = a.N
	case clause.Mana:
		before := p.Mana
		p.Mana = max(0, kit.Add(p.Mana, a.N))
		r.Tell("mana", a.Rule, seat, msgManaChanges.With(name, text.Num(before), text.Num(p.Mana))).Count = p.Mana - before
	case clause.Gate:
		t.changeGates(a, r)
	case clause.Token:
		t.makeTokens(a, r)
	case clause.Draw:
		if a.N > p.Deck {
			r.Tell("short-deck", ruleWinEdges, seat, msgShortDeck.With(name, text.Num(p.Deck), text.Num(a.N)))
		}
		t.draw(seat, min(a.N, p.Deck), a.Rule, r)
	}
}

func (t *Table) draw(seat, count int, rule core.RuleID, r *core.Report) {
	p := &t.Players[seat]
	p.Deck -= count
	p.Hand += count
	r.Tell("draw", rule, seat, msgDraws.With(t.Seats[seat], text.Num(count), text.Num(p.Hand))).Count = count
	if count > 0 {
		t.raise(r, kit.Deed{Event: onDraw, Seat: seat})
	}
}

func (t *Table) changeGates(a kit.Act, r *core.Report) {
	p, colour := &t.Players[a.On.Seat], Colour(a.Term.Name)
	held := t.count(a.On.Seat, &clause.Measure{Term: TermGates, Only: a.Term})
	now := max(0, min(words.MaxNumber, kit.Add(held, a.N)))
	row, err := p.Gates.plus(gateRow{{Card: colour, Count: now - held}})
	p.Gates, r.Fault = slices.DeleteFunc(row, func(g gates) bool { return g.Count == 0 }), cmp.Or(r.Fault, err)
	r.Tell("gates", a.Rule, a.On.Seat, msgGatesChange.With(t.Seats[a.On.Seat], colour, text.Num(held), text.Num(now))).Count = now - held
}

func (t *Table) makeTokens(a kit.Act, r *core.Report) {
	declared := t.Cards.FindFirst(a.Name.Keys)
	if declared == nil || declared.Kind != KindCreature {
		r.Fault = cmp.Or(r.Fault, error(words.Fail(words.CodeUnknownCard, msgNoSuchToken.With(t.doer(a), a.Name))))
		return
	}
	t.Cards.Use(declared)
	for n := 0; n < a.N && t.hasRoom(a.On.Seat, r); n++ {
		p := t.enter(Compiled(declared), a.On.Seat, Front)
		p.fresh, p.Token = true, true
		r.Tell("token", a.By.Rule(ruleToken), p.Owner, msgTokenEnters.With(t.fullName(p), t.StatsOf(p)), p.Card.Name)
		t.raise(r, kit.Deed{Event: onEnter, Seat: p.Owner, Card: p.Piece()})
	}
}

func (t *Table) hasRoom(seat int, r *core.Report) bool {
	if t.fieldSize(seat) >= MaxCards {
		r.Tell("nothing", "", seat, msgNoRoom.With(text.Num(MaxCards)))
		return false
	}
	return r.MayGoOn()
}

func (t *Table) applyToCard(a kit.Act, p *Permanent, r *core.Report) {
	tell := func(kind string, message text.Text) { r.Tell(kind, a.Rule, p.Owner, message, p.Card.Name) }
	switch name := t.fullName(p); a.Action {
	case clause.Damage:
		t.damageCreature(p, a.N, blow{a.By.Self, t.doer(a), a.Rule}, r)
	case clause.Heal:
		p.Damage = max(0, p.Damage-a.N)
		tell("heal", msgDamageLeft.With(name, text.Num(p.Damage)))
	case clause.Destroy:
		if !kit.Skips(t, r, p.destruction(), msgNotDestroyed.With(name)) {
			t.destroy(a.Rule, r, p)
		}
	case clause.Return:
		t.returnToHand(p, a.Rule, r)
	case clause.Tumble:
		p.Tumbled = true
		tell("tumble", msgTumbles.With(name))
	case clause.Freeze:
		p.Tumbled, p.frozen = true, true
		tell("tumble", msgFreezes.With(name))
	case clause.Rise:
		if !p.Tumbled || t.rises(p, r) {
			tell("rise", msgRises.With(name))
		}
	case clause.Shift:
		p.place, p.placed = Back-p.place, t.tick()
		tell("move", msgShifts.With(name, p.place))
	default:
		b := p.editBoosts()
		boost, until := &b.turn, msgBoostedForTurn
		if a.Action == clause.Grow {
			boost, until = &b.growth, msgGrows
		} else if a.Battle {
			boost, until = &b.battle, msgBoostedForBattle
		}
		*boost = boost.plus(Stats(a.Boost))
		tell("boost", until.With(name, t.StatsOf(p)))
	}
}

// rises stands a tumbled card up, unless a clause forbids it.
func (t *Table) rises(p *Permanent, r *core.Report) bool {
	rising := kit.Deed{Event: onRise, Seat: p.Owner, Card: p.Piece()}
	if t.HasClauses() && kit.Objection(t, rising) != nil && kit.Skips(t, r, rising, msgStaysTumbled.With(t.fullName(p))) {
		return false
	}
	p.Tumbled = false
	kit.Count(t, rising)
	t.raise(r, rising)
	return true
}

func (p *Permanent) destruction() kit.Deed {
	return kit.Deed{Event: OnDestroyed, Seat: p.Owner, Card: p.Piece()}
}

func (t *Table) destroy(rule core.RuleID, r *core.Report, doomed ...*Permanent) {
	// The triggers are found first, so that each card sees every end, and is seen where it stood.
	for _, p := range doomed {
		from := len(t.Stack)
		t.raise(r, p.destruction())
		for i := from; i < len(t.Stack); i++ {
			t.Stack[i].ofToken = p.Token
		}
	}
	for _, p := range doomed {
		if p.Token {
			r.Tell("destroy", rule, p.Owner, msgTokenDestroyed.With(t.fullName(p)), p.Card.Name)
			r.Cite(ruleToken)
		} else {
			r.Tell("destroy", rule, p.Owner, msgDestroyed.With(t.fullName(p)), p.Card.Name)
			t.bury(p.Owner, p.Card, 1)
		}
	}
	t.remove(doomed...)
}

func (t *Table) returnToHand(p *Permanent, rule core.RuleID, r *core.Report) {
	if p.Token {
		r.Tell("vanish", ruleToken, p.Owner, msgVanishes.With(t.fullName(p)), p.Card.Name)
	} else {
		t.Players[p.Owner].Hand++
		r.Tell("return", rule, p.Owner, msgReturns.With(t.fullName(p)), p.Card.Name)
	}
	t.remove(p)
}

// applyToBuried returns or revives. A spell, or an alter that needs a host, cannot be put on the field.
func (t *Table) applyToBuried(a kit.Act, r *core.Report) {
	seat, c := a.On.Seat, Compiled(a.On.Card)
	owner, name := &t.Players[seat], fullName{t.Seats[seat], Label{Card: c}}
	for n := 0; n < max(a.On.Copies, 1) && r.MayGoOn(); n++ {
		rest, missing := owner.Graveyard.Without(Run{Card: c, Count: 1})
		switch {
		case missing != nil:
			kit.TellGone(t, r, a)
			return
		case a.Action == clause.Return:
			owner.Graveyard, owner.Hand = rest, owner.Hand+1
			r.Tell("return", a.Rule, seat, msgReturnsFromGraveyard.With(name), c.Name)
		case !c.canBeRevived():
			r.Tell("nothing", a.Rule, seat, msgCannotRevive.With(name), c.Name)
			return
		case t.hasRoom(seat, r):
			owner.Graveyard = rest
			p := t.enter(c, seat, c.placeFor(nil))
			p.fresh = true
			r.Tell("revive", a.Rule, seat, msgRevives.With(t.fullName(p), placeTitles[p.place]), c.Name)
			t.raise(r, kit.Deed{Event: onEnter, Seat: seat, Card: p.Piece()})
		default:
			return
		}
	}
}

func (c *Card) canBeRevived() bool { return c.Kind != KindSpell && !c.Attaches }

// cancel leaves the item where it is until the stack is next settled, since places on it are in use.
func (t *Table) cancel(a kit.Act, r *core.Report) {
	at := t.onStack(TargetOf(a.On))
	if at < 0 {
		kit.TellGone(t, r, a)
		return
	}
	t.ownStack()
	it := &t.Stack[at]
	t.bury(it.Seat(), it.Source.Card, 1)
	r.Tell("cancel", a.By.Rule(ruleCancel), it.Seat(), msgCancelled.With(t.ItemName(*it)), it.Source.Card.Name)
	it.Kind, t.hasCancelled = itemCancelled, true
}

var (
	msgConditionFails = text.Define("It is not so that {0}, so that effect does nothing.", "「{0}」ではないため、その効果は何もしません。")
	msgWinsByCard     = text.Define("{0} wins by the effect of {1}!", "{1}の効果で{0}の勝ちです！")
	msgLosesByCard    = text.Define("{0} loses by the effect of {1}. {2} wins!", "{1}の効果で{0}は敗北します。{2}の勝ちです！")
	msgTargetGone     = text.Define("{0} has left the field, so “{1}” does nothing.", "{0}は場を離れているため、「{1}」は何もしません。")
	msgLifeChanges    = text.Define("{0}'s life goes from {1} to {2}.", "{0}のライフが{1}から{2}になります。")
	msgManaChanges    = text.Define("{0}'s mana goes from {1} to {2}.", "{0}のマナが{1}点から{2}点になります。")
	msgGatesChange    = text.Define("{0}'s {1} gates go from {2} to {3}.", "{0}の{1}のゲートが{2}枚から{3}枚になります。")
	msgShortDeck      = text.Define(
		"{0}'s deck has {1} of the {2} {2|card|cards} to draw, which does not lose the game.",
		"{0}のデッキは{1}枚で、引く{2}枚に足りませんが、負けにはなりません。")
	msgDraws            = text.Define("{0} draws {1} {1|card|cards}, and holds {2}.", "{0}はカードを{1}枚引きます（手札{2}枚）。")
	msgTumbles          = text.Define("{0} tumbles.", "{0}をタンブルします。")
	msgFreezes          = text.Define("{0} tumbles, and will miss its next rise phase.", "{0}をタンブルします。次のライズフェイズにはライズしません。")
	msgStaysTumbled     = text.Define("{0} stays tumbled.", "{0}はタンブル状態のままです。")
	msgRises            = text.Define("{0} rises.", "{0}をライズします。")
	msgShifts           = text.Define("{0} goes to the {1} row.", "{0}を{1}へ移します。")
	msgDamageLeft       = text.Define("{0} has {1} damage left.", "{0}のダメージは{1}点になります。")
	msgBoostedForTurn   = text.Define("{0} is {1} for this turn.", "{0}はこのターンの間{1}になります。")
	msgBoostedForBattle = text.Define("{0} is {1} until the battle phase ends.", "{0}はバトルフェイズの終わりまで{1}になります。")
	msgGrows            = text.Define("{0} is now {1}, for as long as it stays.", "{0}は場にいる間{1}になります。")
	msgDestroyed        = text.Define("{0} is destroyed, and goes to the graveyard.", "{0}は破壊され、墓地に置かれます。")
	msgNotDestroyed     = text.Define("{0} is not destroyed.", "{0}は破壊されません。")
	msgReturns          = text.Define("{0} goes back to the hand.", "{0}を手札に戻します。")
	msgCancelled        = text.Define("{0} is cancelled, and goes to the graveyard. Its mana stays spent.", "{0}は打ち消され、墓地に置かれます。払ったマナは戻りません。")
	msgRevives          = text.Define("{0} comes back from the graveyard to the {1}.", "{0}を墓地から{1}に出します。")
	msgCannotRevive     = text.Define("{0} cannot stand on the field by itself, and stays in the graveyard.", "{0}はそれだけでは場に出せないため、墓地に残ります。")

	msgReturnsFromGraveyard = text.Define("{0} goes from the graveyard back to the hand.", "{0}を墓地から手札に戻します。")

	msgTokenEnters    = text.Define("Put a token in the front row: {0} ({1}).", "トークンの{0}（{1}）を前衛に置きます。")
	msgTokenDestroyed = text.Define("{0} is destroyed. It is a token, so take it off the table.", "{0}は破壊されます。トークンなので、卓から取り除きます。")
	msgVanishes       = text.Define("{0} is a token, so take it off the table.", "{0}はトークンなので、卓から取り除きます。")
	msgNoSuchToken    = text.Define("{0} makes a token “{1}”, and no creature of that name is declared. Declare it with “card”.", "{0}はトークン「{1}」を出しますが、その名前のクリーチャーが宣言されていません。「カード」で宣言してください。")
)

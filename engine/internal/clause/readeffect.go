package clause

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (r *reader) readEffect(s *talk.Statement, a *Action) {
	e := Effect{Action: a}
	switch s.TermIn(slotUntil) {
	case TermBattle:
		e.Battle = true
	case termForTurn:
		e.timed = true
	case termForGood:
		if e.Action = Grow; a != Boost || r.Actions[Grow] == 0 {
			r.fail(msgOutOfPlace.With(s.One(slotUntil).Word))
		}
	}
	r.readNumbers(s, &e)
	r.readDetail(s, &e)
	r.readWho(s, &e)
	if kept := s.One(slotKept); kept != nil {
		e.N, e.Each, e.Per, e.Over = 1, &Amount{Measure: Measure{Term: cmp.Or(e.Term, r.Hand)}, Of: Group{Pick: e.Who.Pick}}, 1, kept.Count
		if e.Who.Pick == Every || s.One(slotEach) != nil {
			r.fail(msgOutOfPlace.With(kept.Word))
		}
	}
	if all := s.One(slotPick); all != nil { // "lose all your mana"
		at := slices.IndexFunc(r.Counts, func(count *words.Term) bool { return count.Name == a.Name })
		if e.Who.Pick == Every || s.One(slotEach) != nil {
			r.fail(msgOutOfPlace.With(all.Word))
		}
		e.Each, e.Per = &Amount{Measure: Measure{Term: r.Counts[at]}, Of: Group{Pick: e.Who.Pick}}, 1
	}
	if delay := s.One(slotDelay); delay != nil {
		r.readDelay(delay, &e)
	}
	r.Effects = append(r.Effects, e)
}

func (r *reader) malformed(a *Action) { r.fail(msgEffectForm.With(text.Raw(a.form))) }

func signed(n *talk.Part) int {
	digits := n.One(slotDigits)
	switch {
	case digits == nil:
		return 1
	case n.TermIn(slotSign) == termMinus:
		return -digits.Count
	}
	return digits.Count
}

func inSlot(p *talk.Part, slot *talk.Slot) []*talk.Part {
	return slices.DeleteFunc(slices.Clone(p.Parts), func(part *talk.Part) bool { return part.Slot.Name != slot.Name })
}

func (r *reader) readNumbers(s *talk.Statement, e *Effect) {
	a, numbers, each := e.Action, inSlot(&s.Part, slotN), s.One(slotEach)
	switch pair, change := s.One(slotPair), s.One(slotChange); {
	case pair != nil:
		e.Boost = r.readPair(pair)
	case change != nil:
		e.N = -signed(change) // of a cost
	case len(numbers) == 1 && a.numbers == 2:
		e.Boost = Pair{signed(numbers[0]), signed(numbers[0])}
	case len(numbers) == 1:
		e.N = signed(numbers[0])
	case len(numbers) == 0 && (each != nil || s.One(slotPick) != nil):
		e.N = min(a.numbers, 1)
	case a.numbers > 0 && s.One(slotKept) == nil:
		r.malformed(a)
	}
	if less := s.One(slotLess); less != nil && e.N < 0 {
		r.fail(msgOutOfPlace.With(less.Word))
	} else if less != nil {
		e.N = -e.N
	}
	if e.N < 0 && !a.signed {
		r.fail(msgNotNegative.With(a.Term))
	}
	if each == nil {
		return
	}
	amount := r.readAmount(each.One(slotAmount))
	if e.Each, e.Per = &amount, 1; each.One(slotDigits) != nil {
		e.Per = each.One(slotDigits).Count
	}
	if over := each.One(slotOver); over != nil {
		e.Over = over.Count
	}
	if a.numbers == 0 || e.Per == 0 || amount.isNumber() {
		r.fail(msgOutOfPlace.With(each.Word))
	}
}

func (r *reader) readPair(pair *talk.Part) (p Pair) {
	if numbers := inSlot(pair, slotN); len(numbers) == 2 {
		return Pair{signed(numbers[0]), signed(numbers[1])}
	}
	halves, changes := inSlot(pair, slotHalf), inSlot(pair, slotChange)
	for i, half := range halves {
		if half.Term == termFirstHalf {
			p.Power += signed(changes[i])
		} else {
			p.Toughness += signed(changes[i])
		}
	}
	if len(halves) == 2 && halves[0].Term == halves[1].Term {
		r.fail(msgOutOfPlace.With(halves[1].Word))
	}
	return p
}

func (r *reader) readDetail(s *talk.Statement, e *Effect) {
	a := e.Action
	if a.detail == nil {
		return
	}
	switch details := inSlot(&s.Part, a.detail); {
	case len(details) > 1:
		r.fail(msgOutOfPlace.With(details[1].Word))
	case len(details) == 1 && a.detail == slotWord:
		e.Name = r.name(details[0].Word)
	case len(details) == 1:
		e.Term = details[0].Term
	case a == Discount && len(r.Costs) == 1:
		e.Term = r.Costs[0]
	case a == Discount:
		r.fail(msgWhichDetail.With(text.Raw(a.form), text.Or(r.Costs...)))
	case a == Draw && r.Decks != nil:
		r.fail(msgWhichDetail.With(text.Raw("draw N DECK WHO"), text.Or(r.Decks...)))
	case a.detail != slotDeck:
		r.malformed(a)
	}
}

// readWho finds whom the effect acts on. In "the opponent discards a card and draws a card", the
// second effect shares the subject of the first.
func (r *reader) readWho(s *talk.Statement, e *Effect) {
	a, fits, named := e.Action, r.Actions[e.Action], inSlot(&s.Part, slotWho)
	if s.After != "" {
		r.subject = Group{}
	}
	switch {
	case len(named) > 1:
		r.fail(msgOutOfPlace.With(named[1].Word))
	case len(named) == 1:
		if howMany := s.One(slotHowMany); howMany != nil {
			named[0].Parts = append(named[0].Parts, howMany.Parts...)
		}
		e.Who = r.members(r.readWords(named[0]), a)
		if r.subject = (Group{}); s.One(slotTopic) != nil || !s.Japanese && s.Word == named[0].Word {
			r.subject = e.Who
		}
	case s.One(slotHowMany) != nil:
		r.fail(msgNotACount.With(s.One(slotHowMany).Word))
	case r.subject.Pick != Unsaid && r.suits(r.subject, fits):
		e.Who = r.subject
	case s.One(slotTake) != nil && (!r.OnCard || r.PlayersFight):
		e.Who.Pick = Me
	case s.TermIn(slotLess) == termBreak:
		e.Who.Pick = Opponent
	case a.usual == Self && (fits == Player || !r.OnCard && r.Form == Standing && fits&Player != 0):
		e.Who.Pick = Me
	case a.usual == Unsaid:
		r.malformed(a)
	default:
		e.Who = r.pointed(groupWords{Group: Group{Pick: a.usual}})
	}
	hasFallen := r.Event != nil && r.Event.Plain == msgDestroyed && (e.Who.Pick == It || e.Who.Pick == Self && r.Cards.Pick == Self)
	if a == Revive || a == Return && hasFallen {
		e.Who.Buried = true
	}
	if e.Who.Buried && (e.Who.Pick == Every || e.Who.Pick == Target) {
		e.Who.Side = cmp.Or(e.Who.Side, Mine)
	}
	if fits == Player && e.Who.Pick == Self && a.numbers == 2 {
		e.Who.Pick = Me // where players fight, a card's strength is its owner's
	}
	if r.aimed = r.aimed || e.Who.Pick == Target; e.Who.Pick != Unsaid && !r.suits(e.Who, fits) {
		r.fail(msgWrongWho.With(a.Term, fits, text.Raw(e.Who.spell(true))))
	}
}

// suits reports whether a group could hold anything of those kinds.
func (r *reader) suits(g Group, fits Kinds) bool {
	switch {
	case g.Buried:
		return fits&Buried != 0
	case g.Pick.IsPlayer() || g.isPlayers():
		return fits&Player != 0
	case g.Pick == Foe || (g.Pick == Target || g.Pick == It) && !g.isNarrowed() || g.mayBePlayers():
		return true
	}
	return fits&^Player != 0
}

// In implements text.Text.
func (k Kinds) In(lang text.Lang) string {
	var names []text.Text
	if k&Player != 0 {
		names = append(names, msgAPlayer)
	}
	switch k & InPlay {
	case Creature:
		names = append(names, msgACreature)
	case Alter:
		names = append(names, msgAnAlter)
	case InPlay:
		names = append(names, msgACardInPlay)
	}
	if k&Buried != 0 {
		names = append(names, msgABuriedCard)
	}
	if k&Stacked != 0 {
		names = append(names, msgAStackedCard)
	}
	return text.Or(names...).In(lang)
}

var (
	msgEffectForm   = text.Define("That effect is written “{0}”.", "この効果は「{0}」の形で書きます。")
	msgNotNegative  = text.Define("“{0}” takes no negative number.", "「{0}」に負の数は指定できません。")
	msgWhichDetail  = text.Define("That effect is written “{0}”, with {1}.", "この効果は「{0}」の形で、{1}のどれかを書きます。")
	msgWrongWho     = text.Define("“{0}” acts on {1}, so “{2}” will not do. A card's player is “me”.", "「{0}」は{1}に働く効果なので、「{2}」には使えません。カードの持ち主なら「自分」と書きます。")
	msgAPlayer      = text.Define("a player", "プレイヤー")
	msgACreature    = text.Define("a creature", "クリーチャー")
	msgAnAlter      = text.Define("an alter", "オルター")
	msgACardInPlay  = text.Define("a card in play", "場のカード")
	msgABuriedCard  = text.Define("a card in a graveyard", "墓地のカード")
	msgAStackedCard = text.Define("a card on the stack", "スタックのカード")
)

package clause

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (a Amount) isNumber() bool { return a.Moment == nil && a.Of.Pick == Unsaid }

func (r *reader) readAmount(p *talk.Part) Amount {
	if digits := p.One(slotDigits); digits != nil {
		return Amount{N: digits.Count}
	}
	if moment := p.TermIn(slotMoment); moment != nil {
		return Amount{Moment: moment}
	}
	if group := p.One(slotGroup); group != nil {
		w := r.readWords(group)
		switch {
		case w.doubtful != nil && !w.noun && !w.every && w.Pick == Unsaid && (!w.several || w.Side == Anyone):
			r.unknownAmount(*w.doubtful)
		case w.isOnlySide() || w.Pick.IsPlayer():
			r.fail(msgNoAmount.With(w.first))
		}
		return Amount{Of: r.filter(w)}
	}
	a := Amount{Measure: Measure{Term: p.TermIn(slotMeasure)}}
	if word := p.One(slotWord); word != nil {
		a.Counter = r.name(word.Word)
	}
	var owner talk.Part
	for _, of := range inSlot(p, slotOf) {
		owner.Word, owner.Parts = of.Word, append(owner.Parts, of.Parts...)
	}
	r.readOwner(&a, r.readWords(&owner))
	return a
}

// unknownAmount is the fault for a word that is likelier to be a slip than a tag.
func (r *reader) unknownAmount(word words.Word) {
	said := []text.Text{msgUnknownWord.With(word), msgAmountsAre.With(text.And(r.Counts...))}
	if nearest := words.Nearest(word, words.Forms(r.Counts...)); nearest != "" {
		said[1] = msgDidYouMean.With(text.Raw(nearest))
	}
	if r.Form == Limit {
		said = append(said, nearestForm(saysLimit))
	}
	r.fail(text.Sentences(said...))
}

// readOwner finds whose number it is: a player's unless only cards have it.
func (r *reader) readOwner(a *Amount, w groupWords) {
	ofPlayer, ofCard := slices.Contains(r.Counts, a.Term) || a.Term == nil, slices.Contains(r.Stats, a.Term) || a.Term == nil
	if len(w.Traits) == 1 && len(w.Traits[0]) == 1 && a.Term == r.Coloured && slices.Contains(r.Colours, w.Traits[0][0].Term) && !w.Traits[0][0].Not {
		a.Only, w.Traits = w.Traits[0][0].Term, nil
	}
	if w.Pick > Target && !w.Pick.IsPlayer() && slices.Contains(r.Traits, a.Term) { // "self back" is no count of a row
		w.Traits = append(w.Traits, []Trait{{Term: a.Term}})
		*a = Amount{Of: r.filter(w)}
		return
	}
	switch plain := w.Pick == Unsaid && !w.isNarrowed(); {
	case plain && ofPlayer && !w.every:
		a.Of.Pick = Me + Pick(max(w.Side, Mine)-Mine)
	case plain && !w.noun && !w.every && w.Side != Theirs:
		a.Of.Pick = r.inHouse(Self)
	default:
		a.Of = r.filter(w)
	}
	isPlayer := a.Of.Pick.IsPlayer() || a.Of.isPlayers()
	mayBeEither := a.Of.Pick == Target || a.Of.Pick == Foe
	if isPlayer && !ofPlayer || !isPlayer && !ofCard && !mayBeEither {
		r.fail(msgHasNoSuch.With(text.Raw(a.Of.spell(true)), a.Term))
	}
}

// mostAlternatives keeps conditions that are joined from multiplying without bound.
const mostAlternatives = 16

// both is a condition that holds when two do.
func both(a, b Condition) (joined Condition) {
	if a == nil || len(a) > mostAlternatives {
		return append(a, b...)
	}
	for _, first := range a {
		for _, second := range b {
			joined = append(joined, slices.Concat(first, second))
		}
	}
	return joined
}

func (r *reader) readCondition(s *talk.Statement) Condition {
	if s.One(slotOpening) != nil {
		turns := 1
		if first := s.One(slotFirst); first != nil {
			turns = first.Count
		}
		return Condition{{{Amount{Moment: TermTurn}, Amount{N: turns}, AtMost}}}
	}
	if arrival := s.One(slotArrival); arrival != nil {
		if r.Fresh == nil || r.Event == nil && !r.OnCard {
			r.fail(msgOutOfPlace.With(arrival.Word))
		}
		card := Group{Pick: It, Traits: [][]Trait{{{Term: cmp.Or(r.Fresh, TermPlayer)}}}}
		if r.OnCard && (r.Cards.Pick == Self || r.Event == nil) {
			card.Pick = Self
		}
		return Condition{{{Amount{Of: card}, Amount{N: 1}, AtLeast}}}
	}
	if moment := s.TermIn(slotMoment); moment != nil {
		return Condition{{{Amount{Moment: moment}, Amount{N: 1}, AtLeast}}}
	}
	condition := Condition{nil}
	for _, part := range cmp.Or(s.One(slotTests), &s.Part).Parts {
		if last := len(condition) - 1; part.Slot == slotTest || part.Slot == slotTurnTest {
			condition[last] = append(condition[last], r.readTest(part))
		} else if part.Term == termOr {
			condition = append(condition, nil)
		}
	}
	if unless := s.One(slotUnless); unless != nil {
		if len(condition) > 1 || len(condition[0]) > 1 {
			r.fail(msgUnlessOne)
		}
		condition[0][0].Op = condition[0][0].Op.opposite()
	}
	return condition
}

func (r *reader) readTest(p *talk.Part) Test {
	t := Test{Left: Amount{Moment: p.TermIn(slotMoment)}, Right: Amount{N: 1}, Op: opIn(p, AtLeast)}
	if left := p.One(slotLeft); left != nil {
		t.Left = r.readAmount(left)
	}
	if has := p.One(slotOf); has != nil {
		t.Left = r.heldBy(t.Left, has)
	} else if counted := p.One(slotLeft).One(slotGroup); counted != nil && t.Left.Of.Pick == Every && t.Left.Of.Side == Anyone {
		if p.One(slotWho) != nil {
			t.Left.Of.Side = Mine
		} else if !r.readWords(counted).every && !t.Left.Of.isPlayers() {
			r.fail(msgWhoseCards.With(counted.Word))
		}
	}
	switch right, digits, rival := p.One(slotRight), p.One(slotDigits), p.One(slotWho); {
	case right != nil:
		t.Right = r.readAmount(right)
	case digits != nil && p.One(slotHas) == nil:
		t.Right.N, t.Op = digits.Count, opIn(p, Equal)
	case digits != nil: // whoever has 11 gates has 10
		if t.Right.N = digits.Count; digits.Count == 0 {
			t.Op = opIn(p, Equal)
		}
	case rival != nil:
		t.Right = r.heldBy(t.Left, rival)
	case p.One(slotNone) != nil:
		t.Right.N, t.Op = 0, Equal
	}
	if t.Left.isNumber() && t.Right.isNumber() {
		r.fail(msgNoAmount.With(p.Word))
	}
	return t
}

// heldBy is an amount as one player has it, as in "the opponent has no cards in hand".
func (r *reader) heldBy(a Amount, player *talk.Part) Amount {
	w := r.readWords(player)
	switch pick := r.pointed(w).Pick; {
	case a.IsMeasured() && pick != Unsaid && (a.Of.Pick == Me || a.Of.Pick == Opponent) && (pick.IsPlayer() || a.Term == nil):
		a.Of = Group{Pick: pick}
	case a.Of.Pick == Every && (pick == Me || pick == Opponent):
		a.Of.Side = Mine + Side(pick-Me)
	default:
		r.fail(msgOutOfPlace.With(w.first))
	}
	return a
}

var (
	msgNoAmount   = text.Define("“{0}” is nothing that can be counted here.", "「{0}」は、ここで数えられるものではありません。")
	msgWhoseCards = text.Define("Say whose “{0}” count: “my”, “their” or “all”.", "誰の「{0}」を数えるのか分かりません。「自分の」「相手の」「すべての」のどれかを付けてください。")
	msgAmountsAre = text.Define("A player has {0}.", "プレイヤーの数として使えるのは{0}です。")
	msgHasNoSuch  = text.Define("“{0}” has no {1}.", "「{0}」に{1}はありません。")
	msgUnlessOne  = text.Define("“unless” takes one comparison. Use “if” for more.", "「unless」に書ける比較は1つだけです。複数なら「if」を使ってください。")
)

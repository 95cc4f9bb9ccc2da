package clause

import (
	"strings"

	"example.com/tabletop/engine/text"
)

// In implements text.Text.
func (g Group) In(lang text.Lang) string { return g.say(false).In(lang) }

// say is the group in plain words, as all its members or as one.
func (g Group) say(several bool) text.Text {
	pointed := plainPicks[g.Pick]
	switch {
	case g.Pick == Target && (g.isNarrowed() || g.Side != Anyone):
		return msgChosen.With(g.describe(false))
	case g.Pick == Every && several && g.Side == Anyone:
		return msgAllOf.With(g.describe(true))
	case g.Pick == Every && several:
		return msgAllOwned.With(g.describe(true))
	case g.Pick == Every:
		return g.describe(false)
	case g.isNarrowed():
		return msgIfItIs.With(pointed, g.describe(false))
	}
	return pointed
}

func (g Group) sayCounted() text.Text {
	if g.Pick == Every {
		return g.describe(true)
	}
	return g.say(true)
}

func (g Group) describe(several bool) text.Text {
	var before []text.Text
	if g.Other {
		before = append(before, msgOther)
	}
	noun, traits := msgCards.With(text.Num(1)), g.Traits
	if several {
		noun = msgCards.With(text.Num(2))
	}
	if last := len(traits) - 1; last >= 0 && nounsLast(traits[last]) == 1 {
		noun, traits = sayAny(traits[last], several), traits[:last]
	}
	for _, either := range traits {
		before = append(before, msgAdjective.With(sayAny(either, false)))
	}
	said := text.Join("", append(before, noun)...)
	if g.Buried {
		said = msgInGraveyard.With(said)
	}
	for _, b := range g.Bounds {
		said = msgWithBound.With(said, b.Measure, plainOps[b.Op].With(text.Num(b.N)))
	}
	switch {
	case g.Side != Anyone && several:
		return msgOwned.With(map[Side]text.Text{Mine: msgYour, Theirs: msgTheOpponents}[g.Side], said)
	case g.Side != Anyone:
		said = [...]*text.Phrase{Mine: msgOfYours, Theirs: msgOfTheirs}[g.Side].With(said)
	}
	if several {
		return said
	}
	return text.Lazy(func(lang text.Lang) string {
		plain := said.In(lang)
		if rest, isOther := strings.CutPrefix(plain, "other "); isOther || lang == text.Japanese {
			return onlyIf(isOther, "another ") + rest
		}
		return "a" + onlyIf(strings.ContainsRune("aeiouAEIOU8", rune(plain[0])), "n") + " " + plain
	})
}

func sayAny(either []Trait, several bool) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		return each(either, msgOr.In(lang), func(t Trait) string {
			said := t.Name.Text
			if several && t.plural != "" && lang == text.English {
				said = text.Raw(t.plural)
			} else if t.Term != nil {
				said = t.Term
			}
			if t.Not {
				said = msgNon.With(said)
			}
			return said.In(lang)
		})
	})
}

// In implements text.Text.
func (m Measure) In(lang text.Lang) string {
	switch {
	case m.Term == nil:
		return msgCounters.With(m.Counter).In(lang)
	case m.Only != nil:
		return msgAdjective.With(m.Only).In(lang) + m.Term.In(lang)
	}
	return m.Term.In(lang)
}

// In implements text.Text.
func (a Amount) In(lang text.Lang) string {
	var said text.Text
	switch {
	case a.isNumber():
		said = text.Num(a.N)
	case a.Moment != nil:
		said = plainMoments[a.Moment.Name]
	case !a.IsMeasured():
		said = msgNumberOf.With(a.Of.sayCounted())
	case a.Of.Pick == Me && a.Term == nil:
		said = msgNumberOf.With(msgOwned.With(msgYour, a.Measure))
	case a.Of.Pick == Me:
		said = msgYourCount.With(a.Measure)
	case a.Of.Pick == Every:
		said = msgHighest.With(a.Measure, a.Of.say(true))
	default:
		said = msgMeasureOf.With(a.Measure, a.Of.say(true))
	}
	return said.In(lang)
}

// In implements text.Text.
func (t Test) In(lang text.Lang) string {
	switch of := t.Left.Of; {
	case t.isYesOrNo() && t.Left.Moment != nil:
		return msgItIs.With(t.Left).In(lang)
	case t.isYesOrNo():
		return msgIs.With(plainPicks[of.Pick], of.describe(false)).In(lang)
	}
	return msgIs.With(t.Left, plainOps[t.Op].With(t.Right)).In(lang)
}

// In implements text.Text.
func (c Condition) In(lang text.Lang) string {
	return each(c, msgOrElse.In(lang), func(all []Test) string {
		return each(all, msgAnd.In(lang), func(t Test) string { return t.In(lang) })
	})
}

var (
	plainPicks = [...]text.Text{
		Unsaid: msgACard,
		Target: text.Define("the target", "対象"), Self: text.Define("this card", "このカード"),
		Host: text.Define("the card that this is attached to", "これを付けたカード"), It: text.Define("that card", "そのカード"),
		Foe: text.Define("what it is up against", "その戦闘の相手"), Me: msgYou, Opponent: msgTheOpponent,
		Mover: text.Define("that player", "そのプレイヤー"), Owner: text.Define("its owner", "その持ち主"),
	}
	plainOps = [...]*text.Phrase{
		text.Define("less than {0}", "{0}未満"), text.Define("at most {0}", "{0}以下"), text.Define("exactly {0}", "{0}ちょうど"),
		text.Define("at least {0}", "{0}以上"), text.Define("more than {0}", "{0}より上"), text.Define("not {0}", "{0}以外"),
	}
	plainMoments = map[string]text.Text{
		TermTurn.Name: text.Define("the turn's number", "ターン数"), TermDealt.Name: text.Define("the damage dealt", "そのダメージ"),
		TermBattle.Name: text.Define("the battle phase", "バトルフェイズ"), TermMyTurn.Name: text.Define("your turn", "自分のターン"),
		TermTheirTurn.Name: text.Define("the opponent's turn", "相手のターン"),
	}

	msgChosen      = text.Define("the target ({0})", "対象（{0}）")
	msgAllOf       = text.Define("all {0}", "すべての{0}")
	msgAllOwned    = text.Define("all {0}", "{0}すべて")
	msgIfItIs      = text.Define("{0} (if {1})", "{0}（{1}の場合）")
	msgOther       = text.Define("other ", "他の")
	msgAdjective   = text.Define("{0} ", "{0}の")
	msgInGraveyard = text.Define("{0} in the graveyard", "墓地の{0}")
	msgWithBound   = text.Define("{0} with {1} {2}", "{1}が{2}の{0}")
	msgOwned       = text.Define("{0} {1}", "{0}{1}")
	msgOfYours     = text.Define("{0} of yours", "自分の{0}")
	msgOfTheirs    = text.Define("{0} of the opponent's", "相手の{0}")
	msgYourCount   = text.Define("your {0} count", "自分の{0}")
	msgNon         = text.Define("non-{0}", "{0}以外")
	msgOr          = text.Define(" or ", "か")
	msgOrElse      = text.Define(", or ", "、または")
	msgAnd         = text.Define(" and ", "、かつ")
	msgCounters    = text.Define("{0} counters", "{0}カウンター")
	msgNumberOf    = text.Define("the number of {0}", "{0}の数")
	msgHighest     = text.Define("the highest {0} among {1}", "{1}の中で最大の{0}")
	msgMeasureOf   = text.Define("the {0} of {1}", "{1}の{0}")
	msgItIs        = text.Define("it is {0}", "{0}")
	msgIs          = text.Define("{0} is {1}", "{0}が{1}")
)

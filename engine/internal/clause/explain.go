package clause

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine/text"
)

// In implements text.Text: it is the clause's meaning in plain words.
func (c *Clause) In(lang text.Lang) string {
	sentence := msgSentence.With(c.say()).In(lang)
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}

func (c *Clause) say() (said text.Text) {
	switch c.Form {
	case Limit:
		said = msgPlainLimit.With(c.owners(), c.sayLimited(), text.Num(c.Most))
	case Allowance:
		said = c.sayGuard(msgPlainAllowance, c.sayShare())
	case Ban:
		said = c.sayGuard(msgPlainBan, nil)
	case Waiver:
		said = msgPlainWaiver.With(text.Raw(c.Rule), c.party(true))
	default:
		said = c.sayEffects()
	}
	if c.Optional {
		said = msgPlainMay.With(said)
	}
	if c.If != nil {
		phrase := msgPlainIf
		if c.Form == Standing {
			phrase = msgPlainWhile
		}
		said = phrase.With(c.If, said)
	} else if c.Form == Standing {
		said = msgPlainAlways.With(said)
	}
	if c.Form == Trigger && c.Event != nil {
		said = c.sayWhen(said)
	}
	return said
}

// subject is who does something, and whether English takes them for one third person.
type subject struct {
	text.Text
	single bool
}

// does puts a verb after the subject, in agreement with it.
func (s subject) does(particle string, verb text.Text) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		if lang == text.Japanese {
			return s.In(lang) + particle + verb.In(lang)
		}
		first, rest, _ := strings.Cut(verb.In(lang), " ")
		switch {
		case first == "be" && s.single:
			first = "is"
		case first == "be":
			first = "are"
		case first == "have" && s.single:
			first = "has"
		case s.single && strings.HasSuffix(first, "y") && !strings.HasSuffix(first, "ay") && !strings.HasSuffix(first, "uy"):
			first = strings.TrimSuffix(first, "y") + "ies"
		case s.single && strings.HasSuffix(first, "sh"):
			first += "es"
		case s.single:
			first += "s"
		}
		return spelling(s.In(lang), first, rest)
	})
}

// player is whose event it is. A house rule speaks to each player in turn.
func (c *Clause) player() subject {
	switch {
	case c.Whose == Theirs:
		return subject{msgTheOpponent, true}
	case c.Whose == Anyone && c.OnCard && c.Cards.Pick != Self:
		return subject{msgAnyPlayer, true}
	}
	return subject{msgYou, false}
}

func (c *Clause) side() Side {
	if !c.OnCard {
		return Mine
	}
	return c.Whose
}

// owners is player as a possessive.
func (c *Clause) owners() text.Text {
	return [...]text.Text{Anyone: msgEachPlayers, Mine: msgYour, Theirs: msgTheOpponents}[c.side()]
}

// party is the event's card with its side, or else its player.
func (c *Clause) party(several bool) subject {
	cards := c.Cards
	if cards.Pick == Unsaid || cards.isPlayers() {
		return c.player()
	}
	if cards.Pick == Every {
		cards.Side = c.side()
	}
	if cards.Pick == Every && several && !c.OnCard && c.If == nil {
		cards.Side = Anyone // a house rule holds for both sides' cards
		return subject{cards.describe(true), false}
	}
	return subject{cards.say(several), !several || cards.Pick != Every}
}

// sayEvent is the subject and its verb.
func (c *Clause) sayEvent(several bool) (subject, text.Text) {
	who, object := c.party(several), c.Event.Object
	if c.Event.Shape == ToCard && c.Cards.Pick == Unsaid && !c.Event.ofPlayer {
		card := Group{Pick: Every, Side: c.side()}.say(false)
		if plain := c.Event.Plain; plain == msgAttacked || plain == msgDamaged || plain == msgTargeted {
			card = text.Or(who.Text, card)
		}
		who = subject{card, true}
	}
	if c.Event.Shape == OnCard {
		if who = c.player(); c.Cards.Pick != Unsaid {
			object = c.Cards.say(false)
		}
	} else if c.Foe.Pick != Unsaid && c.Event.Shape == ByCard {
		object = c.Foe.say(false)
	}
	verb := text.Lazy(func(lang text.Lang) string {
		said := c.Event.Plain.With(object).In(lang)
		if object == nil {
			said = strings.TrimLeft(strings.TrimSpace(said), "をにとへの")
		}
		if c.Foe.Pick != Unsaid && c.Event.Shape != ByCard {
			said = msgPlainBy.With(text.Raw(said), c.Foe.say(false)).In(lang)
		}
		return said
	})
	return who, verb
}

func (c *Clause) sayGuard(phrase *text.Phrase, often text.Text) text.Text {
	who, verb := c.sayEvent(true)
	return text.Lazy(func(lang text.Lang) string {
		said := verb.In(lang)
		if stem, isPassive := strings.CutSuffix(said, "された"); isPassive {
			said = stem + "されることは"
		}
		return phrase.With(who, text.Raw(said), often).In(lang)
	})
}

func (c *Clause) sayWhen(then text.Text) text.Text {
	if c.Most > 0 {
		then = msgPlainOnly.With(then, c.sayPeriod())
	}
	if c.Event.Shape == OfTurn {
		return msgPlainAt.With(c.Event.Plain.With(c.owners()), then)
	}
	who, verb := c.sayEvent(false)
	if c.Event.Shape == ToCard {
		return msgPlainWhenDone.With(who.does("が", verb), then)
	}
	return msgPlainWhen.With(who.does("が", verb), then)
}

func (c *Clause) sayPeriod() text.Text {
	times := msgTimes.With(text.Num(c.Most))
	if c.Most == 1 {
		times = msgOnce
	}
	if c.PerGame {
		return msgPerGame.With(times)
	}
	return msgPerTurn.With(times)
}

func (c *Clause) sayShare() text.Text {
	switch {
	case c.Apiece:
		return msgApiece.With(c.sayPeriod())
	case c.Cards.Pick == Every && !c.Cards.isPlayers() && c.Event.Shape != OnCard:
		return msgTogether.With(c.sayPeriod())
	}
	return c.sayPeriod()
}

func (c *Clause) sayLimited() text.Text {
	if c.Amount.IsMeasured() {
		return c.Amount.Measure
	}
	counted := c.Amount.Of
	counted.Side = Anyone
	return counted.describe(true)
}

func (c *Clause) sayEffects() text.Text {
	said := make([]text.Text, len(c.Effects))
	for i, e := range c.Effects {
		said[i] = e.say(c.Form == Trigger && c.Event != nil)
	}
	return text.Lazy(func(lang text.Lang) string { return text.Join(msgThen.In(lang), said...).In(lang) })
}

func (e Effect) say(ends bool) text.Text {
	if e.Loan != nil {
		return e.sayLoan()
	}
	a, phrase := e.Action, e.Action.plain
	var number, detail text.Text = text.Num(max(e.N, -e.N)), e.Name.Text
	if e.N < 0 {
		phrase = a.opposite
	}
	if a.numbers == 2 {
		number = text.Raw(fmt.Sprintf("%+d/%+d", e.Boost.Power, e.Boost.Toughness))
	}
	if e.Term != nil {
		detail = e.Term
	} else if a.detail == slotDeck {
		detail = msgCards.With(number)
	}
	members := e.Who
	members.Buried = members.Buried && a != Revive && (members.Pick == Every || members.Pick == Target)
	who := subject{members.say(true), e.Who.Pick != Me && e.Who.Pick != Every}
	if a == Discount && e.Who.Pick == Me {
		who.Text = msgYourCosts
	} else if a == Discount && e.Who.Pick.IsPlayer() {
		who.Text = msgCostsOf.With(who.Text)
	}
	said := phrase.With(who, number, detail)
	if !strings.Contains(phrase.In(text.English), "{0}") {
		said = who.does("は", said)
	}
	if e.Each != nil {
		each := text.Text(*e.Each)
		if e.Over > 0 {
			each = msgPlainOver.With(each, text.Num(e.Over))
		}
		if e.Per > 1 {
			each = msgPlainShare.With(each, text.Num(e.Per))
		}
		said = msgPlainEach.With(said, each)
	}
	switch {
	case e.Delay != nil:
		return msgDelayed.With(said, e.Delay)
	case e.Battle:
		return msgForBattle.With(said)
	case ends && a.lasts == eitherWay && a.numbers > 0:
		return msgForTurn.With(said)
	}
	return said
}

var (
	msgSentence       = text.Define("{0}.", "{0}。")
	msgPlainLimit     = text.Define("no move may raise {0} {1} above {2}, though an effect or a draw still can", "{0}{1}が{2}を超える行動はできない（効果やドローで超えるのはかまわない）")
	msgPlainAllowance = text.Define("{0} may {1} only {2}", "{0}が{1}できるのは{2}まで")
	msgPlainBan       = text.Define("{0} cannot {1}{2}", "{0}は{1}できない{2}")
	msgPlainWaiver    = text.Define("the rule {0} does not hold for {1}", "{1}にはルール{0}が適用されない")
	msgPlainMay       = text.Define("if you choose to, {0}", "望むなら、{0}")
	msgPlainIf        = text.Define("if {0}, {1}", "{0}なら、{1}")
	msgPlainWhile     = text.Define("while {0}, {1}", "{0}の間、{1}")
	msgPlainWhen      = text.Define("when {0}: {1}", "{0}したとき、{1}")
	msgPlainWhenDone  = text.Define("when {0}: {1}", "{0}とき、{1}")
	msgPlainAt        = text.Define("at {0}: {1}", "{0}、{1}")
	msgPlainOnly      = text.Define("{0} (only {1})", "{0}（{1}まで）")
	msgPlainBy        = text.Define("{0} by {1}", "{1}によって{0}")
	msgPlainEach      = text.Define("{0}, times {1}", "{1}の分だけ、{0}")
	msgPlainShare     = text.Define("{0} ÷ {1}", "{0}÷{1}")
	msgPlainOver      = text.Define("({0} − {1})", "（{0}−{1}）")
	msgApiece         = text.Define("{0} for each card", "1枚につき{0}")
	msgTogether       = text.Define("{0} between them", "合わせて{0}")
	msgPerTurn        = text.Define("{0} a turn", "1ターンに{0}")
	msgOnce           = text.Define("once", "1回")
	msgTimes          = text.Define("{0} times", "{0}回")
	msgPerGame        = text.Define("{0} a game", "1ゲームに{0}")
	msgForTurn        = text.Define("{0} until the turn ends", "このターンの間、{0}")
	msgForBattle      = text.Define("{0} until the battle ends", "このバトルの間、{0}")
	msgThen           = text.Define("; then ", "。その後、")
	msgCards          = text.Define("{0|card|cards}", "{0|カード|カード}")
	msgYourCosts      = text.Define("whatever you pay for", "自分")
	msgCostsOf        = text.Define("whatever {0} pays for", "{0}の購入")
	msgPlainAlways    = text.Define("at all times: {0}", "常に、{0}")

	msgYou          = text.Define("you", "自分")
	msgTheOpponent  = text.Define("the opponent", "相手")
	msgAnyPlayer    = text.Define("any player", "各プレイヤー")
	msgYour         = text.Define("your", "自分の")
	msgTheOpponents = text.Define("the opponent's", "相手の")
	msgEachPlayers  = text.Define("each player's", "各プレイヤーの")
)

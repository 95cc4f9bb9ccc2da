package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// restart goes to the start of a phase, with no draw.
func (t *Table) restart(r *core.Report, phase kit.Phase) {
	if t.Battle != nil {
		t.dropBattle(r, "")
	}
	t.openMain()
	t.endAftermath()
	t.Phase = phase
}

// setHandCount takes from the secret cards first. Below that, nobody can say which known cards
// went, so those that are left become secret again.
func setHandCount(e edit, deck Kind, n int) error {
	p := &e.Table.Players[e.Seat]
	if left := e.Table.DeckSize(deck); n-p.HandCount(deck) > left {
		return kit.Impossible(msgDeckTooSmall.With(deck.Counted(left)))
	}
	known := p.Cards.Only(Is(deck))
	if n >= known.Size() {
		p.Secret[deck] = n - known.Size()
		return nil
	}
	p.Secret[deck] = 0
	if len(known) == 1 || n == 0 {
		for _, l := range known {
			p.Cards = p.Cards.Minus(Lot{l.Card, l.Copies - n})
		}
		return nil
	}
	p.Secret[deck], p.Cards = n, p.Cards.Minus(known...)
	for _, l := range known {
		p.rarest[deck] = max(p.rarest[deck], l.Rare)
	}
	return nil
}

func needAvatars(e edit) error {
	if t := e.Table; t.AvatarWaits() {
		return &core.Lack{Cause: kit.Impossible(msgSetNeedsAvatars.With(t.Seats.At(t.AllWho(LacksAvatar)))), Needs: t.avatarsNeeded()}
	}
	return nil
}

func afterSet(e edit) error {
	if e.Seat != words.Nobody {
		e.Table.noteLimits(&e.Table.Players[e.Seat])
	}
	if e.Table.HasClauses() {
		e.Table.MoveOn(e.Report)
	}
	return nil
}

func reopen(t *Table, to kit.Phase, r *core.Report) text.Text {
	var said []text.Text
	if to == PhaseMain {
		said = append(said, msgMainReopens)
	}
	if attacked := t.AllWho(func(p *Player) bool { return p.Attacked }); len(attacked) > 0 {
		said = append(said, msgAttacksReopen.With(t.Seats.At(attacked)))
	}
	if t.restart(r, to); said == nil {
		return nil
	}
	return text.Sentences(said...)
}

func sayTurn(t *Table) text.Text { return text.Num(t.Turn) }

func startSetTurn(e edit) {
	t := e.Table
	t.restart(e.Report, PhaseMain)
	t.refill()
	e.Report.Tell("turn", ruleRotate, words.Nobody, t.SayOrder()).Count = t.Turn
}

func damageOf(t *Table, seat int) int { return t.Players[seat].Damage }

// setDamage also brings back a player who was put out by a miscount.
func setDamage(e edit, damage int) error {
	t, p := e.Table, &e.Table.Players[e.Seat]
	p.Damage = damage
	if t.IsOut(e.Seat) && !p.outForGood && damage < t.DamageLimit {
		t.BringBack(e.Seat)
		e.Report.Tell("back", RuleWin, e.Seat, msgBackIn.With(e.Name()))
	}
	t.fallIfBeaten(e.Report, e.Seat)
	t.MoveOn(e.Report)
	return nil
}

func readSetList(e edit) (cards Pile, err error) {
	if !e.Line.Done() {
		cards, err = e.Table.readPile(e.Line)
	}
	return cards, cmp.Or(err, checkListSize(cards))
}

func checkListSize(cards Pile) error {
	if cards.Size() > words.MaxNumber {
		return words.Fail(words.CodeLimit, msgListTooLong)
	}
	return nil
}

func (t *Table) checkCopies(cards Pile) error {
	for _, l := range cards {
		if l.Limited && t.seen(l.Card) > l.Count {
			return kit.Impossible(msgTooManyCopies.With(l.Card, text.Num(l.Count)))
		}
	}
	return nil
}

func (a Actor) setAvatar(cards Pile) error {
	if cards.Size() != 1 {
		return kit.Impossible(msgOneAvatar)
	}
	if cards[0].Kind != Avatar {
		return kit.Impossible(msgNotAnAvatar.With(cards[0].Card))
	}
	a.become(cards[0].Card)
	return nil
}

func (a Actor) setHas(cards Pile) error {
	if c := cards.First(isDrawn); c != nil {
		return kit.Impossible(msgHasNoDeckCards.With(c, a.Table.Typed(a.Seat), KindTerms[c.Kind], c.Typed()))
	}
	if c := cards.First(Is(Avatar)); c != nil {
		return kit.Impossible(msgHasNoAvatar.With(a.Table.Typed(a.Seat), c.Typed()))
	}
	a.Own().hold(a.Own().known().Plus(cards...))
	return nil
}

func (a Actor) setEquipped(cards Pile) error {
	if problem := cmp.Or(notEquipment(cards), a.Table.tooMuchEquipment(cards)); problem != nil {
		return kit.Impossible(problem)
	}
	p := a.Own()
	p.Cards = p.Cards.Plus(cards.Minus(p.Cards...)...)
	p.wear(cards)
	return nil
}

// setKnown says which of the cards in hand are known. The hand grows only if it must.
func (a Actor) setKnown(cards Pile) error {
	if c := cards.First(IsFromSupply); c != nil {
		return kit.Impossible(msgKnownIsForDecks.With(c))
	}
	p := a.Own()
	for deck := range DeckCount {
		held, known := p.HandCount(deck), cards.SizeOf(deck)
		if left := a.Table.DeckSize(deck); known-held > left {
			return kit.Impossible(msgDeckTooSmall.With(deck.Counted(left)))
		}
		p.Secret[deck] = max(0, held-known)
	}
	p.Cards = p.FromSupply().Plus(cards...)
	return nil
}

var (
	msgDeckTooSmall    = text.Define("That takes more cards than there are: the deck has {0} left.", "カードが足りません。山札の残りは{0}です。")
	msgSetNeedsAvatars = text.Define("A position can be set once everyone has an avatar. Still to choose: {0}.", "盤面を設定できるのは全員がAVATARを出してからです。まだの人: {0}。")
	msgMainReopens     = text.Define("Everyone may gather, sell, buy, craft, equip and trade again, and must end the main phase anew.", "全員がもう一度、採取・売却・購入・製造・装備・交換を行えます。ターンエンドも宣言し直してください。")
	msgAttacksReopen   = text.Define("{0} will attack again in this turn. Damage and spent cards stay as they are.", "{0}はこのターンにもう一度攻撃します。ダメージと使ったカードはそのままです。")
	msgBackIn          = text.Define("{0} is below the target again, and back in the game.", "{0}はダメージが目標ポイントを下回ったので、ゲームに戻ります。")
	msgListTooLong     = text.Define("A list can hold no more than 1,000,000 cards.", "一度に指定できるカードは1,000,000枚までです。")
	msgTooManyCopies   = text.Define("That takes more copies of {0} than there are: the game has {1}.", "{0}は全部で{1}枚しかありません。")
	msgOneAvatar       = text.Define("A player has exactly one avatar.", "AVATARは1人につき1枚です。")
	msgHasNoDeckCards  = text.Define("{0} is a deck card, and those are counted apart. Use “set {1} {2} N”, or “set {1} known {3}”.", "{0}は山札のカードなので別に数えます。「設定 {1} {2} 数」か「設定 {1} 公開 {3}」を使ってください。")
	msgHasNoAvatar     = text.Define("An avatar is not held like other cards. Use “set {0} avatar {1}”.", "AVATARは所持カードに入りません。「設定 {0} アバター {1}」を使ってください。")
	msgKnownIsForDecks = text.Define("{0} is not a Niro, Niroim, plant or mineral. Other cards are set with “has”.", "{0}はニロ・ニロイム・植物・鉱物のどれでもありません。ほかのカードは「所持」で設定します。")
)

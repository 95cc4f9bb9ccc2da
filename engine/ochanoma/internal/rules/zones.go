package rules

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/text"
)

type (
	edit    = kit.Edit[*Table]
	part    = kit.Part[*Table]
	store   = kit.Store[*Table]
	counter = kit.Counter[*Table]
	forms   = []*kit.Form
)

// Layout declares every zone and counter.
var Layout = &kit.Layout[*Table]{
	Parts: []part{
		handCount(Niro), handCount(Niroim), handCount(Plant), handCount(Mineral),
		{Name: TermDamage, Help: forms{setDamageForm}, Store: counter{Get: damageOf, Put: setDamage}.Store()},
		{Name: TermMana, Help: forms{setDamageForm}, Store: counter{At: func(t *Table, seat int) *int { return &t.Players[seat].Mana }}.Store()},
		{Name: TermHas, Called: msgPartHas, Help: forms{setHasForm}, Store: zone((*Player).FromSupply, Actor.setHas)},
		{Name: TermEquipped, Called: msgPartEquipped, Help: forms{setEquippedForm}, Store: zone(func(p *Player) Pile { return p.Equipped }, Actor.setEquipped)},
		{Name: TermAvatar, Help: forms{setAvatarForm}, Store: zone((*Player).avatarPile, Actor.setAvatar).WithState(avatarState)},
		{Name: TermKnown, Called: msgPartKnown, Help: forms{setKnownForm}, Store: zone((*Player).known, Actor.setKnown).WithState(nil)},
		{Name: kit.TermPhase, Shared: true, Help: forms{setPhaseForm}, Store: kit.PhaseOfTurn(reopen, termMain, termBattle)},
		{Name: kit.TermTurn, Shared: true, Help: forms{setTurnForm}, Store: kit.TurnCount(sayTurn, startSetTurn)},
		kit.NamedCounters[*Table](),
	},
	BeforeSet: needAvatars,
	AfterSet:  afterSet,
}

func handCount(deck Kind) part {
	return part{Name: KindTerms[deck], Group: "hand_counts", Help: forms{setCountForm}, Store: counter{
		Get: func(t *Table, seat int) int { return t.Players[seat].HandCount(deck) },
		Put: func(e edit, n int) error { return setHandCount(e, deck, n) },
	}.Store()}
}

func zone(get func(*Player) Pile, put func(Actor, Pile) error) store {
	return kit.Zone[*Table, Pile]{
		Get:  func(t *Table, seat int) Pile { return get(&t.Players[seat]) },
		Read: readSetList,
		Plus: func(held, listed Pile) (Pile, error) {
			return held.Plus(listed...), checkListSize(held.Plus(listed...))
		},
		Minus: func(held, listed Pile) (Pile, error) {
			if lacking := listed.Minus(held...); len(lacking) > 0 {
				return nil, kit.TooFew(lacking)
			}
			return held.Minus(listed...), nil
		},
		Put: func(e edit, cards Pile) error {
			if err := put(Actor{e.Actor}, cards); err != nil {
				return err
			}
			return e.Table.checkCopies(cards)
		},
	}.Store()
}

func avatarState(t *Table, seat int) kit.Value {
	var name *string
	if c := t.Players[seat].Avatar; c != nil {
		name = &c.Name
	}
	return kit.JSON(name)
}

var (
	setCountForm = &kit.Form{
		Pattern: formSetNumber,
		Meaning: text.Define("How many cards of a deck are in hand.", "手札の枚数を設定します。"),
		Given:   givenMain, Example: "set Aki niro 5", Japanese: "設定 Aki ニロ 5",
	}
	setDamageForm = &kit.Form{
		Pattern: formSetNumber,
		Meaning: text.Define("Damage taken, or the avatar's MANA left.", "受けたダメージや、AVATARの残りMANAを設定します。"),
		Given:   givenMain, Example: "set Ben damage += 3", Japanese: "設定 Ben ダメージ += 3",
	}
	setHasForm = &kit.Form{
		Pattern: formSetCards,
		Meaning: text.Define("Every tech, facility, item, skill and piece of equipment.", "技術・施設・アイテム・装備・スキルをまとめて設定します。"),
		Given:   givenMain, Example: "set Aki has Pick Slash", Japanese: "設定 Aki 所持 石ピッケル 斬撃",
	}
	setEquippedForm = &kit.Form{
		Pattern: formSetCards,
		Meaning: text.Define("What is equipped, adding it to the player's cards if need be.", "装備中のカードを設定します。持っていなければ加えます。"),
		Given:   givenMain, Example: "set Aki equipped Sword", Japanese: "設定 Aki 装備 鉄の剣",
	}
	setAvatarForm = &kit.Form{
		Pattern: text.Define("set NAME {0} CARD", "設定 名前 {0} カード"),
		Meaning: text.Define("The avatar, at full MANA.", "AVATARを設定します（MANAは全快）。"),
		Given:   givenMain, Example: "set Aki avatar Chief", Japanese: "設定 Aki アバター 族長",
	}
	setKnownForm = &kit.Form{
		Pattern: formSetCards,
		Meaning: text.Define("The deck cards in hand that everyone has seen.", "手札のうち、全員に知られているカードを設定します。"),
		Given:   givenMain, Example: "set Aki known Gem", Japanese: "設定 Aki 公開 宝石",
	}
	setPhaseForm = &kit.Form{
		Pattern: text.Define("set {0} main|battle", "設定 {0} メイン|バトル"),
		Meaning: text.Define("Go to the start of a phase.", "フェイズの最初へ移ります。"),
		Given:   givenMain, Example: "set phase battle", Japanese: "設定 フェイズ バトル",
	}
	setTurnForm = &kit.Form{
		Pattern: text.Define("set {0} N|NAME", "設定 {0} 数|名前"),
		Meaning: text.Define("Go to a turn's main phase, with no draw.", "そのターンのメインフェイズへ移ります（ドローなし）。"),
		Given:   givenMain, Example: "set turn 3", Japanese: "設定 ターン 3",
	}
)

var (
	msgPartHas      = text.Define("cards", "所持カード")
	msgPartEquipped = text.Define("equipment", "装備")
	msgPartKnown    = text.Define("known cards", "公開済みの手札")
	formSetNumber   = text.Define("set NAME {0} N", "設定 名前 {0} 数")
	formSetCards    = text.Define("set NAME {0} [+=|-=] CARDS|none", "設定 名前 {0} [+=|-=] カード…|なし")
)

package rules

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

type (
	edit  = kit.Edit[*Table]
	part  = kit.Part[*Table]
	store = kit.Store[*Table]
	forms = []*kit.Form
)

// Layout declares every zone and counter.
var Layout = &kit.Layout[*Table]{
	Parts: []part{
		{Name: kit.TermTurn, Shared: true, Help: forms{setTurnForm}, Store: store{Set: setTurn}},
		counter(TermLife, kit.Signed, func(p *Player) *int { return &p.Life }),
		counter(TermMana, kit.NotNegative, func(p *Player) *int { return &p.Mana }),
		counter(TermHand, kit.NotNegative, func(p *Player) *int { return &p.Hand }),
		counter(TermDeck, kit.NotNegative, func(p *Player) *int { return &p.Deck }),
		{Name: TermGates, Help: forms{setGatesForm}, Store: gateZone.Store().WithSize(func(t *Table, seat int) int { return t.Players[seat].Gates.Count() })},
		{Name: TermFront, Called: placeTitles[Front], Help: forms{setZoneForm}, Store: fieldZone(Front)},
		{Name: TermBack, Called: placeTitles[Back], Help: forms{setZoneForm}, Store: fieldZone(Back)},
		{Name: TermAlters, Help: forms{setZoneForm}, Store: fieldZone(alters)},
		pile(TermGraveyard, func(p *Player) **kit.Pile[*Card] { return &p.Graveyard }),
		{Name: termTumbled, Called: msgTumbledCards, Help: forms{setTumbledForm, editListForm}, Store: store{Set: setTumbled, Say: sayTumbled}},
		{Name: TermDamage, Help: forms{setDamageForm}, Store: store{Set: setDamage}},
		{Name: TermBoost, Help: forms{setBoostForm}, Store: boostStore(msgBoostOn, func(b *boosts) *Stats { return &b.turn })},
		{Name: termGrow, Help: forms{setGrowForm}, Store: boostStore(msgGrowthOf, func(b *boosts) *Stats { return &b.growth })},
		{Name: termHost, Help: forms{setHostForm}, Store: store{Set: setHost}},
		{Name: termStack, Shared: true, Help: forms{setStackForm}, Store: store{Set: takeOffStack, Items: cardsOnStack}},
		{Name: kit.TermPhase, Shared: true, Help: forms{setPhaseForm}, Store: kit.PhaseOfTurn(reopen, termMain, termBattle)},
		kit.NamedCounters[*Table](),
	},
	AfterSet: reconcile,
}

func counter(name *words.Term, within kit.Range, of func(*Player) *int) part {
	at := func(t *Table, seat int) *int { return of(&t.Players[seat]) }
	return part{Name: name, Help: forms{setCountForm}, Store: kit.Counter[*Table]{At: at, Range: within}.Store()}
}

func pile(name *words.Term, of func(*Player) **kit.Pile[*Card]) part {
	at := func(t *Table, seat int) **kit.Pile[*Card] { return of(&t.Players[seat]) }
	return part{Name: name, Help: forms{setZoneForm}, Store: kit.PileZone(at, readListed)}
}

var (
	setTurnForm = &kit.Form{
		Pattern: text.Define("set {0} N|NAME", "設定 {0} 数|名前"),
		Meaning: text.Define("Go to that turn's main phase, with no rise, gain or draw.", "ライズ・ゲイン・ドローなしで、そのターンのメインフェイズにします。"),
		Example: "set turn 4", Japanese: "設定 ターン 4",
	}
	setCountForm = &kit.Form{
		Pattern: text.Define("set NAME {0} N", "設定 名前 {0} 数"),
		Meaning: text.Define("Set a number, or change it with += or -=.", "数を設定します。+= や -= で増減もできます。"),
		Example: "set Ben life -= 3", Japanese: "設定 Benのライフ -= 3",
	}
	setGatesForm = &kit.Form{
		Pattern: text.Define("set NAME {0} COLOUR…", "設定 名前 {0} 色…"),
		Meaning: text.Define("Replace a player's gates.", "ゲートを置き直します。"),
		Example: "set Ben gates red x2 blue", Japanese: "設定 Ben ゲート 赤×2 青",
	}
	setZoneForm = &kit.Form{
		Pattern: text.Define("set NAME {0} CARD…", "設定 名前 {0} カード…"),
		Meaning: text.Define(
			"Replace a zone's cards. Bear=2/4 declares a plain creature.",
			"その場所のカードを置き直します。「熊=2/4」で能力のないクリーチャーを宣言できます。"),
		Given: "cards starter", Example: "set Ben front Pup Bear=2/4", Japanese: "設定 Ben 前衛 子犬 Bear=2/4",
	}
	setTumbledForm = &kit.Form{
		Pattern: text.Define("set NAME {0} CARD…", "設定 名前 {0} カード…"),
		Meaning: text.Define("Tumble these cards, and rise the player's others.", "指定したカードをタンブルし、ほかはライズします。"),
		Given:   givenField, Example: "set Ben tumbled Sentry", Japanese: "設定 Ben タンブル 番兵",
	}
	editListForm = &kit.Form{
		Pattern: text.Define("set NAME LIST +=|-= CARD…", "設定 名前 場所 +=|-= カード…"),
		Meaning: text.Define(
			"Add to or take from the gates, a zone or the tumbled cards, and leave the rest as it is.",
			"ゲート、各場所のカード、タンブル状態のカードを増減します。ほかはそのままです。"),
		Given: givenField, Example: "set Ben front -= Sentry", Japanese: "設定 Ben 前衛 -= 番兵",
	}
	setDamageForm = &kit.Form{
		Pattern: text.Define("set NAME {0} CARD N", "設定 名前 {0} カード 数"),
		Meaning: text.Define("Set the damage on a creature.", "クリーチャーのダメージを設定します。"),
		Given:   givenField, Example: "set Ben damage Sentry 2", Japanese: "設定 Ben ダメージ 番兵 2",
	}
	setGrowForm = &kit.Form{
		Pattern: text.Define("set NAME {0} CARD P/T", "設定 名前 {0} カード P/T"),
		Meaning: text.Define("Set a boost that lasts while the creature stays. += adds to it.", "場にいる間ずっと続く強化を設定します。+= で重ねられます。"),
		Given:   givenField, Example: "set Ben grow Sentry 1/1", Japanese: "設定 Ben 永続強化 番兵 1/1",
	}
	setHostForm = &kit.Form{
		Pattern: text.Define("set NAME {0} ALTER CREATURE", "設定 名前 {0} オルター クリーチャー"),
		Meaning: text.Define("Say what an alter is attached to.", "オルターをどのクリーチャーに付けているかを設定します。"),
		Given:   givenField + "\ncard Blade alter attach\nset Aki alters Blade", Example: "set Aki host Blade Lancer", Japanese: "設定 Aki 装着先 Blade 槍兵",
	}
	setStackForm = &kit.Form{
		Pattern: text.Define("set {0} -= CARD", "設定 {0} -= カード"),
		Meaning: text.Define("Take a card off the stack, into its owner's graveyard.", "カードをスタックから取り除き、持ち主の墓地に置きます。"),
		Given:   givenGates + "\nplay Lancer", Example: "set stack -= Lancer", Japanese: "設定 スタック -= 槍兵",
	}
	setPhaseForm = &kit.Form{
		Pattern: text.Define("set {0} main|battle", "設定 {0} メイン|バトル"),
		Meaning: text.Define("Go to a phase of this turn, even an earlier one.", "このターンのフェイズを変えます。前のフェイズにも戻せます。"),
		Given:   "phase battle", Example: "set phase main", Japanese: "設定 フェイズ メイン",
	}
	setBoostForm = &kit.Form{
		Pattern: text.Define("set NAME {0} CARD P/T", "設定 名前 {0} カード P/T"),
		Meaning: text.Define("Set a creature's boost for this turn.", "クリーチャーのこのターンの強化を設定します。"),
		Given:   givenField, Example: "set Ben boost Sentry 1/2", Japanese: "設定 Ben 強化 番兵 1/2",
	}
)

var msgTumbledCards = text.Define("tumbled cards", "タンブル状態のカード")

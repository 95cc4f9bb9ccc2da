package rules

import (
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

type (
	edit = kit.Edit[*Table]
	part = kit.Part[*Table]
)

// Layout declares every zone and counter.
var Layout = &kit.Layout[*Table]{
	Parts: []part{
		{Name: kit.TermTurn, Shared: true, Help: helpSetTurn, Store: kit.TurnCount(sayTurn, startSetTurn)},
		counter(TermHand, func(p *Player) *int { return &p.Hand }),
		counter(TermShields, func(p *Player) *int { return &p.Shields }),
		counter(TermRights, func(p *Player) *int { return &p.Rights }),
		{Name: TermField, Help: helpSetField, Store: kit.Zone[*Table, stackList]{
			Get: fieldOf, Read: readField, Put: putField, Plus: stackList.plus, Minus: stackList.minus,
		}.Store().WithSize(func(t *Table, seat int) int { return t.Players[seat].Field.Tops().Len() })},
		{Name: TermGraveyard, Help: helpSetGraveyard, Store: kit.Zone[*Table, cardList]{
			Get: graveyardOf, Read: readGraveyard, Put: putGraveyard, Plus: cardList.plus, Minus: cardList.minus,
		}.Store().WithSize(func(t *Table, seat int) int { return t.Players[seat].Graveyard.Len() })},
		{Name: termDeck, Shared: true, Store: kit.WorkedOut(func(t *Table, _ int) int { return t.Deck })},
		{Name: termRevolution, Shared: true, Help: helpSetRevolution, Store: kit.Store[*Table]{Set: setRevolution, Items: revolutionItems}},
		{Name: kit.TermPhase, Shared: true, Help: helpSetPhase, Store: kit.PhaseOfTurn(reopen, termMain, termBattle, termEnd)},
		kit.NamedCounters[*Table](),
	},
	AfterSet: recountDeck,
	Settable: msgSettable,
}

func counter(name *words.Term, of func(*Player) *int) part {
	at := func(t *Table, seat int) *int { return of(&t.Players[seat]) }
	return part{Name: name, Help: helpSetCount, Store: kit.Counter[*Table]{At: at, Unit: termCards}.Store()}
}

var (
	helpSetTurn = []*kit.Form{{
		Pattern: text.Define("set {0} N", "設定 {0} <数>"),
		Meaning: text.Define("Go to the main phase of that turn. Odd turns are the first player's.", "そのターンのメインフェイズにする。奇数は先攻のターン。"),
		Example: "set turn 3", Japanese: "設定 ターン 3",
	}}
	helpSetPhase = []*kit.Form{{
		Pattern: text.Define("set {0} main|battle|end", "設定 {0} メイン|バトル|エンド"),
		Meaning: text.Define("Go to a phase of this turn, even an earlier one.", "このターンのフェイズを変える。前のフェイズにも戻せる。"),
		Example: "set phase end", Japanese: "設定 フェイズ エンド",
	}}
	helpSetCount = []*kit.Form{{
		Pattern: text.Define("set NAME {0} N", "設定 <名前> {0} <数>"),
		Meaning: text.Define("Correct a count. The deck is whatever is left.", "枚数や召喚権を直す。残りのカードが山札になる。"),
		Example: "set Ben shields 2", Japanese: "設定 Benのシールド 2",
	}}
	helpSetField = []*kit.Form{{
		Pattern: formSetCards,
		Meaning: text.Define("Replace a field, or change it with += or -=. “+” makes a stack; “none” empties it.", "場を置き換える。+= や -= で増減もできる。「+」で重ね、「なし」で空にする。"),
		Example: "set Aki field 9S 7H+7D", Japanese: "設定 Akiの場 ♠9 ♥7+♦7",
	}}
	helpSetGraveyard = []*kit.Form{{
		Pattern: formSetCards,
		Meaning: text.Define("Replace a graveyard, or change it with += or -=.", "墓地を置き換える。+= や -= で増減もできる。"),
		Example: "set Aki graveyard 4C joker", Japanese: "設定 Akiの墓地 ♣4 ジョーカー",
	}}
	helpSetRevolution = []*kit.Form{{
		Pattern: text.Define("set {0} CARD", "設定 {0} <カード>"),
		Meaning: text.Define("Say that a peeled stack of 2s still keeps a revolution going.", "剥がされた2のレイヤーで革命が続いていることにする。"),
		Given:   "set Aki field 2S+2H", Example: "set revolution 2S", Japanese: "設定 革命 ♠2",
	}}
)

var (
	msgSettable  = text.Define("a player's name, “turn”, “phase” or “revolution”", "プレイヤー名、「ターン」、「フェイズ」、「革命」のどれか")
	formSetCards = text.Define("set NAME {0} CARD…", "設定 <名前> {0} <カード>…")
)

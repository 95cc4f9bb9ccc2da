package clause

import (
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Action is one kind of effect.
type Action struct {
	*words.Term
	form    string     // for errors and help
	numbers int        // 1 for N, and 2 for P/T
	signed  bool       // N may be below 0
	detail  *talk.Slot // for its Term or its Name
	usual   Pick       // WHO, where that is left out
	lasts   lasting
	// onlyIfSaid is where it looks only if its group says so.
	onlyIfSaid Kinds
	// says is its sentences. Every action can also be written as its name and its parts, in any order.
	says string
	// plain has {0} for WHO, {1} for the number and {2} for the detail, and opposite serves below 0.
	// One with no {0} says what WHO does.
	plain, opposite *text.Phrase
}

// lasting is the forms that an action can stand in.
type lasting uint8

const (
	atOnce    lasting = iota // a trigger
	eitherWay                // or `always`
	onlyAlways
)

// The actions.
var (
	Damage = &Action{Term: words.NewTerm("damage", "ダメージ ダメージを与える"), form: "damage N WHO", numbers: 1, says: `
		[this-card|it] deal [{n}] damage; to {who}
		deal {who} {n} damage
		[{who}] {take} [{n}] damage
		[this-card が]; {who} に; ([{n} [の]] ダメージ | ダメージ [を] {n}) を; [与える]
		[{who} {topic}]; ([{n} [の]] ダメージ | ダメージ [を] {n}) を; {take}`,
		plain: text.Define("deal {1} damage to {0}", "{0}に{1}ダメージを与える")}
	Life = gain("life", "ライフ", `
		[{who}] restore [{n}] life
		[{who} ({topic}|の)]; ライフ を; [{n} を]; 回復`,
		text.Define("gain {1} life", "ライフを{1}点得る"), text.Define("lose {1} life", "ライフを{1}点失う"))
	Mana = gain("mana", "マナ", "",
		text.Define("gain {1} mana", "マナを{1}点得る"), text.Define("lose {1} mana", "マナを{1}点失う"))
	Shields = gain("shields", "シールド shield", `
		{less=break} {n} [more] [{who}] shields
		[{who} の]; シールド を; [さらに] {n} を; {less=break}`,
		text.Define("add {1} {1|shield|shields} from the deck", "山札からシールドを{1}枚増やす"),
		text.Define("have {1} {1|shield|shields} broken", "シールドを{1}枚割られる"))
	Rights = gain("rights", "召喚権 right", "",
		text.Define("gain {1} summon {1|right|rights}", "召喚権を{1}得る"), text.Define("lose {1} summon {1|right|rights}", "召喚権を{1}失う"))

	Draw = &Action{Term: words.NewTerm("draw", "ドロー 引く"), form: "draw N WHO", numbers: 1, usual: Me, detail: slotDeck, says: `
		[{who}] draw [{n}] [more] [{deck}] [card] [from [my] [{deck}] deck]
		[{who} {topic}]; [[{deck} [の]] 山札 から]; [(カード|{deck} [カード]) を]; [さらに]; [{n} を]; ドロー`,
		plain: text.Define("draw {1} {2}", "{2}を{1}枚引く")}
	Discard = &Action{Term: words.NewTerm("discard", "捨てる"), form: "discard N WHO", numbers: 1, usual: Me, detail: slotDeck, says: `
		[{who}] discard ([{n}] [{deck}] [card] [from [my|their] hand] | down to {kept})
		[{who} ({topic}|に)]; [手札 を/から/が]; [(カード|{deck} [カード]) を]; [{n} を | {kept} になるまで]; 捨てる`,
		plain: text.Define("discard {1} {2}", "手札の{2}を{1}枚捨てる")}
	Mill = &Action{Term: words.NewTerm("mill", "山札破壊"), form: "mill N WHO", numbers: 1, usual: Me, says: `
		[{who}] mill [{n}] [card]
		[{who} ({topic}|の)]; 山札 [の 上] から/を; [カード を]; {n} を; 墓地 に 置く`,
		plain: text.Define("put {1} {1|card|cards} from the deck into the graveyard", "山札の上から{1}枚を墓地に置く")}
	Steal = &Action{Term: words.NewTerm("steal", "奪う"), form: "steal N WHO", numbers: 1, usual: Opponent, detail: slotDeck, says: `
		steal [{n}] [{deck}] [card] [from {who}]
		[{who} の/から]; [(手札|カード|{deck} [カード]) を/から]; [{n} を]; 奪う`,
		plain: text.Define("take {1} {2} from the hand of {0}", "{0}の手札の{2}を{1}枚奪う")}
	Heal = &Action{Term: words.NewTerm("heal", "回復"), form: "heal N WHO", numbers: 1, usual: Me, says: `
		[{who}] (heal|remove) [{n}] health [(from|on) {who}]
		[{who} ({topic}|の)]; health を; [{n} を]; 回復
		[{who}] (gain|restore) [{n}] life
		[{who} {topic}]; ライフ を; [{n} を]; 得る`,
		plain: text.Define("heal {1} damage on {0}", "{0}のダメージを{1}回復する")}
	Gate = &Action{Term: words.NewTerm("gate", "ゲート"), form: "gate N COLOUR WHO", numbers: 1, signed: true, usual: Me, detail: slotColour, says: `
		[{who}] (gain|put|{less=losing}) {n} {colour} gate
		[{who} {topic}]; {colour} [の] ゲート を; {n} を; (得る|置く|{less=losing})`,
		plain:    text.Define("gain {1} {2} {1|gate|gates}", "{2}のゲートを{1}枚得る"),
		opposite: text.Define("lose {1} {2} {1|gate|gates}", "{2}のゲートを{1}枚失う")}

	Destroy = onCards("destroy", "破壊 はかい", "", text.Define("destroy {0}", "{0}を破壊する"))
	Tumble  = onCards("tumble", "タンブル タップ", "", text.Define("tumble {0}", "{0}をタンブルする"))
	Rise    = onCards("rise", "ライズ アンタップ", "", text.Define("rise {0}", "{0}をライズする"))
	Freeze  = onCards("freeze", "凍結", "", text.Define("keep {0} tumbled through the next rise phase", "{0}をタンブルし、次のライズフェイズにはライズさせない"))
	Shift   = onCards("move", "移動", `move {who} to other-row`, text.Define("move {0} to the other row", "{0}をもう一方の列へ移す"))
	Cancel  = onCards("cancel", "打ち消す", "", text.Define("cancel {0} on the stack", "スタックにある{0}を打ち消す"))
	Revive  = onCards("revive", "蘇生", `
		(return|put|revive) {who} to [my] field
		{who} を; 場 に; 戻す/置く/蘇生`,
		text.Define("bring {0} from the graveyard to the field", "墓地の{0}を場に出す"))
	Return = &Action{Term: words.NewTerm("return", "戻す"), form: "return WHO", onlyIfSaid: Buried, says: `
		(return|put) {who} to [its-owners] hand
		{who} を; [its-owners] 手札 に; 戻す/得る`,
		plain: text.Define("return {0} to the hand", "{0}を持ち主の手札に戻す")}

	Boost = &Action{Term: words.NewTerm("boost", "強化 きょうか"), form: "boost P/T WHO [battle]", numbers: 2, signed: true, usual: Self, lasts: eitherWay, says: `
		[{who}] [gain] {pair}; [{until}]
		give {who} {pair}; [{until}]
		[{who} ({topic}|を|の|に)]; {pair} [を 得る|に]; [{until} [,]]`,
		plain: text.Define("give {0} {1}", "{0}を{1}する")}
	Grow = &Action{Term: words.NewTerm("grow", "永続強化"), form: "grow P/T WHO", numbers: 2, signed: true, usual: Self, says: `
		put {pair} counter on {who}
		[{who} に]; {pair} カウンター を; 置く`,
		plain: text.Define("give {0} {1} for good", "{0}を永続的に{1}する")}
	Prevent = &Action{Term: words.NewTerm("prevent", "軽減"), form: "prevent N WHO [battle]", numbers: 1, signed: true, usual: Self, lasts: eitherWay, says: `
		prevent {n} damage [to {who}]; [{until}]
		[{who}] take {n} less damage; [{until}]
		[{who} が] 受ける ダメージ を/は; {n} を; 軽減/減らす; [{until} [,]]`,
		plain:    text.Define("take {1} from any damage to {0}", "{0}が受けるダメージを{1}減らす"),
		opposite: text.Define("add {1} to any damage to {0}", "{0}が受けるダメージを{1}増やす")}
	Discount = &Action{Term: words.NewTerm("discount", "割引"), form: "discount COST N [CARDS]", numbers: 1, signed: true, usual: Me, detail: slotCost, lasts: onlyAlways, says: `
		({who}|purchases) cost [my|me] ([{cost}] {n} | {n} {cost}) (less|{less=extra}) [to play]
		[({who}|purchases [時]) の/は/に]; (コスト|必要な {cost}) を/が; {n}; (減らす|{less=extra})
		[({who}|purchases [時]) の/は]; (コスト | 必要な {cost}) を; {change}
		purchases [時] [の/は] [必要な] {cost} を/が ({change} | {n} (減らす|{less=extra}))`,
		plain:    text.Define("make {0} cost {1} {2} less", "{0}の{2}の支払いを{1}減らす"),
		opposite: text.Define("make {0} cost {1} {2} more", "{0}の{2}の支払いを{1}増やす")}

	Token = &Action{Term: words.NewTerm("token", "トークン"), form: "token N CARD", numbers: 1, usual: Me, detail: slotWord, says: `
		[{who}] (create|put) [{n}] {word} token
		[{who} {topic}]; {word} [の] トークン を; [{n} を]; [前衛 に]; 作る/置く`,
		plain: text.Define("get {1} {2} {1|token|tokens} in the front row", "{2}のトークンを{1}体、前衛に出す")}
	Counter = &Action{Term: words.NewTerm("counter", "カウンター counters"), form: "counter WORD N WHO", numbers: 1, signed: true, usual: Me, detail: slotWord, says: `
		[{who}] (gain|{less=losing}) [{n}] {word} counter
		(put|gain|{less=losing}) [{n}] {word} counter (on|from|to) {who}
		give {who} [{n}] {word} counter
		[{who} ({topic}|に|の|から)]; {word} カウンター を; [{n} を]; (得る|置く|与える|{less=losing})`,
		plain:    text.Define("put {1} {2} {1|counter|counters} on {0}", "{0}に{2}カウンターを{1}個置く"),
		opposite: text.Define("take {1} {2} {1|counter|counters} off {0}", "{0}の{2}カウンターを{1}個取り除く")}

	Win = &Action{Term: words.NewTerm("win", "勝利 勝つ"), form: "win", usual: Me, lasts: eitherWay, says: `
		[{who}] win game
		[{who} ({topic}|の)]; [ゲーム に]; 勝利 [となる]`,
		plain: text.Define("win the game", "ゲームに勝利する")}
	Lose = &Action{Term: words.NewTerm("lose", "敗北 負ける"), form: "lose", usual: Me, lasts: eitherWay, says: `
		[{who}] lose game
		[{who} ({topic}|の)]; [ゲーム に]; 敗北 [となる]`,
		plain: text.Define("lose the game", "ゲームに敗北する")}
	Say = &Action{Term: words.NewTerm("say", "案内"), form: `say "TEXT"`, usual: Me, detail: slotWord,
		plain: text.Define("carry out “{2}” by hand", "「{2}」を手で処理する")}

	// Lend is in every game, and is said as a ban or a waiver with "this turn" or "next turn".
	Lend = &Action{Term: words.NewTerm("forbid", "禁止")}

	// actions is in the order that help lists them.
	actions = []*Action{
		Damage, Life, Heal, Mana, Draw, Discard, Mill, Steal, Shields, Rights, Gate, Destroy, Tumble, Rise, Freeze, Shift,
		Return, Revive, Cancel, Boost, Grow, Prevent, Discount, Token, Counter, Win, Lose, Say,
	}
)

// gain makes the action that changes one of a player's numbers.
func gain(name, forms, says string, plain, opposite *text.Phrase) *Action {
	return &Action{
		Term: words.NewTerm(name, forms), form: name + " N WHO", numbers: 1, signed: true, usual: Me, plain: plain, opposite: opposite,
		says: says + `
		[{who}] (gain|{less=losing}) [{n}] [more] ` + name + `
		give {who} {n} ` + name + `
		[{who}] {less=losing} {pick=all} [of] [my|their] ` + name + `
		[{who} ({topic}|の)]; ` + name + ` を; {pick=all} [の]; {less=losing}
		[{who} ({topic}|の|に)]; (` + name + ` を | {n} [の] ` + name + ` を); [{n} を]; (得る|{less=losing})`,
	}
}

func onCards(name, forms, says string, plain *text.Phrase) *Action {
	return &Action{Term: words.NewTerm(name, forms), form: name + " WHO", says: says, plain: plain}
}

// inOrder is the form that logs have. It comes first, so that in "discount rights 2 all 4" the 4 is the rank.
func (a *Action) inOrder() string {
	if a != Counter && a != Discount {
		return ""
	}
	return a.Name + " {" + a.detail.Name + "} {n} [{who}]\n"
}

// anyOrder is the sentence that serves "damage 3 target" and 対象に3ダメージ alike.
func (a *Action) anyOrder() string {
	sentence := a.Name + " [particle]; [{who} [{topic}|particle]]"
	switch a.numbers {
	case 1:
		sentence += "; {n} [particle]"
	case 2:
		sentence += "; ({pair}|{n}) [particle]"
	}
	if a.lasts == eitherWay && a.numbers > 0 {
		sentence += "; [{until} [particle]]"
	}
	if a.detail != nil {
		sentence += "; [{" + a.detail.Name + "} [particle]]"
	}
	return sentence
}

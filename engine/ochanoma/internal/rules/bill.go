package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/share"
	"example.com/tabletop/engine/text"
)

// Bill is what one card needs, with its names looked up.
type Bill struct {
	Product   *Card
	Kept      Pile // techs and an avatar: held, but not paid
	Materials Pile
	Stats     [2]int
}

func (t *Table) BillFor(product *Card) (Bill, error) {
	b := Bill{Product: product, Stats: product.Recipe.stats}
	for _, m := range product.Recipe.materials {
		declared, copies := t.Cards.Find(m.key), m.copies
		if declared == nil && m.counted.name != "" {
			declared, copies = t.Cards.Find(m.counted.key), m.counted.copies
		}
		if declared == nil {
			return b, words.Fail(words.CodeUnknownCard, msgNeedsUnknown.With(product, words.New(m.name)))
		}
		if c := CardOf(declared); c.Kind == Tech || c.Kind == Avatar {
			b.Kept = b.Kept.Gain(c, copies)
		} else {
			b.Materials = b.Materials.Gain(c, copies)
		}
	}
	return b, nil
}

// In implements text.Text: "Masonry, 2 × Stone and PRICE 1".
func (b Bill) In(lang text.Lang) string {
	return listNeeds(b.Kept.Plus(b.Materials...), b.Stats).In(lang)
}

func listNeeds(cards Pile, stats [2]int) text.Text {
	parts := cards.texts()
	for stat, amount := range stats {
		if amount > 0 {
			parts = append(parts, msgStat.With(statNames[stat], text.Num(amount)))
		}
	}
	return text.And(parts...)
}

// worth is what a card could give to each stat that the bill asks for.
func (b Bill) worth(c *Card) (worth [2]int) {
	if b.Stats[StatATK] > 0 && c.Kind.PaysATK() {
		worth[StatATK] = c.ATK
	}
	if b.Stats[StatPrice] > 0 && c.Kind == Niro {
		worth[StatPrice] = c.Price
	}
	return worth
}

// sharing is how the cards of a payment that are not named materials meet the stats.
type sharing struct {
	cards Pile
	share.Split
}

// shareOut gives the named materials their copies, and divides the rest between ATK and PRICE.
func (b Bill) shareOut(spent Pile) (sharing, error) {
	s := sharing{cards: spent.Minus(b.Materials...)}
	piles := make([]share.Pile, len(s.cards))
	for i, l := range s.cards {
		piles[i] = share.Pile{Worth: b.worth(l.Card), Copies: l.Copies}
	}
	var sure bool
	if s.Split, sure = share.Find(piles, b.Stats); !sure {
		return s, words.Fail(words.CodeLimit, msgPaymentTooLarge)
	}
	var lacking text.Text
	missing := b.Materials.Minus(spent...)
	if len(missing) > 0 || !s.Meets(b.Stats) {
		lacking = listNeeds(missing, [2]int{b.Stats[0] - s.Paid[0], b.Stats[1] - s.Paid[1]})
	}
	if spare := slices.IndexFunc(piles, func(p share.Pile) bool { return p.Worth == [2]int{} }); spare >= 0 {
		return s, b.servesNoNeed(s.cards[spare], lacking)
	} else if lacking != nil {
		return s, b.fallsShort(spent, missing, lacking)
	}
	return s, nil
}

func (b Bill) servesNoNeed(spare Lot, lacking text.Text) error {
	refusal := core.Refuse(RuleMaterials, msgServesNoNeed.With(b.Product, b, spare))
	var why, advice text.Text = nil, msgLeaveItOut
	if lacking != nil {
		advice = msgStillShort.With(lacking)
	}
	if b.Stats[StatPrice] > 0 && spare.Price > 0 {
		refusal, why = refusal.Also(RuleBuy), msgPaysNoPrice.With(spare.Card)
	} else if b.Stats[StatATK] > 0 && spare.ATK > 0 {
		refusal, why = refusal.Also(RuleGatherSource), msgPaysNoATK.With(spare.Card)
	}
	if lacking == nil {
		refusal = refusal.Also(ruleNoChange) // the rest would have paid
	}
	return refusal.Instead(text.Sentences(why, advice))
}

// fallsShort blames the one-stat rule only if the cards would do when each counted for everything.
func (b Bill) fallsShort(spent, missing Pile, lacking text.Text) error {
	enoughIfReused := len(missing) == 0
	for stat, need := range b.Stats {
		enoughIfReused = enoughIfReused && spent.Sum(func(c *Card) int { return b.worth(c)[stat] }) >= need
	}
	if enoughIfReused {
		return core.Refuse(RuleOneStat, msgOneStatShort.With(b.Product, b, lacking)).Also(RuleMaterials).Instead(msgAddACard)
	}
	refusal := core.Refuse(RuleMaterials, msgPaymentShort.With(b.Product, b, lacking))
	if len(spent) == 0 {
		refusal = refusal.Instead(msgNameThePayment)
	}
	return refusal
}

// In implements text.Text: "ATK 1 from Drip; PRICE 2 from Coin".
func (s sharing) In(lang text.Lang) string {
	var parts []text.Text
	for stat, copies := range s.Copies {
		var from Pile
		for i, l := range s.cards {
			if copies[i] > 0 {
				from = append(from, Lot{l.Card, copies[i]})
			}
		}
		if from != nil {
			parts = append(parts, msgStatFrom.With(statNames[stat], text.Num(s.Paid[stat]), from))
		}
	}
	return msgSharedOut.With(text.Join(msgBetweenShares.In(lang), parts...)).In(lang)
}

var (
	msgNeedsUnknown    = text.Define("{0} needs “{1}”, and no card of that name is declared. Declare it, or mend the needs: a comma goes between each two.", "{0}の材料「{1}」が宣言されていません。そのカードを宣言するか、材料の書き方（カンマ区切り）を確かめてください。")
	msgStat            = text.Define("{0} {1}", "{0}{1}")
	msgPaymentTooLarge = text.Define("This payment has too many different cards and too large numbers to share out, so it was not judged. Pay with fewer, or record it with “set”.", "カードの種類と数値が大きすぎて割り振りを調べきれないため、判定していません。種類を減らすか、「設定」で結果を入力してください。")
	msgServesNoNeed    = text.Define("{0} needs {1}, which leaves no use for {2}.", "{0}の材料は{1}なので、{2}は使い道がありません。")
	msgLeaveItOut      = text.Define("Leave that out of the line.", "その分を除いて入力してください。")
	msgStillShort      = text.Define("The payment still lacks {0}.", "また、{0}が足りません。")
	msgPaysNoPrice     = text.Define("{0} cannot pay PRICE: only Niro can.", "{0}ではPRICEを支払えません。支払えるのはニロだけです。")
	msgPaysNoATK       = text.Define("{0} cannot pay ATK: only Niro and Niroim can.", "{0}ではATKを支払えません。支払えるのはニロとニロイムだけです。")
	msgOneStatShort    = text.Define("{0} needs {1}. Each card serves one need only, so the payment is short of {2}.", "{0}の材料は{1}です。1枚のカードは1つの材料にしかならないので、{2}が足りません。")
	msgAddACard        = text.Define("Add a card that covers it.", "足りない分のカードを加えてください。")
	msgPaymentShort    = text.Define("{0} needs {1}, and the payment is short of {2}.", "{0}の材料は{1}で、{2}が足りません。")
	msgNameThePayment  = text.Define("Name the cards that are paid, after “with”.", "「使用」のあとに、支払うカードを書いてください。")
	msgStatFrom        = text.Define("{0} {1} from {2}", "{2}で{0}{1}")
	msgSharedOut       = text.Define("Paid: {0}.", "内訳は{0}です。")
	msgBetweenShares   = text.Define("; ", "／")
)

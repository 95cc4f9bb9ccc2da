package book

import "example.com/tabletop/engine/text"

var mastersGuide = guide{
	game: "masters", summary: msgMasters, aid: mastersAid,
	chapters: []outline{
		{msgSettingUp, "setup"},
		{msgTheTurn, "turn.order turn.phases turn first-turn draw"},
		{msgSummoning, "summon.cost summon.reset summon sacrifice sacrifice.whose sacrifice.timing layer layer.sacrifice summon.special"},
		{msgBattle, "attack.target attack.once attack battle layer.peel layer.destroyed shield"},
		{msgEffects, "effects.none ace two three four five seven jack"},
		{msgTheJoker, "joker joker.right joker.banked joker.draw joker.destroy joker.take joker.negate effects.timing effects"},
		{msgWinning, "win deck.shields deck.reshuffle deck concede"},
		{msgAtTheTable, "hidden repair allow tie rematch"},
		{msgClauses, "house clause.limit clause.forbid clause.waive clause.when clause.always clause.effects clause"},
	},
}

func mastersAid(s settings) []topic {
	return []topic{
		{msgSettingUp, []reminder{
			remind("setup setup.pack", msgDeal.With(s.number("jokers"), s.number("shields"), s.number("hand"))),
			remind("first-turn", msgMastersFirstTurn),
		}},
		{msgTheTurn, []reminder{
			remind("draw draw.optional", s.when("draw", "must", msgMustDraw.With(s.number("draws")), msgMayDraw.With(s.number("draws")))),
			remind("summon.cost summon.reset", msgMastersMain.With(s.number("rights"))),
			remind("attack.once attack.fresh", msgMastersBattle, s.when("fresh-attack", "yes", msgFreshAttacks, msgFreshWaits)),
			remind("summon.end-phase", msgMastersEnd),
		}},
		{msgSummoning, []reminder{
			remind("summon.cost", msgSummonCosts.With(summonCosts(s))),
			remind("layer layer.sacrifice", msgLayer),
			remind("sacrifice sacrifice.whose sacrifice.timing",
				s.when("sacrifice", "own", msgSacrificeOwn, msgSacrificeAny), s.when("end-sacrifice", "yes", msgSacrificeLate, msgSacrificeInMain)),
		}},
		{msgBattle, []reminder{
			remind("attack.target", msgMastersTarget),
			remind("battle.higher battle.tie", msgHigherWins),
			remind("layer.peel", msgPeel),
			remind("shield.break shield.choice shield.effect", msgBrokenShield),
		}},
		{msgEffects, []reminder{
			remind("ace ace.stack", msgAce.With(s.number("ace-draw")), s.when("ace-stack", "each", msgEachAce, msgAcesOnce)),
			remind("two two.scope", msgTwo.With(s.number("revolution"))),
			remind("three", msgThree),
			remind("four four.limit four.timing", s.when("four", "player", msgOneFour, msgEachFour), s.when("four-in-battle", "yes", nil, msgFourEndsBattle)),
			remind("five", msgFive),
			remind("seven", msgSeven.With(s.number("seven-draw"))),
			remind("jack jack.scope", s.when("jack-five", "immune", msgJackImmune, msgJackFalls)),
			remind("joker joker.right joker.draw joker.destroy joker.take joker.negate", msgJoker.With(s.number("joker-rights"), s.number("joker-draw"))),
			remind("effects.timing effects.opponent", msgJokerTiming),
		}},
		{msgWinning, []reminder{
			remind("win.direct", msgDirect),
			remind("win.suit", msgWholeSuit),
			remind("deck.shields deck.reshuffle deck.moment", s.when("deck-out", "shields", msgMostShields, msgReshuffle)),
		}},
		refereeTopic,
	}
}

// summonCosts leaves out a band that the options have made empty.
func summonCosts(s settings) text.Text {
	ranks := []text.Raw{1: "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}
	high := s.number("high-from")
	starts := []text.Num{1, min(s.number("mid-from"), high), high, text.Num(len(ranks))}
	var bands []text.Text
	for i, cost := range []string{"cost-low", "cost-mid", "cost-high"} {
		if first, last := starts[i], starts[i+1]-1; first == last {
			bands = append(bands, msgBand.With(s.number(cost), ranks[first]))
		} else if first < last {
			bands = append(bands, msgBand.With(s.number(cost), msgSpan.With(ranks[first], ranks[last])))
		}
	}
	return text.Join(" · ", bands...)
}

var (
	msgMasters = text.Define(
		"Two players share one ordinary pack. Summon cards, clear the other field, break the shields behind it, and land one attack on the player.",
		"トランプ1組を2人で使います。カードを召喚して相手の場を空にし、シールドを割り、プレイヤーへの攻撃を通せば勝ちです。")
	msgSummoning = text.Define("Summoning", "召喚")
	msgTheJoker  = text.Define("The joker, and when effects happen", "ジョーカーと効果のタイミング")

	msgDeal = text.Define(
		"Deal: Shuffle 52 cards and {0} {0|joker|jokers}. Each player lays {1} face down as shields, and takes {2} in hand.",
		"配る：52枚とジョーカー{0}枚を切る。各自{1}枚を伏せてシールドに、{2}枚を手札にする。")
	msgMastersFirstTurn = text.Define("Turn 1: The first player neither draws nor attacks.", "初手：先攻の1ターン目はドローも攻撃もなし。")

	msgMayDraw     = text.Define("Draw: You may draw {0} {0|card|cards}.", "ドロー：{0}枚引く。引かなくてもよい。")
	msgMustDraw    = text.Define("Draw: You must draw {0} {0|card|cards}.", "ドロー：必ず{0}枚引く。")
	msgMastersMain = text.Define(
		"Main: Summon, with {0} summon {0|right|rights}. Unused rights lapse with the turn.",
		"メイン：召喚する。召喚権は{0}つで、次のターンには持ち越せない。")
	msgMastersBattle = text.Define("Battle: Each of your cards may attack once.", "バトル：自分のカードは1回ずつ攻撃できる。")
	msgFreshAttacks  = text.Define("A new arrival may attack at once.", "場に出たターンから攻撃できる。")
	msgFreshWaits    = text.Define("A new arrival cannot attack that turn.", "場に出たターンは攻撃できない。")
	msgMastersEnd    = text.Define("End: Summon with any rights that are left.", "エンド：残った召喚権で召喚できる。")

	msgSummonCosts = text.Define("Rights: {0}", "召喚権：{0}")
	msgBand        = text.Define("{0} for {1}", "{1}は{0}")
	msgSpan        = text.Define("{0}–{1}", "{0}〜{1}")
	msgLayer       = text.Define(
		"Stack: Summon 2–4 cards of one rank together. They cost, fight and are sacrificed as one.",
		"レイヤー：同じ数字2〜4枚を重ねて出す。コストも強さも生け贄の値も1枚分。")
	msgSacrificeOwn = text.Define(
		"Sacrifice: Give up cards on your field for one card of exactly their sum, with no right spent.",
		"生け贄：自分の場のカードを墓地へ送り、合計と同じ数字の1枚を召喚権なしで出す。")
	msgSacrificeAny = text.Define(
		"Sacrifice: Give up cards on either field for one card of exactly their sum, with no right spent.",
		"生け贄：どちらかの場のカードを墓地へ送り、合計と同じ数字の1枚を召喚権なしで出す。")
	msgSacrificeInMain = text.Define("Main phase only.", "メインフェイズのみ。")
	msgSacrificeLate   = text.Define("Main phase, or end phase while a right is left.", "召喚権が残っていればエンドフェイズでも可。")

	msgMastersTarget = text.Define(
		"Target: A card if they have one, else a shield, else the player.",
		"対象：相手の場のカード。なければシールド、それもなければプレイヤー。")
	msgHigherWins = text.Define(
		"Result: The lower rank is destroyed, and equal ranks both are. A is 1, J 11, Q 12, K 13.",
		"勝ち負け：数字の小さいほうを破壊。同じなら相打ち。Aは1、Jは11、Qは12、Kは13。")
	msgPeel = text.Define(
		"Peel: An attacked stack may give up an under-card to stop the attack.",
		"剥がす：攻撃されたレイヤーは、下の1枚を墓地へ送って攻撃を止められる。")
	msgBrokenShield = text.Define(
		"Shield: Any card breaks one. Its owner takes it in hand, summons it free, discards it, or uses it if it is a joker.",
		"シールド：どのカードでも1枚割れる。持ち主は、手札に入れる、召喚権なしで出す、墓地に置く、ジョーカーなら使う、から選ぶ。")

	msgAce      = text.Define("A: When it reaches your graveyard, draw {0}.", "A：自分の墓地に行ったら{0}枚引く。")
	msgEachAce  = text.Define("A stack draws for each Ace.", "レイヤーは枚数分。")
	msgAcesOnce = text.Define("A stack draws only once.", "レイヤーでも1回だけ。")
	msgTwo      = text.Define(
		"2: A stack of {0} starts a revolution. The lower rank wins battles until it leaves.",
		"2：{0}枚重ねて出すと革命。場を離れるまで、数字の小さいほうが勝つ。")
	msgThree          = text.Define("3: Beats the King, and in a revolution the Ace.", "3：Kに勝つ。革命中はAにも勝つ。")
	msgOneFour        = text.Define("4: Once in your turn, summon one free from your graveyard.", "4：自分のターンに1枚、墓地から召喚権なしで戻せる。")
	msgEachFour       = text.Define("4: Each may be summoned free from your graveyard once in your turn.", "4：自分のターンに各カード1回ずつ、墓地から召喚権なしで戻せる。")
	msgFourEndsBattle = text.Define("Doing so ends a battle phase.", "バトルフェイズに戻すとエンドフェイズに入る。")
	msgFive           = text.Define("5: Destroyed by an attack, it destroys the attacker.", "5：攻撃されて破壊されたら、攻撃したカードを道連れにする。")
	msgSeven          = text.Define("7: Summoned as a stack, draws {0} for each under-card.", "7：重ねて出すと、下の1枚につき{0}枚引く。")
	msgJackImmune     = text.Define("J: Neither a joker nor a 5's effect destroys it.", "J：ジョーカーでも5の道連れでも破壊されない。")
	msgJackFalls      = text.Define("J: A joker cannot destroy it, but a 5's effect does.", "J：ジョーカーでは破壊されないが、5の道連れにはなる。")
	msgJoker          = text.Define(
		"Joker: Pick one. Gain {0} {0|right|rights}, draw {1}, destroy a card, take one back from your graveyard, or (from the hand) stop an attack.",
		"ジョーカー：召喚権＋{0}、{1}枚ドロー、1枚破壊、自分の墓地から1枚回収、攻撃の無効化（手札からのみ）から1つ。")
	msgJokerTiming = text.Define(
		"Timing: Play a joker in your turn after the draw, or in theirs when attacked or in the end phase.",
		"使う時：ジョーカーは自分のドローの後ならいつでも。相手のターンは攻撃された時とエンドフェイズ。")

	msgDirect      = text.Define("Attack: An attack on the player wins, unless it is stopped.", "直接攻撃：プレイヤーへの攻撃が通れば勝ち。")
	msgWholeSuit   = text.Define("Suit: Show A to K of one suit in your hand.", "13枚：同じマークのAからKを手札にそろえて見せれば勝ち。")
	msgMostShields = text.Define(
		"Deck out: As the last card is drawn, more shields wins. Equal shields is a drawn game.",
		"山札切れ：最後の1枚を引いた時、シールドの多いほうが勝ち。同数なら引き分け。")
	msgReshuffle = text.Define(
		"Deck out: Play on. As that turn ends, both graveyards are shuffled into a new deck.",
		"山札切れ：そのターンの終わりに、両者の墓地を切って新しい山札にする。")
)

package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var vocabulary = words.NewVocabulary()

var (
	termNiro    = vocabulary.Term("niro", "ニロ にろ")
	termNiroim  = vocabulary.Term("niroim", "ニロイム にろいむ")
	termPlant   = vocabulary.Term("plant", "植物 しょくぶつ plants")
	termMineral = vocabulary.Term("mineral", "鉱物 こうぶつ minerals")
	termAvatar  = vocabulary.Term("avatar", "アバター あばたー")
	termSkill   = vocabulary.Term("skill", "スキル すきる")

	termWith   = vocabulary.Term("with", "使用 支払い 支払 材料 using")
	termAnd    = vocabulary.Term("and", "および 及び")
	termGive   = vocabulary.Term("give", "渡す わたす あげる")
	termFor    = vocabulary.Term("for", "もらう 貰う 受け取る")
	termColour = vocabulary.Term("colour", "色 いろ 属性 付与 color")

	termPhase    = vocabulary.Term("phase", "フェイズ フェーズ")
	termMain     = vocabulary.Term("main", "メイン メインフェイズ")
	termBattle   = vocabulary.Term("battle", "バトル バトルフェイズ 戦闘")
	termSetup    = words.NewTerm("setup", "準備")
	termDamage   = vocabulary.Term("damage", "ダメージ")
	termMana     = vocabulary.Term("mana", "マナ")
	termHas      = vocabulary.Term("has", "所持 持ち物")
	termEquipped = vocabulary.Term("equipped", "装備 装備中")
	termKnown    = vocabulary.Term("known", "公開 公開済み")
)

var (
	objectAndPayment = []words.Role{{Particles: "を に"}, {Particles: "で から", Marker: termWith}}
	targetAndCards   = []words.Role{{Particles: "を に へ"}, {Particles: "で", Marker: termWith}}
	partnerAndTerms  = []words.Role{{Particles: "と"}, {Particles: "を", Marker: termGive}, {Particles: "に へ", Marker: termFor}}

	verbAvatar   = vocabulary.Verb("avatar", "アバター あばたー 選択 選ぶ", words.Verb{Usages: avatarUsages, Everyone: true, Opens: "は"})
	verbGather   = vocabulary.Verb("gather", "採取 さいしゅ 採る 引く", words.Verb{Usages: gatherUsages, Frame: objectAndPayment})
	verbMine     = vocabulary.Verb("mine", "採掘 さいくつ 採鉱 掘る", words.Verb{Usages: mineUsages, Frame: objectAndPayment})
	verbSell     = vocabulary.Verb("sell", "売却 ばいきゃく 売る", words.Verb{Usages: sellUsages})
	verbBuy      = vocabulary.Verb("buy", "購入 こうにゅう 買う", words.Verb{Usages: buyUsages, Frame: objectAndPayment})
	verbCraft    = vocabulary.Verb("craft", "製造 せいぞう 作る つくる 製作 合成 設置 習得 建設 build make learn", words.Verb{Usages: craftUsages, Frame: objectAndPayment})
	verbEquip    = vocabulary.Verb("equip", "装備 そうび", words.Verb{Usages: equipUsages})
	verbTrade    = vocabulary.Verb("trade", "交換 こうかん 取引 トレード", words.Verb{Usages: tradeUsages, Frame: partnerAndTerms})
	verbEnd      = vocabulary.Verb("end", "ターンエンド たーんえんど エンド ターン終了 終了 終わり done", words.Verb{Usages: endUsages, Bare: true, Everyone: true})
	verbAttack   = vocabulary.Verb("attack", "攻撃 こうげき アタック", words.Verb{Usages: attackUsages, Frame: targetAndCards})
	verbDefend   = vocabulary.Verb("defend", "防御 ぼうぎょ 守る ガード 防御しない", words.Verb{Usages: defendUsages, Frame: targetAndCards[1:]})
	verbRecolour = vocabulary.Verb("recolour", "色変更 属性変更 付与し直す 再付与 recolor", words.Verb{Usages: recolourUsages, Frame: objectAndPayment, Singular: true})
	verbSkip     = vocabulary.Verb("skip", "スキップ 見送る 見送り 攻撃しない", words.Verb{Usages: skipUsages, Bare: true})
)

// Parse implements core.Table.
func (t *table) Parse(line *words.Line) (core.Move, error) {
	switch line.Verb {
	case verbAttack:
		return t.parseAttack(line)
	case verbDefend:
		return t.parseDefend(line)
	case verbSkip:
		return &skip{t.nextUp(line.Speaker)}, nil
	}
	if line.Speaker == words.Nobody {
		return nil, t.needsName(line)
	}
	by := actor{t, line.Speaker}
	switch line.Verb {
	case verbAvatar:
		return by.parseAvatar(line)
	case verbGather, verbMine:
		return by.parseGather(line)
	case verbSell:
		return by.parseSell(line)
	case verbBuy:
		return by.parseBuy(line)
	case verbCraft:
		return by.parseCraft(line)
	case verbEquip:
		return by.parseEquip(line)
	case verbTrade:
		return by.parseTrade(line)
	case verbRecolour:
		return by.parseRecolour(line)
	}
	return &end{mainMove{by}}, nil
}

// needsName never guesses, even when one player is left: the others may be about to be told that
// they have ended.
func (t *table) needsName(line *words.Line) error {
	seats := t.Waiting()
	if t.battle != nil && line.Verb == verbRecolour {
		seats = []int{t.battle.sides[attacking].seat, t.battle.sides[defending].seat}
	}
	var prefixes []text.Text
	for _, seat := range seats[:min(len(seats), 4)] {
		prefixes = append(prefixes, msgPrefix.With(t.typed(seat)))
	}
	if line.Verb.Everyone {
		prefixes = append(prefixes, msgPrefix.With(words.All))
	}
	return words.Fail(words.CodeAmbiguous, msgNeedsName.With(text.Or(prefixes...)))
}

// actor is the part of a move that says who makes it, and on which table.
type actor struct {
	*table
	seat int
}

// Player implements core.Move.
func (a actor) Player() int { return a.seat }

func (a actor) self() *player { return &a.players[a.seat] }

func (a actor) name() *words.Seat { return a.Seats[a.seat] }

// typed is a player's name as a suggested line must write it.
func (t *table) typed(seat int) text.Text { return text.Raw(t.Seats[seat].Spelled) }

func (t *table) names(seats []int) text.Text {
	names := make(words.Seats, len(seats))
	for i, seat := range seats {
		names[i] = t.Seats[seat]
	}
	return text.And(names...)
}

var joiningTerms = []*words.Term{termWith, termAnd, termGive, termFor, termColour, termPlant, termMineral}

func (t *table) readCard(line *words.Line) (*card, error) {
	// Advising the players to declare "with" or Ben as a card would mislead them.
	if next := line.Peek(); !knowsCard(line, next) && (words.Find(next, joiningTerms...) != nil || t.Seats.Find(next) != words.Nobody) {
		return nil, line.Expected(msgACard, t.Cards.Names())
	}
	declared, err := t.Cards.Read(line)
	if err != nil {
		return nil, err
	}
	return cardOf(declared), nil
}

// readPile reads one or more cards, up to the end of the line or a word at which stop is true.
func (t *table) readPile(line *words.Line, stop func(*words.Line) bool) (pile, error) {
	var list pile
	for {
		c, copies, err := readRepeated(line, t.readCard)
		if err != nil {
			return nil, err
		}
		if list = list.gain(c, copies); line.Done() || stop != nil && stop(line) {
			return list, nil
		}
		skipJoiner(line)
	}
}

// skipJoiner passes over what people put between two cards, besides a comma.
func skipJoiner(line *words.Line) {
	if !knowsCard(line, line.Peek()) && !line.Take(termAnd) && !line.TakeMark("/") {
		line.TakeMark("+")
	}
}

func (t *table) readPileOrNone(line *words.Line, stop func(*words.Line) bool) (pile, error) {
	if line.Take(words.None) {
		return nil, nil
	}
	return t.readPile(line, stop)
}

// readPayment reads `with CARDS`, of which the first word may be left out.
func (t *table) readPayment(line *words.Line) (pile, error) {
	if line.Done() {
		return nil, line.Missing(msgAPayment)
	}
	line.Take(termWith)
	return t.readPile(line, nil)
}

// readRepeated reads Wood, 3 Wood or Wood x3.
func readRepeated[T any](line *words.Line, read func(*words.Line) (T, error)) (item T, copies int, err error) {
	copies = 1
	lead := line.Peek()
	if lead.IsNumber() {
		if copies, err = line.Number(); err != nil {
			return item, 0, err
		}
		if line.Done() {
			return item, 0, words.Fail(words.CodeIncomplete, msgNumberLeads.With(lead))
		}
		if next := line.Peek(); next.IsMark("×") || next.IsMark("*") || next.IsMark("x") && !knowsCard(line, next) {
			line.Next()
		}
	}
	if item, err = read(line); err != nil {
		return item, 0, err
	}
	if times := line.Peek(); times.IsTimes() {
		if lead.IsNumber() {
			return item, 0, words.Fail(words.CodeAmbiguous, msgTwoCounts.With(lead, times))
		}
		copies, err = line.Next().Number()
	}
	if err == nil && copies == 0 {
		err = words.Fail(words.CodeBadNumber, msgZeroCopies)
	}
	return item, copies, err
}

func knowsCard(line *words.Line, w words.Word) bool {
	return line.Names != nil && line.Names.Knows(w.Key)
}

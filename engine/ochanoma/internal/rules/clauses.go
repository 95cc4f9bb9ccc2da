package rules

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

var (
	onGather   = clause.Move("gather", clause.OnCard, msgEventGather)
	onMine     = clause.Move("mine", clause.OnCard, msgEventMine).About(TermMineral)
	onSell     = clause.Move("sell", clause.OnCard, msgEventSell)
	onBuy      = clause.Move("buy", clause.OnCard, msgEventBuy).About(TermNiroim)
	onCraft    = clause.Move("craft", clause.OnCard, msgEventCraft)
	onEquip    = clause.Move("equip", clause.OnCard, msgEventEquip)
	onTrade    = clause.Move("trade", clause.OnCard, msgEventTrade)
	onUse      = clause.Move("use", clause.OnCard, msgEventUse)
	onDefend   = clause.Move("defend", clause.ByCard, msgEventDefend).As(clause.Defending)
	onRecolour = clause.Move("recolour", clause.OnCard, msgEventRecolour)
	onSkip     = clause.Move("skip", clause.OnCard, msgEventSkip).About(msgTheAttack)

	onDiscard   = clause.Outcome("discard", clause.OnCard, msgEventDiscard)
	onCounter   = clause.Outcome("counter", clause.ByCard, msgEventCounter).As(clause.Defending)
	onCountered = clause.Outcome("countered", clause.ToCard, msgEventCountered).As(clause.Attacking)
	onDestroyed = clause.DestroyedOutcome()

	onTurnStart, onTurnEnd = clause.TurnStart(), clause.TurnEnd()
	onAttack, onAttacked   = clause.Attack(), clause.Attacked()
	onHit, onDamaged       = clause.Hit(), clause.Damaged().As(clause.Defending)

	battleEvents = []*clause.Event{onAttack, onDefend, onUse, onRecolour, onHit, onDamaged, onCounter, onCountered}
)

var (
	termHand      = words.NewTerm("hand", "手札")
	termCommitted = words.NewTerm("committed", "バトルに出した")
	termLevel     = words.NewTerm("level", "レベル")
	termATK       = words.NewTerm("atk", "ATK 攻撃力")
	termDEF       = words.NewTerm("def", "DEF 防御力")
	termPrice     = words.NewTerm("price", "PRICE 価格")
	termRare      = words.NewTerm("rare", "RARE レア度")

	statTerms = [2]*words.Term{StatATK: termATK, StatPrice: termPrice}
)

var language = &clause.Language{
	Events: []*clause.Event{
		onGather, onMine, onSell, onBuy, onCraft, onEquip, onTrade, onUse, onAttack, onDefend, onRecolour, onSkip, onDiscard,
		onTurnStart, onTurnEnd, onAttacked, onHit, onDamaged, onCounter, onCountered, onDestroyed,
	},
	Actions: map[*clause.Action]clause.Kinds{
		clause.Damage: clause.Player, clause.Heal: clause.Player, clause.Mana: clause.Player, clause.Draw: clause.Player,
		clause.Discard: clause.Player, clause.Steal: clause.Player, clause.Boost: clause.Player, clause.Grow: clause.Player,
		clause.Prevent: clause.Player, clause.Win: clause.Player, clause.Lose: clause.Player, clause.Say: clause.Player,
		clause.Destroy: clause.InPlay, clause.Counter: clause.Player | clause.InPlay, clause.Discount: clause.Player | clause.InPlay,
	},
	Counts:  []*words.Term{termHand, termLevel, termATK, termDEF},
	Stats:   []*words.Term{termPrice, termRare, termLevel, termATK, termDEF},
	Traits:  []*words.Term{TermEquipped, termCommitted},
	Colours: colourTerms,
	Nouns:   nouns("", "", "plants", "minerals", "avatars", "techs", "facilities", "items", "", "skills"),
	Decks:   KindTerms[:DeckCount],
	Costs:   []*words.Term{termPrice, termATK, TermMana},
	Hand:    termHand,

	PlayersFight: true,
	Waivable: kit.IDs(
		RulePhases, ruleTogether, RuleMainOrder, RuleGatherCost, RuleGatherSource, RuleGatherRepeat, RuleRarity, RuleBuy,
		RuleTrade, RuleTradeBoth, RuleMaterials, RuleTech, RuleOneStat, RuleEquip, ruleEquipTiming, RuleUse, RuleBattleOrder,
		RuleMustAttack, RuleBattleNiro, ruleRecolour, RuleSkillCount, RuleSkillMana, RuleSkillWeapon, RuleSetup),
	Words: `
verb gather 採取: forage, harvest, 採る
verb mine 採掘: dig, 掘る
verb sell 売却: 売る
verb buy 購入: purchase, 買う
verb craft 製造: build, make, learn, 作る, 設置, 習得, 合成, 建設
verb equip 装備:
verb trade 交換: 取引
verb use 使用: 使う, 使える
verb defend 防御:
verb recolour 色変更: recolor
verb skip スキップ:
word counter: counters, カウンター に 成功
word countered: カウンター (された|される|を 受けた)
word attack: battle, battles, バトル
word attacker: attacking player, 攻撃側
word defender: defending player, 防御側
word health: life, health, hp, ライフ, 体力
word facility: building, buildings
word tech: technology, technologies
word niro: niros
word niroim: niroims
word def: defence, defense
`,
}

func nouns(plurals ...string) (all []clause.Noun) {
	for kind, term := range KindTerms {
		all = append(all, clause.Noun{Term: term, Plural: plurals[kind]})
	}
	return all
}

// Clauses is the game's part in house rules and abilities.
var Clauses = &core.Clauses{
	Language:  language,
	Sample:    text.Define("limit hand 15", "手札は15枚まで"),
	HouseRule: ruleHouse, LimitRule: ruleLimit, BanRule: ruleForbid, WaiveRule: ruleWaive, WhenRule: ruleWhen, AlwaysRule: ruleAlways,
	EffectRule: ruleClauseEffects, TargetRule: ruleClauseTarget, DiscardRule: ruleClauseDiscard,
}

// Clauses implements kit.Board.
func (*Table) Clauses() *core.Clauses { return Clauses }

// The kinds of piece that a player's cards are. Copies of a card are one piece, unless only some are worn.
const (
	worn = clause.Creature
	held = clause.Alter
)

func (l Lot) piece(seat int, kind clause.Kinds) kit.Piece {
	return kit.Piece{Card: l.Card.Card, Seat: seat, ID: l.ID + 1, Copies: l.Copies, Kind: kind}
}

// inHand is the cards as a move names them.
func (p Pile) inHand(seat int) (pieces []kit.Piece) {
	for _, l := range p {
		pieces = append(pieces, l.piece(seat, 0))
	}
	return pieces
}

func deckPiece(seat int, deck Kind) kit.Piece { return kit.Piece{Is: KindTerms[deck], Seat: seat} }

// Pieces implements kit.Board. A card from a deck is among them only while it is in a battle.
func (t *Table) Pieces(kinds clause.Kinds) (pieces []kit.Piece) {
	if kinds&clause.InPlay == 0 {
		return nil
	}
	for seat := range t.InOrder {
		p := &t.Players[seat]
		for _, l := range p.Equipped {
			pieces = append(pieces, l.piece(seat, worn))
		}
		for _, l := range p.avatarPile().Plus(p.FromSupply().Minus(p.Equipped...)...) {
			pieces = append(pieces, l.piece(seat, held))
		}
		for _, l := range t.sideOf(seat).cards() {
			pieces = append(pieces, l.piece(seat, held))
		}
	}
	return pieces
}

// sideOf is what a player has put into the waiting battle, which may be nothing.
func (t *Table) sideOf(seat int) *Side {
	if t.Battle != nil && t.Battle.involves(seat) {
		return t.Battle.sideOf(seat)
	}
	return &Side{}
}

// Working implements kit.Board.
func (t *Table) Working(hook clause.Hooks) (pieces []kit.Piece) {
	for seat := range t.InOrder {
		pieces = t.appendWorking(pieces, seat)
	}
	return slices.DeleteFunc(pieces, func(p kit.Piece) bool { return !CardOf(p.Card).Set.Has(hook) })
}

// appendWorking adds a player's cards that are at work, with any that they have put into a battle.
func (t *Table) appendWorking(pieces []kit.Piece, seat int) []kit.Piece {
	t.sideOf(seat).contributors(&t.Players[seat], func(l Lot) {
		if l.Kind == Equipment {
			pieces = append(pieces, l.piece(seat, worn))
		} else {
			pieces = append(pieces, l.piece(seat, held))
		}
	})
	return pieces
}

// Has implements kit.Board.
func (t *Table) Has(piece kit.Piece, trait clause.Trait) bool {
	if piece.Card == nil {
		return false
	}
	c, side := CardOf(piece.Card), t.sideOf(piece.Seat)
	isFighting := piece.Kind != 0 && side.cards().CopiesOf(c) > 0
	switch {
	case trait.Term == termCommitted:
		return isFighting || side.Skills.CopiesOf(c) > 0
	case isFighting && trait.Term != c.Card.Kind: // a berry may have changed it
		return slices.ContainsFunc(side.Committed, func(l CommittedLot) bool { return l.Card == c && string(l.Now) == trait.Term.Name })
	}
	return trait.Term == c.Card.Kind || trait.Term == TermEquipped && piece.Kind == worn || trait.Term.Name == string(c.Colour)
}

// Measure implements kit.Board.
func (t *Table) Measure(piece kit.Piece, m *clause.Measure) int {
	if piece.Card != nil {
		c := CardOf(piece.Card)
		if at := slices.Index(language.Stats, m.Term); at >= 0 {
			return [...]int{c.Price, c.Rare, c.Level, c.ATK, c.DEF}[at]
		}
		return 0
	}
	switch p := &t.Players[piece.Seat]; {
	case m.Term == termHand:
		return p.handSize()
	case m.Term == termLevel && p.Avatar != nil:
		return p.Avatar.Level
	case m.Term == termATK:
		return p.Effects().ATK
	case m.Term == termDEF:
		return p.Effects().DEF
	}
	return Layout.Count(t, m.Term, piece.Seat)
}

func (p *Player) handSize() (size int) {
	for deck := range DeckCount {
		size = capped.Add(size, p.HandCount(deck))
	}
	return size
}

// Opponents implements kit.Board: the other side of a battle, and outside one every other player.
func (t *Table) Opponents(seat int) []int {
	sides := t.aftermath
	if t.Battle != nil {
		sides = t.Battle.seats()
	}
	if role := slices.Index(sides, seat); role >= 0 {
		return slices.DeleteFunc([]int{sides[1-role]}, t.IsOut)
	}
	return t.OpponentsOf(seat)
}

// NameOfPiece implements kit.Board.
func (t *Table) NameOfPiece(piece kit.Piece) text.Text {
	switch {
	case piece.Is != nil:
		return piece.Is
	case piece.Card != nil:
		return msgOwnersCard.With(t.Seats[piece.Seat], piece.Card)
	}
	return t.Seats[piece.Seat]
}

// Immunity keeps an avatar from being chosen.
func (t *Table) Immunity(piece kit.Piece) *core.Refusal {
	if piece.Card != nil && piece.Card.Kind == TermAvatar {
		return core.Refuse(ruleClauseTarget, msgAvatarNotChosen)
	}
	return nil
}

var (
	msgEventGather    = text.Define("gather {0}", "{0}を採取")
	msgEventMine      = text.Define("mine {0}", "{0}を採掘")
	msgEventSell      = text.Define("sell {0}", "{0}を売却")
	msgEventBuy       = text.Define("buy {0}", "{0}を購入")
	msgEventCraft     = text.Define("craft {0}", "{0}を製造")
	msgEventEquip     = text.Define("equip {0}", "{0}を装備")
	msgEventTrade     = text.Define("trade {0}", "{0}を交換")
	msgEventUse       = text.Define("use {0}", "{0}を使用")
	msgEventDefend    = text.Define("defend {0}", "{0}に防御")
	msgEventRecolour  = text.Define("recolour with {0}", "{0}で色変更")
	msgEventSkip      = text.Define("skip {0}", "{0}をスキップ")
	msgEventDiscard   = text.Define("discard {0}", "{0}を捨て札に")
	msgEventCounter   = text.Define("counter {0}", "{0}へのカウンターに成功")
	msgEventCountered = text.Define("be countered", "カウンターされた")
	msgTheAttack      = text.Define("the attack", "攻撃")

	msgOwnersCard      = text.Define("{0}'s {1}", "{0}の{1}")
	msgAvatarNotChosen = text.Define("An avatar cannot be chosen as a card. Name its player.", "AVATARはカードとしては選べません。プレイヤーを指定してください。")
)

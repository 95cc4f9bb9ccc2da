package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var (
	onSummon    = clause.Move("summon", clause.OnCard, msgEventSummon)
	onSacrifice = clause.Move("sacrifice", clause.OnCard, msgEventSacrifice)
	onRevive    = clause.Move("revive", clause.OnCard, msgEventRevive)
	onJoker     = clause.Move("joker", clause.OnCard, msgEventJoker).About(pack.Joker)
	onPeel      = clause.Move("peel", clause.OnCard, msgEventPeel)
	onDraw      = clause.Move("draw", clause.OnCard, msgEventDraw)
	onSkip      = clause.Move("skip", clause.OnCard, msgEventSkip).About(msgTheDraw)
	onReveal    = clause.Move("reveal", clause.OnCard, msgEventReveal).About(msgAWholeSuit)
	onShield    = clause.Outcome("shield", clause.OnCard, msgEventShield).About(msgABrokenShield)
	onDiscard   = clause.Outcome("discard", clause.OnCard, msgEventDiscard)
	onBreak     = clause.Outcome("break", clause.ByCard, msgEventBreak)
	onBroken    = clause.Outcome("shield-lost", clause.OnCard, msgEventBroken).About(msgAShield)
	onBeat      = clause.Outcome("beat", clause.ByCard, msgEventBeat)

	onTurnStart, onTurnEnd = clause.TurnStart(), clause.TurnEnd()
	onAttack, onAttacked   = clause.Attack(), clause.Attacked()
	onDestroyed            = clause.DestroyedOutcome()
)

var (
	termCreature = words.NewTerm("creature", "クリーチャー モンスター")
	termJoker    = words.NewTerm("joker", "ジョーカー") // a name would do, were it not an event's too
	termFace     = words.NewTerm("face", "絵札")
	termRed      = words.NewTerm("red", "赤 赤い")
	termBlack    = words.NewTerm("black", "黒 黒い")
	termOdd      = words.NewTerm("odd", "奇数")
	termEven     = words.NewTerm("even", "偶数")
	termLayered  = words.NewTerm("layered", "レイヤー stacked")
	termFresh    = words.NewTerm("fresh", "出たばかり")
	termRank     = words.NewTerm("rank", "数字")
	termLayers   = words.NewTerm("layers", "重ねた枚数")
	termDeck     = words.NewTerm("deck", "山札")
)

// Clauses is the game's part in house rules.
var Clauses = &core.Clauses{
	Language: &clause.Language{
		Events: []*clause.Event{
			onSummon, onSacrifice, onRevive, onAttack, onJoker, onPeel, onDraw, onSkip, onReveal, onShield, onDiscard,
			onTurnStart, onTurnEnd, onAttacked, onBreak, onBroken, onBeat, onDestroyed,
		},
		Actions: map[*clause.Action]clause.Kinds{
			clause.Draw: clause.Player, clause.Discard: clause.Player, clause.Shields: clause.Player, clause.Rights: clause.Player,
			clause.Win: clause.Player, clause.Lose: clause.Player, clause.Say: clause.Player,
			clause.Destroy: clause.InPlay, clause.Boost: clause.InPlay, clause.Grow: clause.InPlay,
			clause.Return: clause.InPlay | clause.Buried, clause.Revive: clause.Buried,
			clause.Counter: clause.Player | clause.InPlay, clause.Discount: clause.Player | clause.InPlay,
		},
		Stats:  []*words.Term{termRank, termLayers},
		Traits: []*words.Term{termFace, termRed, termBlack, termOdd, termEven, termLayered, termFresh},
		Nouns:  []clause.Noun{{Term: termCreature, Plural: "creatures"}, {Term: termJoker, Plural: "jokers", OnlyIn: []*clause.Event{onJoker, onShield, onDiscard}}},
		Costs:  []*words.Term{TermRights},
		Hand:   TermHand,
		Fresh:  termFresh,
		Pack:   readPackName,
		Waivable: kit.IDs(
			ruleAttackOnce, ruleAttackFresh, ruleAttackTarget, ruleFirstTurn, ruleSummonCost, ruleSummonReset, ruleSacrifice,
			ruleSacrificeTiming, ruleDraw, ruleDrawOptional, ruleTurnOrder, ruleTurnPhases, ruleShieldChoice, ruleEffectsTiming,
			ruleEffectsOpponent, ruleTwo, ruleThree, ruleFourLimit, ruleFourTiming, ruleFive, ruleJack),
		Words: `
verb summon 召喚: play, 出す, 出せる
verb sacrifice: 生け贄召喚, 生贄召喚, 生け贄
verb use: play, 使う, 使える, 使用, 発動
word joker: jokers, (use) joker, ジョーカー [を (use)]
verb peel: 剥がす, 剥がせる
verb skip: スキップ
verb reveal: 特殊勝利
verb break: (break|breaks) (shield|shields), シールド を (割った|割る|ブレイク|破壊)
verb beat: win battle, 倒す, バトル に (勝った|勝つ|勝利)
word shield-lost: shield (be) broken, シールド が (割られた|割られ|割れた|割れ|ブレイクされた|破壊された)
word field: fields
word on-arrival: (summon) ターン
`,
	},
	Sample:    text.Define("limit field 5", "場は5枚まで"),
	HouseRule: ruleHouse, LimitRule: ruleLimit, BanRule: ruleForbid, WaiveRule: ruleWaive, WhenRule: ruleWhen, AlwaysRule: ruleAlways,
	EffectRule: ruleClauseEffects, TargetRule: ruleClauseTarget, DiscardRule: ruleClauseDiscard,
}

// readPackName reads a card, a rank or a suit, which may be plural.
func readPackName(key string) (spelled string, said text.Text) {
	code, _, _ := Pack.Read([4]string{key})
	if code = cmp.Or(Pack.Plural(key), code); code == 0 {
		return "", nil
	}
	switch n, suit, onlySuit := decode(code); {
	case onlySuit:
		return suitTerms[suit].Name, suitTerms[suit]
	case n.card != pack.None:
		return n.card.String(), n
	default:
		return n.rank.In(text.English), n
	}
}

// Clauses implements kit.Board.
func (*Table) Clauses() *core.Clauses { return Clauses }

// OnField is a top card as clauses see it. None is nothing.
func OnField(seat int, top pack.Card) kit.Piece {
	if top == pack.None {
		return kit.Piece{}
	}
	return kit.Piece{Kind: clause.Creature, Seat: seat, ID: int(top)}
}

func inHand(seat int, card pack.Card) kit.Piece { return kit.Piece{Seat: seat, ID: int(card)} }

// Pieces implements kit.Board.
func (t *Table) Pieces(kinds clause.Kinds) []kit.Piece {
	pieces := make([]kit.Piece, 0, 8)
	for seat := range t.Players {
		p := &t.Players[seat]
		for tops := p.Field.Tops(); kinds&clause.Creature != 0 && tops != 0; tops = tops.Without(tops.First()) {
			pieces = append(pieces, OnField(seat, tops.First()))
		}
		for i := 0; kinds&clause.Buried != 0 && i < p.Graveyard.Len(); i++ {
			pieces = append(pieces, kit.Piece{Kind: clause.Buried, Seat: seat, ID: int(p.Graveyard.Cards()[i])})
		}
	}
	return pieces
}

// Working implements kit.Board: no card of a pack has clauses.
func (*Table) Working(clause.Hooks) []kit.Piece { return nil }

// Has implements kit.Board.
func (t *Table) Has(piece kit.Piece, trait clause.Trait) bool {
	card := pack.Card(piece.ID)
	if card == pack.Joker || card == pack.None {
		return trait.Term == termCreature || card == pack.Joker && (trait.Term == termJoker || trait.Name.Key == card.String())
	}
	isRed := card.Suit() == pack.Hearts || card.Suit() == pack.Diamonds
	switch key := trait.Name.Key; trait.Term {
	case nil:
		return key == card.Rank().In(text.English) || key == suitTerms[card.Suit()].Name || key == card.String()
	case termJoker:
		return false
	case termFace:
		return card.Rank() >= pack.Jack
	case termRed, termBlack:
		return isRed == (trait.Term == termRed)
	case termOdd, termEven:
		return (card.Rank()%2 == 1) == (trait.Term == termOdd)
	case termLayered:
		return t.layers(piece) > 1
	case termFresh:
		return t.arrived.Has(card)
	}
	return true
}

// layers counts the cards of a stack, which for one that is being summoned are its Copies.
func (t *Table) layers(piece kit.Piece) int {
	return max(1, piece.Copies, t.Players[piece.Seat].Field.Find(pack.Card(piece.ID)).Len())
}

// Measure implements kit.Board.
func (t *Table) Measure(piece kit.Piece, m *clause.Measure) int {
	switch {
	case piece.Kind == clause.Player:
		return Layout.Count(t, m.Term, piece.Seat)
	case m.Term == termRank && pack.Card(piece.ID) != pack.Joker:
		return int(pack.Card(piece.ID).Rank())
	case m.Term == termLayers:
		return t.layers(piece)
	}
	return 0
}

// Opponents implements kit.Board.
func (*Table) Opponents(seat int) []int { return []int{kit.Other(seat)} }

// NameOfPiece implements kit.Board.
func (t *Table) NameOfPiece(piece kit.Piece) text.Text {
	if piece.Kind == clause.Player {
		return t.Seats[piece.Seat]
	}
	return pack.Card(piece.ID)
}

// Immunity keeps a Jack on the field from being chosen.
func (t *Table) Immunity(piece kit.Piece) *core.Refusal {
	if card := pack.Card(piece.ID); piece.Kind == clause.Creature && card.Rank() == pack.Jack && !kit.Waived(t, ruleJack, piece.Seat, piece) {
		return core.Refuse(ruleJack, msgJackNotChosen.With(card))
	}
	return nil
}

// attempt judges a move, which may be more than one event, against the clauses.
func (a Actor) attempt(r *core.Report, card kit.Piece, events ...*clause.Event) (*kit.Levels, error) {
	if !a.Table.HasClauses() {
		return nil, nil
	}
	deeds := make([]kit.Deed, 0, 2)
	for _, event := range events {
		deeds = append(deeds, kit.Deed{Event: event, Seat: a.Seat, Card: card})
	}
	return kit.Attempt(a.Table, r, deeds...)
}

// finish holds the move's own changes to the limits, and queues its triggers.
func (a Actor) finish(r *core.Report, levels *kit.Levels, card kit.Piece, events ...*clause.Event) error {
	for i := 0; i < len(events) && a.Table.HasClauses(); i++ {
		kit.Queue(a.Table, r, kit.Deed{Event: events[i], Seat: a.Seat, Card: card})
	}
	return levels.Check(a.Table, r)
}

// Begin lets the house rules see turn 1 start.
func Begin(t *Table, r *core.Report) {
	kit.Queue(t, r, kit.Deed{Event: onTurnStart, Seat: t.Active})
	t.Follow(r)
}

// Follow carries out the triggers that wait. Once no attack does, it turns up the next broken shield.
// A turn that has been ended is handed over when nothing is left.
func (t *Table) Follow(r *core.Report) {
	if !t.HasClauses() {
		return
	}
	kit.CarryOut(t, r)
	for _, seat := range [...]int{kit.Other(t.Active), t.Active} {
		if t.Players[seat].Unchosen > 0 && !t.awaitsAnswer() {
			t.Players[seat].Unchosen--
			t.ShieldBroken, t.outOfTurnAttack = true, seat == t.Active
		}
	}
	if t.ending && !t.Over() && !t.awaitsAnswer() && !t.IsHeldUp() && r.Fault == nil {
		t.handOver(r)
		t.Follow(r)
	}
}

var (
	msgEventSummon    = text.Define("summon {0}", "{0}を召喚")
	msgEventSacrifice = text.Define("summon {0} by sacrifice", "{0}を生け贄召喚")
	msgEventRevive    = text.Define("revive {0}", "{0}を蘇生")
	msgEventJoker     = text.Define("play a {0}", "{0}を使用")
	msgEventPeel      = text.Define("peel {0}", "{0}のレイヤー剥がしを")
	msgEventDraw      = text.Define("draw {0} for the turn", "ターンの{0}をドロー")
	msgEventSkip      = text.Define("skip {0}", "{0}をスキップ")
	msgEventReveal    = text.Define("reveal {0}", "{0}を公開")
	msgEventShield    = text.Define("settle {0}", "{0}の使い道を決定")
	msgEventDiscard   = text.Define("discard {0}", "{0}を捨て札に")
	msgEventBreak     = text.Define("break a shield{0}", "{0}シールドをブレイク")
	msgEventBroken    = text.Define("lose {0}", "{0}を喪失")
	msgAShield        = text.Define("a shield", "シールド")
	msgEventBeat      = text.Define("beat {0} in battle", "{0}にバトルで勝利")
	msgTheDraw        = text.Define("the draw", "ドロー")
	msgAWholeSuit     = text.Define("a whole suit", "同じマークの13枚")
	msgABrokenShield  = text.Define("a broken shield", "割れたシールド")
	msgJackNotChosen  = text.Define("{0} is a Jack, and cannot be chosen by an effect.", "Jは効果の対象にならないので、{0}は選べません。")
)

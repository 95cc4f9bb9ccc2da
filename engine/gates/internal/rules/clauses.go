package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	onGate    = clause.Move("gate", clause.OnCard, msgEventGate).About(msgAGate)
	onPlay    = clause.Move("play", clause.OnCard, msgEventPlay)
	onMove    = clause.Move("move", clause.OnCard, msgEventMove)
	onUse     = clause.Move("use", clause.OnCard, msgEventUse)
	onDiscard = clause.Outcome("discard", clause.OnCard, msgEventDiscard)
	onDraw    = clause.Move("draw", clause.OnCard, msgEventDraw)
	onRise    = clause.Move("rise", clause.OnCard, msgEventRise)

	onEnter    = clause.Outcome("enter", clause.ToCard, msgEventEnter)
	onFight    = clause.Outcome("fight", clause.ByCard, msgEventFight)
	onFightEnd = clause.Outcome("fight-end", clause.ToCard, msgEventFightEnd)

	onTurnStart, onTurnEnd  = clause.TurnStart(), clause.TurnEnd()
	onAttack, onAttacked    = clause.Attack(), clause.Attacked()
	onHit, onDamaged        = clause.Hit(), clause.Damaged()
	OnDestroyed, onTargeted = clause.Destroyed(), clause.Targeted()

	creatureEvents = []*clause.Event{onMove, onAttack, onAttacked, onFight, onFightEnd, onHit, onDamaged}
)

var (
	termField     = words.NewTerm("field", "場")
	termRisen     = words.NewTerm("risen", "ライズ状態 アンタップ状態 untapped")
	termIsTumbled = words.NewTerm("tumbled", "タンブル状態 タップ状態 tapped")
	termFresh     = words.NewTerm("fresh", "出たばかり")
	termToken     = words.NewTerm("token", "トークン")
	termAttacking = words.NewTerm("attacking", "攻撃中")
	termQuick     = words.NewTerm("quick", "クイック")
	termPower     = words.NewTerm("power", "パワー 攻撃力")
	termToughness = words.NewTerm("toughness", "タフネス 防御力")
	termSize      = words.NewTerm("size", "サイズ")
)

var language = &clause.Language{
	Events: []*clause.Event{
		onGate, onPlay, onMove, onUse, onAttack, onDiscard, onDraw, onRise, onTurnStart, onTurnEnd,
		onEnter, onAttacked, onFight, onFightEnd, onHit, onDamaged, OnDestroyed, onTargeted,
	},
	Actions: map[*clause.Action]clause.Kinds{
		clause.Damage: APlayer | aCreature, clause.Heal: APlayer | aCreature, clause.Prevent: APlayer | aCreature,
		clause.Life: APlayer, clause.Mana: APlayer, clause.Draw: APlayer, clause.Discard: APlayer, clause.Mill: APlayer,
		clause.Gate: APlayer, clause.Token: APlayer, clause.Win: APlayer, clause.Lose: APlayer, clause.Say: APlayer,
		clause.Destroy: clause.InPlay, clause.Tumble: clause.InPlay, clause.Rise: clause.InPlay, clause.Freeze: clause.InPlay,
		clause.Boost: aCreature, clause.Grow: aCreature, clause.Shift: aCreature,
		clause.Return: clause.InPlay | clause.Buried, clause.Revive: clause.Buried, clause.Cancel: clause.Stacked,
		clause.Counter: APlayer | clause.InPlay, clause.Discount: APlayer | clause.InPlay,
	},
	Counts: []*words.Term{termField},
	Stats:  []*words.Term{termPower, termToughness, termSize, TermDamage},
	Traits: []*words.Term{termIsTumbled, termRisen, TermFront, TermBack, termFresh, termToken, termAttacking, termQuick},
	Nouns:  []clause.Noun{{Term: KindCreature, Plural: "creatures"}, {Term: KindAlter, Plural: "alters"}, {Term: KindSpell, Plural: "spells", UsedAs: onPlay}},
	Costs:  []*words.Term{TermMana},

	Colours: knownColours, Coloured: TermGates, Hand: TermHand, Deck: TermDeck, Targeted: onTargeted, Fresh: termFresh,
	OwnMoves: true,
	Waivable: kit.IDs(
		ruleAttackFront, ruleAttackPlayer, RuleAttackDeclare, ruleAttackTarget, ruleBattleSteps, RuleDamageOneWay, rulePlayEntry,
		RulePlayGates, RulePlayMana, rulePlayColour, RuleGate, RuleMove, RuleMoveOnce, RuleUse, ruleStack, RuleStackTiming,
		ruleStackTarget, RuleTurnOrder, RuleTurnPhases, ruleEndDiscard, ruleEndOrder, ruleMulligan, ruleWinDeck),
	Words: `
verb play プレイ: cast, summon, 召喚, 唱える, 出す, 出せる
verb use 使用: activate, 使う, 使える, 起動
verb place: put, add, 置く, 置ける
word gate: (place) gate, ゲート を (place), ゲート [の] 設置
word gates: gate
word enter: (enters|entered|comes to) [field], 場 に (出た|出る), 登場
verb fight: 戦闘, バトル
word fight-end: 戦闘 終了, finishes fighting
word on-arrival: (play) ターン
word front: front row, 前列
word back: back row, 後列
`,
}

// Clauses is the game's part in house rules and abilities.
var Clauses = &core.Clauses{
	Language:  language,
	Sample:    text.Define("limit gate 1 a turn", "ゲートを置くのは1ターンに1回まで"),
	HouseRule: ruleHouse, LimitRule: ruleLimit, BanRule: ruleForbid, WaiveRule: ruleWaive, WhenRule: ruleWhen, AlwaysRule: ruleAlways,
	EffectRule: ruleEffects, TargetRule: ruleStackTarget, DiscardRule: ruleOwed,
}

// Clauses implements kit.Board.
func (*Table) Clauses() *core.Clauses { return Clauses }

// Piece is the target as clauses see it.
func (aim Target) Piece() kit.Piece {
	piece := kit.Piece{Kind: aim.Kind, Seat: aim.Seat, ID: aim.ID}
	if aim.Card != nil {
		piece.Card = aim.Card.Card
	}
	return piece
}

// TargetOf is the other way round.
func TargetOf(piece kit.Piece) Target {
	aim := Target{Kind: piece.Kind, Seat: piece.Seat, ID: piece.ID}
	if piece.Card != nil {
		aim.Card = Compiled(piece.Card)
	}
	return aim
}

// Piece is the card as clauses see it. Nil is nothing.
func (p *Permanent) Piece() kit.Piece {
	if p == nil {
		return kit.Piece{}
	}
	return kit.Piece{Card: p.Card.Card, Seat: p.Owner, ID: p.id, Host: p.host, Kind: p.Card.targetKind()}
}

// InHand is a card that a player is about to play or discard.
func (c *Card) InHand(seat int) kit.Piece { return kit.Piece{Card: c.Card, Seat: seat} }

// Pieces implements kit.Board.
func (t *Table) Pieces(kinds clause.Kinds) []kit.Piece {
	pieces := make([]kit.Piece, 0, len(t.Field))
	for i := 0; i < len(t.Field) && kinds&clause.InPlay != 0; i++ {
		if p := &t.Field[i]; p.Card.targetKind()&kinds != 0 {
			pieces = append(pieces, p.Piece())
		}
	}
	for i := 0; i < len(t.Stack) && kinds&clause.Stacked != 0; i++ {
		if it := &t.Stack[i]; it.Kind == ItemCard {
			pieces = append(pieces, it.Source.Piece())
		}
	}
	for seat := 0; seat < len(t.Players) && kinds&clause.Buried != 0; seat++ {
		places := map[*Card]int{}
		for _, run := range t.Players[seat].Graveyard.Runs() {
			if _, listed := places[run.Card]; !listed {
				places[run.Card], pieces = len(pieces), append(pieces, kit.Piece{Card: run.Card.Card, Seat: seat, Kind: clause.Buried})
			}
			pieces[places[run.Card]].Copies += run.Count
		}
	}
	return pieces
}

// Working implements kit.Board.
func (t *Table) Working(hook clause.Hooks) (pieces []kit.Piece) {
	for i := range t.Field {
		if p := &t.Field[i]; p.Card.Set.Has(hook) {
			pieces = append(pieces, p.Piece())
		}
	}
	return pieces
}

// Has implements kit.Board.
func (t *Table) Has(piece kit.Piece, trait clause.Trait) bool {
	c, p := Compiled(piece.Card), t.Find(piece.ID)
	switch term := trait.Term; {
	case term == c.Kind, term == termQuick && c.Quick, slices.Contains(knownColours, term) && slices.Contains(c.Colours, Colour(term.Name)):
		return true
	case p == nil:
		return false
	case term == termIsTumbled || term == termRisen:
		return p.Tumbled == (term == termIsTumbled)
	default:
		return term == placeTerms[p.place] || term == termFresh && p.fresh || term == termToken && p.Token || term == termAttacking && t.Fight.Attacker.ID == p.id
	}
}

// Measure implements kit.Board. A card that has left the field has its printed numbers.
func (t *Table) Measure(piece kit.Piece, m *clause.Measure) int {
	if piece.Kind == APlayer {
		return t.count(piece.Seat, m)
	}
	p := cmp.Or(t.Find(piece.ID), &Permanent{Card: Compiled(piece.Card)})
	switch m.Term {
	case termPower:
		return t.Power(p)
	case termToughness:
		return t.StatsOf(p).Toughness
	case termSize:
		return p.Card.Size
	case TermDamage:
		return p.Damage
	}
	return 0
}

func (t *Table) count(seat int, m *clause.Measure) int {
	switch row := t.Players[seat].Gates; {
	case m.Term == termField:
		return t.fieldSize(seat)
	case m.Only == nil:
		return Layout.Count(t, m.Term, seat)
	case row.Index(Colour(m.Only.Name)) >= 0:
		return row[row.Index(Colour(m.Only.Name))].Count
	}
	return 0
}

// Opponents implements kit.Board.
func (*Table) Opponents(seat int) []int { return []int{kit.Other(seat)} }

// NameOfPiece implements kit.Board.
func (t *Table) NameOfPiece(piece kit.Piece) text.Text {
	if piece.Is != nil {
		return msgAGate
	}
	return t.NameOf(TargetOf(piece))
}

// Forecast is the table once the creatures and alters on the stack have entered, for a limit to judge.
func (t *Table) Forecast() kit.Board {
	ahead := t
	for _, it := range t.Stack {
		if it.Kind == ItemCard && it.Source.Card.Kind != KindSpell {
			if ahead == t {
				ahead = t.Clone().(*Table)
			}
			ahead.enter(it.Source.Card, it.Seat(), it.row).fresh = true
		}
	}
	return ahead
}

// Begin lets the house rules see turn 1 start. Nobody has anything to respond with.
func Begin(t *Table, r *core.Report) {
	t.happen(r, kit.Deed{Event: onTurnStart, Seat: t.Active})
	if err := t.RunWhile(r, func() bool { return !t.NothingWaits() }); err != nil {
		r.Fault = err
	}
}

var (
	msgAGate         = text.Define("a gate", "ゲート")
	msgEventGate     = text.Define("place {0}", "{0}を設置")
	msgEventPlay     = text.Define("play {0}", "{0}をプレイ")
	msgEventMove     = text.Define("move {0}", "{0}を移動")
	msgEventUse      = text.Define("use {0}", "{0}を使用")
	msgEventDiscard  = text.Define("discard {0}", "{0}を捨て札に")
	msgEventDraw     = text.Define("draw {0}", "{0}をドロー")
	msgEventRise     = text.Define("rise {0}", "{0}をライズ")
	msgEventEnter    = text.Define("enter the field", "場に出た")
	msgEventFight    = text.Define("fight {0}", "{0}と戦闘")
	msgEventFightEnd = text.Define("finish a fight", "戦闘を終えた")
)

package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Harvest is a whole game made from the kit, which docs/architecture.md walks through. In turn, each
// of two players draws a fruit, then stores one from their hand or passes. The first to 15 points wins.
var harvest = engine.NewGame(kit.Game[*table]{
	About: core.About{
		Name: words.NewTerm("harvest", "収穫"), Title: text.Define("Harvest", "収穫"),
		MinPlayers: 2, MaxPlayers: 2,
		Vocabulary: vocabulary, FirstMove: verbStore.Usages[0],
		SetupRule: ruleTurn, OverRule: ruleWin,
		RepairRule: ruleTurn, AllowRule: ruleTurn, TieRule: ruleWin, RematchRule: ruleWin,
	},
	NewTable:   newTable,
	Moves:      []kit.Move[*table]{{Move: saysStore, Read: readStore}, {Move: saysPass, Read: readPass}},
	Layout:     layout,
	Candidates: candidates,
	Deal:       newDealer,
}.Definition())

const (
	ruleTurn  core.RuleID = "harvest.turn"
	ruleStore core.RuleID = "harvest.store"
	ruleWin   core.RuleID = "harvest.win"

	startingHand = 2
	pointsToWin  = 15
)

// The words.

var (
	vocabulary = words.NewVocabulary()
	phases     = kit.Phases{words.NewTerm("draw", "ドロー"), words.NewTerm("main", "メイン")}
	fruitNames = []*words.Term{vocabulary.Term("plum", "すもも"), vocabulary.Term("pear", "梨"), vocabulary.Term("melon", "メロン")}
)

const (
	phaseDraw kit.Phase = iota
	phaseMain
)

// fruit is a card, and the points that it scores.
type fruit int

func (f fruit) In(lang text.Lang) string { return fruitNames[f-1].In(lang) }
func (f fruit) String() string           { return fruitNames[f-1].Name }
func (f fruit) Spell() string            { return f.String() }

func fruitNamed(name *words.Term) fruit { return fruit(slices.Index(fruitNames, name) + 1) }

func readFruit(e kit.Edit[*table]) (fruit, error) {
	name, err := e.Line.OneOf(fruitNames...)
	return fruitNamed(name), err
}

// The table.

type table struct {
	kit.Turns
	players [2]struct {
		hand, points int
		basket       *kit.Pile[fruit]
	}
}

var layout = &kit.Layout[*table]{Parts: []kit.Part[*table]{
	{Name: kit.TermTurn, Shared: true, Store: kit.TurnCount(
		func(t *table) text.Text { return text.Num(t.Turn) },
		func(e kit.Edit[*table]) { e.Table.Phase = phaseMain })},
	{Name: vocabulary.Term("hand", "手札"), Store: kit.Counter[*table]{
		At: func(t *table, seat int) *int { return &t.players[seat].hand }}.Store()},
	{Name: vocabulary.Term("points", "得点"), Store: kit.Counter[*table]{
		At: func(t *table, seat int) *int { return &t.players[seat].points }}.Store()},
	{Name: vocabulary.Term("basket", "かご"), Store: kit.PileZone(
		func(t *table, seat int) **kit.Pile[fruit] { return &t.players[seat].basket }, readFruit)},
}}

func newTable(setup *core.Setup) (*table, error) {
	t := &table{Turns: kit.FirstTurn(setup, phases, phaseMain)} // turn 1 has no draw
	t.players[0].hand, t.players[1].hand = startingHand, startingHand
	return t, nil
}

func (t *table) Clone() core.Table {
	clone := *t
	return &clone
}

func (t *table) Waiting() []int { return []int{t.Active} }
func (t *table) HasUsual() bool { return t.Phase == phaseDraw }

func (t *table) Open(r *core.Report) {
	r.Tell("start", ruleTurn, words.Nobody, msgDeal.With(text.Num(startingHand)))
}

func (t *table) TakeUsual(r *core.Report) (bool, error) {
	if !t.HasUsual() {
		return false, nil
	}
	t.players[t.Active].hand++
	t.Phase = phaseMain
	r.Tell("draw", ruleTurn, t.Active, msgDraws.With(t.Seats[t.Active]))
	return true, nil
}

func (t *table) Concede(seat int, r *core.Report) error {
	t.win(r, kit.Other(seat))
	return nil
}

func (t *table) win(r *core.Report, seat int) {
	t.End(ruleWin, seat)
	r.Tell("win", ruleWin, seat, msgWins.With(t.Seats[seat]))
}

// The moves.

var (
	verbStore = vocabulary.Verb("store", "しまう", words.Verb{Usages: []words.Usage{words.NewUsage(
		text.Define("store FRUIT", "しまう 果物"), text.Define("Score a fruit.", "果物を得点にします。"), "", "store pear", "梨をしまう")}})
	verbPass = vocabulary.Verb("pass", "パス", words.Verb{Usages: []words.Usage{words.NewUsage(
		text.Define("pass", "パス"), text.Define("End the turn.", "ターンを終えます。"), "", "pass", "パス")}})

	slotFruit = &talk.Slot{Name: "fruit", Asks: text.Or(fruitNames...), Terms: fruitNames}
	saysStore = &talk.Move{Verb: verbStore, Slots: []*talk.Slot{slotFruit}, Terse: `store {fruit}`, Says: `
		store/take {fruit}; [to [{my}] basket]
		{fruit} を; [かご に]; しまう`}
	saysPass = &talk.Move{Verb: verbPass, Terse: `pass`, Says: kit.SaysEnd}
)

// pass ends the turn, as every move does.
type pass struct{ kit.Actor[*table] }

func passBy(t *table, said *talk.Said) pass {
	return pass{kit.Actor[*table]{Table: t, Seat: kit.Speaker(said, t.Active)}}
}

func readPass(t *table, said *talk.Said) (core.Move, error) { return passBy(t, said), nil }

func (m pass) Spell() string { return "pass" }

// Imply takes the draw for granted.
func (m pass) Imply(r *core.Report) (bool, error) {
	if !m.HasTurn() {
		return false, nil
	}
	return m.Table.TakeUsual(r)
}

func (m pass) Make(r *core.Report) error {
	t := m.Table
	if !m.HasTurn() || t.Phase != phaseMain {
		return core.Refuse(ruleTurn, msgNotNow.With(t.Seats[t.Active], t.PhaseName()))
	}
	t.NextTurn()
	t.Phase = phaseDraw
	r.Tell("turn", ruleTurn, m.Seat, msgEndsTurn.With(m.Name()))
	return nil
}

type store struct {
	pass
	fruit fruit
}

func readStore(t *table, said *talk.Said) (core.Move, error) {
	return store{passBy(t, said), fruitNamed(said.Term(slotFruit))}, nil
}

func (m store) Spell() string { return "store " + m.fruit.Spell() }

// Make may be refused half way, since the match then drops this copy of the table.
func (m store) Make(r *core.Report) error {
	own := &m.Table.players[m.Seat]
	if own.hand == 0 {
		return core.Refuse(ruleStore, msgEmptyHand.With(m.Name()))
	}
	own.hand, own.points = own.hand-1, own.points+int(m.fruit)
	own.basket = own.basket.With(kit.Run[fruit]{Card: m.fruit, Count: 1})
	r.Tell("store", ruleStore, m.Seat, msgStores.With(m.Name(), m.fruit, text.Num(own.points)), m.fruit.String())
	if err := m.pass.Make(r); err != nil {
		return err
	}
	if own.points >= pointsToWin {
		m.Table.win(r, m.Seat)
	}
	return nil
}

// The view. The kit makes the picture and the state from the layout.

func candidates(*table) (lines []string, patterns []text.Text) {
	return []string{"pass"}, []text.Text{verbStore.Usages[0].Form}
}

// The bots.

type dealer struct {
	*core.Deal
	hands [2][]fruit
}

func newDealer(_ *table, deal *core.Deal) (kit.Dealer[*table], error) {
	d := &dealer{Deal: deal}
	for i := range 2 * startingHand {
		d.hands[i%2] = append(d.hands[i%2], anyFruit(d.Shuffle))
	}
	return d, nil
}

func anyFruit(deck *rand.Rand) fruit { return fruit(1 + deck.IntN(len(fruitNames))) }

func (d *dealer) Next(t *table) string {
	hand, name := d.hands[t.Active], t.Seats[t.Active].Spelled
	switch {
	case t.HasUsual():
		return "ok"
	case d.Styles[t.Active] == core.Sensible:
		return name + ": store " + slices.Max(hand).Spell()
	case d.Choose.IntN(2) == 0:
		return name + ": store " + hand[d.Choose.IntN(len(hand))].Spell()
	}
	return name + ": pass"
}

func (d *dealer) Follow(_ *table, events []core.Event) error {
	for _, e := range events {
		switch hand := &d.hands[e.Seat]; e.Type {
		case "draw":
			*hand = append(*hand, anyFruit(d.Shuffle))
		case "store":
			at := slices.IndexFunc(*hand, func(f fruit) bool { return f.String() == e.Cards[0] })
			*hand = slices.Delete(*hand, at, at+1)
		}
	}
	return nil
}

func (d *dealer) Audit(t *table) error {
	for seat, hand := range d.hands {
		if counted := t.players[seat].hand; counted != len(hand) {
			return fmt.Errorf("%s holds %d, but the table says %d", t.Seats[seat].Name, len(hand), counted)
		}
	}
	return nil
}

var (
	msgDeal      = text.Define("Each player takes {0} cards.", "各自{0}枚引きます。")
	msgDraws     = text.Define("{0} draws.", "{0}は1枚引きます。")
	msgStores    = text.Define("{0} stores a {1}, and has {2} points.", "{0}は{1}をしまいます（{2}点）。")
	msgEndsTurn  = text.Define("{0}'s turn ends.", "{0}のターンは終わりです。")
	msgWins      = text.Define("{0} wins!", "{0}の勝ちです！")
	msgNotNow    = text.Define("It is {0}'s {1} phase.", "いまは{0}の{1}フェイズです。")
	msgEmptyHand = text.Define("{0} has no card in hand.", "{0}には手札がありません。")
)

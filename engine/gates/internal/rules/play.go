package rules

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbPlay = Vocabulary.Verb("play", "プレイ 召喚 出す だす 唱える ぷれい cast summon", words.Verb{
	Usages: []words.Usage{
		words.NewUsage(formPlay, helpPlay, givenGates, "play Lancer back", "槍兵を後衛にプレイ"),
		words.NewUsage(formPlayOn, helpPlayOn, givenGates, "Aki: play Spark on Sentry", "Akiが火花を番兵にプレイ"),
	},
})

// playCard is the move `play CARD [front|back] [on TARGET]`.
type playCard struct {
	Actor
	card   *Card
	row    *words.Term // nil if none was named
	target reference
}

var (
	slotPlayed = &talk.Slot{Name: "card", Asks: msgTheCard, Takes: talk.ACard, Side: talk.Own, Unseen: true, IfUnknown: msgOrQuickSpell}
	saysPlay   = &talk.Move{Verb: verbPlay, Slots: []*talk.Slot{slotPlayed, slotRow, slotTarget, slotDirect, slotCost, slotDamage, slotResponding}, Terse: `
		play {card} [,] [[to] {row}] [,] [[on|at|target] {target}] [[to] {row}]`,
		Says: `
		play [down] {card} [down]; [` + aimedAt + `]
		{responding} [with] {card}; [` + aimedAt + `]
		fire {card=spell}; [` + aimedAt + `]
		{card=spell} [go] ({target} | ` + aimedAt + `)
		` + aimedAt + `; with {card=spell}
		{card} (down | come [down] | to field) | [down] come {card}
		(pay {cost} [mana] | {cost} mana) [for] {card}
		({cost} マナ | マナ {cost}) (で|払う); {card} [を!|登場]
		{card} 登場
		[` + aimedNi + `]; {card} を; プレイ
		[` + aimedNi + `]; {card=spell} を; 使う
		{card=spell} で/を; ` + aimedNi + `
		{responding}; {card} を/で; [` + aimedNi + `]`,
		Extras:   paying + `; [[to|up|at] [{my}] {row} [row]]; [from [{my}] hand]; [to [{my}] field]; [{row} に/で]; [手札 から/の]; [場 に]; [affect [down]]`,
		Supposed: `{card=spell}`,
	}
	// These words for playing a card also serve for moving one.
	saysPut = &talk.Move{Verb: verbPlay, Slots: []*talk.Slot{slotPlayed, slotRow}, Answers: `
		put {card} [to|up|at] [{my}] {row} [row]
		{card} [go] (to|up|at) [{my}] {row} [row]
		{card} を/が; {row} に/で; [出す]`,
	}
)

func readPut(t *Table, said *talk.Said) (core.Move, error) {
	c := Compiled(said.One(slotPlayed).Card)
	for _, p := range t.Owned(t.actorIn(PhaseMain, said).Seat) {
		if row := said.Term(slotRow); p.Card == c && p.IsCreature() && placeTerms[p.place] != row {
			move := "move " + p.Label().Spell()
			return nil, &words.Error{Code: words.CodeAmbiguous, Message: msgPlayOrMove.With(t.say("play "+c.Spelled+" "+row.Name, c), t.say(move, c)), Nearest: move}
		}
	}
	return readPlay(t, said)
}

func readPlay(t *Table, said *talk.Said) (_ core.Move, err error) {
	c := Compiled(said.One(slotPlayed).Card)
	m := &playCard{card: c, row: said.Term(slotRow)}
	for row := range said.All(slotRow) {
		if row.Term != m.row {
			return nil, words.Unexpected(row.Word)
		}
	}
	if m.Actor, err = t.actorOfCard(c, c.Quick, said); err != nil {
		return nil, err
	}
	m.target, err = m.readAim(said, c, c.Play)
	if said.One(slotCost) == nil {
		return m, err
	}
	return m, cmp.Or(err, said.CheckNumber(slotCost, t.CostOf(m.Seat, c), msgCostIs, c))
}

// MayPlay reports whether no clause stands against every card.
func (t *Table) MayPlay(seat int) bool {
	return kit.Objection(t, kit.Deed{Event: onPlay, Seat: seat}) == nil
}

// CostOf is the mana that a card would cost a player now.
func (t *Table) CostOf(seat int, c *Card) int { return kit.Cost(t, TermMana, c.InHand(seat), c.Size) }

// LargestPlay is the greatest size that a player can pay for, which a discount or a waiver may raise.
func (t *Table) LargestPlay(seat int) int {
	p := &t.Players[seat]
	largest := min(p.Mana, p.Gates.Count())
	if !t.HasClauses() || t.Cards == nil {
		return largest
	}
	for _, declared := range t.Cards.All() {
		if c := Compiled(declared); c.Size > largest && t.affords(seat, c) {
			largest = c.Size
		}
	}
	return largest
}

// affords reports whether a player has enough gates and mana for a card, whatever its colours.
func (t *Table) affords(seat int, c *Card) bool {
	p, piece := &t.Players[seat], c.InHand(seat)
	return (c.Size <= p.Gates.Count() || kit.Waived(t, RulePlayGates, seat, piece)) &&
		(t.CostOf(seat, c) <= p.Mana || kit.Waived(t, RulePlayMana, seat, piece))
}

// Piece implements kit.Carded.
func (m *playCard) Piece() kit.Piece { return m.card.InHand(m.Seat) }

func (m *playCard) Imply(r *core.Report) (bool, error) {
	return m.reachCardTiming(m.card.Quick, r), nil
}

func (m *playCard) Make(r *core.Report) error {
	t, c, p := m.Table, m.card, m.Own()
	cost := kit.Charge(t, r, TermMana, m.Piece(), c.Size)
	it := Item{Kind: ItemCard, Source: Target{Kind: clause.Stacked, Seat: m.Seat, ID: t.tick(), Card: c}, row: c.placeFor(m.row)}
	aim, err := m.check(r, it, cost)
	if err != nil {
		return err
	}
	levels, err := kit.Attempt(t, r, kit.Deed{Event: onPlay, Seat: m.Seat, Card: m.Piece()})
	if err != nil {
		return err
	}
	m.act()
	p.Hand--
	paid := m.payMana(cost)
	message := msgPlays.With(m.Name(), c, paid, text.Num(p.Mana))
	if aim.Kind != 0 {
		message = msgPlaysOn.With(m.Name(), c, paid, text.Num(p.Mana), t.NameOf(aim))
	}
	r.Tell("play", RulePlayMana, m.Seat, message, c.Name)
	r.Cite(RulePlayGates)
	if c.Colours != nil {
		r.Cite(rulePlayColour)
	}
	m.citeTiming(r)
	it.Target = aim
	t.push(it)
	t.openForResponses(m.Seat)
	if c.Kind != KindSpell { // its `play` triggers wait until it enters
		return m.finish(r, levels, it.targeted()...)
	}
	return m.finish(r, levels, append(it.targeted(), kit.Deed{Event: onPlay, Seat: m.Seat, Card: it.Source.Piece()})...)
}

// placeFor is where the card enters, given the row that was named, or nil.
func (c *Card) placeFor(row *words.Term) Place {
	switch {
	case c.Kind == KindAlter:
		return alters
	case row == TermBack:
		return Back
	}
	return Front
}

func (m *playCard) check(r *core.Report, it Item, cost int) (aim Target, err error) {
	t, c := m.Table, m.card
	if err := r.Enforce(m.checkCardTiming(c, c.Quick)); err != nil {
		return aim, err
	}
	if m.row != nil && c.Kind != KindCreature {
		return aim, core.Refuse(ruleZones, msgOnlyCreaturesInRows.With(c, c.Kind)).Also(ruleZonesKinds)
	}
	if err := m.checkCost(r, cost); err != nil {
		return aim, err
	}
	if p, _ := t.matches(m.target); m.target.label.Card == c && c.Kind != KindSpell && p == nil && c.Play.Kinds&(clause.Buried|clause.Stacked) == 0 {
		return aim, words.Fail(words.CodeUnexpected, msgAimAfterEntry.With(c))
	}
	// A creature's or an alter's target may wait for its trigger.
	if m.target.given || c.Kind == KindSpell || c.Attaches {
		if aim, err = m.checkAim(r, m.target, it); err != nil {
			return aim, err
		}
	}
	if !t.HasRoomFor(m.Seat, c) {
		return aim, words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(MaxCards)))
	}
	return aim, r.Enforce(m.checkPriority())
}

func (t *Table) HasRoomFor(seat int, c *Card) bool {
	return len(t.Stack) < MaxCards && (c.Kind == KindSpell || t.fieldSize(seat)+len(t.Stack) < MaxCards)
}

func (m *playCard) checkCost(r *core.Report, cost int) error {
	c, p := m.card, m.Own()
	size, gates, lacked := text.Num(c.Size), p.Gates.Count(), m.Table.LackedColour(m.Seat, c.coloursAsJudged(r))
	switch {
	case p.Hand == 0:
		return core.Refuse(ruleZones, msgEmptyHand.With(m.Name()))
	case gates < c.Size && !r.Waives(RulePlayGates):
		refusal := core.Refuse(RulePlayGates, msgTooFewGates.With(c, size, m.Name(), text.Num(gates)))
		if p.Mana < cost {
			refusal = refusal.Also(RulePlayMana)
		}
		return refusal.Instead(m.howToPay(lacked))
	case lacked != "" && !r.Waives(rulePlayColour):
		return core.Refuse(rulePlayColour, msgNoGateOfColour.With(c, lacked, m.Name())).Instead(m.howToPay(lacked))
	case p.Mana < cost && !r.Waives(RulePlayMana):
		return core.Refuse(RulePlayMana, msgTooLittleMana.With(c, text.Num(cost), m.Name(), text.Num(p.Mana))).Instead(m.howToPay(lacked))
	}
	return nil
}

func (m *playCard) Spell() string {
	spelled := verbPlay.Name + " " + m.card.Spelled
	if m.row == TermBack {
		spelled += " " + TermBack.Name
	}
	return spelled + m.spellAim(m.target)
}

// resolveCard puts a creature or an alter on the field, or carries a spell out.
func (t *Table) resolveCard(it Item, r *core.Report) {
	c, seat := it.Source.Card, it.Seat()
	r.Cite(ruleStack)
	if c.Kind == KindSpell {
		r.Tell("resolve", ruleZonesKinds, seat, msgSpellResolves.With(t.ItemName(it)), c.Name)
		t.applyAll(it, r)
		t.bury(seat, c, 1)
	} else {
		t.resolvePermanent(it, r)
	}
	if c.text != "" && !t.Over() {
		r.ReadOut(ruleEffects, seat, c, c.Name, c.text)
	}
}

func (t *Table) resolvePermanent(it Item, r *core.Report) {
	if c := it.Source.Card; c.Attaches && !t.present(it.Target) {
		r.Tell("detach", ruleAttach, it.Seat(), msgHostGone.With(t.ItemName(it)), c.Name)
		t.bury(it.Seat(), c, 1)
		return
	}
	p := t.enter(it.Source.Card, it.Seat(), it.row)
	p.fresh = true
	if p.IsCreature() {
		r.Tell("enter", rulePlayEntry, p.Owner, msgEntersRow.With(t.fullName(p), t.StatsOf(p), p.place), p.Card.Name)
	} else {
		r.Tell("enter", ruleZonesKinds, p.Owner, msgEntersField.With(t.fullName(p)), p.Card.Name)
	}
	if p.Card.Attaches {
		p.host = it.Target.ID
		r.Tell("attach", ruleAttach, p.Owner, msgIsAttached.With(t.fullName(p), t.NameOf(it.Target)), p.Card.Name)
	}
	from := len(t.Stack)
	t.raise(r, kit.Deed{Event: onPlay, Seat: p.Owner, Card: p.Piece()})
	for i := from; i < len(t.Stack); i++ {
		if own := &t.Stack[i]; own.Source.ID == p.id && slices.Contains(p.Card.Play.Clauses, own.fired.Clause) && t.present(it.Target) && own.unaimed() {
			own.Target = it.Target
		}
	}
	t.raise(r, kit.Deed{Event: onEnter, Seat: p.Owner, Card: p.Piece()})
}

// howToPay says what a card lacks. A response is most often asked about in a position that was only
// partly set, so there it gives the lines that set the rest.
func (m *playCard) howToPay(lacked Colour) text.Text {
	c, p, cost := m.card, m.Own(), m.Table.CostOf(m.Seat, m.card)
	short := c.Size - p.Gates.Count()
	switch {
	case m.inOwnMain() && (short > 0 || lacked != "") && !m.Table.MayPlaceGate(m.Seat):
		return nil
	case m.inOwnMain() && short > 0:
		return msgGatesFirst.With(text.Num(short), text.Num(short+cost), text.Num(p.Mana))
	case m.inOwnMain() && lacked != "":
		gate := "gate " + lacked.Spell()
		return core.Offer{Text: msgPlaceColour.With(Vocabulary.Say(gate)), Lines: []string{gate}}
	case m.inOwnMain():
		return msgManaComesLater.With(m.Name())
	}
	var lines []text.Text
	set := func(what string) {
		lines = append(lines, words.Quoted(Vocabulary.Say("set "+m.Name().Spelled+" "+what)))
	}
	if short > 0 || lacked != "" {
		set("gates += " + gates{Card: cmp.Or(lacked, cmp.Or(c.Colours...), "red"), Count: max(1, short)}.Spell())
	}
	if p.Mana < cost {
		set("mana " + strconv.Itoa(cost))
	}
	return msgOnlyTheCost.With(text.And(lines...))
}

var (
	formPlay        = text.Define("play CARD [front|back]", "プレイ カード [前衛|後衛]")
	helpPlay        = text.Define("Play a card; a creature goes in front unless you say.", "カードをプレイします。列の指定がなければ前衛です。")
	formPlayOn      = text.Define("play CARD on TARGET", "プレイ カード 対象 名前")
	helpPlayOn      = text.Define("Play a card at a target. A response starts with its player's name.", "対象を選んでプレイします。対応する時は名前を先に書きます。")
	msgOrQuickSpell = text.Define(
		"For a spell that can be a response: card {0} spell size=1 quick on-play=\"damage 2 target\"",
		"対応に使えるスペルの例: カード {0} スペル サイズ=1 クイック プレイ時=「対象に2ダメージ」")
	msgPlayOrMove          = text.Define("That could be “{0}”, from the hand, or “{1}”.", "手札からの「{0}」とも、「{1}」とも読めます。")
	msgTheCard             = text.Define("a card's name", "カード名")
	msgPlays               = text.Define("{0} plays {1} for {2} mana ({3} left).", "{0}はマナ{2}点で{1}をプレイします（残り{3}点）。")
	msgPlaysOn             = text.Define("{0} plays {1} on {4} for {2} mana ({3} left).", "{0}は{4}を対象に、マナ{2}点で{1}をプレイします（残り{3}点）。")
	msgOnlyCreaturesInRows = text.Define("Only a creature stands in a row, and {0} is of the kind “{1}”.", "前衛や後衛に置けるのはクリーチャーだけで、{0}は{1}です。")
	msgAimAfterEntry       = text.Define(
		"{0} is not on the field yet. Play it with no target, and choose with “on” when it has entered.",
		"{0}はまだ場にありません。対象なしでプレイし、場に出てから「対象」で選んでください。")
	msgNoRoom = text.Define(
		"The limit is {0} cards on one player's field, and {0} on the stack.",
		"カードの上限は、1人の場に{0}枚、スタックに{0}枚です。")
	msgEmptyHand   = text.Define("{0} has no card in hand.", "{0}には手札がありません。")
	msgTooFewGates = text.Define(
		"{0} has size {1}, so it needs {1} {1|gate|gates}, and {2} has {3}.",
		"{0}はサイズ{1}なのでゲートが{1}枚必要ですが、{2}のゲートは{3}枚です。")
	msgNoGateOfColour = text.Define("{0} is {1}, and {2} has no gate of that colour.", "{0}は{1}のカードですが、{2}にはその色のゲートがありません。")
	msgTooLittleMana  = text.Define("{0} costs {1} mana, and {2} has {3}.", "{0}にはマナが{1}点必要ですが、{2}のマナは{3}点です。")
	msgSpellResolves  = text.Define("{0} resolves, and goes to the graveyard.", "{0}を解決し、墓地に置きます。")
	msgEntersRow      = text.Define("{0} ({1}) enters the {2} row.", "{0}（{1}）が{2}に出ます。")
	msgEntersField    = text.Define("{0} enters the field.", "{0}が場に出ます。")
	msgGatesFirst     = text.Define(
		"{0} more {0|gate|gates} and the card would take {1} mana in all, out of {2}.",
		"あと{0}枚のゲートとこのカードで、マナは合計{1}点必要です（いま{2}点）。")
	msgPlaceColour = text.Define("“{0}” places one.", "「{0}」で置けます。")
	msgOnlyTheCost = text.Define(
		"The timing is right. If the real table has enough, bring the referee up to date, as with {0}.",
		"タイミングは問題ありません。実際の卓では足りているなら、{0}のように入力して合わせてください。")
)

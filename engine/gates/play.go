package gates

import (
	"cmp"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbPlay = vocabulary.Verb("play", "プレイ 召喚 出す だす 唱える ぷれい cast summon", words.Verb{
	Singular: true,
	Frame:    []words.Role{{Particles: "を", Needed: true}, {Particles: "に へ"}, {Marker: termOn}},
	Usages: []words.Usage{
		words.NewUsage(formPlay, helpPlay, givenGates, "play Lancer back", "槍兵を後衛にプレイ"),
		words.NewUsage(formPlayOn, helpPlayOn, givenGates, "Aki: play Spark on Sentry", "Akiが火花を番兵にプレイ"),
	},
})

// playCard is the move `play CARD [front|back] [on TARGET]`.
type playCard struct {
	actor
	card   *card
	row    *words.Term // nil if none was named
	target reference
}

func readPlay(t *table, line *words.Line) (core.Move, error) {
	if seat := line.Seats.Find(line.Peek()); seat != words.Nobody && line.Ahead(1).IsMark("/") {
		return nil, words.Fail(words.CodeUnexpected, msgNameThePlayer.With(t.Seats[seat], text.Raw(t.Seats[seat].Spelled)))
	}
	c, err := t.readDeclared(line)
	if err != nil {
		return nil, orDeclareAs(err, msgOrQuickSpell, line)
	}
	m := &playCard{card: c, row: takeRow(line)}
	if m.actor, err = t.actorOfCard(c, c.quick, line); err != nil {
		return nil, err
	}
	if m.target, err = m.readAim(line, c, c.on[onPlay]); err != nil {
		return nil, err
	}
	if m.row == nil {
		m.row = takeRow(line)
	}
	return m, nil
}

func (m *playCard) Imply(r *core.Report) (bool, error) {
	return m.reachCardTiming(m.card.quick, r), nil
}

func (m *playCard) Make(r *core.Report) error {
	t, c, p := m.Table, m.card, m.own()
	aim, err := m.check()
	if err != nil {
		return err
	}
	m.act()
	p.hand--
	p.mana -= c.size
	message := msgPlays.With(m.Name(), c, text.Num(c.size), text.Num(p.mana))
	if aim.kind != 0 {
		message = msgPlaysOn.With(m.Name(), c, text.Num(c.size), text.Num(p.mana), t.nameOf(aim))
	}
	r.Tell("play", rulePlayMana, m.Seat, message, c.Name)
	r.Cite(rulePlayGates)
	if c.colour != "" {
		r.Cite(rulePlayColour)
	}
	m.citeTiming(r)
	t.stack = append(t.stack, item{kind: itemCard, source: target{seat: m.Seat, card: c}, target: aim, row: m.zone()})
	t.givePriority(m.Seat)
	return nil
}

func (m *playCard) zone() zone {
	switch {
	case m.card.Kind == kindAlter:
		return alters
	case m.row == termBack:
		return back
	}
	return front
}

func (m *playCard) check() (aim target, err error) {
	t, c := m.Table, m.card
	if err := m.checkCardTiming(c, c.quick); err != nil {
		return aim, err
	}
	if m.row != nil && c.Kind != kindCreature {
		return aim, core.Refuse(ruleZones, msgOnlyCreaturesInRows.With(c, c.Kind)).Also(ruleZonesKinds)
	}
	if err := m.checkCost(); err != nil {
		return aim, err
	}
	if p, _ := t.matches(m.target); m.target.label.card == c && c.Kind != kindSpell && p == nil {
		return aim, words.Fail(words.CodeUnexpected, msgAimAfterEntry.With(c))
	}
	// A creature's or an alter's target may wait for its trigger.
	if m.target.given || c.Kind == kindSpell {
		if aim, err = m.checkAim(m.target, c, c.on[onPlay]); err != nil {
			return aim, err
		}
	}
	if !t.hasRoomFor(m.Seat, c) {
		return aim, words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(maxCards)))
	}
	return aim, m.checkPriority()
}

func (t *table) hasRoomFor(seat int, c *card) bool {
	return len(t.stack) < maxCards && (c.Kind == kindSpell || t.fieldSize(seat)+len(t.stack) < maxCards)
}

func (m *playCard) checkCost() error {
	c, p := m.card, m.own()
	size, gates := text.Num(c.size), p.gates.count()
	switch {
	case p.hand == 0:
		return core.Refuse(ruleZones, msgEmptyHand.With(m.Name()))
	case gates < c.size:
		refusal := core.Refuse(rulePlayGates, msgTooFewGates.With(c, size, m.Name(), text.Num(gates)))
		if p.mana < c.size {
			refusal = refusal.Also(rulePlayMana)
		}
		return refusal.Instead(m.howToPay())
	case m.Table.lacksColour(m.Seat, c):
		return core.Refuse(rulePlayColour, msgNoGateOfColour.With(c, c.colour, m.Name())).Instead(m.howToPay())
	case p.mana < c.size:
		return core.Refuse(rulePlayMana, msgTooLittleMana.With(c, size, m.Name(), text.Num(p.mana))).Instead(m.howToPay())
	}
	return nil
}

func (t *table) lacksColour(seat int, c *card) bool {
	return c.colour != "" && t.Options.Is(optionColour, choiceMatch) && t.players[seat].gates.index(c.colour) < 0
}

func (m *playCard) Spell() string {
	spelled := verbPlay.Name + " " + m.card.Spelled
	if m.row == termBack {
		spelled += " " + termBack.Name
	}
	return spelled + m.spellAim(m.target)
}

// resolveCard puts a creature or an alter on the field, or carries a spell out.
func (t *table) resolveCard(it item, r *core.Report) {
	c, seat := it.source.card, it.seat()
	r.Cite(ruleStack)
	if c.Kind == kindSpell {
		r.Tell("resolve", ruleZonesKinds, seat, msgSpellResolves.With(t.itemName(it)), c.Name)
		t.applyAll(it, r)
		t.bury(seat, c, 1)
	} else {
		t.resolvePermanent(it, r)
	}
	if c.text != "" && !t.Over() {
		r.Tell("text", ruleEffects, seat, msgFreeText.With(c, text.Raw(c.text)), c.Name)
	}
}

func (t *table) resolvePermanent(it item, r *core.Report) {
	p := t.enter(it.source.card, it.seat(), it.row)
	p.fresh = true
	if p.isCreature() {
		r.Tell("enter", rulePlayEntry, p.owner, msgEntersRow.With(t.fullName(p), t.statsOf(p), p.zone), p.card.Name)
	} else {
		r.Tell("enter", ruleZonesKinds, p.owner, msgEntersField.With(t.fullName(p)), p.card.Name)
	}
	if t.trigger(p.target(), onPlay); t.present(it.target) {
		t.stack[len(t.stack)-1].target = it.target
	}
}

// howToPay says what a card lacks. A response is most often asked about in a position that was only
// partly set, so there it gives the lines that set the rest.
func (m *playCard) howToPay() text.Text {
	t, c, p := m.Table, m.card, m.own()
	short, lacksColour := c.size-p.gates.count(), t.lacksColour(m.Seat, c)
	switch {
	case m.inOwnMain() && short > 0:
		return msgGatesFirst.With(text.Num(short), text.Num(short+c.size), text.Num(p.mana))
	case m.inOwnMain() && lacksColour:
		return msgPlaceColour.With(vocabulary.Say("gate " + c.colour.Spell()))
	case m.inOwnMain():
		return msgManaComesLater.With(m.Name())
	}
	var lines []text.Text
	set := func(what string) {
		lines = append(lines, words.Quoted(vocabulary.Say("set "+m.Name().Spelled+" "+what)))
	}
	if short > 0 || lacksColour {
		set("gates += " + gates{Card: cmp.Or(c.colour, "red"), Count: max(1, short)}.Spell())
	}
	if p.mana < c.size {
		set("mana " + strconv.Itoa(c.size))
	}
	return msgOnlyTheCost.With(text.And(lines...))
}

var (
	formPlay         = text.Define("play CARD [front|back]", "プレイ カード [前衛|後衛]")
	helpPlay         = text.Define("Play a card; a creature goes in front unless you say.", "カードをプレイします。列の指定がなければ前衛です。")
	formPlayOn       = text.Define("play CARD on TARGET", "プレイ カード 対象 名前")
	helpPlayOn       = text.Define("Play a card at a target. A response starts with its player's name.", "対象を選んでプレイします。対応する時は名前を先に書きます。")
	msgNameThePlayer = text.Define("To say that {0} plays the card, start the line with “{1}:”.", "{0}がプレイするなら、行の頭に「{1}:」か「{1}が」と書いてください。")
	msgOrQuickSpell  = text.Define(
		"For a spell that can be a response: card {0} spell size=1 quick on-play=\"damage 2 target\"",
		"対応に使えるスペルの例: カード {0} スペル サイズ=1 クイック プレイ時=「対象に2ダメージ」")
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
	msgFreeText       = text.Define(
		"{0} says: “{1}” Carry that out, and record any change with “set”.",
		"{0}のテキスト:「{1}」これを処理し、変化があれば「設定」で入力してください。")
	msgEntersRow   = text.Define("{0} ({1}) enters the {2} row.", "{0}（{1}）が{2}に出ます。")
	msgEntersField = text.Define("{0} enters the field.", "{0}が場に出ます。")
	msgGatesFirst  = text.Define(
		"{0} more {0|gate|gates} and the card would take {1} mana in all, out of {2}.",
		"あと{0}枚のゲートとこのカードで、マナは合計{1}点必要です（いま{2}点）。")
	msgPlaceColour = text.Define("“{0}” places one.", "「{0}」で置けます。")
	msgOnlyTheCost = text.Define(
		"The timing is right. If the real table has enough, bring the referee up to date, as with {0}.",
		"タイミングは問題ありません。実際の卓では足りているなら、{0}のように入力して合わせてください。")
)

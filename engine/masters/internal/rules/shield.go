package rules

import (
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbShield = Vocabulary.Verb("shield", shieldForms, words.Verb{Usages: []words.Usage{
	words.NewUsage(formShieldHand, helpShieldHand, givenAttack, "shield hand", "シールドを手札に加える"),
	words.NewUsage(FormShieldSummon, helpShieldSummon, givenAttack, "shield summon 7H", "シールドから♥7を召喚"),
	words.NewUsage(FormShieldGrave, helpShieldGrave, givenAttack, "shield grave 7H", "シールドの♥7を墓地に送る"),
	words.NewUsage(FormShieldJoker, helpShieldJoker, givenAttack, "shield joker draw", "シールドのジョーカーでドロー"),
}})

// shieldChoice is what the owner of a broken shield does with it.
type shieldChoice struct {
	Actor
	choice *words.Term // where the card goes, or that its effect is used
	cards  []pack.Card // what the shield is said to be
	effect jokerEffect // when it is used as a joker
}

var (
	slotShield  = &talk.Slot{Name: "card", Asks: msgTheShieldsCard, Takes: talk.ACard, Side: talk.Own, Many: true}
	shieldSlots = []*talk.Slot{slotShield}

	saysShieldHand = &talk.Move{Verb: verbShield, Slots: shieldSlots, Terse: `shield hand [{card}]`, Says: `
		take the-shield [{card}] [to [{my}] hand]
		the-shield [go] to [{my}] hand
		the-shield を; 手札 に; [取る]
		the-shield を; 取る`,
		Answers: `
		[take [card]] [go] [to] [{my}] hand; [not trigger]
		keep [card] [in [{my}] hand]; [not trigger]
		take {card} to [{my}] hand
		[{card} を]; 手札 に/で; [取る]; [トリガー ない]`,
	}
	saysShieldSummon = &talk.Move{Verb: verbShield, Slots: shieldSlots, Terse: `shield summon {card}`, Says: `
		summon the-shield [was] {card} [down]
		the-shield [was]; summon [down] {card}
		summon {card} from the-shield
		{card} (in|from) the-shield; summon
		the-shield [was] {card}; (summon [down]|to field)
		the-shield から/の/で/を/が; {card} (を|だった [because]); 召喚`,
		Answers: `
		[it] was {card}; (summon [down]|to field)
		(summon it|trigger [summon]|flip) {card}; [summon]
		summon {card} free
		{card} だった [because]; 召喚
		(トリガー [で]|そのまま|free); {card} を; 召喚`,
		Extras: `[peeking]; [to [{my}] field]; [free]; [場 に]; [トリガー [発動]]`,
	}
	saysShieldGrave = &talk.Move{Verb: verbShield, Slots: shieldSlots, Terse: `shield grave {card}`, Says: `
		discard the-shield [was] {card}
		the-shield; [was] {card}; (discard | [send|go] to [{my}] graveyard)
		send the-shield [{card}] to [{my}] graveyard; [[was] {card}]
		discard {card} from the-shield
		(the-shield の/を/から/が|broken); {card} (を|だった [because]); (墓地 に [送る]|捨てる)`,
		Answers: `
		discard {card} | graveyard {card}
		[[it] was|send] {card}; ([send|go] to [{my}] graveyard | discard)
		{card} (を|だった [because]); (墓地 に [送る]|捨てる)`,
		Extras: `[peeking]`,
	}
	// Only a joker has an effect to use, which the rules say of any other card.
	saysShieldEffect = &talk.Move{Verb: verbShield, Slots: shieldSlots, Terse: `shield effect {card}`, Says: `
		use effect of the-shield {card}
		the-shield の {card} の 効果 を 使う`,
	}
	saysShieldAlone = &talk.Move{Verb: verbShield, Slots: []*talk.Slot{slotEffect}, Terse: `shield [{effect}]`}
	saysShieldJoker = jokerSentences(verbShield, `shield [effect] joker`,
		`([use] the-shield [was] joker [use] | the-shield [was] use joker | [use] joker from the-shield)`,
		`the-shield の/から/を/で/が [効果] ジョーカー [だった [because]] [の 効果] (で|を 使う)`,
		jokerEffects(`([it] was|trigger|flip) joker [use]`, `(ジョーカー だった [because] | トリガー [で|の] ジョーカー で)`))
)

var shieldChoiceOf = map[*talk.Move]*words.Term{
	saysShieldHand: TermHand, saysShieldSummon: termSummon, saysShieldGrave: termGrave, saysShieldEffect: termEffect,
}

func readShield(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &shieldChoice{Actor: t.defenderUnlessNamed(said), choice: shieldChoiceOf[said.Move]}
	if m.choice == TermHand && said.One(slotShield) != nil {
		return nil, &words.Error{Code: words.CodeUnexpected, Message: msgShieldStaysHidden, Nearest: "shield hand"}
	}
	switch m.cards, err = cardsIn(said, slotShield); {
	case err != nil || m.choice == TermHand:
		return m, err
	case len(m.cards) == 0:
		return nil, words.Missing(msgTheShieldsCard)
	case m.choice == termEffect && m.cards[0] == pack.Joker:
		return nil, words.Missing(slotEffect.Asks)
	case m.choice != termSummon && len(m.cards) > 1:
		return nil, words.Fail(words.CodeUnexpected, msgOneCardOnly.With(m.cards[1]))
	}
	return m, nil
}

func readShieldJoker(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &shieldChoice{Actor: t.defenderUnlessNamed(said), choice: termEffect, cards: []pack.Card{pack.Joker}}
	m.effect, err = m.readEffect(said)
	return m, err
}

func askShieldChoice(*Table, *talk.Said) (core.Move, error) {
	return nil, words.Missing(shieldChoices())
}

// shieldWaits reports whether a shield is broken, or is about to be.
func (t *Table) shieldWaits() bool {
	defender := &t.Players[t.Defender()]
	return t.ShieldBroken || t.Attack.Waits() && (t.Attack.Target == pack.None && defender.Shields > 0 || defender.Unchosen > 0)
}

func (m *shieldChoice) Imply(r *core.Report) (bool, error) {
	return m.Table.shieldWaits() && m.Table.Attack.Waits() && m.defends() && m.Table.TakeOneUsual(r), nil
}

func (m *shieldChoice) Make(r *core.Report) error {
	t := m.Table
	if !t.ShieldBroken || !m.defends() {
		return core.Refuse(ruleShieldChoice, msgNoBrokenShield.With(m.Name())).Instead(t.pendingAnswer())
	}
	t.ShieldBroken = false
	var events []*clause.Event
	card := kit.Piece{}
	switch {
	case m.choice == termSummon:
		events, card = []*clause.Event{onSummon}, OnField(m.Seat, m.cards[0])
	case m.effect.kind != nil:
		events, card = []*clause.Event{onJoker}, inHand(m.Seat, pack.Joker)
	}
	levels, err := m.attempt(r, card, events...)
	if err != nil {
		return err
	}
	if m.choice == termGrave { // which must stay open to a player who is at every limit
		levels = nil
	}
	if err := m.carryOut(r); err != nil {
		return err
	}
	return m.finish(r, levels, card, append(events, onShield)...)
}

func (m *shieldChoice) carryOut(r *core.Report) error {
	t := m.Table
	if m.choice == TermHand {
		m.Own().Hand++
		t.Unseen.Pocket(m.Seat)
		r.Tell(EventShieldHand, ruleShieldChoice, m.Seat, msgShieldToHand.With(m.Name()))
		return nil
	}
	if err := m.checkCard(); err != nil {
		return err
	}
	card := m.cards[0]
	switch m.choice {
	case termSummon:
		m.arrive(pack.StackOf(card))
		r.Tell(EventShieldSummon, ruleShieldChoice, m.Seat, msgShieldSummoned.With(m.Name(), card), card.String())
		r.Cite(ruleSummonSpecial)
	case termGrave:
		r.Tell(EventShieldGrave, ruleShieldChoice, m.Seat, msgShieldDiscarded.With(m.Name(), card), card.String())
		t.toGraveyard(r, m.Seat, pack.StackOf(card))
		t.drawForAces(r)
	default:
		r.Tell(EventShieldJoker, ruleShieldEffect, m.Seat, msgShieldJoker.With(m.Name()), card.String())
		r.Cite(ruleShieldChoice, ruleJoker)
		return m.effect.happen(r, m.Actor)
	}
	return nil
}

func (m *shieldChoice) checkCard() error {
	card := m.cards[0]
	switch {
	case m.choice == termSummon:
		if err := refuseSpecial(m.cards); err != nil {
			return err
		}
	case m.choice == termEffect && card != pack.Joker:
		refusal := core.Refuse(ruleShieldEffect, msgNoShieldEffect.With(card)).Instead(msgType.With(shieldChoices()))
		if !hasEffect(card.Rank()) {
			return refusal.Also(ruleEffectsNone)
		}
		return refusal
	case m.effect.kind == TermNegate:
		return core.Refuse(ruleShieldEffect, msgShieldCannotNegate).Also(ruleJokerNegate).Instead(msgKeepToNegate.With(quoteLine("shield hand")))
	}
	if impossible := m.turnUpShield(card); impossible != nil {
		return impossible
	}
	return nil
}

func (m *shieldChoice) Spell() string {
	switch m.choice {
	case TermHand:
		return "shield hand"
	case termEffect:
		return "shield " + m.effect.spell()
	}
	return "shield " + m.choice.Name + " " + m.cards[0].String()
}

func (t *Table) shieldComesFirst() *core.Refusal {
	return core.Refuse(ruleShieldChoice, msgShieldFirst.With(t.Seats[t.Defender()])).Instead(msgType.With(shieldChoices()))
}

var (
	helpShieldHand   = text.Define("Take your broken shield in hand.", "割れたシールドを手札に加える。")
	helpShieldSummon = text.Define("Summon it free.", "割れたシールドを場に出す。")
	helpShieldGrave  = text.Define("Put it in your graveyard.", "割れたシールドを墓地に置く。")
	helpShieldJoker  = text.Define(
		"Use it as a joker: right, draw, destroy or take.",
		"ジョーカーとして使う。効果は召喚権、ドロー、破壊、回収。")
	msgShieldStaysHidden = text.Define(
		"A shield that goes to the hand is not shown, so name no card.",
		"手札に加えるシールドは見せないので、カード名は書きません。")
	msgTheShieldsCard = text.Define("the card that the shield turned out to be", "割れたシールドのカード名")
	msgNoBrokenShield = text.Define(
		"{0} has no broken shield to choose for.",
		"{0}には、使い道を選べる割れたシールドがありません。")
	msgShieldToHand   = text.Define("{0} takes the broken shield in hand.", "{0}は割れたシールドを手札に加えます。")
	msgShieldSummoned = text.Define(
		"{0} summons the broken shield, {1}, which now guards the rest.",
		"{0}は割れたシールドの{1}を場に出します。")
	msgShieldDiscarded = text.Define(
		"{0} puts the broken shield, {1}, in the graveyard.",
		"{0}は割れたシールドの{1}を墓地に置きます。")
	msgShieldJoker = text.Define(
		"{0} plays the broken shield, a joker, into the graveyard.",
		"{0}は割れたシールドのジョーカーを使い、墓地に置きます。")
	msgNoShieldEffect = text.Define(
		"{0} has no effect to use from a shield; only a joker has.",
		"{0}にはシールドから使える効果がありません。使えるのはジョーカーだけです。")
	msgShieldCannotNegate = text.Define(
		"A joker negates only from the hand, and this attack is already over.",
		"攻撃を無効にできるのは手札のジョーカーだけで、この攻撃はもう終わっています。")
	msgKeepToNegate = text.Define("{0} keeps it for the next attack.", "{0}なら次の攻撃に備えられます。")
	msgShieldFirst  = text.Define(
		"A shield is broken, and {0} must first choose what becomes of it.",
		"シールドが割れるので、先に{0}がその使い道を選びます。")
)

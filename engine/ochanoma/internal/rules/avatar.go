package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbAvatar = Vocabulary.Verb("avatar", "アバター あばたー 選択 選ぶ", words.Verb{Everyone: true, Usages: []words.Usage{
	words.NewUsage(named(FormAvatar), helpAvatar, givenCards, "Aki: avatar Pioneer", "Aki: アバター 開拓者"),
}})

// chooseAvatar is the one move of the set-up.
type chooseAvatar struct {
	Actor
	card *Card
}

var (
	slotAvatar = &talk.Slot{Name: "card", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Unseen: true}
	saysAvatar = &talk.Move{Verb: verbAvatar, Slots: []*talk.Slot{slotAvatar}, Terse: `avatar {card}`, Says: `
		choose [{my}] avatar {card}
		choose {card} (as|for) [{my}] avatar
		give [{actor}] {card=avatar}
		[{my}] avatar [[will] be] {card}
		[{my}] アバター に/を/として; {card} を/に/で; [選ぶ|出す]`,
		Answers: `
		[[will|'ll] be | choose | use | summon [down] | set down | (go|play|start) [with|as|for] | want | as] {card=avatar} [as [{my}] avatar]
		{card=avatar} を/に/で; [選ぶ|出す|使う|始める|go]`,
	}
)

func readAvatar(a Actor, said *talk.Said) (core.Move, error) {
	return &chooseAvatar{a, CardOf(said.One(slotAvatar).Card)}, nil
}

func (m *chooseAvatar) Make(r *core.Report) error {
	seats := []int{m.Seat}
	if m.Seat == words.Everyone {
		seats = m.Table.AllWho(LacksAvatar)
		r.ActedFor = seats
	}
	due := len(seats) > 0 && LacksAvatar(&m.Table.Players[seats[0]]) && !m.Table.IsOut(seats[0])
	switch {
	case m.Table.Phase != PhaseSetup && !due && (len(seats) == 0 || !r.Waives(RuleSetup)):
		return core.Refuse(RuleSetup, msgAvatarsChosen).Also(ruleCraftAvatar).Instead(msgCraftAnAvatar)
	case m.card.Kind != Avatar:
		return core.Refuse(RuleSetup, msgNotAnAvatar.With(m.card)).Instead(m.Table.avatarChoices())
	case m.Table.IsOut(seats[0]):
		return m.Table.refuseOut(m.Seat)
	case !due && !r.Waives(RuleSetup):
		return core.Refuse(RuleSetup, msgHasAvatar.With(m.Name(), m.Own().Avatar))
	case due && m.Table.Phase != PhaseSetup:
		r.Cite(ruleJoin)
	}
	for _, seat := range seats {
		if err := m.Table.CheckSupply(m.card); err != nil {
			return err
		}
		m.Table.Actor(seat).become(m.card)
		r.Tell("avatar", RuleSetup, seat, msgSetsOut.With(m.Table.Seats[seat], describeAvatar(m.card)), m.card.Name)
	}
	readOutText(r, m.Seat, m.card)
	m.Table.MoveOn(r)
	return nil
}

func (m *chooseAvatar) Spell() string { return "avatar " + m.card.Spelled }

// AvatarWaits reports whether anyone has yet to choose one.
func (t *Table) AvatarWaits() bool { return t.FirstWho(LacksAvatar) != words.Nobody }

func describeAvatar(c *Card) text.Text {
	return msgAvatarStats.With(c, text.Num(c.Level), text.Num(c.ATK), text.Num(c.DEF), text.Num(c.Mana))
}

func readOutText(r *core.Report, seat int, c *Card) {
	if c.text != "" {
		r.ReadOut(ruleEffects, seat, c, c.Name, c.text)
		r.Cite(ruleFreeText)
	}
}

// MostOffered keeps a list of choices short enough to read.
const MostOffered = 40

// Declared lists the first cards that pass a test.
func (t *Table) Declared(fits func(*Card) bool) []*Card {
	var found []*Card
	for _, declared := range t.Cards.All() {
		if c := CardOf(declared); fits(c) && len(found) < MostOffered {
			found = append(found, c)
		}
	}
	return found
}

// avatarChoices leaves out the avatars that are meant to be crafted, if there are others.
func (t *Table) avatarChoices() text.Text {
	avatars := t.Declared(func(c *Card) bool { return c.Kind == Avatar && HasNoRecipe(c) })
	if avatars == nil {
		avatars = t.Declared(Is(Avatar))
	}
	if avatars == nil {
		return msgNoAvatars
	}
	return msgAvatarChoices.With(text.Or(avatars...))
}

func (t *Table) stillSettingUp() *core.Refusal {
	waiting := t.Waiting()
	return core.Refuse(RuleSetup, msgAvatarsFirst.With(t.Seats.At(waiting))).Also(RulePhases).Instead(t.avatarChoices())
}

var (
	FormAvatar       = text.Define("avatar CARD", "アバター カード")
	helpAvatar       = text.Define("Set out your avatar. Turn 1 starts when all have one.", "AVATARを出します。全員がそろうと第1ターンです。")
	msgAvatarsChosen = text.Define("Avatars are chosen only before the first turn.", "AVATARを選べるのは第1ターンの前だけです。")
	msgCraftAnAvatar = text.Define("An avatar that lists materials can be crafted to replace yours.", "材料の書かれたAVATARなら、製造して入れ替えられます。")
	msgNotAnAvatar   = text.Define("{0} is not an avatar.", "{0}はAVATARではありません。")
	msgHasAvatar     = text.Define("{0} has an avatar already: {1}.", "{0}はすでに{1}を出しています。")
	msgSetsOut       = text.Define("{0} sets out {1}.", "{0}は{1}を場に出します。")
	msgAvatarStats   = text.Define("{0} (level {1}, ATK {2}, DEF {3}, MANA {4})", "{0}（レベル{1}、ATK{2}、DEF{3}、MANA{4}）")
	msgNoAvatars     = text.Define("No avatar is declared yet: “cards starter” loads a set of ours.", "AVATARがまだ宣言されていません。「カード一覧 スターター」で付属のセットを読み込めます。")
	msgAvatarChoices = text.Define("Type “NAME: avatar CARD” with {0}.", "「名前: アバター カード」で選べます。候補は{0}です。")
	msgAvatarsFirst  = text.Define("Play starts when everyone has an avatar. Still to choose: {0}.", "全員がAVATARを出すまでゲームは始まりません。まだの人: {0}。")
)

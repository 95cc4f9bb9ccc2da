package ochanoma

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// chooseAvatar is the one move of the set-up.
type chooseAvatar struct {
	actor
	card *card
}

func (a actor) parseAvatar(line *words.Line) (core.Move, error) {
	c, err := a.readCard(line)
	return &chooseAvatar{a, c}, err
}

func (m *chooseAvatar) Imply(*core.Report) (bool, error) { return false, nil }

func (m *chooseAvatar) Make(r *core.Report) error {
	seats := []int{m.seat}
	switch {
	case m.phase != termSetup:
		return core.Refuse(ruleSetup, msgAvatarsChosen).Also(ruleCraftAvatar).Instead(msgCraftAnAvatar)
	case m.card.kind != avatar:
		return core.Refuse(ruleSetup, msgNotAnAvatar.With(m.card)).Instead(m.avatarChoices())
	case m.seat == words.Everyone:
		seats = m.Waiting()
	case m.self().out:
		return m.isOut(m.seat)
	case m.self().avatar != nil:
		return core.Refuse(ruleSetup, msgHasAvatar.With(m.name(), m.self().avatar))
	}
	for _, seat := range seats {
		if err := m.checkSupply(m.card); err != nil {
			return err
		}
		m.players[seat].become(m.card)
		r.Tell("avatar", ruleSetup, seat, msgSetsOut.With(m.Seats[seat], describeAvatar(m.card)), m.card.Name)
	}
	remind(r, m.seat, m.card)
	m.moveOn(r)
	return nil
}

func (m *chooseAvatar) Spell() string { return "avatar " + m.card.Spelled }

func describeAvatar(c *card) text.Text {
	return msgAvatarStats.With(c, text.Num(c.level), text.Num(c.atk), text.Num(c.def), text.Num(c.mana))
}

// remind reads out a card's free text, which the referee cannot carry out.
func remind(r *core.Report, seat int, c *card) {
	if c.text != "" {
		r.Tell("text", ruleEffects, seat, msgFreeText.With(c, text.Raw(c.text)), c.Name)
	}
}

// mostOffered keeps a list of choices short enough to read.
const mostOffered = 40

// declared lists the first cards that pass a test.
func (t *table) declared(fits func(*card) bool) []*card {
	var found []*card
	for _, declared := range t.Cards.All() {
		if c := cardOf(declared); fits(c) && len(found) < mostOffered {
			found = append(found, c)
		}
	}
	return found
}

// avatarChoices leaves out the avatars that are meant to be crafted, if there are others.
func (t *table) avatarChoices() text.Text {
	avatars := t.declared(func(c *card) bool { return c.kind == avatar && isFree(c) })
	if avatars == nil {
		avatars = t.declared(is(avatar))
	}
	if avatars == nil {
		return msgNoAvatars
	}
	return msgAvatarChoices.With(text.Or(avatars...))
}

func (t *table) stillSettingUp() *core.Refusal {
	waiting := t.Waiting()
	return core.Refuse(ruleSetup, msgAvatarsFirst.With(t.names(waiting))).Also(rulePhases).Instead(t.avatarChoices())
}

package gates

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// say is a suggested line, whose Japanese has the Japanese terms and the card's Japanese name.
func (t *table) say(line string, c *card) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		at := -1
		if c != nil && lang == text.Japanese {
			at = strings.LastIndex(line, c.Spelled)
		}
		if at < 0 || t.isPlayersName(c) {
			return vocabulary.Say(line).In(lang)
		}
		return vocabulary.Say(line[:at] + vocabulary.Spell(c.In(lang)) + line[at+len(c.Spelled):]).In(lang)
	})
}

func (t *table) sayTarget(aim target, by int) text.Text {
	return t.say(t.spellTarget(aim, by), aim.card)
}

// listTargets quotes the first few ways to finish a line.
func (t *table) listTargets(targets []target, prefix string, by int) text.Text {
	const most = 6
	var lines []text.Text
	for _, aim := range targets[:min(most, len(targets))] {
		lines = append(lines, msgQuoted.With(t.say(prefix+t.spellTarget(aim, by), aim.card)))
	}
	if len(targets) > most {
		lines = append(lines, msgAnother)
	}
	return text.Or(lines...)
}

func (t *table) howToAim() text.Text {
	it := t.stack[t.undecided()]
	return msgTypeOneOf.With(t.listTargets(t.targets(it.ability().targets), "on ", it.seat()))
}

func (t *table) howToOrder() text.Text {
	names := t.triggerNames(t.unorderedGroup())
	slices.Reverse(names)
	return msgHowToOrder.With(text.Join(" ", names...))
}

func (t *table) howToTarget() text.Text {
	return msgTypeOneOf.With(t.listTargets(t.attackTargets(), "target ", t.active()))
}

func (t *table) openTargets() text.Text {
	return msgOpenTargets.With(t.listTargets(t.attackTargets(), "", t.active()))
}

// pastTheGuard adds that an attacker's own trigger might yet remove the guard.
func (t *table) pastTheGuard() text.Text {
	c := t.fight.attacker.card
	if t.attacking() || (c.on[onAttack].targets|c.on[onFight].targets)&aCreature == 0 {
		return t.openTargets()
	}
	attacker := t.label(t.find(t.fight.attacker.id))
	return text.Sentences(t.openTargets(), msgTriggerFirst.With(attacker, t.say("attack "+attacker.spell(), c)))
}

// howToPay says what a card lacks. A response is most often asked about in a position that was only
// partly set, so there it gives the lines that set the rest.
func (m *playCard) howToPay() text.Text {
	t, c, p := m.table, m.card, m.player()
	short, lacksColour := c.size-p.gates.count(), t.lacksColour(m.seat, c)
	switch {
	case m.atLeisure() && short > 0:
		return msgGatesFirst.With(text.Num(short), text.Num(short+c.size), text.Num(p.mana))
	case m.atLeisure() && lacksColour:
		return msgPlaceColour.With(vocabulary.Say("gate " + c.colour.spell()))
	case m.atLeisure():
		return msgManaComesLater.With(m.name())
	}
	var lines []text.Text
	set := func(what string) {
		lines = append(lines, msgQuoted.With(vocabulary.Say("set "+m.name().Spelled+" "+what)))
	}
	if short > 0 || lacksColour {
		set("gates += " + cmp.Or(c.colour, "red").spell() + times("x", max(1, short)))
	}
	if p.mana < c.size {
		set("mana " + strconv.Itoa(c.size))
	}
	return msgOnlyTheCost.With(text.And(lines...))
}

// risenTwin points to another copy of a tumbled card that could act in its place, or is nil.
func (t *table) risenTwin(p *permanent) text.Text {
	for _, twin := range t.owned(p.owner) {
		if twin.card == p.card && !twin.tumbled {
			return msgTwinIsRisen.With(t.label(twin))
		}
	}
	return nil
}

// whereItIs explains why a card is not on the field, or is nil.
func (t *table) whereItIs(ref reference) text.Text {
	switch c := ref.label.card; {
	case c.Kind == kindSpell:
		return msgSpellsArePlayed.With(c)
	case slices.ContainsFunc(t.stack, func(it item) bool { return it.kind == itemCard && it.source.card == c }):
		return msgStillOnStack.With(c)
	case ref.seen != 0:
		return msgGoneByThen.With(ref.label)
	}
	return nil
}

// unknownTarget takes a word for a mistyped player where it can, and otherwise for an undeclared card.
func (t *table) unknownTarget(line *words.Line) error {
	if words.Nearest(line.Peek(), t.Seats.Spelled()) != "" && words.Nearest(line.Peek(), t.Cards.Names()) == "" {
		_, err := line.Player()
		return err
	}
	_, err := t.Cards.Read(line)
	return err
}

// orDeclareAs adds another way to declare the card at which a line stopped, if it is unknown.
func orDeclareAs(err error, way *text.Phrase, line *words.Line) error {
	if unknown, ok := errors.AsType[*words.Error](err); ok && unknown.Code == words.CodeUnknownCard {
		unknown.Message = text.Sentences(unknown.Message, way.With(text.Raw(vocabulary.Spell(words.Clip(line.Peek().Raw)))))
	}
	return err
}

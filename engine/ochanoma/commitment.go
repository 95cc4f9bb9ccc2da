package ochanoma

import (
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// commitment is the parts of an `attack` or `defend` line.
type commitment struct {
	casts  []cast
	niro   pile
	paints []paint
	stray  pile // named without a part, and fit for none
}

// cast is a skill and the Niroim that pay for it.
type cast struct {
	skill lot
	fuel  pile
}

// paint is a berry and the card that it changes.
type paint struct{ target, berry *card }

func (c *commitment) isEmpty() bool {
	return c.casts == nil && c.niro == nil && c.paints == nil
}

var partTerms = []*words.Term{termSkill, termNiro, termColour, termWith}

// startsPart reports whether the next word opens a part. A card or player may be called Niro or
// Skill too; then it opens one only if a card follows.
func startsPart(line *words.Line) bool {
	word := line.Peek()
	if words.Find(word, partTerms...) == nil {
		return false
	}
	if !line.KnowsName(word) && line.Seats.Find(word) == words.Nobody {
		return true
	}
	return line.KnowsName(line.Ahead(1))
}

// readCommitment takes each card with or without the word for its part.
func (t *table) readCommitment(line *words.Line) (commitment, error) {
	var c commitment
	for !line.Done() {
		var err error
		switch {
		case !startsPart(line):
			err = c.readUnsorted(t, line)
		case line.Take(termSkill):
			err = c.readSkill(t, line)
		case line.Take(termNiro):
			var added lot
			added.card, added.copies, err = readRepeated(line, t.readCard)
			c.niro = c.niro.gain(added.card, added.copies)
		case line.Take(termColour):
			var p paint
			p, err = t.readPaint(line)
			c.paints = append(c.paints, p)
		case line.Take(termWith) && line.Done():
			err = line.Missing(msgACard)
		}
		if err != nil {
			return c, err
		}
	}
	return c, c.finish()
}

func (c *commitment) readSkill(t *table, line *words.Line) (err error) {
	var used cast
	if used.skill.card, used.skill.copies, err = readRepeated(line, t.readCard); err == nil && line.Take(termWith) {
		used.fuel, err = t.readPile(line, startsPart)
	}
	c.casts = append(c.casts, used)
	return err
}

// readUnsorted takes a card whose part is not named, as in a Japanese sentence, and goes by its kind.
// A Niroim pays for the skill before it.
func (c *commitment) readUnsorted(t *table, line *words.Line) error {
	if skipJoiner(line); startsPart(line) {
		return nil
	}
	if next, parts := line.Peek(), words.Forms(partTerms...); !line.KnowsName(next) && words.Nearest(next, parts) != "" {
		return line.Expected(text.Or(partTerms...), append(parts, t.Cards.Names()...))
	}
	named, copies, err := readRepeated(line, t.readCard)
	switch last := len(c.casts) - 1; {
	case err != nil:
		return err
	case named.kind == skill:
		c.casts = append(c.casts, cast{skill: lot{named, copies}})
	case named.kind == niroim && last >= 0:
		c.casts[last].fuel = c.casts[last].fuel.gain(named, copies)
	case named.kind == niro:
		c.niro = c.niro.gain(named, copies)
	default:
		c.stray = c.stray.gain(named, copies)
	}
	return nil
}

// finish places the cards that came before what they belong to. Niroim pay for the only skill, and
// a berry changes the only card; with more than one, the line must say which.
func (c *commitment) finish() error {
	if fuel := c.stray.only(is(niroim)); fuel != nil && c.casts != nil {
		if len(c.casts) > 1 {
			return words.Fail(words.CodeAmbiguous, msgPayEachSkill)
		}
		c.casts[0].fuel, c.stray = fuel.plus(c.casts[0].fuel...), c.stray.minus(fuel...)
	}
	for _, berry := range c.stray.only(isBerry) {
		targets := c.fighters()
		if len(targets) != 1 || berry.copies > 1 {
			return words.Fail(words.CodeIncomplete, msgBerryNeedsTarget.With(berry.typed()))
		}
		c.paints, c.stray = append(c.paints, paint{targets[0].card, berry.card}), c.stray.minus(berry)
	}
	return nil
}

func isBerry(c *card) bool { return c.gives != colourless && !c.kind.paysATK() }

// fighters is the Niroim and the Niro, which count in the sum.
func (c *commitment) fighters() (cards pile) {
	for _, cast := range c.casts {
		for _, l := range cast.fuel {
			cards = cards.gain(l.card, l.copies)
		}
	}
	for _, l := range c.niro {
		cards = cards.gain(l.card, l.copies)
	}
	return cards
}

// cards is all that the commitment spends.
func (c *commitment) cards() pile {
	cards := c.fighters()
	for _, p := range c.paints {
		cards = cards.gain(p.berry, 1)
	}
	return cards
}

func (t *table) readPaint(line *words.Line) (p paint, err error) {
	if p.target, err = t.readCard(line); err != nil {
		return p, err
	}
	line.Take(termWith)
	p.berry, err = t.readCard(line)
	return p, err
}

func (p paint) spell() string { return p.target.Spelled + " with " + p.berry.Spelled }

// spell writes the parts, each after a space.
func (c *commitment) spell() string {
	var b strings.Builder
	for _, cast := range c.casts {
		b.WriteString(" skill " + pile{cast.skill}.Spell())
		if len(cast.fuel) > 0 {
			b.WriteString(" with " + cast.fuel.Spell())
		}
	}
	if len(c.niro) > 0 {
		b.WriteString(" niro " + c.niro.Spell())
	}
	for _, p := range c.paints {
		b.WriteString(" colour " + p.spell())
	}
	return b.String()
}

var (
	msgACard            = text.Define("a card's name", "カード名")
	msgBerryNeedsTarget = text.Define("Say which card it changes: “colour CARD with {0}”.", "「色 カード 使用 {0}」の形で、色を変えるカードを指定してください。")
)

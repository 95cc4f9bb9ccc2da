package ochanoma

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/words"
)

// commitment is the parts of an `attack` or `defend` line.
type commitment struct {
	casts  []cast
	niro   pile
	paints []paint
	stray  pile // named after a bare `with`, and fit for no part
}

// cast is a skill and the Niroim that pay for it.
type cast struct {
	skill lot
	fuel  pile
}

// paint is a berry and the card that it changes.
type paint struct{ target, berry *card }

func (c *commitment) isEmpty() bool {
	return c.casts == nil && c.niro == nil && c.paints == nil && c.stray == nil
}

// startsPart reports whether the next word opens a part. A card or player may be called Niro or
// Skill too; then it opens one only if a card follows.
func startsPart(line *words.Line) bool {
	word := line.Peek()
	if words.Find(word, termSkill, termNiro, termColour, termWith) == nil {
		return false
	}
	if !knowsCard(line, word) && line.Seats.Find(word) == words.Nobody {
		return true
	}
	return knowsCard(line, line.Ahead(1))
}

func (t *table) readCommitment(line *words.Line) (commitment, error) {
	var c commitment
	for !line.Done() {
		part, err := line.OneOf(termSkill, termNiro, termColour, termWith)
		switch part {
		case termSkill:
			err = c.readSkill(t, line)
		case termNiro:
			var added pile
			added, err = t.readPile(line, startsPart)
			c.niro = c.niro.plus(added...)
		case termColour:
			var p paint
			p, err = t.readPaint(line)
			c.paints = append(c.paints, p)
		case termWith:
			if !startsPart(line) {
				err = c.readUnsorted(t, line)
			}
		}
		if err != nil {
			return c, err
		}
	}
	return c, nil
}

func (c *commitment) readSkill(t *table, line *words.Line) error {
	skills, err := t.readPile(line, startsPart)
	if err != nil {
		return err
	}
	for _, l := range skills {
		c.casts = append(c.casts, cast{skill: l})
	}
	if line.Take(termWith) {
		c.casts[len(c.casts)-1].fuel, err = t.readPile(line, startsPart)
	}
	return err
}

// readUnsorted takes cards with no part named, as a Japanese sentence has them, and sorts them by
// kind. Niroim pay for the skill before them, or else for the first.
func (c *commitment) readUnsorted(t *table, line *words.Line) error {
	var fuel pile
	for first := true; first || !line.Done() && !startsPart(line); first = false {
		named, copies, err := readRepeated(line, t.readCard)
		switch {
		case err != nil:
			return err
		case named.kind == skill:
			c.casts = append(c.casts, cast{skill: lot{named, copies}})
		case named.kind == niroim:
			fuel = fuel.gain(named, copies)
		case named.kind == niro:
			c.niro = c.niro.gain(named, copies)
		case named.gives != colourless:
			return words.Fail(words.CodeIncomplete, msgBerryNeedsTarget.With(named.typed()))
		default:
			c.stray = c.stray.gain(named, copies)
		}
		if last := len(c.casts) - 1; last >= 0 && fuel != nil {
			c.casts[last].fuel, fuel = c.casts[last].fuel.plus(fuel...), nil
		}
	}
	c.stray = slices.Concat(c.stray, fuel)
	return nil
}

func (t *table) readPaint(line *words.Line) (p paint, err error) {
	if p.target, err = t.readCard(line); err != nil {
		return p, err
	}
	if _, err = line.OneOf(termWith); err != nil {
		return p, err
	}
	p.berry, err = t.readCard(line)
	return p, err
}

func (p paint) spell() string { return p.target.Spelled + " with " + p.berry.Spelled }

// spell writes the parts, each after a space.
func (c *commitment) spell() string {
	var b strings.Builder
	for _, cast := range c.casts {
		b.WriteString(" skill " + pile{cast.skill}.spell())
		if len(cast.fuel) > 0 {
			b.WriteString(" with " + cast.fuel.spell())
		}
	}
	if len(c.niro) > 0 {
		b.WriteString(" niro " + c.niro.spell())
	}
	for _, p := range c.paints {
		b.WriteString(" colour " + p.spell())
	}
	return b.String()
}

package ochanoma

import (
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// commitment is the parts of an `attack` or `defend` line.
type commitment struct {
	skillUses     []skillUse
	niro          pile
	colourChanges []colourChange
	stray         pile // named without a part, and fit for none
}

// skillUse is a skill and the Niroim that pay for it.
type skillUse struct {
	skill  lot
	niroim pile
}

// colourChange is a berry and the card that it changes.
type colourChange struct{ target, berry *card }

func (c *commitment) isEmpty() bool {
	return c.skillUses == nil && c.niro == nil && c.colourChanges == nil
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
			var p colourChange
			p, err = t.readColourChange(line)
			c.colourChanges = append(c.colourChanges, p)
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
	var used skillUse
	if used.skill.card, used.skill.copies, err = readRepeated(line, t.readCard); err == nil && line.Take(termWith) {
		used.niroim, err = t.readPile(line, startsPart)
	}
	c.skillUses = append(c.skillUses, used)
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
	switch last := len(c.skillUses) - 1; {
	case err != nil:
		return err
	case named.kind == skill:
		c.skillUses = append(c.skillUses, skillUse{skill: lot{named, copies}})
	case named.kind == niroim && last >= 0:
		c.skillUses[last].niroim = c.skillUses[last].niroim.gain(named, copies)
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
	if fuel := c.stray.only(is(niroim)); fuel != nil && c.skillUses != nil {
		if len(c.skillUses) > 1 {
			return words.Fail(words.CodeAmbiguous, msgPayEachSkill)
		}
		c.skillUses[0].niroim, c.stray = fuel.plus(c.skillUses[0].niroim...), c.stray.minus(fuel...)
	}
	for _, berry := range c.stray.only(isBerry) {
		targets := c.fighters()
		if len(targets) != 1 || berry.copies > 1 {
			return words.Fail(words.CodeIncomplete, msgBerryNeedsTarget.With(berry.typed()))
		}
		c.colourChanges, c.stray = append(c.colourChanges, colourChange{targets[0].card, berry.card}), c.stray.minus(berry)
	}
	return nil
}

func isBerry(c *card) bool { return c.gives != colourless && !c.kind.paysATK() }

// fighters is the Niroim and the Niro, which count in the sum.
func (c *commitment) fighters() (cards pile) {
	for _, cast := range c.skillUses {
		for _, l := range cast.niroim {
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
	for _, p := range c.colourChanges {
		cards = cards.gain(p.berry, 1)
	}
	return cards
}

func (t *table) readColourChange(line *words.Line) (p colourChange, err error) {
	if p.target, err = t.readCard(line); err != nil {
		return p, err
	}
	line.Take(termWith)
	p.berry, err = t.readCard(line)
	return p, err
}

func (p colourChange) spell() string { return p.target.Spelled + " with " + p.berry.Spelled }

// spell writes the parts, each after a space.
func (c *commitment) spell() string {
	var b strings.Builder
	for _, cast := range c.skillUses {
		b.WriteString(" skill " + pile{cast.skill}.Spell())
		if len(cast.niroim) > 0 {
			b.WriteString(" with " + cast.niroim.Spell())
		}
	}
	if len(c.niro) > 0 {
		b.WriteString(" niro " + c.niro.Spell())
	}
	for _, p := range c.colourChanges {
		b.WriteString(" colour " + p.spell())
	}
	return b.String()
}

var (
	msgACard            = text.Define("a card's name", "カード名")
	msgBerryNeedsTarget = text.Define("Say which card it changes: “colour CARD with {0}”.", "「色 カード 使用 {0}」の形で、色を変えるカードを指定してください。")
)

package rules

import (
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Commitment is the parts of an `attack` or `defend` line.
type Commitment struct {
	SkillUses     []SkillUse
	Niro          Pile
	ColourChanges []ColourChange
	stray         Pile // named without a part, and fit for none
}

// SkillUse is a skill and the Niroim that pay for it.
type SkillUse struct {
	Skill  Lot
	Niroim Pile
}

// ColourChange is a berry and the card that it changes.
type ColourChange struct{ Target, Berry *Card }

func (c *Commitment) IsEmpty() bool {
	return c.SkillUses == nil && c.Niro == nil && c.ColourChanges == nil
}

var partTerms = []*words.Term{termSkill, TermNiro, termColour, termWith}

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
func (t *Table) readCommitment(line *words.Line) (Commitment, error) {
	var c Commitment
	for !line.Done() {
		var err error
		switch {
		case !startsPart(line):
			err = c.readUnsorted(t, line)
		case line.Take(termSkill):
			err = c.readSkill(t, line)
		case line.Take(TermNiro):
			var added Lot
			added.Card, added.Copies, err = readRepeated(line, t.readCard)
			c.Niro = c.Niro.Gain(added.Card, added.Copies)
		case line.Take(termColour):
			var p ColourChange
			p, err = t.readColourChange(line)
			c.ColourChanges = append(c.ColourChanges, p)
		case line.Take(termWith) && line.Done():
			err = line.Missing(msgACard)
		}
		if err != nil {
			return c, err
		}
	}
	return c, c.finish()
}

func (c *Commitment) readSkill(t *Table, line *words.Line) (err error) {
	var used SkillUse
	if used.Skill.Card, used.Skill.Copies, err = readRepeated(line, t.readCard); err == nil && line.Take(termWith) {
		used.Niroim, err = t.readPile(line, startsPart)
	}
	c.SkillUses = append(c.SkillUses, used)
	return err
}

// readUnsorted takes a card whose part is not named, as in a Japanese sentence, and goes by its kind.
// A Niroim pays for the skill before it.
func (c *Commitment) readUnsorted(t *Table, line *words.Line) error {
	if skipJoiner(line); startsPart(line) {
		return nil
	}
	if next, parts := line.Peek(), words.Forms(partTerms...); !line.KnowsName(next) && words.Nearest(next, parts) != "" {
		return line.Expected(text.Or(partTerms...), append(parts, t.Cards.Names()...))
	}
	named, copies, err := readRepeated(line, t.readCard)
	switch last := len(c.SkillUses) - 1; {
	case err != nil:
		return err
	case named.Kind == Skill:
		c.SkillUses = append(c.SkillUses, SkillUse{Skill: Lot{named, copies}})
	case named.Kind == Niroim && last >= 0:
		c.SkillUses[last].Niroim = c.SkillUses[last].Niroim.Gain(named, copies)
	case named.Kind == Niro:
		c.Niro = c.Niro.Gain(named, copies)
	default:
		c.stray = c.stray.Gain(named, copies)
	}
	return nil
}

// finish places the cards that came before what they belong to. Niroim pay for the only skill, and
// a berry changes the only card; with more than one, the line must say which.
func (c *Commitment) finish() error {
	if fuel := c.stray.Only(Is(Niroim)); fuel != nil && c.SkillUses != nil {
		if len(c.SkillUses) > 1 {
			return words.Fail(words.CodeAmbiguous, msgPayEachSkill)
		}
		c.SkillUses[0].Niroim, c.stray = fuel.Plus(c.SkillUses[0].Niroim...), c.stray.Minus(fuel...)
	}
	for _, berry := range c.stray.Only(isBerry) {
		targets := c.Fighters()
		if len(targets) != 1 || berry.Copies > 1 {
			return words.Fail(words.CodeIncomplete, msgBerryNeedsTarget.With(berry.Typed()))
		}
		c.ColourChanges, c.stray = append(c.ColourChanges, ColourChange{targets[0].Card, berry.Card}), c.stray.Minus(berry)
	}
	return nil
}

func isBerry(c *Card) bool { return c.Gives != Colourless && !c.Kind.PaysATK() }

// Fighters is the Niroim and the Niro, which count in the sum.
func (c *Commitment) Fighters() (cards Pile) {
	for _, cast := range c.SkillUses {
		for _, l := range cast.Niroim {
			cards = cards.Gain(l.Card, l.Copies)
		}
	}
	for _, l := range c.Niro {
		cards = cards.Gain(l.Card, l.Copies)
	}
	return cards
}

// Cards is all that the commitment spends.
func (c *Commitment) Cards() Pile {
	cards := c.Fighters()
	for _, p := range c.ColourChanges {
		cards = cards.Gain(p.Berry, 1)
	}
	return cards
}

func (t *Table) readColourChange(line *words.Line) (p ColourChange, err error) {
	if p.Target, err = t.readCard(line); err != nil {
		return p, err
	}
	line.Take(termWith)
	p.Berry, err = t.readCard(line)
	return p, err
}

func (p ColourChange) Spell() string { return p.Target.Spelled + " with " + p.Berry.Spelled }

// SpellParts writes the parts, each after a space.
func (c *Commitment) SpellParts() string {
	var b strings.Builder
	for _, cast := range c.SkillUses {
		b.WriteString(" skill " + Pile{cast.Skill}.Spell())
		if len(cast.Niroim) > 0 {
			b.WriteString(" with " + cast.Niroim.Spell())
		}
	}
	if len(c.Niro) > 0 {
		b.WriteString(" niro " + c.Niro.Spell())
	}
	for _, p := range c.ColourChanges {
		b.WriteString(" colour " + p.Spell())
	}
	return b.String()
}

var (
	msgACard            = text.Define("a card's name", "カード名")
	msgBerryNeedsTarget = text.Define("Say which card it changes: “colour CARD with {0}”.", "「色 カード 使用 {0}」の形で、色を変えるカードを指定してください。")
)

package rules

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/talk"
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

var (
	slotSkill    = &talk.Slot{Name: "skill", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Counted: true, Prefers: func(m *talk.Meaning) bool { return !CardOf(m.Card).Kind.Drawn() }}
	slotFuel     = listSlot("fuel", msgACard)
	slotNiro     = &talk.Slot{Name: "niro", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Counted: true, Prefers: func(m *talk.Meaning) bool { return CardOf(m.Card).Kind == Niro }}
	slotChanged  = &talk.Slot{Name: "card", Asks: msgACard, Takes: talk.ACard, Side: talk.InPlay}
	slotBerry    = &talk.Slot{Name: "berry", Asks: msgACard, Takes: talk.ACard, Side: talk.Own}
	slotColour   = &talk.Slot{Name: "colour", Terms: colourTerms}
	slotUnsorted = &talk.Slot{Name: "cards", Asks: msgACard, Takes: talk.ACard, Side: talk.Own, Many: true, Vague: true}

	partSlots = []*talk.Slot{slotSkill, slotFuel, slotNiro, slotChanged, slotBerry, slotColour, slotUnsorted}
)

// The ways to say what a side commits. Each card may come with or without the word for its part.
const (
	terseParts = `([,] [and] (skill {skill} [with {fuel}] | niro {niro} | colour {card} [with] {berry} | [with] {cards}))*`

	englishParts = `(using {skill} [[,] (paid with {fuel} | (with|for|pay [with]|from|paid-by (by|with)) {fuel=niroim})] | adding {niro} | ` + englishChange + ` | [and|with|use|pay [for] [with]|summon|from|paid-by (by|with)] {cards} [for mana|add|as mana])*`

	japaneseParts = `({skill} を [{fuel} で!] 使い | {niro} を 追加して | ` + japaneseChange + ` | {cards} (で|を (払う|コスト|add|出す)) | (コスト|マナ|支払い) が {cards} [で|から] | {cards} から)*`

	englishChange  = `colouring {card} [[to] {colour}] with {berry} | (use|pay|feed) {berry} (at|colouring) {card} [colouring [its] [colour]] [[to] {colour}]`
	japaneseChange = `({card} [の 色] を {berry} で! | {berry} で! {card} [の 色] を | {card} に! {berry} で!) ([{colour} [属性|色] に] [色 を] 変えて | {colour} [属性|色] に!)`
)

func readCommitment(said *talk.Said) (c Commitment, err error) {
	for i := range said.Things {
		thing := &said.Things[i]
		if thing.Card == nil {
			continue
		}
		switch lot, last := CardOf(thing.Card).Times(thing.Copies()), len(c.SkillUses)-1; {
		case thing.Slot == slotSkill, thing.Slot == slotUnsorted && lot.Kind == Skill:
			c.SkillUses = append(c.SkillUses, SkillUse{Skill: lot})
		case last >= 0 && (thing.Slot == slotFuel || thing.Slot == slotUnsorted && lot.Kind == Niroim):
			c.SkillUses[last].Niroim = c.SkillUses[last].Niroim.Gain(lot.Card, lot.Copies)
		case thing.Slot == slotNiro, thing.Slot == slotUnsorted && lot.Kind == Niro:
			c.Niro = c.Niro.Gain(lot.Card, lot.Copies)
		case thing.Slot == slotUnsorted:
			c.stray = c.stray.Gain(lot.Card, lot.Copies)
		}
	}
	if c.ColourChanges, err = readColourChanges(said); err != nil {
		return c, err
	}
	return c, c.finish()
}

// readColourChanges pairs each berry with its card, which is nil where the line leaves it out.
func readColourChanges(said *talk.Said) (changes []ColourChange, err error) {
	for berry := range said.All(slotBerry) {
		changes = append(changes, ColourChange{Berry: CardOf(berry.Card)})
	}
	for i, card := range slices.Collect(said.All(slotChanged)) {
		if changes[i].Target = CardOf(card.Card); card.Owner == talk.Opponent || card.Owner >= 0 && int(card.Owner) != said.Speaker {
			return nil, words.Unexpected(card.Word)
		}
	}
	for colour := range said.All(slotColour) {
		if !slices.ContainsFunc(changes, func(p ColourChange) bool { return p.Berry.Gives == Colour(colour.Term.Name) }) {
			return nil, talk.Untrue(colour, msgGivesOther.With(changes[0].Berry))
		}
	}
	return changes, nil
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
	msgGivesOther       = text.Define("{0} does not give that colour.", "{0}はその色を与えません。")
	msgACard            = text.Define("a card's name", "カード名")
	msgBerryNeedsTarget = text.Define("Say which card it changes: “colour CARD with {0}”.", "「色 カード 使用 {0}」の形で、色を変えるカードを指定してください。")
)

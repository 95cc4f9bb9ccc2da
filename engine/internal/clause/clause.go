// Package clause is the language of house rules and card abilities: what a clause is, how it is
// read in either language, its one spelling, and its meaning in plain words. Package kit enforces it.
package clause

import (
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Form is what a clause does.
type Form uint8

// The forms.
const (
	Trigger   Form = iota // when EVENT: EFFECTS
	Standing              // always: EFFECTS
	Limit                 // limit AMOUNT N
	Allowance             // limit VERB N a turn
	Ban                   // forbid VERB
	Waiver                // waive RULE
)

// Clause is one rule. It never changes once it has been read.
type Clause struct {
	Form   Form
	OnCard bool // as against in a house rule

	Event *Event
	Whose Side  // event it is, as the card's owner sees it
	Cards Group // that the event must be about
	Foe   Group // that they must be up against

	Amount  Amount // of a Limit
	Most    int    // for that amount, or else how often; 0 for a trigger with no bound
	PerGame bool   // as against in each turn
	Apiece  bool   // each card has a count of its own
	Rule    string // of a Waiver

	If       Condition
	Effects  []Effect
	Optional bool // its player may decline them

	usualCards  bool // a Waiver names none
	speaksOfFoe bool
}

// Side is whose a thing is.
type Side uint8

// The sides.
const (
	Anyone Side = iota
	Mine
	Theirs
)

// Kinds is a set of the things that an effect can act on.
type Kinds uint8

// The kinds.
const (
	Player   Kinds = 1 << iota
	Creature       // a card that fights
	Alter          // any other card in play
	Buried         // a card in a graveyard
	Stacked        // a card that has been played, and has yet to resolve

	InPlay = Creature | Alter
)

// Pick is how the members of a group are found.
type Pick uint8

// The picks.
const (
	Unsaid   Pick = iota
	Every         // all that fit
	Target        // one that a player chooses
	Self          // the card that has the clause
	Host          // what that card is attached to
	It            // the card that the event is about
	Foe           // what that is up against
	Me            // the card's owner, or in a house rule the Mover
	Opponent      // of Me
	Mover         // the player whose event it is
	Owner         // of the Target, or else of It

	// Each of these is one of those, once the rest of the clause shows which.
	that
	attacker
	defender
)

// IsPlayer reports whether the pick is never a card.
func (p Pick) IsPlayer() bool { return p >= Me && p <= Owner }

// Group is some cards or players. The zero Group is left unsaid, and anything fits it.
type Group struct {
	Pick   Pick
	Side   Side
	Other  bool      // than Self
	Buried bool      // in a graveyard
	Traits [][]Trait // a member has one from each list
	Bounds []Bound

	afterTarget bool // where "it" would be read as the target
}

// Trait is a word that narrows a group: one of the game's own, or else a card's name or a tag.
type Trait struct {
	Term *words.Term
	Name Name
	Not  bool

	isNoun bool // it is a kind of card, or "player"
	plural string
}

// Name is a word that the author chose. As a Text it is as they wrote it.
type Name struct {
	text.Text
	Raw, Key string
	Keys     []string // Key, and what it could be the plural of
	spelled  string
}

// Bound narrows a group by a number, as in "with power <= 3".
type Bound struct {
	Measure
	Op Op
	N  int
}

// Measure is a number that a player or a card has: one of the game's own, or a named counter.
type Measure struct {
	Term    *words.Term
	Only    *words.Term // the colour that is counted, or nil
	Counter Name
}

// IsMeasured reports whether anything is measured.
func (m *Measure) IsMeasured() bool { return m.Term != nil || m.Counter.Key != "" }

// Amount is a number, a Moment, the highest Measure in a group, or else the size of the group.
type Amount struct {
	N      int
	Moment *words.Term
	Measure
	Of Group
}

// Op compares two numbers.
type Op uint8

// The comparisons.
const (
	Less Op = iota
	AtMost
	Equal
	AtLeast
	More
	Unequal
)

// Holds compares.
func (op Op) Holds(a, b int) bool {
	return [...]bool{a < b, a <= b, a == b, a >= b, a > b, a != b}[op]
}

func (op Op) opposite() Op { return [...]Op{AtLeast, More, Unequal, Less, AtMost, Equal}[op] }

// Test is one comparison.
type Test struct {
	Left, Right Amount
	Op          Op
}

// Condition holds if every test of one of its lists does, or if it is empty.
type Condition [][]Test

// Effect is one thing that a clause does, such as "damage 3 target".
type Effect struct {
	Action *Action
	Who    Group
	N      int
	Boost  Pair
	Term   *words.Term // a deck, a colour or a kind of cost
	Name   Name        // of a token or a counter, or what is said
	Loan   *Loan
	Delay  *Delay
	Battle bool // it ends with the battle

	// Each multiplies the numbers: by how many times Per goes into what it has above Over.
	Each      *Amount
	Per, Over int

	timed bool // it was said to last a turn
}

// Pair is a change to the strength in attack and in defence.
type Pair struct{ Power, Toughness int }

// Aim is what the one target of some effects may be.
type Aim struct {
	Kinds  Kinds   // empty if they take none
	Groups []Group // that it must be in
}

// IsAnything reports whether all of its kinds will do.
func (a Aim) IsAnything() bool {
	return !slices.ContainsFunc(a.Groups, func(g Group) bool { return g.isNarrowed() || g.Side != Anyone })
}

// In implements text.Text.
func (a Aim) In(lang text.Lang) string {
	for _, g := range a.Groups {
		if g.isNarrowed() || g.Side != Anyone {
			return g.describe(false).In(lang)
		}
	}
	return a.Kinds.In(lang)
}

// AimOf works out the target that some clauses share. It reports false if nothing suits them all.
func (l *Language) AimOf(clauses ...*Clause) (aim Aim, possible bool) {
	for _, c := range clauses {
		for _, e := range c.Effects {
			if e.Who.Pick != Target {
				continue
			}
			if aim.Groups == nil {
				aim.Kinds = ^Kinds(0)
			}
			aim.Kinds, aim.Groups = aim.Kinds&l.Reach(e), append(aim.Groups, e.Who)
		}
	}
	return aim, aim.Groups == nil || aim.Kinds != 0
}

// Reach is the kinds of thing that an effect looks among.
func (l *Language) Reach(e Effect) Kinds {
	if e.Who.Buried {
		return Buried
	}
	if e.Loan != nil && e.Loan.Cards.Pick == Self {
		return InPlay
	}
	if l.isBareTarget(e.Who, e.Action) {
		return Player
	}
	return l.Actions[e.Action] &^ e.Action.onlyIfSaid
}

// isBareTarget reports whether a group is "target" alone, which where players fight is a player.
func (l *Language) isBareTarget(g Group, a *Action) bool {
	return l.PlayersFight && g.Pick == Target && !g.isNarrowed() && g.Side == Anyone && l.Actions[a]&Player != 0
}

func (c *Clause) groups() []*Group {
	groups := []*Group{&c.Cards, &c.Foe, &c.Amount.Of}
	for _, tests := range c.If {
		for i := range tests {
			groups = append(groups, &tests[i].Left.Of, &tests[i].Right.Of)
		}
	}
	for i := range c.Effects {
		if groups = append(groups, &c.Effects[i].Who); c.Effects[i].Each != nil {
			groups = append(groups, &c.Effects[i].Each.Of)
		}
		if loan := c.Effects[i].Loan; loan != nil {
			groups = append(groups, &loan.Cards, &loan.Foe)
		}
	}
	return groups
}

// TakesTarget reports whether a player must choose what some effect acts on.
func (c *Clause) TakesTarget() bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Who.Pick == Target })
}

// SpeaksOfFoe reports whether the clause needs to know what its card is up against.
func (c *Clause) SpeaksOfFoe() bool { return c.speaksOfFoe }

// SpeaksOfHost reports whether the clause needs its card to be attached to another.
func (c *Clause) SpeaksOfHost() bool {
	return slices.ContainsFunc(c.groups(), func(g *Group) bool { return g.Pick == Host })
}

// Mentions lists the cards and tags that clauses name, as they were written.
func Mentions(clauses ...*Clause) (names []string) {
	for _, c := range clauses {
		names = append(names, c.mentions()...)
	}
	return names
}

func (c *Clause) mentions() (names []string) {
	for _, g := range c.groups() {
		for _, trait := range slices.Concat(g.Traits...) {
			if trait.Term == nil {
				names = append(names, trait.Name.Raw)
			}
		}
	}
	for _, e := range c.Effects {
		if e.Action == Token {
			names = append(names, e.Name.Raw)
		}
	}
	return names
}

package kit

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Board is a table as clauses see it.
type Board interface {
	Table
	Clauses() *core.Clauses
	// Pieces lists the cards of those kinds, and Working those in force that have a clause with the hook.
	Pieces(clause.Kinds) []Piece
	Working(clause.Hooks) []Piece
	// Has reports whether a card has a trait of the game's own, or in a fixed pack a name.
	Has(Piece, clause.Trait) bool
	// Measure is a number of the game's own.
	Measure(Piece, clause.Measure) int
	// Opponents is whom "opponent" means to a player just now.
	Opponents(seat int) []int
	NameOfPiece(Piece) text.Text
	// Apply carries out an effect on one piece, which may have left the table. The kit itself does
	// `counter`, `prevent`, `say`, and those that make a Debt.
	Apply(*core.Report, Act)
}

// Piece is a player or a card. The zero Piece is nothing.
type Piece struct {
	Card *cards.Card // nil for a player, and in a fixed pack
	Is   *words.Term // for what is no one card, such as a gate of a colour or a deck
	Seat int         // the player, or the card's owner
	// ID tells a card from its owner's others, and Host is that of the card that it is attached to.
	ID, Host int
	Copies   int          // 0 for one
	Kind     clause.Kinds // 0 for a card in hand
}

// Player is the player in a seat.
func Player(seat int) Piece { return Piece{Kind: clause.Player, Seat: seat} }

// Exists reports whether the piece is anything.
func (p Piece) Exists() bool { return p.Kind != 0 || p.Card != nil || p.ID != 0 || p.Is != nil }

// Same reports whether two pieces are one, wherever it lay at the time.
func (p Piece) Same(other Piece) bool {
	return p.Seat == other.Seat && p.ID == other.ID && p.Card == other.Card && p.Is == other.Is && p.Exists() && other.Exists()
}

func (p Piece) copies() int { return max(p.Copies, 1) }

var noClauses clause.Set

func (p Piece) clauses() *clause.Set {
	if p.Card == nil {
		return &noClauses
	}
	return p.Card.Compiled.(able).set()
}

// ClausesOf lists a declared card's abilities.
func ClausesOf(card *cards.Card) []*clause.Clause { return Piece{Card: card}.clauses().Clauses }

// Deed is one occurrence of an event.
type Deed struct {
	Event *clause.Event
	Seat  int     // whose it is
	Card  Piece   // that it is about
	With  []Piece // other cards that have a part in it
	Foe   Piece
	Dealt int
	Stage Stage
}

// Stage is for an attack whose target is chosen after it is declared, and which is therefore two deeds.
type Stage uint8

// The stages.
const (
	Whole    Stage = iota
	Declared       // for the clauses that do not speak of the foe
	Aimed          // for those that do
)

// Abilities is the clauses of a declared card. A game's card embeds it.
type Abilities struct{ clause.Set }

type able interface{ set() *clause.Set }

func (a *Abilities) set() *clause.Set { return &a.Set }

// Hooks implements cards.Compiled.
func (a *Abilities) Hooks() uint64 { return uint64(a.Outward) }

// Mentions implements cards.Compiled.
func (a *Abilities) Mentions() []string { return a.Mentioned }

// Meanings implements cards.Compiled.
func (a *Abilities) Meanings() (meanings []text.Text) {
	for _, c := range a.Clauses {
		meanings = append(meanings, c)
	}
	return meanings
}

// Triggers lists the card's triggers on an event of its own.
func (a *Abilities) Triggers(event *clause.Event) (own []*clause.Clause) {
	for _, c := range a.Clauses {
		if c.Form == clause.Trigger && c.Event == event && c.Cards.Pick == clause.Self {
			own = append(own, c)
		}
	}
	return own
}

// Ration turns a bound on the card's own triggers into one on the move, so that a use too many is
// refused and does not merely do nothing. It reports whether there was any.
func (a *Abilities) Ration(move *clause.Event) (rationed bool) {
	for _, own := range a.Triggers(move) {
		if own.Most > 0 {
			a.Add(&clause.Clause{Form: clause.Allowance, OnCard: true, Event: move, Cards: own.Cards, Most: own.Most, PerGame: own.PerGame})
			own.Most, rationed = 0, true
		}
	}
	return rationed
}

// AbilityKey makes the key `ability`.
func AbilityKey(l *clause.Language) *cards.Key {
	return &cards.Key{Name: words.NewTerm("ability", "能力 abilities"), Type: cards.Text, Takes: msgTakesClauses, KeepsLines: true,
		Read: func(written string) (string, error) {
			clauses, err := l.ReadAbility(written)
			return clause.SpellAll(clauses), err
		},
	}
}

// EffectsKey makes a key that is short for a trigger on the card itself, or with no event for `always`.
func EffectsKey(l *clause.Language, name *words.Term, event *clause.Event, kinds []*words.Term) *cards.Key {
	spell := func(written string, lang text.Lang) (string, error) {
		c, err := l.ReadEffects(written, event)
		if c == nil || err != nil {
			return "", err
		}
		return c.SpellEffects(lang), nil
	}
	return &cards.Key{Name: name, Type: cards.Text, Kinds: kinds, Takes: msgTakesEffects,
		Read: func(written string) (string, error) { return spell(written, text.English) },
		Say: func(spelled string, lang text.Lang) string {
			said, _ := spell(spelled, lang) // checked when declared
			return said
		},
	}
}

// AddEffects adds the clause that such a key stands for, and returns it, or nil.
func (a *Abilities) AddEffects(l *clause.Language, spelled string, event *clause.Event) *clause.Clause {
	if spelled == "" {
		return nil
	}
	c, _ := l.ReadEffects(spelled, event) // checked when declared
	if c != nil {
		a.Add(c)
	}
	return c
}

// AddAbility adds the clauses of the key `ability`. Bare effects happen on the event, if there is one.
func (a *Abilities) AddAbility(l *clause.Language, spelled string, event *clause.Event) error {
	if spelled == "" {
		return nil
	}
	clauses, err := l.ReadAbility(spelled)
	for i := 0; i < len(clauses) && err == nil; i++ {
		err = clauses[i].Settle(event)
	}
	if err != nil {
		return words.Fail(words.CodeBadCard, text.Explain(err))
	}
	a.Add(clauses...)
	return nil
}

// Hooks is when the house rules, or any declared card, may have something to say.
func (t *Turns) Hooks() clause.Hooks {
	if t.Cards == nil {
		return t.House.Hooks
	}
	return t.House.Hooks | clause.Hooks(t.Cards.Hooks)
}

// HasClauses reports whether the game has any at all.
func (t *Turns) HasClauses() bool { return t.Hooks() != 0 }

// Cause is a clause in force, and where it comes from.
type Cause struct {
	*clause.Clause
	House core.RuleID // or "" for a card's
	Self  Piece

	lender *Firing // of a clause that Self has only for a while
}

// Rule is what a verdict cites for the cause: the house rule, or else the game's ruling on such abilities.
func (c Cause) Rule(onCards core.RuleID) core.RuleID {
	if c.lender != nil {
		return c.lender.Rule(onCards)
	}
	if c.House != "" {
		return c.House
	}
	return onCards
}

// Name is the cause in a sentence.
func (c Cause) Name(b Board) text.Text {
	if c.lender != nil {
		return c.lender.Name(b)
	}
	if c.House != "" {
		return msgHouseRule.With(text.Raw(strings.TrimPrefix(string(c.House), "house.")))
	}
	return msgAbilityOf.With(b.NameOfPiece(c.Self))
}

// causes visits the clauses with a hook: the house's in order, the loans, those of the cards at work,
// and then those of cards that take part from elsewhere, such as the hand. It stops when visit reports false.
func causes(b Board, hook clause.Hooks, in *Deed, visit func(Cause) bool) {
	t := b.turns()
	for i := 0; i < len(t.House.Clauses) && t.House.Hooks&hook != 0; i++ {
		if c := &t.House.Clauses[i]; c.Hooks&hook != 0 && !visit(Cause{Clause: c.Clause, House: core.RuleID(c.ID)}) {
			return
		}
	}
	for _, l := range t.recall().loans {
		if l.Hook() == hook && l.from <= t.Turn && t.Turn <= l.until && !visit(l.Cause) {
			return
		}
	}
	var working []Piece
	if t.Cards != nil && clause.Hooks(t.Cards.Hooks)&hook != 0 {
		working = b.Working(hook)
	}
	for _, card := range working {
		if !card.visit(hook, false, visit) {
			return
		}
	}
	visitOutsider := func(card Piece) bool {
		return !card.has(hook) || slices.ContainsFunc(working, card.Same) || card.visit(hook, true, visit)
	}
	for i, more := 0, visitOutsider(in.Card); more && i < len(in.With); i++ {
		more = visitOutsider(in.With[i])
	}
}

func (p Piece) has(hook clause.Hooks) bool { return p.Card != nil && p.clauses().Has(hook) }

func (p Piece) visit(hook clause.Hooks, onlySelf bool, visit func(Cause) bool) bool {
	if !p.has(hook) {
		return true
	}
	for _, c := range p.clauses().Clauses {
		if c.Hook()&hook != 0 && (!onlySelf || c.Cards.Pick == clause.Self || c.Form == clause.Standing) && !visit(Cause{Clause: c, Self: p}) {
			return false
		}
	}
	return true
}

// asks reports whether any clause could answer a hook. It spares a plain game all the rest.
func asks(b Board, hook clause.Hooks, taking Piece) bool {
	hooks := b.turns().Hooks()
	return hooks&hook != 0 || hooks != 0 && taking.clauses().Own&hook != 0
}

var (
	msgHouseRule    = text.Define("the house rule “{0}”", "ハウスルール「{0}」")
	msgAbilityOf    = text.Define("the ability of {0}", "{0}の能力")
	msgTakesClauses = text.Define("clauses, with | between them, as in “when turn-start: draw 1 me”", "| で区切った条項（例: ターン開始時、カードを1枚引く）")
	msgTakesEffects = text.Define("effects joined by “;”, as in “damage 2 target; draw a card”", "「;」か「、」で区切った効果（例: 対象に2ダメージ、カードを1枚引く）")
)

// IDs lists rules as a clause.Language has them.
func IDs(rules ...core.RuleID) (ids []string) {
	for _, rule := range rules {
		ids = append(ids, string(rule))
	}
	return ids
}

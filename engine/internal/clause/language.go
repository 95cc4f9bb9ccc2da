package clause

import (
	"slices"
	"sync"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Language is the part of the clause language that one game has: what can happen in it, what can be
// counted, and what can be done. Call Ready before anything else.
type Language struct {
	Events  []*Event
	Actions map[*Action]Kinds // what each can act on here

	Counts []*words.Term // of a player; the kit adds the game's zones and counters
	Stats  []*words.Term // of a card
	Traits []*words.Term
	Nouns  []Noun
	// Decks is those that `draw` must choose from, and Costs those that `discount` may.
	Decks, Costs []*words.Term
	// Colours are traits that also narrow the count Coloured, as in "my red gates".
	Colours  []*words.Term
	Coloured *words.Term
	// Hand and Deck are the counts that `discard` and `mill` take from.
	Hand, Deck *words.Term
	Fresh      *words.Term // the trait of a card that came in this turn, or nil
	Targeted   *Event      // among Events, or nil

	Waivable []string // the IDs of rules
	// OwnMoves is for a game whose cards make moves, so that a card's `waive` is for that card alone.
	OwnMoves bool
	// PlayersFight is for a game in which the players themselves attack, and all share each turn.
	PlayersFight bool
	// Pack reads a name in a game with a fixed pack, and gives its one spelling, or "".
	Pack func(key string) (spelled string, said text.Text)
	// Words is the game's own lines of the thesaurus.
	Words string

	phrasebook func() *talk.Phrasebook
	memory     memory
}

// Noun is a kind of card.
type Noun struct {
	*words.Term
	Plural string // or "" if it has none
	UsedAs *Event // what "use" means of it, if not the move of that name
	// OnlyIn is for a kind that is never in play: the events that can be about one.
	OnlyIn []*Event
}

// Ready finishes the language. Nothing is compiled until a clause is read.
func (l *Language) Ready() *Language {
	for i, event := range l.Events {
		event.index, event.ofPlayer = i, l.PlayersFight && event.Role != 0
	}
	l.Actions[Lend] = Player | InPlay
	l.phrasebook = sync.OnceValue(l.compile)
	return l
}

var aPlayer = Trait{Term: TermPlayer, isNoun: true, plural: "players"}

// EventNamed is the game's event of that name, or nil.
func (l *Language) EventNamed(name string) *Event {
	if at := slices.IndexFunc(l.Events, func(e *Event) bool { return e.Name == name }); at >= 0 {
		return l.Events[at]
	}
	return nil
}

func (l *Language) trait(term *words.Term) Trait {
	if term == TermPlayer {
		return aPlayer
	}
	if at := slices.IndexFunc(l.Nouns, func(n Noun) bool { return n.Term == term }); at >= 0 {
		return Trait{Term: term, isNoun: true, plural: l.Nouns[at].Plural}
	}
	return Trait{Term: term}
}

// Event is something that happens in one game: a move, or what follows from one.
type Event struct {
	*words.Term
	Shape Shape
	// Plain is its verb, in the plain form in English. That of OnCard has a {0} for the card, and in
	// Japanese stops before した. So does that of ByCard, whose {0} is what it is up against.
	Plain *text.Phrase
	// Object is what stands for the {0} where the clause names nothing; it may be nil.
	Object text.Text
	// Guardable is for one that can be forbidden or limited.
	Guardable bool
	// Role is the side of a battle that it is told from, if it has one.
	Role Role

	index    int
	ofPlayer bool // it befalls a player, and no one card
}

// Shape is the part that a card has in an event.
type Shape uint8

// The shapes.
const (
	OnCard Shape = iota // a player does it to a card: summon
	ByCard              // a card does it: attack
	ToCard              // it befalls a card: destroyed
	OfTurn              // no card has a part
)

// Role is a side of a battle.
type Role uint8

// The roles.
const (
	Attacking Role = iota + 1
	Defending
)

// As gives the event a Role.
func (e *Event) As(role Role) *Event {
	e.Role = role
	return e
}

// Events that more than one game has. Each call makes a new one, since an event belongs to one language.

// TurnStart is `turn-start`.
func TurnStart() *Event {
	return &Event{Term: words.NewTerm("turn-start", ""), Shape: OfTurn, Plain: msgTurnStart}
}

// TurnEnd is `turn-end`.
func TurnEnd() *Event {
	return &Event{Term: words.NewTerm("turn-end", ""), Shape: OfTurn, Plain: msgTurnEnd}
}

// Attack is `attack`.
func Attack() *Event { return Move("attack", ByCard, msgAttack).As(Attacking) }

// Attacked is `attacked`.
func Attacked() *Event { return Move("attacked", ToCard, msgAttacked).As(Defending) }

// Destroyed is `destroyed`.
func Destroyed() *Event { return Move("destroyed", ToCard, msgDestroyed) }

// DestroyedOutcome is `destroyed` for a game in which it only follows from a move, and cannot be forbidden.
func DestroyedOutcome() *Event { return Outcome("destroyed", ToCard, msgDestroyed) }

// Targeted is `targeted`.
func Targeted() *Event { return Move("targeted", ToCard, msgTargeted) }

// Hit is `hit`.
func Hit() *Event { return Outcome("hit", ByCard, msgHit).As(Attacking) }

// Damaged is `damaged`.
func Damaged() *Event { return Outcome("damaged", ToCard, msgDamaged) }

// Move makes an event that can be forbidden or limited.
func Move(name string, shape Shape, plain *text.Phrase) *Event {
	event := Outcome(name, shape, plain)
	event.Guardable = true
	return event
}

// Outcome makes an event that can only be waited for.
func Outcome(name string, shape Shape, plain *text.Phrase) *Event {
	event := &Event{Term: words.NewTerm(name, ""), Shape: shape, Plain: plain}
	if shape == OnCard {
		event.Object = msgACard
	}
	return event
}

// EndsTurn reports whether the event is `turn-end`.
func (e *Event) EndsTurn() bool { return e.Plain == msgTurnEnd }

// About gives the event another Object.
func (e *Event) About(object text.Text) *Event {
	e.Object = object
	return e
}

// The amounts that belong to no player, and the trait that every game has.
var (
	TermTurn      = words.NewTerm("turn", "ターン")
	TermDealt     = words.NewTerm("dealt", "") // the damage of the event
	TermBattle    = words.NewTerm("battle", "バトル 戦闘 バトル中")
	TermMyTurn    = words.NewTerm("my-turn", "")
	TermTheirTurn = words.NewTerm("their-turn", "")

	TermPlayer = words.NewTerm("player", "プレイヤー players")
)

var (
	msgTurnStart = text.Define("the start of {0} turn", "{0}ターン開始時")
	msgTurnEnd   = text.Define("the end of {0} turn", "{0}ターン終了時")
	msgAttack    = text.Define("attack {0}", "{0}を攻撃")
	msgAttacked  = text.Define("be attacked", "攻撃された")
	msgDestroyed = text.Define("be destroyed", "破壊された")
	msgTargeted  = text.Define("be targeted", "対象に選択された")
	msgHit       = text.Define("hit {0}", "{0}への攻撃に成功")
	msgDamaged   = text.Define("take damage", "ダメージを受けた")
	msgACard     = text.Define("a card", "カード")
)

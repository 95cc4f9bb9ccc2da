// Package talk reads a move as a player would say it, in English or Japanese. A game supplies a table
// of sentences. The grammar around them, and the words that they are made of, serve every game.
//
// A line is understood only if one sentence accounts for every word of it, so a word that no
// sentence has, such as "not" or "later", can never be played over.
package talk

import (
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Move is one row of a game's table: a verb, and its sentences, one on each line.
//
// In a sentence, a word stands for all that thesaurus.txt lists with it, in any tense.
//
//	{slot}  {slot=word}   a slot, or only one of its terms, or only cards of one kind
//	[a b]  (a|b c)  a/b   what may be left out, and choices
//	=take                 that verb alone
//	a b; c d              parts, which may come in any order
//	(a b)*                a part that may come any number of times
//	を  に  で            may be dropped, unless written を! に! で!
type Move struct {
	Verb  *words.Verb
	Slots []*Slot
	// Terse is the forms that logs use. They start with the verb, and outrank every other reading.
	Terse string
	Says  string
	// Answers are heard only while the decision that they answer waits.
	Answers string
	// Extras are parts that any of the sentences may have, in either language.
	Extras string
	// Supposed is more sentences, and Premises more extras, that are heard only in a supposition.
	Supposed, Premises string
}

// Kind is what a slot takes.
type Kind uint8

// The kinds.
const (
	ACard    Kind = 1 << iota
	APlayer       // Ben, me, you
	AnOwner       // Ben's, my, your
	ANumber       // 2, two, 2枚
	ACount        // 2 cards, 2枚
	ANewWord      // any word, though one that has a meaning is less likely
	AName         // in a Phrasebook: words that mean nothing else, or with Vague any word
)

// Side is whose the things in a slot must be.
type Side uint8

// The sides.
const (
	AnySide Side = iota
	Own          // the actor's, or the actor
	Other        // not the actor's, or not the actor
	InPlay       // the actor's as a rule, but the game's own rules judge that
)

// Slot is a gap in a sentence. A card in it may come with only what the slot has a use for, so that
// no claim goes unchecked.
type Slot struct {
	Name  string
	Asks  text.Text // what is missing without it
	Takes Kind
	Terms []*words.Term
	Side  Side
	// Says makes the slot a phrase of a Phrasebook, with slots of its own. Each line is one way to say it.
	Says string

	Many         bool          // a list, whose cards may have counts
	CountsFollow bool          // in which a bare number counts the card before it
	Numbered     bool          // Wolf.2, the second Wolf
	Places       []*words.Term // the back-row Wolf
	Counted      bool          // one card, which may have a count
	Stacked      bool          // one card, with any under it: 7H+7D
	Piled        bool          // in a supposition, a card may be a stack: "a stack of two 6s"
	State        *words.Term   // in a supposition, one that its card may be said to be in
	FromZero     bool          // its number may be 0
	Unseen       bool          // its cards come from a hand or the supply, so they are never those on the table
	Vague        bool          // it gives way to a slot that says more about the same cards
	// Prefers makes any other card the less likely reading.
	Prefers func(*Meaning) bool
	// IfUnknown is added to the error for a card that is not declared. Its {0} is the name.
	IfUnknown *text.Phrase
}

// Slots that every sentence can use. Nothing but their side is made of them.
var commonSlots = []*Slot{
	{Name: "my", Takes: AnOwner, Side: Own},
	{Name: "your", Takes: AnOwner, Side: Other},
	{Name: "actor", Takes: APlayer, Side: Own},
	{Name: "you", Takes: APlayer, Side: Other},
}

// Pack is a game's cards, where they need no declaring. A card is a code of the game's own, never 0.
type Pack interface {
	// Read finds a card, or a part of its name, at the start of some words.
	Read(keys [4]string) (code, length int, err error)
	// Plural reads a word such as "sevens", or gives 0.
	Plural(key string) int
	// Split cuts cards that were typed with nothing between them, or gives nil.
	Split(key string) []string
	// IsWhole reports whether a code is one card, of which there can be no count.
	IsWhole(code int) bool
	Say(code int) text.Text
}

// Grammar is a game's table of sentences.
type Grammar struct {
	vocabulary *words.Vocabulary
	pack       Pack // may be nil

	// A replay needs only the terse forms, which are far quicker to compile.
	terse, whole, supposed func() *compiled
}

// NewGrammar makes a table. Phrases are the game's own lines of the thesaurus. Nothing is compiled
// until a line is heard.
func NewGrammar(vocabulary *words.Vocabulary, pack Pack, phrases string, moves []*Move) *Grammar {
	compiledFor := func(use hearing, source string) func() *compiled {
		return sync.OnceValue(func() *compiled {
			return compile(newDictionary(vocabulary, source, use == suppositions), slices.Concat(moves, General), use)
		})
	}
	return &Grammar{
		vocabulary, pack,
		compiledFor(logs, nouns),
		compiledFor(play, nouns+thesaurus+phrases),
		compiledFor(suppositions, nouns+thesaurus+phrases+supposingWords),
	}
}

// hearing is what a table is compiled for. Each takes all that the one before it does.
type hearing uint8

const (
	logs hearing = iota
	play
	suppositions
)

// General is the moves of every game, such as `undo`. The engine fills it in as it starts.
var General []*Move

type compiled struct {
	*dictionary
	sentences []*sentence
	terse     map[*words.Verb][]*sentence
}

type sentence struct {
	move                              *Move
	parts                             []*node
	own                               int // how many of the parts are not extras
	terse, answer, supposed, japanese bool
}

func compile(d *dictionary, moves []*Move, use hearing) *compiled {
	c := &compiled{dictionary: d, terse: map[*words.Verb][]*sentence{}}
	for _, move := range moves {
		if use >= play {
			extras := c.parseParts(strings.ReplaceAll(move.Extras, "\n", ";"), move)
			if use == suppositions {
				extras = append(extras, c.parseParts(move.Premises, move)...)
				c.add(move.Supposed, sentence{move: move, supposed: true}, extras)
			}
			c.add(move.Says, sentence{move: move}, extras)
			c.add(move.Answers, sentence{move: move, answer: true}, extras)
		}
		c.add(move.Terse, sentence{move: move, terse: true}, nil)
	}
	return c
}

func (c *compiled) add(lines string, like sentence, extras []*node) {
	for line := range strings.Lines(lines) {
		s, parts := like, c.parseParts(line, like.move)
		if parts == nil {
			continue
		}
		s.parts, s.own, s.japanese = slices.Concat(parts, extras), len(parts), words.IsJapanese(line)
		if c.sentences = append(c.sentences, &s); s.terse {
			c.terse[s.move.Verb] = append(c.terse[s.move.Verb], &s)
		}
	}
}

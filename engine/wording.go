package engine

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (p Position) scene() talk.Scene {
	return talk.Scene{Seats: p.seats(), Cards: p.cards, Waits: p.waits}
}

// Say words a typed line in a language. A move becomes one of the game's sentences, and any other
// line has its terms translated.
func (p Position) Say(typed string, lang text.Lang) string {
	var line words.Line
	if !p.Exists() || line.Open(typed, p.lexicon()) != nil {
		return typed
	}
	if said, ok := new(talk.Listener).Reword(p.grammar(), p.scene(), &line, lang); ok {
		return said
	}
	return p.say(typed).In(lang)
}

// Cards reads a list of cards in any wording that a move could have, and spells each plainly, as
// "2 Wood" or "7♥+7♦". It is nil for anything else.
func (p Position) Cards(list string) []string {
	var line words.Line
	if !p.Exists() || line.Open(list, p.lexicon()) != nil || line.Try || line.Now || line.Speaker != words.Nobody {
		return nil
	}
	return new(talk.Listener).Names(p.grammar(), p.scene(), &line)
}

// Sentences lists the ways to say the game's moves, each in its plainest words, with {slots}.
func (g Game) Sentences(lang text.Lang) []string {
	if g.def == nil {
		return nil
	}
	return g.def.Grammar.Patterns(lang)
}

// sayings is a line in each of the sentences that its move has.
func (m *Match) sayings(typed string, lang text.Lang) []string {
	if m.read(typed) != nil || m.said == nil {
		return nil
	}
	return slices.DeleteFunc(m.listener.Sayings(m.said, lang), func(line string) bool { return strings.EqualFold(line, typed) })
}

// say is a line in either language, with the cards' Japanese names too.
func (p Position) say(line string) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		parts := strings.Split(line, " ")
		if lang != text.English && p.cards != nil && !strings.Contains(line, `"`) {
			for i, part := range parts {
				parts[i] = p.sayCard(part, lang)
			}
		}
		return p.def.Vocabulary.Say(strings.Join(parts, " ")).In(lang)
	})
}

// sayCard translates the card that a word names, and leaves any other word as it is.
func (p Position) sayCard(typed string, lang text.Lang) string {
	word := words.New(typed)
	if p.setup.Seats.Find(word) != words.Nobody {
		return typed
	}
	owner, name, number := "", typed, ""
	if pieces := cardLabel().FindStringSubmatch(typed); pieces != nil && p.cards.Find(word.Key) == nil {
		owner, name, number = pieces[1], pieces[2], pieces[3]
	}
	if card := p.cards.Find(words.New(name).Key); card != nil && card.Spelled == name {
		return owner + p.def.Vocabulary.Spell(card.In(lang)) + number
	}
	return typed
}

// cardLabel is a card on the table, as in Ben/Wolf.2.
var cardLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([^/]+/)?(.+?)(\.\d+)?$`) })

package talk

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

//go:embed thesaurus.txt
var thesaurus string

//go:embed nouns.txt
var nouns string

// sense is the words that a sentence takes for one of its own.
type sense struct {
	isVerb  bool
	first   [2]string // its first word in each language
	phrases []*node   // those of several words
}

// role is what a word does in any sentence.
type role uint32

const (
	filler   role = 1 << iota // it means nothing
	opener                    // it means nothing at the start of a line
	helper                    // it means nothing before a verb
	hedge                     // with it, a line is no move
	asks                      // it makes a question
	enquires                  // it asks about something other than a move
	permits                   // it makes a question after a verb's て form
	pause                     // a comma or a full stop
	joiner                    // it goes between the cards of a list
	article                   // it may go before a card
	counter                   // it makes a count of a number
	link                      // a preposition or a particle
	negation
	possessive // my, your
	bareOwner  // the "enemy" of "enemy Wolf"
	reflexive  // it is the actor, whoever speaks
	ordinal
	counted // a number with its counter, as in ふたつ
	times   // x2
	aVerb
	inflected
	past
	progressive
	negated // a verb with its negative ending
	potential
	passive
	describes // the state of the card after it, such as "tumbled"
	supposes  // it means nothing in a supposition
	// In a Phrasebook:
	opens  // a statement may start with it
	closes // one may end with it
	stops  // none runs past it
)

var roleNames = map[string]role{
	"opens": opens, "closes": closes, "stops": stops,
	"filler": filler, "opener": opener, "helper": helper, "hedge": hedge, "asks": asks, "enquires": enquires, "permits": permits,
	"pause": pause | filler, "joiner": joiner, "article": article | filler, "counter": counter, "link": link,
	"negation": negation, "possessive": possessive, "bare-owner": bareOwner, "reflexive": reflexive,
	"passive": passive, "describes": describes, "supposes": supposes,
}

var personNames = map[string]Person{"me": Me, "you": addressed, "opponent": Opponent, "third": third, "everyone": words.Everyone}

// entry is one form of a word.
type entry struct {
	senses []*sense
	role   role
	person Person // 0 for none, since no word is a seat
	number string // its digits
}

type dictionary struct {
	entries  map[string]*entry
	senses   map[string]*sense
	starts   map[string]bool // the first words of the entries that have several
	phrases  map[*Slot]*node
	nodes    int
	passives bool     // it has the Japanese passive, which tells of a move but never makes one
	plain    []string // the uninflected words, which a slip may have been meant for
}

// newDictionary reads lines of the form that thesaurus.txt describes, and adds a game's terms.
func newDictionary(vocabulary *words.Vocabulary, source string, passives bool) *dictionary {
	d := &dictionary{passives: passives, entries: make(map[string]*entry, len(source)/3), senses: map[string]*sense{}, starts: map[string]bool{}, phrases: map[*Slot]*node{}}
	type phrase struct {
		*sense
		written string
	}
	var phrases []phrase
	for line := range strings.Lines(source) {
		heading, list, found := strings.Cut(strings.TrimSpace(line), ":")
		if !found || heading[0] == '#' {
			continue
		}
		kind, names, _ := strings.Cut(heading, " ")
		members := strings.Split(list, ", ")
		if kind != "verb" && kind != "word" {
			d.addFunctionWords(kind, names, members)
			continue
		}
		s := d.named(strings.Fields(names))
		s.isVerb = s.isVerb || kind == "verb"
		for _, member := range append(strings.Fields(names), members...) {
			if member = strings.TrimSpace(member); len(member) > 1 && strings.ContainsAny(member, " (") {
				if first, _, _ := strings.Cut(member, " "); kind == "verb" && words.IsPlain(first) {
					member = "=" + member
				}
				phrases = append(phrases, phrase{s, member})
			} else if member != "" && (!strings.Contains(member, "-") || !slices.Contains(strings.Fields(names), member)) {
				d.addMember(s, strings.ReplaceAll(member, "_", " "), kind == "verb")
			}
		}
	}
	for _, verb := range vocabulary.AllVerbs() {
		for _, key := range verb.Keys() {
			d.addMember(d.named([]string{verb.Name}), key, words.General.FindVerb(words.Word{Key: key}) != verb)
		}
	}
	for _, term := range slices.Concat(vocabulary.Terms(), words.General.Terms()) {
		d.senseOfTerm(term)
	}
	for _, p := range phrases {
		n := d.parse(p.written, &Move{}, p.sense)
		n.lang, p.phrases = langOf(p.written), append(p.phrases, n)
	}
	return d
}

// named returns the sense of these names. A game's line adds to the general one of its first name.
func (d *dictionary) named(names []string) *sense {
	s := d.senses[names[0]]
	if s == nil {
		s = &sense{}
	}
	for _, name := range names {
		d.senses[name] = s
	}
	return s
}

func (d *dictionary) entry(key string) *entry {
	e := d.entries[key]
	if e == nil {
		e = &entry{}
		d.entries[key] = e
		if first, _, isPhrase := strings.Cut(key, " "); isPhrase {
			d.starts[first], d.starts[first[:strings.IndexAny(first+"'", "'’")]] = true, true
		}
	}
	return e
}

// spellings is a word's key, with the curly apostrophe or the hiragana that may be typed for it.
func spellings(word string) []string {
	key := words.Fold(word)
	if other := strings.Map(words.Hiragana, strings.ReplaceAll(key, "'", "’")); other != key {
		return []string{key, other}
	}
	return []string{key}
}

func langOf(written string) text.Lang {
	if words.IsJapanese(written) {
		return text.Japanese
	}
	return text.English
}

func (e *entry) add(s *sense) {
	if !slices.Contains(e.senses, s) {
		e.senses = append(e.senses, s)
	}
}

func (d *dictionary) addMember(s *sense, word string, isVerb bool) {
	d.plain = append(d.plain, word)
	if lang := langOf(word); s.first[lang] == "" {
		s.first[lang] = word
	}
	for _, key := range spellings(word) {
		e := d.entry(key)
		if e.add(s); !isVerb {
			continue
		}
		e.role = e.role&^potential | aVerb
		inflect(key, func(form string, r role) {
			if r == passive && !d.passives {
				return
			}
			e := d.entry(form)
			if r == potential && e.role&aVerb != 0 && e.role&potential == 0 {
				return // かえる is "change" before it is "can buy"
			}
			e.add(s)
			e.role = e.role&^potential | r | aVerb
		})
	}
}

func (d *dictionary) addFunctionWords(kind, name string, members []string) {
	for i, member := range members {
		for word := range strings.SplitSeq(strings.TrimSpace(member), "|") {
			for _, key := range spellings(word) {
				switch e := d.entry(key); kind {
				case "role":
					e.role |= roleNames[name]
				case "person":
					e.person = personNames[name]
				case "number":
					e.number, e.role = strconv.Itoa(i+1), e.role|map[string]role{"ordinal": ordinal, "counted": counted}[name]
				}
			}
		}
	}
}

// senseOf is what a word of a sentence stands for: its line of the thesaurus, or only itself.
// Written =take, it is that verb alone, since "take on" is not "put on".
func (d *dictionary) senseOf(word string) *sense {
	s := d.senses[word]
	if s == nil {
		s = d.named([]string{word})
		word, isVerb := strings.CutPrefix(word, "=")
		d.addMember(s, word, isVerb || d.entry(words.Fold(word)).role&(aVerb|inflected|past) == aVerb)
	}
	return s
}

// senseOfTerm is senseOf with the term's own forms too.
func (d *dictionary) senseOfTerm(term *words.Term) *sense {
	s := d.senseOf(term.Name)
	for _, key := range term.Keys() {
		d.entry(key).add(s)
	}
	return s
}

package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/text"
)

// longestPiece bounds the work of cutting a word. A longer name still matches with spaces around it.
const longestPiece = 40

// unknownCost is what a character that is in no known word costs, where a known word costs 1.
const unknownCost = 4

// MostCuts is how many places a line's words may be tried for a cut. Each Japanese character is one.
const MostCuts = 4000

// Cutter cuts the words of one line, as Japanese is typed, into those that it knows.
type Cutter struct {
	Knows func(key string) bool
	spent int
}

// Cut finds the fewest known words that make up a run of characters. What is not known stays
// between them. If there is a second way with as few, that is other.
func (k *Cutter) Cut(w Word) (pieces, other []Word, err error) {
	c := newRun(w, k.Knows)
	if k.spent += len(c.places) - 2; k.spent > MostCuts {
		return nil, nil, Fail(CodeLimit, msgTooManyCuts)
	}
	if solved := c.solve(); !isASCII(w.Key) && (!solved || c.isRomaji()) {
		// An IME may have made kana of what was meant as Latin letters.
		again := newRun(w, k.Knows)
		if again.romaji = true; again.solve() {
			c = again
		}
	}
	pieces, _ = c.follow(false)
	if second, forked := c.follow(true); forked {
		return pieces, second, nil
	}
	return pieces, nil, nil
}

// TwoCuts is the error for a word that can be cut in two ways.
func TwoCuts(w Word, one, other []Word) error {
	return Fail(CodeAmbiguous, msgTwoCuts.With(w, text.Raw(Clip(spaced(one))), text.Raw(Clip(spaced(other)))))
}

func spaced(pieces []Word) string { return text.Join(" ", pieces...).In(text.English) }

// Glue makes one word of several.
func Glue(pieces []Word) Word {
	var raw, key strings.Builder
	for i, piece := range pieces {
		if i > 0 && !piece.Joined {
			raw.WriteByte(' ')
			key.WriteByte(' ')
		}
		raw.WriteString(piece.Raw)
		key.WriteString(piece.Key)
	}
	return Word{Raw: raw.String(), Key: key.String(), Joined: pieces[0].Joined}
}

// run is one word being cut.
type run struct {
	knows          func(string) bool
	raw, key       string
	joined, romaji bool
	places         []place // the first is the start, and the last the end
}

// place is where a word may be cut, and the best way on from there.
type place struct {
	raw, key, character int // how far in it is
	cost, next, also    int // next is the place where the piece ends, and also another as good
	known               string
}

func newRun(w Word, knows func(string) bool) run {
	c := run{knows: knows, raw: w.Raw, key: w.Key, joined: w.Joined, places: make([]place, 0, 8)}
	if !isASCII(w.Raw) {
		c.raw = narrow(w.Raw)
		c.key = strings.Map(foldRune, c.raw)
	}
	at := place{}
	for at.key < len(c.key) {
		if c.mayCut(at.key) {
			c.places = append(c.places, at)
		}
		_, rawSize := utf8.DecodeRuneInString(c.raw[at.raw:])
		_, keySize := utf8.DecodeRuneInString(c.key[at.key:])
		at = place{raw: at.raw + rawSize, key: at.key + keySize, character: at.character + 1}
	}
	c.places = append(c.places, at)
	return c
}

// mayCut keeps runs of Latin letters and digits whole: a typo must not fall apart into other words.
// The 3 of Wood3枚 is marked off by its counter.
func (c *run) mayCut(at int) bool {
	if at == 0 || !isAlphanumeric(rune(c.key[at-1])) || !isAlphanumeric(rune(c.key[at])) {
		return true
	}
	if allDigits(c.key[at-1:at]) || !allDigits(c.key[at:at+1]) {
		return false
	}
	_, size := utf8.DecodeRuneInString(strings.TrimLeft(c.key[at:], "0123456789"))
	return isCounter(strings.TrimLeft(c.key[at:], "0123456789")[:size])
}

// solve fills the places in from the end, and reports whether every piece is known.
func (c *run) solve() bool {
	for i := len(c.places) - 2; i >= 0; i-- {
		from, step := &c.places[i], c.places[i+1]
		from.cost, from.next = step.cost+unknownCost*(step.character-from.character), i+1
		for j := i + 1; j < len(c.places) && c.places[j].character-from.character <= longestPiece; j++ {
			cost := c.places[j].cost + 1
			if cost > from.cost {
				continue
			}
			if known := c.known(i, j); known != "" {
				if from.also = 0; cost == from.cost && from.known != "" {
					from.also = from.next
				}
				from.cost, from.next, from.known = cost, j, known
			}
		}
	}
	for i := 0; i < len(c.places)-1; i = c.places[i].next {
		if c.places[i].known == "" {
			return false
		}
	}
	return true
}

// isRomaji reports whether the whole run is one Latin word that an IME has made partly kana: えんｄ.
func (c *run) isRomaji() bool {
	return len(c.places) <= 12 && strings.ContainsFunc(c.key, isAlphanumeric) && slices.ContainsFunc(keystrokes(c.key), c.knows)
}

// known returns the key that a stretch is known by, or "".
func (c *run) known(i, j int) string {
	key := c.key[c.places[i].key:c.places[j].key]
	if c.knows(key) {
		return key
	}
	// Within a longer word, only leftover Latin letters show that an IME was at work.
	if c.romaji && j-i <= 10 && (len(key) == len(c.key) || strings.ContainsFunc(key, isAlphanumeric)) {
		typed := keystrokes(key)
		if at := slices.IndexFunc(typed, c.knows); at >= 0 {
			return typed[at]
		}
	}
	return ""
}

// follow lists the pieces. With fork, it takes the first second way that it meets.
func (c *run) follow(fork bool) (pieces []Word, forked bool) {
	if fork && !slices.ContainsFunc(c.places, func(p place) bool { return p.also != 0 }) {
		return nil, false
	}
	pieces = make([]Word, 0, min(len(c.places), 16))
	for i := 0; i < len(c.places)-1; {
		j, key := c.places[i].next, c.places[i].known
		if fork && !forked && c.places[i].also != 0 {
			j, key, forked = c.places[i].also, c.known(i, c.places[i].also), true
		}
		if end := c.unknownEnd(i); end > i {
			j, key = end, c.key[c.places[i].key:c.places[end].key]
		}
		pieces = append(pieces, Word{Raw: c.raw[c.places[i].raw:c.places[j].raw], Key: key, Joined: i > 0 || c.joined})
		i = j
	}
	return pieces, forked
}

// unknownEnd is where an unknown word that starts at a place ends. A hyphen, or ー, joins it to
// what is on its other side.
func (c *run) unknownEnd(start int) int {
	end, unknown := start, false
	for last := len(c.places) - 1; end < last; end = c.places[end].next {
		known, hyphenated := c.places[end].known, end > start && c.key[c.places[end].key-1] == '-' && isASCII(c.places[end].known)
		first := end == start && known != "-" && c.places[c.places[end].next].known == "-" && isASCII(known)
		if known != "" && (known != "-" || end == start) && !hyphenated && !first {
			break
		}
		unknown = unknown || known == ""
	}
	if !unknown {
		return start
	}
	return end
}

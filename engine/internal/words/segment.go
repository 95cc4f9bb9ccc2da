package words

import (
	"slices"
	"strings"
	"unicode"

	"example.com/tabletop/engine/text"
)

// longestPiece bounds the work of cutting a word. A longer name still matches with spaces around it.
const longestPiece = 40

func isMark(key string) bool {
	switch key {
	case "/", ".", "+", "-", "*", "×", "=", ":", ",":
		return true
	}
	return false
}

func (l *Lexicon) isName(key string) bool {
	return l.Seats.Find(Word{Key: key}) != Nobody || l.isCard(key)
}

func (l *Lexicon) isCard(key string) bool {
	return l.Names != nil && l.Names.Knows(key) || l.Vocabulary.Token != nil && l.Vocabulary.Token(key)
}

func (l *Lexicon) knows(key string) bool {
	return isMark(key) || allDigits(key) || isTimes(key) || l.Vocabulary.knows(key) || l.isName(key) ||
		isParticle(key) || isFiller(key) || isMeans(key) || isCounter(key)
}

// segmentRest cuts the unread words into known ones, and drops the commas.
func (l *Line) segmentRest() error {
	out := l.rewrite()
	for i := l.at; i < len(l.words); i++ {
		w := l.words[i]
		switch {
		case w.IsMark(","):
			if i+1 < len(l.words) {
				l.words[i+1].Joined = false
			}
		case w.Quoted || isPlain(w.Key) || l.knows(w.Key):
			out = append(out, w)
		default:
			declared := i+1 < len(l.words) && l.words[i+1].IsMark("=")
			pieces, err := l.segment(w, declared)
			if err != nil {
				return err
			}
			out = append(out, l.markOwner(pieces)...)
		}
	}
	l.words, l.spare = joinTimes(out), l.words
	return nil
}

// markOwner reads Ben's Wolf as Ben/Wolf.
func (l *Line) markOwner(pieces []Word) []Word {
	if len(pieces) == 2 && l.Seats.Find(pieces[0]) != Nobody && (pieces[1].Key == "'s" || pieces[1].Key == "’s") {
		pieces[1].Key = "/"
	}
	return pieces
}

func isPlain(key string) bool {
	for i := range len(key) {
		if !isAlphanumeric(rune(key[i])) {
			return false
		}
	}
	return true
}

// joinTimes makes one word of "× 3".
func joinTimes(words []Word) []Word {
	out := words[:0]
	for i := 0; i < len(words); i++ {
		w := words[i]
		if (w.IsMark("×") || w.IsMark("*") || w.IsMark("x")) && i+1 < len(words) && words[i+1].IsNumber() {
			i++
			w.Raw, w.Key = w.Raw+words[i].Raw, "x"+words[i].Key
		}
		out = append(out, w)
	}
	return out
}

// cutter finds the known words in one run of characters.
type cutter struct {
	*Lexicon
	raw, key []rune
	joined   bool
}

func (l *Lexicon) segment(w Word, declared bool) ([]Word, error) {
	c := cutter{Lexicon: l, raw: []rune(narrow(w.Raw)), joined: w.Joined}
	c.key = make([]rune, len(c.raw))
	for i, r := range c.raw {
		c.key[i] = foldRune(r)
	}
	for _, romaji := range []bool{false, true} {
		if pieces, other := c.cut(romaji); other != nil {
			return nil, Fail(CodeAmbiguous, msgTwoCuts.With(w, text.Join(" ", pieces...), text.Join(" ", other...)))
		} else if pieces != nil {
			return pieces, nil
		}
	}
	if declared {
		return []Word{w}, nil
	}
	return c.isolateUnknown(), nil
}

// cut returns the fewest known words that make up the run, and another such reading if there is one.
func (c *cutter) cut(romaji bool) (pieces, other []Word) {
	type way struct{ pieces, next, otherNext int }
	n := len(c.key)
	ways := make([]way, n+1) // ways[i] reads key[i:]; next is 0 where nothing does
	ways[n].next = n
	for i := n - 1; i >= 0; i-- {
		for j := min(n, i+longestPiece); j > i && c.mayCut(i); j-- {
			best := &ways[i]
			if ways[j].next == 0 || best.next != 0 && ways[j].pieces >= best.pieces || c.known(i, j, romaji) == "" {
				continue
			}
			if best.next != 0 && ways[j].pieces+1 == best.pieces {
				best.otherNext = j
			} else {
				*best = way{ways[j].pieces + 1, j, 0}
			}
		}
	}
	if n == 0 || ways[0].next == 0 {
		return nil, nil
	}
	follow := func(fork bool) (words []Word, forked bool) {
		for i := 0; i < n; {
			j := ways[i].next
			if fork && !forked && ways[i].otherNext != 0 {
				j, forked = ways[i].otherNext, true
			}
			words = append(words, c.word(i, j, c.known(i, j, romaji)))
			i = j
		}
		return words, forked
	}
	pieces, _ = follow(false)
	if second, forked := follow(true); forked {
		return pieces, second
	}
	return pieces, nil
}

// mayCut keeps runs of Latin letters and digits whole: a typo must not fall apart into other words.
func (c *cutter) mayCut(i int) bool {
	return i == 0 || i == len(c.key) || !isAlphanumeric(c.key[i-1]) || !isAlphanumeric(c.key[i]) || c.startsCount(i)
}

// startsCount finds the 3 of Wood3枚, which its counter marks off from the name.
func (c *cutter) startsCount(i int) bool {
	digits := slices.IndexFunc(c.key[i:min(len(c.key), i+longestPiece)], func(r rune) bool { return !unicode.IsDigit(r) })
	return digits > 0 && !unicode.IsDigit(c.key[i-1]) && isCounter(string(c.key[i+digits]))
}

// known returns the key that a stretch is known by, or "".
func (c *cutter) known(i, j int, romaji bool) string {
	key := string(c.key[i:j])
	if c.knows(key) {
		return key
	}
	// Within a longer word, only leftover Latin letters show that an IME was at work.
	if romaji && (j-i == len(c.key) || slices.ContainsFunc(c.key[i:j], isAlphanumeric)) {
		for _, typed := range keystrokes(key) {
			if c.knows(typed) {
				return typed
			}
		}
	}
	return ""
}

func (c *cutter) word(i, j int, key string) Word {
	return Word{Raw: string(c.raw[i:j]), Key: key, Joined: i > 0 || c.joined}
}

// isolateUnknown peels known words off both ends, so that the error names only the part that is wrong.
func (c *cutter) isolateUnknown() []Word {
	peelable := func(i, j int) bool {
		key := string(c.key[i:j])
		return c.mayCut(i) && c.mayCut(j) && c.knows(key) && (key != "-" || i == 0) && !c.besideHyphen(i, j)
	}
	var head, tail []Word
	from, to := 0, len(c.key)
	for j := min(to-1, longestPiece); j > from; j-- {
		if peelable(from, j) {
			head = append(head, c.word(from, j, string(c.key[from:j])))
			from, j = j, min(to, j+longestPiece+1)
		}
	}
	for i := max(from+1, to-longestPiece); i < to; i++ {
		if peelable(i, to) {
			tail = append(tail, c.word(i, to, string(c.key[i:to])))
			to, i = i, max(from, i-longestPiece-1)
		}
	}
	slices.Reverse(tail)
	return slices.Concat(head, []Word{c.word(from, to, strings.TrimSpace(string(c.key[from:to])))}, tail)
}

func (c *cutter) besideHyphen(i, j int) bool {
	return i > 1 && c.key[i-1] == '-' || j < len(c.key) && c.key[j] == '-'
}

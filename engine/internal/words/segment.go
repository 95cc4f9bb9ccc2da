package words

import "slices"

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
	return isMark(key) || allDigits(key) || isTimes(key) || l.Vocabulary.Knows(key) || l.isName(key) ||
		isParticle(key) || isFiller(key) || isMeans(key) || isCounter(key)
}

// segmentRest cuts the unread words into known ones, and drops the commas.
func (l *Line) segmentRest() error {
	out, cutter := l.rewrite(), Cutter{Knows: l.knows}
	for i := l.at; i < len(l.words); i++ {
		w := l.words[i]
		switch {
		case w.IsMark(","):
			if i+1 < len(l.words) {
				l.words[i+1].Joined = false
			}
		case w.Quoted || IsPlain(w.Key) || l.knows(w.Key):
			out = append(out, w)
		default:
			declared := i+1 < len(l.words) && l.words[i+1].IsMark("=")
			pieces, err := l.segment(&cutter, w, declared)
			if err != nil {
				return err
			}
			out = append(out, l.markOwner(pieces)...)
		}
	}
	l.words, l.spare = joinTimes(out), l.words
	return nil
}

// segment cuts a word into known ones. Where it cannot, a name that is being declared stays whole,
// and otherwise all from the first unknown piece to the last is one, for the error to name.
func (l *Lexicon) segment(cutter *Cutter, w Word, declared bool) ([]Word, error) {
	pieces, other, err := cutter.Cut(w)
	unknown := func(piece Word) bool { return !l.knows(piece.Key) }
	from := slices.IndexFunc(pieces, unknown)
	switch {
	case err != nil:
		return nil, err
	case from < 0 && other != nil:
		return nil, TwoCuts(w, pieces, other)
	case from < 0:
		return pieces, nil
	case declared:
		return []Word{w}, nil
	}
	to := len(pieces)
	for !unknown(pieces[to-1]) {
		to--
	}
	return slices.Replace(pieces, from, to, Glue(pieces[from:to])), nil
}

// markOwner reads Ben's Wolf as Ben/Wolf.
func (l *Line) markOwner(pieces []Word) []Word {
	if len(pieces) == 2 && l.Seats.Find(pieces[0]) != Nobody && (pieces[1].Key == "'s" || pieces[1].Key == "’s") {
		pieces[1].Key = "/"
	}
	return pieces
}

// IsPlain reports whether a key is only Latin letters and digits, and so is never cut.
func IsPlain(key string) bool {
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

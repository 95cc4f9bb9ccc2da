// Package words turns a typed line into words in one standard order, whichever language and
// keyboard it came from, and gives parsers a cursor over them.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine/text"
)

// MaxNumber is the largest number that may be typed.
const MaxNumber = 1_000_000

// Word is a name, a number, a term or a mark such as "/" or "=".
type Word struct {
	Raw    string // as typed, without its quotes
	Key    string // folded, for comparing
	Quoted bool   // so never a term, a number or a mark
	Joined bool   // no space came before it

	start    int32  // in the typed line, for a word that has not been cut
	particle string // the Japanese particle that followed it
}

// New makes the word that s would be if it were typed alone.
func New(s string) Word { return Word{Raw: s, Key: Fold(s)} }

// In implements text.Text, cutting a very long word short.
func (w Word) In(lang text.Lang) string { return text.Raw(Clip(w.Raw)).In(lang) }

// Clip shortens what a user typed to a length that a message can quote.
func Clip(s string) string {
	const most = 80
	if utf8.RuneCountInString(s) <= most {
		return s
	}
	return string([]rune(s)[:most]) + "…"
}

// IsMark reports whether the word is that punctuation.
func (w Word) IsMark(mark string) bool { return !w.Quoted && w.Key == mark }

// IsNumber reports whether the word is all digits, however large.
func (w Word) IsNumber() bool { return !w.Quoted && allDigits(w.Key) }

// IsTimes reports whether the word is a repeat that follows its card: x3, ×3, *3 or 3枚.
func (w Word) IsTimes() bool { return !w.Quoted && isTimes(w.Key) }

// Number reads a number, or the number in a repeat.
func (w Word) Number() (int, error) {
	if !w.IsNumber() && !w.IsTimes() {
		return 0, Fail(CodeBadNumber, msgNotANumber.With(w))
	}
	n, err := strconv.Atoi(strings.TrimPrefix(w.Key, "x"))
	if err != nil || n > MaxNumber {
		return 0, Fail(CodeLimit, msgNumberTooLarge.With(w))
	}
	return n, nil
}

func isTimes(key string) bool { return len(key) > 1 && key[0] == 'x' && allDigits(key[1:]) }

func allDigits(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return s != ""
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// Fold removes what makes no difference: letter case, width, extra spaces, emoji selectors, and the
// marks that an IME types for "/", "." and "-".
func Fold(s string) string {
	if isASCII(s) {
		s = strings.ToLower(s)
	} else {
		s = strings.Map(foldRune, narrow(s))
	}
	if strings.ContainsFunc(s, unicode.IsSpace) {
		return strings.Join(strings.Fields(s), " ")
	}
	return s
}

// narrow is the part of folding that can change the number of characters.
func narrow(s string) string {
	return strings.Map(func(c rune) rune {
		if c == '\uFE0E' || c == '\uFE0F' || c == '\u200B' || c == '\uFEFF' {
			return -1
		}
		return c
	}, norm.NFKC.String(s))
}

func foldRune(c rune) rune {
	switch c {
	case '・':
		return '/'
	case '。':
		return '.'
	case 'ー', '−', '‐', '–', '—', '―':
		return '-'
	}
	return unicode.ToLower(c)
}

// Loose is a folded name without what people leave out or vary: accents, apostrophes, spaces,
// hyphens and dots, and katakana for hiragana.
func Loose(key string) string {
	if IsPlain(key) {
		return key
	}
	if strings.ContainsFunc(key, func(c rune) bool { return c >= 'À' && c <= 'ỿ' }) {
		key = norm.NFC.String(strings.Map(withoutAccent, norm.NFD.String(key)))
	}
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune(" -/.'’‘`", c) {
			return -1
		}
		return Hiragana(c)
	}, key)
}

func withoutAccent(c rune) rune {
	if c >= 0x300 && c <= 0x36F {
		return -1
	}
	return c
}

// Hiragana turns katakana into hiragana, and leaves any other character.
func Hiragana(c rune) rune {
	if c >= 'ァ' && c <= 'ヶ' {
		return c - 'ァ' + 'ぁ'
	}
	return c
}

// IsJapanese reports whether text has any kana or kanji.
func IsJapanese(s string) bool {
	return !isASCII(s) && strings.ContainsFunc(s, func(c rune) bool { return unicode.In(c, unicode.Hiragana, unicode.Katakana, unicode.Han) })
}

// Singulars lists a folded word, and what it could be the English plural of.
func Singulars(key string) []string {
	keys := []string{key}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}} {
		if stem, found := strings.CutSuffix(key, ending[0]); found {
			keys = append(keys, stem+ending[1])
		}
	}
	return keys
}

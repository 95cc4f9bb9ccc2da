package lookup

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// respell replaces each English or katakana word that nothing knows with the nearest known one.
func (s *searcher) respell(tokens []string) (respelled []string, guesses int) {
	for len(tokens) > 0 {
		word, nearest := tokens[:1], ""
		switch scriptOfToken(tokens[0]) {
		case latin:
			if !s.knows(word) {
				nearest = s.nearestEnglish(word[0])
			}
		case katakana:
			if word = tokens[:runOf(tokens)]; !s.knows(word) {
				nearest = s.nearestKatakana(word)
			}
		}
		if tokens = tokens[len(word):]; nearest == "" {
			respelled = append(respelled, word...)
		} else {
			respelled = appendTokens(respelled, nearest)
			guesses++
		}
	}
	return respelled, guesses
}

func (s *searcher) knows(word []string) bool {
	length, _ := s.thesaurus.longest(s.index, word)
	return length >= len(word) || len(s.find(word)) > 0 ||
		len(word) == 1 && slices.ContainsFunc(s.thesaurus, func(e entry) bool { return slices.Contains(e.form, word[0]) })
}

// nearestEnglish prefers the likelier slip, and then the word that the rules use more.
func (s *searcher) nearestEnglish(typed string) string {
	best, bestCost, bestUses := "", 0, 0
	consider := func(word string) {
		cost := slipCost(typed, word)
		if cost == 0 || best != "" && cost > bestCost {
			return
		}
		uses := len(s.find([]string{word}))
		if best == "" || cost < bestCost || uses > bestUses || uses == bestUses && word < best {
			best, bestCost, bestUses = word, cost, uses
		}
	}
	for word := range s.words {
		consider(word)
	}
	for _, e := range s.thesaurus {
		consider(e.form[0])
	}
	return best
}

// slipCost is how unlikely it is that typed was meant as word, or 0 if it cannot have been. Short
// words are allowed less, since most changes make them into other words.
func slipCost(typed, word string) int {
	if len(typed) < 3 || len(word) < 4 || typed[0] != word[0] {
		return 0
	}
	if isSwap(typed, word) {
		return 1
	}
	if gap := len(typed) - len(word); len(typed) >= 4 && -2 <= gap && gap <= 2 {
		switch distance := levenshtein.ComputeDistance(typed, word); {
		case distance == 1 && gap != 0:
			return 2
		case distance == 1 && (len(typed) >= 8 || len(typed) >= 5 && isLikelySlip(typed, word)):
			return 3
		case distance == 2 && len(typed) >= 8:
			return 5
		}
	}
	if len(typed) >= 5 && strings.HasPrefix(word, typed) {
		return 4
	}
	return 0
}

// confusable has the letters that sound alike, and the keyboard's rows, where neighbours slip.
var confusable = []string{"aeaiaoaueieoeuioiuouiy", "ckcszs", "lr", "bv", "qwertyuiop", "asdfghjkl", "zxcvbnm"}

// isLikelySlip reports whether the one letter in which two words differ is easily confused.
func isLikelySlip(a, b string) bool {
	at := 0
	for a[at] == b[at] {
		at++
	}
	return slices.ContainsFunc(confusable, func(row string) bool {
		return strings.Contains(row, a[at:at+1]+b[at:at+1]) || strings.Contains(row, b[at:at+1]+a[at:at+1])
	})
}

// isSwap reports whether two words differ only by a pair of letters the wrong way round.
func isSwap(a, b string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range len(a) - 1 {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// nearestKatakana allows any difference in long vowels and small kana, and one more in a long word.
func (s *searcher) nearestKatakana(word []string) string {
	typed, near := plainKana(word), ""
	for _, e := range s.thesaurus {
		if len(e.form) < 3 || e.meaning.register < jargon || scriptOfToken(e.form[0]) != katakana {
			continue
		}
		known := plainKana(e.form)
		if known == typed {
			return strings.Join(e.form, "")
		}
		if near == "" && isKanaSlip(word, e.form) {
			near = strings.Join(e.form, "")
		}
	}
	return near
}

func isKanaSlip(typed, word []string) bool {
	if len(typed) < 4 || len(word) < 4 || typed[0] != word[0] {
		return false
	}
	jumbled := slices.Equal(slices.Sorted(slices.Values(typed)), slices.Sorted(slices.Values(word)))
	return jumbled || levenshtein.ComputeDistance(strings.Join(typed, ""), strings.Join(word, "")) == 1
}

func plainKana(word []string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == 'ー' || c == 'ッ':
			return -1
		case strings.ContainsRune("ァィゥェォャュョ", c):
			return c + 1
		}
		return c
	}, strings.Join(word, ""))
}

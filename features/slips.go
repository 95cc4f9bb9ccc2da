package features

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// slipFor is the key of a clause or an option that a word is a slip for, or keyNone.
func slipFor(word string) key {
	word = strings.ToLower(word)
	if word == "cause" || word == "条件" { // words in their own right
		return keyNone
	}
	letters := func(s string) []rune { return slices.Sorted(slices.Values([]rune(s))) }
	for _, k := range keys {
		name := strings.ToLower(string(k))
		// One letter is half of 条項, so only its first may be trusted.
		oneOff := levenshtein.ComputeDistance(word, name) == 1 && (k != keyClauseJa || strings.HasPrefix(word, "条") || word == "條項")
		if k.changesPlay() && (oneOff || slices.Equal(letters(word), letters(name))) {
			return k
		}
	}
	return keyNone
}

// nearestKey is the key that a word was probably meant to be, or keyNone.
func nearestKey(word string) key {
	if k := slipFor(word); k != keyNone {
		return k
	}
	for _, k := range keys {
		if levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(string(k))) <= min(2, len([]rune(k))/2) {
			return k
		}
	}
	return keyNone
}

package lookup

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a lower-case English word, a number, one Japanese character, or a pause. Rules,
// questions and the thesaurus are all cut the same way, so a phrase is a run of tokens.
const (
	pause       = "," // punctuation, which no phrase crosses
	countPrefix = "#" // marks the 2 of "2 cards", which is not the card 2
)

type script uint8

const (
	punctuation script = iota
	space
	latin
	digit
	hiragana
	katakana
	kanji
)

func scriptOf(c rune) script {
	switch {
	case 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z':
		return latin
	case '0' <= c && c <= '9':
		return digit
	case c == ' ', c == '-', c == '\'', c == '’':
		return space
	case c < utf8.RuneSelf:
		return punctuation
	case 'ぁ' <= c && c <= 'ゖ':
		return hiragana
	case 'ァ' <= c && c <= 'ヺ', c == 'ー':
		return katakana
	case 0x4E00 <= c && c <= 0x9FFF, unicode.IsLetter(c):
		return kanji
	}
	return punctuation
}

func scriptOfToken(token string) script {
	c, _ := utf8.DecodeRuneInString(strings.TrimPrefix(token, countPrefix))
	return scriptOf(c)
}

// appendTokens cuts s into tokens.
func appendTokens(tokens []string, s string) []string {
	first := len(tokens)
	for at := 0; at < len(s); {
		c, size := utf8.DecodeRuneInString(s[at:])
		end := at + size
		switch kind := scriptOf(c); kind {
		case space:
		case punctuation:
			tokens = append(tokens, pause)
		case latin, digit:
			for end < len(s) && s[end] < utf8.RuneSelf && scriptOf(rune(s[end])) == kind {
				end++
			}
			before := ""
			if len(tokens) > first {
				before = tokens[len(tokens)-1]
			}
			tokens = append(tokens, readWord(before, s[at:end], s[end:]))
		default:
			tokens = append(tokens, s[at:end])
		}
		at = end
	}
	return tokens
}

// readWord tells a card's rank from an article or a count by what stands around it.
func readWord(before, word, rest string) string {
	switch word = strings.ToLower(word); word {
	case "a":
		if !strings.HasPrefix(rest, " ") || before == "an" || before == "the" || before == "my" {
			return "ace"
		}
	case "one":
		return countPrefix + "1"
	}
	if number := numberOf(word); number != "" {
		if before == "turn" || before == "size" || before == "level" || before == "price" || counts(rest) {
			return countPrefix + number
		}
		return number
	}
	return word
}

var numberWords = map[string]string{
	"two": "2", "twos": "2", "three": "3", "threes": "3", "four": "4", "fours": "4", "five": "5", "fives": "5",
	"six": "6", "sixes": "6", "seven": "7", "sevens": "7", "eight": "8", "eights": "8", "nine": "9", "nines": "9",
	"ten": "10", "tens": "10", "eleven": "11", "twelve": "12", "thirteen": "13",
}

func numberOf(word string) string {
	switch word[0] {
	case 'e', 'f', 'n', 's', 't':
		return numberWords[word]
	}
	if scriptOf(rune(word[0])) == digit {
		return word
	}
	return ""
}

var countedThings = strings.Fields(`枚 まい つ 回 度 人 ターン 体 点 倍 個 色 種 以 card shield summon right mana life damage
	player people time turn gate joker ace skill colo niro creature monster more extra effect phase step
	weapon piece item red blue green yellow sky twos threes fours fives sevens 2s 3s 4s 5s 6s 7s 8s 9s`)

func counts(rest string) bool {
	rest = strings.TrimPrefix(rest, " ")
	return strings.HasPrefix(rest, "of us") || strings.HasPrefix(rest, "of them") || strings.HasPrefix(rest, "of my") ||
		slices.ContainsFunc(countedThings, func(thing string) bool { return strings.HasPrefix(rest, thing) })
}

// sameKana reports whether two tokens are the same character but for hiragana and katakana.
func sameKana(a, b string) bool {
	return len(a) == 3 && len(b) == 3 && a[0] == 0xE3 && b[0] == 0xE3 && asKatakana(a) == asKatakana(b)
}

// asKatakana is a token's character, in katakana if it is hiragana.
func asKatakana(token string) rune {
	c, _ := utf8.DecodeRuneInString(token)
	if scriptOf(c) == hiragana {
		return c + 'ァ' - 'ぁ'
	}
	return c
}

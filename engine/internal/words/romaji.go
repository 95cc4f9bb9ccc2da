package words

import "strings"

// kanaRows holds each consonant's kana in the order a, i, u, e, o; "・" fills a gap.
var kanaRows = [...]struct{ consonant, kana string }{
	{"", "あいうえお"}, {"k", "かきくけこ"}, {"s", "さしすせそ"}, {"t", "たちつてと"}, {"n", "なにぬねの"},
	{"h", "はひ・へほ"}, {"f", "・・ふ・・"}, {"m", "まみむめも"}, {"y", "や・ゆ・よ"}, {"r", "らりるれろ"},
	{"w", "わ・・・を"}, {"g", "がぎぐげご"}, {"z", "ざじずぜぞ"}, {"d", "だぢづでど"}, {"b", "ばびぶべぼ"},
	{"p", "ぱぴぷぺぽ"}, {"l", "ぁぃぅぇぉ"}, {"c", "か・く・こ"},
}

var kanaPairs = strings.NewReplacer("じょ", "jo", "じゃ", "ja", "ちょ", "cho", "ちゃ", "cha", "ふぁ", "fa", "ふぇ", "fe",
	"ふぉ", "fo", "うぃ", "wi", "うぇ", "we", "ゔぁ", "va", "ゔぃ", "vi", "ゔぇ", "ve", "ゔぉ", "vo", "ゔ", "vu", "ん", "n")

// keystrokes returns what may have been typed for an IME to leave this: "as" for あｓ, "end" for えんｄ.
func keystrokes(key string) []string {
	if isASCII(key) {
		return nil
	}
	typed := []string{""}
	doubled := false
	for _, c := range kanaPairs.Replace(key) {
		if c == 'っ' {
			doubled = true
			continue
		}
		var longer []string
		for _, keys := range keysFor(c) {
			if doubled {
				keys = keys[:1] + keys
			}
			for _, start := range typed {
				longer = append(longer, start+keys)
			}
		}
		if len(longer) == 0 || len(longer) > 16 {
			return nil
		}
		typed, doubled = longer, false
	}
	return typed
}

func keysFor(c rune) []string {
	switch {
	case isAlphanumeric(c) || c == '-':
		return []string{string(c)}
	case c == 'し':
		return []string{"si", "shi"}
	case c == 'せ':
		return []string{"se", "ce"}
	case c < 'ぁ' || c > 'ん':
		return nil
	}
	var keys []string
	for _, row := range kanaRows {
		if at := strings.IndexRune(row.kana, c); at >= 0 {
			keys = append(keys, row.consonant+"aiueo"[at/3:at/3+1])
		}
	}
	return keys
}

package pack

import (
	"strings"
	"unicode/utf8"
)

// The functions here read folded words: lower case and half width, with "-" for "ー".

// ParseRank reads a rank alone.
func ParseRank(key string) (Rank, bool) {
	if len(key) == 1 && key[0] >= '1' && key[0] <= '9' {
		return Rank(key[0] - '0'), true
	}
	switch key {
	case "a", "あ", "ace", "エ-ス", "え-す":
		return Ace, true
	case "10", "t":
		return 10, true
	case "11", "j", "jack", "ジャック", "じゃっく":
		return Jack, true
	case "12", "q", "queen", "クイ-ン", "クィ-ン", "くい-ん":
		return Queen, true
	case "13", "k", "king", "キング", "きんぐ":
		return King, true
	}
	for i, numeral := range [...]string{"一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二", "十三"} {
		if key == numeral {
			return Rank(i + 1), true
		}
	}
	return 0, false
}

// SuitForms lists the words for each suit, with spaces between them.
var SuitForms = [suits]string{
	Spades:   "スペード s ♠ ♤ spade spades すぺーど スペ",
	Hearts:   "ハート h ♥ ♡ ❤ heart hearts はーと",
	Diamonds: "ダイヤ d ♦ ♢ ◆ ◇ diamond diamonds ダイア ダイヤモンド だいや",
	Clubs:    "クラブ c ♣ ♧ club clubs クローバー くらぶ くろーばー",
}

var suitByKey = func() map[string]Suit {
	byKey := map[string]Suit{}
	for suit, forms := range SuitForms {
		for form := range strings.FieldsSeq(strings.ReplaceAll(forms, "ー", "-")) {
			byKey[form] = Suit(suit)
		}
	}
	return byKey
}()

// ParseSuit reads a suit alone.
func ParseSuit(key string) (Suit, bool) {
	if len(key) == 1 { // as every log has it
		at := strings.IndexByte("shdc", key[0])
		return Suit(max(at, 0)), at >= 0
	}
	suit, ok := suitByKey[key]
	return suit, ok
}

// longestSpelling is in bytes, with room for ダイヤモンドのジャック.
const longestSpelling = 36

// Parse reads a whole card: a joker, or a rank and a suit in either order, with or without の.
func Parse(key string) (Card, bool) {
	switch {
	case key == "joker" || key == "ジョ-カ-" || key == "じょ-か-" || key == "🃏":
		return Joker, true
	case len(key) > longestSpelling:
		return None, false
	}
	for at := len(key) - 1; at > 0; at-- {
		if !utf8.RuneStart(key[at]) {
			continue
		}
		left, right := key[:at], strings.TrimPrefix(key[at:], "の")
		if card, ok := pair(left, right); ok {
			return card, true
		}
		if card, ok := pair(right, left); ok {
			return card, true
		}
	}
	return None, false
}

func pair(rankKey, suitKey string) (Card, bool) {
	if suitKey == "s" && len(rankKey) > len("10") && rankKey[0] < utf8.RuneSelf {
		return None, false // "aces" and "kings" are plurals
	}
	if suit, ok := ParseSuit(suitKey); ok {
		if rank, ok := ParseRank(rankKey); ok {
			return Of(rank, suit), true
		}
	}
	return None, false
}

// ParseRun reads cards that were typed with nothing between them, such as "7h7d".
// The rank must come first in each, or "h11s" would have two readings.
func ParseRun(key string) (cards []Card) {
	if len(key) <= len("10h") {
		return nil
	}
	for key != "" {
		at := strings.IndexAny(key, "shdc")
		if at < 0 {
			return nil
		}
		card, ok := pair(key[:at], key[at:at+1])
		if !ok {
			return nil
		}
		cards, key = append(cards, card), key[at+1:]
	}
	return cards
}

package rules

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// Pack reads the names of playing cards. A code is a pack.Card, or a rank or a suit alone.
var Pack talk.Pack = spelling{}

type spelling struct{}

const (
	rankCodes = 64
	suitCodes = 128
)

func decode(code int) (n cardName, suit pack.Suit, onlySuit bool) {
	switch {
	case code >= suitCodes:
		return n, pack.Suit(code - suitCodes), true
	case code >= rankCodes:
		return cardName{rank: pack.Rank(code - rankCodes)}, 0, false
	}
	return nameOf(pack.Card(code)), 0, false
}

// Read takes a card that is typed in pieces too, as in "7 of hearts" and "ハートの 7".
func (spelling) Read(keys [4]string) (code, length int, err error) {
	if card, ok := pack.Parse(keys[0]); ok {
		return int(card), 1, nil
	}
	second := 1
	if keys[1] == "of" || keys[1] == "の" {
		second = 2
	}
	if suit, ok := pack.ParseSuit(keys[0]); ok {
		if rank, ok := pack.ParseRank(keys[second]); ok {
			return int(pack.Of(rank, suit)), second + 1, nil
		}
		return suitCodes + int(suit), 1, nil
	}
	rank, isRank := pack.ParseRank(keys[0])
	suit, hasSuit := pack.ParseSuit(keys[second])
	switch {
	case !isRank:
		return 0, 0, nil
	case !hasSuit:
		return rankCodes + int(rank), 1, nil
	}
	_, rankNext := pack.ParseRank(keys[2])
	if _, suitAfter := pack.ParseSuit(keys[3]); rankNext && !suitAfter && second == 1 {
		err = words.Fail(words.CodeAmbiguous, msgLooseSuit.With(suit, rank, text.Raw(keys[2])))
	}
	return int(pack.Of(rank, suit)), second + 1, err
}

var pluralRanks = strings.Fields("aces twos threes fours fives sixes sevens eights nines tens jacks queens kings")

func (spelling) Plural(key string) int {
	if at := slices.Index(pluralRanks, key); at >= 0 {
		return rankCodes + at + 1
	}
	if rank, ok := pack.ParseRank(strings.TrimSuffix(key, "s")); ok && strings.HasSuffix(key, "s") {
		return rankCodes + int(rank)
	}
	return 0
}

func (spelling) Split(key string) []string {
	if run := pack.ParseRun(key); run != nil {
		return strings.Fields(strings.ToLower(SpellCards(run)))
	}
	return nil
}

func (spelling) IsWhole(code int) bool { return code < rankCodes }

func (spelling) Say(code int) text.Text {
	n, suit, onlySuit := decode(code)
	if onlySuit {
		return suit
	}
	return n
}

// readName reads the card that comes next on a `set` line.
func readName(line *words.Line) (cardName, error) {
	if line.Done() {
		return cardName{}, line.Missing(msgACard)
	}
	code, length, err := Pack.Read([4]string{line.Peek().Key, line.Ahead(1).Key, line.Ahead(2).Key, line.Ahead(3).Key})
	if line.Take(verbJoker.Term) {
		return nameOf(pack.Joker), nil
	}
	n, _, _ := decode(code)
	if !n.given() {
		// One slip in a card could stand for a dozen others, so only the joker is suggested.
		return n, line.Unknown(words.CodeUnknownCard, msgNotACard.With(line.Peek()), words.Forms(verbJoker.Term))
	}
	for range length {
		line.Next()
	}
	return n, err
}

var (
	msgLooseSuit = text.Define(
		"{0} could go with the {1} before it or the {2} after it. Write each card with no space.",
		"{0}が前の{1}のマークか、後ろの{2}のマークか分かりません。カードは空白を入れずに書いてください。")
)

package lookup

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

const maxNameTokens = 16

// cutGameName takes a game's name out of a question. A name that is also a word of the game, as
// "gates" is, counts only where a name would stand, and comes back as alsoWord.
func (s *searcher) cutGameName(tokens []string) (rest []string, game string, alsoWord []string) {
	for from := range tokens {
		for to := min(len(tokens), from+maxNameTokens); to > from; to-- {
			name, after := tokens[from:to], tokens[to:]
			if game = s.gameCalled(name); game == "" {
				continue
			}
			rest = slices.Concat(tokens[:from], after)
			if length, _ := s.thesaurus.longest(s.index, name); length < len(name) {
				return rest, game, nil
			}
			if from > 0 && tokens[from-1] == "in" || len(after) > 0 && after[0] == "game" {
				return rest, game, nil
			}
			if len(name) == 1 && from == 0 {
				return rest, game, name
			}
		}
	}
	return tokens, "", nil
}

func (s *searcher) gameCalled(tokens []string) string {
	name := strings.Join(tokens, "")
	for _, game := range games.All() {
		if game.Answers(name) {
			return game.Name()
		}
		for _, lang := range []text.Lang{text.English, text.Japanese} {
			if len(tokens) > 1 && slices.Equal(tokens, appendTokens(nil, game.Title().In(lang))) {
				return game.Name()
			}
		}
	}
	return ""
}

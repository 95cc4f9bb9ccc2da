package lookup

import (
	"slices"
	"strings"
	"sync"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

const maxNameTokens = 6

// cutGameName takes a game's name out of a question. A name that is also a word of the game, as
// "gates" is, counts only where a name would stand, and comes back as alsoWord.
func (s *searcher) cutGameName(tokens []string) (rest []string, game string, alsoWord []string) {
	for from := range tokens {
		game, length := gameAt(tokens, from)
		if game == "" {
			continue
		}
		name, after := tokens[from:from+length], tokens[from+length:]
		rest = slices.Concat(tokens[:from], after)
		if asWord, _ := s.thesaurus.longest(s.index, name); asWord < length {
			return rest, game, nil
		}
		if from > 0 && tokens[from-1] == "in" || len(after) > 0 && after[0] == "game" {
			return rest, game, nil
		}
		if length == 1 && from == 0 {
			return rest, game, name
		}
	}
	return tokens, "", nil
}

// titles has each game's full names as tokens, in the order of games.All.
var titles = sync.OnceValue(func() (all [][2][]string) {
	for _, game := range games.All() {
		title := game.Title()
		all = append(all, [2][]string{appendTokens(nil, title.In(text.English)), appendTokens(nil, title.In(text.Japanese))})
	}
	return all
})

// gameAt finds a game's title or name that begins at a token, and how many tokens it takes.
func gameAt(tokens []string, from int) (game string, length int) {
	rest, all := tokens[from:], games.All()
	for i, both := range titles() {
		for _, title := range both {
			if len(title) <= len(rest) && slices.Equal(title, rest[:len(title)]) {
				return all[i].Name(), len(title)
			}
		}
	}
	switch script := scriptOfToken(rest[0]); {
	case script == latin:
		length = 1
	case from == 0 || script != scriptOfToken(tokens[from-1]) || script == hiragana:
		length = min(len(rest), maxNameTokens)
	}
	for ; length > 0; length-- {
		name := strings.Join(rest[:length], "")
		if at := slices.IndexFunc(all, func(g engine.Game) bool { return g.Answers(name) }); at >= 0 {
			return all[at].Name(), length
		}
	}
	return "", 0
}

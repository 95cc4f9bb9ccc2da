package engine_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

var (
	botSets  = flag.Uint64("bot-sets", 20, "play sensible against random on so many generated card sets")
	botFirst = flag.Uint64("bot-first", 0, "the seed of the first of those sets")
	botGames = flag.Int("bot-games", 6, "the games on each of them")
)

// plainCards has patterns for cards with no ability, of which a set has so many. A # is a small number.
var plainCards = map[string][]struct {
	copies  int
	pattern string
}{
	"gates": {
		{1, "Pup creature size=1 power=<N> toughness=<N>"},
		{5, "* creature size=<N> power=# toughness=#"},
		{2, "* creature size=# power=# toughness=# pierce"},
	},
	"ochanoma": {
		{2, "* avatar level=1 atk=# def=<N> mana=<N> income=<N>"},
		{1, `* avatar level=2 atk=# def=<N> mana=<N> needs="Stone, PRICE #"`},
		{2, "* niro atk=<N> def=<N> price=<N>"},
		{1, "* niro atk=<N> price=<N> colour=red"},
		{1, "* niroim atk=<N> mana=<N> colour=blue"},
		{1, "* niroim atk=<N> def=<N> mana=1 colour=green"},
		{1, "Wood plant rare=1 price=#"},
		{1, "Stone mineral rare=1 price=#"},
		{1, `Campfire facility needs="<N> Wood" income=<N> trade`},
		{1, `* equipment needs="Stone, ATK <N>" atk=# price=#`},
		{1, `* equipment needs="<N> Wood" def=<N>`},
		{1, `* item needs="PRICE #" atk=<N> price=#`},
		{2, `* skill needs="PRICE #" atk=# cost=<N>`},
	},
}

// generatedSet is a match with cards that nobody designed: random numbers, and random clauses.
func generatedSet(t testing.TB, game string, parts clauseParts, seed uint64) *engine.Match {
	const withClauses = 10
	m, rng, named := matchAfter(t, "game "+game, "players Aki Ben"), rand.New(rand.NewPCG(seed, 0)), 0
	declare := func(pattern string) {
		named++
		parts.add(t, m, rng, "card "+strings.NewReplacer("*", fmt.Sprintf("Card%c", 'a'+named), "#", "<SMALL>").Replace(pattern))
	}
	for _, plain := range plainCards[game] {
		for range plain.copies {
			declare(plain.pattern)
		}
	}
	for range withClauses {
		declare("* <CARD>")
	}
	return m
}

func TestSensibleBeatsRandomOnGeneratedCards(t *testing.T) {
	eachGame(t, func(t *testing.T, game engine.Game) {
		if plainCards[game.Name()] == nil {
			t.Skip("it has no cards to declare")
		}
		parts := partsOf(t, game)
		parts["SMALL"] = []string{"1", "2", "3", "4", "5", "6"}
		won, unfinished, worst, worstSeed := 0, 0, *botGames+1, uint64(0)
		for seed := *botFirst; seed < *botFirst+*botSets; seed++ {
			m, before := generatedSet(t, game.Name(), parts, seed), won
			for n := range *botGames {
				styles, seat := []engine.Style{engine.Random, engine.Random}, n%2
				styles[seat] = engine.Sensible
				if g := playBots(t, m, engine.Dealing{Seed: seed<<16 + uint64(n), Styles: styles}); g.winner == seat {
					won++
				} else if !g.over {
					unfinished++
				}
			}
			if won-before < worst {
				worst, worstSeed = won-before, seed
			}
		}
		games := int(*botSets) * *botGames
		t.Logf("sensible won %d of %d games, and %d were unfinished; on the worst set, %d, it won %d of %d", won, games, unfinished, worstSeed, worst, *botGames)
		if 100*won < 85*games {
			t.Errorf("sensible won only %d of %d games", won, games)
		}
	})
}

package playtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
)

const plantedAtGates = `game gates
card Plain creature size=2 power=2 toughness=2
card Useless spell size=1
card Small creature size=1 power=2 toughness=1
card Large creature size=3 power=3 toughness=3
card Strong spell size=1 on-play="damage 20 opponent" count=2
card Wall creature size=2 power=1 toughness=3
card Twin creature size=2 power=2 toughness=2`

const plainOchanoma = `game ochanoma
card Hero avatar level=1 atk=2 def=1 mana=1 income=1
card Coin niro atk=1 def=1 price=1
card Mote niroim atk=1 mana=1
card Wood plant rare=1
card Stone mineral rare=1
`

const plantedAtOchanoma = plainOchanoma + `card Plain equipment needs="Wood, PRICE 1" atk=1
card Useless item needs="Stone"
card Strong equipment needs="PRICE 1" atk=12
card Lore tech needs="PRICE 1" atk=1
card Twin equipment needs="Wood, PRICE 1" atk=1`

func ratingOf(t *testing.T, deals int, setup string) *Report {
	t.Helper()
	plan := planAfter(t, deals, strings.Split(setup, "\n")...)
	plan.Rate = true
	return reportOf(t, plan)
}

func TestPlantedCardsAreFound(t *testing.T) {
	for _, setup := range []string{plantedAtGates, plantedAtOchanoma} {
		report := ratingOf(t, 200, setup)
		top, useless := report.Cards[0], findCard(report.Cards, "Useless")
		plain, twin := findCard(report.Cards, "Plain").Advantage, findCard(report.Cards, "Twin").Advantage
		if top.Name != "Strong" || !top.Advantage.Significant {
			t.Errorf("%s: the top card is %s, with %+v", report.Game, top.Name, top.Advantage)
		}
		for _, card := range report.Cards {
			if card.Advantage != nil && card.Advantage.High < useless.Advantage.Value {
				t.Errorf("%s: %s has %+v, clearly below the useless card's %+v", report.Game, card.Name, card.Advantage, useless.Advantage)
			}
		}
		if useless.Advantage.Value > 0 || !slices.Contains(report.Warnings, Warning{Card: "Useless", Code: "never-played", Message: "No program played Useless in any game."}) {
			t.Errorf("%s: the useless card has %+v, and the warnings are %v", report.Game, useless.Advantage, report.Warnings)
		}
		if plain.Low > twin.Value || twin.Value > plain.High {
			t.Errorf("%s: the duplicates are told apart: %+v and %+v", report.Game, plain, twin)
		}
	}
}

// A card that only the holder of a winning one can make goes with winning, and causes none of it.
func TestACardThatOnlyGoesWithWinningHasNoAdvantage(t *testing.T) {
	plan := planAfter(t, 100, strings.Split(plainOchanoma+`card Lore tech needs="2 Wood, 2 Stone" atk=20
card Trophy item needs="Lore"`, "\n")...)
	plan.Rate, plan.Styles = true, []engine.Style{engine.Random, engine.Random} // since no sensible player would make it
	cards := reportOf(t, plan).Cards
	if lore, trophy := findCard(cards, "Lore"), findCard(cards, "Trophy"); !lore.Advantage.Significant || trophy.Played < 0.2 || trophy.Advantage.Low > 0 {
		t.Errorf("the cause has %+v, and the trophy, made %v times a game, %+v", lore.Advantage, trophy.Played, trophy.Advantage)
	}
}

func TestACardThatNoDeckHasIsRatedByOneCopy(t *testing.T) {
	report := ratingOf(t, 100, strings.Replace(plantedAtGates, "count=2", "count=0", 1))
	if strong := findCard(report.Cards, "Strong"); strong.Played != 0 || strong.Advantage.Low <= 0 {
		t.Errorf("got %+v, with %+v", strong, strong.Advantage)
	}
}

// Colours do nothing by default, but send a random player's game down other paths.
func TestEqualCardsRaiseFewFalseAlarms(t *testing.T) {
	atGates, atOchanoma := "game gates\noption life=6\n", plainOchanoma+"option target=6\n"
	for _, colour := range []string{"red", "blue", "green"} {
		atGates += fmt.Sprintf("card C%s creature size=1 power=2 toughness=2 colour=%[1]s\n", colour)
		atOchanoma += fmt.Sprintf("card C%s equipment needs=\"PRICE 1\" atk=1\n", colour)
	}
	const reports = 10
	for _, setup := range []string{atGates, atOchanoma} {
		alarms, moved := 0, 0
		for seed := range uint64(reports) {
			plan := planAfter(t, 40, strings.Split(setup, "\n")...)
			plan.Rate, plan.Seed, plan.Styles = true, seed, []engine.Style{engine.Random, engine.Random}
			for _, card := range reportOf(t, plan).Cards[:3] {
				if card.Advantage.Significant {
					alarms++
				}
				if card.Advantage.Value != 0 {
					moved++
				}
			}
		}
		if alarms > 1 || moved < reports {
			t.Errorf("%d alarms in %d reports, in which %d estimates are not 0, under\n%s", alarms, reports, moved, setup)
		}
	}
}

// Each card turns a game either way by chance, often or seldom.
func TestAtMostOneReportInTwentyStarsACardByChance(t *testing.T) {
	const reports, cards, deals = 1000, 10, 300
	chance := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct{ oneIn, least int }{{4, 25}, {60, 1}} {
		alarms := 0
		for range reports {
			starred := false
			for range cards {
				var netWins sums
				for range deals {
					if lot := chance.IntN(c.oneIn); lot < 2 {
						netWins.add(2*lot - 1)
					}
				}
				starred = starred || advantage(netWins, deals, 2, cards).Significant
			}
			if starred {
				alarms++
			}
		}
		if alarms < c.least || alarms > 65 {
			t.Errorf("%d of %d reports star a card, where 2 deals in %d turn", alarms, reports, c.oneIn)
		}
	}
}

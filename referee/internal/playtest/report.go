package playtest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/lookup"
)

// Report is the results as they are shown, and as JSON.
type Report struct {
	Game        string          `json:"game"`
	Games       int             `json:"games"`
	Seed        uint64          `json:"seed"`
	Interrupted bool            `json:"interrupted"`
	TurnCap     int             `json:"turn_cap"`
	House       []engine.RuleID `json:"house,omitempty"`
	figures
	Compare  *comparison `json:"compare,omitempty"`
	Warnings []Warning   `json:"warnings"`
	Note     string      `json:"note"`

	planned int
	house   features.House
}

type figures struct {
	Options     []string      `json:"options"`
	Seats       []seatFigures `json:"seats"`
	Decks       []deckFigures `json:"decks,omitempty"`
	Drawn       int           `json:"drawn"`
	Capped      int           `json:"capped"`
	CappedShare float64       `json:"capped_share"`
	Endings     []ruleCount   `json:"endings"`
	MeanTurns   float64       `json:"mean_turns"`
	MedianTurns int           `json:"median_turns"`
	Lengths     []bar         `json:"lengths"`
	Fired       []ruleCount   `json:"fired"`
	NeverFired  []string      `json:"never_fired"`
	Cards       []cardFigures `json:"cards"`
}

type seatFigures struct {
	Name    string   `json:"name"`
	Player  string   `json:"player"`
	Wins    int      `json:"wins"`
	WinRate estimate `json:"win_rate"`
}

// deckFigures counts a deck's games in both seats.
type deckFigures struct {
	File    string   `json:"file"`
	Wins    int      `json:"wins"`
	WinRate estimate `json:"win_rate"`
}

type ruleCount struct {
	Rule  engine.RuleID `json:"rule"`
	Count int           `json:"count"`
}

type bar struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

type comparison struct {
	changes
	figures
	OtherWinner  int     `json:"other_winner"`
	WinRateShift []shift `json:"win_rate_shift"`
	TurnsShift   shift   `json:"turns_shift"`
}

// StyleNames is each engine.Style as it is typed and shown.
var StyleNames = []string{engine.Random: "random", engine.Sensible: "sensible"}

// Report works the figures out.
func (r *Results) Report(lang text.Lang) *Report {
	plan := r.plan
	report := &Report{
		Game: plan.Setups[0].Game().Name(), Games: r.Games(), Seed: plan.Seed, Interrupted: r.Games() < plan.Games,
		TurnCap: plan.TurnCap, figures: r.figures(0), Warnings: r.warnings(lang), Note: msgCaveat.In(lang), planned: plan.Games,
	}
	report.house = lookup.HouseRules(plan.Setups[0].Position, plan.House)
	for _, rule := range report.house {
		report.House = append(report.House, rule.ID)
	}
	r.rate(report.Cards)
	if len(plan.Setups) == 1 {
		return report
	}
	c := &comparison{
		changes: changesBetween(plan.Setups[0], plan.Setups[1]), figures: r.figures(1),
		OtherWinner: r.changed, TurnsShift: pairedMean(r.longer, r.Games()),
	}
	for seat := range r.gained {
		c.WinRateShift = append(c.WinRateShift, pairedShare(r.gained[seat], r.lost[seat], r.Games()))
	}
	report.Compare = c
	return report
}

func (r *Results) figures(index int) figures {
	t, setup := r.tallies[index], r.plan.Setups[index]
	f := figures{
		Options: setup.options(), Cards: t.cards(setup.Lineup),
		Drawn: t.drawn, Capped: t.capped, CappedShare: wilson(t.capped, t.games).Value,
		Endings: mostFirst(t.endings), Fired: mostFirst(t.cited), NeverFired: []string{}, Lengths: histogram(t.lengths),
	}
	for deck, wins := range t.deckWins {
		f.Decks = append(f.Decks, deckFigures{r.plan.Decks[deck].Name, wins, wilson(wins, 2*t.games)})
	}
	for seat, name := range setup.Players() {
		f.Seats = append(f.Seats, seatFigures{name, StyleNames[r.plan.Styles[seat]], t.wins[seat], wilson(t.wins[seat], t.games)})
	}
	shorter, turnsInAll := 0, 0
	for _, turns := range slices.Sorted(maps.Keys(t.lengths)) {
		if 2*shorter < t.games {
			f.MedianTurns = turns
		}
		shorter, turnsInAll = shorter+t.lengths[turns], turnsInAll+turns*t.lengths[turns]
	}
	f.MeanTurns = float64(turnsInAll) / float64(max(t.games, 1))
	for _, rule := range features.Rules(setup.Game().Name()) {
		if t.cited[rule.ID] == 0 {
			f.NeverFired = append(f.NeverFired, string(rule.ID))
		}
	}
	for _, rule := range setup.HouseRules() {
		if t.cited[rule.ID] == 0 && len(rule.Clauses) > 0 {
			f.NeverFired = append(f.NeverFired, string(rule.ID))
		}
	}
	return f
}

func mostFirst(counts map[engine.RuleID]int) []ruleCount {
	list := []ruleCount{}
	for rule, count := range counts {
		list = append(list, ruleCount{rule, count})
	}
	slices.SortFunc(list, func(a, b ruleCount) int {
		return cmp.Or(b.Count-a.Count, strings.Compare(string(a.Rule), string(b.Rule)))
	})
	return list
}

func histogram(lengths map[int]int) []bar {
	const mostBars = 10
	turns, bars := slices.Sorted(maps.Keys(lengths)), []bar{}
	if len(turns) == 0 {
		return bars
	}
	first, last := turns[0], turns[len(turns)-1]
	width := (last-first)/mostBars + 1
	for from := first; from <= last; from += width {
		bars = append(bars, bar{From: from, To: min(last, from+width-1)})
	}
	for length, games := range lengths {
		bars[(length-first)/width].Games += games
	}
	return bars
}

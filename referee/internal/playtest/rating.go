package playtest

import (
	"cmp"
	"context"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// cardFigures is a card's row of the report.
type cardFigures struct {
	Name      string  `json:"name"`
	Played    float64 `json:"played"`
	Advantage *shift  `json:"advantage,omitempty"`

	title text.Text
}

func (t *tally) cards(lineup []engine.DealtCard) []cardFigures {
	rows := make([]cardFigures, len(lineup))
	games := t.games * max(1, len(t.deckWins)) // each deck takes its turn in the first seat
	for i, card := range lineup {
		rows[i] = cardFigures{Name: card.Name, Played: float64(t.played[i]) / float64(max(games, 1)), title: card.Title}
	}
	return rows
}

// rated lists the places in the first lineup of the cards to rate.
func (p *Plan) rated() (places []int) {
	for place, card := range p.Setups[0].Lineup {
		if p.Rate && card.Ratable {
			places = append(places, place)
		}
	}
	return places
}

// holder is where a card is tried: a seat, in the game as planned or in the one with the decks swapped.
type holder struct {
	seat    int
	swapped bool
}

// holders tries a card from every seat, in the decks that have it. One that no deck has is tried in them all.
func (p *Plan) holders(card engine.DealtCard) (holders []holder) {
	for seat := range p.Styles {
		if card.Seats != nil && !slices.Contains(card.Seats, seat) {
			continue
		}
		holders = append(holders, holder{seat: seat})
		if p.Decks != nil {
			holders = append(holders, holder{otherSeat(seat), true})
		}
	}
	return holders
}

// netWins plays a deal again for each rated card and holder. The deal as it came is the other half of every pair.
func (r *runner) netWins(ctx context.Context, seed uint64, asDealt seatings) (byCard []int, err error) {
	for _, place := range r.rated() {
		card, net := r.Setups[0].Lineup[place], 0
		for _, h := range r.holders(card) {
			plain := asDealt.outcome
			if h.swapped {
				plain = asDealt.swapped
			}
			gain, err := r.gainBy(ctx, seed, plain, card.Name, h.seat)
			if err != nil {
				return nil, err
			}
			net += gain
		}
		byCard = append(byCard, net)
	}
	return byCard, nil
}

// gainBy is 1 if a seat wins a deal only with a card, and -1 if only without it.
func (r *runner) gainBy(ctx context.Context, seed uint64, plain outcome, card string, seat int) (int, error) {
	toggled, err := plain.game.Toggle(card, seat)
	if err != nil || toggled.Moot {
		return 0, err
	}
	other, err := r.play(ctx, seed, outcome{game: toggled.SelfPlay})
	if toggled.Gained {
		return other.winsOf(seat) - plain.winsOf(seat), err
	}
	return plain.winsOf(seat) - other.winsOf(seat), err
}

// rate gives the rated cards their advantages, and sorts the rows with the strongest first.
func (r *Results) rate(rows []cardFigures) {
	rated := r.plan.rated()
	if rated == nil {
		return
	}
	for i, place := range rated {
		pairs := len(r.plan.holders(r.plan.Setups[0].Lineup[place]))
		rows[place].Advantage = new(advantage(r.netWins[i], r.Games(), pairs, len(rated)))
	}
	rank := func(row cardFigures) float64 {
		if row.Advantage == nil {
			return -2 // below any advantage
		}
		return row.Advantage.Value
	}
	slices.SortStableFunc(rows, func(a, b cardFigures) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(b.Played, a.Played))
	})
}

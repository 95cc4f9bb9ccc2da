package gates

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/text"
)

// run is copies of one card that lie together.
type run struct {
	card  *card
	count int
}

// In implements text.Text.
func (r run) In(lang text.Lang) string { return r.card.In(lang) + times("×", r.count) }

func times(mark string, count int) string {
	if count == 1 {
		return ""
	}
	return " " + mark + strconv.Itoa(count)
}

func spellRuns(runs []run) string {
	var b strings.Builder
	for _, r := range runs {
		b.WriteString(" " + r.card.Spelled + times("x", r.count))
	}
	return b.String()
}

func countRuns(runs []run) (total int) {
	for _, r := range runs {
		total += r.count
	}
	return total
}

func runNames(runs []run) []string {
	names := make([]string, 0, countRuns(runs))
	for _, r := range runs {
		for range r.count {
			names = append(names, r.card.Name)
		}
	}
	return names
}

// pile is a graveyard, newest first. It never changes, so copying a table costs the same however
// long the game has been.
type pile struct {
	run
	below *pile
}

func (p *pile) with(c *card, count int) *pile {
	if p != nil && p.card == c {
		return &pile{run{c, p.count + count}, p.below}
	}
	return &pile{run{c, count}, p}
}

// without takes the newest copies of a card out.
func (p *pile) without(taken run) (*pile, error) {
	var above []run
	for left := taken.count; left > 0; p = p.below {
		if p == nil {
			return nil, position.Impossible(msgNotAmong.With(taken))
		}
		kept := p.run
		if kept.card == taken.card {
			kept.count, left = max(0, kept.count-left), left-kept.count
		}
		if kept.count > 0 {
			above = append(above, kept)
		}
	}
	for _, r := range slices.Backward(above) {
		p = p.with(r.card, r.count)
	}
	return p, nil
}

// In implements text.Text.
func (p *pile) In(lang text.Lang) string { return position.List(p.runs()).In(lang) }

// runs lists the pile in order of arrival.
func (p *pile) runs() []run {
	var runs []run
	for ; p != nil; p = p.below {
		runs = append(runs, p.run)
	}
	slices.Reverse(runs)
	return runs
}

func (t *table) bury(seat int, c *card, count int) {
	t.players[seat].graveyard = t.players[seat].graveyard.with(c, count)
}

package kit

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Item is copies of something that lies on the real table.
type Item struct {
	Name  string    // the same for one card wherever and however it lies
	Shown text.Text // with how it lies
	Count int
}

// In implements text.Text.
func (it Item) In(lang text.Lang) string {
	if it.Count == 1 {
		return it.Shown.In(lang)
	}
	return it.Shown.In(lang) + " ×" + strconv.Itoa(it.Count)
}

// placed is an item that only one of two tables has in that place.
type placed struct {
	Item
	place *text.Text
}

// differences says what to do with the real cards and counts to get from one table to the other.
func (l *Layout[T]) differences(from, to T) []text.Text {
	var gone, come []*placed
	var counts []text.Text
	l.eachPlace(from, to, func(p *Part[T], seat int, place text.Text) {
		switch {
		case p.Items != nil:
			before, after := p.Items(from, seat), p.Items(to, seat)
			gone, come = append(gone, surplus(before, after, &place)...), append(come, surplus(after, before, &place)...)
		case p.count == nil:
		case p.count(to, seat) > p.count(from, seat):
			counts = append(counts, msgAddCount.With(place, text.Num(p.count(to, seat)-p.count(from, seat)), text.Num(p.count(to, seat))))
		case p.count(to, seat) < p.count(from, seat):
			counts = append(counts, msgTakeCount.With(place, text.Num(p.count(from, seat)-p.count(to, seat)), text.Num(p.count(to, seat))))
		}
	})
	return slices.Concat(comings(from.turns().Seats, to.turns().Seats), rearrange(gone, come), counts)
}

// comings names the late arrivals who sit at only one of the tables.
func comings(before, after words.Seats) (changes []text.Text) {
	for _, seat := range before {
		if !slices.Contains(after.Names(), seat.Name) {
			changes = append(changes, msgLeaves.With(seat))
		}
	}
	for _, seat := range after {
		if !slices.Contains(before.Names(), seat.Name) {
			changes = append(changes, msgSitsDown.With(seat))
		}
	}
	return changes
}

// eachPlace visits the shared parts, and those of each player who sits at both tables.
func (l *Layout[T]) eachPlace(from, to T, visit func(p *Part[T], seat int, place text.Text)) {
	before, after := from.turns().Seats, to.turns().Seats
	for seat := words.Nobody; seat < min(len(before), len(after)); seat++ {
		for i := range l.Parts {
			switch p := &l.Parts[i]; {
			case p.Shared && seat == words.Nobody:
				visit(p, seat, msgSharedPlace.With(p.title()))
			case !p.Shared && seat != words.Nobody && before[seat].Name == after[seat].Name:
				visit(p, seat, msgOwnPlace.With(after[seat], p.title()))
			}
		}
	}
}

// surplus is what one list has more of than another.
func surplus(items, others []Item, place *text.Text) (more []*placed) {
	extra := map[string]int{}
	for _, it := range items {
		extra[it.Shown.In(text.English)] += it.Count
	}
	for _, it := range others {
		extra[it.Shown.In(text.English)] -= it.Count
	}
	for _, it := range items {
		if shown := it.Shown.In(text.English); extra[shown] > 0 {
			it.Count, extra[shown] = extra[shown], 0
			more = append(more, &placed{it, place})
		}
	}
	return more
}

// rearrange pairs what has gone with what has come, the likeliest pairs first.
func rearrange(gone, come []*placed) (steps []text.Text) {
	pair := func(belong func(a, b *placed) bool, phrase *text.Phrase) {
		for _, a := range gone {
			for _, b := range come {
				if n := min(a.Count, b.Count); n > 0 && belong(a, b) {
					steps = append(steps, phrase.With(*a.place, Item{a.Name, a.Shown, n}, *b.place, Item{b.Name, b.Shown, n}))
					a.Count, b.Count = a.Count-n, b.Count-n
				}
			}
		}
	}
	pair(func(a, b *placed) bool { return a.Name == b.Name && a.place == b.place }, msgNowLies)
	pair(func(a, b *placed) bool { return a.Name == b.Name }, msgMoveItem)
	pair(func(a, b *placed) bool { return a.place == b.place }, msgSwapItem)
	for _, a := range gone {
		if a.Count > 0 {
			steps = append(steps, msgTakeItem.With(*a.place, a.Item))
		}
	}
	for _, b := range come {
		if b.Count > 0 {
			steps = append(steps, msgAddItem.With(*b.place, b.Item))
		}
	}
	return steps
}

var (
	msgLeaves      = text.Define("{0} leaves the game.", "{0}は席を外れます。")
	msgSitsDown    = text.Define("{0} sits down; “state” shows their cards.", "{0}が席に着きます。カードは「状態」で確認できます。")
	msgSharedPlace = text.Define("the {0}", "{0}")
	msgOwnPlace    = text.Define("{0}'s {1}", "{0}の{1}")
	msgAddCount    = text.Define("Add {1} to {0}, which makes {2}.", "{0}を{1}増やして{2}にします。")
	msgTakeCount   = text.Define("Take {1} from {0}, which leaves {2}.", "{0}を{1}減らして{2}にします。")
	msgNowLies     = text.Define("In {2}, make {1} into {3}.", "{2}の{1}を{3}に直します。")
	msgMoveItem    = text.Define("Move {3} from {0} to {2}.", "{3}を{0}から{2}へ移します。")
	msgSwapItem    = text.Define("In {2}, replace {1} with {3}.", "{2}の{1}を{3}に取り替えます。")
	msgTakeItem    = text.Define("Take {1} out of {0}.", "{0}から{1}を取り除きます。")
	msgAddItem     = text.Define("Put {1} in {0}.", "{0}に{1}を加えます。")
)

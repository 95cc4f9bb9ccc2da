package kit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Card is anything that a line can list with a count. String is its name in the state and in events.
type Card interface {
	comparable
	text.Text
	fmt.Stringer
	Spell() string
}

// Run is copies of one card that lie together.
type Run[C Card] struct {
	Card  C
	Count int
}

// In implements text.Text.
func (r Run[C]) In(lang text.Lang) string { return r.Card.In(lang) + r.times("×") }

// Spell writes the run as a line does.
func (r Run[C]) Spell() string { return r.Card.Spell() + r.times("x") }

func (r Run[C]) times(mark string) string {
	if r.Count == 1 {
		return ""
	}
	return " " + mark + strconv.Itoa(r.Count)
}

// Runs is a list of cards with counts.
type Runs[C Card] []Run[C]

// Count is the number of cards.
func (runs Runs[C]) Count() (total int) {
	for _, r := range runs {
		total += r.Count
	}
	return total
}

// With adds a run, in place.
func (runs Runs[C]) With(r Run[C]) Runs[C] {
	if last := len(runs) - 1; last >= 0 && runs[last].Card == r.Card {
		runs[last].Count += r.Count
		return runs
	}
	return append(runs, r)
}

// CheckSize is an error for more cards than a line may list.
func (runs Runs[C]) CheckSize() error {
	if runs.Count() > words.MaxNumber {
		return words.Fail(words.CodeLimit, msgListTooLong)
	}
	return nil
}

// Names lists every copy.
func (runs Runs[C]) Names() []string {
	names := make([]string, 0, runs.Count())
	for _, r := range runs {
		for range r.Count {
			names = append(names, r.Card.String())
		}
	}
	return names
}

// Items is the list as a zone's Items.
func (runs Runs[C]) Items() []Item {
	items := make([]Item, len(runs))
	for i, r := range runs {
		items[i] = Item{r.Card.String(), r.Card, r.Count}
	}
	return items
}

// Spell writes the list as a line does.
func (runs Runs[C]) Spell() string {
	spelled := make([]string, len(runs))
	for i, r := range runs {
		spelled[i] = r.Spell()
	}
	return strings.Join(spelled, " ")
}

// ReadRuns reads the rest of a line as cards with counts: "a a b", "a x2 b", "a 2 b", "2 a 1 b" or "none".
func ReadRuns[C Card](line *words.Line, read func() (C, error)) (runs Runs[C], err error) {
	if line.Ahead(1) == (words.Word{}) && !line.KnowsName(line.Peek()) {
		line.Take(words.None)
	}
	leading := line.Peek().IsNumber()
	for !line.Done() {
		r, counted := Run[C]{Count: 1}, leading && line.Peek().IsNumber()
		if counted {
			if r.Count, err = line.Number(); err != nil {
				return nil, err
			}
		}
		r.Card, err = read()
		if next := line.Peek(); err == nil && !counted && (next.IsTimes() || !leading && next.IsNumber()) {
			r.Count, err = line.Next().Number()
		}
		if err != nil {
			return nil, err
		}
		if runs = runs.With(r); r.Count == 0 {
			return nil, words.Fail(words.CodeBadNumber, msgCountOfZero)
		}
	}
	return runs, runs.CheckSize()
}

// Pile is cards in order of arrival, and nil is an empty one. It never changes, so copying a table
// costs the same however long the game has been.
type Pile[C Card] struct {
	top   Run[C]
	below *Pile[C]
	count int // of cards, in the whole pile
}

// Count is the number of cards.
func (p *Pile[C]) Count() int {
	if p == nil {
		return 0
	}
	return p.count
}

// PileZone is a zone that is a Pile. Read reads one card of a `set` line.
func PileZone[T Table, C Card](at func(t T, seat int) **Pile[C], read func(Edit[T]) (C, error)) Store[T] {
	return Zone[T, *Pile[C]]{
		Get: func(t T, seat int) *Pile[C] { return *at(t, seat) },
		Put: func(e Edit[T], held *Pile[C]) error { *at(e.Table, e.Seat) = held; return nil },
		Read: func(e Edit[T]) (empty *Pile[C], err error) {
			runs, err := ReadRuns(e.Line, func() (C, error) { return read(e) })
			return empty.With(runs...), err
		},
		Plus:  func(held, listed *Pile[C]) (*Pile[C], error) { return held.With(listed.Runs()...), nil },
		Minus: func(held, listed *Pile[C]) (*Pile[C], error) { return held.Without(listed.Runs()...) },
	}.Store().WithSize(func(t T, seat int) int { return (*at(t, seat)).Count() })
}

// With is the pile after more cards arrive.
func (p *Pile[C]) With(runs ...Run[C]) *Pile[C] {
	for _, r := range runs {
		if p != nil && p.top.Card == r.Card {
			p, r.Count = p.below, p.top.Count+r.Count
		}
		p = &Pile[C]{r, p, p.Count() + r.Count}
	}
	return p
}

// Without is the pile after the newest copies of these cards leave.
func (p *Pile[C]) Without(runs ...Run[C]) (*Pile[C], error) {
	for _, taken := range runs {
		var above Runs[C]
		for left := taken.Count; left > 0; p = p.below {
			if p == nil {
				return nil, TooFew(taken)
			}
			kept := p.top
			if kept.Card == taken.Card {
				kept.Count, left = max(0, kept.Count-left), left-kept.Count
			}
			if kept.Count > 0 {
				above = append(above, kept)
			}
		}
		slices.Reverse(above)
		p = p.With(above...)
	}
	return p, nil
}

// TooFew is the error for a `-=` that takes more than is there.
func TooFew(taken text.Text) error { return Impossible(msgTooFew.With(taken)) }

// Runs lists the pile, oldest first.
func (p *Pile[C]) Runs() (runs Runs[C]) {
	for ; p != nil; p = p.below {
		runs = append(runs, p.top)
	}
	slices.Reverse(runs)
	return runs
}

// These make a pile a List.
func (p *Pile[C]) In(lang text.Lang) string     { return SayList(" ", p.Runs()).In(lang) }
func (p *Pile[C]) MarshalJSON() ([]byte, error) { return json.Marshal(p.Runs().Names()) }
func (p *Pile[C]) IsEmpty() bool                { return p == nil }
func (p *Pile[C]) Items() []Item                { return p.Runs().Items() }
func (p *Pile[C]) Spell() string                { return p.Runs().Spell() }

var (
	msgCountOfZero = text.Define("A count in a list is at least 1.", "一覧の中の枚数は1以上にしてください。")
	msgListTooLong = text.Define("The limit for one list is 1,000,000 in all.", "1つの一覧の合計は1,000,000までです。")
	msgTooFew      = text.Define("There are not enough to take away: {0}.", "{0}は、取り除けるだけの数がありません。")
)

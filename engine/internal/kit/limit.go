package kit

import (
	"math"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/text"
)

// Levels is how each limited amount stood before a move. It is nil in a game with no limit.
type Levels struct {
	house  []clause.HouseClause
	others []Cause // of cards
	before []int   // for each limit in that order, by seat
}

// unlimited is the level of a player whom a limit does not bind.
const unlimited = math.MaxInt

// forecaster is a Board on which a move may raise an amount later, as a card on the stack does.
type forecaster interface{ Forecast() Board }

func forecast(b Board) Board {
	if f, waits := b.(forecaster); waits {
		return f.Forecast()
	}
	return b
}

// Attempt is Guard for a move, which may be several deeds, that a `limit` may refuse too. Levels.Check
// must follow the move's own changes.
func Attempt(b Board, r *core.Report, deeds ...Deed) (*Levels, error) {
	for i := range deeds {
		if err := Guard(b, r, deeds[i]); err != nil {
			return nil, err
		}
	}
	return levelsOf(b), nil
}

func levelsOf(b Board) *Levels {
	t := b.turns()
	if t.Hooks()&clause.HasLimit == 0 {
		return nil
	}
	ahead, l := forecast(b), &Levels{house: t.House.Clauses(clause.HasLimit)}
	l.before = make([]int, 0, len(l.house)*len(t.Seats))
	causes(b, clause.HasLimit, &Deed{}, func(f *Firing) bool {
		if f.House == "" {
			l.others = append(l.others, f.Cause)
		}
		for seat := range t.Seats {
			f.Deed.Seat = seat
			level := unlimited
			if s := (scope{b, f}); s.isOn(f.Whose, seat) && s.conditionHolds() {
				level = f.level(ahead, seat)
			}
			l.before = append(l.before, level)
		}
		return true
	})
	return l
}

// level is the limited amount, which speaks of whichever player it is measured for.
func (f *Firing) level(b Board, seat int) int {
	owner := f.Self.Seat
	f.Self.Seat, f.Deed.Seat = seat, seat
	level := scope{b, f}.value(&f.Amount)
	f.Self.Seat = owner
	return level
}

// Check refuses a move that has raised an amount above its limit.
func (l *Levels) Check(b Board, r *core.Report) error {
	if l == nil || len(l.before) == 0 {
		return nil
	}
	ahead, seats, f := forecast(b), b.turns().Seats, scratchFirings.Get().(*Firing)
	defer scratchFirings.Put(f)
	*f = Firing{}
	for i := range len(l.house) + len(l.others) {
		if i < len(l.house) {
			f.Clause, f.House = l.house[i].Clause, core.RuleID(l.house[i].ID)
		} else {
			f.Cause = l.others[i-len(l.house)]
		}
		for seat, before := range l.before[i*len(seats):][:len(seats)] {
			if now := f.level(ahead, seat); now > before && now > f.Most {
				if err := r.Enforce(f.refusal(b, b.Clauses().LimitRule, msgWouldHave.With(seats[seat], text.Num(now)))); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

var msgWouldHave = text.Define("{0} would have {1}.", "この行動で{0}は{1}になります。")

package kit

import (
	"slices"

	"example.com/tabletop/engine/internal/clause"
)

// scope is all that the words of a clause can point at.
type scope struct {
	Board
	*Firing
}

// Firing is a clause as it meets one deed.
type Firing struct {
	Cause
	Deed   Deed
	Target Piece
}

// Me is the card's owner, or for a house rule the player whose deed it is.
func (f *Firing) Me() int {
	if f.House != "" {
		return f.Deed.Seat
	}
	return f.Self.Seat
}

func (s scope) isOn(side clause.Side, seat int) bool {
	return side == clause.Anyone || (seat == s.Me()) == (side == clause.Mine)
}

// concerns reports whether the clause is about the deed, and makes the deed's Card the one that it is about.
func (s scope) concerns() bool {
	d := &s.Deed
	if d.Stage != Whole && s.SpeaksOfFoe() != (d.Stage == Aimed) {
		return false
	}
	if !s.isOn(s.Whose, d.Seat) || s.Foe.Pick != clause.Unsaid && !s.holds(&s.Foe, d.Foe) {
		return false
	}
	if s.Cards.Pick == clause.Unsaid || s.holds(&s.Cards, d.Card) {
		return true
	}
	at := slices.IndexFunc(d.With, func(p Piece) bool { return s.holds(&s.Cards, p) })
	if at >= 0 {
		d.Card = d.With[at]
	}
	return at >= 0
}

// holds reports whether a piece is in a group.
func (s scope) holds(g *clause.Group, p Piece) bool {
	switch g.Pick {
	case clause.Every, clause.Target:
	case clause.Opponent:
		return p.Kind == clause.Player && p.Seat != s.Me()
	case clause.Host:
		if p.ID != s.Self.Host || p.ID == 0 {
			return false
		}
	default:
		if !s.pointedAt(g.Pick).Same(p) {
			return false
		}
	}
	return p.Exists() && s.fits(g, p)
}

// fits is holds for a piece that has been picked.
func (s scope) fits(g *clause.Group, p Piece) bool {
	self := s.Self
	if s.House != "" {
		self = s.Deed.Card
	}
	isSelf := p.Same(self) || p.Kind == clause.Buried && p.Card != nil && p.Card == self.Card && p.Seat == self.Seat && p.Copies == 1
	if p.Kind == clause.Player && g.Reaches(clause.Player) == 0 || !s.isOn(g.Side, p.Seat) || g.Other && isSelf {
		return false
	}
	for _, either := range g.Traits {
		if !slices.ContainsFunc(either, func(trait clause.Trait) bool { return s.has(p, trait) != trait.Not }) {
			return false
		}
	}
	for i := range g.Bounds {
		if b := &g.Bounds[i]; !b.Op.Holds(s.measure(p, &b.Measure), b.N) {
			return false
		}
	}
	return true
}

func (s scope) has(p Piece, trait clause.Trait) bool {
	switch {
	case p.Kind == clause.Player || trait.Term == clause.TermPlayer:
		return p.Kind == clause.Player && trait.Term == clause.TermPlayer
	case p.Is != nil:
		return p.Is == trait.Term
	case trait.Term == nil && p.Card != nil:
		return p.Card.IsCalled(trait.Name.Keys)
	}
	return s.Has(p, trait)
}

func (s scope) measure(p Piece, m *clause.Measure) int {
	switch {
	case m.Term == nil:
		return s.turns().tallied(p, m.Counter.Key)
	case p.Is != nil:
		return 0
	}
	return s.Measure(p, m)
}

func (s scope) pointedAt(pick clause.Pick) Piece {
	switch pick {
	case clause.Self:
		return s.Self
	case clause.It:
		return s.Deed.Card
	case clause.Foe:
		return s.Deed.Foe
	case clause.Target:
		return s.Target
	case clause.Mover:
		return Player(s.Deed.Seat)
	case clause.Owner:
		if s.Target.Exists() {
			return Player(s.Target.Seat)
		}
		return Player(s.Deed.Seat)
	case clause.Host:
		cards := s.Pieces(clause.Creature)
		if at := slices.IndexFunc(cards, func(p Piece) bool { return p.ID == s.Self.Host }); at >= 0 {
			return cards[at]
		}
		return Piece{}
	}
	return Player(s.Me())
}

// members lists a group, looking among those kinds.
func (s scope) members(g *clause.Group, kinds clause.Kinds) []Piece {
	switch g.Pick {
	case clause.Every:
		return slices.DeleteFunc(s.all(g.Reaches(kinds)), func(p Piece) bool { return !s.fits(g, p) })
	case clause.Opponent:
		var players []Piece
		for _, seat := range s.Opponents(s.Me()) {
			players = append(players, Player(seat))
		}
		return players
	}
	if p := s.pointedAt(g.Pick); p.Exists() && s.fits(g, p) {
		return []Piece{p}
	}
	return nil
}

// all lists everything of some kinds: the players by seat, then the cards.
func (s scope) all(kinds clause.Kinds) (found []Piece) {
	if kinds&clause.Player == 0 {
		return s.Pieces(kinds)
	}
	t, cards := s.turns(), s.Pieces(kinds&^clause.Player)
	found = make([]Piece, 0, len(t.Seats)+len(cards))
	for seat := range t.Seats {
		if !t.IsOut(seat) {
			found = append(found, Player(seat))
		}
	}
	return append(found, cards...)
}

func (s scope) value(a *clause.Amount) (n int) {
	switch {
	case a.Moment != nil:
		return s.moment(a)
	case a.Of.Pick == clause.Unsaid:
		return a.N
	case a.Of.Pick == clause.Me && a.IsMeasured():
		return s.measure(Player(s.Me()), &a.Measure)
	}
	kinds := clause.Player | clause.InPlay
	if a.Of.Buried {
		kinds = clause.Buried
	}
	for i, p := range s.members(&a.Of, kinds) {
		if !a.IsMeasured() {
			n = Add(n, p.copies())
		} else if measured := s.measure(p, &a.Measure); i == 0 || measured > n {
			n = measured
		}
	}
	return n
}

func (s scope) moment(a *clause.Amount) int {
	var isSo bool
	t := s.turns()
	switch a.Moment {
	case clause.TermTurn:
		return t.Turn
	case clause.TermDealt:
		return s.Deed.Dealt
	case clause.TermBattle:
		isSo = t.PhaseName().Name == clause.TermBattle.Name
	default:
		isSo = (t.Active == s.Me()) == (a.Moment == clause.TermMyTurn)
	}
	if isSo {
		return 1
	}
	return 0
}

// conditionHolds is for the clause's `if`.
func (s scope) conditionHolds() bool {
	for _, tests := range s.If {
		holds := true
		for i := 0; i < len(tests) && holds; i++ {
			holds = tests[i].Op.Holds(s.value(&tests[i].Left), s.value(&tests[i].Right))
		}
		if holds {
			return true
		}
	}
	return s.If == nil
}

// scaled is an effect with its `for each` worked in.
func (s scope) scaled(e clause.Effect) clause.Effect {
	if e.Each != nil {
		times := max(0, s.value(e.Each)-e.Over) / e.Per
		e.N, e.Boost = mul(e.N, times), clause.Pair{Power: mul(e.Boost.Power, times), Toughness: mul(e.Boost.Toughness, times)}
	}
	return e
}

// mul is n × times, held within ±Huge.
func mul(n, times int) int {
	if times != 0 && max(n, -n) > Huge/times {
		return n / max(n, -n) * Huge
	}
	return n * times
}

package words

import "example.com/tabletop/engine/text"

// Seat numbers that are no single player.
const (
	Nobody   = -1
	Everyone = -2
)

// Seat is a player. As a Text it is their name.
type Seat struct {
	Name    string
	Spelled string // as a line must write it
	key     string
}

// In implements text.Text.
func (s *Seat) In(lang text.Lang) string { return text.Raw(s.Name).In(lang) }

// Seats is the players in seating order.
type Seats []*Seat

// NewSeats seats players, who must have different names.
func NewSeats(v *Vocabulary, names []Word) (Seats, error) {
	seats := make(Seats, 0, len(names))
	for _, name := range names {
		switch {
		case name.Key == "":
			return nil, Fail(CodeBadName, msgEmptyName)
		case All.Matches(Word{Key: name.Key}):
			return nil, Fail(CodeBadName, msgReservedName.With(name))
		case seats.Find(name) != Nobody:
			return nil, Fail(CodeBadName, msgSameName.With(name))
		}
		seats = append(seats, &Seat{name.Raw, v.Spell(name.Raw), name.Key})
	}
	return seats, nil
}

// Find returns the seat of the player with this name, or Nobody.
func (s Seats) Find(w Word) int {
	for i, seat := range s {
		if seat.key == w.Key {
			return i
		}
	}
	return Nobody
}

// NoneCalled says that a word is no player's name.
func (s Seats) NoneCalled(w Word) text.Text { return msgUnknownPlayer.With(w, s) }

// At picks some of the seats.
func (s Seats) At(seats []int) Seats {
	picked := make(Seats, len(seats))
	for i, seat := range seats {
		picked[i] = s[seat]
	}
	return picked
}

// In implements text.Text: "Aki and Ben".
func (s Seats) In(lang text.Lang) string { return text.And(s...).In(lang) }

// Names lists the names as they were given.
func (s Seats) Names() []string {
	names := make([]string, len(s))
	for i, seat := range s {
		names[i] = seat.Name
	}
	return names
}

// Spelled lists the names as a line must write them.
func (s Seats) Spelled() []string {
	names := make([]string, len(s))
	for i, seat := range s {
		names[i] = seat.Spelled
	}
	return names
}

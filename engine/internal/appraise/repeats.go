package appraise

// How often a player repeats a move in one turn, when that brings no win nearer.
const (
	Few  = 3 // for one that costs nothing
	Many = 8 // for one that is paid for, though perhaps out of its own gains
)

// Repeats counts one player's moves in a turn, so that no loop goes on unless it leads to a win.
// How far off a win is, is a distance that never falls below 0.
type Repeats[Move comparable] struct {
	turn int
	made []repeat[Move]
}

type repeat[Move comparable] struct {
	move     Move
	times    int
	distance float64 // the least from which it was made
	measured bool
	stalled  bool // it has once failed to bring a win nearer
}

// StartTurn forgets the moves of any other turn.
func (r *Repeats[Move]) StartTurn(turn int) {
	if r.turn != turn {
		r.turn, r.made = turn, r.made[:0]
	}
}

func (r *Repeats[Move]) find(move Move) *repeat[Move] {
	for i := range r.made {
		if r.made[i].move == move {
			return &r.made[i]
		}
	}
	return nil
}

// Times is how often a move has been made in this turn.
func (r *Repeats[Move]) Times(move Move) int {
	if made := r.find(move); made != nil {
		return made.times
	}
	return 0
}

// Note counts a move that is about to be made. Most are made once, so the distance is asked only
// as the move nears its bound.
func (r *Repeats[Move]) Note(move Move, most int, distance func() float64) {
	made := r.find(move)
	if made == nil {
		r.made = append(r.made, repeat[Move]{move: move})
		made = &r.made[len(r.made)-1]
	}
	if made.times++; made.times >= most {
		if now := distance(); !made.measured || now < made.distance {
			made.distance, made.measured = now, true
		}
	}
}

// IsWinning reports whether a move has brought a win nearer each time since it was first measured.
// Ask only once its effects are over.
func (r *Repeats[Move]) IsWinning(move Move, distance func() float64) bool {
	made := r.find(move)
	if made == nil || !made.measured || made.stalled {
		return false
	}
	made.stalled = distance() >= made.distance
	return !made.stalled
}

// Allows reports whether a move is within its bound, or else is winning.
func (r *Repeats[Move]) Allows(move Move, most int, distance func() float64) bool {
	return r.Times(move) < most || r.IsWinning(move, distance)
}

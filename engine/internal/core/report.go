package core

import (
	"slices"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Event is one thing that happened.
type Event struct {
	Type    string
	Rule    RuleID // empty where no rule is behind it
	Player  string // empty where it concerns no single player
	Seat    int    // that player's seat, or negative
	Cards   []string
	Count   int  // how many cards or points, where the type has a number
	Implied bool // part of a usual answer that the line took for granted
	Message text.Text
}

// Report collects what follows from one line.
type Report struct {
	Seats  words.Seats
	Events []Event
	Rules  []RuleID // cited without an event of their own
	// Implied marks the events told from now on. The match sets it while a move takes usual answers.
	Implied bool
	// Idle is set by a move that ends a turn in which nothing was done.
	Idle bool
	// SkipsTurn is set by a move that passes over the rest of a turn without saying so.
	SkipsTurn bool
	// EndsUnanswered is set by a move that ends the game through passes which nobody typed.
	EndsUnanswered bool
	// ActedFor is set by an `all:` move that is not for the players who were waited for.
	ActedFor []int
	// Pause is set when the players must do something before any more usual answers are taken.
	// It is the refusal of a move that needed more of them.
	Pause *Refusal

	// Format is the log format that the line is judged by, or 0 for today's.
	Format int
	// Allowing is set under `allow`, and Waived lists the rules that were then set aside.
	Allowing bool
	Waived   []RuleID
	// Waiver reports whether a clause sets a rule aside for the move. It may be nil.
	Waiver func(RuleID) bool

	// Fault is an error that arose where none could be returned. The line is refused for it.
	Fault error

	work, clauseWork int
	spareNames       []string // for the Cards of events to come
}

// Waives is asked when a move breaks a rule of cost, count, order or timing. If a clause or `allow`
// sets the rule aside, it reports true, and the move goes on as well as it can.
func (r *Report) Waives(rule RuleID) bool {
	if r.Waiver != nil && r.Waiver(rule) {
		return true
	}
	if r.Allowing && !slices.Contains(r.Waived, rule) {
		r.Waived = append(r.Waived, rule)
	}
	return r.Allowing
}

// Enforce gives a refusal back, unless it is nil or its rule is waived.
func (r *Report) Enforce(refusal *Refusal) error {
	if refusal != nil && !r.Waives(refusal.Rules[0]) {
		return refusal
	}
	return nil
}

// Correction is a change in judging. Its value is the first log format that has it.
type Correction int

// The corrections.
const (
	TextComesFirst   Correction = 2 // a card's text is carried out before any more usual answers are taken
	SkillsHaveColour Correction = 2 // in ochanoma
	SeveralColours   Correction = 2 // in gates, colour=red,blue is two colours
)

// Has reports whether the line is judged with a correction.
func (r *Report) Has(c Correction) bool { return r.Format == 0 || r.Format >= int(c) }

// maxWork is the fixed amount of work for one line.
const maxWork = 10_000

// A report takes room for many lines at once, and more when what is left may not do for the next.
const blockSize, enoughForALine = 128, 8

// Reset readies the report for another line.
func (r *Report) Reset(seats words.Seats) {
	events, rules, names := r.Events[:0], r.Rules[:0], r.spareNames
	*r = Report{}
	r.Seats, r.Events, r.Rules, r.spareNames = seats, events, rules, names
	if len(names) < enoughForALine {
		r.spareNames = make([]string, 2*blockSize)
	}
}

// HandOver leaves this line's events and rules to whoever holds them. The next line's go after them.
func (r *Report) HandOver() { r.Events, r.Rules = roomAfter(r.Events), roomAfter(r.Rules) }

func roomAfter[T Event | RuleID](used []T) []T {
	if cap(used)-len(used) < enoughForALine {
		return make([]T, 0, blockSize)
	}
	return used[len(used):]
}

// Tell adds an event, and returns it so that Count can be set. The message is read later, so it
// must not point at anything that may still change.
func (r *Report) Tell(kind string, rule RuleID, seat int, message text.Text, cards ...string) *Event {
	r.Events = append(r.Events, Event{})
	e := &r.Events[len(r.Events)-1] // filled in place, which is much quicker than a copy
	e.Type, e.Rule, e.Seat, e.Implied, e.Message = kind, rule, seat, r.Implied, message
	if cards != nil {
		e.Cards = r.keep(cards)
	}
	if seat >= 0 {
		e.Player = r.Seats[seat].Name
	}
	return e
}

// Told reports whether the line has an event of that kind already.
func (r *Report) Told(kind string) bool {
	for i := range r.Events {
		if r.Events[i].Type == kind {
			return true
		}
	}
	return false
}

// keep copies an event's cards, so that the caller's list need not be on the heap.
func (r *Report) keep(cards []string) (kept []string) {
	n := len(cards)
	if n >= len(r.spareNames) {
		kept = make([]string, n)
	} else {
		kept, r.spareNames = r.spareNames[:n:n], r.spareNames[n:]
	}
	copy(kept, cards)
	return kept
}

// ReadOut announces a card's free text, which the referee cannot carry out.
func (r *Report) ReadOut(rule RuleID, seat int, card text.Text, name, says string) {
	r.Tell("text", rule, seat, msgFreeText.With(card, text.Raw(says)), name)
	r.Tell("notice", rule, seat, msgCarryOut)
}

// Routine marks a message that asks nothing of the players and decides nothing.
func Routine(message text.Text) text.Text { return text.Abridged{Text: message} }

// Cite adds rules that are behind the verdict but need no sentence.
func (r *Report) Cite(rules ...RuleID) { r.Rules = append(r.Rules, rules...) }

// Work counts one turn of a loop that might never end, and fails once the line has had its share.
func (r *Report) Work() error {
	if r.Fault != nil {
		return r.Fault
	}
	if r.work++; r.work > maxWork {
		return words.Fail(words.CodeLimit, msgEndless.With(text.Num(maxWork)))
	}
	return nil
}

// maxClauseWork is how many triggers and effects one line may set off.
const maxClauseWork = 50_000

// MayGoOn counts one trigger or effect, and reports whether the line has no Fault and is within its share.
func (r *Report) MayGoOn() bool {
	if r.clauseWork++; r.clauseWork > maxClauseWork && r.Fault == nil {
		r.Fault = words.Fail(words.CodeLimit, msgEndless.With(text.Num(maxClauseWork)))
	}
	return r.Fault == nil
}

// Refusal is a move that is against a rule.
type Refusal struct {
	// ByClause is set where the rule is a house rule or a card's, and so unknown to the bots.
	ByClause bool

	Rules   []RuleID
	Message text.Text
	Hint    text.Text // what would work instead
}

// Refuse makes a refusal.
func Refuse(rule RuleID, message text.Text) *Refusal {
	return &Refusal{Rules: []RuleID{rule}, Message: message}
}

// Also cites more rules.
func (r *Refusal) Also(rules ...RuleID) *Refusal {
	r.Rules = append(r.Rules, rules...)
	return r
}

// Instead says what would work. If the hint is an Offer, the match first tries its lines.
func (r *Refusal) Instead(hint text.Text) *Refusal {
	r.Hint = hint
	return r
}

func (r *Refusal) Error() string { return r.Message.In(text.English) }

// Offer is a hint that names lines. It is left out if any of them would be refused.
type Offer struct {
	text.Text
	Lines []string
}

// Remark is a move that is neither made nor refused, because there is nothing for it to do.
type Remark struct{ Message text.Text }

func (r *Remark) Error() string { return r.Message.In(text.English) }

var (
	msgFreeText = text.Define("{0} says: “{1}”", "{0}のテキスト:「{1}」")
	msgCarryOut = text.Define("Carry that out, and record any change with “set”.", "これを処理し、変化があれば「設定」で入力してください。")
	msgEndless  = text.Define(
		"This line sets off a chain that is still going after {0} steps, so nothing was changed.",
		"この行から始まる連鎖が{0}回進めても終わらないため、何も変更していません。")
)

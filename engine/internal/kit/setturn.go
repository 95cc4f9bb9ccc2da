package kit

import (
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// TermTurn is the word in `set turn`.
var TermTurn = words.General.Term("turn", "ターン 手番")

// TurnCount is the store behind `set turn N|NAME`. The turn moves on as if those between had been
// played, and then start readies the rest of the table.
func TurnCount[T Table](say func(T) text.Text, start func(Edit[T])) Store[T] {
	return Store[T]{
		Say:  func(t T, _ int) text.Text { return say(t) },
		help: turnForm,
		Set: func(e Edit[T]) (string, error) {
			turn, err := e.readTurn()
			if err != nil {
				return "", err
			}
			t := e.Table.turns()
			t.Turn, t.Active = turn, t.activeOn(turn)
			t.forgetTurn()
			start(e)
			return strconv.Itoa(turn), nil
		},
	}
}

// readTurn takes a player's name for the current turn if it is theirs and past the first, and
// otherwise for their next.
func (e Edit[T]) readTurn() (int, error) {
	t := e.Table.turns()
	if w := e.Line.Peek(); w.IsNumber() || w.IsMark("+") || w.IsMark("-") || w.IsMark("=") {
		turn, _, err := e.ReadNumber(t.Turn, Typeable)
		if err == nil && turn == 0 {
			err = Impossible(msgTurnZero)
		}
		return turn, err
	}
	seat, err := e.Line.Player()
	if err != nil {
		return 0, err
	}
	if t.IsOut(seat) {
		return 0, Impossible(SayOut(t.Seats[seat]))
	}
	turn := max(t.Turn, 2)
	for t.activeOn(turn) != seat {
		turn++
	}
	return turn, nil
}

// activeOn is whose that turn is or was, if nobody else goes out.
func (t *Turns) activeOn(turn int) int {
	order := t.Order()
	return order[((turn-t.Turn)%len(order)+len(order))%len(order)]
}

// TermPhase is the word in `set phase`.
var TermPhase = words.NewTerm("phase", "フェイズ フェーズ")

// PhaseOfTurn is the store behind `set phase`, which takes any of the phases named. Open readies the
// rest of the table, and says what can be done again, or is nil.
func PhaseOfTurn[T Table](open func(t T, to Phase, r *core.Report) text.Text, among ...*words.Term) Store[T] {
	return Store[T]{
		Say: func(t T, _ int) text.Text { return t.turns().PhaseName() },
		Set: func(e Edit[T]) (string, error) {
			e.Line.TakeMark("=")
			name, err := e.Line.OneOf(among...)
			if err != nil {
				return "", err
			}
			t := e.Table.turns()
			if reopened := open(e.Table, t.phases.Of(name), e.Report); reopened != nil {
				e.Report.Tell("reopen", "", words.Nobody, reopened)
			}
			t.Phase = t.phases.Of(name)
			return name.Name, nil
		},
	}
}

// SayOut says that a player is out.
func SayOut(who *words.Seat) text.Text { return msgIsOut.With(who) }

var turnForm = &Form{
	Pattern: text.Define("set {0} N|NAME", "設定 {0} 数|名前"),
	Meaning: text.Define("Go to that turn.", "そのターンへ移ります。"),
}

var (
	msgIsOut    = text.Define("{0} is out of the game.", "{0}はすでに脱落しています。")
	msgTurnZero = text.Define("Turns are counted from 1.", "ターンは1から数えます。")
)

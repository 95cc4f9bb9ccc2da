package engine

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Match referees typed lines, one game after another. It is not safe for concurrent use.
type Match struct {
	// ReadFile fetches the text for `cards FILE`, or the bytes of an .xlsx workbook.
	// Without it, that line is an error.
	ReadFile func(name string) (string, error)
	// Record is given each accepted line in its one spelling, after the declarations that it
	// needs. If it fails, the line is refused.
	Record func(lines []string) error
	// Why and LookUp answer `why` and `rule WORDS` with the rules found, and their text or else the
	// reason that there are none. Without them, those lines get a verdict with no words.
	Why    func() ([]RuleID, text.Text)
	LookUp func(words string) ([]RuleID, text.Text)
	// SaveScenario writes the file for `scenario FILE`, and says what it saved.
	SaveScenario func(name string) (text.Text, error)
	// WarnOfFile is told what `cards FILE` left unread, which the cards themselves do not show.
	// The codes are sheet-read, skipped-columns, effect-as-text and text-not-enforced.
	WarnOfFile func(CardWarning)

	games   []Game
	now     Position
	history history
	format  int      // that lines are judged by
	winners []string // of the games before a rematch; "" for a drawn one
	refused string   // the line that `allow` would let stand
	typed   string
	line    words.Line
	report  core.Report

	listener talk.Listener
	waits    func(*talk.Move) bool
	heard    bool       // the listener was given the line
	said     *talk.Said // and understood it
	rest     string     // of a line whose command takes it as typed

	supposing bool // it plays out a supposition

	scratch  *Match   // for repairs
	renaming renaming // of a step that is played again after a repair

	change  change  // that the latest line made, or would
	verdict Verdict // what a general command works on
}

// NewMatch starts a match whose first line may choose any of these games.
func NewMatch(games []Game) *Match { return &Match{games: games, format: LogFormat} }

// Position is the game as it stands.
func (m *Match) Position() Position { return m.now }

// Do judges a line, and carries it out if it is legal. A refused line changes nothing.
func (m *Match) Do(typed string) (v Verdict) {
	defer m.report.HandOver()
	m.answer(&v, typed, false)
	return v
}

// Replay is Do for running through a log. It is quicker, since the verdict's events and rules last
// only until the next line.
func (m *Match) Replay(typed string) (v Verdict) {
	m.answer(&v, typed, false)
	return v
}

// Try is Do that changes nothing.
func (m *Match) Try(typed string) (v Verdict) {
	defer m.report.HandOver()
	m.answer(&v, typed, true)
	return v
}

// answer fills in a blank verdict. It is large, so it is passed down and not copied back up.
func (m *Match) answer(v *Verdict, typed string, try bool) {
	if err := m.judge(v, typed, try); v.Kind.refuses() {
		if m.advise(v, err); !try {
			m.noteRefusal(typed, v)
		}
	}
}

// trial is the verdict on a line that is only tried, with no hint, and the error behind it.
func (m *Match) trial(typed string) (v Verdict, err error) {
	err = m.judge(&v, typed, true)
	return v, err
}

// advise gives a refusal its hint.
func (m *Match) advise(v *Verdict, err error) {
	m.report.HandOver() // hints judge other lines
	switch v.Kind {
	case Error:
		// A game's verbs and players are unknown until it starts, but that is not what went wrong.
		if code := words.Code(v.Code); !m.now.Exists() && v.Verb == "" && (code == words.CodeUnknownWord || code == words.CodeUnknownPlayer) {
			v.refuse(m.noGame())
		}
		m.help(v, err)
	case Illegal:
		v.Hint = m.ifPlayable(v.Hint)
	}
}

// change is what an accepted line does to the match.
type change struct {
	to      Position
	history history
	format  int
	winners []string
	step    *step           // to add to the history, if the line is one
	spell   func() []string // any other line's lines for the log; nil for none
}

// judge reads a line and settles it. The error is the one behind a refusal. The verdict borrows the
// report's events and rules, which the next line overwrites.
func (m *Match) judge(v *Verdict, typed string, try bool) error {
	err := m.read(typed)
	if err != nil || m.line.Verb == nil {
		v.After, v.Tried = m.now, try || m.line.Try
		if err != nil && m.line.Verb != nil {
			v.Verb = m.line.Verb.Name
		}
		v.refuse(err)
		return err
	}
	if err = m.settle(v, try); v.Kind == Error && m.hearInstead(typed) {
		*v = Verdict{}
		err = m.settle(v, try)
	}
	return err
}

// settle is the one way through: prepare the change on a copy, then keep it or drop it.
func (m *Match) settle(v *Verdict, try bool) error {
	c, book := &m.change, m.book()
	v.Tried = try || m.line.Try
	err := m.plan(v)
	if v.Kind == Legal && !v.Tried {
		err = m.record(c)
		v.refuse(err)
	}
	if v.Kind == Legal {
		if m.line.Tail != "" {
			m.report.Tell("notice", "", words.Nobody, msgTailIgnored.With(text.Raw(words.Clip(m.line.Tail))))
		}
		v.Events, v.cited = slices.Clip(m.report.Events), m.report.Rules
		if !m.line.Try {
			v.Idle, v.SkipsTurn, v.EndsUnanswered = m.report.Idle, m.report.SkipsTurn, m.report.EndsUnanswered
		}
		if c.to.def != nil && c.to.setup.Cards != nil {
			c.to.cards = c.to.setup.Cards.Snapshot()
		}
		v.After = c.to
		v.Applied = !v.Tried
	}
	if v.Applied {
		m.keep(c, v.Role)
	}
	switch {
	case book == nil:
	case v.Applied:
		book.Commit()
	default:
		book.Rollback()
	}
	return err
}

// plan prepares the change that the line would make, and its verdict but for the events.
func (m *Match) plan(v *Verdict) error {
	v.Kind, v.Verb = Legal, m.line.Verb.Name
	v.After = m.now
	m.begin()
	err := m.prepare(&m.change, v)
	if m.report.Fault != nil {
		err = m.report.Fault
	}
	if v.refuse(err); err == nil && m.change.step != nil {
		m.change.step.setup, m.change.step.table = m.change.to.setup, m.change.to.table
	}
	return err
}

func (m *Match) begin() {
	m.change = change{to: m.now, history: m.history, format: m.format, winners: m.winners}
	m.report.Reset(m.line.Seats)
	m.report.Format = m.format
}

func (m *Match) keep(c *change, role Role) {
	m.now = c.to
	m.history = c.history
	m.format, m.winners = c.format, c.winners
	if c.step != nil {
		m.history.add(c.step)
	}
	if m.history.forget(); role != Remarks {
		m.refused = ""
	}
}

func (m *Match) prepare(c *change, v *Verdict) error {
	line := &m.line
	general, isGeneral := commands[line.Verb]
	if isGeneral {
		v.Role = general.role
	}
	switch {
	case m.now.def == nil && (!isGeneral || !general.needsNoGame):
		return m.noGame()
	case line.Speaker == words.Everyone && !line.Verb.Everyone:
		return words.Fail(words.CodeUnknownPlayer, msgNotEveryone.With(line.Verb))
	case !isGeneral:
		return m.move(c, v)
	case line.Speaker != words.Nobody && !general.takesSpeaker:
		return &words.Error{Code: words.CodeUnexpected, Message: msgNoSpeaker.With(line.Verb)}
	case line.Now && !general.takesNow && (m.said == nil || m.said.Terse):
		return words.Fail(words.CodeUnexpected, msgNowNeedsMove)
	}
	if line.Speaker >= 0 {
		v.Player = line.Seats[line.Speaker].Name
	}
	// Given v itself, a function value would move it to the heap for every move too.
	m.verdict = *v
	err := general.run(m, c, &m.verdict)
	if *v = m.verdict; err != nil || m.said != nil {
		return err
	}
	return line.End()
}

func (m *Match) record(c *change) error {
	if m.Record == nil {
		return nil
	}
	var lines []string
	if book := m.book(); book != nil {
		lines = book.Declared()
	}
	lines = append(lines, m.spelled(c)...)
	if slices.ContainsFunc(lines, func(line string) bool { return len(line) > words.MaxLine }) {
		return words.Fail(words.CodeLimit, msgTooLongToRecord)
	}
	if len(lines) == 0 {
		return nil
	}
	if err := m.Record(lines); err != nil {
		return words.Fail(words.CodeWriteFailed, msgNotRecorded.With(text.Explain(err)))
	}
	return nil
}

// spelled is a change's lines for the log.
func (m *Match) spelled(c *change) []string {
	switch {
	case c.step != nil:
		return []string{c.step.spelled()}
	case c.spell != nil:
		return c.spell()
	}
	return nil
}

func oneLine(line string) func() []string { return func() []string { return []string{line} } }

var (
	msgNotEveryone     = text.Define("“{0}” is one player's to say, not everyone's.", "「{0}」は全員ではなく、1人のプレイヤーの行動です。")
	msgNoSpeaker       = text.Define("“{0}” is nobody's move: leave the name out.", "「{0}」はプレイヤーの行動ではありません。名前を付けずに入力してください。")
	msgNowNeedsMove    = text.Define("“now” goes before a move.", "「今」は行動の前に付けます。")
	msgTooLongToRecord = text.Define("Spelled out for the log, the line would pass the limit of 64 KiB.", "記録用に書き直すと、1行の上限（64 KiB）を超えてしまいます。")
	msgNotRecorded     = text.Define("The line could not be saved, so it was not played: {0}", "記録に書き込めなかったため、この行は実行していません: {0}")
)

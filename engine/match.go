package engine

import (
	"slices"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Match referees typed lines, one game after another. It is not safe for concurrent use.
type Match struct {
	// ReadFile fetches the text for `cards FILE`. Without it, that line is an error.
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

	games   []Game
	now     Position
	history history
	line    words.Line
	report  core.Report

	change  change // with verdict, what a general command works on
	verdict Verdict
}

// NewMatch starts a match whose first line may choose any of these games.
func NewMatch(games []Game) *Match { return &Match{games: games} }

// Position is the game as it stands.
func (m *Match) Position() Position { return m.now }

// Do judges a line, and carries it out if it is legal. A refused line changes nothing.
func (m *Match) Do(typed string) Verdict { return m.answer(typed, false) }

// Try is Do that changes nothing.
func (m *Match) Try(typed string) Verdict { return m.answer(typed, true) }

func (m *Match) answer(typed string, try bool) Verdict {
	v, nearest := m.judge(typed, try)
	m.report.HandOver()
	if v.Kind == Error {
		// A game's verbs and players are unknown until it starts, but that is not what went wrong.
		if code := words.Code(v.Code); !m.now.Exists() && v.Verb == "" && (code == words.CodeUnknownWord || code == words.CodeUnknownPlayer) {
			v.refuse(m.noGame())
		}
		v.Hint = m.hintFor(nearest, v.Code)
	}
	return v
}

// change is what an accepted line does to the match.
type change struct {
	to      Position
	history historyChange
	count   int             // of steps taken back
	spell   func() []string // its lines for the log; nil for none
	move    core.Move       // spelled instead, since most lines are moves and a closure would cost each
}

// judge is the one way through: prepare the change on a copy, then keep it or drop it. The verdict
// borrows the report's events and rules, which the next line overwrites.
func (m *Match) judge(typed string, try bool) (v Verdict, nearest string) {
	v.After = m.now
	err := m.line.Read(typed, m.now.lexicon())
	v.Tried = try || m.line.Try
	if err == nil && m.line.Verb == nil {
		return v, ""
	}
	c, book := change{to: m.now}, m.book()
	if err == nil {
		v.Kind, v.Verb = Legal, m.line.Verb.Name
		m.report.Reset(m.line.Seats)
		err = m.prepare(&c, &v)
	}
	if err == nil && v.Kind == Legal && !v.Tried {
		err = m.record(&c)
	}
	switch {
	case err != nil:
		nearest = v.refuse(err)
	case v.Kind == Legal:
		v.Events, v.cited, v.Idle = slices.Clip(m.report.Events), m.report.Rules, m.report.Idle && !m.line.Try
		if c.to.Exists() && c.to.setup.Cards != nil {
			c.to.cards = c.to.setup.Cards.Snapshot()
		}
		v.After, v.Applied = c.to, !v.Tried
	}
	if v.Applied {
		m.history.apply(&c, m.now.table, typed)
		m.now = c.to
	}
	switch {
	case book == nil:
	case v.Applied:
		book.Commit()
	default:
		book.Rollback()
	}
	return v, nearest
}

func (m *Match) prepare(c *change, v *Verdict) error {
	line := &m.line
	general, isGeneral := commands[line.Verb]
	if isGeneral {
		v.Role = general.role
	}
	switch {
	case !m.now.Exists() && (!isGeneral || !general.needsNoGame):
		return m.noGame()
	case line.Speaker == words.Everyone && !line.Verb.Everyone:
		return words.Fail(words.CodeUnknownPlayer, msgNotEveryone.With(line.Verb))
	case !isGeneral:
		return m.move(c, v)
	case line.Speaker != words.Nobody && !general.takesSpeaker:
		return &words.Error{Code: words.CodeUnexpected, Message: msgNoSpeaker.With(line.Verb)}
	case line.Now && !general.takesNow:
		return words.Fail(words.CodeUnexpected, msgNowNeedsMove)
	}
	if line.Speaker >= 0 {
		v.Player = line.Seats[line.Speaker].Name
	}
	// Given c and v themselves, a function value would move them to the heap for every move too.
	m.change, m.verdict = *c, *v
	err := general.run(m, &m.change, &m.verdict)
	*c, *v = m.change, m.verdict
	if err != nil {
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
	if c.move != nil {
		lines = append(lines, m.spellMove(c.move))
	} else if c.spell != nil {
		lines = append(lines, c.spell()...)
	}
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

func oneLine(line string) func() []string { return func() []string { return []string{line} } }

var (
	msgNotEveryone     = text.Define("“{0}” is one player's to say, not everyone's.", "「{0}」は全員ではなく、1人のプレイヤーの行動です。")
	msgNoSpeaker       = text.Define("“{0}” is nobody's move: leave the name out.", "「{0}」はプレイヤーの行動ではありません。名前を付けずに入力してください。")
	msgNowNeedsMove    = text.Define("“now” goes before a move.", "「今」は行動の前に付けます。")
	msgTooLongToRecord = text.Define("Spelled out for the log, the line would pass the limit of 64 KiB.", "記録用に書き直すと、1行の上限（64 KiB）を超えてしまいます。")
	msgNotRecorded     = text.Define("The line could not be saved, so it was not played: {0}", "記録に書き込めなかったため、この行は実行していません: {0}")
)

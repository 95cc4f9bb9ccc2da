package referee

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/lookup"
	"example.com/tabletop/referee/internal/rulebook"
	"example.com/tabletop/referee/internal/textfile"
)

// session is one run of `referee play`: a match, its log, and the answers to its lines.
type session struct {
	Console
	match   *engine.Match
	journal *journal
	out     *bufio.Writer
	speaker *announce.Writer

	waitingFlags *Setup          // flags given without a game, for the first `game` line
	lastRules    []engine.RuleID // for `why`
	couldResume  bool            // an earlier game was saved automatically
	resumed      bool
	finished     bool
}

func newSession(c Console) *session {
	out := bufio.NewWriterSize(c.Out, 32<<10)
	s := &session{Console: c, match: newMatch(), journal: &journal{}, out: out, speaker: c.writer(out)}
	s.match.Record = s.journal.record
	return s
}

// readPipe answers every line of a file or a pipe.
func (s *session) readPipe() error {
	lines := textfile.Reader{}.Lines("-", flushFirst{s.In, s.out})
	for !s.finished {
		typed, err := lines.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = s.answer(lines.Number(), typed)
		} else if faultCode(err) != "" {
			v := faultVerdict(err)
			err = s.show(lines.Number(), &v)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// flushFirst sends the answers so far before it waits for more lines.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(into []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.in.Read(into)
}

// faultCode is the code for one line that could not be read, after which reading goes on, or else "".
func faultCode(err error) string {
	switch {
	case errors.Is(err, textfile.ErrTooLong):
		return "limit"
	case errors.Is(err, textfile.ErrEncoding):
		return "bad-text"
	}
	return ""
}

func faultVerdict(err error) engine.Verdict {
	return engine.Verdict{Kind: engine.Error, Code: faultCode(err), Message: text.Explain(err)}
}

// answer judges a line and shows the verdict. An error ends the session.
func (s *session) answer(number int, typed string) error {
	v := s.judge(typed)
	if v.Kind == engine.Blank {
		return nil
	}
	if v.Applied && v.Verb == "game" && s.waitingFlags != nil {
		if _, err := s.waitingFlags.apply(s.match); err != nil {
			return err
		}
		v, s.waitingFlags = s.match.Position().Opening(), nil
		v.Applied = true
	}
	return s.show(number, &v)
}

func (s *session) judge(typed string) engine.Verdict {
	v := s.match.Do(typed)
	s.journal.transcript.Judged(typed, &v)
	if v.Kind != engine.Blank && v.Kind != engine.Info {
		s.lastRules = v.Rules()
	}
	return v
}

// reply is what a question adds to its verdict.
type reply struct {
	moves, patterns []text.Text
	matches         []*rulebook.Rule
}

func (s *session) show(number int, v *engine.Verdict) error {
	var r reply
	if v.Kind == engine.Info {
		r = s.respond(v)
	}
	if s.JSON {
		return s.showJSON(number, v, r)
	}
	s.speaker.Verdict(v)
	s.speaker.Moves(r.moves, r.patterns)
	return nil
}

// respond answers the questions that the engine leaves to its caller.
func (s *session) respond(v *engine.Verdict) (r reply) {
	switch v.Verb {
	case "moves":
		r.moves, r.patterns = s.match.Moves()
	case "why":
		if r.matches = rulebook.FindAll(s.lastRules); len(r.matches) == 0 {
			v.Message = msgNoWhy
		} else {
			v.Detail = lookup.Why(s.lastRules, s.inForce())
		}
	case "rule":
		r.matches = s.lookUp(v)
	case "scenario":
		s.saveScenario(v)
	case "quit":
		if v.Message, s.finished = msgGoodbye, !v.Tried; v.Tried {
			v.Message = msgOnlyTried
		}
	}
	return r
}

func (s *session) saveScenario(v *engine.Verdict) {
	if v.Tried {
		v.Message = msgOnlyTried
		return
	}
	var err error
	if v.Message, err = s.journal.transcript.Save(v.Argument, s.match.Position(), s.Lang); err != nil {
		v.Kind, v.Code, v.Message = engine.Error, "bad-file", text.Explain(err)
	}
}

func (s *session) lookUp(v *engine.Verdict) []*rulebook.Rule {
	game, all := "", rulebook.All
	if now := s.match.Position(); now.Exists() {
		game = now.Game().Name()
		all = func() []*rulebook.Rule { return rulebook.Of(game) }
	}
	if v.Argument == "" {
		v.Detail = lookup.List(all())
		return all()
	}
	found := lookup.Search(v.Argument, game)
	if len(found) == 0 {
		v.Message = lookup.NoMatch(v.Argument)
	} else {
		v.Detail = lookup.Answer(found, s.inForce())
	}
	return found
}

func (s *session) inForce() []engine.Option {
	if now := s.match.Position(); now.Exists() {
		return now.Options()
	}
	return nil
}

func (s *session) showJSON(number int, v *engine.Verdict, r reply) (err error) {
	answer := announce.NewAnswer(number, v, s.Lang)
	if v.Kind == engine.Info {
		switch v.Verb {
		case "state":
			answer.State, err = v.After.State()
		case "moves":
			answer.Moves, answer.Patterns = sayAll(r.moves, text.English), sayAll(r.patterns, s.Lang)
		case "why", "rule":
			for _, rule := range r.matches {
				answer.Rules = append(answer.Rules, rule.ID)
			}
			answer.Matches, err = json.Marshal(lookup.Records(r.matches, s.inForce(), s.Lang))
		}
	}
	if err != nil {
		return err
	}
	if v.Detail != nil && answer.State == nil {
		answer.Message = text.Join("\n", v.Message, v.Detail).In(s.Lang)
	}
	return announce.WriteJSON(s.out, answer)
}

func sayAll(items []text.Text, lang text.Lang) []string {
	said := make([]string, len(items))
	for i, item := range items {
		said[i] = item.In(lang)
	}
	return said
}

var (
	msgGoodbye   = text.Define("Goodbye.", "お疲れさまでした。")
	msgOnlyTried = text.Define("The line is understood. It was only tried, so nothing was done.", "この行は使えます。試しただけなので、何もしていません。")
	msgNoWhy     = text.Define("No rule was behind the last verdict. “rule” and a few words looks one up.", "直前の判定に関わるルールはありません。「ルール 言葉」で調べられます。")
)

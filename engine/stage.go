package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// mostRehearsals bounds the work on a need that can never be met.
const mostRehearsals = 100

// stager finds the position for supposed lines. It rehearses them from a new table until a move lacks
// something, assumes that, and starts again.
type stager struct {
	from   Position // gives the players, options, cards and house rules
	reader *Match   // knows every card that the lines may name
	lines  []string
	option string // NAME=VALUE, in place of the value in force; may be ""
	needs  []need
	fault  text.Text // in a card that the lines declare
}

// need is an assumed line, and the supposed line that it goes before if its moment depends on one.
type need struct {
	core.Need
	before int
}

// rehearsal is one run through the lines.
type rehearsal struct {
	*stager
	match  *Match
	result Supposition

	assumed   []bool // by need
	opened    bool
	set       []string   // the supposed `set` lines so far, as a log spells them
	firstMove int        // its index, or the number of lines until it comes
	start     core.Table // before it
	lastMover int
	heard     []*talk.Said
	isLast    bool // so it takes the lines as they come
}

// newStager assumes the starter cards in a game that has none.
func (p Position) newStager(option string) *stager {
	s := &stager{from: p, option: option, reader: p.scratch()}
	if p.cards != nil && len(p.cards.All()) == 0 {
		s.declare("cards " + termStarter.Name)
	}
	return s
}

// addLine takes a typed line, as one line for each move that it tells of.
func (s *stager) addLine(line string) {
	m := s.reader
	if general := m.commandOf(line); general != nil {
		if s.lines = append(s.lines, line); general.role == DeclaresCards {
			m.Do(line)
		}
		return
	}
	rest, declared := s.declareInPassing(line)
	if onlyDeclares := declared > 0 && len(m.now.Cards(rest)) == declared; !onlyDeclares {
		s.lines = append(s.lines, m.movesOf(rest)...)
	}
}

// declareInPassing assumes the cards that a line gives in shorthand, and counts them.
func (s *stager) declareInPassing(line string) (rest string, declared int) {
	rest, declarations := s.from.def.Shorthand(line)
	for _, card := range declarations {
		s.declare(card)
	}
	return rest, len(declarations)
}

// declare holds a card to the values that it was first given in passing.
func (s *stager) declare(line string) {
	m, n := s.reader, need{Need: core.Need{When: core.Declaring, Line: line}}
	switch v := m.Do(line); {
	case v.Refused():
		s.fault = cmp.Or(s.fault, v.Message)
	case !slices.Contains(s.needs, n):
		if s.needs = append(s.needs, n); v.Verb == "card" {
			m.book().Use(m.book().Find(words.Fold(v.Events[0].Cards[0])))
			m.book().Commit()
		}
	}
}

func (s *stager) run() *rehearsal {
	for n := 1; ; n++ {
		r := &rehearsal{stager: s, match: s.from.scratch(), assumed: make([]bool, len(s.needs)), firstMove: len(s.lines), isLast: n == mostRehearsals}
		if r.play() {
			return r
		}
	}
}

// scratch is a match with the same set-up, in which nothing has happened.
func (p Position) scratch() *Match {
	m, setup := NewMatch(nil), *p.setup
	if p.cards != nil {
		setup.Cards = p.cards.Fresh()
	}
	c := change{to: Position{def: p.def}}
	_ = m.setTable(&c, setup) // this set-up has made a table before
	if m.now, m.history, m.supposing = c.to, c.history, true; setup.Cards != nil {
		setup.Cards.Commit()
		m.now.cards = setup.Cards.Snapshot()
	}
	return m
}

// play reports whether it got through the lines without finding a new need.
func (r *rehearsal) play() bool {
	m := r.match
	r.assume(core.Declaring, 0)
	for at := range r.lines {
		var v Verdict
		switch general := m.commandOf(r.lines[at]); {
		case general == nil:
			if !r.move(at, &v) {
				return false
			}
		case !general.maySuppose():
			v.refuse(words.Fail(words.CodeUnexpected, msgNotSupposed.With(general.verb)))
		case !general.isStep:
			v = m.Do(r.lines[at])
		case !r.step(at, &v):
			return false
		}
		if r.result.Answers = append(r.result.Answers, v); v.Kind == Error {
			return true
		}
	}
	for n := 0; m.now.HasUsualAnswer() && n < mostSupposed; n++ {
		r.result.Answers = append(r.result.Answers, m.Do("ok"))
	}
	return true
}

// commandOf is the general command that a line is, or nil for a move and for a line that is not understood.
func (m *Match) commandOf(line string) *command {
	if m.read(line) != nil {
		return nil
	}
	return commands[m.line.Verb]
}

// maySuppose is for a line that sets a game up or changes its table, by the rules.
func (c *command) maySuppose() bool {
	return c.isStep && c.says != saysAllow || c.role == SeatsPlayers || c.role == ChoosesRules || c.role == DeclaresCards
}

// assume plays the needs of a moment that go before a line. One that is refused is left out, and the
// line that needed it then gets the rules' own answer.
func (r *rehearsal) assume(when core.Moment, at int) {
	for i, n := range r.needs {
		if r.assumed[i] || n.When != when || when > core.Opening && n.before != at {
			continue
		}
		r.assumed[i] = true
		if v := r.match.Do(n.Line); v.Applied {
			r.result.Assumed = append(r.result.Assumed, v.After.say(n.Line))
		} else {
			r.result.isIncomplete = true
		}
	}
}

// ready plays what goes before a step, up to its position.
func (r *rehearsal) ready(at int) {
	if !r.opened {
		if r.opened = true; r.option != "" && r.match.Do("option "+r.option).Refused() {
			r.result.isIncomplete = true
		}
		r.assume(core.Opening, at)
	}
	r.assume(core.InPosition, at)
}

// step plays a general command that changes the table, unless it lacks something.
func (r *rehearsal) step(at int, v *Verdict) bool {
	r.ready(at)
	_, err := r.match.trial(r.lines[at])
	if lack, lacks := errors.AsType[*core.Lack](err); lacks && r.add(lack.Needs, at) {
		return false
	}
	if *v = r.match.Do(r.lines[at]); v.Applied && v.Verb == "set" {
		r.set = append(r.set, r.match.history.last.line)
	}
	return true
}

// move plays a move as the game completes it, unless it lacks something.
func (r *rehearsal) move(at int, v *Verdict) bool {
	m := r.match
	r.ready(at)
	isFirst := at < r.firstMove
	if isFirst {
		r.start, r.heard = m.now.table, r.hearAll()
	}
	r.assume(core.JustBefore, at)
	if m.read(r.lines[at]) != nil || m.said == nil || m.now.Over() || m.said.Speaker == words.Everyone && !m.line.Verb.Everyone {
		*v = m.Do(r.lines[at])
		return true
	}
	s := core.Staging{Said: cloneSaid(m.said), Start: r.start, IsFirst: isFirst, LastMover: r.lastMover}
	for _, later := range r.heard[at+1:] {
		if later != nil {
			s.Later = append(s.Later, *later)
		}
	}
	if m.now.def.Stage(m.now.table, &s); isFirst && !s.IsSetUp {
		r.firstMove = at
	}
	if s.StandsFor != nil {
		r.lines = slices.Replace(r.lines, at, at+1, s.StandsFor...)
		return false
	}
	if r.add(s.Needs, at) {
		return false
	}
	r.result.isIncomplete = r.result.isIncomplete || s.LeavesOut
	s.Said.Try = false // "can J attack 5?" is asked by supposing it
	r.result.Moves = append(r.result.Moves, m.listener.Describe(withoutOwnName(s.Said)))
	m.take(s.Said)
	if err := m.settle(v, false); v.Refused() {
		m.advise(v, err)
	} else {
		r.result.untaken, r.lastMover = s.Untaken, m.history.last.seat
	}
	m.report.HandOver()
	return true
}

// hearAll is each line's move as it would be heard now, or nil.
func (r *rehearsal) hearAll() []*talk.Said {
	heard := make([]*talk.Said, len(r.lines))
	for i, line := range r.lines {
		if m := r.match; m.commandOf(line) == nil && m.said != nil {
			heard[i] = cloneSaid(m.said)
		}
	}
	return heard
}

func cloneSaid(said *talk.Said) *talk.Said {
	clone := *said
	clone.Things = slices.Clone(said.Things)
	return &clone
}

// withoutOwnName makes "Ben: attack with Ben's J" say Ben once.
func withoutOwnName(said *talk.Said) *talk.Said {
	said = cloneSaid(said)
	for i, thing := range said.Things {
		if int(thing.Owner) == said.Speaker && (thing.Slot.Side == talk.Own || thing.Slot.Side == talk.InPlay) {
			said.Things[i].Owner = words.Nobody
		}
	}
	return said
}

// add keeps a line's needs for the next rehearsal, and reports whether any was new.
func (r *rehearsal) add(needs []core.Need, at int) (added bool) {
	for _, wanted := range needs {
		n := need{Need: wanted}
		switch n.When {
		case core.InPosition:
			n.before = min(at, r.firstMove)
		case core.JustBefore:
			n.before = at
		}
		isSet := n.Subject != "" && slices.ContainsFunc(r.set, func(line string) bool { return strings.HasPrefix(line, n.Subject+" ") })
		if r.isLast || isSet || slices.Contains(r.needs, n) {
			continue
		}
		r.needs = append(slices.DeleteFunc(r.needs, func(old need) bool { return n.Subject != "" && old.Subject == n.Subject }), n)
		added = true
	}
	return added
}

var msgNotSupposed = text.Define(
	"“{0}” cannot be supposed. A supposition takes moves, “set”, “ok” and set-up lines.",
	"「{0}」は仮定できません。仮定できるのは、行動、「設定」、「了解」と準備の行です。")

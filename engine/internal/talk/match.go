package talk

import (
	"slices"

	"example.com/tabletop/engine/internal/words"
)

// mode is how freely a line is matched.
type mode uint8

const (
	tersely    mode = iota // word for word, and the first fit is the reading
	plainly                // every word but the fillers
	guessing               // words may be passed over
	explaining             // and a slot may be missing, or hold the wrong word
)

// A reading costs something for each liberty that it takes with the grammar. The cheapest wins,
// and a tie is two readings. What is legal never counts.
const (
	costAnswer       = -3 // it answers the decision that waits, or is worded for a supposition
	costFillerUsed   = -1 // it has a use for a word that others pass over
	costTerse        = 1  // a log's word order, in a line that is no log's
	costVague        = 1
	costLooseSubject = 1
	costDropped      = 2
	costUnlikely     = 3
	costLastSubject  = 5
	costNameAsWord   = 8
	costOtherVerb    = 10 // than the one that the line starts with
	costWrongWord    = 20
	costMissing      = 22
	costPassedOver   = 24
	mostBonus        = 3 // that a reading may yet earn
	costNoVerb       = 40
	costKnownWord    = 6 // on top of either, for a word that has a meaning of its own
)

// mostSteps bounds the work on one line, and mostWords the length of one that is not terse.
const (
	mostSteps = 400_000
	mostWords = 200
)

// matcher tries sentences on one version of a line, by backtracking.
type matcher struct {
	*Listener
	version
	mode     mode
	sentence *sentence
	reading  *node // the slot that is being read
	things   []Thing
	stack    []frame
	steps    int
	blaming  bool      // a word with a meaning is no name, so that the match stops at it
	furthest int       // token that any match has come to
	hopes    []hope    // by node
	least    int       // cost so far
	best     []reading // those within the margin of it
}

// frame is what is left to match once a group is done.
type frame struct {
	rest   []*node
	parent int // -1 at the end of a part
}

// progress is how far a match has come.
type progress struct {
	at, cost  int
	parts     uint32 // a bit for each that has been matched
	partStart int
	heard     int8 // words and things that were matched, particles aside
	repairs   int8
	ignored   int8 // words passed over, particles aside
	unlikely  bool // a slot holds what it seldom does
	verbless  bool // a guess has supplied the verb
	anchored  bool // a word of the sentence was matched
	afterCard bool // the last thing matched was a card
	adjacent  bool // and the next slot follows it in the same part
	flaw      flaw // the first repair
}

type flaw struct {
	slot    *Slot // nil for a word that was passed over
	at      int   // -1 for a missing slot
	several bool  // the slot, which is for one card, was given more
}

type reading struct {
	Said
	progress
	tokens tokens
}

func (m *matcher) stopped() bool { return m.steps > mostSteps || m.mode == tersely && len(m.best) > 0 }

// margin is how much dearer than the cheapest a reading may be. A guess needs runners-up, since
// only one that would be accepted is offered.
func (m *matcher) margin() int {
	if m.mode == guessing {
		return costPassedOver
	}
	return 0
}

// hope is whether a line has the words that a node needs, in any order.
type hope uint8

const (
	notAsked hope = iota
	hopeful
	hopeless
)

// mayMatch rules out most of a table before any search.
func (m *matcher) mayMatch(n *node) bool {
	if m.mode == tersely {
		return true
	}
	if m.hopes[n.id] == notAsked {
		if m.hopes[n.id] = hopeless; m.hasWordsFor(n) {
			m.hopes[n.id] = hopeful
		}
	}
	return m.hopes[n.id] == hopeful
}

func (m *matcher) hasWordsFor(n *node) bool {
	switch n.kind {
	case aWord:
		for i := range m.line {
			if m.line[i].means(n.sense) {
				return true
			}
		}
		return n.mayDrop || m.maySupply(n) || !n.single && slices.ContainsFunc(n.sense.phrases, m.mayMatch)
	case aSequence:
		return !slices.ContainsFunc(n.children, func(child *node) bool { return !m.mayMatch(child) })
	case aChoice:
		return slices.ContainsFunc(n.children, m.mayMatch)
	}
	return true
}

// maySupply reports whether a guess may do without a word: the sentence's own verb.
func (m *matcher) maySupply(n *node) bool {
	return m.mode == guessing && n.sense.isVerb && n.term == nil && !n.inPhrase
}

func (m *matcher) try(s *sentence) {
	if slices.ContainsFunc(s.parts, func(part *node) bool { return !m.mayMatch(part) }) {
		return
	}
	p := progress{cost: m.cost, partStart: -1}
	if m.mode == explaining && m.leadingVerb() != nil && m.leadingVerb() != s.move.Verb {
		p.cost += costOtherVerb
	}
	if s.answer || s.supposed {
		p.cost += costAnswer
	} else if s.terse {
		p.cost += costTerse
	}
	m.sentence, m.things, m.stack = s, m.things[:0], m.stack[:0]
	m.nextPart(p)
}

// nextPart goes on with any part that is left, or else with the end of the line.
func (m *matcher) nextPart(p progress) {
	if p.at == p.partStart && m.mode != explaining {
		return // the last part matched nothing, which leaving it out covers
	}
	complete := true
	for i, part := range m.sentence.parts {
		next := p
		if p.parts&(1<<i) == 0 {
			next.parts, complete = p.parts|1<<i, complete && !part.needed()
		} else if part.kind != aRepeat {
			continue
		}
		if next.partStart, next.adjacent = p.at, false; p.at == p.partStart && !part.needed() {
			continue
		}
		if part.kind != anOption && part.kind != aRepeat {
			m.run(m.sentence.parts[i:i+1], -1, next)
		} else if m.mayMatch(part.children[0]) {
			m.run(part.children, -1, next)
		}
	}
	if complete {
		m.finish(p)
	}
}

func (m *matcher) run(nodes []*node, then int, p progress) {
	for len(nodes) == 0 {
		if then < 0 {
			m.nextPart(p)
			return
		}
		nodes, then = m.stack[then].rest, m.stack[then].parent
	}
	if m.steps++; m.stopped() || len(m.best) > 0 && p.cost > m.least+m.margin()+mostBonus {
		return
	}
	n, depth := nodes[0], len(m.stack)
	m.furthest = max(m.furthest, p.at)
	if !m.mayMatch(n) {
		return
	}
	if len(nodes) > 1 {
		m.stack, then = append(m.stack, frame{nodes[1:], then}), depth
	}
	switch n.kind {
	case aWord:
		m.word(n, then, p)
	case aSlot:
		m.slot(n, then, p)
	case aSequence:
		m.run(n.children, then, p)
	case aChoice:
		for i := range n.children {
			m.run(n.children[i:i+1], then, p)
		}
	case anOption:
		m.run(n.children, then, p)
		m.run(nil, then, p)
	case aRepeat:
		m.stack = append(m.stack, frame{nodes[:1], then})
		if m.tokens.at(p.at) != &nothing {
			m.run(n.children, len(m.stack)-1, p)
		}
		m.run(nil, then, p)
	case aBracket:
		if n.slot != nil && n.slot.Vague {
			p.cost += costVague
		}
		m.things = append(m.things, newThing(n.slot, m.tokens.at(m.tokens.skip(p.at, filler)).Word))
		m.run(nil, then, p)
		m.things = m.things[:len(m.things)-1]
	}
	m.stack = m.stack[:depth]
}

// passOver moves past the next token, if this mode lets it.
func (m *matcher) passOver(p *progress) bool {
	t := m.tokens.at(p.at)
	switch {
	case t == &nothing || m.mode == tersely:
		return false
	case t.is(filler):
		p.adjacent = p.adjacent && !t.is(pause|joiner)
	case m.mode == plainly || p.repairs >= m.mostRepairs() || m.mode == guessing && m.matters(p.at):
		return false
	default:
		p.repair(flaw{at: p.at}, costPassedOver, t)
	}
	p.at++
	return true
}

func (m *matcher) mostRepairs() int8 {
	if m.mode == guessing {
		return 5
	}
	return 2
}

// matters reports whether a guess would be about another move without this word.
func (m *matcher) matters(at int) bool {
	names := func(t *token) bool { return t.isName() || m.isPackWord(t.Key) }
	t := m.tokens.at(at)
	givesRole := t.Key == "with" && names(m.tokens.at(at+1)) || (t.Key == "を" || t.Key == "に" || t.Key == "で") && names(m.tokens.at(at-1)) && m.tokens.skip(at+1, filler) < len(m.tokens)
	return givesRole || t.Quoted || names(t) || t.number != "" || t.is(negation|hedge|enquires) || t.person == words.Everyone || t.Key == "after" || t.Key == "all" || t.Key != "" && t.Key[0] >= '0' && t.Key[0] <= '9'
}

func (p *progress) repair(f flaw, cost int, t *token) {
	if t.known {
		cost += costKnownWord
	}
	if p.repairs == 0 {
		p.flaw = f
	}
	if p.cost, p.repairs = p.cost+cost, p.repairs+1; t != &nothing && !t.is(link) {
		p.ignored++
	}
}

func (m *matcher) word(n *node, then int, p progress) {
	held := len(m.things)
	if n.term != nil {
		thing := newThing(n.slot, m.tokens.at(m.tokens.skip(p.at, filler)).Word)
		thing.Term = n.term
		m.things = append(m.things, thing)
	}
	for here := p; ; {
		if t := m.tokens.at(here.at); t.means(n.sense) && m.mayBeWord(here.at) {
			next := here
			if next.at, next.afterCard = here.at+1, false; !t.is(link | pause) {
				next.heard, next.anchored = min(next.heard, 100)+1, true
			}
			if t.isName() && m.mode != tersely {
				next.cost += costNameAsWord
			} else if t.is(filler) && !t.is(link|pause|joiner) {
				next.cost += costFillerUsed
			}
			m.run(nil, then, next)
		}
		if !m.passOver(&here) {
			break
		}
	}
	for i := 0; i < len(n.sense.phrases) && !n.single; i++ {
		m.run(n.sense.phrases[i:i+1], then, p)
	}
	switch m.things = m.things[:held]; {
	case n.mayDrop && m.mode != tersely:
		p.cost, p.adjacent = p.cost+costDropped, false
		m.run(nil, then, p)
	case m.maySupply(n) && !p.verbless && p.repairs < m.mostRepairs():
		p.repair(flaw{}, costNoVerb, &nothing)
		p.verbless = true
		m.run(nil, then, p)
	}
}

// mayBeWord reports whether a name can also be a word here, as in "pick Pioneer" beside a card called Pick.
func (m *matcher) mayBeWord(at int) bool {
	t := m.tokens.at(at)
	if !t.isName() || m.mode != plainly || m.grammar.vocabulary.Knows(t.Key) {
		return true
	}
	next := m.tokens.at(at + 1)
	return t.card != nil && t.is(aVerb) && (next.is(article) || at == m.tokens.skip(0, filler) && next.card != nil)
}

func (m *matcher) slot(n *node, then int, p progress) {
	slot, held := n.slot, len(m.things)
	if slot.Takes == AName {
		m.name(slot, then, p)
		return
	}
	for here := p; ; {
		m.reading = n
		end := m.readSlot(slot, here.at)
		m.steps += end - here.at
		// In "Wolf, Bear attacks", the two cards are a list, and not one for each slot.
		if end > here.at && (!m.things[held].IsCard() || !here.afterCard || here.adjacent) {
			next := here
			next.at, next.heard = end, min(next.heard, 100)+1
			m.weigh(&next, m.things[held:])
			next.afterCard, next.adjacent = m.things[held].IsCard(), true
			m.run(nil, then, next)
			m.takeSeveral(slot, then, next)
		}
		m.things = m.things[:held]
		if end == here.at && n.only == "" {
			m.takeWrongWord(slot, then, here)
		}
		if !m.passOver(&here) {
			break
		}
	}
	if m.mode == explaining && slot.Asks != nil && n.only == "" && p.repairs < m.mostRepairs() {
		p.repair(flaw{slot: slot, at: -1}, costMissing, &nothing)
		m.run(nil, then, p)
	}
}

// weigh charges a reading for what it has put in a slot.
func (m *matcher) weigh(p *progress, things []Thing) {
	for i := range things {
		t := &things[i]
		mine := t.Slot.Side == Own || t.Slot.Side == InPlay
		foreign := t.Owner == Opponent || t.Owner >= 0 && m.subject >= 0 && t.Owner != m.subject
		switch {
		case mine && foreign, t.IsCard() && t.Slot.Prefers != nil && !t.Slot.Prefers(&t.Meaning):
			p.cost, p.unlikely = p.cost+costUnlikely, true
		case t.Known:
			p.cost, p.unlikely = p.cost+costNameAsWord, true
		case t.Slot.Vague:
			p.cost += costVague
		}
	}
}

func (m *matcher) finish(p progress) {
	for p.at < len(m.tokens) {
		if !m.passOver(&p) {
			return
		}
	}
	if m.stopped() || m.mode == explaining && !p.anchored || p.heard == 0 || p.verbless && !m.namesAThing() || len(m.best) > 0 && p.cost > m.least+m.margin() {
		return
	}
	if m.mode == tersely && !m.base.Terse && p.unlikely {
		return // only a line that is terse as it stands is held to an unlikely reading
	}
	if len(m.best) == 0 || p.cost < m.least {
		m.least = p.cost
		m.best = slices.DeleteFunc(m.best, func(r reading) bool { return r.cost > m.least+m.margin() })
	}
	said := m.base
	said.Move, said.Things, said.Speaker = m.sentence.move, m.things, m.speaker()
	if slices.ContainsFunc(m.best, func(r reading) bool { return r.cost <= p.cost && r.sameAs(&said) }) {
		return
	}
	if m.mode != tersely {
		said.Things = slices.Clone(m.things)
	} else {
		m.kept = append(m.kept[:0], m.things...)
		said.Things = m.kept
	}
	m.best = append(m.best, reading{said, p, m.tokens})
}

// speaker is the subject, or else whoever owns what the actor must.
func (m *matcher) speaker() int {
	if m.subject >= words.Everyone && m.subject != words.Nobody || m.subject == Opponent {
		return int(m.subject)
	}
	for i := range m.things {
		t := &m.things[i]
		if named := max(t.Owner, t.Player); named >= 0 && (t.Slot.Side == Own || t.Slot.Side == InPlay && m.mode != tersely) {
			return int(named)
		}
	}
	return words.Nobody
}

// namesAThing reports whether the reading has more than people in it, as a guess without a verb must.
func (m *matcher) namesAThing() bool {
	return slices.ContainsFunc(m.things, func(t Thing) bool { return t.IsCard() || t.Term != nil })
}

package clause

import (
	"slices"
	"sync"

	"example.com/tabletop/engine/text"
)

// source is a text, and the kind of place that it stands in.
type source struct {
	written string
	onCard  bool
	isKey   bool   // it is effects alone
	event   *Event // of such a key
}

// memory keeps what was read, since a log of many games says the same clauses in each.
type memory struct {
	sync.Mutex
	read map[source][]*Clause
}

const mostRemembered = 4 * MaxClauses

// recall reads a text, once. It copies the clauses that a card may yet complete, or that are counted one by one.
func (l *Language) recall(from source) (clauses []*Clause, err error) {
	l.memory.Lock()
	clauses, known := l.memory.read[from]
	l.memory.Unlock()
	if !known {
		if clauses, err = l.readFaithfully(from); err != nil {
			return nil, err
		}
		l.memory.keep(from, clauses)
	}
	clauses = slices.Clone(clauses)
	for i, c := range clauses {
		if c.OnCard || c.Most > 0 && c.Form != Limit {
			own := *c
			clauses[i] = &own
		}
	}
	return clauses, nil
}

func (m *memory) keep(from source, clauses []*Clause) {
	m.Lock()
	defer m.Unlock()
	if m.read == nil || len(m.read) == mostRemembered {
		m.read = map[source][]*Clause{}
	}
	if len(from.written) <= longestClause {
		m.read[from] = clauses
	}
}

// readFaithfully refuses a clause whose spelling reads back as anything else, since a log would change it.
func (l *Language) readFaithfully(from source) ([]*Clause, error) {
	clauses, err := l.read(from)
	for i := 0; i < len(clauses) && err == nil; i++ {
		c, spelled := clauses[i], from
		if spelled.written = c.Spell(); from.isKey {
			spelled.written = c.SpellEffects(text.English)
		}
		if spelled == from {
			break
		}
		if again, fault := l.read(spelled); fault != nil || len(again) != 1 || !again[0].sameAs(c) {
			err = bad(msgUnfaithful.With(c))
		}
	}
	return clauses, err
}

func (c *Clause) sameAs(other *Clause) bool {
	return c.Spell() == other.Spell() && c.In(text.English) == other.In(text.English)
}

var msgUnfaithful = text.Define(
	"The words do not add up to one clause. They come to: {0} “help house” lists the forms.",
	"1つの条項として成り立ちません。読み取れたのは次の内容です: {0}書き方は「ヘルプ ハウスルール」で確認できます。")

package engine_test

import (
	"os"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
)

// clauseHolders is the line that each section of testdata/clauses.txt puts its clauses at the end of.
var clauseHolders = map[string]string{
	"house":    "house x ",
	"creature": "card Xx creature toughness=1 ability=",
	"spell":    "card Xx spell on-play=",
	"item":     "card Xx item ability=",
	"plant":    "card Xx plant use=",
}

// writtenClause is a line of that file.
type writtenClause struct{ game, holder, said, spelled, fault string }

func writtenClauses(t testing.TB) (all []writtenClause) {
	file, err := os.ReadFile("testdata/clauses.txt")
	if err != nil {
		t.Fatal(err)
	}
	var c writtenClause
	for line := range strings.Lines(string(file)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			c.game, c.holder, _ = strings.Cut(strings.Trim(line, "[]"), " ")
		default:
			line, c.fault, _ = strings.Cut(line, " !! ")
			if c.said, c.spelled, _ = strings.Cut(line, " => "); c.spelled == "" {
				c.spelled = c.said
			}
			all = append(all, c)
		}
	}
	return all
}

// give types a clause in its place, and returns the verdict and the clause as the log has it.
func (c writtenClause) give(t testing.TB, clause string) (v engine.Verdict, logged string) {
	m := matchAfter(t, "game "+c.game)
	m.Record = func(lines []string) error {
		if _, logged, _ = strings.Cut(lines[0], `"`); logged == "" {
			logged = lines[0][strings.LastIndex(lines[0], "=")+1:]
		}
		logged = strings.ReplaceAll(strings.TrimSuffix(logged, `"`), `\"`, `"`)
		return nil
	}
	v = m.Do(clauseHolders[c.holder] + `"` + strings.ReplaceAll(clause, `"`, `\"`) + `"`)
	return v, logged
}

func TestClausesHaveOneSpelling(t *testing.T) {
	for _, c := range writtenClauses(t) {
		v, logged := c.give(t, c.said)
		if c.fault != "" {
			if !v.Refused() || !strings.Contains(v.Message.In(text.English), c.fault) {
				t.Errorf("%s: got %s, want an error with %q", c.said, v.Summary().In(text.English), c.fault)
			}
			continue
		}
		if logged != c.spelled {
			t.Errorf("%s: logged as %q, want %q: %s", c.said, logged, c.spelled, v.Summary().In(text.English))
		}
		if _, again := c.give(t, c.spelled); again != c.spelled {
			t.Errorf("%s: read back as %q", c.spelled, again)
		}
	}
}

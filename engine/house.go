package engine

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// HouseRule is a rule of the table's own. Its title and text may be empty.
type HouseRule struct {
	ID          RuleID // "house." and its name
	Title, Text string
	Clauses     []Clause
}

// Clause is one part of a house rule, or one ability of a card.
type Clause struct {
	Spelled string    // as a log has it
	Meaning text.Text // in plain words
}

// HouseRules lists those in force, in the order that they were given.
func (p Position) HouseRules() (rules []HouseRule) {
	if !p.Exists() {
		return nil
	}
	for _, rule := range p.setup.House.Rules() {
		rules = append(rules, HouseRule{RuleID(rule.ID), rule.Title, rule.Text, listClauses(rule.Clauses)})
	}
	return rules
}

// CardClauses lists the abilities of a declared card. It is nil for a name that is unknown.
func (p Position) CardClauses(name string) []Clause {
	if p.cards == nil {
		return nil
	}
	card := p.cards.Find(words.Fold(name))
	if card == nil {
		return nil
	}
	return listClauses(kit.ClausesOf(card))
}

func listClauses(clauses []*clause.Clause) (listed []Clause) {
	for _, c := range clauses {
		listed = append(listed, Clause{c.Spell(), c})
	}
	return listed
}

var (
	termTitle = words.NewTerm("title", "見出し 題名")
	termText  = words.NewTerm("text", "本文")
)

func (m *Match) addHouseRule(c *change, _ *Verdict) error {
	if err := m.notStarted(); err != nil {
		return err
	}
	def, setup := m.now.def, *m.now.setup
	if def.Clauses == nil {
		return words.Fail(words.CodeBadClause, msgNoHouseRules)
	}
	rule, err := m.readHouseRule()
	if err != nil {
		return err
	}
	if setup.House = setup.House.With(rule); setup.House.Size > clause.MaxClauses {
		return words.Fail(words.CodeLimit, clause.MsgTooManyClauses)
	}
	if err := m.setTable(c, setup); err != nil {
		return err
	}
	id := RuleID(rule.ID)
	for _, added := range rule.Clauses {
		m.report.Tell("house", id, words.Nobody, msgHouseAdded.With(added))
	}
	m.report.Cite(id, def.Clauses.HouseRule)
	if rule.Clauses == nil {
		m.report.Tell("house", id, words.Nobody, msgHouseNamed.With(text.Raw(id)))
	} else {
		m.report.Events = append(m.report.Events, slices.DeleteFunc(c.to.beginning(), func(e Event) bool { return e.Rule != id })...)
	}
	c.spell = func() []string { return []string{houseLine(rule)} }
	return m.checkNames(rule)
}

// readHouseRule reads NAME ["CLAUSES"] [title="…"] [text="…"]. The clauses may do without their quotes.
func (m *Match) readHouseRule() (rule clause.HouseRule, err error) {
	line := &m.line
	if line.Done() {
		return rule, line.Missing(msgAHouseName)
	}
	name := line.Next()
	key := houseName(name)
	if rule.ID = clause.HousePrefix + key; key == "" || strings.ContainsFunc(key, isNoNameLetter) {
		return rule, words.Fail(words.CodeBadName, msgBadHouseName.With(name))
	}
	line.TakeMark(":")
	for !line.Done() && err == nil {
		switch field := words.Find(line.Peek(), termTitle, termText); {
		case field != nil && line.Ahead(1).IsMark("="):
			line.Next()
			line.Next()
			if value := strings.TrimSpace(line.Run().Raw); field == termTitle {
				rule.Title = value
			} else {
				rule.Text = value
			}
		default:
			var more []*clause.Clause
			more, err = m.now.def.Clauses.ReadHouse(m.clauseText())
			rule.Clauses = append(rule.Clauses, more...)
		}
	}
	if err == nil && rule.Clauses == nil && rule.Title == "" && rule.Text == "" {
		err = words.Missing(msgAClause)
	}
	return rule, err
}

func isNoNameLetter(c rune) bool {
	return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !unicode.IsMark(c) && !strings.ContainsRune("-_.", c)
}

// houseName is the name in lower case and one width. Folding would also turn the ー of a Japanese name into a hyphen.
func houseName(name words.Word) string {
	return strings.TrimPrefix(strings.ToLower(norm.NFKC.String(name.Raw)), clause.HousePrefix)
}

// clauseText reads one quoted word, or else all that is left before a title or a text.
func (m *Match) clauseText() string {
	line := &m.line
	atField := func(n int) bool {
		return words.Find(line.Ahead(n), termTitle, termText) != nil && line.Ahead(n+1).IsMark("=")
	}
	if next := line.Ahead(1); line.Peek().Quoted && (next == words.Word{} || next.Quoted || atField(1)) {
		return line.Next().Raw
	}
	var b strings.Builder
	for !line.Done() && !atField(0) {
		w := line.Next()
		if !w.Joined {
			b.WriteByte(' ')
		}
		if w.Quoted {
			w.Raw = words.Quote(w.Raw)
		}
		b.WriteString(w.Raw)
	}
	return b.String()
}

// checkNames refuses a rule that names no declared card. While there are none, it can only warn.
func (m *Match) checkNames(rule clause.HouseRule) error {
	book := m.book()
	if book == nil {
		return nil
	}
	for _, word := range book.Unknown(clause.Mentions(rule.Clauses...)) {
		if len(book.All()) > 0 {
			return words.Fail(words.CodeBadClause, book.Suggesting(word))
		}
		m.report.Tell("warning", "", words.Nobody, msgWarning.With(cards.NamesNothing(word)))
	}
	return nil
}

// warnOfUnknownNames is for the words of clauses that no card answers to so far.
func (m *Match) warnOfUnknownNames(mentioned []string) {
	for _, word := range m.book().Unknown(mentioned) {
		m.report.Tell("warning", "", words.Nobody, msgWarning.With(m.book().Suggesting(word)))
	}
}

func (p Position) houseMentions() (mentioned []string) {
	for _, rule := range p.setup.House.Rules() {
		mentioned = append(mentioned, clause.Mentions(rule.Clauses...)...)
	}
	return mentioned
}

func houseLine(rule clause.HouseRule) string {
	line := "house " + strings.TrimPrefix(rule.ID, clause.HousePrefix)
	if rule.Clauses != nil {
		line += " " + words.Quote(clause.SpellAll(rule.Clauses))
	}
	if rule.Title != "" {
		line += " title=" + words.Quote(rule.Title)
	}
	if rule.Text != "" {
		line += " text=" + words.Quote(rule.Text)
	}
	return line
}

// houseLines keeps the order of the clauses. A rule's title joins its first clause, if one line can hold both.
func (p Position) houseLines() (lines []string) {
	var last clause.HouseRule
	for _, rule := range p.setup.House.Additions() {
		joined := clause.HouseRule{ID: rule.ID, Title: cmp.Or(rule.Title, last.Title), Text: cmp.Or(rule.Text, last.Text), Clauses: rule.Clauses}
		if last.ID == rule.ID && last.Clauses == nil && len(houseLine(joined)) <= words.MaxLine {
			lines, rule = lines[:len(lines)-1], joined
		}
		lines, last = append(lines, houseLine(rule)), rule
	}
	return lines
}

var (
	msgNoHouseRules = text.Define("This game takes no house rules.", "このゲームにハウスルールは追加できません。")
	msgAHouseName   = text.Define("a name for the rule, then its clause", "ルールの名前と条項")
	msgAClause      = text.Define("a clause, after the rule's name", "ルールの名前に続く条項")
	msgBadHouseName = text.Define(
		"A house rule starts with a name of letters, digits and hyphens, and “{0}” is not one.",
		"ハウスルールの最初には、文字・数字・ハイフンだけの名前を書きます。「{0}」は使えません。")
	msgHouseAdded = text.Define("House rule: {0}", "ハウスルール: {0}")
	msgHouseNamed = text.Define("House rule: {0}.", "ハウスルール: {0}")
)

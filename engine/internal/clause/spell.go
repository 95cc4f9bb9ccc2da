package clause

import (
	"strconv"
	"strings"

	"example.com/tabletop/engine/text"
)

// spelling is words with a space between each two. Empty ones are left out.
func spelling(parts ...string) string {
	var b strings.Builder
	for _, part := range parts {
		if part != "" && b.Len() > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(part)
	}
	return b.String()
}

func each[T Trait | Test | Effect | *Clause | []Test](items []T, between string, spell func(T) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = spell(item)
	}
	return strings.Join(parts, between)
}

func onlyIf(holds bool, word string) string {
	if holds {
		return word
	}
	return ""
}

// SpellAll writes clauses as the key `ability` has them.
func SpellAll(clauses []*Clause) string { return each(clauses, " | ", (*Clause).Spell) }

// Spell is the clause's one spelling, which reads back as the same clause.
func (c *Clause) Spell() string {
	period := strconv.Itoa(c.Most) + " a turn"
	if c.PerGame {
		period = strconv.Itoa(c.Most) + " a game"
	}
	switch c.Form {
	case Limit:
		return spelling("limit", c.spellLimited(), strconv.Itoa(c.Most), c.If.spell())
	case Allowance:
		return spelling("limit", c.spellEvent(), period, onlyIf(c.Apiece, "apiece"), c.If.spell())
	case Ban:
		return spelling("forbid", c.spellEvent(), c.If.spell())
	case Waiver:
		return spelling("waive", c.Rule, c.spellWaivedFor(), c.If.spell())
	case Standing:
		return spelling("always", c.If.spell()) + ": " + each(c.Effects, "; ", Effect.spellEnglish)
	}
	if c.Event == nil {
		return c.SpellEffects(text.English)
	}
	return spelling("when", c.spellEvent(), c.If.spell()) + onlyIf(c.Most > 0, ", "+period) + ": " + onlyIf(c.Optional, "may ") + each(c.Effects, "; ", Effect.spellEnglish)
}

// SpellEffects writes all but the head, as a key such as `on-play` has it.
func (c *Clause) SpellEffects(lang text.Lang) string {
	head := c.If.spell()
	if c.Optional {
		lang = text.English
	}
	if c.Most > 0 {
		head = strings.TrimPrefix(head+", "+strconv.Itoa(c.Most)+" a "+map[bool]string{false: "turn", true: "game"}[c.PerGame], ", ")
	}
	return onlyIf(head != "", head+": ") + onlyIf(c.Optional, "may ") + each(c.Effects, "; ", func(e Effect) string {
		// Without its word, it would be read as holding all the time.
		return spelling(e.spell(lang), onlyIf(e.timed && e.Delay == nil && c.Event == nil && c.Form == Trigger, "this turn"))
	})
}

func (c *Clause) spellWhose() string {
	switch {
	case !c.OnCard || c.Whose == Mine || c.Cards.Pick == Self || c.Cards.Pick == Host:
		return ""
	case c.Whose == Theirs:
		return "their"
	}
	return "all"
}

func (c *Clause) spellEvent() string {
	cards := c.Cards.spell(false)
	if c.Cards.isPlayers() {
		cards = map[Side]string{Mine: "me", Theirs: "opponent", Anyone: "player"}[c.Whose]
		return spelling(c.Event.Name, cards, onlyIf(c.Foe.Pick != Unsaid, "on "+c.Foe.spell(false)))
	}
	return spelling(c.spellWhose(), c.Event.Name, cards, onlyIf(c.Foe.Pick != Unsaid, "on "+c.Foe.spell(false)))
}

func (c *Clause) spellWaivedFor() string {
	cards := c.Cards
	switch {
	case !c.OnCard || cards.Pick > Every:
		return onlyIf(!c.usualCards, cards.spell(false))
	case c.usualCards:
		return ""
	case cards.Pick == Unsaid:
		return map[Side]string{Mine: "me", Theirs: "opponent", Anyone: "all"}[c.Whose]
	}
	cards.Side = c.Whose
	return cards.spell(true)
}

func (c *Clause) spellLimited() string {
	amount := c.Amount
	amount.Of.Side = Anyone
	spelled := strings.TrimPrefix(amount.spell(), "my ")
	if !amount.IsMeasured() && amount.Of.plural() != "" {
		spelled = strings.TrimPrefix(spelled, "all ")
	}
	if whose := c.spellWhose(); whose != "" {
		return spelling(map[string]string{"their": "their", "all": "each player's"}[whose], spelled)
	}
	return spelled
}

func (e Effect) spellEnglish() string { return e.spell(text.English) }

// spell has Japanese terms only for an effect so plain that they read back.
func (e Effect) spell(lang text.Lang) string {
	if e.Loan != nil {
		return e.spellLoan()
	}
	a, who := e.Action, e.Who
	if e.Each != nil || e.Delay != nil || who.isNarrowed() || who.Side != Anyone || who.Pick == Every || a.detail != nil && (e.Term != nil || e.Name.Key != "") {
		lang = text.English
	}
	var number, term, whom, each string
	switch a.numbers {
	case 1:
		number = strconv.Itoa(e.N)
	case 2:
		number = strconv.Itoa(e.Boost.Power) + "/" + strconv.Itoa(e.Boost.Toughness)
	}
	if e.Term != nil {
		term = e.Term.Name
	}
	if who.Buried = who.Buried && a != Revive; lang == text.Japanese {
		whom = pickTerms[who.Pick].In(lang)
	} else {
		whom = who.spell(true)
	}
	if who.Pick == Me && (a.numbers == 0 || a == Token || a == Discount) {
		whom = ""
	}
	if e.Each != nil {
		each = spelling("for each", onlyIf(e.Per > 1, strconv.Itoa(e.Per)), e.Each.spell(), onlyIf(e.Over > 0, "over "+strconv.Itoa(e.Over)))
	}
	if a == Counter || a == Discount {
		return spelling(a.In(lang), term, e.Name.spelled, number, whom, each, e.Delay.spell())
	}
	return spelling(a.In(lang), number, term, e.Name.spelled, whom, onlyIf(e.Battle, TermBattle.In(lang)), each, e.Delay.spell())
}

func (g Group) last() Trait {
	either := g.Traits[len(g.Traits)-1]
	return either[len(either)-1]
}

// plural is that of the group's last word, if it is a kind of card that has one.
func (g Group) plural() string {
	if last := len(g.Traits) - 1; last >= 0 && len(g.Traits[last]) == 1 && !g.Traits[last][0].Not {
		return g.Traits[last][0].plural
	}
	return ""
}

// spell writes the group as all its members, or else as a test of one.
func (g Group) spell(asMembers bool) string {
	if g.Pick == Unsaid {
		return ""
	}
	if g.Pick == It && g.afterTarget {
		g.Pick = Self
	}
	several, plural := asMembers && g.Pick == Every, g.plural()
	var parts []string
	endsInName := g.Traits != nil && plural == "" && (g.last().Term == nil || g.last().isNoun)
	if g.Pick != Every || several && (g.Side == Anyone || endsInName) {
		parts = append(parts, pickTerms[g.Pick].Name)
	}
	if g.Side != Anyone {
		parts = append(parts, sideTerms[g.Side].Name)
	}
	parts = append(parts, onlyIf(g.Other, "other"), onlyIf(g.Buried, "buried"))
	for _, either := range g.Traits {
		parts = append(parts, each(either, " or ", Trait.spell))
	}
	switch {
	case several && plural != "":
		parts[len(parts)-1] = plural
	case several && !endsInName, g.Traits == nil && (g.Pick == Every || g.Side != Anyone):
		parts = append(parts, "card"+onlyIf(several, "s"))
	}
	for _, b := range g.Bounds {
		parts = append(parts, "with", b.spell(), b.Op.spell(), strconv.Itoa(b.N))
	}
	return spelling(parts...)
}

func (t Trait) spell() string {
	if t.Term != nil {
		return onlyIf(t.Not, "non ") + t.Term.Name
	}
	return onlyIf(t.Not, "non ") + t.Name.spelled
}

func (m Measure) spell() string {
	if m.Term == nil {
		return "counter " + m.Counter.spelled
	}
	if m.Only != nil {
		return m.Only.Name + " " + m.Term.Name
	}
	return m.Term.Name
}

func (op Op) spell() string { return [...]string{"<", "<=", "=", ">=", ">", "not"}[op] }

func (a Amount) spell() string {
	switch {
	case a.isNumber():
		return strconv.Itoa(a.N)
	case a.Moment != nil:
		return a.Moment.Name
	case !a.IsMeasured():
		return a.Of.spell(true)
	case a.Of.Pick == Me || a.Of.Pick == Opponent:
		return sideTerms[Mine+Side(a.Of.Pick-Me)].Name + " " + a.Measure.spell()
	}
	return a.Of.spell(true) + " " + a.Measure.spell()
}

// isYesOrNo is for a test that only asks whether something is so, such as "battle" or "self tumbled".
func (t Test) isYesOrNo() bool {
	isFact := t.Left.Moment != nil && t.Left.Moment != TermTurn && t.Left.Moment != TermDealt || t.Left.Of.Pick > Every && !t.Left.IsMeasured()
	return isFact && t.Op == AtLeast && t.Right.isNumber() && t.Right.N == 1
}

func (t Test) spell() string {
	if t.isYesOrNo() {
		return t.Left.spell()
	}
	return spelling(t.Left.spell(), t.Op.spell(), t.Right.spell())
}

func (c Condition) spell() string {
	return onlyIf(c != nil, "if ") + each(c, " or ", func(all []Test) string { return each(all, " and ", Test.spell) })
}

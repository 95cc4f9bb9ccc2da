package kit

import (
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Abilities is the clauses of a declared card. A game's card embeds it.
type Abilities struct{ clause.Set }

type able interface{ set() *clause.Set }

func (a *Abilities) set() *clause.Set { return &a.Set }

// Hooks implements cards.Compiled.
func (a *Abilities) Hooks() uint64 { return uint64(a.Outward) }

// Mentions implements cards.Compiled.
func (a *Abilities) Mentions() []string { return a.Mentioned }

// Meanings implements cards.Compiled.
func (a *Abilities) Meanings() (meanings []text.Text) {
	for _, c := range a.Clauses {
		meanings = append(meanings, c)
	}
	return meanings
}

// Triggers lists the card's triggers on an event of its own.
func (a *Abilities) Triggers(event *clause.Event) (own []*clause.Clause) {
	for _, c := range a.Clauses {
		if c.Form == clause.Trigger && c.Event == event && c.Cards.Pick == clause.Self {
			own = append(own, c)
		}
	}
	return own
}

// Ration turns a bound on the card's own triggers into one on the move, so that a use too many is
// refused and does not merely do nothing. It reports whether there was any.
func (a *Abilities) Ration(move *clause.Event) (rationed bool) {
	for _, own := range a.Triggers(move) {
		if own.Most > 0 {
			a.Add(&clause.Clause{Form: clause.Allowance, OnCard: true, Event: move, Cards: own.Cards, Most: own.Most, PerGame: own.PerGame})
			own.Most, rationed = 0, true
		}
	}
	return rationed
}

// AbilityKey makes the key `ability`.
func AbilityKey(l *clause.Language) *cards.Key {
	return &cards.Key{Name: words.NewTerm("ability", "能力 abilities"), Type: cards.Text, Takes: msgTakesClauses, KeepsLines: true,
		Read: func(written string) (string, error) {
			clauses, err := l.ReadAbility(written)
			return clause.SpellAll(clauses), err
		},
	}
}

// EffectsKey makes a key that is short for a trigger on the card itself, or with no event for `always`.
func EffectsKey(l *clause.Language, name *words.Term, event *clause.Event, kinds []*words.Term) *cards.Key {
	spell := func(written string, lang text.Lang) (string, error) {
		c, err := l.ReadEffects(written, event)
		if c == nil || err != nil {
			return "", err
		}
		return c.SpellEffects(lang), nil
	}
	return &cards.Key{Name: name, Type: cards.Text, Kinds: kinds, Takes: msgTakesEffects,
		Read: func(written string) (string, error) { return spell(written, text.English) },
		Say: func(spelled string, lang text.Lang) string {
			said, _ := spell(spelled, lang) // checked when declared
			return said
		},
	}
}

// AddEffects adds the clause that such a key stands for, and returns it, or nil.
func (a *Abilities) AddEffects(l *clause.Language, spelled string, event *clause.Event) *clause.Clause {
	if spelled == "" {
		return nil
	}
	c, _ := l.ReadEffects(spelled, event) // checked when declared
	if c != nil {
		a.Add(c)
	}
	return c
}

// AddAbility adds the clauses of the key `ability`. Bare effects happen on the event, if there is one.
func (a *Abilities) AddAbility(l *clause.Language, spelled string, event *clause.Event) error {
	if spelled == "" {
		return nil
	}
	clauses, err := l.ReadAbility(spelled)
	for i := 0; i < len(clauses) && err == nil; i++ {
		err = clauses[i].Settle(event)
	}
	if err != nil {
		return words.Fail(words.CodeBadCard, text.Explain(err))
	}
	a.Add(clauses...)
	return nil
}

var (
	msgTakesClauses = text.Define("clauses, with | between them, as in “when turn-start: draw 1 me”", "| で区切った条項（例: ターン開始時、カードを1枚引く）")
	msgTakesEffects = text.Define("effects joined by “;”, as in “damage 2 target; draw a card”", "「;」か「、」で区切った効果（例: 対象に2ダメージ、カードを1枚引く）")
)

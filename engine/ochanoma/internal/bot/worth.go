package bot

import (
	"slices"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/ochanoma/internal/rules"
)

// cardWorth is what the players make of a card whatever the table, worked out once.
type cardWorth struct {
	known    bool
	strength float64    // while it works
	used     float64    // the part of that which its `use` has; for a card from a deck, that of its one use
	sold     float64    // what it brings when it is sold
	inBattle [2]float64 // of its abilities, for each role, if it works only when it is put in
	usable   bool
	spent    bool // by its use
}

// Worth implements appraise.Game.
func (j *judge) Worth(c *cards.Card) float64 { return j.strength(rules.CardOf(c)) }

func (j *judge) strength(c *rules.Card) float64 { return j.worthOf(c).strength }

func (j *judge) worthOf(c *rules.Card) *cardWorth {
	w := &j.worths[c.ID]
	if !w.known {
		*w = cardWorth{known: true, strength: printedWorth(c)}
		if isSold(c) && c.Kind != rules.Avatar {
			w.sold = worthNiro * float64(j.table.SellsFor(c))
		}
		for _, own := range c.Clauses {
			j.addClause(c, own, w)
		}
		w.strength += w.used
	}
	return w
}

func printedWorth(c *rules.Card) float64 {
	worth := worthATK*float64(c.ATK) + worthDEF*float64(c.DEF) + worthIncome*float64(c.Income) +
		worthBonus*float64(c.Extra[rules.Plant]+c.Extra[rules.Mineral])
	if c.Trades {
		worth += worthBonus
	}
	const mostNiroim = 4 // that a player has to spend on one skill
	switch c.Kind {
	case rules.Avatar:
		worth += worthLevel*float64(c.Level) + worthMana*float64(min(c.Mana, 2*mostNiroim))
	case rules.Facility:
		worth += worthIncome
	case rules.Skill:
		worth += worthATK / 2 * float64(min(c.Cost, mostNiroim)) // room for Niroim, and so for a multiplier
	}
	return worth
}

func (j *judge) addClause(card *rules.Card, c *clause.Clause, w *cardWorth) {
	isOwn := c.Form == clause.Trigger && c.Cards.Pick == clause.Self
	switch {
	case isOwn && c.Event == onSell:
		w.sold += j.Once(c).Own
	case isOwn && c.Event == onUse:
		once, times := j.Once(c).Own, float64(turnsAtWork)
		switch {
		case slices.ContainsFunc(c.Effects, destroysSelf):
			once, times, w.spent = once-prices.Actions[clause.Destroy], 1, true
		case card.Kind.Drawn():
			times, w.spent = 1, true
		case slices.ContainsFunc(card.Clauses, allowsMoreUses):
			times *= appraise.Few
		}
		if w.usable, w.used = true, w.used+max(0, once*times); card.Kind == rules.Skill {
			w.inBattle = [2]float64{w.inBattle[0] + once, w.inBattle[1] + once}
			w.strength += once * times
		}
	default:
		each := j.EachTurn(c).Own
		w.strength += each * turnsAtWork
		for role, its := range [...]clause.Role{rules.Attacking: clause.Attacking, rules.Defending: clause.Defending} {
			if c.Form != clause.Trigger || c.Event.Role == its {
				w.inBattle[role] += each
			}
		}
	}
}

func destroysSelf(e clause.Effect) bool {
	return e.Action == clause.Destroy && e.Who.Pick == clause.Self
}

func allowsMoreUses(c *clause.Clause) bool {
	return c.Form == clause.Waiver && c.Rule == string(rules.RuleUse) || c.Form == clause.Allowance && c.Event == onUse && c.Most > 1 && !c.PerGame
}

// Gain implements appraise.Game.
func (j *judge) Gain(act appraise.Act) float64 {
	t, n := j.table, act.Change.Power
	p := &t.Players[act.On.Seat]
	switch act.Action {
	case clause.Damage:
		if n = max(0, n-kit.BonusOn(t, clause.Prevent, nil, act.On).Power); n >= t.DamageLimit-p.Damage {
			return -appraise.Decisive
		}
		return -float64(n)
	case clause.Heal:
		return worthHeal * float64(min(n, p.Damage))
	case clause.Discard, clause.Steal:
		held := 0
		for deck := range rules.DeckCount {
			if act.Term == nil || act.Term == rules.KindTerms[deck] {
				held = kit.Add(held, min(n, p.HandCount(deck)))
			}
		}
		act.Change.Power = min(n, held)
	case clause.Destroy:
		return j.destruction(act)
	}
	return j.Typical(act)
}

func (j *judge) destruction(act appraise.Act) float64 {
	if act.On.Card == nil {
		return 0
	}
	switch c := rules.CardOf(act.On.Card); {
	case c.Kind == rules.Avatar || c.Kind.Drawn():
		return 0
	case act.Who.Pick == clause.Self: // its use is what it is given up for
		return j.worthOf(c).used - j.strength(c)
	default:
		return -j.strength(c) - worthSpare
	}
}

// pool is the cards of a deck up to a RARE.
type pool struct {
	deck rules.Kind
	rare int
}

// drawWorth is that of a card from a pool, to a player who needs none of them for crafting.
func (j *judge) drawWorth(from pool) float64 {
	if worth, known := j.draws[from]; known {
		return worth
	}
	sum, copies := 0.0, 0.0
	for _, declared := range j.table.Cards.All() {
		if c := rules.CardOf(declared); c.Kind == from.deck && c.Rare <= from.rare {
			weight := float64(endlessWeight)
			if c.Limited {
				weight = float64(c.Count)
			}
			sum, copies = sum+weight*j.looseWorth(c), copies+weight
		}
	}
	if j.draws == nil {
		j.draws = map[pool]float64{}
	}
	j.draws[from] = sum / max(1, copies)
	return j.draws[from]
}

// looseWorth is that of a card from a deck that is not needed for crafting.
func (j *judge) looseWorth(c *rules.Card) float64 {
	w, least := j.worthOf(c), worthSpare
	if c.Kind.PaysATK() {
		least = worthNiro + max(w.inBattle[0], w.inBattle[1])
	}
	return max(least, w.used, w.sold)
}

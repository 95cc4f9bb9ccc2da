package bot

import (
	"slices"

	"example.com/tabletop/engine/gates/internal/rules"
	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
)

// cardWorth is what the players make of a card whatever the table, worked out once.
type cardWorth struct {
	known     bool
	stays     appraise.Split // while it is on the field
	used      float64        // the part of that which its `use` has
	played    float64        // of its Play
	destroyed float64        // by how much its triggers make up for its being destroyed
	play, use manner
	shares    bool // it has an effect on both sides' cards
	optional  bool // it has a trigger that may be declined
}

// manner is how an ability is best used.
type manner struct {
	mana    int  // that it gives back
	spends  bool // its own card
	rises   bool // its own card
	strikes bool // at the other player's life or deck
	answers bool // it is of most use in response
}

func mannerOf(a rules.Ability) (m manner) {
	for e := range a.Effects {
		atOther := e.Who.Pick == clause.Opponent || e.Who.Pick == clause.Target && a.Kinds&rules.APlayer != 0
		switch e.Action {
		case clause.Mana:
			if e.Who.Pick == clause.Me && e.Delay == nil {
				m.mana += e.N
			}
		case clause.Destroy:
			m.spends = m.spends || e.Who.Pick == clause.Self
		case clause.Rise:
			m.rises = m.rises || e.Who.Pick == clause.Self
		case clause.Damage, clause.Mill, clause.Life:
			m.strikes = m.strikes || atOther && (e.N < 0) == (e.Action == clause.Life)
		case clause.Cancel, clause.Tumble, clause.Prevent, clause.Lend:
			m.answers = true
		}
	}
	return m
}

// Worth implements appraise.Game.
func (j *judge) Worth(c *cards.Card) float64 { return j.worthOf(rules.Compiled(c)).stays.Own }

func (j *judge) worthOf(c *rules.Card) *cardWorth {
	w := &j.worths[c.ID]
	if !w.known {
		// The body comes first, for a card that makes tokens of itself.
		*w = cardWorth{known: true, play: mannerOf(c.Play), use: mannerOf(c.Use), stays: appraise.Split{Own: j.bodyOf(c)}}
		*w = j.withClauses(c, *w)
	}
	return w
}

// inHand is what a card is typically worth to play.
func (w *cardWorth) inHand() float64 {
	return w.stays.Own + max(w.stays.Host, -w.stays.Host) + w.played
}

// mayServe reports whether a card is worth playing, or could be on some table.
func (w *cardWorth) mayServe() bool { return w.inHand() > 0 || w.shares }

func (j *judge) bodyOf(c *rules.Card) float64 {
	if c.Kind != rules.KindCreature {
		return 0
	}
	if slices.ContainsFunc(c.Clauses, neverAttacks) {
		return 1 + j.statsWorth(rules.Stats{Toughness: c.Stats.Toughness})
	}
	return 1 + j.statsWorth(c.Stats)
}

// statsWorth counts no more of either number than a player has life.
func (j *judge) statsWorth(s rules.Stats) float64 {
	most := j.table.StartingLife()
	return worthPower*float64(min(s.Power, most)) + worthToughness*float64(min(s.Toughness, most))
}

func neverAttacks(c *clause.Clause) bool {
	return c.Form == clause.Ban && c.Event == onAttack && c.Cards.Pick == clause.Self && c.Foe.Pick == clause.Unsaid && c.If == nil
}

func (j *judge) withClauses(card *rules.Card, w cardWorth) cardWorth {
	for _, c := range card.Clauses {
		w.optional, w.shares = w.optional || c.Optional, w.shares || isShared(c)
		switch isOwn := c.Cards.Pick == clause.Self; {
		case slices.Contains(card.Play.Clauses, c):
			w.played += j.Once(c).Own
		case card.Kind == rules.KindSpell, neverAttacks(c), isOwn && c.Event == onUse:
		case isOwn && c.Event == rules.OnDestroyed && c.Form == clause.Trigger:
			worth, odds := j.Once(c).Own, oddsOfFalling(card)
			w.stays.Own, w.destroyed = w.stays.Own+odds*worth, w.destroyed+(1+odds)*worth
		default:
			w.stays = w.stays.Plus(j.EachTurn(c), turnsInPlay)
		}
	}
	if card.Use.Clauses != nil {
		used := j.useWorth(card, w.use)
		w.stays, w.used = w.stays.Plus(used, 1), used.Own
	}
	return w
}

func isShared(c *clause.Clause) bool {
	return slices.ContainsFunc(c.Effects, func(e clause.Effect) bool { return appraise.IsShared(&e) })
}

func oddsOfFalling(c *rules.Card) float64 {
	if c.Kind != rules.KindCreature {
		return 0.1
	}
	return min(0.8, 2/float64(c.Stats.Toughness))
}

// useWorth is what a card's `use` is worth for as long as the card stays.
func (j *judge) useWorth(card *rules.Card, m manner) (once appraise.Split) {
	for _, c := range card.Use.Clauses {
		once = once.Plus(j.Once(c), 1)
		if isShared(c) {
			once.Own = max(once.Own, worthCard) // its player picks the moment
		}
	}
	mana, tumbles, ration := card.UseMana, card.UseTumble && !m.rises, 0
	for _, c := range card.Clauses {
		if c.Form == clause.Waiver && c.Rule == string(rules.RuleUse) {
			mana, tumbles = 0, false
		} else if c.Form == clause.Allowance && c.Event == onUse {
			ration = c.Most
		}
	}
	times := float64(appraise.Few) / float64(max(1, mana))
	switch {
	case m.spends:
		times, once.Own = 1.0/turnsInPlay, once.Own-prices.Actions[clause.Destroy]-j.bodyOf(card)
	case tumbles:
		times, once.Own = min(1, times), once.Own-float64(card.Stats.Power)*worthPower/turnsInPlay
	case ration > 0:
		times = min(times, float64(ration))
	case mana <= m.mana && m.strikes && once.Own > 0:
		return appraise.Split{Own: j.Win}
	}
	const withSpareMana = 1.0 / 3 // of the time, when a use that is not worth its cost still gains
	once.Own = max(once.Own*withSpareMana, once.Own-worthMana*float64(mana), 0)
	return appraise.Split{}.Plus(once, times*turnsInPlay)
}

// worthInPlay is what a card on the field is worth to its owner.
func (j *judge) worthInPlay(p *rules.Permanent) float64 {
	w := j.worthOf(p.Card)
	worth := w.stays.Own + max(w.stays.Host, -w.stays.Host)
	if now := j.table.StatsOf(p); now != p.Card.Stats {
		worth += (j.statsWorth(now) - j.statsWorth(p.Card.Stats)) / 2 // a boost may not last
	}
	return worth
}

// lossOf is what it costs a player to have that card destroyed.
func (j *judge) lossOf(p *rules.Permanent) float64 {
	return j.worthInPlay(p) - j.worthOf(p.Card).destroyed
}

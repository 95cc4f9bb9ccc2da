package audit

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/ochanoma/internal/rules"
	"example.com/tabletop/engine/text"
)

// mostInCircle keeps the message of a long circle short.
const mostInCircle = 6

// explain has a warning for each card that the search did not reach.
func (s *search) explain() (warnings []cards.Warning) {
	blockers := make([]rules.Lot, len(s.all))
	for id, n := range s.nodes {
		if at := slices.IndexFunc(n.needs, s.blocks); !n.had && at >= 0 {
			blockers[id] = n.needs[at]
		}
	}
	inCircle, needs, rare := circles(blockers), key("needs"), key("rare")
	raisers := map[rules.Kind]*rules.Card{}
	for _, d := range s.decks {
		raisers[d.kind] = s.unreachedRaiser(d)
	}
	for _, c := range s.all {
		if s.nodes[c.ID].had {
			continue
		}
		blamed, why := needs, s.whyNotCrafted(c, blockers, inCircle[c.ID])
		if c.Limited && c.Count == 0 {
			blamed, why = cards.Count, msgNoCopies
		} else if c.Kind.Drawn() {
			blamed, why = rare, text.Sentences(s.whyNotKept(c, raisers[c.Kind]), why)
		}
		warnings = append(warnings, cards.Warning{Card: c.Card, Key: blamed, Code: cards.CodeUnreachable, Why: text.Sentences(msgNeverHad.With(c), why)})
	}
	return warnings
}

func (s *search) blocks(need rules.Lot) bool {
	return (!s.nodes[need.ID].had || isShort(need)) && !s.waived[ruleOf(need.Card)]
}

// circles marks, by ID, the cards whose blockers lead back to themselves. It visits each card twice at most.
func circles(blockers []rules.Lot) []bool {
	inCircle, walkOf := make([]bool, len(blockers)), make([]int, len(blockers))
	for start := range blockers {
		at := start
		for ; blockers[at].Card != nil && walkOf[at] == 0; at = blockers[at].ID {
			walkOf[at] = start + 1
		}
		for ; walkOf[at] == start+1 && !inCircle[at]; at = blockers[at].ID {
			inCircle[at] = true
		}
	}
	return inCircle
}

// whyNotCrafted is nil for a card from a deck that is not meant to be.
func (s *search) whyNotCrafted(c *rules.Card, blockers []rules.Lot, inCircle bool) text.Text {
	switch blocker := blockers[c.ID]; {
	case c.Recipe == nil && c.Kind.Drawn():
		return nil
	case c.Recipe == nil:
		return msgNoRecipe
	case s.nodes[c.ID].unknown != nil:
		return text.Explain(s.nodes[c.ID].unknown)
	case blocker.Card == nil: // it has no copies, which is said instead
		return nil
	case isShort(blocker) && blocker.Count > 0:
		return msgTooFewCopies.With(blocker.Card, text.Num(blocker.Copies), text.Num(blocker.Count))
	case !inCircle:
		return msgNeedsUnreachable.With(blocker.Card)
	}
	circle := []text.Text{c}
	for next := blockers[c.ID].Card; next != c; next = blockers[next.ID].Card {
		if len(circle) == mostInCircle {
			circle = append(circle, text.Raw("…"))
			break
		}
		circle = append(circle, next)
	}
	return msgCircle.With(text.Join(" → ", append(circle, c)...))
}

func (s *search) whyNotKept(c, raiser *rules.Card) text.Text {
	d := s.decks[c.Kind-rules.Plant]
	why := msgTooRare.With(text.Num(c.Rare), c.Card.Kind, text.Num(d.limit(s.table.Slots)), text.Raw(d.key.Name.Name))
	if raiser != nil {
		return text.Sentences(why, msgRaiserUnreachable.With(raiser))
	}
	return why
}

func (s *search) unreachedRaiser(d deck) *rules.Card {
	for _, c := range s.all {
		if !s.nodes[c.ID].had && c.Number(d.key) > 0 && !c.Kind.Drawn() && c.Kind != rules.Skill {
			return c
		}
	}
	return nil
}

var (
	msgNeverHad          = text.Define("{0} can never be had.", "{0}を手に入れる方法がありません。")
	msgNoCopies          = text.Define("Its count is 0.", "枚数が0です。")
	msgNoRecipe          = text.Define("It is in no deck, and has no “needs” to be crafted with, such as “PRICE 5”.", "山札のカードではなく、製造するための材料（needs。例:「PRICE 5」）もありません。")
	msgNeedsUnreachable  = text.Define("It needs {0}, which can never be had either.", "材料の{0}が手に入らないためです。")
	msgTooFewCopies      = text.Define("It needs {1} of {0}, and the game has only {2}.", "材料に{0}が{1}枚必要ですが、全部で{2}枚しかありません。")
	msgCircle            = text.Define("Its recipe goes round in a circle, where each needs the next: {0}.", "材料が循環しています（矢印の先が必要な材料）: {0}。")
	msgRaiserUnreachable = text.Define("{0} would raise that limit, but can never be had either.", "上限を上げる{0}も手に入りません。")
	msgTooRare           = text.Define(
		"It is RARE {0}, and no {1} above RARE {2} can be kept, by the option {3} and every card that raises it.",
		"RARE{0}ですが、オプション{3}とカードの効果を合わせても、手札にできる{1}はRARE{2}までです。")
)

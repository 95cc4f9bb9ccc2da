package talk

import (
	"fmt"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// node is a piece of a sentence.
type node struct {
	id       int // from 1, within its dictionary
	kind     nodeKind
	written  string // of a word
	sense    *sense
	mayDrop  bool
	inPhrase bool
	lang     text.Lang // of a phrase
	single   bool      // the sense's phrases are left out, since this is in one of them
	slot     *Slot
	only     string      // the kind of card that the slot takes here, or ""
	term     *words.Term // that the word gives to the slot
	children []*node
}

type nodeKind uint8

const (
	aWord nodeKind = iota
	aSlot
	aSequence
	aChoice
	anOption
	aRepeat
	aBracket // the start of a slot's phrase, or with no slot its end
)

// needed reports whether a part of a sentence must be there.
func (n *node) needed() bool {
	if n.kind == aSequence {
		return slices.ContainsFunc(n.children, (*node).needed)
	}
	return n.kind != anOption && n.kind != aRepeat
}

// takes reports whether a card is of a kind that the slot takes here.
func (n *node) takes(card *cards.Card) bool { return n.only == "" || card.Kind.Name == n.only }

// parser reads the notation that Move describes. It panics on a fault, since every test then fails.
type parser struct {
	*dictionary
	move   *Move
	within *sense // whose phrase this is, or nil
	pieces []string
}

var spaceOut = strings.NewReplacer(")*", " )* ", "(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "|", " | ")

func (d *dictionary) parseParts(written string, move *Move) (parts []*node) {
	for part := range strings.SplitSeq(written, ";") {
		if strings.TrimSpace(part) != "" {
			parts = append(parts, d.parse(part, move, nil))
		}
	}
	return parts
}

func (d *dictionary) parse(written string, move *Move, within *sense) *node {
	p := parser{d, move, within, strings.Fields(spaceOut.Replace(written))}
	n := p.choice()
	if len(p.pieces) > 0 {
		panic("talk: a bracket is not opened in " + written)
	}
	d.number(n)
	return n
}

func (d *dictionary) number(n *node) {
	if n.id != 0 {
		return // a phrase, which sentences share
	}
	d.nodes++
	n.id = d.nodes
	for _, child := range n.children {
		d.number(child)
	}
}

func group(kind nodeKind, children []*node) *node {
	if len(children) == 1 {
		return children[0]
	}
	return &node{kind: kind, children: children}
}

func (p *parser) next() (piece string) {
	piece, p.pieces = p.pieces[0], p.pieces[1:]
	return piece
}

func (p *parser) choice() *node {
	choices := []*node{p.sequence()}
	for len(p.pieces) > 0 && p.pieces[0] == "|" {
		p.next()
		choices = append(choices, p.sequence())
	}
	return group(aChoice, choices)
}

func (p *parser) sequence() *node {
	var items []*node
	for len(p.pieces) > 0 && !strings.ContainsAny(p.pieces[0], "|)]") {
		items = append(items, p.item())
	}
	return group(aSequence, items)
}

func (p *parser) item() *node {
	switch piece := p.next(); {
	case piece == "(" || piece == "[":
		inside := p.choice()
		switch p.next() {
		case "]":
			return &node{kind: anOption, children: []*node{inside}}
		case ")*":
			return &node{kind: aRepeat, children: []*node{inside}}
		}
		return inside
	case piece[0] == '{':
		return p.slot(strings.Trim(piece, "{}"))
	default:
		var choices []*node
		for word := range strings.SplitSeq(piece, "/") {
			choices = append(choices, p.word(word))
		}
		return group(aChoice, choices)
	}
}

func (p *parser) word(written string) *node {
	word := strings.ReplaceAll(strings.TrimSuffix(written, "!"), "_", " ")
	s := p.senseOf(word)
	isParticle := written == "を" || written == "に" || written == "で"
	return &node{written: strings.TrimPrefix(word, "="), sense: s, inPhrase: p.within != nil, single: s == p.within, mayDrop: isParticle && s != p.within}
}

func (p *parser) slot(written string) *node {
	name, only, _ := strings.Cut(written, "=")
	slots := slices.Concat(p.move.Slots, commonSlots)
	at := slices.IndexFunc(slots, func(s *Slot) bool { return s.Name == name })
	if at < 0 {
		panic(fmt.Sprintf("talk: %s has no slot %s", p.move.Verb.Name, name))
	}
	if slots[at].Says != "" {
		return p.phrase(slots[at])
	}
	var choices []*node
	for _, term := range slots[at].Terms {
		if only == "" || only == term.Name {
			choices = append(choices, &node{sense: p.senseOfTerm(term), slot: slots[at], term: term})
		}
	}
	if only == "" && (slots[at].Takes != 0 || slots[at].Asks != nil) || choices == nil {
		choices = append(choices, &node{kind: aSlot, slot: slots[at], only: only})
	}
	return group(aChoice, choices)
}

func (p *parser) phrase(slot *Slot) *node {
	if p.phrases[slot] == nil {
		ways := p.parse(strings.ReplaceAll(strings.TrimSpace(slot.Says), "\n", "|"), p.move, nil)
		p.phrases[slot] = &node{kind: aSequence, children: []*node{{kind: aBracket, slot: slot}, ways, {kind: aBracket}}}
	}
	return p.phrases[slot]
}

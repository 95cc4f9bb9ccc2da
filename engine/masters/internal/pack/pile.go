package pack

import (
	"iter"
	"slices"

	"example.com/tabletop/engine/text"
)

// Pile is cards in order of arrival. Assigning one copies it.
type Pile struct {
	cards [MaxSize]Card
	size  uint8
}

// Cards is a view of the pile, good until it next changes.
func (p *Pile) Cards() []Card { return p.cards[:p.size] }

// Len is the number of cards.
func (p *Pile) Len() int { return int(p.size) }

// Has reports whether the pile holds the card.
func (p *Pile) Has(c Card) bool { return slices.Contains(p.Cards(), c) }

// Set is the same cards in no order.
func (p *Pile) Set() Set { return SetOf(p.Cards()...) }

// Add puts cards at the end.
func (p *Pile) Add(cards ...Card) { p.size += uint8(copy(p.cards[p.size:], cards)) }

// Remove takes out the earliest such card, if there is one.
func (p *Pile) Remove(c Card) {
	if at := slices.Index(p.Cards(), c); at >= 0 {
		p.size = uint8(len(slices.Delete(p.Cards(), at, at+1)))
	}
}

// Stack is one card on a field, followed by any that lie under it. The zero Stack is no card.
type Stack [4]Card

// StackOf stacks up to four cards, the first on top.
func StackOf(cards ...Card) (s Stack) {
	copy(s[:], cards)
	return s
}

// Top is the card that stands for the stack.
func (s Stack) Top() Card { return s[0] }

// Rank is the rank of every card in it.
func (s Stack) Rank() Rank { return s[0].Rank() }

// Len is the number of cards.
func (s Stack) Len() int {
	if n := slices.Index(s[:], None); n >= 0 {
		return n
	}
	return len(s)
}

// Cards is a view of the stack from the top down.
func (s *Stack) Cards() []Card { return s[:s.Len()] }

// In implements text.Text.
func (s Stack) In(lang text.Lang) string { return text.Join("+", s.Cards()...).In(lang) }

// Field is stacks in order of arrival. Assigning one copies it.
type Field struct {
	pile Pile
	tops Set
}

// Tops is the top card of every stack.
func (f *Field) Tops() Set { return f.tops }

// Set is every card, under-cards too.
func (f *Field) Set() Set { return f.pile.Set() }

// Empty reports whether there is no card.
func (f *Field) Empty() bool { return f.tops == 0 }

// Add puts a stack at the end.
func (f *Field) Add(s Stack) {
	f.pile.Add(s.Cards()...)
	f.tops = f.tops.With(s.Top())
}

// Remove takes out a whole stack or a single under-card.
func (f *Field) Remove(cards ...Card) {
	for _, c := range cards {
		f.pile.Remove(c)
		f.tops = f.tops.Without(c)
	}
}

// Find returns the stack that holds a card, or the zero Stack.
func (f *Field) Find(c Card) Stack {
	at := slices.Index(f.pile.Cards(), c)
	if at < 0 {
		return Stack{}
	}
	for !f.tops.Has(f.pile.cards[at]) {
		at--
	}
	return f.stackAt(at)
}

// Stacks yields each stack.
func (f *Field) Stacks() iter.Seq[Stack] {
	return func(yield func(Stack) bool) {
		for at, c := range f.pile.Cards() {
			if f.tops.Has(c) && !yield(f.stackAt(at)) {
				return
			}
		}
	}
}

func (f *Field) stackAt(top int) Stack {
	end := top + 1
	for end < f.pile.Len() && !f.tops.Has(f.pile.cards[end]) {
		end++
	}
	return StackOf(f.pile.cards[top:end]...)
}

package engine

import (
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/sheet"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Deck is the cards that one program plays with. It goes by their names, so it can be dealt under other values.
type Deck struct {
	Name  string // of its file
	cards cards.Deck
}

// IsDeckList reports whether a deck's file only names its cards. Any other is a card file, which must be loaded first.
func (g Game) IsDeckList(source string) bool {
	return g.def.DeckSize == nil || sheet.IsDeckList(g.def.Cards, source)
}

// ReadDeck reads a deck of the declared cards: a list of names and counts, or a card file.
func (p Position) ReadDeck(name, source string) (Deck, error) {
	if !p.Exists() || p.def.DeckSize == nil {
		return Deck{}, text.Error{Text: msgNoDecks.With(text.Raw(p.Game().Name()))}
	}
	book, deck := p.setup.Cards.Blank(), Deck{Name: name}
	var faults []sheet.Fault
	if p.Game().IsDeckList(source) {
		book.Adopt(p.declared())
		deck.cards, faults = sheet.ReadDeckList(book, source)
	} else {
		file := sheet.Load(book, source)
		deck.cards, faults = cards.DeckOf(file.Cards), file.Faults
	}
	if len(faults) > 0 {
		return Deck{}, text.Error{Text: faults[0].Describe(name)}
	} else if len(deck.cards) == 0 {
		return Deck{}, text.Error{Text: msgEmptyDeck.With(text.Raw(name))}
	}
	for _, in := range deck.cards {
		if declared := p.cardNamed(in.Card.Name); declared != nil && !declared.SameButForCount(in.Card) {
			return Deck{}, text.Error{Text: msgOtherValues.With(text.Raw(name), in.Card)}
		}
	}
	return deck, nil
}

func (p Position) declared() []*cards.Card {
	if p.cards == nil {
		return nil
	}
	return p.cards.All()
}

func (p Position) cardNamed(name string) *cards.Card {
	if p.cards == nil {
		return nil
	}
	return p.cards.Find(words.Fold(name))
}

// seatDecks finds each seat's cards among the declared ones. It is nil for a game without decks.
func (p Position) seatDecks(decks []Deck) ([]cards.Deck, error) {
	switch seats := len(p.setup.Seats); {
	case p.def.DeckSize == nil:
		return nil, nil
	case decks == nil:
		return slices.Repeat([]cards.Deck{cards.DeckOf(p.declared())}, seats), nil
	case len(decks) != seats:
		return nil, text.Error{Text: msgDeckCount.With(text.Num(seats))}
	}
	found := make([]cards.Deck, len(decks))
	for seat, deck := range decks {
		found[seat] = slices.Clone(deck.cards)
		for i, in := range deck.cards {
			if found[seat][i].Card = p.cardNamed(in.Card.Name); found[seat][i].Card == nil {
				return nil, text.Error{Text: msgNotAmongCards.With(text.Raw(deck.Name), in.Card)}
			}
		}
	}
	return found, nil
}

// DealtCard is a card, or a rank of a fixed pack, as a playtest counts it.
type DealtCard struct {
	Name    string
	Title   text.Text // its name in each language
	Ratable bool      // [SelfPlay.Toggle] takes it
	HasText bool      // which no program can follow
	Seats   []int     // those who can be dealt it
}

// Lineup lists the cards that programs would play with, and warns with the code deck-size of a deck
// whose counts cannot be kept to. The decks are those of a Dealing.
func (p Position) Lineup(decks []Deck) (lineup []DealtCard, warnings []CardWarning, err error) {
	if !p.Exists() || p.def.Dealt == nil {
		return nil, nil, nil
	}
	held, err := p.seatDecks(decks)
	if err != nil {
		return nil, nil, err
	}
	for _, card := range p.def.Dealt(p.frozenSetup()) {
		dealt := DealtCard{Name: card.Name, Title: card.Title, Ratable: card.Ratable, HasText: card.HasText}
		for seat := 0; seat < len(p.setup.Seats) && held == nil && !card.LeftOut; seat++ {
			dealt.Seats = append(dealt.Seats, seat)
		}
		lineup = append(lineup, dealt)
	}
	for seat, deck := range held {
		for _, in := range deck {
			dealt := &lineup[in.Card.ID]
			dealt.Seats = append(dealt.Seats, seat)
			dealt.Ratable = dealt.Ratable && len(deck) > 1 // or nothing could take its place
		}
		if size := p.def.DeckSize(p.setup); !deck.Fits(size) {
			counted, open := deck.Totals()
			why := msgDeckSize.With(text.Num(counted+open), text.Num(size))
			if decks != nil {
				why = text.Join(": ", text.Text(text.Raw(decks[seat].Name)), why)
			}
			warnings = append(warnings, CardWarning{CardFault: CardFault{Message: why}, Code: "deck-size"})
		}
	}
	return lineup, warnings, nil
}

var (
	msgDeckCount     = text.Define("Give one deck for each of the {0} seats.", "{0}人それぞれのデッキを1つずつ指定してください。")
	msgEmptyDeck     = text.Define("{0} puts no card in the deck.", "{0}にはデッキに入るカードがありません。")
	msgNoDecks       = text.Define("The players of {0} have no decks of their own.", "{0}には、プレイヤーごとのデッキがありません。")
	msgNotAmongCards = text.Define("{0} has {1}, which is not among these cards.", "{0}の{1}は、このカード一覧にありません。")
	msgDeckSize      = text.Define(
		"The counts make {0} {0|card|cards}, but a deck has {1}, so they are taken as proportions. The option “deck” sets its size.",
		"枚数の合計は{0}枚ですがデッキは{1}枚なので、割合として扱います。デッキの枚数はオプション deck で変えられます。")
	msgOtherValues = text.Define(
		"{0} and another file give {1} different values. One name is one card in a game, so rename one of them.",
		"{0}と別のファイルとで、{1}の値が違います。1つのゲームでは同じ名前は同じカードなので、どちらかの名前を変えてください。")
)

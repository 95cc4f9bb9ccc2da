package rules

import (
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var joiningTerms = []*words.Term{termWith, termAnd, termGive, termFor, termColour, TermPlant, TermMineral}

func (t *Table) readCard(line *words.Line) (*Card, error) {
	// Advising the players to declare "with" or Ben as a card would mislead them.
	if next := line.Peek(); !line.KnowsName(next) && (words.Find(next, joiningTerms...) != nil || t.Seats.Find(next) != words.Nobody) {
		return nil, line.Expected(msgACard, t.Cards.Names())
	}
	declared, err := t.Cards.Read(line)
	if err != nil {
		return nil, err
	}
	return CardOf(declared), nil
}

// listSlot is a slot for some of the actor's own cards.
func listSlot(name string, asks text.Text) *talk.Slot {
	return &talk.Slot{Name: name, Asks: asks, Takes: talk.ACard, Side: talk.Own, Many: true}
}

var (
	slotPayment = listSlot("payment", msgAPayment)
	slotCards   = listSlot("cards", msgACard)
	slotNone    = &talk.Slot{Name: "none", Terms: []*words.Term{words.None}}
	slotCount   = &talk.Slot{Name: "count", Takes: talk.ANumber}
)

// The ways to name a payment.
const (
	paidWith = `(with|for|from|pay [with]) {payment} ['s stat] [in-payment]`
	spent    = `pay {payment} ['s stat] [in-payment]`
	paidDe   = `{payment} [の stat] (で!|から|を (払う|コスト|材料 [に|で]|戻す))`
)

// pileIn is the cards in a slot.
func pileIn(said *talk.Said, slot *talk.Slot) (cards Pile) {
	for thing := range said.All(slot) {
		cards = cards.Gain(CardOf(thing.Card), thing.Copies())
	}
	return cards
}

// readPile reads the rest of a `set` line: "none", or one or more cards.
func (t *Table) readPile(line *words.Line) (list Pile, err error) {
	if line.Take(words.None) {
		return nil, nil
	}
	for {
		c, copies, err := readRepeated(line, t.readCard)
		if err != nil {
			return nil, err
		}
		if list = list.Gain(c, copies); line.Done() {
			return list, nil
		}
		skipJoiner(line)
	}
}

// skipJoiner passes over what people put between two cards, besides a comma.
func skipJoiner(line *words.Line) {
	if !line.KnowsName(line.Peek()) && !line.Take(termAnd) && !line.TakeMark("/") {
		line.TakeMark("+")
	}
}

// readRepeated reads Wood, 3 Wood or Wood x3.
func readRepeated[T any](line *words.Line, read func(*words.Line) (T, error)) (item T, copies int, err error) {
	copies = 1
	lead := line.Peek()
	if lead.IsNumber() {
		if copies, err = line.Number(); err != nil {
			return item, 0, err
		}
		if line.Done() {
			return item, 0, words.Fail(words.CodeIncomplete, msgNumberLeads.With(lead))
		}
		if next := line.Peek(); next.IsMark("×") || next.IsMark("*") || next.IsMark("x") && !line.KnowsName(next) {
			line.Next()
		}
	}
	if item, err = read(line); err != nil {
		return item, 0, err
	}
	if times := line.Peek(); times.IsTimes() {
		if lead.IsNumber() {
			return item, 0, words.Fail(words.CodeAmbiguous, msgTwoCounts.With(lead, times))
		}
		copies, err = line.Next().Number()
	}
	if err == nil && copies == 0 {
		err = words.Fail(words.CodeBadNumber, msgZeroCopies)
	}
	return item, copies, err
}

var (
	msgAPayment    = text.Define("the cards that are paid", "支払うカード")
	msgNumberLeads = text.Define("A bare number goes before its card, and no card follows {0}. After a card, write x{0}.", "数だけを書くときはカード名の前に置きます。カード名の後ろなら「×{0}」か「{0}枚」と書いてください。")
	msgTwoCounts   = text.Define("One card has two counts, “{0}” and “{1}”. Keep one.", "1つのカードに枚数が2つ（「{0}」と「{1}」）付いています。どちらかにしてください。")
	msgZeroCopies  = text.Define("A count must be 1 or more.", "枚数は1以上にしてください。")
)

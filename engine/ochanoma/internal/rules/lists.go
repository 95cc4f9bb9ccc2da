package rules

import (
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

// readPile reads one or more cards, up to the end of the line or a word at which stop is true.
func (t *Table) readPile(line *words.Line, stop func(*words.Line) bool) (Pile, error) {
	var list Pile
	for {
		c, copies, err := readRepeated(line, t.readCard)
		if err != nil {
			return nil, err
		}
		if list = list.Gain(c, copies); line.Done() || stop != nil && stop(line) {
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

func (t *Table) readPileOrNone(line *words.Line, stop func(*words.Line) bool) (Pile, error) {
	if line.Take(words.None) {
		return nil, nil
	}
	return t.readPile(line, stop)
}

// readPayment reads `with CARDS`, of which the first word may be left out.
func (t *Table) readPayment(line *words.Line) (Pile, error) {
	if line.Done() {
		return nil, line.Missing(msgAPayment)
	}
	line.Take(termWith)
	return t.readPile(line, nil)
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
	msgAPayment    = text.Define("“with” and the cards that are paid", "支払うカード")
	msgNumberLeads = text.Define("A bare number goes before its card, and no card follows {0}. After a card, write x{0}.", "数だけを書くときはカード名の前に置きます。カード名の後ろなら「×{0}」か「{0}枚」と書いてください。")
	msgTwoCounts   = text.Define("One card has two counts, “{0}” and “{1}”. Keep one.", "1つのカードに枚数が2つ（「{0}」と「{1}」）付いています。どちらかにしてください。")
	msgZeroCopies  = text.Define("A count must be 1 or more.", "枚数は1以上にしてください。")
)

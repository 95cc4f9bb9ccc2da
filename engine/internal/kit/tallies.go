package kit

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var termCounter = words.General.Term("counter", "カウンター counters")

// maxTallies keeps a player's named counters small enough to copy whenever one changes.
const maxTallies = 100

// tally is a counter that the players named themselves, such as poison.
type tally struct {
	seat  int
	id    int // of the Piece that it lies on; 0 for the player
	name  words.Word
	count int
}

// In implements text.Text.
func (c tally) In(lang text.Lang) string { return c.name.In(lang) + " " + strconv.Itoa(c.count) }

func (t *Turns) talliesOf(seat int) []tally {
	return slices.DeleteFunc(slices.Clone(t.recall().tallies), func(c tally) bool { return c.seat != seat || c.id != 0 })
}

// NamedCounters is the part behind `set NAME counter WORD N`. Only clauses look at these counters.
func NamedCounters[T Table]() Part[T] {
	return Part[T]{Name: termCounter, Called: msgCounters, Key: "counters", Store: Store[T]{
		Set: setTally[T], isZone: true, help: tallyForm,
		Cell:  func(t T, seat int) text.Text { return Cell(", ", t.turns().talliesOf(seat)) },
		State: func(t T, seat int) Value { return JSON(t.turns().CountsOn(Player(seat))) },
		Items: func(t T, seat int) (items []Item) {
			for _, c := range t.turns().talliesOf(seat) {
				items = append(items, Item{c.name.Key, c.name, c.count})
			}
			return items
		},
	}}
}

func setTally[T Table](e Edit[T]) (string, error) {
	t, name := e.Table.turns(), readTallyName(e.Line)
	if name.Key == "" {
		return "", words.Missing(msgATallyName)
	}
	if strings.TrimRight(name.Key, "+-") != name.Key {
		return "", words.Fail(words.CodeAmbiguous, msgSpaceBeforeSign.With(name))
	}
	all := slices.Clone(t.recall().tallies)
	at := slices.IndexFunc(all, func(c tally) bool { return c.seat == e.Seat && c.id == 0 && c.name.Key == name.Key })
	if at < 0 && len(t.talliesOf(e.Seat)) == maxTallies {
		return "", words.Fail(words.CodeLimit, msgTooManyTallies.With(text.Num(maxTallies)))
	} else if at < 0 {
		at, all = len(all), append(all, tally{seat: e.Seat, name: name})
	}
	count, spelled, err := e.ReadNumber(all[at].count, NotNegative)
	e.Changed(msgTally.With(all[at].name), text.Num(all[at].count), text.Num(count))
	all[at].count = count
	t.revise().tallies = slices.DeleteFunc(all, func(c tally) bool { return c.count == 0 })
	return e.Line.Vocabulary.Spell(name.Raw) + " " + spelled, err
}

func (t *Turns) tallyAt(on Piece, key string) int {
	return slices.IndexFunc(t.recall().tallies, func(c tally) bool { return c.seat == on.Seat && c.id == on.ID && c.name.Key == key })
}

func (t *Turns) tallied(on Piece, key string) int {
	if at := t.tallyAt(on, key); at >= 0 {
		return t.recall().tallies[at].count
	}
	return 0
}

// addTally changes a named counter, which stops at 0, and returns what it was and is.
func (t *Turns) addTally(on Piece, name string, change int) (before, after int) {
	word := words.New(name)
	all, at := slices.Clone(t.recall().tallies), t.tallyAt(on, word.Key)
	if at < 0 {
		at, all = len(all), append(all, tally{seat: on.Seat, id: on.ID, name: word})
	}
	before, after = all[at].count, max(0, Add(all[at].count, change))
	all[at].count = after
	t.revise().tallies = slices.DeleteFunc(all, func(c tally) bool { return c.count == 0 })
	return before, after
}

// CountsOn is the counters on a piece, as the state has them.
func (t *Turns) CountsOn(p Piece) map[string]int {
	counts := map[string]int{}
	for _, c := range t.recall().tallies {
		if c.seat == p.Seat && c.id == p.ID {
			counts[c.name.Raw] = c.count
		}
	}
	return counts
}

// CountersOn names the counters on a card, each with its count.
func (t *Turns) CountersOn(card Piece) (counters []text.Text) {
	for _, c := range t.recall().tallies {
		if c.seat == card.Seat && c.id == card.ID {
			counters = append(counters, c)
		}
	}
	return counters
}

// readTallyName puts together again a name that was cut where it holds a known word, as 毒ダメージ does.
func readTallyName(line *words.Line) words.Word {
	name := ""
	for w := line.Peek(); !line.Done() && (name == "" || w.Joined); w = line.Peek() {
		isSign := w.IsMark("+") || w.IsMark("-")
		if w.IsNumber() || w.IsMark("=") || isSign && (line.Ahead(1).IsMark("=") || line.Ahead(1).IsNumber()) {
			break
		}
		name += line.Next().Raw
	}
	return words.New(name)
}

var tallyForm = &Form{
	Pattern: text.Define("set NAME {0} WORD N", "設定 名前 {0} 言葉 数"),
	Meaning: text.Define("Keep any other count, as in “set Ben counter poison 2”. += and -= change it, and 0 removes it.", "プレイヤーごとに好きな名前の数を記録します（例: 設定 Ben カウンター 毒 2）。+= や -= で増減し、0で消えます。"),
}

var (
	msgCounters        = text.Define("counters", "カウンター")
	msgTally           = text.Define("{0} counter", "{0}カウンター")
	msgSpaceBeforeSign = text.Define("The sign in “{0}” could be part of the name. Put a space before += or -=.", "「{0}」の記号は名前の一部とも読めます。+= や -= の前に空白を入れてください。")
	msgATallyName      = text.Define("the counter's name, such as “poison”", "カウンターの名前（例: 毒）")
	msgTooManyTallies  = text.Define("The limit is {0} named counters for one player.", "カウンターは1人{0}種類までです。")
)

package rules

import (
	"encoding/json"
	"slices"

	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// MaxColours keeps a player's gates small enough to copy whenever one is placed.
const MaxColours = 100

// gates is a player's gates of one colour.
type gates = kit.Run[Colour]

// gateRow is all of a player's gates, as a kit.List. It is never changed in place.
type gateRow []gates

func (row gateRow) In(lang text.Lang) string { return kit.SayList(" ", row).In(lang) }
func (row gateRow) IsEmpty() bool            { return len(row) == 0 }
func (row gateRow) Spell() string            { return kit.Runs[Colour](row).Spell() }
func (row gateRow) Items() []kit.Item        { return kit.Runs[Colour](row).Items() }
func (row gateRow) Count() int               { return kit.Runs[Colour](row).Count() }

func (row gateRow) MarshalJSON() ([]byte, error) {
	counts := map[Colour]int{}
	for _, g := range row {
		counts[g.Card] = g.Count
	}
	return json.Marshal(counts)
}

func (row gateRow) Index(c Colour) int {
	return slices.IndexFunc(row, func(g gates) bool { return g.Card == c })
}

func (row gateRow) plus(more gateRow) (gateRow, error) {
	row = slices.Clone(row)
	for _, g := range more {
		if at := row.Index(g.Card); at >= 0 {
			row[at].Count += g.Count
		} else if row = append(row, g); len(row) > MaxColours {
			return nil, words.Fail(words.CodeLimit, msgTooManyColours.With(text.Num(MaxColours)))
		}
	}
	return row, nil
}

func (row gateRow) minus(fewer gateRow) (gateRow, error) {
	row = slices.Clone(row)
	for _, g := range fewer {
		at := row.Index(g.Card)
		if at < 0 || row[at].Count < g.Count {
			return nil, kit.TooFew(g)
		}
		row[at].Count -= g.Count
	}
	return slices.DeleteFunc(row, func(g gates) bool { return g.Count == 0 }), nil
}

var gateZone = kit.Zone[*Table, gateRow]{
	Get:  func(t *Table, seat int) gateRow { return t.Players[seat].Gates },
	Put:  func(e edit, row gateRow) error { e.Table.Players[e.Seat].Gates = row; return nil },
	Read: readGates, Plus: gateRow.plus, Minus: gateRow.minus,
}

func readGates(e edit) (none gateRow, err error) {
	if count := e.Line.Peek(); count.IsNumber() && e.Line.Ahead(1) == (words.Word{}) {
		return nil, &words.Error{Code: words.CodeIncomplete, Message: msgGatesNeedColour, Nearest: e.Line.Replacing(1, "red x"+count.Key)}
	}
	listed, err := kit.ReadRuns(e.Line, func() (Colour, error) { return e.Table.readColour(e.Line) })
	if err != nil {
		return nil, err
	}
	return none.plus(gateRow(listed))
}

var (
	msgTooManyColours  = text.Define("The limit is {0} colours of gate for one player.", "ゲートの色は1人{0}種類までです。")
	msgGatesNeedColour = text.Define("Gates are counted by colour.", "ゲートは色ごとの枚数で指定します。")
)

// Package rules judges the moves of ochanoma. Each move has a file with its words, checks, effects
// and messages.
package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Moves lists every verb.
var Moves = []kit.Move[*Table]{
	{Verb: verbAvatar, Read: byName(readAvatar)},
	{Verb: verbGather, Read: byName(readGather)},
	{Verb: verbMine, Read: byName(readGather)},
	{Verb: verbSell, Read: byName(readSell)},
	{Verb: verbBuy, Read: byName(readBuy)},
	{Verb: verbCraft, Read: byName(readCraft)},
	{Verb: verbEquip, Read: byName(readEquip)},
	{Verb: verbTrade, Read: byName(readTrade)},
	{Verb: verbEnd, Read: byName(readEnd)},
	{Verb: verbAttack, Read: readAttack},
	{Verb: verbDefend, Read: readDefend},
	{Verb: verbRecolour, Read: byName(readRecolour)},
	{Verb: verbSkip, Read: readSkip},
}

var FirstMove = verbAvatar.Usages[0]

// byName is for a move whose line must say who makes it.
func byName(read func(Actor, *words.Line) (core.Move, error)) func(*Table, *words.Line) (core.Move, error) {
	return func(t *Table, line *words.Line) (core.Move, error) {
		if line.Speaker == words.Nobody {
			return nil, t.needsName(line)
		}
		return read(t.Actor(line.Speaker), line)
	}
}

// needsName never guesses, even when one player is left: the others may be about to be told that
// they have ended.
func (t *Table) needsName(line *words.Line) error {
	seats := t.Waiting()
	if t.Battle != nil && line.Verb == verbRecolour {
		seats = []int{t.Battle.Sides[Attacking].Seat, t.Battle.Sides[Defending].Seat}
	}
	var prefixes []text.Text
	for _, seat := range seats[:min(len(seats), 4)] {
		prefixes = append(prefixes, msgPrefix.With(t.Typed(seat)))
	}
	if line.Verb.Everyone {
		prefixes = append(prefixes, msgPrefix.With(words.All))
	}
	return words.Fail(words.CodeAmbiguous, msgNeedsName.With(text.Or(prefixes...)))
}

// The positions in which help's examples are typed.
const (
	givenCards  = "cards starter"
	givenMain   = givenCards + "\nall: avatar Pioneer"
	givenGoods  = givenMain + "\nset Aki plant 3\nset Aki mineral 2\nset Ben mineral 1\nset Aki has Sword Shield Market\nset Ben has Market"
	givenBattle = givenMain + "\nset Aki has Slash\nset Aki equipped Sword\nset Aki plant 1\nset Ben has Guard\nall: end"
	givenAttack = givenBattle + "\nattack Ben niro Plain"
)

func named(form text.Text) text.Text { return text.Join(": ", text.Text(MsgAnyName), form) }

var (
	msgPrefix    = text.Define("“{0}:”", "「{0}:」")
	msgNeedsName = text.Define("Say who does this: start the line with {0}.", "誰の行動か分かりません。行の先頭に{0}などを付けてください。")
	MsgAnyName   = text.Define("NAME", "名前")
)

// Package rules judges the moves of ochanoma. Each move has a file with its words, checks, effects
// and messages.
package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Moves is the table of sentences.
var Moves = append([]kit.Move[*Table]{
	{Move: saysAvatar, Read: byName(readAvatar), Waits: (*Table).AvatarWaits, Stage: stageAvatar},
	{Move: saysGather, Read: byName(readGather), Stage: stageMain},
	{Move: saysForage, Read: byName(readGather), Stage: stageMain},
	{Move: saysMine, Read: byName(readGather), Stage: stageMain},
	{Move: saysSell, Read: byName(readSell), Stage: stageMain},
	{Move: saysBuy, Read: byName(readBuy), Stage: stageMain},
	{Move: saysBuyCard, Read: byName(readCraft), Stage: stageCraft},
	{Move: saysCraft, Read: byName(readCraft), Stage: stageCraft},
	{Move: saysEquip, Read: byName(readEquip), Stage: stageMain},
	{Move: saysEquipToo, Read: byName(readEquip), Stage: stageMain},
	{Move: saysUnequip, Read: byName(readEquip), Stage: stageUnequip},
	{Move: saysTrade, Read: readTrade, Stage: stageTrade},
	{Move: saysUse, Read: readUse, Waits: (*Table).useWaits, Stage: stageUse},
	{Move: saysEnd, Read: byName(readEnd), Waits: func(t *Table) bool { return t.Phase == PhaseMain }, Stage: stageEnd},
	{Move: saysAttack, Read: readAttack, Stage: stageAttack},
	{Move: saysDefend, Read: readDefend, Waits: (*Table).defenceWaits, Stage: stageDefend},
	{Move: saysNoDefence, Read: readDefend, Waits: (*Table).defenceWaits, Stage: stageDefend},
	{Move: saysRecolour, Read: byName(readRecolour), Waits: func(t *Table) bool { return t.Battle != nil }, Stage: stageRecolour},
	{Move: saysSkip, Read: readSkip, Waits: func(t *Table) bool { return t.Phase == phaseBattle && t.Battle == nil }, Stage: stageAttack},
	{Move: saysDiscard, Read: readDiscard, Waits: (*Table).DiscardWaits},
	{Move: saysSteal, Read: readDiscard, Waits: (*Table).stealWaits},
	{Move: saysOn, Read: readOn, Waits: (*Table).AnswerWaits},
	{Move: saysClash, Read: kit.ReadSeveral[*Table], Stage: stageClash},
}, kit.Consent[*Table](Vocabulary, givenOffer)...)

var FirstMove = verbAvatar.Usages[0]

// byName is for a move whose line must say who makes it.
func byName(read func(Actor, *talk.Said) (core.Move, error)) func(*Table, *talk.Said) (core.Move, error) {
	return func(t *Table, said *talk.Said) (core.Move, error) {
		if said.Speaker == words.Nobody {
			return nil, t.needsName(said)
		}
		return read(t.Actor(said.Speaker), said)
	}
}

// needsName never guesses, even when one player is left: the others may be about to be told that
// they have ended.
func (t *Table) needsName(said *talk.Said) error {
	seats := t.Waiting()
	if t.Battle != nil && said.Move.Verb == verbRecolour {
		seats = []int{t.Battle.Sides[Attacking].Seat, t.Battle.Sides[Defending].Seat}
	}
	var prefixes []text.Text
	for _, seat := range seats[:min(len(seats), 4)] {
		prefixes = append(prefixes, msgPrefix.With(t.Typed(seat)))
	}
	if said.Move.Verb.Everyone {
		prefixes = append(prefixes, msgPrefix.With(words.All))
	}
	return words.Fail(words.CodeAmbiguous, msgNeedsName.With(text.Or(prefixes...)))
}

// The positions in which help's examples are typed.
const (
	givenCards  = "cards starter"
	givenMain   = givenCards + "\nall: avatar Pioneer"
	givenGoods  = givenMain + "\nset Aki plant 3\nset Aki mineral 2\nset Ben mineral 1\nset Aki has Sword Shield Market\nset Ben has Market"
	givenOffer  = `house tip "when sell: may draw 1 niro me"` + "\n" + givenGoods + "\nAki: sell Iron"
	givenBattle = givenMain + "\nset Aki has Slash\nset Aki equipped Sword\nset Aki plant 1\nset Ben has Guard\nall: end"
	givenAttack = givenBattle + "\nattack Ben niro Plain"
)

func named(form text.Text) text.Text { return text.Join(": ", text.Text(MsgAnyName), form) }

var (
	msgPrefix    = text.Define("“{0}:”", "「{0}:」")
	msgNeedsName = text.Define("Say who does this: start the line with {0}.", "誰の行動か分かりません。行の先頭に{0}などを付けてください。")
	MsgAnyName   = text.Define("NAME", "名前")
)

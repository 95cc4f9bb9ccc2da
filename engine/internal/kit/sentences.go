package kit

import (
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
)

// Sentences of the moves that most games have.
const (
	// SaysEnd is for ending a turn.
	SaysEnd = `
		end [[{my}] turn]; (ending|handing-over)*
		ending; (ending|handing-over)*
		handing-over (handing-over)* | go
		ending , go
		end english-phase
		[{my}] ターン を; 終了; (ending|handing-over)*
		終了; (ending|handing-over)*
		handing-over で; [ターン を]; 終了`

	// WithEnd is what may be said besides.
	WithEnd = `[not attack]; [idle]; [攻撃 [を!] ない [because]]`

	// SaysPhase is for moving on to a phase. It needs the slot that Phases.Slot makes.
	SaysPhase = `
		go [on] to [{my}] {phase} [phase]
		go ([{my}] {phase} phase | {phase=battle})
		[on] to ({phase} phase | {phase=battle})
		going_to ({phase} phase|{phase=battle})
		[{my}] {phase} phase
		[time_for|let's] {phase=battle} [time]
		(end|[be] done with) [{my}] main [phase]; [go] [on] to {phase=battle} [phase]
		メイン [フェイズ] を 終了; {phase=battle} [フェイズ] [まで]; [go]
		{phase} フェイズ [まで]; [go]
		({phase=battle}|{phase=main}) に/を/まで; go
		{phase=battle} [に!]
		{phase=main} に!`
)

// Responding is the slot {responding}, for "in response": words that show whose move it is.
func Responding() *talk.Slot {
	return &talk.Slot{Name: "responding", Terms: []*words.Term{words.NewTerm("responding", "対応して")}}
}

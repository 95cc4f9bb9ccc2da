package engine

import (
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/text"
)

// The sentences of the commands that players say as well as type.
var (
	saysOK = &talk.Move{Terse: "ok", Says: `
		ok
		(nobody|no_one|neither [player]) (respond|have (anything|response)); [[let] [anything] resolve]
		[let] [anything|stack] resolve; (no-response)*
		usual answers [be take] | take usual answers
		battle be settled | settle/resolve battle/damage/stack/everything | resolve all
		(通常 の 応答|通常の応答) で 進める
		(誰 も|どちらも) 対応 ない [because]; [[全部|すべて] 解決]
		[バトル|スタック|ダメージ|すべて|全部] を; 解決; (no-response [because])*
		ダメージ [を] 計算`,
		Answers: `
		continue/carry_on/go_on/proceed; (no-response)*
		進める/続ける/続行; (no-response [because])*`,
	}

	slotSteps = &talk.Slot{Name: "steps", Takes: talk.ANumber, Asks: text.Define("a number of steps", "手数")}
	saysUndo  = &talk.Move{Slots: []*talk.Slot{slotSteps}, Terse: "undo [{steps}]", Says: `
		undo [[{my}] [previous] [{steps}] [move-made]]
		undo previous one
		take/roll/go back [[{my}] [previous] [{steps}] [move-made]]
		take [{my}] [previous] [{steps}] move-made back
		(scratch|cancel|strike|forget|ignore) (that | [{my}] previous [move-made|one]) | never_mind | nevermind
		oops/whoops/mistake/misclick/my_bad
		間違えた/まちがえた/ミスった/ミス/しまった/待った
		[previous [の] [move-made] を]; [{steps} [move-made] [分|前 に]]; 取り消し
		previous [の] [move-made] [を] ない [に]`,
		Extras: `[regret]`,
	}
	saysRedo = &talk.Move{Terse: "redo", Says: `
		redo [[previous] move-made]
		[取り消し を]; やり直し`,
	}

	slotWinner  = &talk.Slot{Name: "winner", Takes: talk.APlayer}
	saysConcede = &talk.Move{Slots: []*talk.Slot{slotWinner}, Terse: "concede [{actor}]", Says: `
		concede [game] [to {winner}]; [gg]
		gg; concede
		[{winner} に!]; [{my}]; 投了; [投了]`,
	}

	saysState = &talk.Move{Terse: "state", Says: `
		[show [{actor}] [what be on]|[let's|let_me] (see|check|look at)|let's_see|what [be|does] [on]|how be|how does] [current|game] state [state] [look [like]]
		(show [{actor}]|what be) [{my}] tally [total|totals|count]
		who have what | (誰|だれ) が 何 [を] 持ってる | show [{actor}] where things stand
		whose turn [be] [is_it] | who be up | where [does] (be|stand) | what phase [be] [is_it] [in]
		(show [{actor}]|see) what have
		how many/much tally [(do|does|be) [left]] [have] [left]
		[今 の] [{my}] [状態 の] 状態 を; [見せる|確認|教える|見る]
		(どういう|どんな) 状態 | どうなってる/どうなっている/どうなってます
		[{my}] (状態|tally) [が] (どうなってる|どうなっている|どうなってます|どんな感じ)
		誰 の ターン [だっけ] | [今] 何 フェイズ
		[{my}] [残り [の]] tally を (見せる|いくつ|何枚|何点|確認|教える) [ある|あります|残り|残ってる|残っている|残ってます]`,
	}
	saysMoves = &talk.Move{Terse: "moves", Says: `
		[show [{actor}]|list|what be] [{my}] [legal] moves/options/choices
		what do
		[今 の] 候補/選択肢/できること を; [見せる|教える]
		何 [が|を] できる`,
	}
	saysWhy = &talk.Move{Terse: "why", Says: `
		why [not] [be] [not] [illegal|legal|allowed] | how_come | explain
		なぜ/なんで/どうして/何故 [ダメ|駄目|だめ] [の]`,
	}
)

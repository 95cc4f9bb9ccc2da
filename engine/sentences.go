package engine

import (
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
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

	slotSteps  = &talk.Slot{Name: "steps", Takes: talk.ANumber, Asks: text.Define("a number of steps", "手数")}
	slotKept   = &talk.Slot{Name: "kept", Takes: talk.ANumber, Asks: msgAStepNumber, FromZero: true}
	slotTurn   = &talk.Slot{Name: "turn", Takes: talk.ANumber, Asks: text.Define("a turn's number", "何ターン目か")}
	slotRepair = &talk.Slot{Name: "repair", Terms: []*words.Term{words.NewTerm("repair", "修正 訂正 fix correction")}}
	saysUndo   = &talk.Move{Slots: []*talk.Slot{slotSteps, slotKept, slotTurn, slotRepair}, Terse: "undo [{steps} | to {kept}]", Says: `
		undo [[{my}] [previous] [{steps}] [move-made]]
		undo previous one
		undo [that] [previous] {repair}
		[previous [の]] {repair} を; 取り消し
		take/roll/go back [[{my}] [previous] [{steps}] [move-made]]
		take [{my}] [previous] [{steps}] move-made back
		(scratch|cancel|strike|forget|ignore) (that | [{my}] previous [move-made|one]) | never_mind | nevermind
		oops/whoops/mistake/misclick/my_bad
		間違えた/まちがえた/ミスった/ミス/しまった/待った
		[[{my}] [previous [の]] [move-made] を]; [{steps} [move-made] [分|前 に]]; 取り消し
		previous [の] [move-made] [を] ない [に]
		(undo [back]|go back|roll back) to ([move-made] {kept} | [start of] turn {turn})
		undo turn {turn}
		({kept} 手目 | [第] {turn} ターン [目] [の 最初] | ターン {turn} [の 最初]) まで; 取り消し`,
		Extras: `[regret]`,
	}
	saysRedo = &talk.Move{Slots: []*talk.Slot{slotSteps, slotAll}, Terse: "redo [{steps}|{all}]", Says: `
		redo [[previous] [{steps}] [move-made]]
		go forward [{steps} [move-made]]
		[取り消し を]; [{steps} [move-made] [分] | {all}]; やり直し`,
	}

	slotAll     = &talk.Slot{Name: "all", Terms: []*words.Term{words.NewTerm("all", "全部 すべて 全て full whole")}}
	saysHistory = &talk.Move{Slots: []*talk.Slot{slotAll}, Terse: "history [{all}]", Says: `
		[show [{actor}]] [{all}] [game] history [{all}]
		[{all} [の]]; 履歴 を; [見せる|見る|確認]`,
	}
	slotStep = &talk.Slot{Name: "step", Takes: talk.ANumber, Asks: msgAStepNumber}
	saysDrop = &talk.Move{Slots: []*talk.Slot{slotStep}, Terse: "drop {step}", Says: `
		(=drop|delete|remove|=undo) move-made {step}
		{step} 手目 を; 削除/取り消し`,
	}
	saysAllow = &talk.Move{Terse: "allow", Says: `
		allow [that|move-made] | let [that|move-made] stand
		[今 の] [move-made を]; [特別に]; 許可/認める/見逃す
		そのままでいい`,
	}
	saysTie = &talk.Move{Terse: "tie", Says: `
		[agree [to|on]] tie | (agree [to|on]|call|be) (draw|tie)
		[[{actor} の] 合意 で]; 引き分け [に|で]`,
	}
	saysRematch = &talk.Move{Terse: "rematch", Says: `
		rematch | [play] another game | play new game | play_again
		再戦 | もう一戦 | もう1戦 | もう一試合`,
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

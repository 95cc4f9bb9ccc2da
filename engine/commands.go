package engine

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// command is a line that every game has: its words, its help and what it does.
type command struct {
	name, synonyms string
	// says is the command's sentences. Without any, run reads the rest of the line itself.
	says *talk.Move
	// freeText is for new names or a player's own words, which are not cut into known ones.
	freeText bool
	// wholeLine is for another line or a remark, which run finds in Match.rest exactly as typed.
	wholeLine bool
	// isStep is for a line that changes the table, and so has a number in `history`.
	isStep bool
	help   words.Usage
	// helpIn replaces help where the forms or examples depend on the game.
	helpIn func(*core.Definition, command) []words.Usage
	// more is a list that `help VERB` shows after the forms.
	more func(Position) text.Text
	// completes lists the words that could come next, where the game's own names would not do.
	completes func(*Match, text.Lang) []string

	role                                               Role
	run                                                func(*Match, *change, *Verdict) error
	needsNoGame, takesSpeaker, takesEveryone, takesNow bool

	verb *words.Verb
}

// generalCommands lists them all, in the order of `help`. The engine reads and writes no files, so
// `why`, `rule` and `scenario` call the functions of that purpose on Match, which a session supplies.
func generalCommands() []command {
	return []command{{
		verb: words.Try, helpIn: beforeFirstMove,
		help: about(text.Define("try LINE", "試す 行"), text.Define("Judge a line without playing it.", "実行せずに判定だけします。")),
	}, {
		verb: words.Now, helpIn: beforeFirstMove,
		help: about(text.Define("now MOVE", "今 行動"), text.Define("Make a move with no usual answer taken first.", "通常の応答を挟まず、この瞬間に行動します。")),
	}, {
		name: "ok", synonyms: "了解 オーケー オッケー りょうかい okay", says: saysOK,
		run: (*Match).takeUsual, isStep: true, takesSpeaker: true, takesEveryone: true,
		help: about(text.Define("ok", "了解"), text.Define("Take the usual answers that are waiting.", "待っている判断を、通常の応答で進めます。")),
	}, {
		name: "undo", synonyms: "取り消し 取消 取り消す とりけし 戻す 待った アンドゥ", says: saysUndo,
		run: (*Match).undo, takesSpeaker: true, helpIn: undoForms,
		help: about(text.Define("undo [N]", "取り消し [数]"), text.Define("Take back the last step, or the last N. “help undo” has more forms.", "直前の手（または指定した数の手）を取り消します。ほかの形は「ヘルプ 取り消し」へ。")).
			As("undo 1", "取り消し 1").After("Ben: concede"),
	}, {
		name: "redo", synonyms: "やり直し やり直す やりなおし リドゥ", says: saysRedo,
		run:  (*Match).redo,
		help: about(text.Define("redo [N|all]", "やり直し [数|全部]"), text.Define("Restore what was taken back.", "取り消した手を戻します。")),
	}, {
		name: "history", synonyms: "履歴 りれき 棋譜", says: saysHistory,
		role: Asks, run: (*Match).showHistory, takesSpeaker: true,
		help: about(text.Define("history [all]", "履歴 [全部]"), text.Define("List the steps that stand, with their numbers.", "ここまでの手を番号付きで表示します。")).
			As("history all", "履歴 全部"),
	}, {
		name: "fix", synonyms: "修正 訂正", wholeLine: true,
		run: (*Match).fix,
		help: about(text.Define("fix N LINE", "修正 番号 行"), text.Define("Change step N, and replay the rest.", "その手を書き換え、続きを再生します。")).
			As("fix 1 Aki: concede", "1手目を「Akiが投了」に修正").After("Ben: concede"),
	}, {
		name: "drop", synonyms: "削除", says: saysDrop,
		run: (*Match).drop,
		help: about(text.Define("drop N", "削除 番号"), text.Define("Remove step N, and replay the rest.", "その手を取り除き、続きを再生します。")).
			As("drop 1", "1手目を削除").After("Ben: concede"),
	}, {
		name: "insert", synonyms: "挿入", wholeLine: true,
		run: (*Match).insert, helpIn: beforeConceding,
		help: about(text.Define("insert N LINE", "挿入 番号 行"), text.Define("Put a forgotten line in before step N.", "入れ忘れた行を、その手の前に入れます。")),
	}, {
		name: "allow", synonyms: "許可 認める", says: saysAllow, wholeLine: true,
		run: (*Match).allow, isStep: true, takesSpeaker: true, takesEveryone: true, helpIn: beforeFirstMove,
		help: about(text.Define("allow [LINE]", "許可 [行]"), text.Define("Let a refused move stand, this once.", "認められなかった行動を、今回だけ通します。")),
	}, {
		name: "note", synonyms: "メモ", wholeLine: true,
		role: Remarks, run: (*Match).note,
		help: about(text.Define("note TEXT", "メモ 内容"), text.Define("Keep a remark in the log.", "記録にメモを残します。")).As("note a long think", "メモ 長考"),
	}, {
		name: "set", synonyms: "設定 セット せってい",
		run: (*Match).set, isStep: true, helpIn: setForms,
		help: about(text.Define("set …", "設定 …"), text.Define("Put the table in a position: see “help set”.", "盤面を直接設定します（「ヘルプ 設定」を参照）。")),
	}, {
		name: "concede", synonyms: "投了 降参 サレンダー とうりょう resign", says: saysConcede,
		run: (*Match).concede, isStep: true, takesSpeaker: true, takesNow: true,
		help: about(text.Define("PLAYER: concede", "名前: 投了"), text.Define("Give up.", "負けを認めます。")).As("Ben: concede", "Benが投了"),
	}, {
		name: "tie", synonyms: "引き分け 引分 ひきわけ", says: saysTie,
		run: (*Match).tie, isStep: true, takesSpeaker: true, takesEveryone: true,
		help: about(text.Define("all: tie", "全員: 引き分け"), text.Define("Agree to a drawn game.", "合意により引き分けにします。")).As("all: tie", "全員で引き分け"),
	}, {
		name: "rematch", synonyms: "再戦", says: saysRematch,
		role: StartsGame, run: (*Match).rematch, takesSpeaker: true, takesEveryone: true,
		help: about(text.Define("rematch", "再戦"), text.Define("Play again; the next player leads.", "同じ条件で、次の人を先頭にもう一度対戦します。")).
			As("rematch", "再戦").After("Ben: concede"),
	}, {
		name: "join", synonyms: "参加 途中参加", freeText: true,
		run: (*Match).join, isStep: true, helpIn: ifJoinable,
		help: about(text.Define("join NAME", "参加 名前"), text.Define("Seat a late arrival.", "途中から来た人を席に加えます。")).As("join Cho", "Choが参加"),
	}, {
		name: "state", synonyms: "状態 盤面 状況 じょうたい", says: saysState,
		role: Asks, run: (*Match).showState, takesSpeaker: true, takesEveryone: true,
		help: about(text.Define("state", "状態"), text.Define("Draw the table.", "盤面を表示します。")),
	}, {
		name: "moves", synonyms: "候補 選択肢 できること こうほ", says: saysMoves,
		role: Asks, run: (*Match).showMoves,
		help: about(text.Define("moves", "候補"), text.Define("List what can be done now.", "いまできる行動を挙げます。")),
	}, {
		name: "why", synonyms: "なぜ 理由 何故 なんで", says: saysWhy,
		role: Asks, run: (*Match).showWhy, needsNoGame: true, takesSpeaker: true,
		help: about(text.Define("why", "なぜ"), text.Define("Show the rules behind the last verdict.", "直前の判定の根拠となるルールを表示します。")),
	}, {
		name: "rule", synonyms: "ルール るーる rules", freeText: true,
		role: Asks, run: (*Match).showRule, needsNoGame: true, takesSpeaker: true,
		help: about(text.Define("rule WORDS", "ルール 言葉"), text.Define("Look a rule up, in your own words.", "自分の言葉でルールを調べます。")).
			As("rule who goes first", "ルール 先攻"),
	}, {
		name: "suppose", synonyms: "仮定 もしも 仮に", wholeLine: true,
		role: Asks, run: (*Match).suppose, takesSpeaker: true, helpIn: withSampleSupposition,
		help: about(text.Define("suppose LINE; LINE…", "仮定 行; 行…"), text.Define("Play lines out on a table of their own.", "別の盤面を用意して、結果を確かめます。")),
	}, {
		name: "help", synonyms: "ヘルプ へるぷ 使い方 ?", freeText: true,
		role: Asks, run: (*Match).showHelp, needsNoGame: true, takesSpeaker: true, completes: (*Match).verbNames,
		help: about(text.Define("help [VERB|words]", "ヘルプ [動詞|単語]"), text.Define("More on one verb, or every word in both languages.", "動詞ごとの説明や、日英の単語一覧を表示します。")).
			As("help set", "ヘルプ 設定"),
	}, {
		name: "scenario", synonyms: "シナリオ", freeText: true,
		role: Asks, run: (*Match).saveScenario,
		help: about(text.Define("scenario FILE", "シナリオ ファイル"), text.Define("Save the game and the last verdict as a feature file.", "ここまでの対戦と直前の判定をfeatureファイルに保存します。")),
	}, {
		name: "game", synonyms: "ゲーム", freeText: true,
		role: StartsGame, run: (*Match).startGame, needsNoGame: true, completes: (*Match).gameChoices,
		help: about(text.Define("game NAME", "ゲーム 名前"), text.Define("Start a new game.", "新しいゲームを始めます。")),
	}, {
		name: "players", synonyms: "プレイヤー プレーヤー 参加者", freeText: true,
		role: SeatsPlayers, run: (*Match).seatPlayers,
		help: about(text.Define("players NAME NAME…", "プレイヤー 名前 名前…"), text.Define("Seat the players; the first goes first.", "参加者を決めます。最初の人が先攻です。")).
			As("players Aki Ben", "プレイヤー Aki、Ben"),
	}, {
		name: "option", synonyms: "オプション options", freeText: true,
		role: ChoosesRules, run: (*Match).chooseOptions, more: optionsInForce, completes: (*Match).optionChoices,
		help: about(text.Define("option NAME=VALUE…", "オプション 名前=値…"), text.Define("Choose a ruling or setting, before the first move.", "裁定や設定を選びます（最初の行動の前）。")),
	}, {
		name: "house", synonyms: "ハウスルール ローカルルール", freeText: true,
		role: ChoosesRules, run: (*Match).addHouseRule, helpIn: withSampleClause, more: clauseWords,
		help: about(text.Define(`house NAME "CLAUSE"`, "ハウスルール 名前 「条項」"), text.Define("Add a rule of your own, before the first move.", "独自のルールを加えます（最初の行動の前）。")),
	}, {
		name: "card", synonyms: "カード", freeText: true,
		role: DeclaresCards, run: (*Match).declareCard, helpIn: withSampleCard, more: cardKeys, completes: (*Match).cardWords,
		help: about(text.Define("card NAME KIND key=value…", "カード 名前 種類 項目=値…"), text.Define("Declare a card.", "カードを宣言します。")),
	}, {
		name: "cards", synonyms: "カード一覧 カードリスト カード読込", freeText: true,
		role: DeclaresCards, run: (*Match).declareMany, helpIn: unlessFixedPack, completes: (*Match).starterWord,
		help: about(text.Define("cards FILE|starter", "カード一覧 ファイル|スターター"), text.Define("Load card lines, a CSV, TSV or .xlsx, or our starter set.", "カード行・CSV・TSV・.xlsx、または付属のセットを読み込みます。")).
			As("cards starter", "カード一覧 スターター"),
	}, {
		name: "quit", synonyms: "やめる 中断 ゲーム終了 exit",
		role: Asks, run: (*Match).quit, needsNoGame: true,
		help: about(text.Define("quit", "やめる"), text.Define("Leave the referee.", "プログラムを終了します。")),
	}, {
		name: "format", synonyms: "形式",
		role: NamesFormat, run: (*Match).nameFormat, needsNoGame: true,
	}}
}

var commands = map[*words.Verb]*command{}

// The map is filled here because `moves`, which is in it, judges lines through it.
func init() {
	for _, c := range generalCommands() {
		if c.verb == nil {
			c.verb = words.General.Verb(c.name, c.synonyms, words.Verb{Verbatim: c.freeText, WholeLine: c.wholeLine, Everyone: c.takesEveryone})
		}
		if c.says != nil {
			c.says.Verb = c.verb
			talk.General = append(talk.General, c.says)
		}
		commands[c.verb] = &c
	}
}

func about(form, meaning text.Text) words.Usage { return words.Usage{Form: form, Meaning: meaning} }

package engine

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func usage(form, meaning text.Text, given, example, japanese string) []words.Usage {
	return []words.Usage{words.NewUsage(form, meaning, given, example, japanese)}
}

// The verbs of every game. Those whose examples differ from game to game get them in usagesOf.
var (
	verbOK      = words.General.Verb("ok", "了解 オーケー オッケー りょうかい okay", words.Verb{Bare: true, Usages: usage(formOK, helpOK, "", "", "")})
	verbConcede = words.General.Verb("concede", "投了 降参 サレンダー とうりょう resign", words.Verb{Bare: true, Usages: usage(formConcede, helpConcede, "", "Ben: concede", "Benが投了")})
	verbUndo    = words.General.Verb("undo", "取り消し 取消 取り消す とりけし 戻す 待った アンドゥ", words.Verb{Usages: usage(formUndo, helpUndo, "Ben: concede", "undo 1", "取り消し 1")})
	verbRedo    = words.General.Verb("redo", "やり直し やり直す やりなおし リドゥ", words.Verb{Bare: true, Usages: usage(formRedo, helpRedo, "", "", "")})
	verbSet     = words.General.Verb("set", "設定 セット せってい", words.Verb{})

	verbState    = words.General.Verb("state", "状態 盤面 状況 じょうたい", words.Verb{Bare: true, Usages: usage(formState, helpState, "", "", "")})
	verbMoves    = words.General.Verb("moves", "候補 選択肢 できること こうほ", words.Verb{Bare: true, Usages: usage(formMoves, helpMoves, "", "", "")})
	verbWhy      = words.General.Verb("why", "なぜ 理由 何故 なんで", words.Verb{Bare: true, Usages: usage(formWhy, helpWhy, "", "", "")})
	verbRule     = words.General.Verb("rule", "ルール るーる rules", words.Verb{Verbatim: true, Usages: usage(formRule, helpRule, "", "rule who goes first", "ルール 先攻")})
	verbHelp     = words.General.Verb("help", "ヘルプ へるぷ 使い方 ?", words.Verb{Verbatim: true, Usages: usage(formHelp, helpHelp, "", "help set", "ヘルプ 設定")})
	verbScenario = words.General.Verb("scenario", "シナリオ", words.Verb{Verbatim: true, Usages: usage(formScenario, helpScenario, "", "", "")})
	verbQuit     = words.General.Verb("quit", "やめる 中断 ゲーム終了 exit", words.Verb{Bare: true, Usages: usage(formQuit, helpQuit, "", "", "")})

	verbGame    = words.General.Verb("game", "ゲーム", words.Verb{Verbatim: true, Usages: usage(formGame, helpGame, "", "", "")})
	verbPlayers = words.General.Verb("players", "プレイヤー プレーヤー 参加者", words.Verb{Verbatim: true, Usages: usage(formPlayers, helpPlayers, "", "players Aki Ben", "プレイヤー Aki、Ben")})
	verbOption  = words.General.Verb("option", "オプション options", words.Verb{Verbatim: true, Usages: usage(formOption, helpOption, "", "", "")})
	verbCard    = words.General.Verb("card", "カード", words.Verb{Verbatim: true, Usages: usage(formCard, helpCard, "", "", "")})
	verbCards   = words.General.Verb("cards", "カード一覧 カードリスト カード読込", words.Verb{Verbatim: true, Usages: usage(formCards, helpCards, "", "cards starter", "カード一覧 スターター")})
	verbFormat  = words.General.Verb("format", "形式", words.Verb{})

	termStarter = words.General.Term("starter", "スターター")
)

type command struct {
	run                       func(*Match, *change, *Verdict) error
	needsNoGame, takesSpeaker bool
}

var commands map[*words.Verb]command

// The table is filled here because `moves`, which is in it, judges lines through it.
func init() {
	words.General.Leading(words.Try, words.Now, verbOK, verbUndo, verbRedo, verbSet, verbConcede,
		verbState, verbMoves, verbWhy, verbRule, verbHelp, verbScenario,
		verbGame, verbPlayers, verbOption, verbCard, verbCards, verbQuit)
	commands = map[*words.Verb]command{
		verbOK:       {run: (*Match).takeUsual, takesSpeaker: true},
		verbConcede:  {run: (*Match).concede, takesSpeaker: true},
		verbUndo:     {run: (*Match).undo},
		verbRedo:     {run: (*Match).redo},
		verbSet:      {run: (*Match).set},
		verbState:    {run: (*Match).showState, takesSpeaker: true},
		verbMoves:    {run: (*Match).showMoves},
		verbWhy:      {run: (*Match).leaveToCaller, needsNoGame: true, takesSpeaker: true},
		verbRule:     {run: (*Match).leaveToCaller, needsNoGame: true, takesSpeaker: true},
		verbHelp:     {run: (*Match).showHelp, needsNoGame: true, takesSpeaker: true},
		verbScenario: {run: (*Match).leaveToCaller},
		verbQuit:     {run: (*Match).leaveToCaller, needsNoGame: true},
		verbGame:     {run: (*Match).startGame, needsNoGame: true},
		verbPlayers:  {run: (*Match).seatPlayers},
		verbOption:   {run: (*Match).chooseOptions},
		verbCard:     {run: (*Match).declareCard},
		verbCards:    {run: (*Match).declareMany},
		verbFormat:   {run: (*Match).format, needsNoGame: true},
	}
}

var (
	formCard     = text.Define("card NAME KIND key=value…", "カード 名前 種類 項目=値…")
	formCards    = text.Define("cards FILE|starter", "カード一覧 ファイル|スターター")
	formConcede  = text.Define("PLAYER: concede", "名前: 投了")
	formGame     = text.Define("game NAME", "ゲーム 名前")
	formHelp     = text.Define("help [VERB|words]", "ヘルプ [動詞|単語]")
	formMoves    = text.Define("moves", "候補")
	formNow      = text.Define("now MOVE", "今 行動")
	formOK       = text.Define("ok", "了解")
	formOption   = text.Define("option NAME=VALUE…", "オプション 名前=値…")
	formPlayers  = text.Define("players NAME NAME…", "プレイヤー 名前 名前…")
	formQuit     = text.Define("quit", "やめる")
	formRedo     = text.Define("redo", "やり直し")
	formRule     = text.Define("rule WORDS", "ルール 言葉")
	formScenario = text.Define("scenario FILE", "シナリオ ファイル")
	formState    = text.Define("state", "状態")
	formTry      = text.Define("try LINE", "試す 行")
	formUndo     = text.Define("undo [N]", "取り消し [数]")
	formWhy      = text.Define("why", "なぜ")

	helpCard     = text.Define("Declare a card.", "カードを宣言します。")
	helpCards    = text.Define("Load card lines, a CSV or TSV, or our starter set.", "カード行・CSV・TSV、または付属のセットを読み込みます。")
	helpConcede  = text.Define("Give up.", "負けを認めます。")
	helpGame     = text.Define("Start a new game.", "新しいゲームを始めます。")
	helpHelp     = text.Define("More on one verb, or every word in both languages.", "動詞ごとの説明や、日英の単語一覧を表示します。")
	helpMoves    = text.Define("List what can be done now.", "いまできる行動を挙げます。")
	helpNow      = text.Define("Make a move with no usual answer taken first.", "通常の応答を挟まず、この瞬間に行動します。")
	helpOK       = text.Define("Take the usual answers that are waiting.", "待っている判断を、通常の応答で進めます。")
	helpOption   = text.Define("Choose a ruling or setting, before the first move.", "裁定や設定を選びます（最初の行動の前）。")
	helpPlayers  = text.Define("Seat the players; the first goes first.", "参加者を決めます。最初の人が先攻です。")
	helpQuit     = text.Define("Leave the referee.", "プログラムを終了します。")
	helpRedo     = text.Define("Restore a step that was taken back.", "取り消した手を1つ戻します。")
	helpRule     = text.Define("Look a rule up, in your own words.", "自分の言葉でルールを調べます。")
	helpScenario = text.Define("Save the game and the last verdict as a feature file.", "ここまでの対戦と直前の判定をfeatureファイルに保存します。")
	helpState    = text.Define("Draw the table.", "盤面を表示します。")
	helpTry      = text.Define("Judge a line without playing it.", "実行せずに判定だけします。")
	helpUndo     = text.Define("Take back the last step, or the last N.", "直前の手（または指定した数の手）を取り消します。")
	helpWhy      = text.Define("Show the rules behind the last verdict.", "直前の判定の根拠となるルールを表示します。")
)

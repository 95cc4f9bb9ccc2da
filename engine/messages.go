package engine

import "example.com/tabletop/engine/text"

// Where a game stands.
var (
	msgStanding = text.Define("Turn {0}, {1} phase: {2} to act.", "第{0}ターンの{1}フェイズ、{2}の番です。")
	msgWon      = text.Define("{0} wins, on turn {1}.", "第{1}ターンで{0}の勝ちです。")
	msgDrawn    = text.Define("It is a drawn game, on turn {0}.", "第{0}ターンで引き分けです。")
)

// Moves and usual answers.
var (
	msgAfterTheEnd  = text.Define("“undo” takes the last step back, and “game NAME” starts another.", "「取り消し」で1手戻せます。新しく始めるには「ゲーム 名前」と入力します。")
	msgNoSpeaker    = text.Define("“{0}” is nobody's move: leave the name out.", "「{0}」はプレイヤーの行動ではありません。名前を付けずに入力してください。")
	msgNoUsual      = text.Define("No usual answer is waiting.", "通常の応答で進められるものはありません。")
	msgNotEveryone  = text.Define("“{0}” is one player's to say, not everyone's.", "「{0}」は全員ではなく、1人のプレイヤーの行動です。")
	msgNowNeedsMove = text.Define("“now” goes before a move.", "「今」は行動の前に付けます。")
	msgOver         = text.Define("The game is over. {0}", "ゲームは終了しています。{0}")
	msgTypeOK       = text.Define("Type “ok” to let that happen, or answer first.", "そのまま進めるなら「了解」と入力し、応じるなら先にそれを入力してください。")
	msgWhoConcedes  = text.Define("Say who gives up: {0}.", "誰が投了するのかを書いてください: {0}")
	msgWouldEnd     = text.Define("The usual answers that come before this line would end the game: {0}", "この行の前に通常の応答を進めると、ゲームが終わります。{0}")
)

// Undo and redo.
var (
	msgNothingToRedo = text.Define("Nothing has been taken back, so there is nothing to redo.", "取り消した手がないため、やり直せません。")
	msgNothingToUndo = text.Define("There is nothing to take back.", "取り消せる手がありません。")
	msgRedone        = text.Define("Restored “{0}”. {1}", "「{0}」をやり直しました。{1}")
	msgTooFewToUndo  = text.Define("Only {0} {0|step|steps} can be taken back.", "取り消せるのは{0}手までです。")
	msgUndoLimit     = text.Define("Undo reaches the last 1,000 steps, of which {0} are left.", "取り消せるのは直近の1,000手までで、残りは{0}手です。")
	msgUndoZero      = text.Define("Undo takes back 1 step or more.", "取り消す手数は1以上にしてください。")
	msgUndone        = text.Define("Took back “{0}”, and all that followed from it. {1}", "「{0}」とその結果を取り消しました。{1}")
	msgUndoneMany    = text.Define("Took back {0} steps, from “{1}” on. {2}", "「{1}」以降の{0}手を取り消しました。{2}")
)

// Setting a game up.
var (
	msgAFile        = text.Define("a file's name, or “starter”", "ファイル名か「スターター」")
	msgAFileName    = text.Define("a file's name", "ファイル名")
	msgDeclared     = text.Define("Declared: {0}", "宣言しました: {0}")
	msgExactPlayers = text.Define("This game is for {0} players, and the line names {1}.", "このゲームは{0}人用ですが、{1}人が指定されています。")
	msgFixedPack    = text.Define("This game has a fixed pack, so no cards are declared.", "このゲームは決まったカードだけを使うため、カードは宣言できません。")
	msgFormat       = text.Define("The lines are in format {0}.", "形式{0}の記録です。")
	msgFormatZero   = text.Define("Formats are numbered from 1.", "形式の番号は1から始まります。")
	msgMarkInName   = text.Define("A name that holds “{0}” goes in quotes.", "「{0}」を含む名前は引用符で囲んでください。")
	msgNewerFormat  = text.Define("This is format {0}, from a newer referee. This one reads up to format {1}.", "新しい版の形式{0}で書かれています。この版が読めるのは形式{1}までです。")
	msgNoFiles      = text.Define("No file can be read here: declare the cards with “card” lines.", "ここではファイルを読めません。「カード」の行で宣言してください。")
	msgNoGame       = text.Define("No game has started. Type “game” and its name: {0}.", "ゲームが始まっていません。「ゲーム」に続けて{0}のどれかを入力してください。")
	msgOptionSet    = text.Define("Now in force: {0}.", "{0} に設定しました。")
	msgPlayerRange  = text.Define("This game is for {0} to {1} players, and the line names {2}.", "このゲームは{0}〜{1}人用ですが、{2}人が指定されています。")
	msgSeated       = text.Define("{0} are seated, and {1} goes first.", "{0}が席に着きました。最初は{1}です。")
	msgTooLate      = text.Define("“{0}” comes before any move or “set”. Undo those, or start again with “{1}”.", "「{0}」は、行動や「設定」より前にしか使えません。すべて取り消すか、「{1}」で始め直してください。")
	msgUnknownGame  = text.Define("There is no game called “{0}”. The games are {1}.", "「{0}」というゲームはありません。あるのは{1}です。")
)

// Errors and their hints.
var (
	msgDidYouMean      = text.Define("Did you mean “{0}”?", "「{0}」のことですか？")
	msgForms           = text.Define("The line is {0}.", "書き方は{0}です。")
	msgFormsLike       = text.Define("The line is {0}, as in “{1}”.", "書き方は{0}です（例: {1}）。")
	msgNotRecorded     = text.Define("The line could not be saved, so it was not played: {0}", "記録に書き込めなかったため、この行は実行していません: {0}")
	msgSeeHelp         = text.Define("“moves” lists what can be done now, and “help” every line.", "いまできる行動は「候補」、すべての書き方は「ヘルプ」で表示できます。")
	msgSeeHelpOn       = text.Define("One form is “{1}”, and “help {0}” shows them all.", "たとえば「{1}」と書きます。すべての書き方は「ヘルプ {0}」で表示できます。")
	msgTooLongToRecord = text.Define("Spelled out for the log, the line would pass the limit of 64 KiB.", "記録用に書き直すと、1行の上限（64 KiB）を超えてしまいます。")
	msgTrueMoveRefused = text.Define("the true move “{0}” was not accepted: {1} {2}", "正しい行動「{0}」が受理されませんでした: {1} {2}")
)

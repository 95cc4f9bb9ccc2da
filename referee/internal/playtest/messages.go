package playtest

import "example.com/tabletop/engine/text"

var (
	msgHouseRules  = text.Define("House rules: {0}", "ハウスルール: {0}")
	msgCapped      = text.Define("stopped at turn {0}", "{0}ターンで打ち切り")
	msgCaveat      = text.Define("These are simple programs' results, not people's: take them as hints.", "単純なプログラム同士の結果で、人が遊んだ結果ではありません。目安としてお使いください。")
	msgDeckWins    = text.Define("Wins of each deck, with every deal played from both seats", "デッキごとの勝率（各配札を先攻と後攻の両方で対戦）")
	msgDrawn       = text.Define("drawn", "引き分け")
	msgEndings     = text.Define("How games end", "決着の内訳")
	msgFault       = text.Define("A fault in the referee stopped the run, on turn {1} of the game with seed {0}: {2}\nTo play that game alone, use --seed {0} --games 1 --save FILE.", "シード{0}の第{1}ターンで審判側の不具合が見つかり、中止しました: {2}\nそのゲームだけを再現するには --seed {0} --games 1 --save ファイル を指定します。")
	msgFired       = text.Define("Rules that fired most (lines a game)", "よく適用されたルール（1ゲームあたりの行数）")
	msgHeading     = text.Define("{0}: {1} {1|game|games} from seed {2}", "{0}: {1}ゲーム（シード {2}）")
	msgInterrupted = text.Define("Interrupted: {0} were planned.", "途中で中断しました（予定は{0}ゲーム）。")
	msgLengths     = text.Define("Length in turns: mean {0}, median {1}", "ターン数: 平均{0}、中央値{1}")
	msgNeverFired  = text.Define("Rules that never fired (some only ever refuse a move)", "一度も適用されなかったルール（禁止するだけのものを含む）")
	msgOptions     = text.Define("Options: {0}", "オプション: {0}")
	msgRandom      = text.Define("random", "ランダム")
	msgSeat        = text.Define("seat {0}, {1} ({2})", "{0}番手 {1}（{2}）")
	msgSensible    = text.Define("sensible", "堅実")
	msgTooFew      = text.Define("With fewer than {0} games, no difference counts as more than noise.", "{0}ゲーム未満では、どの差も誤差の範囲として扱います。")
	msgWins        = text.Define("Wins, with 95% intervals", "勝率（95%信頼区間）")
)

package general

import "example.com/tabletop/engine/text"

var (
	msgBadEscape      = text.Define(`In an escaped line, write \" for a quotation mark, \\ for a backslash and \u001b for a control character.`, `エスケープした行では、引用符は \"、バックスラッシュは \\、制御文字は \u001b のように書きます。`)
	msgBadState       = text.Define("The lines under this step are not a JSON object: {0}", "このステップの下の内容はJSONオブジェクトではありません: {0}")
	msgEmptyState     = text.Define("The state under this step has no keys, so it checks nothing.", "このステップの下の状態にはキーがなく、何も確認できません。")
	msgNeedsLines     = text.Define(`This step takes lines between two lines of """, and not a table.`, `このステップには表ではなく、""" の行ではさんだ内容を付けます。`)
	msgNoSuchKey      = text.Define("There is no {0}.", "{0}はありません。")
	msgUsualWaiting   = text.Define("A usual answer is waiting.", "通常の応答を待っている。")
	msgWantCited      = text.Define("The verdict cites {0}.", "判定の根拠に{0}が含まれる。")
	msgWantCode       = text.Define("The line is not understood ({0}).", "行が読み取れない（{0}）。")
	msgWantDraw       = text.Define("The game is drawn.", "引き分けになる。")
	msgWantLegal      = text.Define("The move is legal.", "行動は合法である。")
	msgWantLegalUnder = text.Define("The move is legal under {0}.", "行動は合法である（{0}）。")
	msgWantListed     = text.Define("The moves include \"{0}\".", "候補に「{0}」が含まれる。")
	msgWantMisread    = text.Define("The line is not understood.", "行が読み取れない。")
	msgWantNotCited   = text.Define("A verdict that does not cite {0}.", "判定の根拠に{0}が含まれない。")
	msgWantPlaying    = text.Define("The game goes on.", "ゲームが続いている。")
	msgWantQuestion   = text.Define("The line is answered, and makes no move.", "行に返答があり、何も起きない。")
	msgWantIllegal    = text.Define("The move is refused.", "行動がルール違反になる。")
	msgWantRefused    = text.Define("The move is refused under {0}.", "行動はルール違反である（{0}）。")
	msgWantSaid       = text.Define("The referee says \"{0}\".", "アナウンスに「{0}」が含まれる。")
	msgWantSupposed   = text.Define("The line is a supposition.", "行が仮定である。")
	msgWantUnlisted   = text.Define("The moves leave out \"{0}\".", "候補に「{0}」が含まれない。")
	msgWantWinner     = text.Define("{0} has won.", "{0}が勝っている。")
)

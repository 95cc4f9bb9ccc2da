package steps

import "example.com/tabletop/engine/text"

var (
	msgBadFolder   = text.Define("The folder {0} cannot be read: {1}", "フォルダー{0}を読めません: {1}")
	msgBadName     = text.Define("--name takes a regular expression, and “{0}” is not one. For that very text, write --name '{1}'.", "--name には正規表現を指定しますが、「{0}」は正規表現として読めません。この文字列そのものを探すには --name '{1}' と書いてください。")
	msgFolderLine  = text.Define("{0} is a folder, and only a file takes :LINE.", "{0}はフォルダーです。:行番号 を付けられるのはファイルだけです。")
	msgNearestRule = text.Define("The nearest rule is {0}.", "いちばん近いルールは{0}です。")
	msgNoFormat    = text.Define("There is no format called {0}.", "{0}という出力形式はありません。")
	msgNoFiles     = text.Define("There is no .feature file in {0}.", "{0}に.featureファイルがありません。")
	msgNoneChosen  = text.Define("No scenario matches {0}.", "{0} に当てはまるシナリオがありません。")
	msgNoneOfGame  = text.Define("No scenario plays {0}.", "{0}のシナリオがありません。")
	msgNoneOfRule  = text.Define("None of these scenarios is about the rule {0}.", "対象の中にルール{0}のシナリオがありません。")
	msgNoReader    = text.Define("Files cannot be read here.", "ここではファイルを読み込めません。")
)

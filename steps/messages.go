package steps

import "example.com/tabletop/engine/text"

var (
	msgBadFolder   = text.Define("The folder {0} cannot be read: {1}", "フォルダー{0}を読めません: {1}")
	msgNearestRule = text.Define("The nearest rule is {0}.", "いちばん近いルールは{0}です。")
	msgNoFiles     = text.Define("There is no .feature file in {0}.", "{0}に.featureファイルがありません。")
	msgNoneOfGame  = text.Define("No scenario plays {0}.", "{0}のシナリオがありません。")
	msgNoneOfRule  = text.Define("None of these scenarios is about the rule {0}.", "対象の中にルール{0}のシナリオがありません。")
	msgNoReader    = text.Define("Files cannot be read here.", "ここではファイルを読み込めません。")
)

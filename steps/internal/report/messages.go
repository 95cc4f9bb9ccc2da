package report

import "example.com/tabletop/engine/text"

var (
	msgAllPassed   = text.Define("✓ {0} {0|scenario|scenarios} passed.", "✓ {0}件のシナリオに合格しました。")
	msgDepartures  = text.Define("✗ The house rules depart from {0} written {0|rule|rules}: {1} of {2} {2|scenario|scenarios} failed.", "✗ ハウスルールは既定のルール{0}件と食い違います。{2}件中{1}件のシナリオが不合格です。")
	msgNoDeparture = text.Define("✓ {0} {0|scenario|scenarios} passed. None shows a departure from the written rules.", "✓ {0}件のシナリオに合格しました。既定のルールとの食い違いは見つかりません。")
	msgUntested    = text.Define("{0} house {0|rule has|rules have} none, and {0|was|were} only read.", "シナリオのないハウスルール{0}件は、読み込みだけ確認しました。")
	msgExpected    = text.Define("Expected:", "期待:")
	msgFaults      = text.Define("✗ {0} {0|fault|faults} in the files; {1} of {2} {2|scenario|scenarios} passed.", "✗ ファイルに{0}件の不備があります。シナリオは{2}件中{1}件が合格しました。")
	msgHappened    = text.Define("Happened:", "実際:")
	msgMismatch    = text.Define("Expected: {0} Happened: {1}", "期待: {0} 実際: {1}")
	msgNearest     = text.Define("Nearest:", "近い書き方:")
	msgOthers      = text.Define("{0} more {0|scenario fails|scenarios fail} here in the same way.", "ほかに{0}件のシナリオが、ここで同じように失敗しています。")
	msgRow         = text.Define("Example:", "例:")
	msgRowAt       = text.Define("{0} (line {1})", "{0}（{1}行目）")
	msgScenario    = text.Define("Scenario:", "シナリオ:")
	msgSomeFailed  = text.Define("✗ {0} of {1} {1|scenario|scenarios} failed.", "✗ {1}件中{0}件のシナリオが不合格です。")
)

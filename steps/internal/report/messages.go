package report

import "example.com/tabletop/engine/text"

var (
	msgAllPassed  = text.Define("✓ {0} {0|scenario|scenarios} passed.", "✓ {0}件のシナリオに合格しました。")
	msgExpected   = text.Define("Expected:", "期待:")
	msgFaults     = text.Define("✗ {0} {0|fault|faults} in the files; {1} of {2} {2|scenario|scenarios} passed.", "✗ ファイルに{0}件の不備があります。シナリオは{2}件中{1}件が合格しました。")
	msgHappened   = text.Define("Happened:", "実際:")
	msgMismatch   = text.Define("Expected: {0} Happened: {1}", "期待: {0} 実際: {1}")
	msgNearest    = text.Define("Nearest:", "近い書き方:")
	msgOthers     = text.Define("{0} more {0|scenario fails|scenarios fail} here in the same way.", "ほかに{0}件のシナリオが、ここで同じように失敗しています。")
	msgRow        = text.Define("Example:", "例:")
	msgRowAt      = text.Define("{0} (line {1})", "{0}（{1}行目）")
	msgScenario   = text.Define("Scenario:", "シナリオ:")
	msgSomeFailed = text.Define("✗ {0} of {1} {1|scenario|scenarios} failed.", "✗ {1}件中{0}件のシナリオが不合格です。")
)

package suite

import "example.com/tabletop/engine/text"

var (
	msgActsUnderThen   = text.Define("This step changes the game and checks nothing, so it cannot follow Then.", "このステップはゲームを動かすだけで何も確認しないため、Then（ならば）の後には置けません。")
	msgAmbiguous       = text.Define("This step has more than one meaning: {0}.", "このステップは複数の意味に読めます: {0}")
	msgLost            = text.Define("Gherkin would take this line as description and never run it. If it is only a remark, start it with #.", "この行はGherkinでは説明文とみなされ、実行されません。メモなら行頭に # を付けてください。")
	msgNeedsDoc        = text.Define("This step needs lines under it, between two lines of \"\"\".", "このステップの下には、\"\"\" の行ではさんだ内容が必要です。")
	msgNoCheck         = text.Define("This scenario checks nothing.", "このシナリオは何も確認していません。")
	msgNoMove          = text.Define("This is no step, and as a move it is not understood:", "このようなステップはなく、行動としても読み取れません:")
	msgNoSteps         = text.Define("This scenario has no steps.", "このシナリオにはステップがありません。")
	msgNoneAtLine      = text.Define("{0}:{1} is in no scenario. Name a line of a scenario, or of a Rule, Background or Feature that has one.", "{0}:{1} はどのシナリオの行でもありません。シナリオの行か、シナリオのあるルール・背景・機能の行を指定してください。")
	msgNotRun          = text.Define("This scenario was never run.", "このシナリオは実行されませんでした。")
	msgOtherGame       = text.Define("This step needs a game of {0}.", "このステップは{0}のゲームでのみ使えます。")
	msgOutsideScenario = text.Define("This step is under no `Scenario:` or `Background:` line, so it would never run.", "このステップは「シナリオ:」や「背景:」の下にないため、実行されません。")
	msgQuoted          = text.Define("`{0}`", "「{0}」")
	msgTakesNoDoc      = text.Define("This step takes no doc string or table, and would ignore the one under it.", "このステップは複数行の文字列や表を取らないため、下に書かれた内容は無視されてしまいます。")
	msgTakesNoTable    = text.Define("This step reads only its doc string, and would ignore the table under it.", "このステップが読むのは複数行の文字列だけなので、下の表は無視されてしまいます。")
	msgUndefined       = text.Define("There is no such step. `referee verify --steps` lists them all.", "このようなステップはありません。「referee verify --steps」で一覧できます。")
	msgUnknownGame     = text.Define("There is no game called {0}. The games are {1}.", "{0}というゲームはありません。ゲームは{1}です。")
	msgUnknownRule     = text.Define("There is no rule called {0}.", "{0}というルールはありません。")
)

package scenario

import "example.com/tabletop/engine/text"

var (
	msgExists       = text.Define("{0} already exists, and was left as it is. Choose another name.", "{0}はすでにあるため、上書きしませんでした。別の名前を指定してください。")
	msgFeature      = text.Define("Feature: {0}: a saved game", "機能: {0}の対戦記録")
	msgGameTooLong  = text.Define("The game is longer than the 32 MiB that a feature file can hold.", "対戦がfeatureファイルの上限（32 MiB）を超えています。")
	msgHowToRun     = text.Define("Run it with “referee verify {0}”.", "「referee verify {0}」で検証できます。")
	msgLineTooLong  = text.Define("One line would be longer than the 64 KiB that a feature file allows.", "featureファイルの1行の上限（64 KiB）を超える行があります。")
	msgNoFolder     = text.Define("There is no such folder.", "そのフォルダーはありません。")
	msgNoGame       = text.Define("There is no game to save.", "保存するゲームがありません。")
	msgNotSaved     = text.Define("Cannot save {0}. {1}", "{0}を保存できません。{1}")
	msgOtherEnding  = text.Define("To be found in a folder, its name must end in .feature.", "フォルダーごと検証するには、名前の末尾を .feature にしてください。")
	msgSavedGame    = text.Define("Saved the game so far as {0}.", "ここまでの対戦を{0}に保存しました。")
	msgSavedVerdict = text.Define("Saved the game and the verdict on “{1}” as {0}.", "ここまでの対戦と「{1}」の判定を{0}に保存しました。")
	msgScenario     = text.Define("Scenario: A question on turn {0}", "シナリオ: {0}ターン目の確認")
)

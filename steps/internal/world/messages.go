package world

import "example.com/tabletop/engine/text"

var (
	msgAccepted      = text.Define("`{0}` is accepted.", "「{0}」が受理される。")
	msgALine         = text.Define("A line to judge.", "判定する行がある。")
	msgAsStepSays    = text.Define("What the step says.", "ステップの記述どおり。")
	msgBlankLine     = text.Define("The line is blank, or only a comment.", "空行か、コメントだけの行です。")
	msgMismatch      = text.Define("expected {0}; found {1}", "期待: {0}、実際: {1}")
	msgNoGame        = text.Define("No game has begun. Start with a step such as `Given a game of masters between Aki and Ben`.", "ゲームが始まっていません。「Given a game of masters between Aki and Ben」のようなステップから始めてください。")
	msgNoMove        = text.Define("No move has been made.", "まだ何も行動していません。")
	msgNoSuchPlayer  = text.Define("{0} is not in this game. The players are {1}.", "{0}はこのゲームに参加していません。参加者は{1}です。")
	msgNothing       = text.Define("nothing", "なし")
	msgNotSo         = text.Define("It is not so.", "そうなっていません。")
	msgWasLegal      = text.Define("`{0}` was legal: {1}", "「{0}」は合法でした: {1}")
	msgWasLegalUnder = text.Define("`{0}` was legal under {1}: {2}", "「{0}」は合法でした（{1}）: {2}")
	msgWasMisread    = text.Define("`{0}` was not understood ({1}): {2}", "「{0}」は読み取れませんでした（{1}）: {2}")
	msgWasQuestion   = text.Define("`{0}` made no move: {1}", "「{0}」では何も起きませんでした: {1}")
	msgWasRefused    = text.Define("`{0}` was refused under {1}: {2}", "「{0}」はルール違反でした（{1}）: {2}")
)

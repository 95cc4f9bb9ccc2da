package lookup

import "example.com/tabletop/engine/text"

var (
	msgAlso       = text.Define("Also:", "ほかの候補：")
	msgChanged    = text.Define("Changed in this game by {0}.", "このゲームでは{0}により変更されています。")
	msgListLength = text.Define("It takes {0} to {1} words, with commas between them.", "{0}〜{1}個の語をカンマで区切って指定します。")
	msgChoices    = text.Define("Choices: {0}.", "選べる値は{0}です。")
	msgDefault    = text.Define("{0} by default.", "既定は{0}です。")
	msgExample    = text.Define("Example: {0}", "例：{0}")
	msgInForce    = text.Define("{0} in this game.", "このゲームでは{0}です。")
	msgIsRule     = text.Define("rule", "ルール")
	msgIsRuling   = text.Define("ruling", "裁定")
	msgKindRule   = text.Define("A rule: the rulebook says so.", "ルール（ルールブックの定め）")
	msgKindRuling = text.Define("A ruling: our answer where the rulebook is silent, unclear or wrong.", "裁定（ルールブックに記載がない、曖昧、または誤りがある点についての判断）")
	msgNoMatch    = text.Define("No rule matches “{0}”. Try other words.", "「{0}」に当てはまるルールは見つかりません。別の言葉で試してください。")
	msgOption     = text.Define("Option", "オプション")
	msgRange      = text.Define("It can be {0} to {1}.", "{0}から{1}まで指定できます。")
	msgReason     = text.Define("Reason", "理由")
	msgRelated    = text.Define("Related", "関連")
	msgSection    = text.Define("Section", "該当箇所")
)

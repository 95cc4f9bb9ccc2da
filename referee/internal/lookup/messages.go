package lookup

import "example.com/tabletop/engine/text"

var (
	msgAbility        = text.Define("Ability", "能力")
	msgCard           = text.Define("{0}  (a card in this game)", "{0}（このゲームのカード）")
	msgClause         = text.Define("Clause", "条項")
	msgFile           = text.Define("File", "ファイル")
	msgIsHouse        = text.Define("house rule", "ハウスルール")
	msgKindHouse      = text.Define("A house rule: this table's own, and no part of the rulebook.", "ハウスルール（ルールブックにはない、この卓独自の取り決め）")
	msgSets           = text.Define("Sets", "設定")
	msgAlso           = text.Define("Also:", "ほかの候補：")
	msgChanged        = text.Define("Changed in this game by {0}.", "このゲームでは{0}により変更されています。")
	msgListLength     = text.Define("It takes {0} to {1} words, with commas between them.", "{0}〜{1}個の語をカンマで区切って指定します。")
	msgChoices        = text.Define("Choices: {0}.", "選べる値は{0}です。")
	msgDefault        = text.Define("{0} by default.", "既定は{0}です。")
	msgExample        = text.Define("Example: {0}", "例：{0}")
	msgInForce        = text.Define("{0} in this game.", "このゲームでは{0}です。")
	msgIsRule         = text.Define("rule", "ルール")
	msgIsRuling       = text.Define("ruling", "裁定")
	msgKindRule       = text.Define("A rule: the rulebook says so.", "ルール（ルールブックの定め）")
	msgKindRuling     = text.Define("A ruling: our answer where the rulebook is silent, unclear or wrong.", "裁定（ルールブックに記載がない、曖昧、または誤りがある点についての判断）")
	msgNoMatch        = text.Define("No rule matches “{0}”. Try other words.", "「{0}」に当てはまるルールは見つかりません。別の言葉で試してください。")
	msgNotCited       = text.Define("No rule cites line {0} of the rulebook.", "ルールブックの{0}行目を根拠とするルールはありません。")
	msgMore           = text.Define("Add --full for the whole entry.", "--full を付けると、すべての項目を表示します。")
	msgSupposing      = text.Define("Supposing “{0}”.", "「{0}」と仮定した結果です。")
	msgSupposingAfter = text.Define("Supposing “{0}”, after: {1}.", "「{0}」と仮定した結果です（前提: {1}）。")
	msgOnFreshTable   = text.Define("On a fresh table: {0}", "新しい盤面なら: {0}")
	msgOverrides      = text.Define("Overrides", "優先する相手")
	msgOption         = text.Define("Option", "オプション")
	msgRange          = text.Define("It can be {0} to {1}.", "{0}から{1}まで指定できます。")
	msgReason         = text.Define("Reason", "理由")
	msgRelated        = text.Define("Related", "関連")
	msgSection        = text.Define("Section", "該当箇所")
)

// MsgTryInstead follows a supposition during a game, where it could be taken for a verdict on the real table.
var MsgTryInstead = text.Define("To ask about this game's table, use “try”.", "いまの盤面については「試す」で確かめられます。")

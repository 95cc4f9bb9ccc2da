package sheet

import "example.com/tabletop/engine/text"

var (
	msgLine       = text.Define("line {0}", "{0}行目")
	msgRow        = text.Define("row {0}", "{0}行目")
	msgValues     = text.Define("values", "内容")
	msgCell       = text.Define("row {0}, column {1}", "{0}行目 {1}列")
	msgHeadedCell = text.Define("row {0}, column {1} ({2})", "{0}行目 {1}列（{2}）")

	msgAboveHeader    = text.Define("This card is above the header. Move the header to the top.", "このカードは見出し行より上にあります。見出し行を先頭に移してください。")
	msgCardTooLong    = text.Define("The card is longer than the limit of 64 KiB.", "カードの内容が上限（64 KiB）を超えています。")
	msgDidYouMean     = text.Define("Did you mean “{0}”?", "「{0}」の間違いではありませんか？")
	msgInOneCell      = text.Define("“{0}” is all in one cell, and would be skipped as a note. Put “{1}” between a card's cells, or start a note with “# ”.", "「{0}」は1つのセルに入っているため、メモとして読み飛ばされてしまいます。カードならセルを「{1}」で区切り、メモなら「# 」で始めてください。")
	msgMissingColumn  = text.Define("The header has no “{0}” column.", "見出し行に「{1}」（{0}）の列がありません。")
	msgNoCards        = text.Define("The file holds no cards.", "ファイルにカードが1枚もありません。")
	msgNoHeading      = text.Define("“{0}” is in a column with no heading. Name the column, or empty it.", "「{0}」のある列に見出しがありません。見出しを付けるか、列を空にしてください。")
	msgNoKind         = text.Define("The row has no kind, which is {0}. If it is a total or a note, remove it.", "この行には種類がありません。種類は{0}のいずれかです。合計やメモの行なら削除してください。")
	msgNotACardLine   = text.Define("“{0}” is not a card. Each line of this file must start with “card”, or with # for a comment.", "「{0}」はカードの宣言ではありません。各行は「カード」（card）で、コメントなら # で始めてください。")
	msgRepeatedName   = text.Define("The name “{0}” is repeated: {1} has it already.", "カード名「{0}」が{1}と重複しています。")
	msgTooManyCards   = text.Define("The file has more than the limit of 10,000 cards.", "カードが上限の10,000種類を超えています。")
	msgTooManyColumns = text.Define("The row has more than 1,000 cells.", "この行のセルが1,000個を超えています。")
	msgUnclearCross   = text.Define("“{0}” could mean yes or no in this column. Write yes or no.", "この列の「{0}」は「はい」とも「いいえ」とも読めます。「はい」か「いいえ」と書いてください。")
	msgUnmet          = text.Define("{0} needs “{1}”, but no card has that name.", "{0}には「{1}」が必要ですが、その名前のカードはありません。")

	msgBadQuote = text.Define(
		`A quoted cell is not closed, or goes on after its closing quote. Inside a quoted cell, write " as "".`,
		`セルの引用符が閉じられていないか、閉じたあとに文字が続いています。引用符で囲んだセルの中では " を "" と書いてください。`)
	msgNoHeader = text.Define(
		"There is no “card” line, and no header. A sheet needs a row with “name”, “kind” and the keys, separated by commas, semicolons or tabs.",
		"「カード」の行も見出し行もありません。表には、「カード名」「種類」と各項目をカンマ、セミコロン、タブのいずれかで区切った見出し行が必要です。")
	msgTooManyCells = text.Define(
		"The row has {0} cells and the header has {1}. A cell with “{2}” in it must be in quotes.",
		"見出し行のセルは{1}個ですが、この行には{0}個あります。「{2}」を含むセルは引用符で囲んでください。")
	msgUnclearNumber = text.Define(
		"“{0}” is ambiguous: “{1}” could be a decimal mark or mark thousands. Write digits only.",
		"「{0}」の「{1}」は小数点とも桁区切りとも読めます。数字だけで書いてください。")
)

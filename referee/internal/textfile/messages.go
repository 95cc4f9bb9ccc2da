package textfile

import "example.com/tabletop/engine/text"

var (
	cannotRead = text.Define("Cannot read {0}. {1}", "{0} を読み込めません。{1}")
	atLine     = text.Define("{0}:{1}: {2}", "{0}:{1}: {2}")

	lineTooLong = text.Define("The line is too long: the limit is 64 KiB.", "行が長すぎます。上限は 64 KiB です。")
	badEncoding = text.Define(
		"The line is damaged, or its encoding is not UTF-8, UTF-16 or Shift_JIS. Save it as UTF-8.",
		"行が壊れているか、文字コードが UTF-8、UTF-16、Shift_JIS のどれでもありません。UTF-8 で保存してください。")

	notFound     = text.Define("There is no such file or folder.", "そのファイルまたはフォルダーはありません。")
	notPermitted = text.Define("Permission is denied.", "アクセスが許可されていません。")
	diskFull     = text.Define("The disk is full.", "ディスクに空きがありません。")
	systemSays   = text.Define("The system says: {0}.", "システムのエラー: {0}。")
	isFolder     = text.Define("It is a folder, not a file.", "ファイルではなくフォルダーです。")
	fileTooBig   = text.Define("It is larger than the limit of {0} MiB.", "上限の {0} MiB を超えています。")
	isBinary     = text.Define("It is a binary file, not text.", "テキストではなくバイナリファイルです。")
	isDocument   = text.Define("It is a formatted document. Save it as plain text.", "書式付きの文書です。プレーンテキストで保存してください。")
	isWorkbook   = text.Define(
		"It is a workbook (.xlsx, .xls, .ods) or an archive, not text. Save the sheet as CSV.",
		"テキストではなく、ブック（.xlsx、.xls、.ods）か圧縮ファイルです。シートを CSV で保存してください。")
)

package textfile

import "example.com/tabletop/engine/text"

var (
	msgCannotRead = text.Define("Cannot read {0}. {1}", "{0} を読み込めません。{1}")
	msgAtLine     = text.Define("{0}:{1}: {2}", "{0}:{1}: {2}")

	msgLineTooLong = text.Define("The line is too long: the limit is 64 KiB.", "行が長すぎます。上限は 64 KiB です。")
	msgBadEncoding = text.Define(
		"The line is damaged, or its encoding is not UTF-8, UTF-16 or Shift_JIS. Save it as UTF-8.",
		"行が壊れているか、文字コードが UTF-8、UTF-16、Shift_JIS のどれでもありません。UTF-8 で保存してください。")
	msgNameEncoding = text.Define(
		"Or start referee with the file's encoding, as in --encoding windows-1252.",
		"または、起動時に --encoding euc-jp や --encoding windows-1252 のように文字コードを指定してください。")
	msgNotAsNamed = text.Define(
		"The line is damaged, or is not in the encoding that --encoding names. Name another, or save it as UTF-8.",
		"行が壊れているか、--encoding で指定した文字コードではありません。別の文字コードを指定するか、UTF-8 で保存してください。")
	msgTakenAsShiftJIS = text.Define(
		"{0} was read as Shift_JIS. If “{1}” looks wrong, start referee with another encoding, as in --encoding windows-1252.",
		"{0} を Shift_JIS として読みました。「{1}」が文字化けなら、起動時に --encoding euc-jp や --encoding windows-1252 のように文字コードを指定してください。")
	msgStandardInput   = text.Define("Standard input", "標準入力")
	msgUnknownEncoding = text.Define(
		"There is no encoding called “{0}”. Name one such as utf-8, utf-16le, shift_jis, euc-jp or windows-1252.",
		"「{0}」という文字コードはありません。utf-8、utf-16le、shift_jis、euc-jp、windows-1252 などを指定してください。")

	msgNotFound      = text.Define("There is no such file or folder.", "そのファイルまたはフォルダーはありません。")
	msgNotPermitted  = text.Define("Permission is denied.", "アクセスが許可されていません。")
	msgDiskFull      = text.Define("The disk is full.", "ディスクに空きがありません。")
	msgSystemSays    = text.Define("The system says: {0}.", "システムのエラー: {0}。")
	msgIsFolder      = text.Define("It is a folder, not a file.", "ファイルではなくフォルダーです。")
	msgFileTooBig    = text.Define("It is larger than the limit of {0} MiB.", "上限の {0} MiB を超えています。")
	msgIsBinary      = text.Define("It is a binary file, not text.", "テキストではなくバイナリファイルです。")
	msgIsDocument    = text.Define("It is a formatted document. Save it as plain text.", "書式付きの文書です。プレーンテキストで保存してください。")
	msgIsOldWorkbook = text.Define(
		"It is an .xls workbook, or one with a password. Save the sheet as CSV, or as .xlsx with no password.",
		".xls 形式のブックか、パスワード付きのブックです。シートを CSV か、パスワードなしの .xlsx で保存してください。")
	msgIsWorkbook = text.Define(
		"It is a workbook (.xlsx, .xls, .ods) or an archive, not text. Save the sheet as CSV.",
		"テキストではなく、ブック（.xlsx、.xls、.ods）か圧縮ファイルです。シートを CSV で保存してください。")
)

package gamelog

import "example.com/tabletop/engine/text"

var errInUse = text.Error{Text: inUse}

var (
	cannotOpen = text.Define("Cannot open the log {0}. {1}", "ログ {0} を開けません。{1}")
	cannotSave = text.Define("Cannot save to {0}. {1}", "{0} に保存できません。{1}")

	inUse = text.Define(
		"It is locked: another referee is using it. Leave that game first, or choose another file.",
		"別の referee が使用中のためロックされています。そちらを終了するか、別のファイルを指定してください。")
	notOrdinary      = text.Define("A log must be an ordinary file.", "ログには通常のファイルを指定してください。")
	notReplayed      = text.Define("The log has not been replayed to its end.", "ログが最後まで再生されていません。")
	notOneLine       = text.Define("The line holds a line break or bytes that are not text.", "行に改行か、文字ではないバイトが含まれています。")
	changedMeanwhile = text.Define(
		"Another program has changed, moved or removed it. Quit, and start again with --log and the file's name.",
		"別のプログラムによって変更、移動、または削除されました。いったん終了し、--log にファイル名を付けて再開してください。")

	tornSetAside = text.Define(
		"{0}:{1}: warning: the last line, “{2}”, has no line end and may be torn, so it was not replayed. It is set aside in {3}. If that move was made, type it again.",
		"{0}:{1}: 警告: 最後の行「{2}」は改行がなく、途中で切れているおそれがあるため再生しませんでした。{3} に退避してあります。実際に行った手なら、もう一度入力してください。")

	noStateDirectory = text.Define(
		"There is no home folder to save games in. Set XDG_STATE_HOME, or use --log FILE.",
		"ゲームを保存するホームフォルダーがありません。XDG_STATE_HOME を設定するか、--log FILE を使ってください。")
)

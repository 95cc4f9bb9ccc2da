package words

import "example.com/tabletop/engine/text"

// Quoted is a line or a word in the quotation marks of the reader's language.
func Quoted(said text.Text) text.Text { return msgQuoted.With(said) }

var (
	msgQuoted  = text.Define("“{0}”", "「{0}」")
	msgAMove   = text.Define("a move", "行動")
	msgANumber = text.Define("a number", "数")
	msgAPlayer = text.Define("a player's name", "プレイヤー名")

	msgEmptyName      = text.Define("A name cannot be empty.", "空の名前は使えません。")
	msgExpected       = text.Define("“{0}” does not fit here: this place takes {1}.", "ここに「{0}」は入りません。入るのは{1}です。")
	msgLineTooLong    = text.Define("The line is longer than the limit of 64 KiB.", "1行の上限（64 KiB）を超えています。")
	msgMissing        = text.Define("The line stops short: it needs {0}.", "行が途中で終わっています。足りないもの: {0}")
	msgNotANumber     = text.Define("“{0}” is not a whole number of 0 or more.", "「{0}」は0以上の整数ではありません。")
	msgNotText        = text.Define("The line holds bytes that are not text.", "文字として読めないバイトが含まれています。")
	msgNumberTooLarge = text.Define("{0} is over the limit: numbers go up to 1,000,000.", "{0}は大きすぎます。数の上限は1,000,000です。")
	msgOpenQuote      = text.Define("A quote is opened and never closed: {0}", "引用符が閉じられていません: {0}")
	msgReservedName   = text.Define("“{0}” means every player, so it cannot be a name.", "「{0}」は全プレイヤーを指す言葉なので、名前には使えません。")
	msgSameName       = text.Define("Two players cannot both be called {0}.", "「{0}」という名前が重複しています。")
	msgSignedNumber   = text.Define("A number here takes no sign.", "ここの数に符号は付けられません。")
	msgTooManyCuts    = text.Define("The line has over 4,000 characters with no spaces between its words.", "空白で区切られていない部分が、上限の4,000文字を超えています。")
	msgTwoCuts        = text.Define("“{0}” could be “{1}” or “{2}”. Put spaces between the words.", "「{0}」は「{1}」とも「{2}」とも読めます。空白で区切ってください。")
	msgTwoSpeakers    = text.Define("The line names two players as the one who acts.", "行動するプレイヤーが2人書かれています。")
	msgUnexpected     = text.Define("“{0}” has no place on this line.", "この行に「{0}」は入りません。")
	msgUnknownPlayer  = text.Define("Nobody here is called {0}. The players are {1}.", "「{0}」というプレイヤーはいません。参加者は{1}です。")
	msgUnknownVerb    = text.Define("“{0}” is not a move or a command.", "「{0}」という行動やコマンドはありません。")
)

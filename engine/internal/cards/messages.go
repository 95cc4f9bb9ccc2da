package cards

import "example.com/tabletop/engine/text"

var (
	msgAName       = text.Define("a card's name", "カード名")
	msgKeyLabel    = text.Define("{0}", "{1}（{0}）")
	msgTakesFlag   = text.Define("yes or no, or no value at all", "「はい」か「いいえ」（値なしでも可）")
	msgTakesNumber = text.Define("a whole number from 0 to 1,000,000", "0から1,000,000までの整数")
	msgTakesText   = text.Define("any text, in quotes if it has spaces", "任意の文（空白を含むなら引用符で囲む）")

	msgBadKind     = text.Define("“{0}” is not a kind of card. The kind is {1}.", "「{0}」というカードの種類はありません。種類は{1}のいずれかです。")
	msgBadValue    = text.Define("“{2}” will not do for {0}, which takes {1}.", "{0}に「{2}」は指定できません。指定できるのは{1}です。")
	msgInUse       = text.Define("{0} has been used in this game, so its values stay: {1}", "{0}はこのゲームですでに使われたため、内容を変えられません: {1}")
	msgKeyTwice    = text.Define("{0} is given twice.", "{0}が2回指定されています。")
	msgNameTaken   = text.Define("“{0}” is already a name of the card {1}.", "「{0}」はすでにカード{1}の名前として使われています。")
	msgNoCards     = text.Define("No cards are loaded yet: “cards starter” loads a set of ours.", "カードはまだ1枚もありません。「カード一覧 スターター」で付属のセットを読み込めます。")
	msgNoName      = text.Define("The card has no name.", "カード名がありません。")
	msgNoValue     = text.Define("{0} needs “=” and a value. It takes {1}.", "{0}には「=」と値が必要です。指定できるのは{1}です。")
	msgTooMany     = text.Define("No more than 10,000 cards can be declared.", "宣言できるカードは10,000種類までです。")
	msgUnknownCard = text.Define("No card is called “{0}”. To declare it, type a line like “{1}”.", "「{0}」というカードは宣言されていません。「{1}」のように宣言できます。")
	msgUnknownKey  = text.Define("A card has no key “{0}”. The keys are {1}. A name or value with spaces goes in quotes.", "カードに「{0}」という項目はありません。項目は{1}です。空白を含む名前や値は引用符で囲んでください。")
	msgWrongKind   = text.Define("{0} is for {1} cards, and this one's kind is {2}.", "{0}は{1}の項目で、{2}には指定できません。")
)

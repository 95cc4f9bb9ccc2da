package book

import "example.com/tabletop/engine/text"

// wording is the fixed words of the templates, which ask for each by name.
type wording struct {
	Rulebook, Aid, Contents, ThisTable, Defaults, NoCards, Reading         text.Text
	RuleMeans, RulingMeans, ChangedMeans, HouseMeans, ExamplesMean         text.Text
	Rule, Ruling, House, Changed, Colon                                    text.Text
	AtThisTable, ThisHolds, WaivedBy, Reason, Section, Example             text.Text
	HouseRules, HouseFirst, Cards, CardsAreOurs                            text.Text
	Options, OptionsHow, Option, InForce, Default, Meaning, ChangedOptions text.Text
}

var labels = wording{
	Rulebook:  text.Define("Rulebook", "ルールブック"),
	Aid:       text.Define("Player aid", "早見表"),
	Contents:  text.Define("Contents", "目次"),
	ThisTable: text.Define("At this table", "この卓の設定"),
	Defaults:  text.Define("Every option is at its default.", "オプションはすべて既定値です。"),
	NoCards: text.Define(
		"No cards are listed. The original has none: add yours with --cards FILE, or our set with --cards starter.",
		"元のルールブックにカード一覧はありません。--cards ファイル で自作のカードを、--cards starter で付属のセットを掲載できます。"),

	Reading:   text.Define("How to read this book", "この本の読み方"),
	RuleMeans: text.Define("A rule with no mark is what the original rulebook says, in our words.", "印のないルールは、元のルールブックの定めを言い直したものです。"),
	RulingMeans: text.Define(
		"Our answer where the original is silent, unclear or wrong, with the reason.",
		"元のルールブックに記載がない、曖昧、または誤りがある点についての判断です。理由を添えています。"),
	ChangedMeans: text.Define(
		"This table has changed an option. Its choice also holds wherever else the book gives the default.",
		"この卓がオプションを変更した箇所です。ほかの箇所に既定の値が書かれていても、この卓の選択が優先します。"),
	HouseMeans: text.Define("This table's own, and no part of the original.", "元のルールブックにはない、この卓独自の取り決めです。"),
	ExamplesMean: text.Define(
		"An example gives a position, a move and what follows. It has its own cards and options, which may not be this table's.",
		"例は、局面（前提）、行動（もし）、結果（ならば）の順です。例のカードやオプションは、この卓のものとは限りません。"),

	Rule:    text.Define("Rule", "ルール"),
	Ruling:  text.Define("Ruling", "裁定"),
	House:   text.Define("House rule", "ハウスルール"),
	Changed: text.Define("Changed", "変更あり"),
	Colon:   msgColon,

	AtThisTable: text.Define("At this table", "この卓では"),
	ThisHolds:   text.Define("This holds wherever the heading, the text or the example differs.", "見出し、本文、例と食い違う場合は、こちらが優先します。"),
	WaivedBy:    text.Define("Can be set aside by", "免除するハウスルール"),
	Reason:      text.Define("Reason", "理由"),
	Section:     text.Define("Original", "原文"),
	Example:     text.Define("Example", "例"),

	HouseRules:   text.Define("House rules", "ハウスルール"),
	HouseFirst:   text.Define("These come before any other rule.", "ほかのルールより優先します。"),
	Cards:        text.Define("This table's cards", "この卓のカード"),
	CardsAreOurs: text.Define("These are no part of the original rulebook, which has no card list.", "元のルールブックにカード一覧はなく、以下はこの卓で使うカードです。"),

	Options:        text.Define("Options in force", "適用中のオプション"),
	OptionsHow:     text.Define("Choose another value with --option NAME=VALUE.", "--option 名前=値 で変更できます。"),
	Option:         text.Define("Option", "オプション"),
	InForce:        text.Define("In force", "適用中"),
	Default:        text.Define("default", "既定"),
	Meaning:        text.Define("Meaning", "意味"),
	ChangedOptions: text.Define("Changed from the default", "既定からの変更"),
}

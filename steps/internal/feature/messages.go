package feature

import "example.com/tabletop/engine/text"

var (
	msgBadLanguage = text.Define("Gherkin has no such language.", "Gherkinにこの言語はありません。")
	msgBadTag      = text.Define("A tag cannot have a space in it.", "タグに空白は使えません。")
	msgCellCount   = text.Define("This row does not have as many cells as the first row of its table.", "この行のセルの数が、表の1行目と違います。")
	msgEmptyRule   = text.Define("This rule has no scenario.", "このルールにはシナリオがありません。")
	msgEndsEarly   = text.Define("The file ends too soon: a doc string is not closed, or a tag has nothing under it.", "ファイルが途中で終わっています。複数行の文字列が閉じていないか、タグの下に何もありません。")
	msgMisplaced   = text.Define("Gherkin cannot read this line here. A step starts with Given, When, Then, And or But, under a scenario.", "この位置のこの行はGherkinとして読めません。ステップはシナリオの下に置き、Given・When・Then・And・But（前提・もし・ならば・かつ・しかし）で始めます。")
	msgNoFeature   = text.Define("A feature file starts with a line such as `Feature: Our rulings`.", "featureファイルは「機能: うちの裁定」のような行で始めます。")
	msgNoRows      = text.Define("This outline has no rows of examples, so it tests nothing.", "このアウトラインには例の行がないため、何も検証されません。")
	msgNoScenario  = text.Define("This file has no scenario.", "このファイルにはシナリオがありません。")
)

package feature

import "example.com/tabletop/engine/text"

var (
	msgEmptyRule  = text.Define("This rule has no scenario.", "このルールにはシナリオがありません。")
	msgNoRows     = text.Define("This outline has no rows of examples, so it tests nothing.", "このアウトラインには例の行がないため、何も検証されません。")
	msgNoScenario = text.Define("This file has no scenario.", "このファイルにはシナリオがありません。")
)

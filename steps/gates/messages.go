package gates

import "example.com/tabletop/engine/text"

var (
	msgSomethingWaiting = text.Define("an attack or a stack to respond to", "対応できる攻撃かスタック")
	msgOnTheField       = text.Define("{0} on the field", "場にある{0}")
	msgNotThere         = text.Define("no such card is there", "そのカードはありません")
)

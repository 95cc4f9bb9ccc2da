package ochanoma

import "example.com/tabletop/engine/text"

var (
	msgWaitingBattle = text.Define("a battle that waits to be settled", "解決を待っているバトル")
	msgSettledBattle = text.Define("a battle that has been settled", "解決済みのバトル")
	msgNoBattleYet   = text.Define("none has been", "まだ1つも解決していません")
)

package masters

import "example.com/tabletop/engine/text"

var msgWaitingAttack = text.Define("an attack that waits for an answer", "応答を待っている攻撃")

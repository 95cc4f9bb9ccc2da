package ochanoma

import (
	"encoding/json"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/ochanoma/internal/rules"
	"example.com/tabletop/engine/text"
)

// Side is one side of a damage calculation, as a person types it.
type Side struct {
	Sum     string // its ATK or DEF, added up
	Level   string // of its avatar
	Colours string // of its Niro and Niroim: "red,red,blue", "2 red blue" or "赤赤青"
}

// Calculation is a battle worked out with no game.
type Calculation struct {
	Steps text.Text       // the worksheet and its result, laid out
	Rules []engine.RuleID // those that shaped it
	State json.RawMessage // a state's last_battle, without the names
}

// Damage works a battle out under options given as NAME=VALUE pairs, which may be empty. Its errors
// are also Texts.
func Damage(attacker, defender Side, pairs string) (Calculation, error) {
	worked, err := rules.Calculate(rules.TypedSide(attacker), rules.TypedSide(defender), pairs)
	return Calculation(worked), err
}

package referee

import (
	"strings"

	"example.com/tabletop/engine/ochanoma"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
)

// Damage shows one Ochanoma damage calculation. Each option is NAME=VALUE.
func Damage(c Console, attacker, defender ochanoma.Side, options []string) error {
	worked, err := ochanoma.Damage(attacker, defender, strings.Join(options, " "))
	if err != nil {
		return err
	}
	if c.JSON {
		return announce.WriteJSON(c.Out, worked.State)
	}
	labels := make([]text.Text, len(worked.Rules))
	for i, rule := range worked.Rules {
		labels[i] = announce.Label(rule)
	}
	w := c.writer(c.Out)
	w.Block(worked.Steps)
	w.Say(msgDamageRules.With(text.Join(", ", labels...)))
	return nil
}

var msgDamageRules = text.Define("\nRules: {0}", "\nルール: {0}")

package lookup

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// optionsOf lists the options that change a rule: as chosen, if inForce is from the rule's own game,
// and otherwise at their defaults.
func optionsOf(rule *features.Rule, inForce []engine.Option) (options []engine.Option, chosen bool) {
	chosen = len(inForce) > 0 && strings.HasPrefix(string(inForce[0].Rule), rule.Game+".")
	if !chosen {
		inForce = nil
		for _, game := range games.All() {
			if game.Name() == rule.Game {
				inForce = game.Options()
			}
		}
	}
	for _, option := range inForce {
		if slices.Contains(rule.Options, option.Name) {
			options = append(options, option)
		}
	}
	return options, chosen
}

// valuesOf is NAME=VALUE for each of a rule's options.
func valuesOf(rule *features.Rule, inForce []engine.Option) []string {
	options, _ := optionsOf(rule, inForce)
	values := make([]string, len(options))
	for i, option := range options {
		values[i] = option.Name + "=" + option.Value
	}
	return values
}

// departure warns that the game is not played by the default which the rule's statement describes.
// It is nil if it is.
func departure(rule *features.Rule, inForce []engine.Option) text.Text {
	var changed []text.Raw
	defaults := valuesOf(rule, nil)
	for _, value := range valuesOf(rule, inForce) {
		if !slices.Contains(defaults, value) {
			changed = append(changed, text.Raw(value))
		}
	}
	if changed == nil {
		return nil
	}
	return msgChanged.With(text.And(changed...))
}

func describeOption(option engine.Option, chosen bool) text.Text {
	value := msgDefault
	if chosen {
		value = msgInForce
	}
	return text.Sentences(value.With(text.Raw(option.Name+"="+option.Value)), Takes(option))
}

// Takes says what values an option may have.
func Takes(option engine.Option) text.Text {
	switch {
	case option.Choices != nil:
		var choices []text.Raw
		for _, choice := range option.Choices {
			choices = append(choices, text.Raw(choice))
		}
		return msgChoices.With(text.Or(choices...))
	case option.IsList:
		return msgListLength.With(text.Num(option.Min), text.Num(option.Max))
	}
	return msgRange.With(text.Num(option.Min), text.Num(option.Max))
}

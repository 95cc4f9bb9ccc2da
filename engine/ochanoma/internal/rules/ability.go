package rules

import (
	"cmp"
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var (
	keyAbility = kit.AbilityKey(language)
	keyUse     = kit.EffectsKey(language, words.NewTerm("use", "使用 使用効果"), onUse, nil)
)

func (c *Card) compileAbilities() error {
	c.AddEffects(language, c.Value(keyUse), onUse)
	useFault := keyUse.Blame(c.checkClauses(c.Clauses))

	var usual *clause.Event
	if hasRareLimit(c.Kind) {
		usual = onUse
	}
	from := len(c.Clauses)
	err := c.AddAbility(language, c.Value(keyAbility), usual)
	abilityFault := keyAbility.Blame(cmp.Or(err, c.checkClauses(c.Clauses[from:])))

	c.rationed = c.Ration(onUse)
	// Cards have a part in what their player does, so each must be asked about every deed.
	c.Outward |= c.Own
	return errors.Join(useFault, abilityFault)
}

// HasUse reports whether the move `use` takes the card.
func (c *Card) HasUse() bool { return c.Uses() != nil }

// checkClauses finds a clause that could never work on a card of this kind.
func (c *Card) checkClauses(clauses []*clause.Clause) error {
	for _, own := range clauses {
		aboutSelf := own.Cards.Pick == clause.Self && own.Event != nil && own.Event.Shape == clause.OnCard
		inBattle := own.Event == nil || slices.Contains(battleEvents, own.Event) || own.Event == onDestroyed && c.Kind == Skill
		switch {
		case own.SpeaksOfHost():
			return words.Fail(words.CodeBadCard, msgNoHost)
		case aboutSelf || slices.Contains(workingKinds, c.Card.Kind):
		case hasRareLimit(c.Kind):
			return words.Fail(words.CodeBadCard, msgStaysInHand.With(own))
		case !inBattle:
			return words.Fail(words.CodeBadCard, msgOnlyInBattle.With(own))
		}
	}
	return nil
}

var (
	msgNoHost      = text.Define("Nothing is attached in this game, so there is no “host”. The card's player is “me”.", "このゲームに「装着先」はありません。カードの持ち主なら「自分」と書きます。")
	msgStaysInHand = text.Define(
		"A plant or a mineral stays in the hand until it is used, so this would never hold: {0}",
		"植物と鉱物は使うまで手札にあるため、次の条項は働きません: {0}")
	msgOnlyInBattle = text.Define(
		"This card works only once it has been put into a battle, so this would never hold: {0}",
		"このカードはバトルに出してから働くため、次の条項は働きません: {0}")
)

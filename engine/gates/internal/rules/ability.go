package rules

import (
	"cmp"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// The kinds of target.
const (
	APlayer   = clause.Player
	aCreature = clause.Creature
	anAlter   = clause.Alter
)

// Ability is clauses whose effects resolve together, on one target.
type Ability struct {
	Clauses []*clause.Clause
	clause.Aim
}

// Effects yields every effect, whatever its condition.
func (a Ability) Effects(yield func(clause.Effect) bool) {
	for _, c := range a.Clauses {
		for _, e := range c.Effects {
			if !yield(e) {
				return
			}
		}
	}
}

// moment is an event as the name of a trigger. Most are also keys, short for a trigger on the card itself.
type moment struct {
	event *clause.Event
	name  *words.Term
	key   *cards.Key
	rule  core.RuleID // that puts it on the stack
}

func keyMoment(event *clause.Event, name, japanese string, kinds []*words.Term, rule core.RuleID) moment {
	term := Vocabulary.Term(name, japanese)
	return moment{event, term, kit.EffectsKey(language, term, event, kinds), rule}
}

func otherMoment(event *clause.Event, japanese string) moment {
	return moment{event, words.NewTerm("on-"+event.Name, japanese), nil, ruleWhen}
}

var moments = []moment{
	keyMoment(onPlay, "on-play", "プレイ時 登場時", nil, ruleStack),
	keyMoment(onTurnStart, "on-keep", "キープ時 ターン開始時", fieldKinds, ruleKeep),
	keyMoment(onTurnEnd, "on-end", "ターン終了時 エンド時", fieldKinds, ruleEndOrder),
	keyMoment(onAttack, "on-attack", "攻撃時", creatures, RuleAttackDeclare),
	keyMoment(onAttacked, "on-defend", "防御時", creatures, ruleAttackTarget),
	keyMoment(onFight, "on-fight", "戦闘時", creatures, ruleAttackTarget),
	keyMoment(onFightEnd, "on-fight-end", "戦闘終了時", creatures, ruleAttackEnd),
	keyMoment(OnDestroyed, "on-destroyed", "破壊時", fieldKinds, ruleStack),
	otherMoment(onGate, "ゲート設置時"), otherMoment(onMove, "移動時"), otherMoment(onUse, "使用時"),
	otherMoment(onDiscard, "捨て札時"), otherMoment(onDraw, "ドロー時"), otherMoment(onRise, "ライズ時"),
	otherMoment(onEnter, "配置時"), otherMoment(onHit, "命中時"), otherMoment(onDamaged, "被ダメージ時"),
	otherMoment(onTargeted, "被対象時"),
}

func momentOf(event *clause.Event) *moment {
	return &moments[slices.IndexFunc(moments, func(m moment) bool { return m.event == event })]
}

func momentKeys() (keys []*cards.Key) {
	for _, m := range moments {
		if m.key != nil {
			keys = append(keys, m.key)
		}
	}
	return keys
}

// compileAbilities makes clauses of every key that holds effects.
func (c *Card) compileAbilities() (faults []error) {
	added := func(key *cards.Key, add func() error) {
		from := len(c.Clauses)
		err := add()
		faults = append(faults, key.Blame(cmp.Or(err, c.checkSelf(key, c.Clauses[from:]))))
	}
	for _, m := range append(slices.Clip(moments), moment{event: onUse, key: keyUse}) {
		if m.key != nil && c.Has(m.key) {
			added(m.key, func() error { c.AddEffects(language, c.Value(m.key), m.event); return nil })
		}
	}
	added(keyInBattle, c.compileInBattle)
	added(keyAbility, func() error {
		if c.Kind == KindSpell {
			return c.AddAbility(language, c.Value(keyAbility), onPlay)
		}
		return c.AddAbility(language, c.Value(keyAbility), nil)
	})
	return append(faults, keyUse.Blame(c.compileUse()), keyAbility.Blame(c.compilePlay()))
}

func (c *Card) compileInBattle() error {
	during := c.AddEffects(language, c.Value(keyInBattle), nil)
	if during == nil {
		return nil
	}
	if during.If != nil || slices.ContainsFunc(during.Effects, func(e clause.Effect) bool { return e.Action != clause.Boost }) {
		return badCard(msgInBattleBoosts)
	}
	during.If = clause.Condition{{{Left: clause.Amount{Moment: clause.TermBattle}, Op: clause.AtLeast, Right: clause.Amount{N: 1}}}}
	return nil
}

func (c *Card) compileUse() (err error) {
	c.Use, err = abilityOf(c.Triggers(onUse))
	if c.Use.Clauses == nil && (c.UseMana > 0 || c.UseTumble || c.UseQuick) {
		return badCard(msgCostWithoutUse)
	}
	c.Ration(onUse)
	return err
}

func (c *Card) compilePlay() (err error) {
	own := c.Triggers(onPlay)
	if c.Kind != KindSpell && len(own) > 1 { // each is a trigger of its own
		own = own[max(0, slices.IndexFunc(own, (*clause.Clause).TakesTarget)):][:1]
	}
	if c.Play, err = abilityOf(own); c.Attaches {
		c.Play = Ability{Aim: clause.Aim{Kinds: aCreature}}
	}
	return err
}

func abilityOf(clauses []*clause.Clause) (Ability, error) {
	aim, possible := language.AimOf(clauses...)
	if !possible {
		return Ability{}, badCard(clause.MsgTargetsClash)
	}
	return Ability{clauses, aim}, nil
}

// checkSelf finds a clause that could never work on a card of this kind.
func (c *Card) checkSelf(key *cards.Key, clauses []*clause.Clause) error {
	for _, own := range clauses {
		isSelf := own.Cards.Pick == clause.Self
		switch {
		case c.Kind == KindSpell && !worksOnSpell(own):
			return badCard(msgSpellDoesNotStay.With(own))
		case c.Kind == KindAlter && isSelf && slices.Contains(creatureEvents, own.Event):
			return badCard(msgOnlyForCreatures.With(text.Raw(own.Event.Name)))
		case own.Optional && isSelf && (own.Event == onUse || own.Event == onPlay && c.Kind == KindSpell):
			return badCard(msgChosenAlready)
		case !c.Attaches && own.SpeaksOfHost():
			return badCard(msgNoHost)
		}
		for _, e := range own.Effects {
			if fits := language.Reach(e); e.Who.Pick == clause.Self && fits&c.targetKind() == 0 && !e.Who.Buried && e.Action != clause.Discount {
				return badCard(msgNotOnSelf.With(e.Action.Term, fits, c.Kind, key.Name))
			}
		}
	}
	return nil
}

// worksOnSpell is for a clause about playing the card itself.
func worksOnSpell(c *clause.Clause) bool {
	if c.Form == clause.Standing {
		return !slices.ContainsFunc(c.Effects, func(e clause.Effect) bool { return e.Action != clause.Discount || e.Who.Pick != clause.Self })
	}
	return c.Cards.Pick == clause.Self && (c.Form == clause.Waiver || c.Event == onPlay || c.Event == onDiscard && c.Form == clause.Trigger)
}

var (
	msgCostWithoutUse = text.Define(
		"use-mana, use-tumble and use-quick describe a card's use, and this card has no use=\"EFFECTS\".",
		"use-mana、use-tumble、use-quick は使用効果の条件ですが、このカードには use=\"効果\" がありません。")
	msgInBattleBoosts = text.Define(
		"in-battle takes only boosts, such as “boost P/T self”, since it holds all through the battle phase.",
		"in-battle はバトルフェイズの間ずっと続くため、指定できるのは「強化 P/T 自身」のような強化だけです。")
	msgNotOnSelf = text.Define(
		"In {3}, “{0}” acts on {1}, so it cannot act on this {2} itself. The card's player is “me”.",
		"{3}の「{0}」は{1}に働く効果で、この{2}自身には使えません。カードの持ち主なら「自分」と書きます。")
	msgSpellDoesNotStay = text.Define("A spell does not stay on the field, so this would never hold: {0}", "スペルは場に残らないため、次の条項は働きません: {0}")
	msgOnlyForCreatures = text.Define("“{0}” is for creatures, and this is an alter. Name “host” or “my creatures”.", "「{0}」はクリーチャーの出来事ですが、これはオルターです。「装着先」か「自分のクリーチャー」と書いてください。")
	msgChosenAlready    = text.Define("“may” is for a trigger. A spell or a use is a choice already, and all its effects happen.", "「〜してもよい」は誘発する効果に使います。スペルと使用効果は、選んだ時点ですべて起こります。")
	msgNoHost           = text.Define("“host” is what a card is attached to, and this one lacks the key “attach”.", "「装着先」を使うには、このカードに「装着」（attach）の項目が必要です。")
)

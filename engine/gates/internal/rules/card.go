package rules

import (
	_ "embed"
	"errors"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Card is a declaration as the rules see it.
type Card struct {
	*cards.Card
	Size    int
	Stats   Stats
	Colours []Colour
	text    string

	Quick, pierce bool
	On            [moments]Ability
	InBattle      Stats

	Use                 Ability
	UseMana             int
	UseTumble, UseQuick bool
}

// Needs implements cards.Compiled: no card of this game names another.
func (*Card) Needs() []string { return nil }

func Compiled(declared *cards.Card) *Card { return declared.Compiled.(*Card) }

// moment is when a card's ability happens.
type moment uint8

const (
	OnPlay moment = iota
	onKeep
	onEnd
	onAttack
	onDefend
	onFight
	onFightEnd
	OnDestroyed
	moments
)

var (
	KindCreature = words.NewTerm("creature", "クリーチャー")
	KindAlter    = words.NewTerm("alter", "オルター")
	KindSpell    = words.NewTerm("spell", "スペル 呪文 魔法")

	creatures  = []*words.Term{KindCreature}
	fieldKinds = []*words.Term{KindCreature, KindAlter}

	keySize      = &cards.Key{Name: words.NewTerm("size", "サイズ コスト レベル cost level"), Type: cards.Number, Default: "0"}
	keyPower     = &cards.Key{Name: words.NewTerm("power", "パワー 攻撃力"), Type: cards.Number, Kinds: creatures, Default: "0"}
	keyToughness = &cards.Key{Name: words.NewTerm("toughness", "タフネス 防御力 耐久力 体力"), Type: cards.Number, Kinds: creatures}
	keyColour    = &cards.Key{Name: words.NewTerm("colour", "色 color"), Type: cards.Text, Takes: msgTakesColour, Read: spellColour, Say: sayColour}
	keyQuick     = &cards.Key{Name: words.NewTerm("quick", "クイック")}
	keyPierce    = &cards.Key{Name: words.NewTerm("pierce", "貫通"), Kinds: creatures}
	keyInBattle  = &cards.Key{
		Name: words.NewTerm("in-battle", "バトル中 バトルフェイズ中 戦闘中"), Type: cards.Text, Kinds: creatures,
		Takes: msgTakesBoost, Read: spellEffects, Say: sayEffects,
	}
	keyUse       = effectsKey(words.NewTerm("use", "使用 使用効果 起動"), fieldKinds)
	keyUseMana   = &cards.Key{Name: words.NewTerm("use-mana", "使用マナ"), Type: cards.Number, Kinds: fieldKinds}
	keyUseTumble = &cards.Key{Name: words.NewTerm("use-tumble", "使用タンブル"), Kinds: fieldKinds}
	keyUseQuick  = &cards.Key{Name: words.NewTerm("use-quick", "使用クイック"), Kinds: fieldKinds}
	keyText      = &cards.Key{Name: words.NewTerm("text", "テキスト 効果文"), Type: cards.Text}

	momentKeys = [moments]*cards.Key{
		OnPlay:      effectsKey(Vocabulary.Term("on-play", "プレイ時 登場時"), nil),
		onKeep:      effectsKey(Vocabulary.Term("on-keep", "キープ時 ターン開始時"), fieldKinds),
		onEnd:       effectsKey(Vocabulary.Term("on-end", "ターン終了時 エンド時"), fieldKinds),
		onAttack:    effectsKey(Vocabulary.Term("on-attack", "攻撃時"), creatures),
		onDefend:    effectsKey(Vocabulary.Term("on-defend", "防御時"), creatures),
		onFight:     effectsKey(Vocabulary.Term("on-fight", "戦闘時"), creatures),
		onFightEnd:  effectsKey(Vocabulary.Term("on-fight-end", "戦闘終了時"), creatures),
		OnDestroyed: effectsKey(Vocabulary.Term("on-destroyed", "破壊時"), fieldKinds),
	}
)

// starter is a set of our own, since the rulebook has no cards. It uses every key and every effect.
//
//go:embed starter.cards
var starter string

var Schema = &cards.Schema{
	Vocabulary: Vocabulary,
	Kinds:      []*words.Term{KindCreature, KindAlter, KindSpell},
	Keys: []*cards.Key{
		cards.JapaneseName, keySize, keyPower, keyToughness, keyColour, keyQuick, keyPierce,
		momentKeys[OnPlay], momentKeys[onKeep], momentKeys[onEnd], momentKeys[onAttack], momentKeys[onDefend],
		momentKeys[onFight], momentKeys[onFightEnd], momentKeys[OnDestroyed],
		keyInBattle, keyUse, keyUseMana, keyUseTumble, keyUseQuick, keyText,
	},
	Compile: compile,
	Starter: starter,
	Sample:  text.Define("card {0} creature size=2 power=3 toughness=2", "カード {0} クリーチャー サイズ=2 パワー=3 タフネス=2"),
}

func effectsKey(name *words.Term, kinds []*words.Term) *cards.Key {
	return &cards.Key{Name: name, Type: cards.Text, Kinds: kinds, Takes: msgTakesEffects, Read: spellEffects, Say: sayEffects}
}

func badCard(message text.Text) error { return words.Fail(words.CodeBadCard, message) }

func keyName(key *cards.Key) text.Text { return msgKeyName.With(text.Raw(key.Name.Name), key.Name) }

func compile(declared *cards.Card) (cards.Compiled, error) {
	c := &Card{
		Card: declared, Size: declared.Number(keySize), Colours: coloursOf(declared.Value(keyColour)), text: declared.Value(keyText),
		Stats: Stats{declared.Number(keyPower), declared.Number(keyToughness)},
		Quick: declared.Has(keyQuick), pierce: declared.Has(keyPierce),
		UseMana: declared.Number(keyUseMana), UseTumble: declared.Has(keyUseTumble), UseQuick: declared.Has(keyUseQuick),
	}
	var faults []error
	if c.Kind == KindCreature && c.Stats.Toughness == 0 {
		faults = append(faults, keyToughness.Blame(badCard(msgNoToughness)))
	}
	for when, key := range momentKeys {
		var err error
		c.On[when], err = c.ability(key)
		faults = append(faults, key.Blame(err))
	}
	return c, errors.Join(append(faults, keyUse.Blame(c.compileUse()), keyInBattle.Blame(c.compileInBattle()))...)
}

func (c *Card) compileUse() (err error) {
	if !c.Has(keyUse) && (c.UseMana > 0 || c.UseTumble || c.UseQuick) {
		return badCard(msgCostWithoutUse)
	}
	c.Use, err = c.ability(keyUse)
	return err
}

func (c *Card) compileInBattle() error {
	effects, err := readEffects(c.Value(keyInBattle))
	for _, e := range effects {
		if e.Action.Term != TermBoost || e.who != termSelf {
			return badCard(msgInBattleBoosts)
		}
		c.InBattle = c.InBattle.plus(e.Boost)
	}
	return err
}

// ability reads a key's effects, and works out what their one target may be.
func (c *Card) ability(key *cards.Key) (Ability, error) {
	effects, err := readEffects(c.Value(key))
	a := Ability{Effects: effects}
	for _, e := range effects {
		switch {
		case e.who == termSelf && e.Action.fits&c.targetKind() == 0:
			return a, badCard(msgNotOnSelf.With(keyName(key), e.Action.Term, e.Action.fits, c.Kind))
		case e.who != termTarget:
		case a.Targets == 0:
			a.Targets = e.Action.fits
		case a.Targets&e.Action.fits == 0:
			return a, badCard(msgTargetsClash.With(keyName(key)))
		default:
			a.Targets &= e.Action.fits
		}
	}
	return a, err
}

// targetKind is what the card is once on the field; a spell is never there.
func (c *Card) targetKind() targetKinds {
	switch c.Kind {
	case KindCreature:
		return aCreature
	case KindAlter:
		return anAlter
	}
	return 0
}

func (t *Table) readDeclared(line *words.Line) (*Card, error) {
	declared, err := t.Cards.Read(line)
	if err != nil {
		return nil, err
	}
	return Compiled(declared), nil
}

type (
	Run  = kit.Run[*Card]
	Runs = kit.Runs[*Card]
)

// orDeclareAs adds another way to declare the card at which a line stopped, if it is unknown.
func orDeclareAs(err error, way *text.Phrase, line *words.Line) error {
	if unknown, ok := errors.AsType[*words.Error](err); ok && unknown.Code == words.CodeUnknownCard {
		unknown.Message = text.Sentences(unknown.Message, way.With(text.Raw(Vocabulary.Spell(words.Clip(line.Peek().Raw)))))
	}
	return err
}

var (
	msgTakesColour  = text.Define("the name of a colour, or several with commas", "色の名前（複数ならカンマで区切る）")
	msgTakesBoost   = text.Define("“boost P/T self”", "「強化 P/T 自身」")
	msgTakesEffects = text.Define(
		"effects joined by “;”: damage, life, draw or mana N WHO; destroy, tumble or rise WHO; boost P/T WHO [battle]; win; lose. WHO is self, target, me or opponent",
		"「;」で区切った効果（ダメージ・ライフ・ドロー・マナ＋数＋相手先、破壊・タンブル・ライズ＋相手先、強化 P/T＋相手先 [バトル]、勝利、敗北。相手先は自身・対象・自分・相手）")
	msgKeyName     = text.Define("{0}", "{1}（{0}）")
	msgNoToughness = text.Define(
		"A creature needs toughness, which takes a whole number from 1: at 0 it would be destroyed as it entered.",
		"クリーチャーにはタフネス（toughness）が必要で、1以上の整数を指定します。0では場に出た途端に破壊されます。")
	msgCostWithoutUse = text.Define(
		"use-mana, use-tumble and use-quick describe a card's use, and this card has no use=\"EFFECTS\".",
		"use-mana、use-tumble、use-quick は使用効果の条件ですが、このカードには use=\"効果\" がありません。")
	msgInBattleBoosts = text.Define(
		"in-battle takes only “boost P/T self”, since it holds all through the battle phase.",
		"in-battle はバトルフェイズの間ずっと続くため、指定できるのは「強化 P/T 自身」だけです。")
	msgNotOnSelf = text.Define(
		"In {0}, “{1}” acts on {2}, so it cannot act on this {3} itself. The card's player is “me”.",
		"{0}の「{1}」は{2}に働く効果で、この{3}自身には使えません。カードの持ち主なら「自分」と書きます。")
	msgTargetsClash = text.Define(
		"The effects of {0} share one target, and nothing suits them all.",
		"{0}の効果は1つの対象を共有しますが、すべてに当てはまる対象がありません。")
)

package rules

import (
	_ "embed"
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/clause"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Card is a declaration as the rules see it.
type Card struct {
	*cards.Card
	kit.Abilities
	Size    int
	Stats   Stats
	Colours []Colour
	text    string

	Quick, pierce, Attaches bool
	Play                    Ability // what a spell does, or else what a target that is named in playing it is for

	Use                 Ability
	UseMana             int
	UseTumble, UseQuick bool
}

// Needs implements cards.Compiled: no card of this game is made of others.
func (*Card) Needs() []string { return nil }

func Compiled(declared *cards.Card) *Card { return declared.Compiled.(*Card) }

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
	keyAttach    = &cards.Key{Name: words.NewTerm("attach", "装着 付与"), Kinds: []*words.Term{KindAlter}}
	keyInBattle  = kit.EffectsKey(language, words.NewTerm("in-battle", "バトル中 バトルフェイズ中 戦闘中"), nil, creatures)
	keyAbility   = kit.AbilityKey(language)
	keyUse       = kit.EffectsKey(language, words.NewTerm("use", "使用 使用効果 起動"), onUse, fieldKinds)
	keyUseMana   = &cards.Key{Name: words.NewTerm("use-mana", "使用マナ"), Type: cards.Number, Kinds: fieldKinds}
	keyUseTumble = &cards.Key{Name: words.NewTerm("use-tumble", "使用タンブル"), Kinds: fieldKinds}
	keyUseQuick  = &cards.Key{Name: words.NewTerm("use-quick", "使用クイック"), Kinds: fieldKinds}
	keyText      = &cards.Key{Name: words.NewTerm("text", "テキスト 効果文"), Type: cards.Text}
)

// starter is a set of our own, since the rulebook has no cards.
//
//go:embed starter.cards
var starter string

var Schema = &cards.Schema{
	Vocabulary: Vocabulary,
	Kinds:      []*words.Term{KindCreature, KindAlter, KindSpell},
	Keys: slices.Concat(
		[]*cards.Key{cards.JapaneseName, keySize, keyPower, keyToughness, keyColour, keyQuick, keyPierce}, momentKeys(),
		[]*cards.Key{keyInBattle, keyUse, keyUseMana, keyUseTumble, keyUseQuick, keyText, cards.Tags, keyAttach, keyAbility, cards.Count}),
	Compile: compile,
	Starter: starter,
	Sample:  text.Define("card {0} creature size=2 power=3 toughness=2", "カード {0} クリーチャー サイズ=2 パワー=3 タフネス=2"),
	Usual:   usual,
}

func badCard(message text.Text) error { return words.Fail(words.CodeBadCard, message) }

func compile(declared *cards.Card) (cards.Compiled, error) {
	c := &Card{
		Card: declared, Size: declared.Number(keySize), Colours: coloursOf(declared.Value(keyColour)), text: declared.Value(keyText),
		Stats: Stats{declared.Number(keyPower), declared.Number(keyToughness)},
		Quick: declared.Has(keyQuick), pierce: declared.Has(keyPierce), Attaches: declared.Has(keyAttach),
		UseMana: declared.Number(keyUseMana), UseTumble: declared.Has(keyUseTumble), UseQuick: declared.Has(keyUseQuick),
	}
	var faults []error
	if c.Kind == KindCreature && c.Stats.Toughness == 0 {
		faults = append(faults, keyToughness.Blame(badCard(msgNoToughness)))
	}
	return c, errors.Join(append(faults, c.compileAbilities()...)...)
}

// targetKind is what the card is once on the field; a spell is never there.
func (c *Card) targetKind() clause.Kinds {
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
	msgTakesColour = text.Define("the name of a colour, or several with commas", "色の名前（複数ならカンマで区切る）")
	msgNoToughness = text.Define(
		"A creature needs toughness, which takes a whole number from 1: at 0 it would be destroyed as it entered.",
		"クリーチャーにはタフネス（toughness）が必要で、1以上の整数を指定します。0では場に出た途端に破壊されます。")
)

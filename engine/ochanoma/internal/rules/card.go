package rules

import (
	_ "embed"
	"errors"
	"slices"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Kind is a kind of card. The first four are also the shared decks.
type Kind uint8

const (
	Niro Kind = iota
	Niroim
	Plant
	Mineral
	Avatar
	Tech
	Facility
	item
	Equipment
	Skill
)

const DeckCount = Mineral + 1

var KindTerms = []*words.Term{
	TermNiro, TermNiroim, TermPlant, TermMineral, TermAvatar,
	words.NewTerm("tech", "技術"), words.NewTerm("facility", "施設"), words.NewTerm("item", "アイテム"),
	words.NewTerm("equipment", "装備"), termSkill,
}

func KindOf(name *words.Term) Kind { return Kind(slices.Index(KindTerms, name)) }

// Drawn reports whether cards of this kind come from a deck, and so may be hidden.
func (k Kind) Drawn() bool { return k < DeckCount }

// PaysATK reports whether the ATK on cards of this kind can be spent.
func (k Kind) PaysATK() bool { return k == Niro || k == Niroim }

// Counted says "3 plants".
func (k Kind) Counted(n int) text.Text {
	switch k {
	case Niro:
		return msgCountNiro.With(text.Num(n))
	case Niroim:
		return msgCountNiroim.With(text.Num(n))
	case Plant:
		return msgCountPlants.With(text.Num(n))
	}
	return msgCountMinerals.With(text.Num(n))
}

func kinds(some ...Kind) (terms []*words.Term) {
	for _, kind := range some {
		terms = append(terms, KindTerms[kind])
	}
	return terms
}

func numberKey(name, forms string, worksOn []*words.Term) *cards.Key {
	return &cards.Key{Name: words.NewTerm(name, forms), Type: cards.Number, WorksOn: worksOn}
}

var (
	workingKinds  = kinds(Avatar, Tech, Facility, item, Equipment)
	fightingKinds = slices.Concat(kinds(Niro, Niroim), workingKinds, kinds(Skill))
	allButAvatars = kinds(Niro, Niroim, Plant, Mineral, Tech, Facility, item, Equipment, Skill)
)

// Any kind may have any key, as one spreadsheet holds them all.
var (
	keyLevel       = numberKey("level", "レベル AVATARレベル lv", kinds(Avatar))
	keyATK         = numberKey("atk", "攻撃力 攻撃 attack", fightingKinds)
	keyDEF         = numberKey("def", "防御力 防御 defence defense", fightingKinds)
	keyMana        = numberKey("mana", "マナ", kinds(Niroim, Avatar))
	keyPrice       = numberKey("price", "価格 値段 プライス", allButAvatars)
	keyRare        = numberKey("rare", "レア度 レア レアリティ rarity", kinds(Plant, Mineral))
	keyColour      = &cards.Key{Name: words.NewTerm("colour", "色 属性 color"), Type: cards.Choice, Choices: colourTerms, ListedBy: optionRing, WorksOn: kinds(Niro, Niroim, Skill)}
	keyGives       = &cards.Key{Name: words.NewTerm("gives", "付与 付与属性 属性付与"), Type: cards.Choice, Choices: colourTerms, ListedBy: optionRing, WorksOn: allButAvatars}
	keyNeeds       = &cards.Key{Name: words.NewTerm("needs", "材料 合成材料 設置材料 習得材料 製造材料"), Type: cards.Text, Takes: msgTakesNeeds, Read: spellNeeds, Show: showNeeds}
	keyCost        = numberKey("cost", "消費MANA 消費マナ コスト", kinds(Skill))
	keyWeapon      = &cards.Key{Name: words.NewTerm("weapon", "武器属性 武器"), Type: cards.Text, Show: showWeapon, WorksOn: kinds(Equipment)}
	keyRequires    = &cards.Key{Name: words.NewTerm("requires", "要求武器属性 要求武器"), Type: cards.Text, Show: showWeapon, WorksOn: slices.Concat(workingKinds, kinds(Skill))}
	keyIncome      = numberKey("income", "収益", workingKinds)
	keyMining      = numberKey("mining", "採掘", workingKinds)
	keyGathering   = numberKey("gathering", "採取", workingKinds)
	keyPlantRare   = numberKey("plant-rare", "植物レア 植物RARE 植物レア度", workingKinds)
	keyMineralRare = numberKey("mineral-rare", "鉱物レア 鉱物RARE 鉱物レア度", workingKinds)
	keyTrade       = &cards.Key{Name: words.NewTerm("trade", "交換 取引"), Type: cards.Flag, WorksOn: workingKinds}
	keyText        = &cards.Key{Name: words.NewTerm("text", "効果 テキスト カード効果"), Type: cards.Text}
)

//go:embed starter.cards
var starter string

var Schema = &cards.Schema{
	Vocabulary: Vocabulary,
	Kinds:      KindTerms,
	Keys: []*cards.Key{
		cards.JapaneseName, keyLevel, keyATK, keyDEF, keyMana, keyPrice, keyRare, keyColour, keyGives, keyNeeds,
		keyCost, keyWeapon, keyRequires, keyIncome, keyMining, keyGathering, keyPlantRare, keyMineralRare,
		keyTrade, cards.Count, keyText, keyUse, cards.Tags, keyAbility,
	},
	Compile: compile,
	Starter: starter,
	Sample:  text.Define("card {0} niro atk=1 price=1", "カード {0} ニロ 攻撃力=1 価格=1"),
	Usual: cards.Usual{
		Headings: []cards.Heading{
			{Key: keyATK, Also: words.NewTerm("attack-power", "attack-points power パワー")},
			{Key: keyDEF, Also: words.NewTerm("守備力", "守備")},
			{Key: keyCost, Also: words.NewTerm("mana-cost", "マナコスト 必要マナ")},
			{Key: keyColour, Also: words.NewTerm("element", "attribute エレメント")},
			{Key: keyNeeds, Also: words.NewTerm("recipe", "materials ingredients レシピ 素材")},
		},
		Kinds: []cards.Kind{
			{Kind: KindTerms[Skill], Also: words.NewTerm("magic", "spell 魔法 呪文 スペル マジック")},
			{Kind: KindTerms[Tech], Also: words.NewTerm("technology", "")},
			{Kind: KindTerms[Facility], Also: words.NewTerm("building", "建物")},
		},
		Grades:     cards.Heading{Key: keyRare, Also: words.NewTerm("rarity", "レアリティ レア度")},
		EffectKeys: effectKeys, Ability: keyAbility, Text: keyText, MayRead: language.MayRead,
	},
}

// effectKeys gives effects with no moment to the use of a card that does nothing else. A skill's
// boost holds in its battle, as an ability.
func effectKeys(kind *words.Term, _ func(*cards.Key) bool) []*cards.Key {
	if hasRareLimit(KindOf(kind)) {
		return []*cards.Key{keyUse, keyAbility}
	} else if kind == termSkill {
		return []*cards.Key{keyAbility, keyUse}
	}
	return []*cards.Key{keyAbility}
}

// Card is a declared card, with its values ready for the rules. As a Text it is its name.
type Card struct {
	*cards.Card
	kit.Abilities
	effects
	Kind                           Kind
	Level, Mana, Price, Rare, Cost int
	Colour, Gives                  Colour
	weapon, Requires               weapon
	Recipe                         *recipe // nil for a card that cannot be crafted
	Limited                        bool    // only `count` copies exist
	Count                          int
	text                           string
	rationed                       bool // its own clause says how often it can be used
}

func CardOf(declared *cards.Card) *Card { return declared.Compiled.(*Card) }

func compile(declared *cards.Card) (cards.Compiled, error) {
	c := &Card{
		Card: declared,
		effects: effects{
			ATK: declared.Number(keyATK), DEF: declared.Number(keyDEF), Income: declared.Number(keyIncome),
			Extra:  [DeckCount]int{Plant: declared.Number(keyGathering), Mineral: declared.Number(keyMining)},
			rarer:  [DeckCount]int{Plant: declared.Number(keyPlantRare), Mineral: declared.Number(keyMineralRare)},
			Trades: declared.Has(keyTrade),
		},
		Kind:  KindOf(declared.Kind),
		Level: 1, Mana: declared.Number(keyMana), Price: declared.Number(keyPrice),
		Rare: declared.Number(keyRare), Cost: declared.Number(keyCost),
		Colour: Colour(declared.Value(keyColour)), Gives: Colour(declared.Value(keyGives)),
		weapon: weaponOf(declared.Value(keyWeapon)), Requires: weaponOf(declared.Value(keyRequires)),
		Limited: declared.Has(cards.Count), Count: declared.Number(cards.Count),
		text: declared.Value(keyText),
	}
	if declared.Has(keyLevel) {
		c.Level = declared.Number(keyLevel)
	}
	var err error
	if declared.Has(keyNeeds) {
		c.Recipe, err = parseNeeds(declared.Value(keyNeeds))
	}
	return c, errors.Join(err, c.compileAbilities())
}

// Needs implements cards.Compiled.
func (c *Card) Needs() []string {
	var names []string
	if c.Recipe != nil {
		for _, m := range c.Recipe.materials {
			names = append(names, m.name)
		}
	}
	return names
}

// Uncounted implements cards.Counting.
func (c *Card) Uncounted(need string) (name string) {
	for _, m := range c.Recipe.materials {
		if m.name != need {
			continue
		}
		if name = m.counted.name; name == "" {
			break
		}
	}
	return name
}

// Typed is the card's name as a suggested line must write it.
func (c *Card) Typed() text.Text {
	return text.Lazy(func(lang text.Lang) string { return Vocabulary.Spell(c.In(lang)) })
}

// weapon is a weapon type, or "" for none. Any word will do; the common ones have two languages.
type weapon string

var commonWeapons = []*words.Term{
	words.NewTerm("sword", "剣"), words.NewTerm("bow", "弓"), words.NewTerm("staff", "杖"),
	words.NewTerm("axe", "斧"), words.NewTerm("spear", "槍"), words.NewTerm("hammer", "槌"),
}

func weaponOf(name string) weapon {
	word := words.New(name)
	if common := words.Find(word, commonWeapons...); common != nil {
		return weapon(common.Name)
	}
	return weapon(word.Key)
}

func showWeapon(spelled string, lang text.Lang, _ func(string) string) string {
	if common := words.Find(words.New(spelled), commonWeapons...); common != nil {
		return common.In(lang)
	}
	return spelled
}

// In implements text.Text.
func (w weapon) In(lang text.Lang) string {
	return text.Raw(showWeapon(string(w), lang, nil)).In(lang)
}

var (
	msgCountNiro     = text.Define("{0} Niro", "ニロ{0}枚")
	msgCountNiroim   = text.Define("{0} Niroim", "ニロイム{0}枚")
	msgCountPlants   = text.Define("{0} {0|plant|plants}", "植物{0}枚")
	msgCountMinerals = text.Define("{0} {0|mineral|minerals}", "鉱物{0}枚")
	msgTakesNeeds    = text.Define("a list with commas, such as \"2 Wood, ATK 1, PRICE 1\"", "「木×2、ATK1、PRICE1」のようにカンマで区切った材料")
)

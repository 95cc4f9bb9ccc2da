package rules

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// targetKinds is a set of the things that an effect can act on.
type targetKinds uint8

const (
	APlayer targetKinds = 1 << iota
	aCreature
	anAlter
)

// In implements text.Text.
func (s targetKinds) In(lang text.Lang) string {
	var names []text.Text
	for bit, name := range []text.Text{msgAPlayer, msgACreature, msgAnAlter} {
		if s&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return text.Or(names...).In(lang)
}

// action is one kind of effect.
type action struct {
	Term    *words.Term
	fits    targetKinds
	numbers int
	signed  bool
	form    string
}

var actions = []*action{
	{TermDamage, APlayer | aCreature, 1, false, "damage N WHO"},
	{TermLife, APlayer, 1, true, "life N WHO"},
	{TermDraw, APlayer, 1, false, "draw N WHO"},
	{TermMana, APlayer, 1, true, "mana N WHO"},
	{TermDestroy, aCreature | anAlter, 0, false, "destroy WHO"},
	{termTumble, aCreature | anAlter, 0, false, "tumble WHO"},
	{TermRise, aCreature | anAlter, 0, false, "rise WHO"},
	{TermBoost, aCreature, 2, true, "boost P/T WHO [battle]"},
	{TermWin, 0, 0, false, "win"},
	{TermLose, 0, 0, false, "lose"},
}

// Effect is one thing that an ability does, such as "damage 3 target".
type Effect struct {
	Action     *action
	who        *words.Term // nil for win and lose
	Amount     int
	Boost      Stats
	battleOnly bool
}

// Ability is a list of effects that resolve together.
type Ability struct {
	Effects []Effect
	Targets targetKinds // what its target may be; empty if it takes none
}

func spellEffects(written string) (string, error) {
	effects, err := readEffects(written)
	return spellAll(effects, text.English), err
}

func sayEffects(spelled string, lang text.Lang) string {
	effects, _ := readEffects(spelled) // checked when declared
	return spellAll(effects, lang)
}

func spellAll(effects []Effect, lang text.Lang) string {
	spelled := make([]string, len(effects))
	for i, e := range effects {
		spelled[i] = e.spell(lang)
	}
	return strings.Join(spelled, "; ")
}

func (e Effect) spell(lang text.Lang) string {
	parts := []string{e.Action.Term.In(lang)}
	switch e.Action.numbers {
	case 1:
		parts = append(parts, strconv.Itoa(e.Amount))
	case 2:
		parts = append(parts, e.Boost.In(text.English))
	}
	if e.who != nil {
		parts = append(parts, e.who.In(lang))
	}
	if e.battleOnly {
		parts = append(parts, termBattle.In(lang))
	}
	return strings.Join(parts, " ")
}

func readEffects(written string) ([]Effect, error) {
	var effects []Effect
	for part := range strings.FieldsFuncSeq(written, func(c rune) bool { return strings.ContainsRune(";；,，、。", c) }) {
		line, err := words.Phrase(part, words.Lexicon{Vocabulary: Vocabulary})
		if err != nil {
			return nil, err
		}
		if line.Done() {
			continue
		}
		e, err := readEffect(line)
		if err != nil {
			return nil, err
		}
		effects = append(effects, e)
	}
	return effects, nil
}

// readEffect takes its parts in any order, which serves "damage 3 target" and 対象に3ダメージ alike.
func readEffect(line *words.Line) (e Effect, err error) {
	var numbers []int
	for !line.Done() && err == nil {
		word := line.Peek()
		named := slices.IndexFunc(actions, func(a *action) bool { return a.Term.Matches(word) })
		who := words.Find(word, termSelf, termTarget, termMe, termOpponent)
		switch {
		case named >= 0 && e.Action == nil:
			e.Action = actions[named]
			line.Next()
		case who != nil && e.who == nil:
			e.who = who
			line.Next()
		case line.Take(termBattle):
			e.battleOnly = true
		case numbers == nil && (word.IsNumber() || word.IsMark("+") || word.IsMark("-")):
			numbers, err = readNumbers(line)
		default:
			err = badCard(msgStrayWord.With(word))
		}
	}
	if err == nil {
		err = e.complete(numbers)
	}
	return e, err
}

func (e *Effect) complete(numbers []int) error {
	a := e.Action
	switch {
	case a == nil:
		return badCard(msgNoAction)
	case len(numbers) != a.numbers, (e.who == nil) != (a.fits == 0), e.battleOnly && a.Term != TermBoost:
		return badCard(msgEffectForm.With(text.Raw(a.form)))
	case a.numbers == 1 && numbers[0] < 0 && !a.signed:
		return badCard(msgNotNegative.With(a.Term))
	case (e.who == termMe || e.who == termOpponent) && a.fits&APlayer == 0:
		return badCard(msgNotOnPlayer.With(a.Term, a.fits))
	case a.numbers == 1:
		e.Amount = numbers[0]
	case a.numbers == 2:
		e.Boost = Stats{numbers[0], numbers[1]}
	}
	return nil
}

// readNumbers reads N or P/T, each with or without a sign.
func readNumbers(line *words.Line) ([]int, error) {
	var numbers []int
	for len(numbers) == 0 || line.TakeMark("/") {
		negative := !line.TakeMark("+") && line.TakeMark("-")
		n, err := line.Number()
		if err != nil {
			return nil, err
		}
		if negative {
			n = -n
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

var (
	msgAPlayer     = text.Define("a player", "プレイヤー")
	msgACreature   = text.Define("a creature", "クリーチャー")
	msgAnAlter     = text.Define("an alter", "オルター")
	msgStrayWord   = text.Define("“{0}” has no place in that effect.", "「{0}」はこの効果には入りません。")
	msgNoAction    = text.Define("One part does not say which effect it is.", "どの効果なのかが書かれていない部分があります。")
	msgEffectForm  = text.Define("That effect is written “{0}”.", "この効果は「{0}」の形で書きます。")
	msgNotNegative = text.Define("“{0}” takes no negative number.", "「{0}」に負の数は指定できません。")
	msgNotOnPlayer = text.Define("“{0}” acts on {1}, so its WHO is self or target.", "「{0}」は{1}に働く効果なので、相手先は「自身」か「対象」です。")
)

// Package options reads and spells the rulings and settings that the players can choose.
package options

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Option is a choice among terms, of which the first is the default, a list, or else a number.
type Option struct {
	Name              *words.Term
	Choices           []*words.Term
	List              *List
	Default, Min, Max int // for a number; a list's length has the same bounds
	Rule              string
	Meaning           text.Text
	Question          text.Text // for one that the rulebook has the players choose before each game
}

// Choice makes an option whose first choice is its default.
func Choice[R ~string](name, forms string, rule R, meaning text.Text, choices ...*words.Term) *Option {
	return &Option{Name: words.NewTerm(name, forms), Rule: string(rule), Meaning: meaning, Choices: choices}
}

// Number makes an option that takes any number that can be typed.
func Number[R ~string](name, forms string, rule R, meaning text.Text, usual int) *Option {
	return &Option{Name: words.NewTerm(name, forms), Rule: string(rule), Meaning: meaning, Default: usual, Max: words.MaxNumber}
}

// AtLeast bounds a number from below.
func (o *Option) AtLeast(least int) *Option {
	o.Min = least
	return o
}

// AtMost bounds a number from above.
func (o *Option) AtMost(most int) *Option {
	o.Max = most
	return o
}

// Asked has a terminal put a question before the game. It numbers the choices from 1.
func (o *Option) Asked(question text.Text) *Option {
	o.Question = question
	return o
}

// Values holds a value for each of a game's options. It is never changed in place.
type Values struct {
	options []*Option
	values  []int
	lists   map[*Option][]*words.Term // those that were chosen
}

// Defaults is every option at its default.
func Defaults(options []*Option) Values {
	v := Values{options: options, values: make([]int, len(options))}
	for i, option := range options {
		v.values[i] = option.Default
	}
	return v
}

// Number is the value of a numeric option.
func (v Values) Number(option *Option) int { return v.values[slices.Index(v.options, option)] }

// Is reports whether that choice is in force.
func (v Values) Is(option *Option, choice *words.Term) bool {
	return option.Choices[v.Number(option)] == choice
}

// Value spells the value in force.
func (v Values) Value(option *Option) string {
	if option.List != nil {
		return option.List.Spell(v.Items(option))
	}
	if option.Choices != nil {
		return option.Choices[v.Number(option)].Name
	}
	return strconv.Itoa(v.Number(option))
}

// Spell writes options as NAME=VALUE; with none named, all of them.
func (v Values) Spell(options ...*Option) string {
	if len(options) == 0 {
		options = v.options
	}
	pairs := make([]string, len(options))
	for i, option := range options {
		pairs[i] = option.Name.Name + "=" + v.Value(option)
	}
	return strings.Join(pairs, " ")
}

// Read returns the values after a line of NAME=VALUE, and the options that it named.
func (v Values) Read(line *words.Line) (Values, []*Option, error) {
	next := Values{v.options, slices.Clone(v.values), v.lists}
	var named []*Option
	for len(named) == 0 || !line.Done() {
		option := v.named(line.Peek())
		if option == nil {
			return v, nil, v.unknown(line)
		}
		line.Next()
		changed, err := next.take(option, line)
		if err != nil {
			return v, nil, err
		}
		if !slices.Contains(named, option) {
			named = append(named, option)
		} else if changed {
			return v, nil, words.Fail(words.CodeAmbiguous, msgTwice.With(text.Raw(option.Name.Name)))
		}
		line.TakeMark(",")
	}
	return next, named, nil
}

func (v Values) named(w words.Word) *Option {
	for _, option := range v.options {
		if option.Name.Matches(w) {
			return option
		}
	}
	return nil
}

// take reads what follows an option's name into values that nobody else holds yet.
func (v *Values) take(option *Option, line *words.Line) (changed bool, err error) {
	if !line.TakeMark("=") || line.Done() {
		return false, words.Fail(words.CodeBadOption, msgNoValue.With(text.Raw(option.Name.Name), option.takes()))
	}
	if option.List == nil {
		value := &v.values[slices.Index(v.options, option)]
		before := *value
		*value, err = option.read(line)
		return *value != before, err
	}
	items, err := v.readList(option, line)
	changed = !SameItems(items, v.Items(option))
	lists := map[*Option][]*words.Term{}
	maps.Copy(lists, v.lists)
	lists[option], v.lists = items, lists
	return changed, err
}

func (v Values) unknown(line *words.Line) error {
	if len(v.options) == 0 {
		return words.Fail(words.CodeBadOption, msgNoOptions)
	}
	if line.Done() {
		return line.Missing(msgPair)
	}
	var forms []string
	var names []text.Raw
	for _, option := range v.options {
		forms = append(forms, words.Forms(option.Name)...)
		names = append(names, text.Raw(option.Name.Name))
	}
	return line.Unknown(words.CodeBadOption, msgUnknown.With(line.Peek(), text.And(names...)), forms)
}

func (o *Option) read(line *words.Line) (int, error) {
	name, value := text.Raw(o.Name.Name), line.Peek()
	value.Quoted = false
	n, err := value.Number()
	fits := err == nil && value.IsNumber() && n >= o.Min && n <= o.Max
	if o.Choices != nil {
		n = slices.Index(o.Choices, words.Find(value, o.Choices...))
		fits = n >= 0
	}
	if !fits {
		return 0, line.Unknown(words.CodeBadOption, msgBadValue.With(name, o.takes(), value), words.Forms(o.Choices...))
	}
	line.Next()
	return n, nil
}

func (o *Option) takes() text.Text {
	if o.List != nil {
		return msgListOf.With(text.Num(o.Min), text.Num(o.Max), text.Raw(o.List.Spell(o.List.Usual)))
	}
	if o.Choices != nil {
		return text.Or(o.Choices...)
	}
	return msgRange.With(text.Num(o.Min), text.Num(o.Max))
}

var (
	msgBadValue  = text.Define("The option {0} takes {1}, not “{2}”.", "オプション{0}に「{2}」は指定できません。指定できるのは{1}です。")
	msgNoOptions = text.Define("This game has no options.", "このゲームにオプションはありません。")
	msgNoValue   = text.Define("The option {0} needs “=” and a value: {1}.", "オプション{0}には「=」と値（{1}）が必要です。")
	msgPair      = text.Define("NAME=VALUE", "「名前=値」")
	msgRange     = text.Define("a number from {0} to {1}", "{0}から{1}までの数")
	msgTwice     = text.Define("The option {0} is given two different values.", "オプション{0}に異なる値が2つ指定されています。")
	msgUnknown   = text.Define("This game has no option “{0}”. It has {1}.", "このゲームに「{0}」というオプションはありません。あるのは{1}です。")
)

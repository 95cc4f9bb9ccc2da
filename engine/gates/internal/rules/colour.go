package rules

import (
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Colour is a colour's English name if it has one, and otherwise its folded word.
type Colour string

func colourOf(name string) Colour {
	word := words.New(name)
	if known := words.Find(word, knownColours...); known != nil {
		return Colour(known.Name)
	}
	return Colour(word.Key)
}

func (c Colour) known() *words.Term { return words.Find(words.Word{Key: string(c)}, knownColours...) }

// In implements text.Text.
func (c Colour) In(lang text.Lang) string {
	if known := c.known(); known != nil {
		return known.In(lang)
	}
	return text.Raw(words.Clip(string(c))).In(lang)
}

func (c Colour) String() string { return string(c) }

func (c Colour) Spell() string {
	if c.known() != nil {
		return string(c)
	}
	return words.Quote(string(c))
}

// readColour takes any word that could be nothing else.
func (t *Table) readColour(line *words.Line) (Colour, error) {
	if known := line.TakeAny(knownColours...); known != nil {
		return Colour(known.Name), nil
	}
	word := line.Peek()
	switch {
	case word.Key == "" || !word.Quoted && Vocabulary.Spell(word.Raw) != word.Raw:
		return "", line.Expected(msgAColour, words.Forms(knownColours...))
	case !word.Quoted && (t.Cards.Knows(word.Key) || line.Seats.Find(word) != words.Nobody):
		return "", words.Fail(words.CodeAmbiguous, msgNameAsColour.With(word))
	}
	return colourOf(line.Next().Raw), nil
}

func spellColour(name string) (string, error) {
	if word := words.New(name); words.None.Matches(word) || word.Key == "無色" {
		return "", nil
	}
	return string(colourOf(name)), nil
}

func sayColour(spelled string, lang text.Lang) string {
	if known := Colour(spelled).known(); known != nil {
		return known.In(lang)
	}
	return spelled
}

var (
	msgAColour      = text.Define("a colour, such as red or blue", "色（赤、青など）")
	msgNameAsColour = text.Define(
		"“{0}” is a card or a player, and a gate has only a colour. If it is a colour too, put it in quotes.",
		"「{0}」はカードかプレイヤーの名前ですが、ゲートに指定するのは色です。色の名前でもあるなら引用符で囲んでください。")
)

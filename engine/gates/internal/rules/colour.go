package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/talk"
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

// hasColour reports whether a colour has a name, or a gate or a card that is of it.
func (t *Table) hasColour(c Colour) bool {
	return c.known() != nil || t.Players[0].Gates.Index(c) >= 0 || t.Players[1].Gates.Index(c) >= 0 ||
		slices.ContainsFunc(t.Cards.All(), func(card *cards.Card) bool { return slices.Contains(Compiled(card).Colours, c) })
}

// newColour takes a word for a gate's colour, unless it is likelier to be something else.
func (t *Table) newColour(thing *talk.Thing) (Colour, error) {
	word, c := thing.Word, colourOf(thing.Word.Raw)
	if word.Quoted || t.hasColour(c) {
		return c, nil
	}
	doubt := words.Fail(words.CodeUnknownWord, msgIsItAColour.With(word, text.Raw(words.Quote(words.Clip(word.Raw)))))
	if nearest := words.Nearest(word, words.Forms(knownColours...)); nearest != "" && utf8.RuneCountInString(word.Key) > 2 {
		doubt.Nearest = verbGate.Name + " " + nearest
		return "", doubt
	}
	if thing.Known || hasVerbEnding(word.Key) || Vocabulary.Spell(word.Raw) != word.Raw {
		return "", doubt
	}
	return c, nil
}

func hasVerbEnding(key string) bool {
	last, _ := utf8.DecodeLastRuneInString(key)
	return unicode.Is(unicode.Hiragana, last) && !strings.HasSuffix(key, "いろ") || strings.HasSuffix(key, "ing") || strings.HasSuffix(key, "ed")
}

// readColour reads a colour on a `set` line: any word that could be nothing else.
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

var (
	noColour       = words.NewTerm("colourless", "無色 colorless")
	betweenColours = strings.NewReplacer("/", ",", "+", ",", "&", ",", ";", ",", " and ", ",", "と", ",")
)

// coloursOf reads a card's list of colours.
func coloursOf(value string) (colours []Colour) {
	for item := range strings.SplitSeq(strings.ReplaceAll(words.Fold(value), "、", ","), ",") {
		for _, name := range splitColours(item) {
			word := words.New(name)
			if c := colourOf(name); c != "" && !words.None.Matches(word) && !noColour.Matches(word) && !slices.Contains(colours, c) && len(colours) <= MaxColours {
				colours = append(colours, c)
			}
		}
	}
	return colours
}

// splitColours parts "red/teal", "red blue" and 赤青, but leaves "dark red" and "N/A" whole.
func splitColours(item string) []string {
	isKnown := func(name string) bool { return colourOf(name).known() != nil }
	if names := strings.Split(betweenColours.Replace(item), ","); len(names) > 1 && slices.ContainsFunc(names, isKnown) {
		return names
	}
	for _, names := range [][]string{strings.Fields(item), strings.Split(item, "")} {
		if !slices.ContainsFunc(names, func(name string) bool { return !isKnown(name) }) {
			return names
		}
	}
	return []string{item}
}

func spellColour(value string) (string, error) {
	var names []string
	for _, c := range coloursOf(value) {
		names = append(names, string(c))
	}
	return strings.Join(names, ","), nil
}

func sayColour(spelled string, lang text.Lang) string {
	names := strings.Split(spelled, ",")
	for i, name := range names {
		if known := Colour(name).known(); known != nil {
			names[i] = known.In(lang)
		}
	}
	return strings.Join(names, ",")
}

// LackedColour is one of a card's colours that the player needs a gate of and has none, or "".
func (t *Table) LackedColour(seat int, colours []Colour) Colour {
	for _, colour := range colours {
		if t.Options.Is(optionColour, choiceMatch) && t.Players[seat].Gates.Index(colour) < 0 {
			return colour
		}
	}
	return ""
}

// coloursAsJudged follows the log's format. In format 1, all of "red,blue" was the name of one colour.
func (c *Card) coloursAsJudged(r *core.Report) []Colour {
	if r.Has(core.SeveralColours) {
		return c.Colours
	}
	if word := words.New(c.Typed(keyColour)); word.Key != "" && word.Key != "無色" && !words.None.Matches(word) {
		return []Colour{colourOf(word.Raw)}
	}
	return nil
}

var (
	msgAColour      = text.Define("a colour, such as red or blue", "色（赤、青など）")
	msgIsItAColour  = text.Define("Which colour is the gate? If “{0}” is one, put it in quotes: gate {1}", "ゲートは何色ですか？「{0}」が色の名前なら、引用符で囲んでください: ゲート {1}")
	msgNameAsColour = text.Define(
		"“{0}” is a card or a player, and a gate has only a colour. If it is a colour too, put it in quotes.",
		"「{0}」はカードかプレイヤーの名前ですが、ゲートに指定するのは色です。色の名前でもあるなら引用符で囲んでください。")
)

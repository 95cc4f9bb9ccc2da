package options

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// List is what an option takes whose value is several different words, in order.
type List struct {
	Usual    []*words.Term
	Known    []*words.Term // those with a name in both languages; the players may add any other word
	Reserved []*words.Term // but these
}

// longestItem is in characters, and keeps a word of the players' own within a table's column.
const longestItem = 20

// Listing makes an option that takes a list. AtLeast and AtMost bound its length.
func Listing[R ~string](name, forms string, rule R, meaning text.Text, list List) *Option {
	return &Option{Name: words.NewTerm(name, forms), Rule: string(rule), Meaning: meaning, List: &list, Max: words.MaxNumber}
}

// Items is the list in force. It must not be changed.
func (v Values) Items(option *Option) []*words.Term {
	if items, chosen := v.lists[option]; chosen {
		return items
	}
	return option.List.Usual
}

// SameItems reports whether two lists name the same words in the same order.
func SameItems(a, b []*words.Term) bool {
	return slices.EqualFunc(a, b, func(a, b *words.Term) bool { return a.Name == b.Name })
}

// Spell writes a list as a line must.
func (l *List) Spell(items []*words.Term) string {
	names := make([]string, len(items))
	for i, item := range items {
		if names[i] = item.Name; !slices.Contains(l.Known, item) && l.looksMisspelt(words.New(item.Name)) {
			names[i] = words.Quote(item.Name)
		}
	}
	return strings.Join(names, ",")
}

func (l *List) looksMisspelt(w words.Word) bool {
	return words.Nearest(w, words.Forms(l.Known...)) != ""
}

// readList reads words up to the next option.
func (v Values) readList(o *Option, line *words.Line) (items []*words.Term, err error) {
	for !line.Done() && !line.Ahead(1).IsMark("=") && v.named(line.Peek()) == nil && len(items) <= o.Max {
		if line.TakeMark(",") {
			continue
		}
		for _, w := range pieces(line.Peek()) {
			item, err := o.readItem(w, line)
			if err != nil {
				return nil, err
			}
			if words.Find(words.New(item.Name), items...) != nil {
				return nil, words.Fail(words.CodeBadOption, msgItemTwice.With(text.Raw(o.Name.Name), item))
			}
			items = append(items, item)
		}
		line.Next()
	}
	if len(items) < o.Min || len(items) > o.Max {
		return nil, words.Fail(words.CodeBadOption, msgBadLength.With(text.Raw(o.Name.Name), o.takes()))
	}
	return items, nil
}

// pieces takes apart a whole list that was put in quotes.
func pieces(w words.Word) (found []words.Word) {
	parts := strings.FieldsFunc(norm.NFKC.String(w.Raw), func(c rune) bool { return c == ',' || c == '、' })
	if len(parts) < 2 {
		return []words.Word{w}
	}
	for _, part := range parts {
		found = append(found, words.New(strings.TrimSpace(part)))
	}
	return found
}

func (o *Option) readItem(w words.Word, line *words.Line) (*words.Term, error) {
	plain, name := words.Word{Key: w.Key}, strings.ToLower(norm.NFKC.String(w.Raw))
	if known := words.Find(plain, o.List.Known...); known != nil {
		return known, nil
	}
	switch {
	case !isPlainWord(name) || words.Find(plain, o.List.Reserved...) != nil:
		return nil, words.Fail(words.CodeBadOption, msgBadItem.With(text.Raw(o.Name.Name), w, text.Num(longestItem)))
	case !w.Quoted && o.List.looksMisspelt(w):
		meant := words.Nearest(w, words.Forms(o.List.Known...))
		err := words.Fail(words.CodeBadOption, msgMisspeltItem.With(w, text.Raw(meant)))
		if line.Peek() == w {
			err.Nearest = line.Replacing(1, meant)
		}
		return nil, err
	}
	return words.NewTerm(name, ""), nil
}

func isPlainWord(name string) bool {
	first, _ := utf8.DecodeRuneInString(name)
	isOdd := func(c rune) bool { return !unicode.IsLetter(c) && c != '-' }
	return unicode.IsLetter(first) && !strings.ContainsFunc(name, isOdd) && utf8.RuneCountInString(name) <= longestItem
}

var (
	msgBadItem = text.Define(
		"“{1}” cannot stand in the option {0}. A name of your own is one word of up to {2} letters, and must not mean “none”.",
		"オプション{0}に「{1}」は使えません。独自の名前は、数字や記号を含まない{2}文字までの1語にしてください（「なし」を表す語は不可）。")
	msgBadLength    = text.Define("The option {0} takes {1}.", "オプション{0}に指定できるのは{1}です。")
	msgItemTwice    = text.Define("The option {0} names {1} twice.", "オプション{0}に{1}が2回出てきます。")
	msgListOf       = text.Define("{0} to {1} different words with commas between them, such as {2}", "カンマで区切った{0}〜{1}個の異なる語（例: {2}）")
	msgMisspeltItem = text.Define(
		"“{0}” looks like a slip for “{1}”. If it is a name of your own, put it in quotes.",
		"「{0}」は「{1}」の誤りかもしれません。独自の名前なら引用符で囲んでください。")
)

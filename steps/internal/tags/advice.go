package tags

import (
	"regexp"
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

// refuse says what to write instead, where the meaning is plain.
func refuse(typed, plain string) error {
	words := regexp.MustCompile(tagPattern+`|&+|\|+|\S`).FindAllString(plain, -1)
	var forms []text.Raw
	for _, missing := range []string{and, or} { // `@a @b` may mean either
		if meant := translate(words, missing); meant != nil {
			forms = append(forms, text.Raw(`--tags "`+meant.String()+`"`))
		}
	}
	problem := msgBadTags.With(text.Raw(typed))
	if forms != nil {
		problem = text.Sentences(problem, msgWrite.With(text.Or(slices.Compact(forms)...)))
	}
	return text.Error{Text: text.Join("\n", problem, text.Text(msgSyntax))}
}

const (
	not, and, or      = "~", "&&", ","
	opening, closing  = "(", ")"
	mostWords, widest = 100, 16 // taking brackets out can double the alternatives each time
)

// operator is what a word does in Cucumber's syntax or a programming language's, or "" for a tag.
func operator(word string) string {
	switch strings.ToLower(word) {
	case "~", "!", "-", "not":
		return not
	case "&&", "&", "and":
		return and
	case ",", "||", "|", "or":
		return or
	case "(", "[", "{":
		return opening
	case ")", "]", "}":
		return closing
	}
	return ""
}

// translator reads Cucumber's expressions, and godog's with slips in them.
type translator struct {
	words   []string
	missing string // the operator to assume between two tags
	lost    bool
}

// translate is nil if it cannot tell what was meant.
func translate(words []string, missing string) Expression {
	// Quotation marks are left in by cmd.exe.
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "'" || word == `"` })
	joins := func(word string) bool { return operator(word) == and || operator(word) == or }
	words = slices.CompactFunc(words, func(a, b string) bool { return joins(a) && operator(a) == operator(b) })
	if len(words) > 0 && joins(words[0]) {
		words = words[1:]
	}
	if len(words) > 0 && joins(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	if len(words) > mostWords {
		return nil
	}
	t := &translator{words: words, missing: missing}
	if e := t.either(false); !t.lost && len(t.words) == 0 {
		return e
	}
	return nil
}

func (t *translator) take(wanted string) bool {
	if t.lost || len(t.words) == 0 {
		return false
	}
	next := operator(t.words[0])
	if next == wanted {
		t.words = t.words[1:]
	}
	return next == wanted || wanted == t.missing && (next == "" || next == not || next == opening)
}

// either reads alternatives. A negation is carried down to the tags, which swaps "and" with "or".
func (t *translator) either(negated bool) Expression {
	e := t.all(negated)
	for t.take(or) {
		e = t.join(e, t.all(negated), negated)
	}
	return e
}

func (t *translator) all(negated bool) Expression {
	e := t.operand(negated)
	for t.take(and) {
		e = t.join(e, t.operand(negated), !negated)
	}
	return e
}

func (t *translator) operand(negated bool) Expression {
	switch {
	case t.take(not):
		return t.operand(!negated)
	case t.take(opening):
		e := t.either(negated)
		t.lost = !t.take(closing)
		return e
	case len(t.words) == 0 || !isTag(t.words[0]):
		t.lost = true
		return nil
	}
	tag := strings.TrimRight(t.words[0], `'"`)
	t.words = t.words[1:]
	return Expression{{newTerm(tag, negated)}}
}

func (t *translator) join(a, b Expression, both bool) (e Expression) {
	if !both {
		return slices.Concat(a, b)
	}
	if len(a)*len(b) > widest {
		t.lost = true
		return nil
	}
	for _, left := range a {
		for _, right := range b {
			e = append(e, slices.Concat(left, right))
		}
	}
	return e
}

var (
	msgBadTags = text.Define("--tags cannot read “{0}”.", "--tags に「{0}」は指定できません。")
	msgSyntax  = text.Define(
		`It takes godog's syntax: "~@wip" for not, "@a && @b" for and, "@a,@b" for or, and no brackets.`,
		`書き方はgodogと同じです。否定は "~@wip"、両方は "@a && @b"、どちらかは "@a,@b" と書き、かっこは使えません。`)
	msgWrite = text.Define("Write {0}.", "{0} と書いてください。")
)

package words

import (
	"slices"
	"strings"
	"unicode"

	"example.com/tabletop/engine/text"
)

// Term is a word of the line language, in all its forms. As a Text it is its English name or its
// first Japanese form.
type Term struct {
	Name     string
	Japanese []string
	keys     []string
}

// NewTerm makes a term that belongs to no vocabulary. Its other forms are separated by spaces; an
// ASCII one is another English spelling.
func NewTerm(name, forms string) *Term {
	t := &Term{Name: name, keys: []string{Fold(name)}}
	t.add(forms)
	return t
}

func (t *Term) add(forms string) {
	for form := range strings.FieldsSeq(forms) {
		if key := Fold(form); !slices.Contains(t.keys, key) {
			t.keys = append(t.keys, key)
			if !isASCII(form) {
				t.Japanese = append(t.Japanese, form)
			}
		}
	}
}

// In implements text.Text.
func (t *Term) In(lang text.Lang) string {
	if lang == text.Japanese && len(t.Japanese) > 0 {
		return t.Japanese[0]
	}
	return t.Name
}

// Keys lists its forms, folded.
func (t *Term) Keys() []string { return t.keys }

// Matches reports whether the word is a form of the term.
func (t *Term) Matches(w Word) bool { return !w.Quoted && slices.Contains(t.keys, w.Key) }

// Find returns the term that a word is a form of, or nil.
func Find(w Word, terms ...*Term) *Term {
	for _, t := range terms {
		if t.Matches(w) {
			return t
		}
	}
	return nil
}

// Verb is a term that starts a line.
type Verb struct {
	*Term
	Usages    []Usage
	Everyone  bool // `all:` may say it
	Verbatim  bool // what follows is new names or free text, so it is not cut into known words
	WholeLine bool // what follows is another line or a remark, so it is taken exactly as typed
}

// Usage is one form of a verb, for help and for errors. A test types both examples after
// `players Aki Ben` and the Given lines, and expects the same table from each.
type Usage struct {
	Form, Meaning     text.Text
	Given             string // lines, separated by "\n"
	Example, Japanese string
}

// NewUsage makes a Usage.
func NewUsage(form, meaning text.Text, given, example, japanese string) Usage {
	return Usage{Form: form, Meaning: meaning, Given: given, Example: example, Japanese: japanese}
}

// As gives the usage an example in each language.
func (u Usage) As(example, japanese string) Usage {
	u.Example, u.Japanese = example, japanese
	return u
}

// After gives the lines that come before the example.
func (u Usage) After(given string) Usage {
	u.Given = given
	return u
}

// Vocabulary is the terms of one game, on top of the General ones.
type Vocabulary struct {
	// Token reports whether a folded word is a name that needs no declaring, such as a playing card.
	Token func(key string) bool
	// Tokens lists those names in their one spelling, for completion.
	Tokens func() []string

	parent *Vocabulary
	verbs  []*Verb
	terms  []*Term
	byVerb map[string]*Verb
	known  map[string]bool
}

// General holds the words of every game.
var General = &Vocabulary{byVerb: map[string]*Verb{}, known: map[string]bool{}}

// Terms that every game shares.
var (
	None = General.Term("none", "なし 無し")
	All  = General.Term("all", "全員 みんな")
	Yes  = General.Term("yes", "はい あり 有り true")
	No   = General.Term("no", "いいえ なし 無し false")
	Try  = General.Verb("try", "試す 試しに 試し ためす", Verb{})
	Now  = General.Verb("now", "今 いま 今すぐ", Verb{})
)

// NewVocabulary starts a game's vocabulary.
func NewVocabulary() *Vocabulary {
	return &Vocabulary{parent: General, byVerb: map[string]*Verb{}, known: map[string]bool{}}
}

// Term adds a term, or more forms to the term that has this name already.
func (v *Vocabulary) Term(name, forms string) *Term {
	t := Find(Word{Key: Fold(name)}, v.terms...)
	if t == nil || t.Name != name {
		t = NewTerm(name, "")
		v.terms = append(v.terms, t)
	}
	t.add(forms)
	for _, key := range t.keys {
		v.known[key] = true
	}
	return t
}

// Verb adds a verb.
func (v *Vocabulary) Verb(name, forms string, verb Verb) *Verb {
	verb.Term = NewTerm(name, forms)
	v.verbs = append(v.verbs, &verb)
	for _, key := range verb.keys {
		v.known[key], v.byVerb[key] = true, &verb
	}
	return &verb
}

// Leading puts these verbs first for help, in this order. The order in which they were added is
// Go's order of initialisation, which is not that of the source.
func (v *Vocabulary) Leading(verbs ...*Verb) *Vocabulary {
	others := slices.DeleteFunc(v.verbs, func(verb *Verb) bool { return slices.Contains(verbs, verb) })
	v.verbs = slices.Concat(verbs, others)
	return v
}

// VerbTerms lists the same verbs as terms, since some also serve inside a line.
func (v *Vocabulary) VerbTerms() []*Term {
	terms := make([]*Term, len(v.verbs))
	for i, verb := range v.verbs {
		terms[i] = verb.Term
	}
	return terms
}

// Terms lists this vocabulary's own terms, other than verbs.
func (v *Vocabulary) Terms() []*Term { return v.terms }

// AllVerbs lists its verbs, then the general ones.
func (v *Vocabulary) AllVerbs() []*Verb {
	if v.parent == nil {
		return v.verbs
	}
	return slices.Concat(v.verbs, v.parent.verbs)
}

// FindVerb returns the verb that a word is a form of, or nil.
func (v *Vocabulary) FindVerb(w Word) *Verb {
	if w.Quoted {
		return nil
	}
	if verb := v.byVerb[w.Key]; verb != nil || v.parent == nil {
		return verb
	}
	return v.parent.FindVerb(w)
}

// Knows reports whether a key is a form of any term or verb.
func (v *Vocabulary) Knows(key string) bool {
	return v.known[key] || v.parent != nil && v.parent.Knows(key)
}

// Spell writes a name so that it reads back as that name, in quotes only where it must be.
func (v *Vocabulary) Spell(name string) string {
	for i, c := range name {
		if !unicode.IsLetter(c) && (i == 0 || !unicode.IsDigit(c) && c != '-' && c != '_' && c != '\'') {
			return Quote(name)
		}
	}
	key := Fold(name)
	if key == "" || v.Knows(key) || isTimes(key) || isMark(key) || isParticle(key) || v.Token != nil && v.Token(key) {
		return Quote(name)
	}
	return name
}

// Say is a line in its English spelling, as a Text whose Japanese has the Japanese terms.
func (v *Vocabulary) Say(line string) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		if lang == text.English {
			return text.Raw(line).In(lang)
		}
		parts, verbSeen, quoted := strings.Split(line, " "), false, false
		for i, part := range parts {
			word := Word{Key: part}
			verb, term := v.FindVerb(word), Find(word, v.terms...)
			if term == nil {
				term = Find(word, General.terms...)
			}
			switch {
			case quoted:
			case part == "all:":
				parts[i] = All.In(lang) + ":"
			case verb != nil && (!verbSeen || term == nil):
				parts[i], verbSeen = verb.In(lang), verb != Try && verb != Now
			case term != nil:
				parts[i] = term.In(lang)
			}
			quoted = quoted != ((strings.Count(part, `"`)-strings.Count(part, `\"`))%2 == 1)
		}
		return text.Raw(strings.Join(parts, " ")).In(lang)
	})
}

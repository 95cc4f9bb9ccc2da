package words

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine/text"
)

type nameList []string

func (n nameList) Knows(key string) bool {
	return slices.ContainsFunc(n, func(name string) bool { return Fold(name) == key })
}

// The engine adds the real commands.
var _ = General.Verb("set", "設定", Verb{})

func testLexicon(t *testing.T) Lexicon {
	t.Helper()
	v := NewVocabulary()
	v.Term("hand", "手札")
	v.Term("end", "エンド")
	v.Term("joker", "ジョーカー")
	seats, err := NewSeats(v, []Word{New("Aki"), New("ベン")})
	if err != nil {
		t.Fatal(err)
	}
	return Lexicon{v, seats, nameList{"Wolf", "Big Bear", "AS", "木", "木の実", "石", "ファイア・ボール", "赤", "赤石", "石炭", "炭"}}
}

// spelled shows a line as it was understood.
func spelled(l *Line) string {
	var parts []string
	if l.Try {
		parts = append(parts, "try")
	}
	if l.Speaker >= 0 {
		parts = append(parts, l.Seats[l.Speaker].Name+":")
	} else if l.Speaker == Everyone {
		parts = append(parts, "all:")
	}
	for parts = append(parts, l.Verb.Name); !l.Done(); {
		parts = append(parts, l.Next().Key)
	}
	return strings.Join(parts, " ")
}

func TestEveryWayOfTypingReadsAsOneLine(t *testing.T) {
	for want, ways := range map[string][]string{
		"set wolf as": {
			"SET   Wolf AS # why not", "ｓｅｔ　Ｗｏｌｆ　ＡＳ　＃メモ", "set Wolf, AS", "設定 Wolf あｓ", "WolfをASに設定", "WolfをASに設定する。", "せｔ Wolf AS",
		},
		"Aki: set wolf big bear":     {`aki: set Wolf "big  bear"`, "ＡＫＩ：set Wolf 「Big Bear」", "AkiがWolfを”Big Bear”に設定"},
		"try ベン: set":                {"try ベン: set", "ベン: try set", "試しにベンが設定", "try ﾍﾞﾝ:set"},
		"set ベン / wolf . 2":          {"set ベン/Wolf.2", "set ベン's Wolf.2", "set ベン’s Wolf.2", "設定 ベン・Wolf。２", "ベンのWolf。2を設定"},
		"set wolf ファイア/ボ-ル":          {"Wolfをファイア・ボールに設定"},
		"set 木の実 木 x3 石":             {"設定 木の実 木×3 石", "木の実と木3枚と石を設定", "設定 木の実 木 ｘ３ 石"},
		"set 3 木":                    {"3枚の木を設定", "設定3木"},
		"set wolf x12":               {"Wolf12枚に設定"},
		"set aki hand - = 2":         {"set Aki hand -= 2", "set Aki hand-=2", "設定 Aki hand ー＝２", "set Aki hand −＝ 2"},
		`set aki new-card = 2 / 4 #`: {`set Aki New-Card=2/4 "#"`},
		"set wolf-cub 竜王":            {"set Wolf-Cub 竜王", "Wolf-Cub 竜王を設定"},
	} {
		for _, typed := range ways {
			var l Line
			if err := l.Read(typed, testLexicon(t)); err != nil {
				t.Errorf("%s: %v", typed, err)
			} else if got := spelled(&l); got != want {
				t.Errorf("%s reads as %q, not %q", typed, got, want)
			}
		}
	}
}

func TestALineThatCouldBeMisreadIsAnError(t *testing.T) {
	for typed, want := range map[string]Code{
		"設定赤石炭":                             CodeAmbiguous, // 赤 石炭, or 赤石 炭
		"Aki: ベン: set":                      CodeAmbiguous,
		"Cho: set":                          CodeUnknownPlayer,
		"Aki:":                              CodeIncomplete,
		`set "Wolf`:                         CodeOpenQuote,
		"set \xff":                          CodeBadText,
		"setWolf":                           CodeUnknownWord,
		"set " + strings.Repeat("x", 1<<16): CodeLimit,
		"設定" + strings.Repeat("木", MostCuts+1): CodeLimit,
	} {
		var l Line
		var got *Error
		if err := l.Read(typed, testLexicon(t)); !errors.As(err, &got) || got.Code != want {
			t.Errorf("%s: got %v, want %s", Clip(typed), err, want)
		}
	}
}

func TestAnErrorOffersTheNearestLine(t *testing.T) {
	for typed, want := range map[string]string{
		"ste Wolf ベン/Wolf.2": "set Wolf ベン/Wolf.2",
		"try Akl: set":       "try Aki: set",
		"WolfをASに設貞":         "Wolfを ASに 設定",
		"zzzzzz":             "",
	} {
		var l Line
		var got *Error
		if err := l.Read(typed, testLexicon(t)); !errors.As(err, &got) || got.Nearest != want {
			t.Errorf("%s: got %+v, want %q", typed, got, want)
		}
	}
}

func TestASpelledNameReadsBackAsItself(t *testing.T) {
	lexicon := testLexicon(t)
	for _, name := range []string{
		"Wolf", "Big Bear", `say "hi"`, `back\slash\`, `\u0041`, "a#b", "＃1", "a:b", "a=b", "a,b", "「x」", "”x”", "end", "none", "x3", "12",
		"ー", "の", "\x1b[2J", "a\u202eb", "two\nlines", "Dr.X/2", "ジョーカー",
	} {
		lexicon.Names = nameList{name}
		var l Line
		typed := "set " + lexicon.Vocabulary.Spell(name)
		if err := l.Read(typed, lexicon); err != nil || l.Next().Raw != name || !l.Done() {
			t.Errorf("%q is spelled %s, which reads as %+v (%v)", name, typed, l.words, err)
		}
		if text.Raw(typed).In(text.English) != typed {
			t.Errorf("%q would put a control character in a log", name)
		}
	}
}

func TestNumbersStopAtTheLimit(t *testing.T) {
	for typed, want := range map[string]bool{"1000000": true, "１２": true, "1000001": false, "99999999999999999999": false, "-1": false, "+1": false, "x3": false} {
		l, err := Phrase(typed, testLexicon(t))
		if err == nil {
			_, err = l.Number()
		}
		if (err == nil) != want {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

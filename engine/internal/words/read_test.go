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

func testLexicon(t *testing.T) Lexicon {
	t.Helper()
	v := NewVocabulary()
	with := v.Term("with", "材料")
	v.Term("hand", "手札")
	v.Verb("attack", "攻撃", Verb{Singular: true, Frame: []Role{{Particles: "で が", Needed: true}, {Particles: "を に"}}})
	v.Verb("craft", "製造", Verb{Frame: []Role{{Particles: "を"}, {Particles: "で", Marker: with}}})
	v.Verb("end", "ターンエンド エンド", Verb{Bare: true})
	v.Verb("phase", "フェイズ", Verb{})
	v.Verb("set", "設定", Verb{})
	v.Verb("joker", "ジョーカー", Verb{Opens: "で"})
	v.Term("destroy", "破壊")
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
		"attack wolf as": {
			"ATTACK   Wolf AS # why not", "ａｔｔａｃｋ　Ｗｏｌｆ　ＡＳ　＃メモ", "attack Wolf, AS", "攻撃 Wolf あｓ",
			"WolfでASを攻撃", "ASをWolfで攻撃する。", "Wolf で AS に 攻撃", "攻撃 Wolfで AS", "あったｃｋ Wolf AS",
		},
		"Aki: attack wolf big bear":  {`aki: attack Wolf "big  bear"`, "ＡＫＩ：attack Wolf 「Big Bear」", "AkiがWolfで”Big Bear”を攻撃"},
		"try ベン: end":                {"try ベン: end", "ベン: try end", "試しにベンがターンエンド", "試す ベン ターンエンド", "try ﾍﾞﾝ:end"},
		"all: end":                   {"all: end", "全員ターンエンド", "全員がターンエンドです"},
		"phase エンド":                  {"エンドフェイズ", "フェイズ エンド"},
		"attack wolf ベン / wolf . 2":  {"attack Wolf ベン/Wolf.2", "attack Wolf ベン's Wolf.2", "attack Wolf ベン’s Wolf.2", "攻撃 Wolf ベン・Wolf。２", "WolfでベンのWolf。2を攻撃"},
		"attack wolf ファイア/ボ-ル":       {"Wolfでファイア・ボールを攻撃"},
		"craft 木の実 材料 木 x3 石":        {"木×3と石で木の実を製造", "木3枚、石で木の実を製造", "製造 木の実 材料 木 ｘ３ 石", "木3枚と石を材料に木の実を製造"},
		"craft 木の実 材料 3 木":           {"3枚の木で木の実を製造", "木の実を製造 材料 3 木", "3枚の木を使って木の実を製造", "木の実を3枚の木を払って製造", "製造木の実材料3木"},
		"craft 木 材料 wolf x12":        {"Wolf12枚で木を製造"},
		"set aki hand - = 2":         {"set Aki hand -= 2", "set Aki hand-=2", "設定 Aki hand ー＝２", "set Aki hand −＝ 2"},
		"joker 破壊 wolf":              {"ジョーカーでWolfを破壊", "ジョーカー破壊Wolf"},
		`set aki new-card = 2 / 4 #`: {`set Aki New-Card=2/4 "#"`},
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
		"攻撃赤石炭":                             CodeAmbiguous,  // 赤 石炭, or 赤石 炭
		"ASを攻撃":                             CodeIncomplete, // not "attack AS", where it would be the attacker
		"WolfでASを石を攻撃":                      CodeAmbiguous,
		"WolfとASで攻撃":                        CodeAmbiguous, // not "attack Wolf AS"
		"Wolf、ASで攻撃":                        CodeAmbiguous,
		"WolfとAS攻撃":                         CodeAmbiguous,
		"WolfからASを攻撃":                       CodeAmbiguous,
		"Wolfを攻撃 AS":                        CodeUnknownWord,
		"ベン 攻撃":                             CodeUnknownWord,
		"Aki: ベン: end":                      CodeAmbiguous,
		"Cho: end":                          CodeUnknownPlayer,
		"Aki:":                              CodeIncomplete,
		`attack "Wolf`:                      CodeOpenQuote,
		"attack \xff":                       CodeBadText,
		"attackWolf":                        CodeUnknownWord,
		"end " + strings.Repeat("x", 1<<16): CodeLimit,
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
		"atack Wolf ベン/Wolf.2": "attack Wolf ベン/Wolf.2",
		"try Akl: end":         "try Aki: end",
		"WolfでASを功撃":           "Wolfで ASを 攻撃",
		"Aki end":              "Aki: end",
		"ned":                  "end",
		"zzzzzz":               "",
	} {
		var l Line
		var got *Error
		if err := l.Read(typed, testLexicon(t)); !errors.As(err, &got) || got.Nearest != want {
			t.Errorf("%s: got %+v, want %q", typed, got, want)
		}
	}
}

func TestAnUnknownWordIsCutOutOfItsSentence(t *testing.T) {
	var l Line
	if err := l.Read("Wolfで竜王を攻撃", testLexicon(t)); err != nil || spelled(&l) != "attack wolf 竜王" {
		t.Errorf("got %v, %+v", err, l.words)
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
		typed := "attack " + lexicon.Vocabulary.Spell(name)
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

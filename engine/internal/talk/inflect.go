package talk

import (
	"strings"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/words"
)

// inflect gives the other forms of a verb that can tell of a move. A form that cannot, such as
// 出せば, is left unknown.
func inflect(verb string, add func(form string, r role)) {
	if words.IsPlain(verb) {
		inflectEnglish(verb, add)
	} else {
		conjugate(verb, add)
	}
}

var irregular = map[string][]string{
	"draw": {"drew", "drawn"}, "take": {"took", "taken"}, "give": {"gave", "given"}, "go": {"went", "gone"},
	"make": {"made"}, "build": {"built"}, "buy": {"bought"}, "sell": {"sold"}, "pay": {"paid"}, "lay": {"laid"},
	"break": {"broke", "broken"}, "choose": {"chose", "chosen"}, "bring": {"brought"}, "swing": {"swung"},
	"strike": {"struck"}, "fight": {"fought"}, "dig": {"dug"}, "spend": {"spent"}, "send": {"sent"}, "keep": {"kept"},
	"get": {"got"}, "throw": {"threw", "thrown"}, "wear": {"wore", "worn"}, "show": {"shown"}, "learn": {"learnt"},
	"shoot": {"shot"}, "run": {"ran"}, "lose": {"lost"}, "hold": {"held"}, "blow": {"blew"}, "deal": {"dealt"},
	"come": {"came"}, "sit": {"sat"}, "stick": {"stuck"}, "weave": {"wove"}, "feed": {"fed"}, "sling": {"slung"}, "fling": {"flung"}, "hide": {"hid"},
	"begin": {"began"}, "fall": {"fell"}, "eat": {"ate"}, "burn": {"burnt"}, "win": {"won"}, "slay": {"slew"}, "become": {"became"}, "hit": {"hit"}, "cast": {"cast"}, "put": {"put"}, "undo": {"undid"},
}

func inflectEnglish(verb string, add func(string, role)) {
	stem, last := strings.TrimSuffix(verb, "e"), verb[len(verb)-1:]
	stems := []string{stem, verb + last} // the last letter may be doubled
	if last == "y" {
		add(verb[:len(verb)-1]+"ies", inflected)
	}
	add(verb+"s", inflected)
	add(stem+"es", inflected)
	for _, stem := range stems {
		add(stem+"ed", inflected|past)
		add(stem+"ing", inflected|progressive)
	}
	for _, form := range irregular[verb] {
		add(form, past)
	}
}

// godan holds, for each ending, its kana in the rows a, i, e and o, and its て and た forms.
var godan = map[string][6]string{
	"う": {"わ", "い", "え", "お", "って", "った"}, "く": {"か", "き", "け", "こ", "いて", "いた"},
	"ぐ": {"が", "ぎ", "げ", "ご", "いで", "いだ"}, "す": {"さ", "し", "せ", "そ", "して", "した"},
	"つ": {"た", "ち", "て", "と", "って", "った"}, "ぶ": {"ば", "び", "べ", "ぼ", "んで", "んだ"},
	"む": {"ま", "み", "め", "も", "んで", "んだ"}, "る": {"ら", "り", "れ", "ろ", "って", "った"},
}

func isIchidan(stem string) bool {
	last, _ := utf8.DecodeLastRuneInString(stem)
	return strings.ContainsRune("えけげせてめれべねじ出見得着", last)
}

func conjugate(verb string, add func(string, role)) {
	_, size := utf8.DecodeLastRuneInString(verb)
	stem, ending := verb[:len(verb)-size], verb[len(verb)-size:]
	rows, conjugates := godan[ending]
	can, lets, suffers := stem+rows[2], stem+rows[0]+"せて", stem+rows[0]+"れ"
	switch {
	case !conjugates || stem == "":
		return // a noun such as 召喚, whose する is a word of its own
	case ending == "る" && isIchidan(stem):
		rows, can, lets = [6]string{"", "", "ろ", "よ", "て", "た"}, stem+"られ", stem+"させて"
		suffers = can
		add(stem+"れる", potential)
	case verb == "行く" || verb == "いく":
		rows[4], rows[5] = "って", "った"
	}
	te := strings.TrimRight(stem+rows[4], "て")
	for _, form := range []string{
		stem + rows[1], stem + rows[1] + "ます", stem + rows[1] + "まーす", stem + rows[2], stem + rows[3] + "う", stem + rows[4], stem + rows[5],
		te + "ちゃう", te + "ちゃいます", te + "ちゃえ", te + "とく", te + "ときます", te + "とこう", te + "とこ", lets,
	} {
		if utf8.RuneCountInString(form) > 1 || form > "ん" { // one kana alone is a particle
			add(form, inflected)
		}
	}
	for _, ending := range []string{"ない", "ず", "ずに", "ないで", "なかった", "ん", "へん"} {
		add(stem+rows[0]+ending, inflected|negated)
	}
	for _, ending := range []string{"た", "て", "ました"} {
		add(suffers+ending, passive)
	}
	add(can+"る", potential)
	add(can+"ます", potential)
}

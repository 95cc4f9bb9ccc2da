package rules

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// The stats that a payment can be asked for, as indexes.
const (
	StatATK = iota
	StatPrice
)

var statNames = [2]text.Raw{StatATK: "ATK", StatPrice: "PRICE"}

// recipe is a card's `needs`. Its materials are names, since they may be declared later.
type recipe struct {
	materials []material
	stats     [2]int
	spelled   string
}

// material is one need. "Wood 2" is a card of that name if one is declared, and otherwise two Wood.
type material struct {
	namedLot
	counted namedLot // that second reading, if there is one
}

type namedLot struct {
	name, key string
	copies    int
}

type needPatterns struct{ need, stat, otherStat, leading, trailing, bareCount, runOn *regexp.Regexp }

// needForms are the ways to write one need. A name in quotes is taken as it stands.
var needForms = sync.OnceValue(func() needPatterns {
	const stats = `atk|攻撃力|price|価格|値段|プライス`
	return needPatterns{
		need:      regexp.MustCompile(`(?:"[^"]*"|「[^」]*」|[^,、;])+`),
		stat:      regexp.MustCompile(`(?i)^(?:(` + stats + `) ?[=:x×*]? ?(\d+)|(\d+) ?(` + stats + `))$`),
		otherStat: regexp.MustCompile(`(?i)^(?:(?:def|防御力|mana|マナ|rare) ?=? ?\d+|(?:` + stats + `)(?: ?[-+−].*)?)$`),
		leading:   regexp.MustCompile(`^(\d+)(?:[枚個]の?|つ[の ]| ?[×*]| ?[xX] | |([^\x00-\x7f])) ?(.*)$`),
		trailing:  regexp.MustCompile(`^(?:(.+?) ?[×*] ?|(.+?) [xX] ?|(.*[^\w ])[xX])(\d+)$|^(.+?)を? ?(\d+) ?[枚個]$`),
		bareCount: regexp.MustCompile(`^(?:(.*[^ ]) +|(.*[^\x00-\x7f]))(\d+)$`), // not Mk2 or 鍛冶Lv1
		runOn:     regexp.MustCompile(`(?i)^[-+−]?\d+(?:$|[ .])| [x×]?\d+ | [x×]\d+$|(?:^| )(?:` + stats + `) ?\d`),
	}
})

// spellNeeds checks the value of `needs`, and returns its one spelling.
func spellNeeds(value string) (string, error) {
	needs, err := parseNeeds(value)
	if err != nil {
		return "", err
	}
	return needs.spelled, nil
}

// showNeeds lists the materials by their names in the reader's language.
func showNeeds(spelled string, _ text.Lang, named func(string) string) string {
	needs, _ := parseNeeds(spelled) // checked when declared
	var parts []string
	for _, m := range needs.materials {
		name := named(m.name)
		shown := material{namedLot: namedLot{name, words.Fold(name), m.copies}}
		if m.counted.name != "" {
			shown.counted = countedReading(name)
		}
		parts = append(parts, shown.spell())
	}
	for stat, amount := range needs.stats {
		if amount > 0 {
			parts = append(parts, string(statNames[stat])+" "+strconv.Itoa(amount))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), spelled)
}

func parseNeeds(value string) (*recipe, error) {
	needs := &recipe{}
	var spelled []string
	for _, part := range needForms().need.FindAllString(norm.NFKC.String(value), -1) {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		need, err := needs.add(part)
		if err != nil {
			return nil, err
		}
		spelled = append(spelled, need)
	}
	if spelled == nil {
		return nil, text.Error{Text: msgNeedsEmpty}
	}
	needs.spelled = strings.Join(spelled, ", ")
	return needs, nil
}

const needSeparators = ",、;"

// add reads one need, and returns its spelling.
func (r *recipe) add(part string) (string, error) {
	if found := needForms().stat.FindStringSubmatch(part); found != nil {
		return r.addStat(words.New(found[1]+found[4]), found[2]+found[3])
	}
	m, err := parseMaterial(part)
	if err != nil {
		return "", err
	}
	r.materials = append(r.materials, m)
	return m.spell(), nil
}

// spell puts the name in quotes unless it reads back without them.
func (m material) spell() string {
	count := ""
	if m.copies > 1 {
		count = strconv.Itoa(m.copies) + " "
	}
	again, err := parseMaterial(count + m.name)
	if err != nil || again != m || strings.ContainsAny(m.name, needSeparators) || needForms().stat.MatchString(count+m.name) {
		return count + `"` + m.name + `"`
	}
	return count + m.name
}

func (r *recipe) addStat(name words.Word, digits string) (string, error) {
	stat := StatPrice
	if keyATK.Name.Matches(name) {
		stat = StatATK
	}
	amount, err := words.New(digits).Number()
	if err != nil {
		return "", err
	}
	r.stats[stat] += amount
	_, err = words.New(strconv.Itoa(r.stats[stat])).Number()
	return string(statNames[stat]) + " " + strconv.Itoa(amount), err
}

func parseMaterial(part string) (material, error) {
	forms := needForms()
	name, digits := part, "1"
	if found := forms.leading.FindStringSubmatch(part); found != nil {
		digits, name = found[1], found[2]+found[3]
	} else if found := forms.trailing.FindStringSubmatch(part); found != nil {
		name, digits = found[1]+found[2]+found[3]+found[5], found[4]+found[6]
	}
	copies, err := words.New(digits).Number()
	name, quoted := unquoted(name)
	switch {
	case err != nil:
		return material{}, err
	case copies == 0:
		return material{}, text.Error{Text: msgZeroCopies}
	case !quoted && forms.otherStat.MatchString(name):
		return material{}, text.Error{Text: msgNeedsStat.With(words.New(part))}
	case words.Fold(name) == "" || !quoted && forms.runOn.MatchString(name),
		strings.Contains(name, `"`) && strings.ContainsAny(name, needSeparators):
		return material{}, text.Error{Text: msgNeedsCommas.With(words.New(part))}
	}
	m := material{namedLot: namedLot{name, words.Fold(name), copies}}
	if name == part {
		m.counted = countedReading(name)
	}
	return m, nil
}

// countedReading takes a number at the end of a name for a count. It is the zero value if it cannot.
func countedReading(whole string) namedLot {
	found := needForms().bareCount.FindStringSubmatch(whole)
	if found == nil {
		return namedLot{}
	}
	name := found[1] + found[2]
	if copies, err := words.New(found[3]).Number(); err == nil && copies > 0 {
		return namedLot{name, words.Fold(name), copies}
	}
	return namedLot{}
}

func unquoted(name string) (string, bool) {
	for _, marks := range [][2]string{{`"`, `"`}, {"「", "」"}} {
		if rest, opens := strings.CutPrefix(name, marks[0]); opens && strings.HasSuffix(rest, marks[1]) {
			return strings.TrimSpace(strings.TrimSuffix(rest, marks[1])), true
		}
	}
	return strings.TrimSpace(name), false
}

var (
	msgNeedsEmpty  = text.Define("It lists nothing.", "材料が1つも書かれていません。")
	msgNeedsStat   = text.Define("“{0}” cannot be paid: the stats are ATK and PRICE, each with a whole number.", "「{0}」は支払えません。指定できるのはATKとPRICE（どちらも整数付き）です。")
	msgNeedsCommas = text.Define("“{0}” is not one need. Put a comma between needs, and quotes round a name that holds a number.", "「{0}」は1つの材料として読めません。材料の間にはカンマを入れ、数字を含む名前は引用符で囲んでください。")
)

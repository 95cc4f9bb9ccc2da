package ochanoma

import (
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
	statATK = iota
	statPrice
)

var statNames = [2]text.Raw{statATK: "ATK", statPrice: "PRICE"}

// recipe is a card's `needs`. Its materials are names, since they may be declared later.
type recipe struct {
	materials []material
	stats     [2]int
	spelled   string
}

type material struct {
	name, key string
	copies    int
}

type needPatterns struct{ need, stat, otherStat, leading, trailing, runOn *regexp.Regexp }

// needForms are the ways to write one need. A name in quotes is taken as it stands.
var needForms = sync.OnceValue(func() needPatterns {
	const stats = `atk|攻撃力|price|価格|値段|プライス`
	return needPatterns{
		need:      regexp.MustCompile(`(?:"[^"]*"|「[^」]*」|[^,、;])+`),
		stat:      regexp.MustCompile(`(?i)^(?:(` + stats + `) ?[=:x×*]? ?(\d+)|(\d+) ?(` + stats + `))$`),
		otherStat: regexp.MustCompile(`(?i)^(?:(?:def|防御力|mana|マナ|rare) ?=? ?\d+|(?:` + stats + `)(?: ?[-+−].*)?)$`),
		leading:   regexp.MustCompile(`^(\d+)(?: ?[枚個つ]の?| ?[×*]| ?[xX] | |([^\x00-\x7f])) ?(.*)$`),
		trailing:  regexp.MustCompile(`^(?:(.+?) ?[×*] ?|(.+?) [xX] ?|(.*[^\w ])[xX])(\d+)$|^(.+?)を? ?(\d+) ?[枚個]$`),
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
	spelled := m.name
	if again, err := parseMaterial(spelled); err != nil || again.name != m.name || strings.ContainsAny(spelled, ",、;") {
		spelled = `"` + spelled + `"`
	}
	if m.copies > 1 {
		spelled = strconv.Itoa(m.copies) + " " + spelled
	}
	return spelled, nil
}

func (r *recipe) addStat(name words.Word, digits string) (string, error) {
	stat := statPrice
	if keyATK.Name.Matches(name) {
		stat = statATK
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
	case words.Fold(name) == "" || !quoted && forms.runOn.MatchString(name):
		return material{}, text.Error{Text: msgNeedsCommas.With(words.New(part))}
	}
	return material{name, words.Fold(name), copies}, nil
}

func unquoted(name string) (string, bool) {
	for _, marks := range [][2]string{{`"`, `"`}, {"「", "」"}} {
		if rest, opens := strings.CutPrefix(name, marks[0]); opens && strings.HasSuffix(rest, marks[1]) {
			return strings.TrimSuffix(rest, marks[1]), true
		}
	}
	return name, false
}

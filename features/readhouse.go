package features

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	messages "github.com/cucumber/messages/go/v34"
	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

// LoadHouse reads files that must each hold house rules, all of different names. read fetches a file as UTF-8.
func LoadHouse(paths []string, read func(path string) (string, error)) (all House, _ error) {
	for i, path := range paths {
		if slices.Contains(paths[:i], path) {
			continue
		}
		content, err := read(path)
		if err != nil {
			return nil, err
		}
		house, err := ReadHouse(path, content)
		if err != nil {
			return nil, err
		} else if len(house) == 0 {
			return nil, text.Error{Text: msgNoHouseRule.With(text.Raw(path))}
		}
		all = append(all, house...)
	}
	if err := all.checkNames(); err != nil {
		return nil, err
	}
	return all, nil
}

// ReadHouse returns the house rules of a feature file, which may have none. An error is a *HouseError.
func ReadHouse(path, content string) (House, error) {
	feature, lines, err := Parse(content)
	if syntax, ok := errors.AsType[*SyntaxError](err); ok {
		typed := lines[syntax.Line-1]
		if word, _, hasColon := cutKey(typed); syntax.Misplaced && hasColon && slipFor(word) != keyNone {
			syntax.Problem = msgOutsideRule
		}
		return nil, &HouseError{path, syntax.Line, typed, syntax.Problem}
	} else if feature == nil {
		return nil, nil
	}
	file := &houseFile{path: path, content: norm.NFC.String(content), lines: lines}
	if file.read(feature); !file.changesPlay {
		return nil, nil
	}
	if len(file.faults) > 0 {
		return nil, slices.MinFunc(file.faults, func(a, b *HouseError) int { return a.Line - b.Line })
	}
	if err := file.rules.checkNames(); err != nil {
		return nil, err
	}
	return file.rules, nil
}

// houseFile is a file being read. Its faults count only if it turns out to be meant to change play:
// in any other, a description is free text.
type houseFile struct {
	path, content string
	lines         []string
	rules         House
	faults        []*HouseError
	changesPlay   bool
}

func (f *houseFile) fault(at field, problem text.Text) {
	f.faults = append(f.faults, &HouseError{f.path, at.line, at.typed, problem})
}

func (f *houseFile) lineAt(at *messages.Location) field {
	return field{line: int(at.Line), typed: f.lines[at.Line-1]}
}

func (f *houseFile) read(feature *messages.Feature) {
	f.readProse(feature.Location, feature.Description)
	for _, child := range feature.Children {
		f.readSteps(child.Background, child.Scenario)
		if child.Rule == nil {
			continue
		}
		f.readRule(child.Rule, feature.Tags)
		for _, child := range child.Rule.Children {
			f.readSteps(child.Background, child.Scenario)
		}
	}
}

func (f *houseFile) readSteps(background *messages.Background, scenario *messages.Scenario) {
	if background != nil {
		f.readProse(background.Location, background.Description)
	}
	if scenario != nil {
		f.readProse(scenario.Location, scenario.Description)
		for _, examples := range scenario.Examples {
			f.readProse(examples.Location, examples.Description)
		}
	}
}

// readProse looks for a clause or an option where none would have any effect.
func (f *houseFile) readProse(heading *messages.Location, written string) {
	for _, found := range f.changes(describe(heading, written, f.lines)) {
		f.fault(found, msgOutsideRule)
	}
}

// changes lists a description's clauses and options, and the slips for them.
func (f *houseFile) changes(d description) (found []field) {
	for _, line := range slices.Concat(d.fields, d.strays) {
		if k := slipFor(string(line.key)); k != keyNone {
			found = append(found, line)
			// “Options: we could play it either way” and “Clause 3 says…” are only prose.
			_, _, hasColon := cutKey(line.typed)
			f.changesPlay = f.changesPlay || hasColon && (k.isClause() || strings.ContainsAny(line.value(), "=＝"))
		}
	}
	return found
}

// readRule passes over a rule that only groups scenarios.
func (f *houseFile) readRule(node *messages.Rule, featureTags []*messages.Tag) {
	d := describe(node.Location, node.Description, f.lines)
	r := &houseRule{path: f.path, heading: f.lineAt(node.Location)}
	rule := &Rule{ID: f.taggedID(node.Tags), file: f.content, house: r}
	rule.fillIn(node, d)
	if len(f.changes(d)) == 0 && rule.ID == "" && len(rule.Scenarios) > 0 {
		return
	}
	f.readChanges(r, d)
	f.readGame(rule, slices.Concat(featureTags, node.Tags))
	title := wording{node.Name, d.value(keyTitleJa)}.orOther()
	statement := wording{joinProse(d.value(keyNone), d.value(keyText)), d.value(keyTextJa)}.orOther()
	rule.ID = cmp.Or(rule.ID, engine.RuleID(housePrefix+cmp.Or(nameFrom(title[text.English]), "rule-"+strconv.Itoa(len(f.rules)+1))))
	if title == (wording{}) {
		title = wording{strings.TrimPrefix(string(rule.ID), housePrefix)}.orOther()
	}
	r.title, r.statement = title[text.English], statement[text.English]
	rule.Title, rule.Text = asText(title), asText(statement)
	rule.Reason = asText(wording{d.value(keyReason), d.value(keyReasonJa)}.orOther())
	rule.Keywords = asText(wording{d.value(keyKeywords), d.value(keyKeywordsJa)})
	f.rules = append(f.rules, rule)
}

func joinProse(parts ...string) string { return field{parts: parts}.value() }

// asText keeps a user's words from driving a terminal.
func asText(w wording) wording {
	return wording{text.Raw(w[0]).In(text.English), text.Raw(w[1]).In(text.Japanese)}
}

func (f *houseFile) readChanges(r *houseRule, d description) {
	for _, line := range d.fields {
		switch {
		case line.key.changesPlay() && line.value() == "":
			f.fault(line, msgEmptyField.With(text.Raw(line.key)))
		case line.key.isClause():
			r.clauses = append(r.clauses, line)
		case line.key.isOption():
			r.options = append(r.options, line)
		}
	}
	for _, stray := range d.strays {
		switch word, nearest := text.Raw(stray.key), nearestKey(string(stray.key)); {
		case keyOf(string(word)).changesPlay():
			f.fault(stray, msgNoColon.With(word))
		case keyOf(string(word)) != keyNone:
			f.fault(stray, msgRepeatedField.With(word))
		case nearest != keyNone:
			f.fault(stray, msgSlippedField.With(word, text.Raw(nearest)))
		default:
			f.fault(stray, msgUnknownField.With(word))
		}
	}
}

// taggedID is "" for a rule with no @house.NAME.
func (f *houseFile) taggedID(tags []*messages.Tag) (id engine.RuleID) {
	for _, tag := range tags {
		tagged := engine.RuleID(strings.ToLower(norm.NFKC.String(tag.Name[1:])))
		if !IsHouse(tagged) {
			continue
		}
		if id != "" {
			f.fault(f.lineAt(tag.Location), msgTwoNames)
		}
		id, f.changesPlay = tagged, true
	}
	return id
}

func (f *houseFile) readGame(rule *Rule, tags []*messages.Tag) {
	all := games.All()
	for _, tag := range tags {
		at := slices.IndexFunc(all, func(game engine.Game) bool { return game.Answers(tag.Name[1:]) })
		if at < 0 {
			continue
		}
		if earlier := cmp.Or(rule.Game, f.rules.Game()); earlier != "" && earlier != all[at].Name() {
			f.fault(f.lineAt(tag.Location), msgTwoGames.With(text.Raw(earlier), text.Raw(all[at].Name())))
		}
		rule.Game, rule.house.tag = all[at].Name(), f.lineAt(tag.Location)
	}
}

// nameFrom makes "A field holds two cards" into a-field-holds-two-cards.
func nameFrom(title string) string {
	const longest = 40
	title = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFKC.String(title)))
	name := []rune(strings.Join(strings.FieldsFunc(title, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }), "-"))
	if len(name) <= longest {
		return string(name)
	}
	start := string(name[:longest])
	if last := strings.LastIndex(start, "-"); last > 0 && name[longest] != '-' {
		return start[:last]
	}
	return start
}

// checkNames refuses two rules of one name, which the engine would make into one.
func (h House) checkNames() error {
	first := map[engine.RuleID]*Rule{}
	for _, rule := range h {
		if earlier := first[rule.ID]; earlier != nil {
			return rule.house.fault(rule.house.heading, msgSameName.With(text.Raw(rule.ID), text.Raw(earlier.house.path), text.Num(earlier.line)))
		}
		first[rule.ID] = rule
	}
	return nil
}

var (
	msgEmptyField  = text.Define("There is nothing after “{0}:”.", "「{0}:」の後に何も書かれていません。")
	msgNoColon     = text.Define("“{0}” needs a colon straight after it.", "「{0}」の直後にコロン（:）が必要です。")
	msgNoHouseRule = text.Define(
		"{0} holds no house rule. One is a `Rule:` with lines such as `Clause: limit field 2` or `Option: shields=7` under it.",
		"{0}にハウスルールがありません。「ルール:」の下に「条項: limit field 2」や「オプション: shields=7」のような行を書きます。")
	msgOutsideRule = text.Define(
		"This line would have no effect here. `Clause:` and `Option:` go straight under a `Rule:` line, above its scenarios.",
		"この位置では、この行は効きません。「条項:」と「オプション:」は「ルール:」の行のすぐ下、シナリオより上に書きます。")
	msgRepeatedField = text.Define("This rule has “{0}:” already. Only `Clause:` and `Option:` may repeat.", "このルールには「{0}:」がすでにあります。繰り返せるのは「条項:」と「オプション:」だけです。")
	msgSameName      = text.Define("{0} is already the name of the rule at {1}:{2}. Give one of them another @house.NAME tag.", "{0}は{1}:{2}のルールと同じ名前です。どちらかに別の @house.名前 タグを付けてください。")
	msgSlippedField  = text.Define("A rule has no field “{0}:”. Did you mean “{1}:”?", "ルールに「{0}:」という項目はありません。「{1}:」のことですか？")
	msgTwoGames      = text.Define("A file of house rules is for one game, and this one names both {0} and {1}.", "ハウスルールのファイルは1つのゲーム用ですが、{0}と{1}の両方が指定されています。")
	msgTwoNames      = text.Define("A rule takes one @house.NAME tag.", "1つのルールに付けられる @house.名前 タグは1つです。")
	msgUnknownField  = text.Define(
		"A rule has no field “{0}:”, so this line would have no effect. A house rule has `Clause:`, `Option:` and `Text:`. Start a remark with #.",
		"ルールに「{0}:」という項目はないため、この行は効きません。ハウスルールの項目は「条項:」「オプション:」「本文:」です。メモなら行頭に # を付けてください。")
)

package features

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
)

const root = ".."

func TestEveryGameHasFeaturesThatCanBeRead(t *testing.T) {
	var names []string
	for _, game := range games.All() {
		names = append(names, game.Name())
	}
	for _, file := range builtIn() {
		if _, err := readRules(file.game, file.content()); err != nil {
			t.Errorf("features/%s: %v", file.game, err)
		}
		if !slices.Contains(names, file.game) {
			t.Errorf("features/%s is not a game", file.game)
		}
	}
	for _, name := range names {
		if len(Rules(name)) == 0 {
			t.Errorf("%s has no rules", name)
		}
	}
}

func TestEveryRuleIsComplete(t *testing.T) {
	for _, rule := range Rules("") {
		t.Run(string(rule.ID), func(t *testing.T) {
			if Find(rule.ID) != rule {
				t.Error("two rules have this ID")
			}
			wordings := map[string]text.Text{"title": rule.Title, "statement": rule.Text, "keywords": rule.Keywords}
			if rule.Ruling || rule.Reason != (wording{}) {
				wordings["reason"] = rule.Reason
			}
			for part, wording := range wordings {
				if wording.In(text.English) == "" || !strings.ContainsFunc(wording.In(text.Japanese), isJapanese) {
					t.Errorf("no %s in both languages", part)
				}
			}
			if rule.Section == "" {
				t.Error("no section")
			}
			if _, steps := rule.Example(); len(rule.Scenarios) == 0 || len(steps) == 0 {
				t.Error("no scenario")
			}
			for _, id := range slices.Concat(rule.Related, rule.Overrides) {
				if Find(id) == nil || id == rule.ID {
					t.Errorf("related to %s, which is not another rule", id)
				}
			}
		})
	}
}

func isJapanese(c rune) bool { return unicode.In(c, unicode.Hiragana, unicode.Katakana, unicode.Han) }

func TestTheEngineCitesExactlyTheRules(t *testing.T) {
	for _, game := range games.All() {
		cited := idsInSource(t, game.Name())
		for _, id := range cited {
			if Find(id) == nil {
				t.Errorf("the engine can cite %s, which is not a Rule", id)
			}
		}
		for _, rule := range Rules(game.Name()) {
			if !slices.Contains(cited, rule.ID) {
				t.Errorf("the engine never cites %s", rule.ID)
			}
		}
	}
}

// idsInSource lists the rule IDs in a game's code, leaving out a constant that nothing uses.
func idsInSource(t *testing.T, game string) []engine.RuleID {
	t.Helper()
	isID := regexp.MustCompile(`^"` + game + `\.[a-z0-9.-]+"$`).MatchString
	constantOf, uses := map[*ast.BasicLit]string{}, map[string]int{}
	var literals []*ast.BasicLit
	visit := func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.Ident:
			uses[node.Name]++
		case *ast.BasicLit:
			if isID(node.Value) {
				literals = append(literals, node)
			}
		case *ast.ValueSpec:
			for i, value := range node.Values {
				if literal, ok := value.(*ast.BasicLit); ok {
					constantOf[literal] = node.Names[i].Name
				}
			}
		}
		return true
	}
	err := filepath.WalkDir(filepath.Join(root, "engine", game), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, visit)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	var ids []engine.RuleID
	for _, literal := range literals {
		if name, named := constantOf[literal]; !named || uses[name] > 1 {
			id, _ := strconv.Unquote(literal.Value)
			ids = append(ids, engine.RuleID(id))
		}
	}
	return ids
}

func TestOptionsAndTheirRulesNameEachOther(t *testing.T) {
	for _, game := range games.All() {
		options := game.Options()
		for _, option := range options {
			if rule := Find(option.Rule); rule == nil || !slices.Contains(rule.Options, option.Name) {
				t.Errorf("%s lacks the tag @option:%s", option.Rule, option.Name)
			}
		}
		// An option names one rule. A second rule may have its tag if it is related to the first.
		for _, rule := range Rules(game.Name()) {
			for _, name := range rule.Options {
				if !slices.ContainsFunc(options, func(o engine.Option) bool {
					return o.Name == name && (o.Rule == rule.ID || slices.Contains(rule.Related, o.Rule))
				}) {
					t.Errorf("%s has the tag @option:%s, but no such option names it", rule.ID, name)
				}
			}
		}
	}
}

func BenchmarkReadEveryGame(b *testing.B) {
	for b.Loop() {
		for _, file := range builtIn() {
			if _, err := readRules(file.game, file.content()); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func BenchmarkFind(b *testing.B) {
	for b.Loop() {
		if Find("masters.win.suit") == nil {
			b.Fatal("not found")
		}
	}
}

package text_test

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
)

// TestTheCatalogueIsWhole reads every text.Define in the project, and every use of what it defines.
func TestTheCatalogueIsWhole(t *testing.T) {
	files, packages := token.NewFileSet(), map[string][]*ast.File{}
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && entry.Name() == ".tools" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	total := 0
	for _, sources := range packages {
		c := catalogue{t, files, map[string]int{}}
		for _, visit := range []func(ast.Node) bool{c.checkDefinition, c.checkUse} {
			for _, source := range sources {
				ast.Inspect(source, visit)
			}
		}
		total += len(c.values)
	}
	if total < 100 {
		t.Errorf("found only %d phrases: the test no longer sees the catalogue", total)
	}
}

type catalogue struct {
	*testing.T
	files  *token.FileSet
	values map[string]int // how many each named phrase takes
}

var slot = regexp.MustCompile(`\{(\d)`)

func (c catalogue) checkDefinition(node ast.Node) bool {
	if spec, ok := node.(*ast.ValueSpec); ok {
		for i, value := range spec.Values {
			if call := defineCall(value); call != nil {
				slots := slotsOf(literal(call.Args[0]) + literal(call.Args[1]))
				c.values[spec.Names[i].Name] = 0
				if len(slots) > 0 {
					c.values[spec.Names[i].Name] = slots[len(slots)-1] + 1
				}
			}
		}
	}
	if call := defineCall(node); call != nil {
		english, japanese := literal(call.Args[0]), literal(call.Args[1])
		switch at := c.files.Position(call.Pos()); {
		case english == "" || japanese == "":
			c.Errorf("%s: a language is missing, or is not a literal", at)
		case len(strings.Fields(slot.ReplaceAllString(english, ""))) > 3 && strings.ContainsFunc(english, unicode.IsLower) &&
			!strings.ContainsFunc(japanese, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }):
			c.Errorf("%s: %q is not Japanese", at, japanese)
		case slices.ContainsFunc(slotsOf(english), func(n int) bool { return !slices.Contains(slotsOf(japanese), n) }):
			c.Errorf("%s: the Japanese leaves out a value that the English gives", at)
		}
	}
	return true
}

func (c catalogue) checkUse(node ast.Node) bool {
	call, ok := node.(*ast.CallExpr)
	if !ok || call.Ellipsis.IsValid() {
		return true
	}
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "With" {
		if name, ok := method.X.(*ast.Ident); ok {
			if want, known := c.values[name.Name]; known && want != len(call.Args) {
				c.Errorf("%s: %s takes %d values, not %d", c.files.Position(call.Pos()), name.Name, want, len(call.Args))
			}
		}
	}
	return true
}

func defineCall(node ast.Node) *ast.CallExpr {
	if call, ok := node.(*ast.CallExpr); ok {
		if function, ok := call.Fun.(*ast.SelectorExpr); ok && function.Sel.Name == "Define" {
			return call
		}
	}
	return nil
}

func literal(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.BinaryExpr:
		return literal(e.X) + literal(e.Y)
	case *ast.BasicLit:
		s, _ := strconv.Unquote(e.Value)
		return s
	}
	return ""
}

func slotsOf(s string) (slots []int) {
	for _, match := range slot.FindAllStringSubmatch(s, -1) {
		slots = append(slots, int(match[1][0]-'0'))
	}
	slices.Sort(slots)
	return slices.Compact(slots)
}

package main

import (
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
)

// source is a Go file with its types.
type source struct {
	path, text string
	tree       *ast.File
	positions  *token.FileSet
	pkg        *types.Package
	info       *types.Info
}

func (s *source) between(from, to token.Pos) string {
	return s.text[from-s.tree.FileStart : to-s.tree.FileStart]
}

// load reads the package in each folder, without its tests.
func load(folders []string) (all []*source, err error) {
	positions := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(positions, "source", nil)}
	for _, folder := range folders {
		sources, err := loadPackage(folder, positions, config)
		if err != nil {
			return nil, err
		}
		all = append(all, sources...)
	}
	return all, nil
}

func loadPackage(folder string, positions *token.FileSet, config types.Config) (sources []*source, err error) {
	listed, err := build.ImportDir(folder, 0)
	if err != nil {
		return nil, err
	}
	pkg := types.NewPackage(module+"/"+folder, listed.Name)
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	var trees []*ast.File
	for _, name := range listed.GoFiles {
		path := filepath.Join(folder, name)
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		tree, err := parser.ParseFile(positions, path, text, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		trees, sources = append(trees, tree), append(sources, &source{path, string(text), tree, positions, pkg, info})
	}
	return sources, types.NewChecker(&config, positions, pkg, info).Files(trees)
}

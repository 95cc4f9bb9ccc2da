package steps

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/steps/internal/suite"
)

func (r Request) sources(game string) (sources []suite.Source, err error) {
	if len(r.Paths) == 0 {
		return builtIn(game)
	}
	if r.ReadFile == nil {
		return nil, text.Error{Text: msgNoReader}
	}
	finder := finder{seen: map[string]bool{}}
	for _, path := range r.Paths {
		if err := finder.add(path, true); err != nil {
			return nil, err
		}
	}
	for _, path := range finder.files {
		content, err := r.ReadFile(path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, suite.Source{Path: path, Content: content, ReadBeside: func(name string) (string, error) {
			if !filepath.IsAbs(name) {
				name = filepath.Join(filepath.Dir(path), name)
			}
			return r.ReadFile(name)
		}})
	}
	return sources, nil
}

// revision is the house rules to run under, once the engine has read them.
func (r Request) revision(game string) (features.House, error) {
	if len(r.House) == 0 {
		return nil, nil
	} else if r.ReadFile == nil {
		return nil, text.Error{Text: msgNoReader}
	}
	house, err := features.LoadHouse(r.House, r.ReadFile)
	if err != nil {
		return nil, err
	}
	// With no game named, each of a user's scenarios says its own.
	fits := func(game engine.Game) bool { _, err := house.Try(game.Name(), nil); return err == nil }
	if game = cmp.Or(game, house.Game()); game == "" && len(r.Paths) > 0 && slices.ContainsFunc(games.All(), fits) {
		return house, nil
	}
	_, err = house.Try(game, nil)
	return house, err
}

func builtIn(game string) (sources []suite.Source, err error) {
	paths, err := fs.Glob(features.Files, cmp.Or(game, "*")+"/*.feature")
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		content, err := features.Files.ReadFile(path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, suite.Source{Path: "features/" + path, Content: string(content), BuiltIn: true})
	}
	return sources, nil
}

// finder lists feature files once each, through links too.
type finder struct {
	files []string
	seen  map[string]bool
}

// add takes a path that the user named whatever its ending, and leaves it to the reader to say
// why a file cannot be read.
func (f *finder) add(path string, named bool) error {
	info, err := os.Stat(path)
	isFolder := err == nil && info.IsDir()
	if !isFolder && !named && !strings.EqualFold(filepath.Ext(path), ".feature") {
		return nil
	}
	if !f.isNew(path) {
		return nil
	}
	if !isFolder {
		f.files = append(f.files, path)
		return nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return text.Error{Text: msgBadFolder.With(text.Raw(path), text.Explain(err))}
	}
	for _, entry := range entries {
		// Hidden names are version control's and editors' own files.
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if err := f.add(filepath.Join(path, entry.Name()), false); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) isNew(path string) bool {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	seen := f.seen[path]
	f.seen[path] = true
	return !seen
}

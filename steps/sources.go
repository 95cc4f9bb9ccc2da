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
	finder := finder{seen: map[string]*suite.Source{}}
	for _, place := range r.Paths {
		path, lines := cutLines(place)
		if err := finder.add(path, lines, true); err != nil {
			return nil, err
		}
	}
	for _, source := range finder.files {
		if err := r.read(source); err != nil {
			return nil, err
		}
		sources = append(sources, *source)
	}
	return sources, nil
}

// read takes a built-in file only for a place in one, so that a user's missing file is still an error.
func (r Request) read(source *suite.Source) (err error) {
	own, isBuiltIn := builtInAt(source.Path)
	if isBuiltIn = isBuiltIn && source.Lines != nil; isBuiltIn && !exists(source.Path) {
		source.Content = own
	} else if source.Content, err = r.ReadFile(source.Path); err != nil {
		return err
	}
	if source.BuiltIn = isBuiltIn && source.Content == own; !source.BuiltIn {
		source.ReadBeside = func(name string) (string, error) {
			if !filepath.IsAbs(name) {
				name = filepath.Join(filepath.Dir(source.Path), name)
			}
			if r.ReadCards != nil {
				return r.ReadCards(name)
			}
			return r.ReadFile(name)
		}
	}
	return nil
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
		sources = append(sources, suite.Source{Path: builtInFolder + path, Content: string(content), BuiltIn: true})
	}
	return sources, nil
}

// finder lists feature files once each, through links too.
type finder struct {
	files []*suite.Source
	seen  map[string]*suite.Source // folders too
}

// add takes a path that the user named whatever its ending, and leaves it to the reader to say
// why a file cannot be read.
func (f *finder) add(path string, lines []int, named bool) error {
	info, err := os.Stat(path)
	isFolder := err == nil && info.IsDir()
	if !isFolder && !named && !strings.EqualFold(filepath.Ext(path), ".feature") {
		return nil
	}
	if isFolder && lines != nil {
		return text.Error{Text: msgFolderLine.With(text.Raw(path))}
	}
	key := realPath(path)
	if known := f.seen[key]; known != nil {
		known.Lines, known.OnlyLines = append(known.Lines, lines...), known.OnlyLines && lines != nil
		return nil
	}
	f.seen[key] = &suite.Source{Path: path, Lines: lines, OnlyLines: lines != nil}
	if !isFolder {
		f.files = append(f.files, f.seen[key])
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
		if err := f.add(filepath.Join(path, entry.Name()), nil, false); err != nil {
			return err
		}
	}
	return nil
}

func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return path
}

package book

import (
	"embed"
	htmltemplate "html/template"
	"io"
	"slices"
	"text/template"

	"example.com/tabletop/engine/text"
)

//go:embed templates
var templates embed.FS

// Format is a way of writing a book or an aid.
type Format string

// The formats, named as their templates end.
const (
	Markdown Format = "md"
	HTML     Format = "html"
)

// Write prints the book.
func (b Book) Write(out io.Writer, format Format) error {
	funcs := b.funcs(b.rules())
	funcs["needsCards"] = func() bool { return b.needsCards }
	return render(out, "book", format, funcs, b)
}

// Write prints the aid.
func (a Aid) Write(out io.Writer, format Format) error {
	funcs := a.funcs(a.HouseRules)
	funcs["typeSize"] = a.typeSize
	return render(out, "aid", format, funcs, a)
}

func (b Book) rules() (rules []rule) {
	for _, c := range b.Chapters {
		rules = append(rules, c.Rules...)
	}
	return append(rules, b.HouseRules...)
}

// funcs is what every template may call. The rules are those that it may refer to.
func (h heading) funcs(rules []rule) template.FuncMap {
	return template.FuncMap{
		"labels":  func() *wording { return &labels },
		"say":     func(label text.Text) string { return label.In(h.lang) },
		"find":    func(id string) rule { return rules[slices.IndexFunc(rules, func(r rule) bool { return r.ID == id })] },
		"changed": changed, "byKind": byKind,
		"escape": escape, "code": code, "fenced": fenced, "slug": slug,
	}
}

// render parses as it goes, so that no other command pays for it at the start.
func render[T Book | Aid](out io.Writer, name string, format Format, funcs template.FuncMap, data T) error {
	file := name + "." + string(format)
	if format == HTML {
		page, err := htmltemplate.New(file).Funcs(funcs).ParseFS(templates, "templates/"+file, "templates/"+name+".css", "templates/common.css")
		if err != nil {
			return err
		}
		return page.Execute(out, data)
	}
	page, err := template.New(file).Funcs(funcs).ParseFS(templates, "templates/"+file)
	if err != nil {
		return err
	}
	return page.Execute(out, data)
}

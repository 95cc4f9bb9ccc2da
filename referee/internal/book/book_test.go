package book

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

var languages = []text.Lang{text.English, text.Japanese}

func setUp(t *testing.T, game string, lines ...string) engine.Position {
	t.Helper()
	match := engine.NewMatch(games.All())
	for _, line := range append([]string{"game " + game}, lines...) {
		if v := match.Do(line); v.Refused() {
			t.Fatalf("%s: %s", line, v.Message.In(text.English))
		}
	}
	return match.Position()
}

func printed(t *testing.T, write func(io.Writer, Format) error, format Format) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEveryRuleIsPrintedOnceWithAnExample(t *testing.T) {
	for _, game := range games.All() {
		for _, lang := range languages {
			b := New(setUp(t, game.Name()), nil, lang)
			markdown, page := printed(t, b.Write, Markdown), printed(t, b.Write, HTML)
			for _, r := range features.Rules(game.Name()) {
				inPage := regexp.MustCompile(`class="source">` + regexp.QuoteMeta(string(r.ID)) + `[ <]`)
				if m, h := strings.Count(markdown, "\n- `"+string(r.ID)+"`"), len(inPage.FindAllString(page, -1)); m != 1 || h != 1 {
					t.Errorf("%s is %d times in Markdown and %d times in HTML", r.ID, m, h)
				}
			}
			for _, r := range b.rules() {
				if r.Example == nil || r.Kind == kindRuling && r.Reason == "" {
					t.Errorf("%s lacks its example or its reason", r.ID)
				} else if first := r.Example.Steps[0].Text; strings.HasPrefix(first, "前提") != (lang == text.Japanese) {
					t.Errorf("the example of %s in %s starts %q", r.ID, b.Lang, first)
				}
			}
		}
	}
}

func TestEveryRuleHasAChapter(t *testing.T) {
	for _, game := range games.All() {
		g, rules := guideTo(game), features.Rules(game.Name())
		for _, p := range g.arrange(rules) {
			if p.title == msgOtherRules {
				t.Errorf("list %s in a chapter of %s.go", p.rules[0].ID, game.Name())
			}
		}
		for _, c := range g.chapters {
			for id := range strings.FieldsSeq(c.ids) {
				if !slices.ContainsFunc(rules, func(r *features.Rule) bool { return strings.HasPrefix(string(r.ID)+".", g.game+"."+id+".") }) {
					t.Errorf("%s has no rule %s", g.game, id)
				}
			}
		}
	}
}

func TestARuleGoesWithItsNearestListedID(t *testing.T) {
	g := guide{game: "snap", chapters: []outline{{msgTheTurn, "turn.end turn"}, {msgWinning, "turn.last"}}}
	var rules []*features.Rule
	for id := range strings.FieldsSeq("turn turn.draw turn.end turn.last.word turnip") {
		rules = append(rules, &features.Rule{ID: engine.RuleID("snap." + id)})
	}
	var got []string
	for _, p := range g.arrange(rules) {
		got = append(got, p.title.In(text.English)+":")
		for _, r := range p.rules {
			got = append(got, string(r.ID))
		}
	}
	const want = "The turn: snap.turn.end snap.turn snap.turn.draw Winning: snap.turn.last.word Other rules: snap.turnip"
	if strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
}

func TestThePageNeedsNothingElseAndItsLinksLand(t *testing.T) {
	now := setUp(t, "gates", "cards starter", "option life=30", `house haste "waive gates.play.entry"`)
	for _, page := range []string{printed(t, New(now, nil, text.Japanese).Write, HTML), printed(t, NewAid(now, nil, text.English).Write, HTML)} {
		if found := regexp.MustCompile(`<script|<link|src=|url\(|@import|ZgotmplZ|href="[^#]`).FindString(page); found != "" {
			t.Errorf("the page has %s", found)
		}
		for _, link := range regexp.MustCompile(`href="#(.*?)"`).FindAllStringSubmatch(page, -1) {
			if n := strings.Count(page, fmt.Sprintf("id=%q", link[1])); n != 1 {
				t.Errorf("%s has %d targets", link[0], n)
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	words := engine.Quote("<script>a|b *c* [x](y) `d` &lt; \x1b[2J\u202e\n# e")
	now := setUp(t, "gates", "card "+engine.Quote("<i>_n_")+" spell size=1 text="+words, "house own title="+words+" text="+words)
	wanted := map[Format]string{
		Markdown: "\\<script\\>a\\|b \\*c\\* \\[x\\](y) \\`d\\` \\&lt; \\\\x1b\\[2J\\\\u202e",
		HTML:     "&lt;script&gt;a|b *c* [x](y) `d` &amp;lt; \\x1b[2J\\u202e",
	}
	for format, want := range wanted {
		for _, lang := range languages {
			for _, out := range []string{printed(t, New(now, nil, lang).Write, format), printed(t, NewAid(now, nil, lang).Write, format)} {
				if !strings.Contains(out, want) {
					t.Errorf("%s lacks %s", format, want)
				}
				if rest := strings.ReplaceAll(out, want, ""); strings.Contains(rest, "script") || strings.Contains(rest, "<i>") || strings.Contains(rest, "\n# e") {
					t.Errorf("%s has the user's text in another form too", format)
				}
			}
		}
	}
}

func TestMarkdownEscapes(t *testing.T) {
	for _, c := range [][2]string{
		{escape("- a - b"), `\- a - b`},
		{escape("    12. code 3."), `12\. code 3.`},
		{escape("1) www.a.test http://b"), `1\) www\.a.test http\://b`},
		{code("`a``"), "``` `a`` ```"},
		{fenced(&example{Steps: []step{{Text: "x", Lines: []string{"```"}}}}), "````text\nx\n  ```\n````"},
		{slug("The stack, and cards' effects"), "the-stack-and-cards-effects"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

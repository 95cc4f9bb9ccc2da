package lookup

import (
	"testing"

	"example.com/tabletop/features"
)

// BenchmarkFirstQuestion is a look-up from cold, but for reading the rules, which rulebook measures.
func BenchmarkFirstQuestion(b *testing.B) {
	rules := features.Rules("")
	for name, words := range map[string]string{
		"English": "can the jokre kill a jack on my opponent's turn", "Japanese": "相手のターンにジョーカーでジャックを破壊できますか",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s := &searcher{index: newIndex(rules), thesaurus: readThesaurus(thesaurusFile)}
				if len(s.matches(s.read(words))) == 0 {
					b.Fatal("nothing found")
				}
			}
		})
	}
}

package engine

import (
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (m *Match) book() *cards.Book {
	if m.now.def == nil {
		return nil
	}
	return m.now.setup.Cards
}

func (m *Match) declareCard(c *change, _ *Verdict) error {
	book := m.book()
	if book == nil {
		return words.Fail(words.CodeBadCard, msgFixedPack)
	}
	draft, err := m.readDraft(book)
	if err != nil {
		return err
	}
	card, faults := book.Declare(draft)
	if faults != nil {
		return faults[0].Err
	}
	m.report.Tell("card", "", words.Nobody, msgDeclared.With(book.Describe(card)), card.Name)
	for _, meaning := range card.Compiled.Meanings() {
		m.report.Tell("meaning", "", words.Nobody, meaning, card.Name)
	}
	m.warnOfUnknownNames(card.Compiled.Mentions())
	for _, warning := range card.Warnings() {
		m.report.Tell("warning", "", words.Nobody, msgWarning.With(warning.Why), card.Name)
	}
	return m.beginWithCards(c)
}

func (m *Match) readDraft(book *cards.Book) (cards.Draft, error) {
	if expected := book.Expects(m.typed); expected != nil {
		return *expected, nil
	}
	draft, err := book.Schema.ReadDraft(&m.line)
	if strings.HasPrefix(m.typed, "card ") && m.line.Tail == "" {
		draft.Typed = m.typed
	}
	return draft, err
}

func (m *Match) declareMany(c *change, _ *Verdict) error {
	if err := m.loadList(); err != nil {
		return err
	}
	return m.beginWithCards(c)
}

func (m *Match) loadList() error {
	book := m.book()
	switch {
	case book == nil:
		return words.Fail(words.CodeBadCard, msgFixedPack)
	case m.line.Done():
		return m.line.Missing(msgAFile)
	case m.line.Ahead(1) == words.Word{} && m.line.Take(termStarter):
		return m.loadCards(book, termStarter.Name, book.Schema.Starter, true)
	case m.ReadFile == nil:
		return words.Fail(words.CodeBadFile, msgNoFiles)
	}
	name := m.line.Rest()
	source, err := m.ReadFile(name)
	if err != nil {
		return words.Fail(words.CodeBadFile, text.Explain(err))
	}
	return m.loadCards(book, name, source, false)
}

var (
	msgFixedPack = text.Define("This game has a fixed pack, so no cards are declared.", "このゲームは決まったカードだけを使うため、カードは宣言できません。")
	msgDeclared  = text.Define("Declared: {0}", "宣言しました: {0}")
	msgAFile     = text.Define("a file's name, or “starter”", "ファイル名か「スターター」")
	msgNoFiles   = text.Define("No file can be read here: declare the cards with “card” lines.", "ここではファイルを読めません。「カード」の行で宣言してください。")
)

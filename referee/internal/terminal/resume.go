package terminal

import (
	"cmp"
	"errors"
	"io"
	"strconv"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
)

// ChooseSaved asks which of several saved games to continue. It gives -1 if the person leaves instead.
func ChooseSaved(speaker *announce.Writer, lang text.Lang, games []text.Text) (chosen int, err error) {
	t := &terminal{editor: openEditor(func(typed string) (string, []string) { return typed, nil }), lang: lang}
	defer func() { err = cmp.Or(err, t.editor.close()) }()
	var rows [][]string
	for i, game := range games {
		rows = append(rows, []string{"", strconv.Itoa(i + 1), game.In(lang)})
	}
	speaker.Say(msgSeveralUnfinished)
	speaker.Columns(rows)
	for chosen = -1; chosen < 0; {
		typed, err := t.ask(msgAskSaved.With(text.Num(len(games))))
		if errors.Is(err, io.EOF) || errors.Is(err, errCleared) {
			speaker.Block(text.Raw("")) // to end the prompt's line
			return -1, nil
		} else if err != nil {
			return -1, err
		}
		chosen = numbered(cmp.Or(typed, "1"), len(games))
	}
	return chosen, nil
}

var (
	msgSeveralUnfinished = text.Define("Several games are unfinished:", "途中のゲームが複数あります。")
	msgAskSaved          = text.Define("Which one? (1-{0}) [1]", "どれを再開しますか？（1〜{0}） [1]")
)

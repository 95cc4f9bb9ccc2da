package referee

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/terminal"
	"example.com/tabletop/referee/internal/textfile"
)

// table is a session with a person at the keyboard.
type table struct {
	*session
	editor *terminal.Editor
}

func (s *session) readTerminal(continued bool, flagVerdicts []engine.Verdict) (err error) {
	t := table{s, terminal.Open(func(typed string) (string, []string) { return s.match.Complete(typed, s.Lang) })}
	defer func() { err = errors.Join(err, t.editor.Close()) }()
	err = t.welcome(continued, flagVerdicts)
	for number := 1; err == nil && !s.finished; number++ {
		if err = t.takeLine(number); errors.Is(err, terminal.ErrCleared) {
			err = nil
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, terminal.ErrCleared) {
		fmt.Fprintln(s.out)
		err = nil
	}
	t.sayHowToResume()
	return err
}

func (t table) ask(prompt text.Text) (string, error) {
	if err := t.out.Flush(); err != nil {
		return "", err
	}
	typed, err := t.editor.Ask(prompt.In(t.Lang) + " ")
	return strings.TrimSpace(typed), err
}

// confirm asks a question that Enter answers with `usual`.
func (t table) confirm(question text.Text, usual bool) (bool, error) {
	for {
		typed, err := t.ask(question)
		switch answer := strings.ToLower(norm.NFKC.String(typed)); {
		case err != nil:
			return false, err
		case answer == "":
			return usual, nil
		case slices.Contains([]string{"y", "yes", "はい"}, answer):
			return true, nil
		case slices.Contains([]string{"n", "no", "いいえ", "ん"}, answer):
			return false, nil
		}
		t.speaker.Say(msgYesOrNo)
	}
}

func (t table) takeLine(number int) error {
	typed, err := t.ask(t.prompt())
	if err != nil {
		return err
	}
	if typed == "" {
		return t.enter(number)
	}
	t.editor.Remember(typed)
	if v := t.match.Try(typed); v.Idle {
		question := msgIdleTurn.With(text.Raw(v.Player))
		if v.Player == "" {
			question = msgIdleAnyone
		}
		if sure, err := t.confirm(question, false); err != nil || !sure {
			return err
		}
	}
	return t.answer(number, typed)
}

// enter takes the usual answer, unless it would end the game: that key is too easily pressed twice.
func (t table) enter(number int) error {
	if now := t.match.Position(); !now.Exists() || !now.HasUsualAnswer() {
		return nil
	}
	if v := t.match.Try("ok"); v.Kind == engine.Legal && v.After.Over() {
		t.speaker.Say(msgEnterWouldEnd.With(v.After.Standing()))
		return nil
	}
	return t.answer(number, "ok")
}

func (t table) prompt() text.Text {
	now := t.match.Position()
	switch {
	case !now.Exists():
		return text.Raw(">")
	case now.Over():
		return msgPromptOver
	}
	waiting := now.Waiting()
	var who text.Text = text.Raw(strings.Join(waiting, "/"))
	if text.Width(who.In(t.Lang)) > 32 && len(waiting) > 1 {
		who = msgManyWaiting.With(text.Num(len(waiting)))
	}
	if now.HasUsualAnswer() {
		return msgPromptUsual.With(who, text.Num(now.Turn()), now.Phase())
	}
	return msgPrompt.With(who, text.Num(now.Turn()), now.Phase())
}

func (t table) sayHowToResume() {
	switch {
	case !t.journal.kept():
	case t.journal.automatic || t.resumed:
		t.speaker.Block(msgSavedResume.With(text.Raw(t.journal.log.Path())).In(t.Lang))
	default:
		t.speaker.Block(msgSavedLog.With(text.Raw(textfile.ShellWord(t.journal.log.Path()))).In(t.Lang))
	}
}

var (
	msgEnterWouldEnd = text.Define("The usual answer would end the game: {0} Type “ok” to let it happen.", "このまま進めるとゲームが終わります。{0}よければ「了解」と入力してください。")
	msgIdleAnyone    = text.Define("Nothing has been done this turn. End it anyway? [y/N]", "このターンはまだ何もしていません。終了しますか？ [y/N]")
	msgIdleTurn      = text.Define("{0} has done nothing this turn. End it anyway? [y/N]", "{0}はこのターンまだ何もしていません。終了しますか？ [y/N]")
	msgManyWaiting   = text.Define("{0} players", "{0}人")
	msgPrompt        = text.Define("{0}, turn {1}, {2}>", "{0} 第{1}ターン {2}>")
	msgPromptOver    = text.Define("game over>", "ゲーム終了>")
	msgPromptUsual   = text.Define("{0}, turn {1}, {2} (Enter: ok)>", "{0} 第{1}ターン {2}（Enterで進む）>")
	msgSavedLog      = text.Define("The game is saved. To go on: referee play --log {0}", "ゲームは保存されています。再開するには: referee play --log {0}")
	msgSavedResume   = text.Define("The game is saved in {0}\nTo go on: referee play --resume", "ゲームの保存先: {0}\n再開するには: referee play --resume")
	msgYesOrNo       = text.Define("Type y or n.", "y か n を入力してください。")
)

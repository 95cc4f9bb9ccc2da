// Package terminal is the front end for a person at a keyboard: a welcome, a prompt, and a line editor.
package terminal

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/session"
	"example.com/tabletop/referee/internal/textfile"
)

// terminal is a session with a person at the keyboard.
type terminal struct {
	session     *session.Session
	editor      *editor
	speaker     *announce.Writer
	lang        text.Lang
	offered     string // the guess at the last line, for the next prompt
	typedAhead  string // a line that was typed in place of an answer
	toldOfAllow bool
}

// errQuit ends the questions and answers.
var errQuit = errors.New("the player has quit")

// Play referees until the person leaves, and then says how to go on.
// couldResume reports whether there is an earlier game to offer in place of a new one.
func Play(s *session.Session, speaker *announce.Writer, couldResume func() bool) error {
	t := &terminal{session: s, editor: openEditor(s.Complete), speaker: speaker, lang: s.Config().Lang}
	err := t.welcome(couldResume)
	for err == nil {
		if err = t.takeLine(); errors.Is(err, errCleared) {
			err = nil
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, errCleared) {
		speaker.Block(text.Raw("")) // to end the prompt's line
		err = nil
	} else if errors.Is(err, errQuit) {
		err = nil
	}
	if path := s.SavedAs(); path != "" {
		goodbye := msgSavedLog
		if s.LogDisturbed() {
			goodbye = msgLogDisturbed
		} else if s.Position().Over() {
			goodbye = msgSavedOver
		}
		speaker.Block(goodbye.With(text.Raw(textfile.ShellWord(path))))
	}
	return cmp.Or(err, t.editor.close())
}

func (t *terminal) ask(prompt text.Text) (string, error) {
	typed, err := t.editor.ask(prompt.In(t.lang)+" ", t.offered)
	t.offered = ""
	return strings.TrimSpace(typed), err
}

// do has a line judged, and shows the answer, unless the line is accepted and should go quietly.
func (t *terminal) do(typed string, quiet bool) error {
	answer, err := t.session.Do(typed)
	if err != nil {
		return err
	}
	for _, notice := range answer.Notices {
		t.speaker.Say(notice)
	}
	if !quiet || !answer.Applied {
		t.speaker.Answer(&answer)
	}
	if answer.Suggestion != nil {
		t.offered = answer.Suggestion.In(t.lang)
	}
	switch {
	case answer.Quit:
		return errQuit
	case answer.Kind == engine.Illegal && !answer.Tried && !t.toldOfAllow && !offersAllow(answer.Hint) && t.session.Try("allow").Kind == engine.Legal:
		t.toldOfAllow = true
		t.speaker.Hint(msgCouldAllow)
	case answer.Applied && answer.Verb == "game" && !quiet:
		return t.askOptions(false)
	}
	return nil
}

// offersAllow reports whether a hint says as much already, as that of a broken repair does.
func offersAllow(hint text.Text) bool {
	return hint != nil && strings.Contains(hint.In(text.English), "“allow”")
}

// confirm asks a question that Enter answers with `usual`.
func (t *terminal) confirm(question text.Text, usual bool) (bool, error) {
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

func (t *terminal) takeLine() error {
	typed, err := t.nextLine()
	if err != nil {
		return err
	}
	if typed == "" {
		return t.enter()
	}
	t.editor.remember(typed)
	tried := t.session.Try(typed)
	if tried.EndsUnanswered {
		t.speaker.Say(msgEndsGame.With(tried.After.Standing()))
	}
	if question := doubt(tried); question != nil {
		if sure, err := t.confirm(question, false); err != nil || !sure {
			return err
		}
	}
	return t.do(typed, false)
}

func (t *terminal) nextLine() (typed string, err error) {
	if typed, t.typedAhead = t.typedAhead, ""; typed != "" {
		return typed, nil
	}
	return t.ask(t.prompt())
}

// doubt is what to ask before a line is played, or nil.
func doubt(tried engine.Verdict) text.Text {
	switch {
	case tried.EndsUnanswered:
		return msgGoOn
	case tried.SkipsTurn:
		return msgSkipsTurn.With(text.Raw(tried.Player))
	case !tried.Idle:
		return nil
	case tried.Player == "":
		return msgIdleAnyone
	}
	return msgIdleTurn.With(text.Raw(tried.Player))
}

// enter takes the usual answer, unless it would end the game: that key is too easily pressed twice.
func (t *terminal) enter() error {
	if !t.session.Position().HasUsualAnswer() {
		return nil
	}
	if v := t.session.Try("ok"); v.Kind == engine.Legal && v.After.Over() {
		t.speaker.Say(msgEnterWouldEnd.With(v.After.Standing()))
		return nil
	}
	return t.do("ok", false)
}

func (t *terminal) prompt() text.Text {
	now := t.session.Position()
	switch {
	case !now.Exists():
		return text.Raw(">")
	case now.Over():
		return msgPromptOver
	}
	waiting := now.Waiting()
	var who text.Text = text.Raw(strings.Join(waiting, "/"))
	if text.Width(who.In(t.lang)) > 32 && len(waiting) > 1 {
		who = msgManyWaiting.With(text.Num(len(waiting)))
	}
	if now.HasUsualAnswer() {
		return msgPromptUsual.With(who, text.Num(now.Turn()), now.Phase())
	}
	return msgPrompt.With(who, text.Num(now.Turn()), now.Phase())
}

var (
	msgEnterWouldEnd = text.Define("The usual answer would end the game: {0} Type “ok” to let it happen.", "このまま進めるとゲームが終わります。{0}よければ「了解」と入力してください。")
	msgIdleAnyone    = text.Define("Nothing has been done this turn. End it anyway? [y/N]", "このターンはまだ何もしていません。終了しますか？ [y/N]")
	msgIdleTurn      = text.Define("{0} has done nothing this turn. End it anyway? [y/N]", "{0}はこのターンまだ何もしていません。終了しますか？ [y/N]")
	msgManyWaiting   = text.Define("{0} players", "{0}人")
	msgPrompt        = text.Define("{0}, turn {1}, {2}>", "{0} 第{1}ターン {2}>")
	msgPromptOver    = text.Define("game over>", "ゲーム終了>")
	msgPromptUsual   = text.Define("{0}, turn {1}, {2} (Enter: ok)>", "{0} 第{1}ターン {2}（Enterで進む）>")
	msgLogDisturbed  = text.Define("Another program has changed, moved or removed {0}, so it may not hold this game.", "{0}は別のプログラムによって変更、移動、または削除されたため、このゲームが残っていない可能性があります。")
	msgSavedLog      = text.Define("The game is saved. To go on: referee play --log {0}", "ゲームは保存されています。再開するには: referee play --log {0}")
	msgSavedOver     = text.Define("The game is saved. To read it through: referee recap {0}\nTo go on: referee play --log {0}", "ゲームは保存されています。振り返るには: referee recap {0}\n再開するには: referee play --log {0}")
	msgSkipsTurn     = text.Define("That would skip the rest of {0}'s turn. Go on? [y/N]", "{0}のターンの残りを飛ばすことになります。続けますか？ [y/N]")
	msgCouldAllow    = text.Define("If the players agree to let it stand, type “allow”.", "全員が認めるなら「許可」で通せます。")
	msgEndsGame      = text.Define(
		"Unless somebody acts first, that ends the game: {0} To leave time for a response, answer no and type “phase end”.",
		"誰も行動しなければ、これでゲームが終わります。{0}対応の機会を残すなら、n と答えて「エンドフェイズ」と入力してください。")
	msgGoOn    = text.Define("Go on? [y/N]", "続けますか？ [y/N]")
	msgYesOrNo = text.Define("Type y or n.", "y か n を入力してください。")
)

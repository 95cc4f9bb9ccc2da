package terminal

import (
	"strconv"

	"golang.org/x/text/unicode/norm"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
)

// welcome leads to the first move: from a choice of game, if the command line named none.
func (t *terminal) welcome(couldResume func() bool) error {
	now := t.session.Position()
	if t.session.Continued() {
		t.speaker.Block(msgContinuing.With(text.Raw(t.session.SavedAs())))
		t.speaker.HouseRules(now)
		t.speaker.Say(now.Standing())
		t.speaker.Block(now.Picture())
		t.speaker.Pending(now.Pending())
		return nil
	}
	if !now.Exists() {
		if err := t.setUp(couldResume()); err != nil {
			return err
		}
	}
	if err := t.askOptions(true); err != nil {
		return err
	}
	t.speaker.Opening(t.session.Opening(), t.session.Position())
	t.suggestFirstLines()
	return nil
}

// setUp asks for whatever the flags have left open.
func (t *terminal) setUp(couldResume bool) error {
	flags := t.session.Config().Setup
	err := t.chooseGame(couldResume)
	if err == nil && len(flags.Players) == 0 {
		err = t.askNames()
	}
	if err != nil || len(flags.Cards) > 0 || !t.session.Position().Game().HasCards() {
		return err
	}
	starter, err := t.confirm(msgAskStarter, true)
	if starter {
		t.session.DoForPlayers("cards starter")
	}
	return err
}

func (t *terminal) chooseGame(couldResume bool) error {
	all := games.All()
	var rows [][]string
	for i, game := range all {
		rows = append(rows, append([]string{"", strconv.Itoa(i + 1)}, announce.GameRow(game, t.lang)...))
	}
	t.speaker.Say(msgWelcome)
	t.speaker.Columns(rows)
	if couldResume {
		t.speaker.Say(msgCouldResume)
	}
	for !t.session.Position().Exists() {
		typed, err := t.ask(msgAskGame.With(text.Num(len(all))))
		if err != nil {
			return err
		}
		if at := numbered(typed, len(all)); at >= 0 {
			typed = all[at].Name()
		}
		// Besides a game's name, `game NAME`, `help`, `rule` and `quit` work here.
		if typed != "" && t.session.Try(typed).Refused() {
			typed = "game " + typed
		}
		if err := t.do(typed, true); err != nil {
			return err
		}
	}
	return nil
}

func (t *terminal) askNames() error {
	for {
		typed, err := t.ask(msgAskNames)
		if err != nil || typed == "" {
			return err
		}
		v := t.session.DoForPlayers("players " + typed)
		if !v.Refused() {
			return nil
		}
		t.speaker.Say(v.Message)
	}
}

// askOptions puts the questions that the rulebook has the players settle first. At the start of the
// program, a flag may have settled one already.
func (t *terminal) askOptions(atStart bool) error {
	for _, option := range t.session.Position().Options() {
		if option.Question == nil || atStart && t.session.HasChosen(option) {
			continue
		}
		if err := t.askOption(option, atStart); err != nil {
			return err
		}
	}
	return nil
}

// askOption takes a line of play, typed in place of an answer, to leave the option as it is.
func (t *terminal) askOption(option engine.Option, quiet bool) error {
	for {
		typed, err := t.ask(option.Question)
		if err != nil || typed == "" {
			return err
		}
		choice := typed
		if at := numbered(typed, len(option.Choices)); at >= 0 {
			choice = option.Choices[at]
		}
		line := "option " + option.Name + "=" + choice
		switch {
		case !t.session.Try(line).Refused() && quiet:
			t.session.DoForPlayers(line)
			return nil
		case !t.session.Try(line).Refused():
			return t.do(line, false)
		case t.session.Try(typed).Verb != "":
			t.typedAhead = typed
			return nil
		}
	}
}

// numbered is the place of the choice whose number was typed, or -1.
func numbered(typed string, choices int) int {
	if n, err := strconv.Atoi(norm.NFKC.String(typed)); err == nil && n >= 1 && n <= choices {
		return n - 1
	}
	return -1
}

func (t *terminal) suggestFirstLines() {
	now := t.session.Position()
	var lines []text.Text
	if now.Players()[0] == "P1" {
		t.speaker.Say(msgNameThem)
	}
	first := now.FirstLines()
	if len(now.CardLines()) > 0 {
		if first = first[len(first)-1:]; t.session.Try(first[0].In(text.English)).Refused() {
			first = []text.Text{msgMovesLine} // the example needs a card that this list lacks
		}
	}
	for _, line := range first {
		lines = append(lines, msgQuoted.With(line))
	}
	t.speaker.Say(msgFirstLines.With(text.Lazy(func(lang text.Lang) string {
		return text.Join(msgAndThen.In(lang), lines...).In(lang)
	})))
}

var (
	msgAndThen     = text.Define(", then ", "、続いて")
	msgAskGame     = text.Define("Which game? (1-{0}, or its name)", "どのゲームにしますか？（1〜{0}、または名前）")
	msgAskNames    = text.Define("Players' names, first player first (Enter: P1 P2):", "プレイヤー名を先攻から順に（Enterで P1 P2）:")
	msgAskStarter  = text.Define("The rulebook has no cards. Use our starter set? [Y/n]", "ルールブックにカード一覧がありません。付属のセットを使いますか？ [Y/n]")
	msgContinuing  = text.Define("Continuing {0}", "再開します: {0}")
	msgCouldResume = text.Define("To go on with your last game instead, run “referee play --resume”.", "前回の続きは「referee play --resume」で再開できます。")
	msgFirstLines  = text.Define(
		"Type what is done at the table, such as {0}. “moves” lists what can be done now, “help” every line, and Tab completes a word.",
		"卓上で行ったことを{0}のように入力します。いまできる行動は「候補」、書き方は「ヘルプ」で表示でき、Tabで補完できます。")
	msgMovesLine = text.Define("moves", "候補")
	msgNameThem  = text.Define("To name the players, start with a line like “players Aki Ben”.", "名前を付けるには、最初に「プレイヤー アキ ベン」のように入力します。")
	msgQuoted    = text.Define("“{0}”", "「{0}」")
	msgWelcome   = text.Define(
		"You play with real cards and type each move. The referee says whether it is legal, and what follows.",
		"実物のカードで遊びながら行動を入力すると、認められるかどうかと、その結果をお知らせします。")
)

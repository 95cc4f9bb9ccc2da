package main

import (
	"embed"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

//go:embed completion
var completionScripts embed.FS

func completionCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "completion", ArgsUsage: "bash|zsh|fish", Usage: msgCompletion.In(lang), Description: msgCompletionMore.In(lang),
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() != 1 {
				return misuse(ctx, msgWhichShell)
			}
			script, err := completionScripts.ReadFile("completion/referee." + ctx.Args().First())
			if err != nil {
				return misuse(ctx, msgWhichShell)
			}
			_, err = console.Out.Write(script)
			return err
		},
	}
}

// complete answers the scripts, which pass the words typed so far. It offers nothing where a file
// is wanted, so that the shell offers its own.
func complete(app *cli.App, typed []string, out io.Writer) {
	begun, previous := "", ""
	if n := len(typed); n > 0 {
		begun, typed = typed[n-1], typed[:n-1]
	}
	var chosen *cli.Command
	gameNamed := false
	for _, word := range typed {
		if previous = word; chosen == nil {
			chosen = app.Command(word)
		}
		gameNamed = gameNamed || isGame(word)
	}
	var offers []string
	switch name, _, _ := splitFlag(previous); {
	case name == "lang":
		offers = []string{"en", "ja"}
	case name == "encoding":
		offers = []string{"utf-8", "utf-16le", "utf-16be", "shift_jis", "euc-jp", "windows-1252"}
	case name == "option" || name == "compare":
		offers = optionOffers(typed)
	case strings.HasPrefix(begun, "-"):
		offers = flagOffers(app, chosen)
	case chosen == nil:
		for _, c := range app.Commands {
			offers = append(offers, c.Name)
		}
	case chosen.Name == "completion":
		offers = []string{"bash", "zsh", "fish"}
	case name == "game" || (name == "" || name == "json") && !gameNamed && takesGame(chosen):
		for _, game := range games.All() {
			offers = append(offers, game.Name())
		}
	}
	for _, offer := range offers {
		if strings.HasPrefix(offer, begun) {
			fmt.Fprintln(out, offer)
		}
	}
}

func takesGame(c *cli.Command) bool {
	return c.Name == "play" || c.Name == "playtest" || c.Name == "cards"
}

func flagOffers(app *cli.App, chosen *cli.Command) []string {
	flags := app.Flags
	if chosen != nil {
		flags = chosen.Flags
	}
	offers := []string{"--help"}
	for _, flag := range flags {
		offers = append(offers, "--"+flag.Names()[0])
	}
	return offers
}

func optionOffers(typed []string) (offers []string) {
	offered := games.All()
	for _, word := range typed {
		if game, err := referee.FindGame(word); err == nil {
			offered = append(offered[:0], game)
		}
	}
	for _, game := range offered {
		for _, option := range game.Options() {
			if option.Choices == nil {
				offers = append(offers, option.Name+"="+option.Value)
			}
			for _, choice := range option.Choices {
				offers = append(offers, option.Name+"="+choice)
			}
		}
	}
	return offers
}

func manCommand(console *referee.Console) *cli.Command {
	return &cli.Command{
		Name: "man", Usage: msgMan.In(console.Lang),
		Action: func(ctx *cli.Context) error {
			app := ctx.App
			app.UsageText, app.Description = "referee COMMAND [ARGUMENT...] [FLAG...]", msgManAbout.In(console.Lang)
			for _, c := range app.Commands {
				c.UsageText = strings.TrimSpace("referee " + c.Name + " " + c.ArgsUsage)
				c.Usage += msgFullStop.In(console.Lang) + strings.ReplaceAll(c.Description, "\n", " ")
			}
			page, err := app.ToManWithSection(1)
			if err == nil {
				_, err = io.WriteString(console.Out, page)
			}
			return err
		},
	}
}

var (
	msgCompletion     = text.Define("Print a shell's completion script", "シェルの補完スクリプトを出力する")
	msgCompletionMore = text.Define(
		"For bash or zsh, put this in the shell's start-up file:\n  source <(referee completion bash)\nFor fish: referee completion fish | source",
		"bash や zsh では、起動ファイルに次のように書きます。\n  source <(referee completion bash)\nfish では: referee completion fish | source")
	msgFullStop = text.Define(". ", "。")
	msgMan      = text.Define("Print the man page", "manページを出力する")
	msgManAbout = text.Define(
		"The players keep their cards, and one of them types each move. The referee says at once whether it is legal, cites the rule and announces what follows. In a game, “help” lists the lines.\n\nExit status: 0 when done; 1 when check meets a refused line, verify fails or rule finds nothing; 2 when the command cannot run, or cards finds a fault.\n\nThe language comes from `LC_ALL`, `LC_MESSAGES` or `LANG`. `NO_COLOR` turns colour off. Games played at a terminal are saved under `XDG_STATE_HOME`.",
		"カードは手元に持ったまま、行動を1行ずつ入力します。認められるかどうか、根拠のルール、その結果をすぐに表示します。対戦中は「ヘルプ」で書き方を確認できます。\n\n終了コード: 正常なら0。check で認められない行があったとき、verify が失敗したとき、rule で見つからなかったときは1。実行できなかったとき、cards で誤りがあったときは2。\n\n表示言語は `LC_ALL`、`LC_MESSAGES`、`LANG` で決まります。`NO_COLOR` で色を消せます。端末で遊んだゲームは `XDG_STATE_HOME` の下に保存されます。")
	msgWhichShell = text.Define("Name a shell: bash, zsh or fish.", "シェル（bash、zsh、fish）を指定してください。")
)

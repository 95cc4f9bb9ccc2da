package main

import (
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee"
	"example.com/tabletop/steps"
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
	name, _, hasValue := splitFlag(previous)
	if hasValue {
		name = ""
	}
	attached := "" // as in --game=gates
	if flag, value, given := splitFlag(begun); given {
		name, attached, begun = flag, strings.TrimSuffix(begun, value), value
	}
	var offers []string
	switch {
	case name == "lang":
		offers = []string{"en", "ja"}
	case name == "encoding":
		offers = []string{"utf-8", "utf-16le", "utf-16be", "shift_jis", "euc-jp", "windows-1252"}
	case name == "option" || name == "compare":
		offers = optionOffers(typed)
	case name == "game":
		offers = gameOffers()
	case name == "rule":
		offers = ruleOffers(typed)
	case strings.HasPrefix(begun, "-"):
		offers = flagOffers(app, chosen)
	case chosen == nil:
		for _, c := range app.Commands {
			offers = append(offers, c.Name)
		}
	case chosen.Name == "book" && name == "format":
		offers = bookFormats
	case chosen.Name == "verify" && name == "format":
		offers = steps.Formats()
	case chosen.Name == "completion":
		offers = []string{"bash", "zsh", "fish"}
	case takesValue(chosen, name):
	case chosen.Name == "rule":
		offers = ruleOffers(typed)
	case !gameNamed && takesGame(chosen):
		offers = gameOffers()
	}
	for _, offer := range offers {
		if strings.HasPrefix(offer, begun) {
			fmt.Fprintln(out, attached+offer)
		}
	}
}

func takesValue(c *cli.Command, name string) bool {
	return slices.ContainsFunc(c.Flags, func(flag cli.Flag) bool {
		_, isSwitch := flag.(*cli.BoolFlag)
		return !isSwitch && slices.Contains(flag.Names(), name)
	})
}

func gameOffers() (offers []string) {
	for _, game := range games.All() {
		offers = append(offers, game.Name())
	}
	return offers
}

// gamesMeant is the game that has been named, or else all of them.
func gamesMeant(typed []string) []engine.Game {
	for _, word := range slices.Backward(typed) {
		if game, err := referee.FindGame(strings.TrimPrefix(word, "--game=")); err == nil {
			return []engine.Game{game}
		}
	}
	return games.All()
}

func ruleOffers(typed []string) (offers []string) {
	for _, game := range gamesMeant(typed) {
		for _, rule := range features.Rules(game.Name()) {
			offers = append(offers, string(rule.ID))
		}
	}
	return offers
}

func takesGame(c *cli.Command) bool {
	return c.Name == "play" || c.Name == "playtest" || c.Name == "cards" || c.Name == "book"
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
	for _, game := range gamesMeant(typed) {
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

var (
	msgCompletion     = text.Define("Print a shell's completion script", "シェルの補完スクリプトを出力する")
	msgCompletionMore = text.Define(
		"For bash or zsh, put this in the shell's start-up file:\n  source <(referee completion bash)\nFor fish: referee completion fish | source",
		"bash や zsh では、起動ファイルに次のように書きます。\n  source <(referee completion bash)\nfish では: referee completion fish | source")
	msgWhichShell = text.Define("Name a shell: bash, zsh or fish.", "シェル（bash、zsh、fish）を指定してください。")
)

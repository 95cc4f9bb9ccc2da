package main

import (
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

// version is set when a release is built.
var version string

// command makes one command. The console's language is known already, for the help, and its JSON
// and encoding are set before the action runs.
type command func(*referee.Console) *cli.Command

var commands = []command{
	playCommand, savedCommand, recapCommand, checkCommand, ruleCommand, supposeCommand, bookCommand, verifyCommand, cardsCommand, damageCommand, playtestCommand, gamesCommand, completionCommand, manCommand,
}

func newApp(console *referee.Console) *cli.App {
	lang := console.Lang
	app := &cli.App{
		Name: "referee", Usage: msgAbout.In(lang), Version: buildName(),
		Reader: console.In, Writer: console.Out, ErrWriter: console.Err,
		Flags:                     commonFlags(lang),
		CustomAppHelpTemplate:     appHelp(lang),
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {}, // run chooses the status
		OnUsageError:              usageError,
		Action: func(ctx *cli.Context) error {
			if err := readCommonFlags(ctx, console); err != nil {
				return err
			}
			if !console.Interactive() {
				return cli.ShowAppHelp(ctx)
			}
			return referee.Play(*console, referee.Setup{}, referee.Saving{})
		},
	}
	cli.HelpFlag = &cli.BoolFlag{Name: "help", Aliases: []string{"h"}, Usage: msgFlagHelp.In(lang), DisableDefaultText: true}
	cli.VersionFlag = &cli.BoolFlag{Name: "version", Usage: msgFlagVersion.In(lang), DisableDefaultText: true}
	cli.FlagStringer = flagHelp(lang)
	for _, build := range commands {
		c := build(console)
		c.Flags = append(c.Flags, commonFlags(lang)...)
		c.Before = func(ctx *cli.Context) error { return readCommonFlags(ctx, console) }
		c.CustomHelpTemplate, c.OnUsageError = commandHelp(lang), usageError
		c.HideHelpCommand = true // or `referee rule help` would not be a question
		app.Commands = append(app.Commands, c)
	}
	return app
}

func buildName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "development build"
}

func commonFlags(lang text.Lang) []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "json", Usage: msgFlagJSON.In(lang), DisableDefaultText: true},
		&cli.StringFlag{Name: "lang", Usage: msgFlagLang.In(lang)},
	}
}

// encodingFlag is for the commands that read a file.
func encodingFlag(lang text.Lang) cli.Flag {
	return &cli.StringFlag{Name: "encoding", Usage: msgFlagEncoding.In(lang)}
}

func readCommonFlags(ctx *cli.Context, console *referee.Console) (err error) {
	console.JSON = ctx.Bool("json")
	if _, known := parseLang(ctx.String("lang")); ctx.IsSet("lang") && !known {
		return text.Error{Text: msgBadLang.With(text.Raw(ctx.String("lang")))}
	}
	if ctx.IsSet("encoding") {
		*console, err = console.WithEncoding(ctx.String("encoding"))
	}
	return err
}

// usageError keeps the library from printing the help to standard output.
func usageError(ctx *cli.Context, err error, _ bool) error { return misuse(ctx, text.Explain(err)) }

// misuse is the error for a command line that cannot be run.
func misuse(ctx *cli.Context, cause text.Text) error {
	return text.Error{Text: msgMisuse.With(cause, text.Raw(ctx.Command.HelpName))}
}

func appHelp(lang text.Lang) string {
	return "{{.Name}}: {{.Usage}}\n\n" + msgHelpStart.In(lang) + "\n\n" + msgHelpCommands.In(lang) +
		"{{range .VisibleCommands}}{{if ne .Name \"help\"}}\n  {{.Name}}\t{{.Usage}}{{end}}{{end}}\n\n" + flagsHelp(lang)
}

func commandHelp(lang text.Lang) string {
	return "{{.HelpName}} {{.ArgsUsage}}\n\n{{.Usage}}{{if .Description}}\n\n{{.Description}}{{end}}\n\n" + flagsHelp(lang)
}

func flagsHelp(lang text.Lang) string {
	return msgHelpFlags.In(lang) + "{{range .VisibleFlags}}\n  {{.}}{{end}}\n"
}

var (
	msgAbout        = text.Define("a referee for card games played with real cards", "実物のカードで遊ぶゲームの審判")
	msgBadLang      = text.Define("--lang takes en or ja, not “{0}”.", "--lang に「{0}」は指定できません。en か ja を指定してください。")
	msgFlagEncoding = text.Define("read non-UTF-8 files as `NAME`, such as windows-1252", "UTF-8 以外のファイルの文字コード `NAME`（例: euc-jp）")
	msgFlagHelp     = text.Define("show this help", "この説明を表示")
	msgFlagJSON     = text.Define("answer in JSON", "JSONで出力")
	msgFlagLang     = text.Define("speak `en|ja` (default: the locale)", "表示言語 `en|ja`（既定はロケール）")
	msgFlagVersion  = text.Define("name this build", "バージョンを表示")
	msgHelpCommands = text.Define("Commands (add --help to one for more):", "コマンド（--help を付けると詳しい説明）:")
	msgHelpFlags    = text.Define("Flags, before or after the arguments:", "フラグ（引数の前でも後でも可）:")
	msgHelpStart    = text.Define("To start, run “referee” in a terminal, or “referee play masters”.", "端末で「referee」または「referee play masters」を実行すると始まります。")
	msgMisuse       = text.Define("{0}\nSee “{1} --help”.", "{0}\n使い方は「{1} --help」で表示できます。")
)

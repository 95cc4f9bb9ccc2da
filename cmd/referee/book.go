package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

var bookFormats = []string{"markdown", "html"}

func bookCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "book", ArgsUsage: msgBookArgs.In(lang), Usage: msgBook.In(lang), Description: msgBookMore.In(lang),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "format", Usage: msgFlagBookFormat.In(lang), Value: bookFormats[0], DefaultText: bookFormats[0]},
			&cli.BoolFlag{Name: "aid", Usage: msgFlagAid.In(lang), DisableDefaultText: true},
			&cli.StringFlag{Name: "source", Usage: msgFlagSource.In(lang), TakesFile: true},
			repeatable("option", msgFlagOption.In(lang)),
			repeatable("cards", msgFlagCards.In(lang)),
			filesFlag("house", msgFlagBookHouse.In(lang)),
			encodingFlag(lang),
		},
		Action: func(ctx *cli.Context) error {
			if problem := bookMisuse(ctx); problem != nil {
				return misuse(ctx, problem)
			}
			if err := readHouse(ctx, console); err != nil {
				return err
			}
			return referee.Book(*console, readSetup(ctx), referee.BookRequest{
				HTML: ctx.String("format") == "html", Aid: ctx.Bool("aid"), Source: ctx.String("source"),
			})
		},
	}
}

func bookMisuse(ctx *cli.Context) text.Text {
	switch {
	case ctx.NArg() > 1:
		return msgExtraArgument.With(text.Raw(ctx.Args().Get(1)))
	case !slices.Contains(bookFormats, ctx.String("format")):
		return msgBadBookFormat.With(text.Raw(ctx.String("format")))
	case ctx.IsSet("source") && ctx.String("source") == "":
		return msgFlagNeedsValue.With(text.Raw("source"))
	case ctx.IsSet("source") && (ctx.Bool("aid") || ctx.IsSet("format")):
		return msgSourceAlone
	case ctx.IsSet("format") && ctx.Bool("json"):
		return msgBookFormatOrJSON
	}
	return nil
}

var (
	msgBadBookFormat    = text.Define("--format takes markdown or html, not “{0}”.", "--format に「{0}」は指定できません。markdown か html を指定してください。")
	msgBook             = text.Define("Print the rulebook as this table plays it, or a player aid", "この卓の設定に合わせたルールブックや早見表を出力する")
	msgBookArgs         = text.Define("GAME", "ゲーム")
	msgBookFormatOrJSON = text.Define("Choose --format or --json, not both.", "--format と --json は同時に指定できません。")
	msgBookMore         = text.Define(
		"Every rule in reading order, with an example. Rulings, changed options, house\nrules and cards are marked. For a page to open or print:\n  referee book masters --format html > masters.html",
		"すべてのルールを、読む順に例を添えて出力します。裁定、変更したオプション、\nハウスルール、カードには印が付きます。ブラウザで読んだり印刷したりするには:\n  referee book masters --format html > masters.html")
	msgFlagAid        = text.Define("print a one-page player aid instead", "1ページの早見表を出力")
	msgFlagBookFormat = text.Define("write `markdown|html`", "出力形式 `markdown|html`")
	msgFlagBookHouse  = text.Define("include the house rules in `FILE`", "`FILE` のハウスルールも掲載")
	msgFlagSource     = text.Define("list the lines of the original `FILE` that no rule cites", "原文 `FILE` のうち、どのルールも参照しない行を一覧")
	msgSourceAlone    = text.Define("--source prints no book, so it takes neither --aid nor --format.", "--source はルールブックを出力しないため、--aid や --format とは併用できません。")
)

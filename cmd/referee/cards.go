package main

import (
	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func cardsCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "cards", ArgsUsage: msgCardsArgs.In(lang), Usage: msgCards.In(lang), Description: msgCardsMore.In(lang),
		Flags: []cli.Flag{&cli.BoolFlag{Name: "csv", Usage: msgFlagCSV.In(lang), DisableDefaultText: true}, encodingFlag(lang)},
		Action: func(ctx *cli.Context) error {
			switch {
			case ctx.NArg() < 2:
				return misuse(ctx, msgCardsNeedsFile)
			case ctx.NArg() > 2:
				return misuse(ctx, msgExtraArgument.With(text.Raw(ctx.Args().Get(2))))
			case ctx.Bool("csv") && console.JSON:
				return misuse(ctx, msgCSVOrJSON)
			}
			return referee.Cards(*console, referee.CardList{Game: ctx.Args().First(), File: ctx.Args().Get(1), CSV: ctx.Bool("csv")})
		},
	}
}

var (
	msgCards     = text.Define("Check a card file, and list its cards", "カードファイルを検査して一覧する")
	msgCardsArgs = text.Define("GAME FILE", "ゲーム ファイル")
	msgCardsMore = text.Define(
		"Reads “card” lines, CSV, TSV or .xlsx, and names each fault's row and column.\nThe usual headings (atk, hp, mana, effect) work, and other columns are skipped.\nWarns of free loops and of cards that can never be had. Only a fault exits 2.\nFILE may be “starter” for our own set, or - for standard input.\nFor a spreadsheet to begin from: referee cards gates starter --csv > cards.csv",
		"「カード」の行、CSV、TSV、.xlsx を読み、問題のある行と列をすべて示します。\nよくある見出し（ATK、HP、マナ、効果）も使え、ほかの列は読み飛ばします。\n無限ループと入手できないカードは警告します。問題があれば終了コードは2です。\nstarter は付属のセット、- は標準入力です。\n表のひな形を作るには: referee cards gates starter --csv > cards.csv")
	msgCardsNeedsFile = text.Define("Name a game and a file, as in “referee cards gates starter”.", "「referee cards gates starter」のように、ゲームとファイルを指定してください。")
	msgCSVOrJSON      = text.Define("Choose --csv or --json, not both.", "--csv と --json は同時に指定できません。")
	msgFlagCSV        = text.Define("print the cards as CSV", "カードをCSVで出力")
)

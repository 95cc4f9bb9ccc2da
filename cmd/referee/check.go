package main

import (
	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func checkCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "check", ArgsUsage: msgCheckArgs.In(lang), Usage: msgCheck.In(lang), Description: msgCheckMore.In(lang),
		Flags: []cli.Flag{repeatable("option", msgFlagOtherOption.In(lang)), encodingFlag(lang)},
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() == 0 {
				return misuse(ctx, msgCheckNeedsFile)
			}
			collectLess()
			clean, err := referee.Check(*console, ctx.Args().Slice(), repeated(ctx, "option"))
			if err == nil && !clean {
				return errNegative
			}
			return err
		},
	}
}

var (
	msgCheck     = text.Define("Replay recorded games, and report each refused line", "記録を再生し、認められない行を報告する")
	msgCheckArgs = text.Define("FILE...", "ファイル...")
	msgCheckMore = text.Define(
		"Reads logs and files written by hand; - is standard input. With --option, shows\nwhere each game first turns out differently. Exits 1 if a line is refused.",
		"記録も手書きのファイルも読めます（- は標準入力）。--option を付けると、結果が\n最初に変わる行を示します。認められない行があれば終了コードは1です。")
	msgCheckNeedsFile  = text.Define("Name a file to check, or - for standard input.", "調べるファイル（標準入力なら -）を指定してください。")
	msgFlagOtherOption = text.Define("replay under another ruling, as `NAME=VALUE`", "別の裁定 `NAME=VALUE` で再生")
)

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
		Flags: []cli.Flag{repeatable("option", msgFlagOtherOption.In(lang)), filesFlag("house", msgFlagOtherHouse.In(lang)), encodingFlag(lang)},
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() == 0 {
				return misuse(ctx, msgCheckNeedsFile)
			}
			if err := readHouse(ctx, console); err != nil {
				return err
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
		"Reads logs and files written by hand; - is standard input. With --option or\n--house, shows where each game first turns out differently. Exits 1 if a line\nis refused.",
		"記録も手書きのファイルも読めます（- は標準入力）。--option か --house を\n付けると、結果が最初に変わる行を示します。認められない行があれば終了コードは\n1です。")
	msgCheckNeedsFile  = text.Define("Name a file to check, or - for standard input.", "調べるファイル（標準入力なら -）を指定してください。")
	msgFlagOtherHouse  = text.Define("replay under the house rules in `FILE`", "`FILE` のハウスルールで再生")
	msgFlagOtherOption = text.Define("replay under another ruling, as `NAME=VALUE`", "別の裁定 `NAME=VALUE` で再生")
)

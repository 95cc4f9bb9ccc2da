package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func supposeCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "suppose", ArgsUsage: msgSupposeArgs.In(lang), Usage: msgSuppose.In(lang), Description: msgSupposeMore.In(lang),
		Flags: append(setupFlags(lang), &cli.BoolFlag{Name: "verbose", Usage: msgFlagVerbose.In(lang), DisableDefaultText: true}),
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() == 0 {
				return misuse(ctx, msgSupposeWhat)
			}
			if err := readHouse(ctx, console); err != nil {
				return err
			}
			console.Verbose = ctx.Bool("verbose")
			legal, err := referee.Suppose(*console, readSetup(ctx), strings.Join(ctx.Args().Tail(), " "))
			if err == nil && !legal {
				return errNegative
			}
			return err
		},
	}
}

var (
	msgSuppose     = text.Define("Ask what would happen, with no game to set up", "盤面を用意せずに、行動の結果を確かめる")
	msgSupposeArgs = text.Define("GAME LINES", "ゲーム 行")
	msgSupposeWhat = text.Define("Name a game, then the moves to suppose.", "ゲームの名前と、仮定する行動を指定してください。")
	msgSupposeMore = text.Define(
		"Builds the least position that the lines need, and plays them. “;” joins lines,\nand “set” lines may be among them. Exits 1 if one is refused.\n\n"+
			"  referee suppose masters \"J attacks 5\"\n"+
			"  referee suppose masters \"summon 5; summon 6; summon 3\"\n"+
			"  referee suppose gates \"Wolf=3/2 attacks Bear=2/4; Spark on Wolf\"\n"+
			"  referee suppose ochanoma \"attack with Slash; defend with Brook\"",
		"必要最小限の盤面を用意して、行を実行します。複数の行は「;」でつなぎます。\n「設定」の行も使えます。認められない行があれば終了コードは1です。\n\n"+
			"  referee suppose masters \"Jで5を攻撃\"\n"+
			"  referee suppose masters \"5を召喚; 6を召喚; 3を召喚\"\n"+
			"  referee suppose gates \"狼=3/2で熊=2/4を攻撃; 火花を狼にプレイ\"\n"+
			"  referee suppose ochanoma \"斬撃で攻撃; 青ニロで防御\"")
)

package main

import (
	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func playCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "play", ArgsUsage: msgPlayArgs.In(lang), Usage: msgPlay.In(lang), Description: msgPlayMore.In(lang),
		Flags: append(setupFlags(lang),
			&cli.StringFlag{Name: "log", Usage: msgFlagLog.In(lang), TakesFile: true},
			&cli.BoolFlag{Name: "resume", Usage: msgFlagResume.In(lang), DisableDefaultText: true},
			&cli.BoolFlag{Name: "verbose", Usage: msgFlagVerbose.In(lang), DisableDefaultText: true},
		),
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() > 1 {
				return misuse(ctx, msgExtraArgument.With(text.Raw(ctx.Args().Get(1))))
			}
			if ctx.IsSet("log") && ctx.String("log") == "" {
				return misuse(ctx, msgFlagNeedsValue.With(text.Raw("log")))
			}
			if err := readHouse(ctx, console); err != nil {
				return err
			}
			console.Verbose = ctx.Bool("verbose")
			return referee.Play(*console, readSetup(ctx), referee.Saving{Log: ctx.String("log"), Resume: ctx.Bool("resume")})
		},
	}
}

// setupFlags are the flags that readSetup and readHouse read, and the encoding of the files that they name.
func setupFlags(lang text.Lang) []cli.Flag {
	return []cli.Flag{
		repeatable("players", msgFlagPlayers.In(lang)),
		repeatable("option", msgFlagOption.In(lang)),
		repeatable("cards", msgFlagCards.In(lang)),
		filesFlag("house", msgFlagHouse.In(lang)),
		encodingFlag(lang),
	}
}

// readSetup takes the game from the first argument.
func readSetup(ctx *cli.Context) referee.Setup {
	return referee.Setup{Game: ctx.Args().First(), Players: repeated(ctx, "players"), Options: repeated(ctx, "option"), Cards: repeated(ctx, "cards")}
}

var (
	msgExtraArgument = text.Define("“{0}” is one argument too many.", "引数「{0}」は余分です。")
	msgFlagCards     = text.Define("load cards from `FILE`, or “starter”", "カードを `FILE` から読む（starter で付属のセット）")
	msgFlagHouse     = text.Define("play by the house rules in `FILE`", "`FILE` のハウスルールで対戦")
	msgFlagLog       = text.Define("save the game in `FILE`, or continue it", "`FILE` に保存（既存ならその続きから）")
	msgFlagOption    = text.Define("choose a ruling or setting, as `NAME=VALUE`", "裁定や設定を `NAME=VALUE` で選ぶ")
	msgFlagPlayers   = text.Define("seat `A,B` in order of play, or a number of players", "参加者 `A,B`（先攻から順に）、または人数")
	msgFlagResume    = text.Define("continue a game saved at a terminal, an unfinished one first", "端末で遊んだゲームを再開（途中のものを優先）")
	msgFlagVerbose   = text.Define("announce everything, with its rule, every time", "定型の処理やルールも毎回すべて表示")
	msgPlay          = text.Define("Referee a game, one typed line at a time", "1行ずつ入力された行動を判定する")
	msgPlayArgs      = text.Define("[GAME]", "[ゲーム]")
	msgPlayMore      = text.Define(
		"Reads standard input. Without GAME, a terminal asks, and a pipe starts with\n“game NAME”. In a game, “help” lists the lines.",
		"標準入力を読みます。ゲームを省略すると、端末では選択肢が出ます。パイプでは\n最初の行を「game 名前」にします。対戦中は「ヘルプ」で書き方を表示できます。")
)

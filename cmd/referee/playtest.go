package main

import (
	"cmp"
	"math"
	"os"
	"os/signal"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func playtestCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	return &cli.Command{
		Name: "playtest", ArgsUsage: msgPlaytestArgs.In(lang), Usage: msgPlaytest.In(lang), Description: msgPlaytestMore.In(lang),
		Flags: append([]cli.Flag{
			numberFlag("games", "1000", msgFlagGames.In(lang)),
			numberFlag("seed", "1", msgFlagSeed.In(lang)),
			&cli.BoolFlag{Name: "rate", Usage: msgFlagRate.In(lang), DisableDefaultText: true},
			filesFlag("deck", msgFlagDeck.In(lang)),
			repeatable("compare", msgFlagCompare.In(lang)),
			filesFlag("compare-cards", msgFlagCompareCards.In(lang)),
			filesFlag("compare-house", msgFlagCompareHouse.In(lang)),
			&cli.StringFlag{Name: "styles", Value: "sensible", Usage: msgFlagStyles.In(lang)},
			numberFlag("turn-cap", "200", msgFlagTurnCap.In(lang)),
			&cli.StringFlag{Name: "save", Usage: msgFlagSave.In(lang), TakesFile: true},
		}, setupFlags(lang)...),
		Action: func(ctx *cli.Context) error {
			if ctx.NArg() > 1 || ctx.NArg() == 0 && !ctx.IsSet("house") && !ctx.IsSet("compare-house") {
				return misuse(ctx, msgPlaytestNeedsGame)
			}
			games, badGames := number(ctx, "games", 1, math.MaxInt)
			turnCap, badTurnCap := number(ctx, "turn-cap", 1, math.MaxInt)
			seed, badSeed := number(ctx, "seed", 0, math.MaxUint64)
			decks, badDecks := filePaths(ctx, "deck")
			otherCards, badCards := filePaths(ctx, "compare-cards")
			otherHouse, badHouse := filePaths(ctx, "compare-house")
			if err := cmp.Or(badGames, badTurnCap, badSeed, badDecks, badCards, badHouse); err != nil {
				return err
			}
			if err := readHouse(ctx, console); err != nil {
				return err
			}
			interruptible, stop := signal.NotifyContext(ctx.Context, os.Interrupt)
			defer stop()
			collectLess()
			return referee.Playtest(interruptible, *console, readSetup(ctx), referee.Trial{
				Games: int(games), TurnCap: int(turnCap), Seed: seed,
				Styles: ctx.String("styles"), Compare: repeated(ctx, "compare"), Save: ctx.String("save"),
				CompareCards: otherCards, CompareHouse: otherHouse, Decks: decks, Rate: ctx.Bool("rate"),
			})
		},
	}
}

var (
	msgFlagCompare       = text.Define("play the same deals under `NAME=VALUE` too", "同じ配札を `NAME=VALUE` でも対戦")
	msgFlagCompareCards  = text.Define("play them with `FILE` in place of --cards too", "--cards の代わりに `FILE` でも対戦")
	msgFlagCompareHouse  = text.Define("play them with `FILE` in place of --house too", "--house の代わりに `FILE` でも対戦")
	msgFlagDeck          = text.Define("give the next seat the deck in `FILE` (gates)", "`FILE` のデッキを使う（gates、先攻から1人1回）")
	msgFlagRate          = text.Define("measure what each card adds to the win rate", "各カードが勝率をどれだけ上げるかを測る")
	msgFlagGames         = text.Define("play `N` games", "`N` ゲーム対戦")
	msgFlagSave          = text.Define("write the games to `FILE`, as lines", "対戦の記録を `FILE` に保存")
	msgFlagSeed          = text.Define("shuffle from seed `N`", "シャッフルのシード `N`")
	msgFlagStyles        = text.Define("`A,B`: random or sensible", "`A,B`: random か sensible")
	msgFlagTurnCap       = text.Define("stop a game after `N` turns", "`N` ターンで打ち切る")
	msgPlaytest          = text.Define("Have programs play many games, and report the results", "プログラム同士で対戦させ、統計を表示する")
	msgPlaytestArgs      = text.Define("GAME", "ゲーム")
	msgPlaytestNeedsGame = text.Define("Name one game. “referee games” lists them, and a file of cards goes after --cards.", "ゲームを1つ指定してください。一覧は「referee games」で表示できます。カードのファイルは --cards の後に書きます。")
	msgPlaytestMore      = text.Define(
		"The same seed gives the same report on any machine. A game with declared cards\nuses the starter set unless --cards is given. Ctrl-C reports on the games so far.",
		"シードが同じなら、どの環境でも同じ結果になります。--cards がなければ付属の\nカードを使います。Ctrl-C で、そこまでの結果を表示します。")
)

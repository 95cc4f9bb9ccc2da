package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/ochanoma"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func damageCommand(console *referee.Console) *cli.Command {
	lang := console.Lang
	flagsFor := func(stat string, whose, sum text.Text) []cli.Flag {
		return []cli.Flag{
			&cli.StringFlag{Name: stat, Usage: sum.In(lang)},
			repeatable(stat+"-colours", msgFlagColours.With(whose).In(lang)),
			&cli.GenericFlag{Name: stat + "-colors", Value: &values{}, Hidden: true},
			&cli.StringFlag{Name: stat + "-level", Value: "1", DefaultText: "1", Usage: msgFlagLevel.With(whose).In(lang)},
		}
	}
	flags := append(flagsFor("atk", msgAttackers, msgFlagATK), flagsFor("def", msgDefenders, msgFlagDEF)...)
	return &cli.Command{
		Name: "damage", ArgsUsage: "--atk N --def N", Usage: msgDamage.In(lang), Description: msgDamageMore.In(lang),
		Flags: append(flags, repeatable("option", msgFlagDamageOption.In(lang))),
		Action: func(ctx *cli.Context) error {
			switch {
			case ctx.NArg() > 0:
				return misuse(ctx, msgLooseColour.With(text.Raw(ctx.Args().First())))
			case !ctx.IsSet("atk") || !ctx.IsSet("def"):
				return misuse(ctx, msgDamageNeedsSums)
			}
			return referee.Damage(*console, sideOf(ctx, "atk"), sideOf(ctx, "def"), repeated(ctx, "option"))
		},
	}
}

func sideOf(ctx *cli.Context, stat string) ochanoma.Side {
	colours := append(repeated(ctx, stat+"-colours"), repeated(ctx, stat+"-colors")...)
	return ochanoma.Side{Sum: ctx.String(stat), Level: ctx.String(stat + "-level"), Colours: strings.Join(colours, ",")}
}

var (
	msgDamage     = text.Define("Work out one Ochanoma battle, step by step", "お茶の間カードゲームのダメージを順を追って計算する")
	msgDamageMore = text.Define(
		"Give a colour for each Niro and Niroim: red, blue, yellow, green or sky, or\n赤青黄緑空. “3 red” repeats one. For example:\n  referee damage --atk 4 --atk-colours red,red,sky --def 2 --def-colours 緑",
		"ニロとニロイム1枚ごとに色（赤・青・黄・緑・空、英語も可）を書きます。\n「赤×3」で繰り返せます。例:\n  referee damage --atk 4 --atk-colours 赤赤空 --def 2 --def-colours 緑")
	msgAttackers        = text.Define("the attacker's", "攻撃側")
	msgDefenders        = text.Define("the defender's", "防御側")
	msgFlagATK          = text.Define("the attacker's ATK adds up to `N`", "攻撃側の攻撃力の合計 `N`")
	msgFlagDEF          = text.Define("the defender's DEF adds up to `N`", "防御側の防御力の合計 `N`")
	msgFlagColours      = text.Define("{0} colours, as a `LIST`", "{0}の色の並び `LIST`")
	msgFlagLevel        = text.Define("{0} avatar is level `N`", "{0}のAVATARのレベル `N`")
	msgFlagDamageOption = text.Define("choose a ruling as `NAME=VALUE`: neutral=one", "裁定を `NAME=VALUE` で選ぶ（例: neutral=one）")
	msgDamageNeedsSums  = text.Define("Give both sums, as in “referee damage --atk 4 --def 2”.", "「referee damage --atk 4 --def 2」のように、両方の合計を指定してください。")
	msgLooseColour      = text.Define("“{0}” belongs to no flag. Join colours with commas, not spaces.", "「{0}」はどのフラグの値でもありません。色は空白で区切らず、続けて書いてください。")
)

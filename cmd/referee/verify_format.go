package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
	"example.com/tabletop/steps"
)

func verifyFormats() text.Text {
	var names []text.Raw
	for _, name := range steps.Formats() {
		names = append(names, text.Raw(name))
	}
	return text.Or(names...)
}

// checkVerifyFormat lets only one report have standard output.
func checkVerifyFormat(ctx *cli.Context) error {
	switch formats := repeated(ctx, "format"); {
	case len(formats) == 0:
	case !slices.Contains(steps.Formats(), formats[0]):
		return misuse(ctx, msgVerifyBadFormat.With(verifyFormats(), text.Raw(formats[0])))
	case len(formats) > 1:
		return misuse(ctx, msgVerifyFormatAnd.With(text.Raw("--format "+formats[0]), text.Raw("--format "+formats[1])))
	case ctx.Bool("json"):
		return misuse(ctx, msgVerifyFormatAnd.With(text.Raw("--format"), text.Raw("--json")))
	case ctx.String("junit") == standardOutput:
		return misuse(ctx, msgVerifyFormatAnd.With(text.Raw("--format"), text.Raw("--junit -")))
	}
	return nil
}

func printFormatted(console referee.Console, report *steps.Report, format string) error {
	data, err := report.Format(format, console.Lang, console.ShowsColour())
	if err == nil {
		_, err = console.Out.Write(data)
	}
	return err
}

var (
	msgVerifyBadFormat = text.Define("--format takes {0}, not “{1}”. Cucumber's JSON is “cucumber”.", "--format に「{1}」は指定できません。{0}を指定してください（CucumberのJSONは cucumber）。")
	msgVerifyFormat    = text.Define("report with godog's formatter `NAME` instead", "代わりにgodogのフォーマッター `NAME` で出力")
	msgVerifyFormatAnd = text.Define(
		"{0} and {1} cannot both use standard output. For a second report, add --junit FILE.",
		"{0} と {1} は、どちらも標準出力を使うため併用できません。レポートがもう1つ必要なら --junit FILE を使ってください。")
	msgVerifyFormatMore = text.Define(
		"--format takes {0}. It has standard\noutput to itself, so it goes with --junit FILE, but not --junit - or --json.",
		"--format には{0}を指定します。\n標準出力を使うため、--junit FILE とは併用でき、--junit - や --json とは\n併用できません。")
)

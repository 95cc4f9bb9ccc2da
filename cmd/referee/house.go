package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee"
)

func houseFlag(usage string) cli.Flag {
	return &cli.GenericFlag{Name: "house", Usage: usage, Value: &values{}, TakesFile: true}
}

func housePaths(ctx *cli.Context) ([]string, error) {
	paths := repeated(ctx, "house")
	if slices.Contains(paths, "") {
		return nil, misuse(ctx, msgFlagNeedsValue.With(text.Raw("house")))
	}
	return paths, nil
}

// readHouse gives the console the house rules that the flag names.
func readHouse(ctx *cli.Context, console *referee.Console) error {
	paths, err := housePaths(ctx)
	if err == nil && len(paths) > 0 {
		*console, err = console.WithHouse(paths...)
	}
	return err
}

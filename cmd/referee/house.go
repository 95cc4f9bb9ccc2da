package main

import (
	"github.com/urfave/cli/v2"

	"example.com/tabletop/referee"
)

// readHouse gives the console the house rules that the flag names.
func readHouse(ctx *cli.Context, console *referee.Console) error {
	paths, err := filePaths(ctx, "house")
	if err == nil && len(paths) > 0 {
		*console, err = console.WithHouse(paths...)
	}
	return err
}

package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
)

// values collects a flag that may be given many times. The library's own slice flag trims its
// values and doubles the width of its help.
type values []string

func (v *values) Set(value string) error { *v = append(*v, value); return nil }

func (v *values) String() string { return strings.Join(*v, " ") }

var inEnglish = cli.FlagStringer

// flagHelp words a flag's line of help. The library itself has only English for its default.
func flagHelp(lang text.Lang) cli.FlagStringFunc {
	return func(flag cli.Flag) string {
		line := inEnglish(flag)
		if usage, value, hasDefault := strings.Cut(line, " (default: "); hasDefault {
			return usage + msgDefault.With(text.Raw(strings.TrimSuffix(value, ")"))).In(lang)
		}
		return line
	}
}

func repeatable(name, usage string) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: &values{}}
}

func repeated(ctx *cli.Context, name string) []string {
	if given, ok := ctx.Generic(name).(*values); ok {
		return *given
	}
	return nil
}

func filesFlag(name, usage string) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: &values{}, TakesFile: true}
}

func filePaths(ctx *cli.Context, name string) ([]string, error) {
	paths := repeated(ctx, name)
	if slices.Contains(paths, "") {
		return nil, misuse(ctx, msgFlagNeedsValue.With(text.Raw(name)))
	}
	return paths, nil
}

// numberFlag keeps its digits for number to read, since the library's own number flags take 010 for 8.
func numberFlag(name, usual, usage string) cli.Flag {
	return &cli.StringFlag{Name: name, Usage: usage, Value: usual, DefaultText: usual}
}

func number(ctx *cli.Context, name string, least, most uint64) (uint64, error) {
	typed := ctx.String(name)
	n, err := strconv.ParseUint(strings.TrimPrefix(typed, "+"), 10, 64)
	if err != nil || n < least || n > most {
		return 0, misuse(ctx, msgBadNumber.With(text.Raw(name), text.Num(least), text.Raw(typed)))
	}
	return n, nil
}

var (
	msgBadNumber = text.Define("--{0} takes a whole number of {1} or more, not “{2}”.", "--{0} に「{2}」は指定できません。{1}以上の整数を指定してください。")
	msgDefault   = text.Define(" (default: {0})", "（既定: {0}）")
)

package main

import (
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

var msgDefault = text.Define(" (default: {0})", "（既定: {0}）")

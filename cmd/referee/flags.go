package main

import (
	"strings"

	"github.com/urfave/cli/v2"
)

// values collects a flag that may be given many times. The library's own slice flag trims its
// values and doubles the width of its help.
type values []string

func (v *values) Set(value string) error { *v = append(*v, value); return nil }

func (v *values) String() string { return strings.Join(*v, " ") }

func repeatable(name, usage string) cli.Flag {
	return &cli.GenericFlag{Name: name, Usage: usage, Value: &values{}}
}

func repeated(ctx *cli.Context, name string) []string {
	if given, ok := ctx.Generic(name).(*values); ok {
		return *given
	}
	return nil
}

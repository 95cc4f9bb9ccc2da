package world

import (
	"strconv"
	"strings"
)

// Args is what a step wrote in its phrase's slots and choices. One that was left out is "".
type Args []string

// Int reads a number. "a", "an" and "one" are 1; "no", and a slot that was left out, are 0.
func (a Args) Int(i int) int {
	switch a[i] {
	case "a", "an", "one":
		return 1
	}
	n, _ := strconv.Atoi(a[i])
	return n
}

// Name is an argument without its quotes.
func (a Args) Name(i int) string { return Unquote(a[i]) }

// List splits "A, B and C" into its items as they were written. "nothing", "none", "nobody" and
// "empty" are lists with no items.
func (a Args) List(i int) []string {
	rest := a[i]
	switch rest {
	case "", "nothing", "none", "nobody", "empty":
		return nil
	}
	var items []string
	for at := 0; at < len(rest); at++ {
		if rest[at] == '"' {
			at += quotedLength(rest[at:]) - 1
			continue
		}
		for _, separator := range []string{", and ", " and ", ", "} {
			if strings.HasPrefix(rest[at:], separator) {
				items, rest, at = append(items, rest[:at]), rest[at+len(separator):], -1
				break
			}
		}
	}
	return append(items, rest)
}

// Names is List without the quotes.
func (a Args) Names(i int) []string {
	names := a.List(i)
	for n, name := range names {
		names[n] = Unquote(name)
	}
	return names
}

func quotedLength(s string) int {
	for at := 1; at < len(s); at++ {
		switch s[at] {
		case '\\':
			at++
		case '"':
			return at + 1
		}
	}
	return len(s)
}

// Unquote reads a name that may be in quotes, with the escapes of the line language.
func Unquote(name string) string {
	if len(name) < 2 || name[0] != '"' || name[len(name)-1] != '"' {
		return name
	}
	if inside, err := strconv.Unquote(name); err == nil {
		return inside
	}
	return name[1 : len(name)-1]
}

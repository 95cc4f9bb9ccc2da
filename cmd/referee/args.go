package main

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/jeandeaual/go-locale"
	"github.com/urfave/cli/v2"

	"example.com/tabletop/engine/text"
)

// earlyLang finds the language before the flags are parsed, since their help and errors need it.
func earlyLang(args []string) text.Lang {
	chosen := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if chosen == "" { // as on Windows
		chosen, _ = locale.GetLanguage()
	}
	for i := 1; i < len(args) && args[i] != "--"; i++ {
		if name, value, given := splitFlag(args[i]); name == "lang" && given {
			chosen = value
		} else if name == "lang" && i+1 < len(args) {
			chosen = args[i+1]
		}
	}
	lang, _ := parseLang(chosen)
	return lang
}

// parseLang reads a language, alone or as the start of a locale such as ja_JP.UTF-8.
func parseLang(locale string) (lang text.Lang, known bool) {
	if end := strings.IndexAny(locale, "_-."); end >= 0 {
		locale = locale[:end]
	}
	if strings.EqualFold(locale, "ja") {
		return text.Japanese, true
	}
	return text.English, strings.EqualFold(locale, "en")
}

func splitFlag(arg string) (name, value string, given bool) {
	if len(arg) < 2 || arg[0] != '-' {
		return "", "", false
	}
	return strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
}

// flagsFirst rewrites the command line as COMMAND FLAGS -- ARGUMENTS, because the library silently
// ignores a flag that follows an argument. It refuses an unknown command or flag by name.
func flagsFirst(app *cli.App, args []string) ([]string, error) {
	var chosen *cli.Command
	var flags, rest []string
	wantsHelp := false
	for i := 1; i < len(args); i++ {
		name, _, given := splitFlag(args[i])
		switch {
		case args[i] == "--":
			rest, i = append(rest, args[i+1:]...), len(args)
		case name == "help" || name == "h" || args[i] == "help" && chosen == nil:
			wantsHelp = true
		case name == "version":
			return []string{args[0], "--version"}, nil
		case name != "":
			flag, err := findFlag(app, chosen, name)
			if err != nil {
				return nil, err
			}
			flags = append(flags, args[i])
			if _, isSwitch := flag.(*cli.BoolFlag); isSwitch || given {
				continue
			}
			if i++; i == len(args) {
				return nil, text.Error{Text: msgFlagNeedsValue.With(text.Raw(name))}
			}
			flags = append(flags, args[i])
		case chosen != nil:
			rest = append(rest, args[i])
		default:
			if chosen = app.Command(args[i]); chosen == nil {
				return nil, unknownCommand(app, args[i])
			}
		}
	}
	ordered := args[:1:1]
	if chosen != nil {
		ordered = append(ordered, chosen.Name)
	}
	if wantsHelp {
		return append(ordered, "--help"), nil
	}
	return slices.Concat(ordered, flags, []string{"--"}, rest), nil
}

// findFlag looks among a command's flags, or among every command's before one has been named.
func findFlag(app *cli.App, chosen *cli.Command, name string) (cli.Flag, error) {
	var names []string
	for _, c := range app.Commands {
		for _, flag := range c.Flags {
			if chosen != nil && c != chosen {
				break
			} else if slices.Contains(flag.Names(), name) {
				return flag, nil
			}
			names = append(names, "--"+flag.Names()[0])
		}
	}
	help := app.Name
	if chosen != nil {
		help += " " + chosen.Name
	}
	dashes := "--"[:min(len(name), 2)]
	cause := text.Sentences(msgUnknownFlag.With(text.Raw(dashes+name)), suggest("--"+name, names))
	return nil, text.Error{Text: msgMisuse.With(cause, text.Raw(help))}
}

func unknownCommand(app *cli.App, typed string) error {
	var names []string
	for _, c := range app.Commands {
		names = append(names, c.Name)
	}
	hint := suggest(typed, names)
	if isGame(typed) {
		hint = msgDidYouMean.With(text.Raw("referee play " + typed))
	}
	return text.Error{Text: msgMisuse.With(text.Sentences(msgUnknownCommand.With(text.Raw(typed)), hint), text.Raw(app.Name))}
}

func suggest(typed string, names []string) text.Text {
	distance := func(name string) int { return levenshtein.ComputeDistance(typed, name) }
	nearest := slices.MinFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) > 2 {
		return nil
	}
	return msgDidYouMean.With(text.Raw(nearest))
}

var (
	msgDidYouMean     = text.Define("Did you mean “{0}”?", "「{0}」のことですか？")
	msgFlagNeedsValue = text.Define("--{0} needs a value.", "--{0} には値が必要です。")
	msgUnknownCommand = text.Define("There is no command “{0}”.", "「{0}」というコマンドはありません。")
	msgUnknownFlag    = text.Define("There is no flag {0} here.", "ここで {0} というフラグは使えません。")
)

package session

import (
	"strconv"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// Setup is a game's set-up lines as command-line flags.
type Setup struct {
	Game                    string
	Players, Options, Cards []string
	House                   features.House
	// CardFlags is the flag that named each card file, or nil if --cards did.
	CardFlags []string
}

// flagLine is a line, and the flag to blame if it is refused.
type flagLine struct{ flag, line string }

func (s Setup) isEmpty() bool { return len(s.lines()) == 0 && len(s.House) == 0 }

// lines spells everything but the game itself and its house rules.
func (s Setup) lines() []flagLine {
	var lines []flagLine
	if len(s.Players) > 0 {
		lines = append(lines, flagLine{"--players", "players " + strings.Join(s.names(), " ")})
	}
	if len(s.Options) > 0 {
		lines = append(lines, flagLine{"--option", OptionLine(s.Options)})
	}
	for i, file := range s.Cards {
		flag := "--cards"
		if s.CardFlags != nil {
			flag = s.CardFlags[i]
		}
		if file != "starter" && file != "スターター" {
			file = engine.Quote(file)
		}
		lines = append(lines, flagLine{flag, "cards " + file})
	}
	return lines
}

// OptionLine is the line that chooses these options.
func OptionLine(pairs []string) string { return "option " + strings.Join(pairs, " ") }

func (s Setup) names() []string {
	var names []string
	if count, err := strconv.ParseUint(s.Players[0], 10, 8); err == nil && len(s.Players) == 1 {
		for seat := range int(count) {
			names = append(names, "P"+strconv.Itoa(seat+1))
		}
		return names
	}
	for _, value := range s.Players {
		listed := strings.FieldsFunc(value, func(c rune) bool { return strings.ContainsRune(",、，", c) })
		if len(listed) == 1 && len(s.Players) == 1 {
			listed = strings.Fields(value)
		}
		for _, name := range listed {
			names = append(names, engine.Quote(strings.TrimSpace(name)))
		}
	}
	return names
}

// apply has do play the flags' lines, in a game that has started. The options of house rules come first,
// for --option to override, and their clauses last, to name the cards.
func (s Setup) apply(game string, do func(line string) engine.Verdict) error {
	if len(s.House) > 0 {
		if _, err := s.House.Try(game, nil); err != nil {
			return err
		}
	}
	if err := s.House.SetOptions(game, do); err != nil {
		return err
	}
	if err := s.applyFlags(do); err != nil {
		return err
	}
	return s.House.Declare(do)
}

func (s Setup) applyFlags(do func(line string) engine.Verdict) error {
	for _, given := range s.lines() {
		if v := do(given.line); v.Refused() {
			return FlagError(given.flag, v.Message)
		}
	}
	return nil
}

// Start has do begin the named game, and play the flags' lines.
func (s Setup) Start(do func(line string) engine.Verdict) error {
	v := do("game " + engine.Quote(s.Game))
	if v.Refused() {
		return text.Error{Text: v.Message}
	}
	return s.apply(v.After.Game().Name(), do)
}

// FlagError blames a flag.
func FlagError(flag string, cause text.Text) error {
	return text.Error{Text: text.Join[text.Text](": ", text.Raw(flag), cause)}
}

// NewMatch is a match of any of the games, which gets its card files from readFile.
func NewMatch(readFile func(name string) (string, error)) *engine.Match {
	match := engine.NewMatch(games.All())
	match.ReadFile = readFile
	return match
}

package referee

import (
	"strconv"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

// Setup is a game's set-up lines as command-line flags.
type Setup struct {
	Game    string
	Players []string // each one name, or several with commas or spaces between them; or one number
	Options []string // NAME=VALUE
	Cards   []string // files, or "starter"
}

// flagLine is a line, and the flag to blame if it is refused.
type flagLine struct{ flag, line string }

// lines spells everything but the game itself.
func (s Setup) lines() []flagLine {
	var lines []flagLine
	if len(s.Players) > 0 {
		lines = append(lines, flagLine{"--players", "players " + strings.Join(s.names(), " ")})
	}
	if len(s.Options) > 0 {
		lines = append(lines, flagLine{"--option", optionLine(s.Options)})
	}
	for _, file := range s.Cards {
		if file != "starter" && file != "スターター" {
			file = engine.Quote(file)
		}
		lines = append(lines, flagLine{"--cards", "cards " + file})
	}
	return lines
}

func optionLine(pairs []string) string { return "option " + strings.Join(pairs, " ") }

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

// apply types the flags' lines into a match whose game has started, and returns their verdicts.
func (s Setup) apply(match *engine.Match) ([]engine.Verdict, error) {
	var verdicts []engine.Verdict
	for _, given := range s.lines() {
		v := match.Do(given.line)
		if v.Refused() {
			return nil, flagError(given.flag, v.Message)
		}
		verdicts = append(verdicts, v)
	}
	return verdicts, nil
}

// start begins the named game in a match, and applies the flags.
func (s Setup) start(match *engine.Match) ([]engine.Verdict, error) {
	if v := match.Do("game " + engine.Quote(s.Game)); v.Refused() {
		return nil, text.Error{Text: v.Message}
	}
	return s.apply(match)
}

func flagError(flag string, cause text.Text) error {
	return text.Error{Text: text.Join[text.Text](": ", text.Raw(flag), cause)}
}

func newMatch() *engine.Match {
	match := engine.NewMatch(games.All())
	match.ReadFile = textfile.Reader{}.Read
	return match
}

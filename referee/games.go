package referee

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/games"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
)

type gameRecord struct {
	Name       string         `json:"name"`
	Title      string         `json:"title"`
	MinPlayers int            `json:"min_players"`
	MaxPlayers int            `json:"max_players"`
	Options    []optionRecord `json:"options"`
}

type optionRecord struct {
	Name    string        `json:"name"`
	Default string        `json:"default"`
	Values  []string      `json:"values,omitempty"`
	List    bool          `json:"list,omitempty"`
	Min     *int          `json:"min,omitempty"`
	Max     *int          `json:"max,omitempty"`
	Rule    engine.RuleID `json:"rule"`
	Meaning string        `json:"meaning"`
}

// Games lists the games and their options.
func Games(c Console) error {
	if c.JSON {
		return announce.WriteJSON(c.Out, gameRecords(c.Lang))
	}
	for _, game := range games.All() {
		var rows [][]string
		for _, option := range game.Options() {
			rows = append(rows, []string{"  " + option.Name + "=" + values(option), option.Meaning.In(c.Lang) + "\n" + string(option.Rule)})
		}
		fmt.Fprintf(c.Out, "%s\n%s\n\n", text.Columns(announce.Width, [][]string{announce.GameRow(game, c.Lang)}), text.Columns(announce.Width, rows))
	}
	c.writer(c.Out).Say(msgGamesFooter)
	return nil
}

func values(option engine.Option) string {
	if option.Choices != nil {
		return strings.Join(option.Choices, "|")
	}
	if option.IsList || option.Max-option.Min > 3 {
		return option.Value
	}
	all := option.Value
	for n := option.Max; n >= option.Min; n-- {
		if value := strconv.Itoa(n); value != option.Value {
			all += "|" + value
		}
	}
	return all
}

func gameRecords(lang text.Lang) []gameRecord {
	var records []gameRecord
	for _, game := range games.All() {
		record := gameRecord{Name: game.Name(), Title: game.Title().In(lang)}
		record.MinPlayers, record.MaxPlayers = game.Players()
		for _, option := range game.Options() {
			entry := optionRecord{Name: option.Name, Default: option.Value, Values: option.Choices, List: option.IsList, Rule: option.Rule, Meaning: option.Meaning.In(lang)}
			if option.Choices == nil {
				entry.Min, entry.Max = &option.Min, &option.Max
			}
			record.Options = append(record.Options, entry)
		}
		records = append(records, record)
	}
	return records
}

var msgGamesFooter = text.Define(
	"The first value of an option is its default. Choose another with “referee play GAME --option NAME=VALUE”, and read why with “referee rule ID”.",
	"オプションは最初の値が既定です。「referee play ゲーム --option 名前=値」で変更でき、理由は「referee rule ID」で読めます。")

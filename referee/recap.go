package referee

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/lookup"
)

// recap is one game, told turn by turn.
type recap struct {
	Game    string      `json:"game"`
	Players []string    `json:"players"`
	Turns   []recapTurn `json:"turns"`
	Over    bool        `json:"over"`
	Winner  *string     `json:"winner"`
	Result  string      `json:"result"`

	House []engine.RuleID `json:"house,omitempty"`

	turn int // that is being told
}

type recapTurn struct {
	Turn  int      `json:"turn"`
	Lines []string `json:"lines"`
}

// Recap tells each game of a log ("-" is standard input) as it stands after every repair.
func Recap(c Console, path string) error {
	out, recaps := bufio.NewWriter(c.Out), []recap{}
	err := c.readGames(path, func(game recordedGame) error {
		r, err := c.recap(game)
		if err == nil && len(r.Turns) == 0 && len(recaps) > 0 {
			return nil // a rematch that was never played
		}
		if recaps = append(recaps, r); err == nil && !c.JSON {
			c.writeRecap(out, game, r, len(recaps) > 1)
		}
		return err
	})
	if err == nil && c.JSON {
		err = announce.WriteJSON(out, recaps)
	}
	return cmp.Or(err, out.Flush())
}

func (c Console) recap(game recordedGame) (recap, error) {
	result := game.Standing()
	if !game.Over() {
		result = msgUnfinished.With(result)
	}
	r := recap{
		Game: game.Game().Name(), Players: game.Players(), Turns: []recapTurn{},
		Over: game.Over(), Winner: announce.OrNull(game.Winner()), Result: result.In(c.Lang), turn: 1,
	}
	for _, rule := range game.HouseRules() {
		r.House = append(r.House, rule.ID)
	}
	err := game.past.Retell(func(step engine.Step, v engine.Verdict) {
		if step.Number == 0 {
			r.add(c.Lang, msgRecapNote.With(text.Raw(step.Line)))
			return
		}
		var sentences []text.Text
		for _, event := range v.Events {
			switch message := announce.Short(event.Message); {
			case event.Type == "turn":
				r.add(c.Lang, sentences...)
				r.turn, sentences = v.After.Turn(), nil
			case event.Type == "allowed":
				sentences = append(sentences, text.Join[text.Text](" ", message, text.Raw("["+event.Rule+"]")))
			case message != nil && !slices.Contains(bookkeeping, event.Type):
				sentences = append(sentences, message)
			}
		}
		r.add(c.Lang, sentences...)
		r.turn = v.After.Turn()
	})
	return r, err
}

// bookkeeping is the types of event that guide the players at the table, and tell a friend nothing.
var bookkeeping = []string{"phase", "end", "pass", "note", "notice", "battle", "rarity", "payment", "overpaid", "mana", "niroim", "gain", "rise", "trigger", "lethal", "reopen"}

func (r *recap) add(lang text.Lang, sentences ...text.Text) {
	if len(sentences) == 0 {
		return
	}
	if len(r.Turns) == 0 || r.Turns[len(r.Turns)-1].Turn != r.turn {
		r.Turns = append(r.Turns, recapTurn{Turn: r.turn})
	}
	turn := &r.Turns[len(r.Turns)-1]
	turn.Lines = append(turn.Lines, text.Sentences(sentences...).In(lang))
}

func (c Console) writeRecap(out io.Writer, game recordedGame, r recap, follows bool) {
	if follows {
		fmt.Fprint(out, "\n\n")
	}
	w := c.writer(out)
	w.Say(msgRecapTitle.With(game.Game().Title(), sayNames(r.Players)))
	var chosen []text.Raw
	for i, option := range game.Options() {
		if option.Value != game.Game().Options()[i].Value {
			chosen = append(chosen, text.Raw(option.Name+"="+option.Value))
		}
	}
	if chosen != nil {
		w.Say(msgRecapOptions.With(text.And(chosen...)))
	}
	for _, rule := range lookup.HouseRules(game.Position, nil) {
		w.Say(msgRecapHouse.With(rule.Title, text.Raw(rule.ID)))
	}
	for _, turn := range r.Turns {
		fmt.Fprintf(out, "\n%s\n", msgRecapTurn.With(text.Num(turn.Turn)).In(c.Lang))
		for _, line := range turn.Lines {
			fmt.Fprintf(out, "- %s\n", line) // unwrapped, for pasting
		}
	}
	fmt.Fprintf(out, "\n%s\n", r.Result)
}

var (
	msgRecapTitle   = text.Define("{0}: {1}", "{0}: {1}")
	msgRecapOptions = text.Define("Played with {0}.", "オプション: {0}")
	msgRecapHouse   = text.Define("House rule: {0} [{1}]", "ハウスルール: {0} [{1}]")
	msgRecapTurn    = text.Define("Turn {0}", "第{0}ターン")
	msgRecapNote    = text.Define("Note: {0}", "メモ: {0}")
)

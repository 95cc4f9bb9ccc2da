package referee

import (
	"encoding/json"
	"fmt"
	"io"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/textfile"
)

// CardList is what `referee cards` is asked for.
type CardList struct {
	Game string
	File string // a path, "starter", or "-" for standard input
	CSV  bool
}

type cardsRecord struct {
	Game     string          `json:"game"`
	File     string          `json:"file"`
	Sheet    string          `json:"sheet,omitempty"`
	Cards    json.RawMessage `json:"cards"`
	Faults   []faultRecord   `json:"faults"`
	Warnings []warningRecord `json:"warnings"`
}

type warningRecord struct {
	Card string `json:"card,omitempty"`
	Code string `json:"code"`
	faultRecord
}

type faultRecord struct {
	Line    int    `json:"line,omitempty"`
	Row     int    `json:"row,omitempty"`
	Column  int    `json:"column,omitempty"`
	Heading string `json:"heading,omitempty"`
	Message string `json:"message"`
}

// Cards checks a card file, and lists its cards or else every fault. A file with a fault is an error.
func Cards(c Console, list CardList) error {
	game, err := FindGame(list.Game)
	if err != nil {
		return err
	}
	if !game.HasCards() {
		return text.Error{Text: msgNoCardFiles.With(text.Raw(game.Name()))}
	}
	file, isStarter := game.StarterCards(list.File)
	if !isStarter {
		source, err := c.readFileOrInput(c.files(), list.File)
		if err != nil {
			return err
		}
		file = game.CheckCards(list.File, source)
	}
	for _, warning := range file.Warnings {
		if !c.JSON {
			fmt.Fprintln(c.Err, msgCardWarning.With(warning.Message).In(c.Lang))
		}
	}
	switch {
	case c.JSON:
		err = announce.WriteJSON(c.Out, newCardsRecord(game, list.File, file, c.Lang))
	case len(file.Faults) > 0:
		for _, fault := range file.Faults {
			fmt.Fprintln(c.Err, fault.Message.In(c.Lang))
		}
	case list.CSV:
		_, err = io.WriteString(c.Out, markForExcel(c.Out)+file.CSV(c.Lang))
	default:
		summary := msgCardsFine.With(text.Num(file.Len()), text.Raw(list.File))
		if len(file.Warnings) > 0 {
			summary = text.Sentences(summary, msgSeeWarnings.With(text.Num(len(file.Warnings))))
		}
		if isStarter {
			summary = msgStarterIsOurs.With(text.Num(file.Len()), text.Raw(game.Name()))
		}
		_, err = fmt.Fprintf(c.Out, "%s\n\n", file.Table(c.Lang, announce.Width))
		c.writer(c.Out).Say(summary)
	}
	if err != nil {
		return err
	}
	if file.HasMore {
		return text.Error{Text: msgManyCardFaults.With(text.Num(len(file.Faults)), text.Raw(list.File))}
	} else if len(file.Faults) > 0 {
		return text.Error{Text: msgCardFaults.With(text.Num(len(file.Faults)), text.Raw(list.File))}
	}
	return nil
}

func (c Console) readFileOrInput(files textfile.Reader, path string) (string, error) {
	if path == "-" {
		return files.ReadAll(path, c.In)
	}
	return files.Read(path)
}

// markForExcel is the byte order mark without which Excel garbles Japanese. A pipe gets none.
func markForExcel(out io.Writer) string {
	if file, ok := fileOf(out); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
			return "\uFEFF"
		}
	}
	return ""
}

func newCardsRecord(game engine.Game, name string, file engine.CardFile, lang text.Lang) cardsRecord {
	record := cardsRecord{Game: game.Name(), File: name, Sheet: file.Sheet, Cards: file.JSON(), Faults: []faultRecord{}, Warnings: []warningRecord{}}
	placed := func(f engine.CardFault) faultRecord {
		return faultRecord{f.Line, f.Row, f.Column, f.Heading, f.Message.In(lang)}
	}
	for _, f := range file.Faults {
		record.Faults = append(record.Faults, placed(f))
	}
	for _, w := range file.Warnings {
		record.Warnings = append(record.Warnings, warningRecord{w.Card, w.Code, placed(w.CardFault)})
	}
	return record
}

var (
	msgCardFaults     = text.Define("{1} has {0} {0|fault|faults}, and cannot be used as it is.", "{1}には{0}件の問題があり、このままでは使えません。")
	msgManyCardFaults = text.Define("{1} cannot be used as it is. Checking stopped at its first {0} faults.", "{1}はこのままでは使えません。問題が{0}件に達したため、検査を打ち切りました。")
	msgCardWarning    = text.Define("warning: {0}", "警告: {0}")
	msgCardsFine      = text.Define("{1} has {0} {0|card|cards} and no faults.", "{1}のカードは{0}種類で、問題はありません。")
	msgSeeWarnings    = text.Define("But see the {0|warning|warnings} above.", "ただし、上に警告が{0}件あります。")
	msgNoCardFiles    = text.Define("{0} is played with a fixed pack, so it has no card files.", "{0}は決まったカードだけを使うため、カードファイルはありません。")
	msgStarterIsOurs  = text.Define(
		"These {0} cards are our own: the rulebook has no card list. To make yours from them: referee cards {1} starter --csv > cards.csv",
		"この{0}種類は、ルールブックにカード一覧がないため独自に作ったカードです。これを元に自作するには: referee cards {1} starter --csv > cards.csv")
)

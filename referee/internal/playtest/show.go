package playtest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/announce"
)

// page builds the report's text.
type page struct {
	*Report
	lang  text.Lang
	lines []string
}

// In lays the report out for a terminal.
func (r *Report) In(lang text.Lang) string {
	p := page{Report: r, lang: lang}
	p.say(msgHeading.With(text.Raw(r.Game), text.Num(r.Games), text.Raw(fmt.Sprint(r.Seed))))
	if r.Interrupted {
		p.say(msgInterrupted.With(text.Num(r.planned)))
	}
	p.say(msgOptions.With(text.Raw(strings.Join(r.Options, " "))))
	if r.house != nil {
		var ids []text.Raw
		for _, id := range r.House {
			ids = append(ids, text.Raw(id))
		}
		p.say(msgHouseRules.With(text.Join(", ", ids...)))
	}
	p.say(msgCaveat)
	if r.Games > 0 {
		p.wins()
		p.decks()
		p.endings()
		p.lengths()
		p.rules()
		p.cards()
		p.comparison()
	}
	return strings.Join(p.lines, "\n")
}

func (p *page) say(message text.Text) {
	p.lines = append(p.lines, text.Wrap(message.In(p.lang), announce.Width)...)
}

func (p *page) section(heading text.Text, rows [][]string) {
	p.lines = append(p.lines, "")
	p.say(heading)
	for line := range strings.Lines(text.Columns(announce.Width-2, rows)) {
		p.lines = append(p.lines, "  "+strings.TrimRight(line, "\n"))
	}
}

func percent(share float64) string { return fmt.Sprintf("%5.1f%%", 100*share) }

func (p *page) share(count int) string { return percent(float64(count) / float64(p.Games)) }

func (p *page) seatName(seat int) string {
	style := msgSensible
	if p.Seats[seat].Player == StyleNames[0] {
		style = msgRandom
	}
	name := p.Seats[seat].Name
	if p.Decks != nil {
		name = p.Decks[seat].File
	}
	return msgSeat.With(text.Num(seat+1), text.Raw(name), style).In(p.lang)
}

func rateRow(label string, rate estimate) []string {
	return []string{label, percent(rate.Value), fmt.Sprintf("(%.1f–%.1f%%)", 100*rate.Low, 100*rate.High)}
}

func (p *page) wins() {
	var rows [][]string
	for i, seat := range p.Seats {
		rows = append(rows, rateRow(p.seatName(i), seat.WinRate))
	}
	p.section(msgWins, append(rows,
		[]string{msgDrawn.In(p.lang), p.share(p.Drawn)},
		[]string{msgCapped.With(text.Num(p.TurnCap)).In(p.lang), p.share(p.Capped)}))
}

func (p *page) decks() {
	var rows [][]string
	for _, deck := range p.Decks {
		rows = append(rows, rateRow(text.Raw(deck.File).In(p.lang), deck.WinRate))
	}
	if rows != nil {
		p.section(msgDeckWins, rows)
	}
}

func (p *page) ruleRow(figure string, count ruleCount) []string {
	row := []string{figure, string(count.Rule)}
	if rule := cmp.Or(p.house.Find(count.Rule), features.Find(count.Rule)); rule != nil {
		row = append(row, rule.Title.In(p.lang))
	}
	return row
}

func (p *page) endings() {
	var rows [][]string
	for _, ending := range p.Endings {
		rows = append(rows, p.ruleRow(p.share(ending.Count), ending))
	}
	if rows != nil {
		p.section(msgEndings, rows)
	}
}

func (p *page) lengths() {
	const longestBar = 40
	tallest := slices.MaxFunc(p.Lengths, func(a, b bar) int { return a.Games - b.Games }).Games
	var rows [][]string
	for _, b := range p.Lengths {
		label := strconv.Itoa(b.From)
		if b.To > b.From {
			label += "–" + strconv.Itoa(b.To)
		}
		rows = append(rows, []string{label, p.share(b.Games), strings.Repeat("#", (b.Games*longestBar+tallest-1)/tallest)})
	}
	p.section(msgLengths.With(text.Raw(fmt.Sprintf("%.1f", p.MeanTurns)), text.Num(p.MedianTurns)), rows)
}

func (p *page) rules() {
	var rows [][]string
	for i, fired := range p.Fired {
		if i < 8 || features.IsHouse(fired.Rule) {
			rows = append(rows, p.ruleRow(fmt.Sprintf("%6.1f", float64(fired.Count)/float64(p.Games)), fired))
		}
	}
	p.section(msgFired, rows)
	if len(p.NeverFired) > 0 {
		p.section(msgNeverFired, [][]string{{strings.Join(p.NeverFired, ", ")}})
	}
}

package playtest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

// barWidth is the cells on either side of an advantage's axis. It leaves only a long name to be wrapped.
const barWidth = 6

func timesAGame(times float64) string {
	if times > 0 && times < 0.005 {
		return " <0.01"
	}
	return fmt.Sprintf("%6.2f", times)
}

// cards has a table of the rated cards, and one of the others.
func (p *page) cards() {
	first := slices.IndexFunc(p.Cards, func(card cardFigures) bool { return card.Advantage == nil })
	if first < 0 {
		first = len(p.Cards)
	}
	rated, unrated, heading, notes := p.Cards[:first], p.Cards[first:], msgCardsPlayed, p.cardNotes()
	if len(rated) > 0 {
		p.advantages(rated, notes)
		heading = msgOthersPlayed
	}
	most := 0.0
	for _, card := range unrated {
		most = max(most, card.Played)
	}
	var rows [][]string
	for _, card := range unrated {
		rows = append(rows, []string{card.title.In(p.lang), timesAGame(card.Played), barOf(card.Played, most, 3*barWidth), notes[card.Name]})
	}
	if rows != nil {
		p.section(heading, rows)
	}
}

func (p *page) advantages(rated []cardFigures, notes map[string]string) {
	// A short scale would make noise look like a finding.
	longest := 0.05
	for _, card := range rated {
		longest = max(longest, math.Abs(card.Advantage.Value))
	}
	rows := [][]string{{"", msgPlayedColumn.In(p.lang), msgAdvantageColumn.In(p.lang)}}
	for _, card := range rated {
		a := card.Advantage
		figure := a.scaled(100)
		if a.Significant {
			figure += " *"
		}
		bars := fmt.Sprintf("%*s|%s", barWidth, barOf(-a.Value, longest, barWidth), barOf(a.Value, longest, barWidth))
		rows = append(rows, []string{card.title.In(p.lang), timesAGame(card.Played), figure, bars, notes[card.Name]})
	}
	p.section(msgAdvantages, rows)
	if p.Games < fewestForAVerdict {
		p.say(msgTooFew.With(text.Num(fewestForAVerdict)))
	} else {
		p.say(msgStarred.With(text.Num(len(rated))))
	}
	if p.Decks != nil {
		p.say(msgByCopies)
	}
}

func barOf(value, longest float64, width int) string {
	if value <= 0 {
		return ""
	}
	return strings.Repeat("#", int(math.Round(value/longest*float64(width))))
}

// cardNotes is each card's first warning in a word or two, by its name. Free text explains most, so it prevails.
func (p *page) cardNotes() map[string]string {
	notes := map[string]string{}
	for _, w := range p.Warnings {
		if note := shortWarnings[w.Code]; note != nil && !w.compared && (notes[w.Card] == "" || w.Code == codeTextIgnored) {
			notes[w.Card] = note.In(p.lang)
		}
	}
	return notes
}

var shortWarnings = map[string]text.Text{
	codeNeverPlayed: text.Define("never played", "未使用"),
	codeTextIgnored: text.Define("text ignored", "テキスト無視"),
	"free-loop":     text.Define("free loop", "無限ループ"),
	"unreachable":   text.Define("unreachable", "入手不能"),
}

var (
	msgAdvantageColumn = text.Define("advantage", "有利度")
	msgAdvantages      = text.Define("Cards: times played a game, and the points of win rate that the card gives", "カード: 1ゲームあたりの使用回数と、持っていると上がる勝率（ポイント）")
	msgByCopies        = text.Define("A card is weighed with all its copies in a deck. One that neither deck has is tried as one copy.", "デッキに入っている全枚数をまとめた評価です。どちらのデッキにもないカードは、1枚入れた場合の値です。")
	msgCardsPlayed     = text.Define("Cards: times played a game", "カード: 1ゲームあたりの使用回数")
	msgOthersPlayed    = text.Define("Cards that are not rated: times played a game", "評価の対象外のカード: 1ゲームあたりの使用回数")
	msgPlayedColumn    = text.Define("played", "使用回数")
	msgStarred         = text.Define(
		"* is more than noise, allowing for the {0} {0|card|cards} tested: at most one report in 20 stars a card by chance. Cards whose ranges overlap are not told apart.",
		"* は、{0}種類を同時に調べたことを考慮しても誤差を超える差です（偶然 * が付くのは20回に1回以下）。範囲が重なるカードの優劣は分かりません。")
)

package playtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

func (s shift) scaled(scale float64) string {
	return fmt.Sprintf("%+5.1f (±%.1f)", scale*s.Value, scale*(s.High-s.Value))
}

func (p *page) comparison() {
	c := p.Compare
	if c == nil {
		return
	}
	row := func(label, before, after string, s shift, scale float64) []string {
		verdict := msgNoise
		if s.Significant {
			verdict = msgSignal
		}
		return []string{label, before + " →" + after, s.scaled(scale), verdict.In(p.lang)}
	}
	var rows [][]string
	for seat, s := range c.WinRateShift {
		rows = append(rows, row(p.seatName(seat), percent(p.Seats[seat].WinRate.Value), percent(c.Seats[seat].WinRate.Value), s, 100))
	}
	for deck, before := range p.Decks {
		rows = append(rows, []string{text.Raw(before.File).In(p.lang), percent(before.WinRate.Value) + " →" + percent(c.Decks[deck].WinRate.Value)})
	}
	rows = append(rows,
		row(msgMeanTurns.In(p.lang), fmt.Sprintf("%6.1f", p.MeanTurns), fmt.Sprintf("%6.1f", c.MeanTurns), c.TurnsShift, 1),
		[]string{msgDrawn.In(p.lang), p.share(p.Drawn) + " →" + p.share(c.Drawn)},
		[]string{msgCapped.With(text.Num(p.TurnCap)).In(p.lang), p.share(p.Capped) + " →" + p.share(c.Capped)})
	p.section(msgCompared.With(c.summary(), text.Raw(strings.TrimSpace(p.share(c.OtherWinner)))), rows)
	if p.Games < fewestForAVerdict {
		p.say(msgTooFew.With(text.Num(fewestForAVerdict)))
	} else if c.OtherWinner == 0 && c.TurnsShift == (shift{}) {
		p.say(msgNeverMattered)
	}
	p.whatChanged()
}

// whatChanged lists the cards and house rules that differ, with how often each came up on either side.
func (p *page) whatChanged() {
	const mostRows = 20
	var rows [][]string
	c := p.Compare
	for how, name := range c.ChangedHouse.all {
		rows = append(rows, []string{name, how.In(p.lang), p.firedOf(p.figures, name) + " →" + p.firedOf(c.figures, name)})
	}
	for how, name := range c.ChangedCards.all {
		if len(rows) >= mostRows {
			rows = append(rows, []string{"…"})
			break
		}
		before, after := findCard(p.Cards, name), findCard(c.Cards, name)
		title := cmp.Or(after.title, before.title).In(p.lang)
		rows = append(rows, []string{title, how.In(p.lang), timesAGame(before.Played) + " →" + timesAGame(after.Played)})
	}
	if rows != nil {
		p.section(msgWhatChanged, rows)
	}
}

func (p *page) firedOf(side figures, rule string) string {
	count := 0
	if at := slices.IndexFunc(side.Fired, func(fired ruleCount) bool { return string(fired.Rule) == rule }); at >= 0 {
		count = side.Fired[at].Count
	}
	return timesAGame(float64(count) / float64(p.Games))
}

func findCard(cards []cardFigures, name string) (card cardFigures) {
	if at := slices.IndexFunc(cards, func(card cardFigures) bool { return card.Name == name }); at >= 0 {
		card = cards[at]
	}
	return card
}

var (
	msgCompared      = text.Define("The same deals with {0}: the winner changes in {1}", "同じ配札を {0} で対戦: 勝者が変わったのは{1}")
	msgMeanTurns     = text.Define("mean turns", "平均ターン数")
	msgNeverMattered = text.Define("No game changed its winner or its length. These programs may never use what is changed, though people would.", "勝者もターン数も変わったゲームはありません。人なら使う手を、プログラムが使っていないだけかもしれません。")
	msgNoise         = text.Define("within noise", "誤差の範囲")
	msgSignal        = text.Define("more than noise", "誤差を超える差")
	msgWhatChanged   = text.Define("What differs: times a game that a card is played, or lines that cite a rule", "違い: 1ゲームあたりのカードの使用回数、またはルールが根拠になった行数")
)

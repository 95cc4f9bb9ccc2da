package gates

import (
	"strings"

	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const pictureWidth = 78

var (
	zoneTitles = [...]text.Text{front: msgFrontRow, back: msgBackRow, alters: termAlters}
	stepTitles = [...]text.Text{
		stepAttacker: msgStepAttacker, stepChooseTarget: msgStepDefender, stepDefender: msgStepDefender,
		stepDamage: msgStepDamage, stepAttackEnd: msgStepAttackEnd,
	}
)

// Draw implements core.Table.
func (t *table) Draw(lang text.Lang) string {
	var rows [][]string
	row := func(title text.Text, cell func(seat int) text.Text) {
		rows = append(rows, []string{title.In(lang), cell(0).In(lang), cell(1).In(lang)})
	}
	row(text.Raw(""), func(seat int) text.Text {
		if seat == t.active() {
			return msgTurnPlayer.With(t.Seats[seat])
		}
		return t.Seats[seat]
	})
	row(termLife, func(seat int) text.Text { return text.Num(t.players[seat].life) })
	row(termMana, func(seat int) text.Text { return text.Num(t.players[seat].mana) })
	row(termGates, func(seat int) text.Text { return orDash(", ", t.players[seat].gates) })
	for z, title := range zoneTitles {
		row(title, func(seat int) text.Text { return orDash("\n", t.describeEach(t.inZone(seat, zone(z)))) })
	}
	row(termHand, func(seat int) text.Text { return text.Num(t.players[seat].hand) })
	row(termDeck, func(seat int) text.Text { return text.Num(t.players[seat].deck) })
	row(termGraveyard, func(seat int) text.Text { return describeGraveyard(t.players[seat].graveyard) })
	picture := text.Columns(pictureWidth, rows)
	if waiting := t.describeWaiting(); waiting != nil {
		picture += "\n\n" + strings.Join(text.Wrap(text.Join("\n", waiting...).In(lang), pictureWidth), "\n")
	}
	return picture
}

func orDash[T text.Text](separator string, items []T) text.Text {
	if len(items) == 0 {
		return text.Raw("-")
	}
	return text.Join(separator, items...)
}

// describeGraveyard shows the newest cards of a long pile.
func describeGraveyard(graveyard *pile) text.Text {
	const most = 20
	runs := graveyard.runs()
	if older := len(runs) - most; older > 0 {
		return msgOlderCards.With(text.Num(countRuns(runs[:older])), text.Join(", ", runs[older:]...))
	}
	return orDash(", ", runs)
}

func (t *table) describe(p *permanent) text.Text {
	name := text.Text(t.label(p))
	if p.isCreature() {
		name = text.Join(" ", name, text.Text(t.statsOf(p)))
	}
	var notes []text.Text
	if p.card.pierce {
		notes = append(notes, keyPierce.Name)
	}
	if p.damage > 0 {
		notes = append(notes, msgDamageNote.With(text.Num(p.damage)))
	}
	if p.tumbled {
		notes = append(notes, termTumbled)
	}
	if notes == nil {
		return name
	}
	return msgWithNotes.With(name, text.Join(", ", notes...))
}

func (t *table) describeEach(cards []*permanent) []text.Text {
	described := make([]text.Text, len(cards))
	for i, p := range cards {
		described[i] = t.describe(p)
	}
	return described
}

func (t *table) describeAll(cards []*permanent) text.Text {
	if len(cards) == 0 {
		return words.None
	}
	return text.Join(", ", t.describeEach(cards)...)
}

// describeWaiting is a line for the attack under way, and lines for the stack, top first.
func (t *table) describeWaiting() (lines []text.Text) {
	const most = 10
	switch {
	case !t.attacking():
	case t.step < stepDefender || t.fight.target.sort == 0:
		lines = append(lines, msgAttackerIs.With(stepTitles[t.step], t.nameOf(t.fight.attacker)))
	default:
		lines = append(lines, msgFightIs.With(stepTitles[t.step], t.nameOf(t.fight.attacker), t.nameOf(t.fight.target)))
	}
	if len(t.stack) == 1 {
		return append(lines, msgStackOfOne.With(t.describeItem(t.stack[0])))
	}
	for depth := range min(len(t.stack), most) {
		if depth == 0 {
			lines = append(lines, msgStackTopFirst)
		}
		lines = append(lines, msgStackLine.With(text.Num(depth+1), t.describeItem(t.stack[len(t.stack)-1-depth])))
	}
	if len(t.stack) > most {
		lines = append(lines, msgStackBelow.With(text.Num(len(t.stack)-most)))
	}
	return lines
}

func (t *table) describeItem(it item) text.Text {
	if it.target.sort == 0 {
		return t.itemName(it)
	}
	return msgAimedAt.With(t.itemName(it), t.nameOf(it.target))
}

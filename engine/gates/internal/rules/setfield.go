package rules

import (
	"slices"
	"strconv"
	"strings"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// readListed reads a card, or declares a plain creature for Bear=2/4.
func readListed(e edit) (*Card, error) {
	line, book := e.Line, e.Table.Cards
	if !line.Ahead(1).IsMark("=") {
		c, err := e.Table.readDeclared(line)
		return c, orDeclareAs(err, msgOrPlainCreature, line)
	}
	name := line.Next()
	line.Next()
	body, err := readStats(line)
	if err != nil {
		return nil, err
	}
	declared := book.Find(name.Key)
	if declared == nil || !Compiled(declared).isPlain(body) {
		var faults []cards.Fault
		declared, faults = book.Declare(cards.Draft{Name: name.Raw, Kind: KindCreature.Name, Values: []cards.Value{
			{Key: keyPower, Value: strconv.Itoa(body.Power)},
			{Key: keyToughness, Value: strconv.Itoa(body.Toughness)},
		}})
		if faults != nil {
			return nil, faults[0].Err
		}
	}
	book.Use(declared)
	return Compiled(declared), nil
}

// isPlain reports whether the card is a creature of that power and toughness with no ability.
func (c *Card) isPlain(body Stats) bool {
	plainKeys := []*cards.Key{cards.JapaneseName, keySize, keyPower, keyToughness, keyColour}
	return c.Kind == KindCreature && c.Stats == body &&
		!slices.ContainsFunc(Schema.Keys, func(key *cards.Key) bool { return c.Has(key) && !slices.Contains(plainKeys, key) })
}

func readStats(line *words.Line) (Stats, error) {
	numbers, err := readNumbers(line)
	if err != nil {
		return Stats{}, err
	}
	if len(numbers) != 2 {
		return Stats{}, words.Fail(words.CodeBadNumber, msgNeedsStats)
	}
	return Stats{numbers[0], numbers[1]}, nil
}

// readNumbers reads N or P/T, each with or without a sign.
func readNumbers(line *words.Line) ([]int, error) {
	var numbers []int
	for len(numbers) == 0 || line.TakeMark("/") {
		negative := !line.TakeMark("+") && line.TakeMark("-")
		n, err := line.Number()
		if err != nil {
			return nil, err
		}
		if negative {
			n = -n
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

// fieldZone is a row or the alters. It is no kit.Zone, since its cards each have a history.
func fieldZone(z Place) kit.Store[*Table] {
	return kit.Store[*Table]{
		Say:   func(t *Table, seat int) text.Text { return kit.SayList(", ", t.describeZone(seat, z)) },
		Cell:  func(t *Table, seat int) text.Text { return kit.Cell("\n", t.describeZone(seat, z)) },
		State: func(t *Table, seat int) kit.Value { return kit.JSON(t.zoneState(seat, z)) },
		Size:  func(t *Table, seat int) int { return t.countIn(seat, z) },
		Items: func(t *Table, seat int) (items []kit.Item) {
			for _, p := range t.inPlace(seat, z) {
				items = append(items, kit.Item{Name: p.Card.Name, Shown: t.describe(p, p.Card), Count: 1})
			}
			return items
		},
		Set: func(e edit) (spelled string, err error) {
			how := e.ReadOperator()
			if how == kit.TakeFrom {
				spelled, err = removeFromZone(e, z)
			} else {
				spelled, err = fillZone(e, z, how)
			}
			return how.Spell(spelled), err
		},
	}
}

// fillZone lays the cards listed risen and undamaged. One that replaces a card of its own name is
// still the same card to the stack and to an attack.
func fillZone(e edit, z Place, how kit.Operator) (string, error) {
	t := e.Table
	listed, err := kit.ReadRuns(e.Line, func() (*Card, error) { return readListed(e) })
	if err != nil {
		return "", err
	}
	var old []*Permanent
	if how == kit.Replace {
		old = t.inPlace(e.Seat, z)
	}
	if t.fieldSize(e.Seat)-len(old)+listed.Count() > MaxCards {
		return "", words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(MaxCards)))
	}
	var arrivals []Permanent
	for _, r := range listed {
		if err := checkZone(r.Card, z); err != nil {
			return "", err
		}
		for range r.Count {
			now := t.tick()
			placed := Permanent{Card: r.Card, id: now, placed: now, Owner: e.Seat, place: z}
			if at := slices.IndexFunc(old, func(p *Permanent) bool { return p.Card == r.Card }); at >= 0 {
				placed.id, placed.Dying, placed.Token, placed.host = old[at].id, old[at].Dying, old[at].Token, old[at].host
				*old[at] = placed
				old = slices.Delete(old, at, at+1)
			} else {
				arrivals = append(arrivals, placed)
			}
		}
	}
	t.remove(old...)
	t.Field = append(t.Field, arrivals...)
	t.renumber()
	return listed.Spell(), nil
}

// removeFromZone takes cards off the field without destroying them.
func removeFromZone(e edit, z Place) (string, error) {
	named, err := readOwnList(e)
	if err != nil {
		return "", err
	}
	var labels []Label
	for _, p := range named {
		if p.place != z {
			return "", kit.Impossible(msgNotInZone.With(e.Table.fullName(p), placeTitles[z]))
		}
		labels = append(labels, p.Label())
	}
	e.Table.remove(named...)
	return spellLabels(labels), nil
}

func spellLabels(labels []Label) string {
	spelled := make([]string, len(labels))
	for i, l := range labels {
		spelled[i] = l.Spell()
	}
	return strings.Join(spelled, " ")
}

func checkZone(c *Card, z Place) error {
	wanted := KindCreature
	if z == alters {
		wanted = KindAlter
	}
	if c.Kind != wanted {
		return kit.Impossible(msgWrongZone.With(c, c.Kind, placeTitles[z], wanted))
	}
	return nil
}

func findOwn(e edit, l Label) (*Permanent, error) {
	if p := e.Table.Nth(e.Seat, l.Card, l.N); p != nil {
		return p, nil
	}
	return nil, &core.Lack{Cause: kit.Impossible(msgNotOnTheirField.With(e.Name(), l)), Needs: []core.Need{e.Table.placing(e.Seat, l, nil)}}
}

// readOwnList takes a repeated name, or one with a count, for the next copies of that card.
func readOwnList(e edit) (named []*Permanent, err error) {
	listed, err := kit.ReadRuns(e.Line, func() (Label, error) { return e.Table.readLabel(e.Line) })
	for _, r := range listed {
		for l := r.Card; r.Count > 0; l.N++ {
			p, err := findOwn(e, l)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(named, p) {
				named, r.Count = append(named, p), r.Count-1
			}
		}
	}
	return named, err
}

var (
	msgOrPlainCreature = text.Define("For a plain creature, “{0}=2/4” here will do.", "能力のないクリーチャーなら、ここに「{0}=2/4」と書くだけでも構いません。")
	msgNeedsStats      = text.Define("Power and toughness are written as in 2/4.", "パワーとタフネスは 2/4 のように書きます。")
	msgNotInZone       = text.Define("{0} is not in the {1}.", "{0}は{1}にありません。")
	msgWrongZone       = text.Define(
		"{0} is of the kind “{1}”, and only the kind “{3}” belongs in the {2}.",
		"{0}は{1}です。{2}の欄に置けるのは{3}だけです。")
)

package gates

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// readListed reads a card, or declares a plain creature for Bear=2/4.
func (s setter) readListed() (*card, error) {
	line, book := s.line, s.table.Cards
	if !line.Ahead(1).IsMark("=") {
		c, err := s.table.readDeclared(line)
		return c, orDeclareAs(err, msgOrPlainCreature, line)
	}
	name := line.Next()
	line.Next()
	body, err := readStats(line)
	if err != nil {
		return nil, err
	}
	declared := book.Find(name.Key)
	if declared == nil || !compiled(declared).isPlain(body) {
		var faults []cards.Fault
		declared, faults = book.Declare(cards.Draft{Name: name.Raw, Kind: kindCreature.Name, Values: []cards.Value{
			{Key: keyPower, Value: strconv.Itoa(body.power)},
			{Key: keyToughness, Value: strconv.Itoa(body.toughness)},
		}})
		if faults != nil {
			return nil, faults[0].Err
		}
	}
	book.Use(declared)
	return compiled(declared), nil
}

// isPlain reports whether the card is a creature of that power and toughness with no ability.
func (c *card) isPlain(body stats) bool {
	plainKeys := []*cards.Key{cards.JapaneseName, keySize, keyPower, keyToughness, keyColour}
	return c.Kind == kindCreature && c.stats == body &&
		!slices.ContainsFunc(schema.Keys, func(key *cards.Key) bool { return c.Has(key) && !slices.Contains(plainKeys, key) })
}

func readStats(line *words.Line) (stats, error) {
	numbers, err := readNumbers(line)
	if err != nil {
		return stats{}, err
	}
	if len(numbers) != 2 {
		return stats{}, words.Fail(words.CodeBadNumber, msgNeedsStats)
	}
	return stats{numbers[0], numbers[1]}, nil
}

func (s setter) graveyard() (string, error) {
	how, before := s.startList(), s.player().graveyard
	runs, err := readRuns(s.line, s.readListed)
	if err != nil {
		return "", err
	}
	after := before
	if how == replace {
		after = nil
	}
	for _, r := range runs {
		if how != takeFrom {
			after = after.with(r.card, r.count)
		} else if after, err = after.without(r); err != nil {
			return "", err
		}
	}
	s.player().graveyard = after
	position.Changed(s.report, s.seat, termGraveyard, before, after)
	return string(how) + spellRuns(runs), nil
}

// zone sets a row or the alters.
func (s setter) zone(z zone) (spelled string, err error) {
	t, how := s.table, s.startList()
	before := t.describeAll(t.inZone(s.seat, z))
	if how == takeFrom {
		spelled, err = s.removeFromZone(z)
	} else {
		spelled, err = s.fillZone(z, how)
	}
	position.Changed(s.report, s.seat, zoneTitles[z], before, t.describeAll(t.inZone(s.seat, z)))
	return string(how) + spelled, err
}

// fillZone lays the cards listed risen and undamaged. One that replaces a card of its own name is
// still the same card to the stack and to an attack.
func (s setter) fillZone(z zone, how edit) (string, error) {
	t := s.table
	runs, err := readRuns(s.line, s.readListed)
	if err != nil {
		return "", err
	}
	var old []*permanent
	if how == replace {
		old = t.inZone(s.seat, z)
	}
	if t.fieldSize(s.seat)-len(old)+countRuns(runs) > maxCards {
		return "", words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(maxCards)))
	}
	var arrivals []permanent
	for _, r := range runs {
		if err := checkZone(r.card, z); err != nil {
			return "", err
		}
		for range r.count {
			now := t.tick()
			placed := permanent{card: r.card, id: now, placed: now, owner: s.seat, zone: z}
			if at := slices.IndexFunc(old, func(p *permanent) bool { return p.card == r.card }); at >= 0 {
				placed.id, placed.doomed = old[at].id, old[at].doomed
				*old[at] = placed
				old = slices.Delete(old, at, at+1)
			} else {
				arrivals = append(arrivals, placed)
			}
		}
	}
	t.remove(old...)
	t.field = append(t.field, arrivals...)
	return spellRuns(runs), nil
}

// removeFromZone takes cards off the field without destroying them.
func (s setter) removeFromZone(z zone) (string, error) {
	named, err := s.readOwnList()
	if err != nil {
		return "", err
	}
	spelled := ""
	for _, p := range named {
		if p.zone != z {
			return "", position.Impossible(msgNotInZone.With(s.table.fullName(p), zoneTitles[z]))
		}
		spelled += " " + s.table.label(p).spell()
	}
	s.table.remove(named...)
	return spelled, nil
}

func checkZone(c *card, z zone) error {
	wanted := kindCreature
	if z == alters {
		wanted = kindAlter
	}
	if c.Kind != wanted {
		return position.Impossible(msgWrongZone.With(c, c.Kind, zoneTitles[z], wanted))
	}
	return nil
}

func (s setter) own(l label) (*permanent, error) {
	if p := s.table.nth(s.seat, l.card, l.n); p != nil {
		return p, nil
	}
	return nil, position.Impossible(msgNotOnTheirField.With(s.name(), l))
}

// readOwnList takes a repeated name, or one with a count, for the next copies of that card.
func (s setter) readOwnList() (named []*permanent, err error) {
	read := func() (label, error) { return s.table.readLabel(s.line, false) }
	err = readCounted(s.line, read, func(l label, count int) error {
		for ; count > 0; l.n++ {
			p, err := s.own(l)
			if err != nil {
				return err
			}
			if !slices.Contains(named, p) {
				named, count = append(named, p), count-1
			}
		}
		return nil
	})
	return named, err
}

// tumbled is spelled as the whole list of tumbled cards, however it was changed.
func (s setter) tumbled() (string, error) {
	t, how := s.table, s.startList()
	named, err := s.readOwnList()
	if err != nil {
		return "", err
	}
	var before, after []label
	spelled := ""
	for _, p := range t.owned(s.seat) {
		if p.tumbled {
			before = append(before, t.label(p))
		}
		if isNamed := slices.Contains(named, p); isNamed || how == replace {
			p.tumbled = isNamed && how != takeFrom
		}
		if p.tumbled {
			after = append(after, t.label(p))
			spelled += " " + t.label(p).spell()
		}
	}
	position.Changed(s.report, s.seat, msgTumbledCards, position.List(before), position.List(after))
	return spelled, nil
}

func (s setter) readCreature() (*permanent, error) {
	l, err := s.table.readLabel(s.line, false)
	if err != nil {
		return nil, err
	}
	p, err := s.own(l)
	if err == nil && !p.isCreature() {
		err = position.Impossible(msgNotACreature.With(s.table.label(p)))
	}
	return p, err
}

func (s setter) damage() (string, error) {
	p, err := s.readCreature()
	if err != nil {
		return "", err
	}
	l := s.table.label(p)
	spelled, err := s.number(msgDamageOn.With(l), &p.damage, 0)
	return " " + l.spell() + spelled, err
}

func (s setter) boost() (string, error) {
	p, err := s.readCreature()
	if err != nil {
		return "", err
	}
	s.line.TakeMark("=")
	boost, err := readStats(s.line)
	if err != nil {
		return "", err
	}
	l := s.table.label(p)
	position.Changed(s.report, s.seat, msgBoostOn.With(l), p.turnBoost, boost)
	p.turnBoost = boost
	return " " + l.spell() + " " + boost.In(text.English), nil
}

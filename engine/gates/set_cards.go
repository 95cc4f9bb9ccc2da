package gates

import (
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/cards"
	"example.com/tabletop/engine/internal/position"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

func (s setter) readList() ([]run, error) {
	s.startList()
	return readRuns(s.line, s.readListed)
}

// readListed reads a card, or declares a plain creature for Bear=2/4.
func (s setter) readListed() (*card, error) {
	line, book := s.line, s.table.Cards
	if !line.Ahead(1).IsMark("=") {
		c, err := s.table.readDeclared(line)
		if unknown, ok := err.(*words.Error); ok && unknown.Code == words.CodeUnknownCard { //nolint:errorlint // never wrapped
			unknown.Message = text.Sentences(unknown.Message, msgOrPlainCreature.With(line.Peek()))
		}
		return c, err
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
	runs, err := s.readList()
	if err != nil {
		return "", err
	}
	before := s.player().graveyard
	s.player().graveyard = nil
	for _, r := range runs {
		s.table.bury(s.seat, r.card, r.count)
	}
	shown := text.Lazy(func(lang text.Lang) string { return position.List(before.runs()).In(lang) })
	position.Changed(s.report, s.seat, termGraveyard, shown, position.List(runs))
	return spellRuns(runs), nil
}

// zone replaces a row or the alters with risen, undamaged cards. One that was there already is still
// the same card to the stack and to an attack.
func (s setter) zone(z zone) (string, error) {
	t := s.table
	runs, err := s.readList()
	if err != nil {
		return "", err
	}
	old := t.inZone(s.seat, z)
	if t.fieldSize(s.seat)-len(old)+countRuns(runs) > maxCards {
		return "", words.Fail(words.CodeLimit, msgNoRoom.With(text.Num(maxCards)))
	}
	before, start := t.describeAll(old), t.clock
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
				*old[at], old = placed, slices.Delete(old, at, at+1)
			} else {
				arrivals = append(arrivals, placed)
			}
		}
	}
	t.field = slices.DeleteFunc(t.field, func(p permanent) bool { return p.owner == s.seat && p.zone == z && p.placed <= start })
	t.field = append(t.field, arrivals...)
	position.Changed(s.report, s.seat, zoneTitles[z], before, t.describeAll(t.inZone(s.seat, z)))
	return spellRuns(runs), nil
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

// readOwn reads a card on this player's field, passing over those copies that are taken.
func (s setter) readOwn(taken []*permanent) (*permanent, error) {
	l, err := s.table.readLabel(s.line)
	if err != nil {
		return nil, err
	}
	p := s.table.nth(s.seat, l.card, l.n)
	for p != nil && slices.Contains(taken, p) {
		l.n++
		p = s.table.nth(s.seat, l.card, l.n)
	}
	if p == nil {
		return nil, position.Impossible(msgNotOnTheirField.With(s.name(), l))
	}
	return p, nil
}

// tumbled makes the cards named the only tumbled ones.
func (s setter) tumbled() (string, error) {
	t := s.table
	var named []*permanent
	for s.startList(); !s.line.Done(); {
		p, err := s.readOwn(named)
		if err != nil {
			return "", err
		}
		named = append(named, p)
	}
	var before, after []label
	spelled := ""
	for _, p := range t.owned(s.seat) {
		if p.tumbled {
			before = append(before, t.label(p))
		}
		if p.tumbled = slices.Contains(named, p); p.tumbled {
			after = append(after, t.label(p))
			spelled += " " + t.label(p).spell()
		}
	}
	position.Changed(s.report, s.seat, msgTumbledCards, position.List(before), position.List(after))
	return spelled, nil
}

func (s setter) readCreature() (*permanent, error) {
	p, err := s.readOwn(nil)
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

package masters

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

// realCards is where one player's cards truly are.
type realCards struct {
	hand, field, graveyard pack.Set
	shields                []pack.Card
}

// realPack is where every card truly is. Its slices are only ever cut shorter or replaced, so
// assigning it copies it.
type realPack struct {
	seats  [2]realCards
	deck   []pack.Card
	broken pack.Card
}

// dealer plays a game with a real shuffled pack. It moves cards only as the announcements say, as
// the players at a table would.
type dealer struct {
	realPack
	styles          []core.Style
	shuffle, choose *rand.Rand

	// Room that each decision uses again.
	plays    []play
	ahead    table
	foreseen core.Report
}

func newDealer(start core.Table, deal *core.Deal) (core.Dealer, error) {
	d := &dealer{styles: deal.Styles, shuffle: deal.Shuffle, choose: deal.Choose, plays: make([]play, 0, 64)}
	d.makeDeck(slices.AppendSeq(make([]pack.Card, 0, mostNames), pack.Whole(start.(*table).jokers).All()))
	for seat := range d.seats {
		d.seats[seat].shields = d.take(startingShields)
		d.seats[seat].hand = pack.SetOf(d.take(startingHand)...)
	}
	return d, nil
}

func (d *dealer) makeDeck(cards []pack.Card) {
	d.shuffle.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	d.deck = cards
}

func (d *dealer) take(count int) []pack.Card {
	taken := d.deck[:count]
	d.deck = d.deck[count:]
	return taken
}

// Next implements core.Dealer.
func (d *dealer) Next(current core.Table) string {
	t := current.(*table)
	chosen := d.decide(t)
	// People leave a usual answer unsaid. So does the random player half the time, to try both ways.
	if chosen.isUsual() && (d.styles[t.mover()] != core.Random || d.choose.IntN(2) == 0) {
		if next, implies := d.afterUsual(t); implies {
			chosen = next
		}
	}
	return chosen.spell(t)
}

func (d *dealer) decide(t *table) play {
	if t.attack.waits() && d.offer(t, t.mover()) || t.phase == phaseEnd && d.offer(t, t.defender()) {
		return d.plays[0]
	}
	seat := t.mover()
	if t.attack.waits() || t.shieldBroken {
		seat = t.defender()
	}
	view := d.viewOf(t, seat)
	d.plays = view.plays(d.plays[:0])
	if d.styles[seat] == core.Random {
		d.plays = view.attackPlays(d.plays)
		return d.pick(view)
	}
	// Attacks are the most plays by far, and none is worth as much as building the field.
	if d.plays = append(d.plays[:0], d.pick(view)); view.worth(d.plays[0]) < worthBuild/4 {
		d.plays = view.attackPlays(d.plays)
	}
	return d.pick(view)
}

// afterUsual is the play that would follow the usual answer, and whether its line implies that answer.
func (d *dealer) afterUsual(t *table) (next play, implies bool) {
	defer func(real realPack) { d.realPack = real }(d.realPack)
	d.ahead = *t
	d.foreseen.Reset(t.seats)
	d.ahead.takeUsual(&d.foreseen)
	if d.ahead.over() || d.Follow(&d.ahead, d.foreseen.Events) != nil {
		return play{}, false
	}
	next = d.decide(&d.ahead)
	return next, next.kind != playReveal && (next.kind != playJokerCard || !t.attack.waits())
}

// offer lets the player who is not waited for play a joker. It leaves their choice in d.plays[0].
func (d *dealer) offer(t *table, seat int) bool {
	const randomEagerness = 4 // one time in so many
	if !d.seats[seat].hand.Has(pack.Joker) || d.styles[seat] != core.Random || d.choose.IntN(randomEagerness) > 0 {
		return false
	}
	view := d.viewOf(t, seat)
	d.plays = view.jokerPlays(d.plays[:0], playJokerCard)
	d.plays[0] = d.pick(view)
	return true
}

func (d *dealer) viewOf(t *table, seat int) view {
	return view{actor{t, seat}, d.seats[seat].hand, d.broken}
}

func (d *dealer) pick(v view) play {
	if d.styles[v.seat] == core.Random {
		return d.plays[d.choose.IntN(len(d.plays))]
	}
	best, bestWorth := d.plays[0], v.worth(d.plays[0])
	for _, p := range d.plays[1:] {
		if worth := v.worth(p); worth > bestWorth {
			best, bestWorth = p, worth
		}
	}
	return best
}

// Follow implements core.Dealer.
func (d *dealer) Follow(_ core.Table, events []core.Event) error {
	for i := range events {
		if event := &events[i]; !d.follow(event) {
			return text.Error{Text: msgCannotFollow.With(event.Message)}
		}
	}
	return nil
}

// follow reports whether the real cards allow what the event says.
func (d *dealer) follow(event *core.Event) bool {
	if event.Type == eventReshuffle {
		cards := slices.AppendSeq(slices.Collect(d.seats[0].graveyard.All()), d.seats[1].graveyard.All())
		empty := len(d.deck) == 0
		d.seats[0].graveyard, d.seats[1].graveyard = 0, 0
		d.makeDeck(cards)
		return empty
	}
	if event.Seat < 0 {
		return true
	}
	own := &d.seats[event.Seat]
	switch event.Type {
	case eventDraw:
		if event.Count > len(d.deck) {
			return false
		}
		for _, card := range d.take(event.Count) {
			own.hand = own.hand.With(card)
		}
	case eventSummon:
		return move(event.Cards, &own.hand, &own.field)
	case eventJoker:
		return move(event.Cards, &own.hand, &own.graveyard)
	case eventRevive:
		return move(event.Cards, &own.graveyard, &own.field)
	case eventTake:
		return move(event.Cards, &own.graveyard, &own.hand)
	case eventSacrifice, eventDestroy, eventPeel:
		return move(event.Cards, &own.field, &own.graveyard)
	case eventBreak:
		if len(own.shields) == 0 {
			return false
		}
		d.broken, own.shields = own.shields[0], own.shields[1:]
	case eventShieldHand:
		return d.placeBroken([]string{d.broken.String()}, &own.hand)
	case eventShieldSummon:
		return d.placeBroken(event.Cards, &own.field)
	case eventShieldGrave, eventShieldJoker:
		return d.placeBroken(event.Cards, &own.graveyard)
	}
	return true
}

func (d *dealer) placeBroken(names []string, to *pack.Set) bool {
	from := pack.SetOf(d.broken).Without(pack.None)
	d.broken = pack.None
	return move(names, &from, to)
}

func move(names []string, from, to *pack.Set) bool {
	for _, name := range names {
		card := cardNamed(name)
		if !from.Has(card) {
			return false
		}
		*from, *to = from.Without(card), to.With(card)
	}
	return true
}

// cardNamed reads a card as an event spells it.
func cardNamed(name string) pack.Card {
	if name == pack.Joker.String() {
		return pack.Joker
	}
	rank, suit := strings.IndexByte("A234567891JQK", name[0]), strings.IndexByte("SHDC", name[len(name)-1])
	return pack.Of(pack.Rank(rank+1), pack.Suit(suit))
}

// Audit implements core.Dealer.
func (d *dealer) Audit(current core.Table) error {
	t := current.(*table)
	all := pack.SetOf(d.deck...).With(d.broken).Without(pack.None)
	count := all.Len()
	for seat, real := range d.seats {
		p, known := &t.players[seat], t.unseen.Known(seat)
		if p.hand != real.hand.Len() || p.shields != len(real.shields) || known&^real.hand != 0 ||
			p.field.Set() != real.field || p.graveyard.Set() != real.graveyard || p.graveyard.Len() != real.graveyard.Len() {
			return text.Error{Text: msgAuditPlayer.With(t.seats[seat])}
		}
		for _, zone := range [...]pack.Set{real.hand, real.field, real.graveyard, pack.SetOf(real.shields...)} {
			for card := range zone.All() {
				all, count = all.With(card), count+1
			}
		}
	}
	if whole := pack.Whole(t.jokers); t.deck != len(d.deck) || t.shieldBroken != (d.broken != pack.None) || all != whole || count != whole.Len() {
		return text.Error{Text: msgAuditPack}
	}
	return nil
}

// Package bot plays masters with a real shuffled pack: the dealer keeps the cards, and a player chooses.
package bot

import (
	"slices"

	"example.com/tabletop/engine/internal/appraise"
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/masters/internal/rules"
	"example.com/tabletop/engine/text"
)

// realCards is where one player's cards truly are.
type realCards struct {
	hand, field, graveyard pack.Set
	shields                []pack.Card
	broken                 int // of the first shields, which wait for their owner's choice
}

// realPack is where every card truly is. Its slices are only ever cut shorter or replaced, so
// assigning it copies it.
type realPack struct {
	seats [2]realCards
	deck  []pack.Card
}

// dealer plays a game with a real shuffled pack. It moves cards only as the announcements say, as
// the players at a table would.
type dealer struct {
	realPack
	*core.Deal
	judge *appraise.Appraiser // made when a house rule first asks something

	// Room that each decision uses again.
	plays    []play
	ahead    rules.Table
	foreseen core.Report
}

// Cards lists the ranks from the Ace up, and then the joker.
func Cards(setup *core.Setup) (ranks []core.DealtCard) {
	for rank := pack.Ace; rank <= pack.King; rank++ {
		ranks = append(ranks, core.DealtCard{Name: rank.In(text.English), Title: rank})
	}
	return append(ranks, core.DealtCard{Name: pack.Joker.String(), Title: pack.Joker, LeftOut: rules.JokersIn(setup) == 0})
}

// NewDealer shuffles a pack and deals it.
func NewDealer(start *rules.Table, deal *core.Deal) (kit.Dealer[*rules.Table], error) {
	d := &dealer{Deal: deal, plays: make([]play, 0, 64)}
	d.Played = make([]int, pack.Joker.Rank())
	d.makeDeck(slices.AppendSeq(make([]pack.Card, 0, pack.MaxSize), pack.Whole(start.Jokers).All()))
	for seat := range d.seats {
		d.seats[seat].shields = d.take(start.StartingShields)
		d.seats[seat].hand = pack.SetOf(d.take(start.StartingHand)...)
	}
	return d, nil
}

func (d *dealer) makeDeck(cards []pack.Card) {
	d.Shuffle.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	d.deck = cards
}

func (d *dealer) take(count int) []pack.Card {
	taken := d.deck[:count]
	d.deck = d.deck[count:]
	return taken
}

// Follow implements kit.Dealer.
func (d *dealer) Follow(_ *rules.Table, events []core.Event) error {
	for i := range events {
		if event := &events[i]; !d.follow(event) {
			return text.Error{Text: msgCannotFollow.With(event.Message)}
		}
	}
	return nil
}

// follow reports whether the real cards allow what the event says.
func (d *dealer) follow(event *core.Event) bool {
	if event.Type == rules.EventReshuffle {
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
	case rules.EventSummon, rules.EventJoker, rules.EventShieldSummon, rules.EventShieldJoker:
		for _, name := range event.Cards {
			d.Played[pack.Named(name).Rank()-pack.Ace]++
		}
	}
	switch event.Type {
	case rules.EventDraw:
		if event.Count > len(d.deck) {
			return false
		}
		for _, card := range d.take(event.Count) {
			own.hand = own.hand.With(card)
		}
	case rules.EventSummon:
		return move(event.Cards, &own.hand, &own.field)
	case rules.EventJoker, rules.EventDiscard:
		return move(event.Cards, &own.hand, &own.graveyard)
	case rules.EventRevive:
		return move(event.Cards, &own.graveyard, &own.field)
	case rules.EventTake:
		return move(event.Cards, &own.graveyard, &own.hand)
	case rules.EventSacrifice, rules.EventDestroy, rules.EventPeel:
		return move(event.Cards, &own.field, &own.graveyard)
	case rules.EventReturn:
		return move(event.Cards, &own.field, &own.hand)
	case rules.EventNewShield:
		if event.Count > len(d.deck) {
			return false
		}
		own.shields = slices.Concat(own.shields, d.take(event.Count))
	case rules.EventBreak:
		own.broken++
		return own.broken <= len(own.shields)
	case rules.EventShieldHand:
		return own.placeBroken([]string{own.firstBroken().String()}, &own.hand)
	case rules.EventShieldSummon:
		return own.placeBroken(event.Cards, &own.field)
	case rules.EventShieldGrave, rules.EventShieldJoker:
		return own.placeBroken(event.Cards, &own.graveyard)
	}
	return true
}

// firstBroken is the shield that its owner looks at next, or None.
func (c *realCards) firstBroken() pack.Card {
	if c.broken == 0 {
		return pack.None
	}
	return c.shields[0]
}

func (c *realCards) placeBroken(names []string, to *pack.Set) bool {
	if c.broken == 0 {
		return false
	}
	from := pack.SetOf(c.shields[0])
	c.shields, c.broken = c.shields[1:], c.broken-1
	return move(names, &from, to)
}

func move(names []string, from, to *pack.Set) bool {
	for _, name := range names {
		card := pack.Named(name)
		if !from.Has(card) {
			return false
		}
		*from, *to = from.Without(card), to.With(card)
	}
	return true
}

// Audit implements kit.Dealer.
func (d *dealer) Audit(t *rules.Table) error {
	all := pack.SetOf(d.deck...)
	count := all.Len()
	for seat, real := range d.seats {
		p, known := &t.Players[seat], t.Unseen.Known(seat)
		broken := int(p.Unchosen)
		if t.ShieldBroken && seat == t.Defender() {
			broken++
		}
		if p.Hand != real.hand.Len() || broken != real.broken || p.Shields != len(real.shields)-broken || known&^real.hand != 0 ||
			p.Field.Set() != real.field || p.Graveyard.Set() != real.graveyard || p.Graveyard.Len() != real.graveyard.Len() {
			return text.Error{Text: msgAuditPlayer.With(t.Seats[seat])}
		}
		for _, zone := range [...]pack.Set{real.hand, real.field, real.graveyard, pack.SetOf(real.shields...)} {
			for card := range zone.All() {
				all, count = all.With(card), count+1
			}
		}
	}
	if whole := pack.Whole(t.Jokers); t.Deck != len(d.deck) || all != whole || count != whole.Len() {
		return text.Error{Text: msgAuditPack}
	}
	return nil
}

var (
	msgCannotFollow = text.Define("The real cards do not allow this: {0}", "実際のカードではできない指示です: {0}")
	msgAuditPlayer  = text.Define("The referee is wrong about {0}'s cards.", "{0}のカードが審判の盤面と合いません。")
	msgAuditPack    = text.Define("The referee is wrong about the deck, or a card is lost.", "山札が合わないか、なくなったカードがあります。")
)

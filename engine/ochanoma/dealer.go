package ochanoma

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/ochanoma/internal/capped"
	"example.com/tabletop/engine/text"
)

// mostMainMoves ends a program's main phase, since Niroim can buy Niroim without end.
const mostMainMoves = 30

// play is a line, and the real cards that it moves.
type play struct {
	seat    int
	line    string
	paid    pile  // to the decks and the supply, or in a trade to the partner
	product *card // from the supply
	deck    kind  // that a gathering draws from
	trade   *trade
}

// strategy decides for one seat. It is shown only that seat's view.
type strategy interface {
	chooseAvatar(v view, avatars []*card) *card
	// mainMove reports false to end the main phase.
	mainMove(v view) (play, bool)
	// attack returns Nobody to skip.
	attack(v view) (victim int, c commitment)
	defend(v view) commitment
	recolour(v view, paints []paint) (paint, bool)
}

// realPlayer is one seat's true cards.
type realPlayer struct {
	strategy
	avatar *card
	cards  pile
	// undealt is cards that were announced but not there: the referee cannot know how many cards
	// of a short deck are too rare to keep.
	undealt   [deckCount]int
	mainMoves int
}

// dealer plays a game with real cards, and draws only what the announcements say.
type dealer struct {
	*stockroom
	choose  *rand.Rand
	players []realPlayer
	bills   []bill
	last    play
}

func newDealer(start core.Table, deal *core.Deal) (core.Dealer, error) {
	t := start.(*table)
	d := &dealer{stockroom: newStockroom(deal.Cards.All(), deal.Shuffle), choose: deal.Choose}
	avatars := 0
	for _, c := range d.byKind[avatar] {
		avatars = capped.Add(avatars, d.left[c.ID])
	}
	if avatars < len(deal.Styles) {
		return nil, text.Error{Text: msgTooFewAvatars.With(text.Num(len(deal.Styles)))}
	}
	for _, deck := range []kind{niro, niroim} {
		if d.byKind[deck] == nil {
			return nil, text.Error{Text: msgEmptyDeck.With(kindTerms[deck])}
		}
	}
	for _, declared := range deal.Cards.All() {
		if c := cardOf(declared); c.needs != nil {
			b, err := t.billFor(c)
			if err != nil {
				return nil, err
			}
			d.bills = append(d.bills, b)
		}
	}
	for _, style := range deal.Styles {
		var s strategy = sensible{deal.Choose}
		if style == core.Random {
			s = random{deal.Choose}
		}
		d.players = append(d.players, realPlayer{strategy: s})
	}
	return d, nil
}

func (d *dealer) viewOf(t *table, seat int) view {
	return view{actor: actor{t, seat}, hand: d.players[seat].cards, bills: d.bills, supply: d.stockroom}
}

// Next implements core.Dealer.
func (d *dealer) Next(current core.Table) string {
	t := current.(*table)
	if line := d.correction(t); line != "" {
		d.last = play{}
		return line
	}
	switch {
	case t.phase == termSetup:
		d.last = d.nextAvatar(t)
	case t.phase == termMain:
		d.last = d.nextMainMove(t)
	case t.battle == nil:
		d.last = d.nextAttack(t)
	default:
		d.last = d.nextAnswer(t)
	}
	if d.last.seat == words.Nobody {
		return d.last.line
	}
	return t.Seats[d.last.seat].Spelled + ": " + d.last.line
}

// correction tells the referee of a draw that came up short, as the players would.
func (d *dealer) correction(t *table) string {
	for seat := range d.players {
		for deck, missing := range d.players[seat].undealt {
			if missing > 0 {
				d.players[seat].undealt[deck] = 0
				return "set " + t.Seats[seat].Spelled + " " + kindTerms[deck].Name + " -= " + strconv.Itoa(missing)
			}
		}
	}
	return ""
}

func (d *dealer) nextAvatar(t *table) play {
	seat := t.firstWho(lacksAvatar)
	avatars := slices.DeleteFunc(slices.Clone(d.byKind[avatar]), func(c *card) bool { return !d.has(c) })
	if slices.ContainsFunc(avatars, isFree) {
		avatars = slices.DeleteFunc(avatars, func(c *card) bool { return !isFree(c) })
	}
	chosen := d.players[seat].chooseAvatar(d.viewOf(t, seat), avatars)
	return play{seat: seat, line: (&chooseAvatar{card: chosen}).Spell(), product: chosen}
}

// nextMainMove lets any player who has not ended speak, as at a real table.
func (d *dealer) nextMainMove(t *table) play {
	waiting := t.Waiting()
	seat := waiting[d.choose.IntN(len(waiting))]
	p := &d.players[seat]
	if p.mainMoves++; p.mainMoves <= mostMainMoves {
		if move, found := d.tradeOffer(t, seat); found {
			return move
		}
		if move, found := p.mainMove(d.viewOf(t, seat)); found {
			return move
		}
	}
	p.mainMoves = 0
	return play{seat: seat, line: (&end{}).Spell()}
}

// tradeOffer is a swap between random players, each choosing from their own hand. A sensible player
// has no way to bargain, and so does not trade.
func (d *dealer) tradeOffer(t *table, seat int) (play, bool) {
	const eagerness = 4 // one time in so many
	willing := func(seat int) bool {
		_, isRandom := d.players[seat].strategy.(random)
		return isRandom && !t.players[seat].ended && t.players[seat].effects().trades
	}
	if !willing(seat) || d.choose.IntN(eagerness) > 0 {
		return play{}, false
	}
	others := t.opponentsOf(seat)
	m := &trade{mainMove: mainMove{actor{t, seat}}, partner: others[d.choose.IntN(len(others))]}
	r := random{d.choose}
	m.given, m.taken = r.some(d.players[seat].cards), r.some(d.players[m.partner].cards)
	return play{seat: seat, line: m.Spell(), paid: m.given, trade: m}, willing(m.partner) && len(m.given)+len(m.taken) > 0
}

func (d *dealer) nextAttack(t *table) play {
	seat := t.firstWho(hasAttackDue)
	m := &attack{attackTurn: t.nextUp(seat)}
	if m.victim, m.commitment = d.players[seat].attack(d.viewOf(t, seat)); m.victim == words.Nobody {
		return play{seat: seat, line: (&skip{}).Spell()}
	}
	return play{seat: seat, line: m.Spell(), paid: m.cards()}
}

// nextAnswer asks each side in turn, and leaves unsaid the answers that add nothing.
func (d *dealer) nextAnswer(t *table) play {
	b := t.battle
	if seat := b.sides[defending].seat; b.stage == stageDefence {
		if m := (&defend{commitment: d.players[seat].defend(d.viewOf(t, seat))}); !m.isEmpty() {
			return play{seat: seat, line: m.Spell(), paid: m.cards()}
		}
	}
	for role, s := range b.sides {
		v := d.viewOf(t, s.seat)
		if paints := v.paints(&s, v.hand); paints != nil && (role == defending || b.stage <= stageAttackerColour) {
			if p, wanted := d.players[s.seat].recolour(v, paints); wanted {
				return play{seat: s.seat, line: (&recolour{paint: p}).Spell(), paid: pile{{p.berry, 1}}}
			}
		}
	}
	// The next attack implies `ok`, so half the time it is left out.
	if o := t.foresee(); !t.isFatal(&o) && t.attackerAfterBattle() != words.Nobody && d.choose.IntN(2) == 0 {
		return d.nextAttack(t)
	}
	return play{seat: words.Nobody, line: "ok"}
}

// Follow implements core.Dealer.
func (d *dealer) Follow(current core.Table, events []core.Event) error {
	t, made := current.(*table), false
	for i := range events {
		event := &events[i]
		if !event.Implied && !made {
			made = true
			d.make(d.last)
		}
		switch event.Type {
		case eventIncome, eventSell:
			d.deal(t, event.Seat, niro, event.Count)
		case eventBuy, eventCounter:
			d.deal(t, event.Seat, niroim, event.Count)
		case eventGather:
			d.deal(t, event.Seat, d.last.deck, event.Count)
		case eventNiroim:
			for _, seat := range t.order()[:event.Count] {
				d.deal(t, seat, niroim, 1)
			}
		}
	}
	return nil
}

func (d *dealer) make(move play) {
	if move.seat == words.Nobody {
		return
	}
	p := &d.players[move.seat]
	p.cards = p.cards.minus(move.paid...)
	if m := move.trade; m != nil {
		partner := &d.players[m.partner]
		p.cards, partner.cards = p.cards.plus(m.taken...), partner.cards.minus(m.taken...).plus(m.given...)
		return
	}
	d.putBack(move.paid...)
	switch c := move.product; {
	case c == nil:
	case c.kind != avatar:
		p.cards = p.cards.gain(c, d.take(c, 1))
	default:
		if p.avatar != nil {
			d.putBack(lot{p.avatar, 1})
		}
		d.take(c, 1)
		p.avatar = c
	}
}

func (d *dealer) deal(t *table, seat int, deck kind, count int) {
	p := &d.players[seat]
	for rare := t.players[seat].keepsUpTo(deck); count > 0; {
		drawn := d.draw(deck, rare, count)
		if drawn.copies == 0 {
			break
		}
		p.cards, count = p.cards.gain(drawn.card, drawn.copies), count-drawn.copies
	}
	p.undealt[deck] += count
}

// Audit implements core.Dealer.
func (d *dealer) Audit(current core.Table) error {
	t := current.(*table)
	var inPlay pile
	for seat, real := range d.players {
		p := &t.players[seat]
		unknown := real.cards.minus(p.cards...)
		agrees := p.avatar == real.avatar && len(p.cards.minus(real.cards...)) == 0 && unknown.first(isCrafted) == nil
		for deck := range deckCount {
			agrees = agrees && p.secret[deck] == unknown.sizeOf(deck)+real.undealt[deck]
		}
		if !agrees {
			return text.Error{Text: msgAuditPlayer.With(t.Seats[seat])}
		}
		if inPlay = inPlay.plus(real.cards...); real.avatar != nil {
			inPlay = inPlay.gain(real.avatar, 1)
		}
	}
	for _, declared := range t.Cards.All() {
		if c := cardOf(declared); c.limited && (d.left[c.ID] < 0 || d.left[c.ID]+inPlay.copiesOf(c) != c.count) {
			return text.Error{Text: msgAuditCard.With(c)}
		}
	}
	return nil
}

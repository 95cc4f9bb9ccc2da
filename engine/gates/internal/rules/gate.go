package rules

import (
	"cmp"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbGate = Vocabulary.Verb("gate", "ゲート げーと", words.Verb{
	Usages: []words.Usage{words.NewUsage(formGate, helpGate, "", "gate red", "赤のゲートを置く")},
})

// placeGate is the move `gate COLOUR`.
type placeGate struct {
	Actor
	colour Colour
}

var (
	slotColour    = &talk.Slot{Name: "colour", Asks: msgAColour, Terms: knownColours}
	slotNewColour = &talk.Slot{Name: "new-colour", Takes: talk.ANewWord}
	slotGates     = &talk.Slot{Name: "count", Takes: talk.ACount}
	saysGate      = &talk.Move{Verb: verbGate, Slots: []*talk.Slot{slotColour, slotNewColour, slotCost, slotGates}, Terse: `gate ({colour}|{new-colour})`, Says: `
		place [down] [{count}] [new|copies] ({colour}|{new-colour}) gate [down]
		[{count}] {colour} gate [down|place]
		(pay {cost} [mana] | {cost} mana) for {colour} gate
		[place [down]] [{count}] [copies] gate [of|in|be|make] {colour} [one]
		({colour}|{new-colour}) [の] ゲート [{count}] を; [置く]
		ゲート [{count}] を; [色 [が]] {colour} を/で/に; [置く]
		{colour} を; ゲート (に|として); [置く]`,
		Extras: `[(for|with|pay) {cost} [mana]]; [(マナ {cost} | {cost} マナ) (で|払う)]; [to [{my}] field]; [場 に]`,
	}
)

// GateCost is the mana that one gate takes.
func (t *Table) GateCost() int { return t.Options.Number(optionGateCost) }

// MayPlaceGate reports whether no clause stands against every gate.
func (t *Table) MayPlaceGate(seat int) bool {
	return kit.Objection(t, kit.Deed{Event: onGate, Seat: seat}) == nil
}

func readGate(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &placeGate{Actor: t.actorIn(PhaseMain, said)}
	if known := said.Term(slotColour); known != nil {
		m.colour = Colour(known.Name)
	} else if m.colour, err = t.newColour(said.One(slotNewColour)); err != nil {
		return nil, err
	}
	return m, cmp.Or(said.CheckNumber(slotCost, t.GateCost(), msgCostIs, verbGate), said.CheckNumber(slotGates, 1, msgGatesALine))
}

func (m *placeGate) Imply(r *core.Report) (bool, error) { return m.reach(PhaseMain, r), nil }

func (m *placeGate) Make(r *core.Report) (err error) {
	if err := r.Enforce(m.checkPhase(PhaseMain)); err != nil {
		return err
	}
	p, cost := m.Own(), m.Table.GateCost()
	if p.Mana < cost && !r.Waives(RuleGate) {
		return core.Refuse(RuleGate, msgNoManaForGate.With(m.Name(), text.Num(cost), text.Num(p.Mana))).Instead(msgManaComesLater.With(m.Name()))
	}
	placing := kit.Deed{Event: onGate, Seat: m.Seat}
	if m.Table.Hooks()&(onGate.Watched()|onGate.Guarded()) != 0 {
		placing.Card = kit.Piece{Seat: m.Seat, Is: cmp.Or(m.colour.known(), TermGates)}
	}
	levels, err := kit.Attempt(m.Table, r, placing)
	if err != nil {
		return err
	}
	isNew := !m.Table.hasColour(m.colour)
	if p.Gates, err = p.Gates.plus(gateRow{{Card: m.colour, Count: 1}}); err != nil {
		return err
	}
	m.act()
	m.payMana(cost)
	r.Tell("gate", RuleGate, m.Seat, msgPlacesGate.With(m.Name(), m.colour, text.Num(p.Gates.Count()), text.Num(p.Mana)))
	if r.Cite(ruleMain); isNew {
		r.Tell("notice", "", m.Seat, msgNewColour.With(m.colour))
	}
	return m.finish(r, levels, placing)
}

func (m *placeGate) Spell() string { return verbGate.Name + " " + m.colour.Spell() }

var (
	formGate          = text.Define("gate COLOUR", "ゲート 色")
	helpGate          = text.Define("Place a gate, usually for 1 mana.", "マナ（通常は1点）を払ってゲートを置きます。")
	msgNoManaForGate  = text.Define("A gate costs {1} mana, and {0} has {2}.", "ゲートを置くにはマナが{1}点必要ですが、{0}のマナは{2}点です。")
	msgNewColour      = text.Define("“{0}” is a new colour: no card or other gate has it.", "「{0}」は新しい色です。この色のカードやほかのゲートはありません。")
	msgGatesALine     = text.Define("a line places {0} gate.", "1行で置けるゲートは{0}枚です。")
	msgManaComesLater = text.Define("{0} gains more at the start of their next turn.", "{0}は次の自分のターンの始めにマナを得ます。")
	msgPlacesGate     = text.Define(
		"{0} places a gate ({1}): {2} {2|gate|gates}, {3} mana left.",
		"{0}は{1}のゲートを置きます（ゲート{2}枚、残りマナ{3}点）。")
)

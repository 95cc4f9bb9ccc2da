package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbGate = Vocabulary.Verb("gate", "ゲート ゲートを置く ゲートを置きます ゲートをおく ゲート配置 ゲートを配置 ゲート設置 ゲートを設置 げーと", words.Verb{
	Usages: []words.Usage{words.NewUsage(formGate, helpGate, "", "gate red", "赤のゲートを置く")},
})

// placeGate is the move `gate COLOUR`.
type placeGate struct {
	Actor
	colour Colour
}

func readGate(t *Table, line *words.Line) (core.Move, error) {
	c, err := t.readColour(line)
	return &placeGate{t.actorIn(PhaseMain, line), c}, err
}

func (m *placeGate) Imply(r *core.Report) (bool, error) { return m.reach(PhaseMain, r), nil }

func (m *placeGate) Make(r *core.Report) (err error) {
	if err := m.checkPhase(PhaseMain); err != nil {
		return err
	}
	p := m.Own()
	if p.Mana < 1 {
		return core.Refuse(ruleGate, msgNoManaForGate.With(m.Name())).Instead(msgManaComesLater.With(m.Name()))
	}
	if p.Gates, err = p.Gates.plus(gateRow{{Card: m.colour, Count: 1}}); err != nil {
		return err
	}
	m.act()
	p.Mana--
	r.Tell("gate", ruleGate, m.Seat, msgPlacesGate.With(m.Name(), m.colour, text.Num(p.Gates.Count()), text.Num(p.Mana)))
	r.Cite(ruleMain)
	return nil
}

func (m *placeGate) Spell() string { return verbGate.Name + " " + m.colour.Spell() }

var (
	formGate          = text.Define("gate COLOUR", "ゲート 色")
	helpGate          = text.Define("Place a gate for 1 mana.", "マナ1点でゲートを置きます。")
	msgNoManaForGate  = text.Define("A gate costs 1 mana, and {0} has none.", "ゲートを置くにはマナが1点必要ですが、{0}のマナは0点です。")
	msgManaComesLater = text.Define("{0} gains more at the start of their next turn.", "{0}は次の自分のターンの始めにマナを得ます。")
	msgPlacesGate     = text.Define(
		"{0} places a gate ({1}): {2} {2|gate|gates}, {3} mana left.",
		"{0}は{1}のゲートを置きます（ゲート{2}枚、残りマナ{3}点）。")
)

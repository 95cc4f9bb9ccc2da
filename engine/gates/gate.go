package gates

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

var verbGate = vocabulary.Verb("gate", "ゲート ゲートを置く ゲートを置きます ゲートをおく ゲート配置 ゲートを配置 ゲート設置 ゲートを設置 げーと", words.Verb{
	Usages: []words.Usage{words.NewUsage(formGate, helpGate, "", "gate red", "赤のゲートを置く")},
})

// placeGate is the move `gate COLOUR`.
type placeGate struct {
	actor
	colour colour
}

func readGate(t *table, line *words.Line) (core.Move, error) {
	c, err := t.readColour(line)
	return &placeGate{t.actorIn(phaseMain, line), c}, err
}

func (m *placeGate) Imply(r *core.Report) (bool, error) { return m.reach(phaseMain, r), nil }

func (m *placeGate) Make(r *core.Report) (err error) {
	if err := m.checkPhase(phaseMain); err != nil {
		return err
	}
	p := m.own()
	if p.mana < 1 {
		return core.Refuse(ruleGate, msgNoManaForGate.With(m.Name())).Instead(msgManaComesLater.With(m.Name()))
	}
	if p.gates, err = p.gates.plus(gateRow{{Card: m.colour, Count: 1}}); err != nil {
		return err
	}
	m.act()
	p.mana--
	r.Tell("gate", ruleGate, m.Seat, msgPlacesGate.With(m.Name(), m.colour, text.Num(p.gates.count()), text.Num(p.mana)))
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

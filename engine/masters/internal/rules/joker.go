package rules

import (
	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/kit"
	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/masters/internal/pack"
	"example.com/tabletop/engine/text"
)

var verbJoker = Vocabulary.Verb("joker", "ジョーカー じょーかー", words.Verb{Usages: []words.Usage{
	words.NewUsage(formJokerRight, helpJokerRight, "", "joker right", "ジョーカーで召喚権を増やす"),
	words.NewUsage(formJokerDraw, helpJokerDraw, "", "joker draw", "ジョーカーでドロー"),
	words.NewUsage(formJokerDestroy, helpJokerDestroy, "set Ben field 9S", "joker destroy 9S", "ジョーカーで♠9を破壊"),
	words.NewUsage(formJokerTake, helpJokerTake, "set Aki graveyard 4C", "joker take 4C", "ジョーカーで♣4を回収"),
	words.NewUsage(FormJokerNegate, helpJokerNegate, givenAttack, "joker negate", "ジョーカーで攻撃を無効にする"),
}})

// playJoker is a joker from the hand.
type playJoker struct {
	Actor
	effect    jokerEffect
	opensTurn bool
}

var saysJoker = jokerSentences(verbJoker, `joker`, `[use] [{my}] joker ['s effect]`, `ジョーカー [の 効果] (で|を 使う)`, `
	{effect=negate} [[{your}] attack]
	[[{your}] 攻撃 を]; {effect=negate}`)

func readJoker(t *Table, said *talk.Said) (_ core.Move, err error) {
	m := &playJoker{Actor: t.Actor(kit.Speaker(said, t.Active)), opensTurn: t.Phase == PhaseDraw}
	responds := said.Term(slotEffect) == TermNegate || said.One(slotResponding) != nil
	if responds {
		m.Actor = t.defenderUnlessNamed(said)
	}
	if m.effect, err = m.readEffect(said); err != nil {
		return nil, err
	}
	if !responds && t.Attack.Waits() && said.Speaker == words.Nobody {
		readings := text.Or(quoteLine(t.Seats[t.Defender()].Spelled+": "+m.Spell()), quoteLine(t.Seats[t.Active].Spelled+": "+m.Spell()))
		return nil, words.Fail(words.CodeAmbiguous, msgWhoseJoker.With(readings))
	}
	return m, nil
}

func (m *playJoker) Imply(r *core.Report) (bool, error) {
	return m.HasTurn() && m.Table.Phase == PhaseDraw && m.effect.kind != TermNegate && m.Table.TakeOneUsual(r), nil
}

func (m *playJoker) Make(r *core.Report) error {
	t := m.Table
	levels, forbidden := m.attempt(r, m.Piece(), onJoker)
	switch untimely, impossible := m.checkTiming(r), m.takeFromHand(pack.Joker); {
	case untimely != nil && impossible != nil:
		// No better moment would help, and this is why an attack did not wait.
		return untimely.Also(impossible.Rules...).Instead(impossible.Message)
	case untimely != nil:
		return untimely
	case impossible != nil:
		return impossible
	case forbidden != nil:
		return forbidden
	}
	r.Tell(EventJoker, ruleJoker, m.Seat, msgPlaysJoker.With(m.Name()), pack.Joker.String())
	if m.HasTurn() {
		t.acted = true
		r.Cite(ruleEffectsTiming)
	} else {
		r.Cite(ruleEffectsOpponent)
	}
	if err := m.effect.happen(r, m.Actor); err != nil || t.Over() {
		return err
	}
	if err := m.finish(r, levels, m.Piece(), onJoker); err != nil {
		return err
	}
	if t.Follow(r); t.Attack.Waits() && m.defends() && !t.Over() {
		t.resolveUnlessAnswerable(r)
	}
	if m.opensTurn && m.HasTurn() {
		named := quoteLine(m.Name().Spelled + ": " + m.Spell())
		r.Tell(eventNote, ruleEffectsOpponent, m.Seat, msgJokerOpensTurn.With(m.Name(), t.Seats[t.Defender()], quoteLine("undo 2"), quoteLine("phase end"), named))
	}
	return nil
}

// Piece implements kit.Carded.
func (m *playJoker) Piece() kit.Piece { return inHand(m.Seat, pack.Joker) }

func (m *playJoker) checkTiming(r *core.Report) *core.Refusal {
	t, negates := m.Table, m.effect.kind == TermNegate
	switch {
	case negates && t.ShieldBroken:
		return core.Refuse(ruleJokerNegate, msgTooLateToNegate).Also(ruleShieldChoice).Instead(t.Pending())
	case negates && (!t.Attack.Waits() || !m.defends()):
		return core.Refuse(ruleJokerNegate, msgNothingToNegate.With(m.Name()))
	case t.ShieldBroken && !r.Waives(ruleShieldChoice):
		return t.shieldComesFirst()
	case m.HasTurn() && t.Phase == PhaseDraw && !t.Attack.Waits() && !r.Waives(ruleEffectsTiming):
		return m.drawComesFirst(ruleEffectsTiming)
	case m.HasTurn() || t.Attack.Waits() || t.Phase == PhaseEnd || t.ShieldBroken || r.Waives(ruleEffectsOpponent):
		return nil
	}
	return core.Refuse(ruleEffectsOpponent, msgNoJokerWindow.With(m.Name(), t.Seats[t.Active])).Also(ruleEffectsTiming).Instead(t.untilTheirWindow())
}

func (m *playJoker) Spell() string { return m.effect.spell() }

// untilTheirWindow is for a player whose joker came too early or too late in the other's turn.
func (t *Table) untilTheirWindow() text.Text {
	if t.Phase == PhaseDraw {
		return msgUndoTheEnd.With(quoteLine("undo"))
	}
	return msgAskForEndPhase.With(t.Seats[t.Active], quoteLine("phase end"))
}

var (
	formJokerRight   = text.Define("joker right", "ジョーカー 召喚権")
	helpJokerRight   = text.Define("Gain a summon right, or as many as joker-rights says.", "召喚権を増やす（通常は1、オプション joker-rights）。")
	formJokerDraw    = text.Define("joker draw", "ジョーカー ドロー")
	helpJokerDraw    = text.Define("Draw two cards, or as many as joker-draw says.", "カードを引く（通常は2枚、オプション joker-draw）。")
	formJokerDestroy = text.Define("joker destroy CARD", "ジョーカー 破壊 <カード>")
	helpJokerDestroy = text.Define(
		"Destroy a card on either field, but not a Jack.",
		"場のカードを1枚破壊する。Jは選べない。")
	formJokerTake   = text.Define("joker take CARD", "ジョーカー 回収 <カード>")
	helpJokerTake   = text.Define("Take a card from your graveyard in hand.", "自分の墓地のカードを手札に戻す。")
	FormJokerNegate = text.Define("joker negate", "ジョーカー 無効")
	helpJokerNegate = text.Define("Stop the attack that is waiting.", "相手の攻撃を無効にする。")
	msgWhoseJoker   = text.Define(
		"While an attack waits, a joker could be either player's. Type {0}.",
		"攻撃の応答待ちの間は、どちらのジョーカーか分かりません。{0}のどちらかを入力してください。")
	msgPlaysJoker     = text.Define("{0} plays a joker into the graveyard.", "{0}はジョーカーを使い、墓地に置きます。")
	msgJokerOpensTurn = text.Define(
		"This was {0}'s joker, after the draw. To play it in {1}'s end phase instead: {2}, {3}, then {4}.",
		"これはドロー後の{0}のジョーカーとして扱いました。{1}のエンドフェイズに使うなら、{2}、{3}、{4}の順に入力してください。")
	msgTooLateToNegate = text.Define(
		"The shield is already broken, so it is too late to negate.",
		"シールドはもう割れているので、無効にはできません。")
	msgNothingToNegate = text.Define("No attack is waiting for {0} to negate it.", "{0}が無効にできる攻撃はありません。")
	msgNoJokerWindow   = text.Define(
		"On {1}'s turn, {0} may play a joker only against an attack or in the end phase.",
		"{1}のターンに{0}がジョーカーを使えるのは、攻撃された時とエンドフェイズだけです。")
	msgUndoTheEnd = text.Define(
		"If it was meant for the turn that has just ended, type {0} first.",
		"直前のターンに使うつもりだったなら、先に{0}と入力してください。")
	msgAskForEndPhase = text.Define(
		"{0} opens the end phase with {1}.",
		"{0}が{1}と入力すればエンドフェイズになります。")
)

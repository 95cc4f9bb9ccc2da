package ochanoma

import (
	"encoding/json"

	"example.com/tabletop/engine/internal/options"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Side is one side of a damage calculation, as a person types it.
type Side struct {
	Sum     string // its ATK or DEF, added up
	Level   string // of its avatar
	Colours string // of its Niro and Niroim: "red,red,blue", "2 red blue" or "赤赤青"
}

// Calculation is one damage calculation. As a Text it is the worked table, and as JSON it is a
// state's last_battle without the names.
type Calculation struct{ clash clash }

// Damage works a battle out with no game. The rulings are NAME=VALUE pairs, and may be empty. An
// error is also a text.Text.
func Damage(attacker, defender Side, rulings string) (*Calculation, error) {
	chosen := options.Defaults(allOptions)
	line, err := words.Phrase(rulings, words.Lexicon{Vocabulary: words.General})
	if err == nil && !line.Done() {
		chosen, _, err = chosen.Read(line)
	}
	if err != nil {
		return nil, err
	}
	var c Calculation
	for role, typed := range [2]Side{attacker, defender} {
		if err := c.clash[role].read(typed); err != nil {
			whose := [2]text.Text{msgTheAttacker, msgTheDefender}[role]
			return nil, text.Error{Text: msgBadSide.With(whose, text.Explain(err))}
		}
	}
	c.clash.work(chosen.Is(optionNeutral, choiceOne))
	return &c, nil
}

func (f *force) read(typed Side) (err error) {
	if f.sum, err = words.New(typed.Sum).Number(); err != nil {
		return err
	}
	if f.level, err = words.New(typed.Level).Number(); err != nil {
		return err
	}
	line, err := words.Phrase(typed.Colours, words.Lexicon{Vocabulary: colourVocabulary})
	if err != nil {
		return err
	}
	for !line.Done() {
		if line.TakeMark("/") || line.Take(words.None) {
			continue
		}
		term, copies, err := readRepeated(line, func(l *words.Line) (*words.Term, error) { return l.OneOf(colourTerms...) })
		if err != nil {
			return err
		}
		f.colours.add(colourOf(term), copies)
	}
	return nil
}

// In implements text.Text.
func (c *Calculation) In(lang text.Lang) string {
	head := sheetRow{msgRowBattle, [2]text.Text{msgTheAttacker, msgTheDefender}}
	attack, defence := text.Num(c.clash[attacking].total), text.Num(c.clash[defending].total)
	result := msgNothingHappens.With(attack, defence)
	if damage := c.clash.damage(); damage > 0 {
		result = msgResultDamage.With(attack, defence, text.Num(damage))
	} else if c.clash.countered() {
		result = msgResultCounter.With(attack, defence)
	}
	return layOut(lang, append([]sheetRow{head}, c.clash.steps()...)) + "\n" + result.In(lang)
}

// MarshalJSON implements json.Marshaler.
func (c *Calculation) MarshalJSON() ([]byte, error) { return json.Marshal(c.clash.state()) }

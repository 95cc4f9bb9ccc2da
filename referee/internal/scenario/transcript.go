// Package scenario saves the game so far, and its last verdict, as a feature file.
package scenario

import "example.com/tabletop/engine"

// Transcript follows a match. The zero value is ready to use.
type Transcript struct {
	// What came before the disputed line: the game with its players, options and house rules, then the other lines.
	opening engine.Position
	earlier spool
	// The formats that lines were judged by as the game began, and are now. 0 is today's.
	openingFormat, format int

	// The latest line is the disputed one. Its verdict is Blank if there is none.
	latest  Line
	verdict engine.Verdict
	// The last move that was refused since the table changed, which `allow` may refer to.
	refused Line
	refusal engine.Verdict
}

const verbAllow = "allow"

// Line is a typed line, and what the match asked for as it judged it.
type Line struct {
	Typed    string
	Recorded []string // given to Match.Record
	ReadFile bool     // Match.ReadFile was called
}

// Add takes each line with its verdict. Questions leave the last verdict standing.
func (t *Transcript) Add(line Line, v *engine.Verdict) {
	loadsList := v.Role == engine.DeclaresCards && (line.ReadFile || len(v.Events) > 0 && v.Events[0].Count > 0)
	last := len(line.Recorded) - 1
	if v.Kind == engine.Blank || v.Kind == engine.Info || v.Role == engine.Asks || v.Role == engine.Remarks || (loadsList || v.Role == engine.NamesFormat) && last < 0 {
		return
	}
	if t.Settle(); v.Role == engine.NamesFormat {
		t.format = v.Events[0].Count
		t.earlier.add(line.Recorded)
		return
	}
	if loadsList { // it will not travel with the scenario, so its last card stands in for it
		t.earlier.add(line.Recorded[:last])
		line = Line{Typed: line.Recorded[last], Recorded: line.Recorded[last:]}
	}
	t.latest, t.verdict = line, *v
	if v.Kind == engine.Illegal && !v.Tried && v.Verb != verbAllow {
		t.refused, t.refusal = line, *v
	}
	if v.Applied && v.Role == engine.StartsGame {
		t.Settle()
	}
}

// Settle makes the latest line part of the past, so that none is disputed.
func (t *Transcript) Settle() {
	switch v := &t.verdict; {
	case v.Kind == engine.Blank || !v.Applied:
	case v.Role == engine.StartsGame:
		t.opening, t.openingFormat = v.After, t.format
		t.earlier.reset()
		t.earlier.add(v.After.CardLines()) // a rematch keeps them
	case (v.Role == engine.SeatsPlayers || v.Role == engine.ChoosesRules) && t.earlier.empty():
		t.opening = v.After
	default:
		t.earlier.add(t.latest.Recorded)
	}
	if t.verdict.Kind = engine.Blank; t.verdict.Applied {
		t.refusal.Kind = engine.Blank
	}
}

// Close frees the temporary file of a long game.
func (t *Transcript) Close() { t.earlier.reset() }

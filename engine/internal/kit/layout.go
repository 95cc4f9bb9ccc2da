package kit

import (
	"cmp"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// Layout is a game's one list of zones and counters.
type Layout[T Table] struct {
	Parts []Part[T] // in the order of `help set`, the state and the picture

	// BeforeSet may refuse every `set` line, and AfterSet lets the rules act on the new position.
	// Either may be nil.
	BeforeSet, AfterSet func(Edit[T]) error
	// Settable says what a `set` line starts with. Without it, an unknown word is taken for a player.
	Settable text.Text
}

// Part is a zone, a counter, or anything else that `set` can change.
type Part[T Table] struct {
	Name   *words.Term
	Shared bool      // it is no player's, so `set` names none
	Called text.Text // in sentences and the picture, if not by its Name
	Key    string    // in the state, if not its Name
	Group  string    // a key of the player's state that its own key goes under
	Help   []*Form   // replaces its Store's
	Store[T]
}

// Store is how a part is kept. Counter, Zone and TurnCount make the usual ones. A part has no state
// key, row or `set` form if that function is nil.
type Store[T Table] struct {
	// Set applies the rest of a line, and returns its one spelling.
	Set func(Edit[T]) (string, error)
	// Say is what the part holds, for announcing a change. Without it, Set does the announcing.
	Say   func(t T, seat int) text.Text
	State func(t T, seat int) Value
	Cell  func(t T, seat int) text.Text // nil for an empty zone
	// Items is the real cards that lie there, for saying how two tables differ.
	Items func(t T, seat int) []Item

	// Size is how many cards a zone holds, for clauses. A counter needs none.
	Size func(t T, seat int) int

	count  func(t T, seat int) int // a counter has this in place of Items
	isZone bool
	help   *Form
}

// WithState is the store with another value for its state key, or with nil, no key.
func (s Store[T]) WithState(state func(t T, seat int) Value) Store[T] {
	s.State = state
	return s
}

// WithSize is the store as a zone that clauses can count.
func (s Store[T]) WithSize(size func(t T, seat int) int) Store[T] {
	s.Size = size
	return s
}

// Form is one line of `help set`. Its pattern's {0} is the names of the parts that have it.
type Form struct {
	Pattern                  *text.Phrase
	Meaning                  text.Text
	Given, Example, Japanese string // as in words.Usage
}

// Edit is a `set` line that has been read as far as its part. A shared part's seat is words.Nobody.
type Edit[T Table] struct {
	Actor[T]
	Line   *words.Line
	Report *core.Report
}

// Impossible is the error for a position that cannot be.
func Impossible(message text.Text) error { return words.Fail(words.CodeBadPosition, message) }

// Changed announces before → after.
func (e Edit[T]) Changed(what, before, after text.Text) {
	e.Report.Tell("set", "", e.Seat, e.change(what, before, after))
}

func (e Edit[T]) change(what, before, after text.Text) text.Text {
	if e.Seat == words.Nobody {
		return msgChanged.With(what, before, after)
	}
	return msgOwnChanged.With(e.Name(), what, before, after)
}

func (p *Part[T]) title() text.Text { return cmp.Or(p.Called, text.Text(p.Name)) }

// set applies a `set` line, and returns what follows "set " in its one spelling.
func (l *Layout[T]) set(t T, line *words.Line, r *core.Report) (string, error) {
	e := Edit[T]{Actor[T]{t, words.Nobody}, line, r}
	if l.BeforeSet != nil {
		if err := l.BeforeSet(e); err != nil {
			return "", err
		}
	}
	part, err := l.readPart(&e)
	if err != nil {
		return "", err
	}
	value, err := part.apply(e)
	if err == nil && l.AfterSet != nil {
		err = l.AfterSet(e)
	}
	spelled := strings.TrimSpace(part.Name.Name + " " + value)
	if !part.Shared {
		spelled = e.Name().Spelled + " " + spelled
	}
	return spelled, err
}

// apply announces the change before anything that Set says follows from it.
func (p *Part[T]) apply(e Edit[T]) (string, error) {
	if p.Say == nil {
		return p.Set(e)
	}
	before, at := p.Say(e.Table, e.Seat), len(e.Report.Events)
	e.Report.Tell("set", "", e.Seat, nil)
	spelled, err := p.Set(e)
	if err == nil {
		e.Report.Events[at].Message = e.change(p.title(), before, p.Say(e.Table, e.Seat))
	}
	return spelled, err
}

// readPart reads which part is set, and whose it is.
func (l *Layout[T]) readPart(e *Edit[T]) (_ *Part[T], err error) {
	line, own, shared := e.Line, l.names(false), l.names(true)
	seated, next := line.Seats.Find(line.Peek()) != words.Nobody, l.part(words.Find(line.Ahead(1), own...))
	partFollows := next != nil || line.Ahead(1).IsMark("/")
	// A player may be called Turn, and is then followed by a part of theirs. But a counter with no
	// number after it is another player's name.
	isName := next != nil && !next.isZone && line.Seats.Find(line.Ahead(1)) != words.Nobody && line.Ahead(2) == words.Word{}
	if !seated || !partFollows || isName {
		if name := line.TakeAny(shared...); name != nil {
			return l.part(name), nil
		}
	}
	if !seated && !partFollows && l.Settable != nil {
		return nil, line.Expected(l.Settable, append(line.Seats.Spelled(), words.Forms(shared...)...))
	}
	if e.Seat, err = line.Player(); err != nil {
		return nil, err
	}
	line.TakeMark("/") // アキの手札
	name, err := line.OneOf(own...)
	return l.part(name), err
}

// names lists the parts that can be set: the shared ones, or else a player's.
func (l *Layout[T]) names(shared bool) (names []*words.Term) {
	for i := range l.Parts {
		if p := &l.Parts[i]; p.Shared == shared && p.Set != nil {
			names = append(names, p.Name)
		}
	}
	return names
}

func (l *Layout[T]) part(name *words.Term) *Part[T] {
	if at := slices.IndexFunc(l.Parts, func(p Part[T]) bool { return p.Name == name }); at >= 0 {
		return &l.Parts[at]
	}
	return nil
}

// amounts lists the parts that a clause can count.
func (l *Layout[T]) amounts() (names []*words.Term) {
	for _, p := range l.Parts {
		if p.count != nil || p.Size != nil {
			names = append(names, p.Name)
		}
	}
	return names
}

// Count is a player's number, or the size of their zone, as a clause names it.
func (l *Layout[T]) Count(t T, name *words.Term, seat int) int {
	for i := range l.Parts {
		if p := &l.Parts[i]; p.Name == name && p.count != nil {
			return p.count(t, seat)
		} else if p.Name == name {
			return p.Size(t, seat)
		}
	}
	return 0
}

// holds implements core.Definition's Holds.
func (l *Layout[T]) holds(t T, seat int, name string) (cards []string, isZone bool) {
	for _, p := range l.Parts {
		if p.Name.Name != name || p.Items == nil || p.Shared != (seat == words.Nobody) {
			continue
		}
		for _, item := range p.Items(t, seat) {
			if p.Name != termCounter {
				cards = append(cards, item.Name)
			}
		}
		return cards, true
	}
	return nil, false
}

// usages is `help set`, with one line for all the parts that share a form.
func (l *Layout[T]) usages() (usages []words.Usage) {
	var forms []*Form
	names := map[*Form][]*words.Term{}
	for _, p := range l.Parts {
		if p.Help == nil && p.help != nil {
			p.Help = []*Form{p.help}
		}
		for _, form := range p.Help {
			if names[form] == nil {
				forms = append(forms, form)
			}
			names[form] = append(names[form], p.Name)
		}
	}
	for _, f := range forms {
		usages = append(usages, words.NewUsage(f.Pattern.With(text.Join("|", names[f]...)), f.Meaning, f.Given, f.Example, f.Japanese))
	}
	return usages
}

var (
	msgChanged    = text.Define("Set {0}: {1} → {2}.", "{0}を設定: {1} → {2}")
	msgOwnChanged = text.Define("Set {0}'s {1}: {2} → {3}.", "{0}の{1}を設定: {2} → {3}")
)

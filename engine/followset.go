package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// setLine is a `set` line as the log spells it.
type setLine struct {
	seat           int // or words.Nobody
	part, operator string
	head, cards    string // the line is the one and then the other
}

func cutSetLine(s *step) (line setLine, isSet bool) {
	rest, isSet := strings.CutPrefix(s.line, "set ")
	line.seat = words.Nobody
	for seat, name := range s.setup.Seats.Spelled() {
		if after, isNamed := strings.CutPrefix(rest, name+" "); isNamed && line.seat == words.Nobody {
			line.seat, rest = seat, after
		}
	}
	line.part, line.cards, _ = strings.Cut(rest, " ")
	if operator, after, _ := strings.Cut(line.cards, " "); operator == "+=" || operator == "-=" {
		line.operator, line.cards = operator, after
	}
	line.head = strings.TrimSuffix(s.line, line.cards)
	return line, isSet
}

// followSet is an old step's line with the new names, if it is a `set` line. Each card is renamed
// once: where the line points at it, lists it in the zone that holds it, or puts it down after an
// earlier line of the same run took it up.
func (r *replay) followSet(old *step, names renaming) string {
	line, isSet := cutSetLine(old)
	if !isSet || r.swaps == nil {
		r.lifted = nil
		return old.spelled()
	}
	def, cards := r.match.now.def, slices.Concat(names...)
	held, isZone := def.Holds(old.prev.table, line.seat, line.part)
	listsCards := isZone && line.operator != "-="
	cards = slices.DeleteFunc(cards, func(s swap) bool {
		switch {
		case s.old.Card == nil: // a pack has only one of each
			return false
		case line.seat != words.Nobody && s.seat != line.seat, isZone && !slices.Contains(held, s.old.Card.Name):
			return true
		}
		return listsCards && (line.operator == "+=" || sameCard(s.old, s.new))
	})
	renamed := line.renamed(func(word string) string {
		if at := slices.IndexFunc(cards, func(s swap) bool { return spell(s.old, listsCards) == word }); at >= 0 {
			word, cards = spell(cards[at].new, listsCards), slices.Delete(cards, at, at+1)
		} else if at := slices.IndexFunc(r.lifted, func(s swap) bool { return spell(s.old, true) == word }); at >= 0 && listsCards {
			r.swaps = append(r.swaps, swap{line.seat, r.lifted[at].old, r.lifted[at].new})
			word, r.lifted = spell(r.lifted[at].new, true), slices.Delete(r.lifted, at, at+1)
		}
		return word
	})
	r.lift(old, names)
	if renamed == old.line {
		r.warnOfOldName(old, line)
	}
	return renamed
}

// spell is a card's name in a list, or else the label that tells it from other copies.
func spell(card core.NamedCard, inList bool) string {
	if inList && card.Card != nil {
		return card.Card.Spelled
	}
	return card.Spelled
}

var wordAndCopies = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`((?:"(?:\\.|[^"\\])*"|[^\s+/"])+)(?: x(\d+))?`)
})

// renamed is the line with one copy of each word passed through rename.
func (line setLine) renamed(rename func(word string) string) string {
	return line.head + wordAndCopies().ReplaceAllStringFunc(line.cards, func(found string) string {
		parts := wordAndCopies().FindStringSubmatch(found)
		word, name := parts[1], rename(parts[1])
		if name == word {
			return found
		}
		if copies, _ := strconv.Atoi(parts[2]); copies > 1 {
			name += " " + word + " x" + strconv.Itoa(copies-1)
		}
		return name
	})
}

// lift notes the swapped cards that a step took off the table.
func (r *replay) lift(old *step, names renaming) {
	named := r.match.now.def.Named
	for _, s := range slices.Concat(names...) {
		gone := without(named(old.prev.table, s.seat), named(old.table, s.seat))
		if !sameCard(s.old, s.new) && slices.ContainsFunc(gone, func(c core.NamedCard) bool { return sameCard(c, s.old) }) {
			r.lifted = append(r.lifted, s)
		}
	}
}

// warnOfOldName points out a line that was left alone, since only the players know which copy it means.
func (r *replay) warnOfOldName(old *step, line setLine) {
	for _, found := range wordAndCopies().FindAllStringSubmatch(line.cards, -1) {
		if slices.ContainsFunc(r.swaps, func(s swap) bool { return spell(s.old, true) == found[1] }) {
			r.remark("notice", "", msgStillNames.With(text.Num(r.last.number+1), r.match.now.sayStep(old)))
			return
		}
	}
}

var msgStillNames = text.Define("Step {0} is still “{1}”. If that is the same card, fix it too.", "{0}手目は「{1}」のままです。同じカードのことなら、これも修正してください。")

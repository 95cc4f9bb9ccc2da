package engine

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// amendment is one change to the past: a step makes way for some lines, or for none.
type amendment struct {
	number int
	lines  []string
	keeps  bool // the step stays, after the lines
}

func (m *Match) fix(c *change, _ *Verdict) error {
	number, line, err := m.stepAndLine()
	if err != nil {
		return err
	}
	r, err := m.repair(c, amendment{number: number, lines: []string{line}})
	if err != nil {
		return err
	}
	c.spell = oneLine("fix " + strconv.Itoa(number) + " " + r.added.spelled())
	r.tell(msgFixed.With(text.Num(number), m.now.sayStep(r.removed), m.now.sayStep(r.added)))
	return nil
}

func (m *Match) insert(c *change, _ *Verdict) error {
	number, line, err := m.stepAndLine()
	if err != nil {
		return err
	}
	r, err := m.repair(c, amendment{number: number, lines: []string{line}, keeps: true})
	if err != nil {
		return err
	}
	c.spell = oneLine("insert " + strconv.Itoa(number) + " " + r.added.spelled())
	r.tell(msgInserted.With(text.Num(number), m.now.sayStep(r.added)))
	return nil
}

func (m *Match) drop(c *change, _ *Verdict) error {
	number := m.said.One(slotStep).Count
	r, err := m.repair(c, amendment{number: number})
	if err != nil {
		return err
	}
	c.spell = oneLine("drop " + strconv.Itoa(number))
	r.tell(msgDropped.With(text.Num(number), m.now.sayStep(r.removed)))
	return nil
}

// undoOwn drops a player's last moves. Of a move that all made at once, the others keep their parts.
func (m *Match) undoOwn(c *change, seat, count int) error {
	name := m.line.Seats[seat]
	var dropped []amendment
	var said []text.Text
	for s := m.history.last; len(dropped) < count; s = s.prev {
		switch {
		case s.number == 0 && dropped == nil:
			return words.Fail(words.CodeNoHistory, msgHasNoMove.With(name))
		case s.number == 0:
			return words.Fail(words.CodeNoHistory, msgTooFewToUndo.With(text.Num(len(dropped))))
		case s.number <= m.history.floor:
			return m.outOfReach()
		case s.movers&(1<<seat) != 0:
			dropped = slices.Insert(dropped, 0, amendment{number: s.number, lines: s.partsOfOthers(seat)})
			said = append(said, msgOwnDropped.With(name, text.Num(s.number), m.now.sayStep(s)))
		}
	}
	r, err := m.repair(c, dropped...)
	if refusal, isRefusal := errors.AsType[*core.Refusal](err); isRefusal {
		refusal.Message = msgOwnStays.With(name, text.Num(dropped[0].number), refusal.Message)
	}
	if err != nil {
		return err
	}
	c.spell = withCount(name.Spelled+": undo", count)
	r.tell(text.Sentences(said...))
	return nil
}

func (s *step) partsOfOthers(seat int) (lines []string) {
	for other := range s.setup.Seats {
		if other != seat && s.movers&(1<<other) != 0 {
			lines = append(lines, s.moveBy(other))
		}
	}
	return lines
}

var numberAndLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?is)^[\s　]*(?:step|line|#)?[\s　]*([0-9０-９]+)(?:手目の前に|手目[をに]?|番目?[をに]?|[.:：、,]|[\s　]|$|(\P{Latin}))(.*)$`)
})

// stepAndLine reads what follows `fix` or `insert`.
func (m *Match) stepAndLine() (number int, line string, err error) {
	parts := numberAndLine().FindStringSubmatch(m.rest)
	if parts == nil || words.New(parts[2]).IsNumber() {
		return 0, "", words.Missing(msgAStepNumber)
	}
	if number, err = words.New(parts[1]).Number(); err != nil {
		return 0, "", err
	}
	if line = strings.TrimSpace(parts[2] + parts[3]); line == "" {
		return 0, "", words.Missing(msgTheRightLine)
	}
	return number, line, nil
}

// japaneseRepairs are the ways to say `fix` and `insert` with the step first.
var japaneseRepairs = sync.OnceValue(func() *regexp.Regexp {
	const verb = `(修正|訂正|挿入)(?:する|します|して)?`
	return regexp.MustCompile(`^[\s　]*([0-9０-９]+)手目(?:を|の前に|に)?[\s　、]*(?:` + verb + `[\s　、:：]*(.*)|「?(.*?)」?[\s　]*[にを]` + verb + `。?)[\s　]*$`)
})

// withVerbFirst turns 3手目を♦7を召喚に修正 into 修正 3 ♦7を召喚, and leaves any other line alone.
func withVerbFirst(typed string) string {
	if !strings.Contains(typed, "手目") {
		return typed
	}
	return japaneseRepairs().ReplaceAllString(typed, "$2$5 $1 $3$4")
}

var (
	msgAStepNumber  = text.Define("a step's number, from “history”", "何手目か（「履歴」で確認できます）")
	msgTheRightLine = text.Define("the line as it should have been", "正しい行の内容")
	msgHasNoMove    = text.Define("{0} has no move to take back.", "{0}には取り消せる手がありません。")
	msgFixed        = text.Define("Step {0} is now “{2}”, not “{1}”.", "{0}手目の「{1}」を「{2}」に修正しました。")
	msgInserted     = text.Define("“{1}” is the new step {0}.", "「{1}」を{0}手目に挿入しました。")
	msgDropped      = text.Define("Dropped step {0}, “{1}”.", "{0}手目の「{1}」を削除しました。")
	msgOwnStays     = text.Define("{0}'s move in step {1} cannot be taken back alone. {2}", "{0}の{1}手目だけを取り消すことはできません。{2}")
	msgOwnDropped   = text.Define("Took back {0}'s move in step {1}, “{2}”.", "{1}手目の「{2}」について、{0}の行動を取り消しました。")
)

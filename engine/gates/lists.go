package gates

import (
	"example.com/tabletop/engine/internal/words"
)

func (t *table) readDeclared(line *words.Line) (*card, error) {
	declared, err := t.Cards.Read(line)
	if err != nil {
		return nil, err
	}
	return compiled(declared), nil
}

// readCounted reads the rest of a line as things with counts: "a a b", "a x2 b", "a 2 b" or "2 a 1 b".
func readCounted[T any](line *words.Line, read func() (T, error), keep func(T, int) error) error {
	leading, total := line.Peek().IsNumber(), 0
	for !line.Done() {
		count, err := 1, error(nil)
		counted := leading && line.Peek().IsNumber()
		if counted {
			if count, err = line.Number(); err != nil {
				return err
			}
		}
		thing, err := read()
		if next := line.Peek(); err == nil && !counted && (next.IsTimes() || !leading && next.IsNumber()) {
			count, err = line.Next().Number()
		}
		if total += count; err == nil && total > words.MaxNumber {
			err = words.Fail(words.CodeLimit, msgListTooLong)
		}
		if err == nil && count == 0 {
			err = words.Fail(words.CodeBadNumber, msgCountOfZero)
		}
		if err == nil {
			err = keep(thing, count)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func readRuns(line *words.Line, read func() (*card, error)) (runs []run, err error) {
	err = readCounted(line, read, func(c *card, count int) error {
		if last := len(runs) - 1; last >= 0 && runs[last].card == c {
			runs[last].count += count
		} else {
			runs = append(runs, run{c, count})
		}
		return nil
	})
	return runs, err
}

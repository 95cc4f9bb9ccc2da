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
func readCounted[T any](line *words.Line, read func() (T, error), keep func(T, int) error) (err error) {
	leading, total := line.Peek().IsNumber(), 0
	for !line.Done() && err == nil {
		count, counted := 1, leading && line.Peek().IsNumber()
		if counted {
			if count, err = line.Number(); err != nil {
				return err
			}
		}
		var thing T
		thing, err = read()
		if next := line.Peek(); err == nil && !counted && (next.IsTimes() || !leading && next.IsNumber()) {
			count, err = line.Next().Number()
		}
		switch total += count; {
		case err != nil:
		case total > words.MaxNumber:
			err = words.Fail(words.CodeLimit, msgListTooLong)
		case count == 0:
			err = words.Fail(words.CodeBadNumber, msgCountOfZero)
		default:
			err = keep(thing, count)
		}
	}
	return err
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

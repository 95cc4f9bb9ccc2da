package referee

import (
	"bufio"
	"errors"
	"io"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/textfile"
)

// Check replays recorded games ("-" is standard input), and reports whether every line was
// accepted. With options or house rules, it replays under them and shows where each game first turns out differently.
func Check(c Console, paths, options []string) (clean bool, err error) {
	out := bufio.NewWriter(c.Out)
	report := &checkReport{Console: c, out: out}
	var failures []text.Text
	for _, path := range paths {
		if err := checkFile(report, path, options); err != nil {
			failures = append(failures, text.Explain(err))
		}
	}
	if err := errors.Join(report.err, out.Flush()); err != nil {
		return false, err
	}
	if failures != nil {
		return false, text.Error{Text: text.Join[text.Text]("\n", failures...)}
	}
	return report.refusals == 0, nil
}

// replay is one file being checked.
type replay struct {
	report    *checkReport
	match     *engine.Match
	other     *comparison // nil without options or house rules
	gameStart int         // the line of the current game's `game`
	lines     *textfile.Lines
}

func checkFile(report *checkReport, path string, options []string) error {
	source, done, err := report.open(path)
	if err != nil {
		return err
	}
	defer done()
	report.path = path
	files := report.files()
	r := replay{report: report, match: matchBeside(path, files), lines: files.Lines(path, source)}
	if house := report.houseRules(); len(options) > 0 || house != nil {
		r.other = &comparison{recorded: matchBeside(path, files), options: options, house: house}
	}
	refusals := report.refusals
	if err := r.read(); err != nil {
		return err
	}
	r.finishGame(r.match.Position(), r.other.position())
	if r.gameStart == 0 && report.refusals == refusals {
		return text.Error{Text: msgNoGameInFile.With(text.Raw(path))}
	}
	return r.other.unused()
}

func (r *replay) read() error {
	for {
		typed, err := r.lines.Next()
		if err == nil {
			if stop, err := r.take(r.lines.Number(), typed); stop || err != nil {
				return err
			}
			continue
		}
		switch fault, isFault := errors.AsType[*textfile.Fault](err); {
		case isFault:
			v := faultVerdict(fault)
			v.Hint = fault.Hint
			r.report.refusal(r.lines.Number(), v)
		case errors.Is(err, textfile.ErrTorn):
			r.report.Warn(msgTornLine.With(text.Raw(r.report.path), text.Num(r.lines.Number())))
		case errors.Is(err, io.EOF):
			return nil
		default:
			return text.Error{Text: text.Join[text.Text](": ", text.Raw(r.report.path), textfile.Cause(err))}
		}
	}
}

func (r *replay) take(number int, typed string) (stop bool, err error) {
	before := r.match.Position()
	if isReplaced := r.other.replay(typed); isReplaced {
		return false, nil
	}
	v := r.match.Replay(typed)
	switch {
	case v.Applied && v.Role == engine.StartsGame:
		r.finishGame(before, r.other.positionBefore())
		r.gameStart = number
	case v.Applied && v.Role == engine.NamesFormat:
		r.lines.IsLog = true
	case v.Code == "newer-format":
		return true, textfile.ErrorAt(r.report.path, number, v.Message)
	}
	if r.other != nil {
		if difference := r.other.follow(r.match, v); difference != nil {
			r.report.difference(number, typed, difference)
		}
	}
	if !v.Tried && v.Refused() {
		r.report.refusal(number, v)
	}
	return v.Quit, nil
}

func (r *replay) finishGame(end, recordedEnd engine.Position) {
	if end.Exists() {
		if fault := r.other.unknownCard(end); fault != nil {
			r.report.Warn(fault)
		}
		r.report.result(r.gameStart, end, r.other.closing(recordedEnd))
	}
}

var (
	msgNoGameInFile = text.Define("{0} holds no game. A recorded game starts with “game NAME”.", "{0}にゲームがありません。記録は「game 名前」の行で始まります。")
	msgTornLine     = text.Define(
		"{0}:{1}: the last line of this log has no line end, so it may be cut short. It was not replayed.",
		"{0}:{1}: この記録の最終行は改行で終わっておらず、途中で切れたおそれがあるため、再生していません。")
)

package referee

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/referee/internal/announce"
)

// checkReport writes what `check` finds: `file:line:` and a sentence, or one JSON object a line.
type checkReport struct {
	Console
	out      io.Writer
	path     string
	refusals int
	err      error // from writing
}

func (r *checkReport) at(number int, label string, message text.Text) {
	said := strings.ReplaceAll(message.In(r.Lang), "\n", "\n    ")
	fmt.Fprintf(r.out, "%s:%d: %s: %s\n", text.Raw(r.path).In(r.Lang), number, label, said)
}

func (r *checkReport) wrote(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *checkReport) answer(number int, v *engine.Verdict) announce.Record {
	answer := announce.NewRecord(number, v, r.Lang)
	answer.File = r.path
	return answer
}

func (r *checkReport) refusal(number int, v engine.Verdict) {
	r.refusals++
	if r.JSON {
		r.wrote(announce.WriteJSON(r.out, struct {
			Type string `json:"type"`
			announce.Record
		}{"refusal", r.answer(number, &v)}))
		return
	}
	cause := v.Code
	if v.Kind == engine.Illegal {
		cause = string(v.Rules()[0])
	}
	r.at(number, string(v.Kind), text.Join[text.Text](" ", v.Summary(), text.Raw("["+cause+"]")))
}

type resultRecord struct {
	Type    string          `json:"type"`
	File    string          `json:"file"`
	Line    int             `json:"line"`
	Game    string          `json:"game"`
	Over    bool            `json:"over"`
	Winner  *string         `json:"winner"`
	Rule    *engine.RuleID  `json:"rule"`
	Message string          `json:"message"`
	State   json.RawMessage `json:"state"`
}

func (r *checkReport) result(number int, end engine.Position, closing text.Text) {
	message := end.Standing()
	if !end.Over() {
		message = msgUnfinished.With(message)
	} else if !r.JSON {
		message = text.Join[text.Text](" ", message, text.Raw("["+end.Ending()+"]"))
	}
	message = text.Join[text.Text](" ", message, closing)
	if !r.JSON {
		r.at(number, end.Game().Name(), message)
		return
	}
	state, err := end.State()
	r.wrote(errors.Join(err, announce.WriteJSON(r.out, resultRecord{
		"result", r.path, number, end.Game().Name(), end.Over(), announce.OrNull(end.Winner()), announce.OrNull(end.Ending()), message.In(r.Lang), state,
	})))
}

type differenceRecord struct {
	Type     string          `json:"type"`
	File     string          `json:"file"`
	Line     int             `json:"line"`
	Recorded announce.Record `json:"recorded"`
	Other    announce.Record `json:"other"`
	Changes  []stateChange   `json:"changes"`
}

func (r *checkReport) difference(number int, typed string, d *difference) {
	if r.JSON {
		r.wrote(announce.WriteJSON(r.out, differenceRecord{
			"difference", r.path, number, r.answer(number, &d.recorded), r.answer(number, &d.other), append([]stateChange{}, d.changes...),
		}))
		return
	}
	otherVerdict := msgOtherVerdict
	if r.houseRules() != nil {
		otherVerdict = msgHouseVerdict
	}
	lines := []text.Text{
		msgFirstDifference.With(text.Raw(strings.TrimSpace(typed))),
		msgRecordedVerdict.With(text.Raw(d.recorded.Kind), d.recorded.Summary()),
		otherVerdict.With(text.Raw(d.other.Kind), d.other.Summary()),
	}
	for _, change := range d.changes {
		lines = append(lines, text.Raw(fmt.Sprintf("%s: %s → %s", change.Path, change.Recorded, change.Other)))
	}
	r.at(number, "differs", text.Join[text.Text]("\n", lines...))
}

var (
	msgFirstDifference = text.Define("“{0}” is the first line to turn out differently.", "最初に結果が変わるのは「{0}」です。")
	msgHouseVerdict    = text.Define("With the house rules, {0}: {1}", "ハウスルール適用（{0}）: {1}")
	msgOtherVerdict    = text.Define("With the option, {0}: {1}", "オプション適用（{0}）: {1}")
	msgRecordedVerdict = text.Define("As recorded, {0}: {1}", "記録どおり（{0}）: {1}")
	msgUnfinished      = text.Define("Not finished. {0}", "未決着。{0}")
)

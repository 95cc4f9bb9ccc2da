package general

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/steps/internal/world"
)

// hasState compares the JSON of `state` with a doc string. "Would be" is the state that a tried
// line led to.
func hasState(w *world.World, a world.Args) error {
	position := w.Match.Position()
	if a[0] == "would be" && w.Last.After.Exists() {
		position = w.Last.After
	}
	return isState(position, w.Doc)
}

// leadsTo looks ahead from the latest line, even one that was only tried.
func leadsTo(w *world.World, _ world.Args) error {
	position := w.Match.Position()
	if w.Last.After.Exists() {
		position = w.Last.After
	}
	if next := position.AfterUsualAnswers(); next.Exists() {
		return isState(next, w.Doc)
	}
	return &world.Mismatch{Expected: msgUsualWaiting, Happened: position.Standing()}
}

func isState(position engine.Position, want string) error {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal([]byte(want), &keys); err != nil {
		return text.Error{Text: msgBadState.With(text.Explain(err))}
	}
	if len(keys) == 0 {
		return text.Error{Text: msgEmptyState}
	}
	state, err := position.State()
	if err != nil {
		return err
	}
	return compareJSON("state", json.RawMessage(want), state)
}

// compareJSON finds the first difference. Keys that want leaves out are not compared, so a
// scenario outlives the adding of keys.
func compareJSON(path string, want, got json.RawMessage) error {
	if wanted, found, ok := decodeBoth[map[string]json.RawMessage](want, got, '{'); ok {
		for _, key := range slices.Sorted(maps.Keys(wanted)) {
			if err := compareJSON(path+"."+key, wanted[key], found[key]); err != nil {
				return err
			}
		}
		// An empty object means none, as with gates counted by colour.
		if len(wanted) > 0 || len(found) == 0 {
			return nil
		}
	}
	if wanted, found, ok := decodeBoth[[]json.RawMessage](want, got, '['); ok && len(wanted) == len(found) {
		for i := range wanted {
			if err := compareJSON(path+"["+strconv.Itoa(i)+"]", wanted[i], found[i]); err != nil {
				return err
			}
		}
		return nil
	}
	if wanted, found, ok := decodeBoth[string](want, got, '"'); ok && wanted == found || bytes.Equal(want, got) {
		return nil
	}
	return &world.Mismatch{Expected: showJSON(path, want), Happened: showJSON(path, got)}
}

func decodeBoth[T any](a, b json.RawMessage, opener byte) (first, second T, ok bool) {
	opens := func(data []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(data), []byte{opener}) }
	ok = opens(a) && opens(b) && json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil
	return first, second, ok
}

func showJSON(path string, value json.RawMessage) text.Text {
	var compact bytes.Buffer
	if json.Compact(&compact, value) != nil {
		return msgNoSuchKey.With(text.Raw(path))
	}
	return text.Raw(path + " = " + compact.String())
}

package referee

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"example.com/tabletop/engine"
)

// stateChange is one value that differs between two states.
type stateChange struct {
	Path     string          `json:"path"`
	Recorded json.RawMessage `json:"recorded"`
	Other    json.RawMessage `json:"other"`
}

func stateChanges(recorded, other engine.Position) []stateChange {
	before, _ := recorded.State() // a game's state is plain values, which always encode
	after, _ := other.State()
	return diffJSON("", before, after)
}

// diffJSON lists the values that differ, naming an item of a list by its "name".
func diffJSON(path string, a, b json.RawMessage) (changes []stateChange) {
	if bytes.Equal(a, b) {
		return nil
	}
	partsA, partsB := jsonParts(a), jsonParts(b)
	keys := slices.Sorted(maps.Keys(partsA))
	if len(keys) == 0 || !slices.Equal(keys, slices.Sorted(maps.Keys(partsB))) {
		return []stateChange{{path, a, b}}
	}
	if path == "players" {
		path = ""
	} else if path != "" {
		path += "."
	}
	for _, key := range keys {
		changes = append(changes, diffJSON(path+key, partsA[key], partsB[key])...)
	}
	return changes
}

// jsonParts splits an object by key, or a list of objects by name. Anything else has no parts.
func jsonParts(value json.RawMessage) map[string]json.RawMessage {
	var parts map[string]json.RawMessage
	if json.Unmarshal(value, &parts) == nil {
		return parts
	}
	var items []json.RawMessage
	var names []struct{ Name string }
	if json.Unmarshal(value, &items) != nil || json.Unmarshal(value, &names) != nil {
		return nil
	}
	parts = map[string]json.RawMessage{}
	for i, item := range items {
		if names[i].Name == "" || parts[names[i].Name] != nil {
			return nil
		}
		parts[names[i].Name] = item
	}
	return parts
}

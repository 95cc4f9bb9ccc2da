package rules

import (
	"strings"
	"testing"
)

func TestTheStarterCardsUseEveryKeyAndEveryEffect(t *testing.T) {
	for _, key := range Schema.Keys {
		if !strings.Contains(starter, " "+key.Name.Name) {
			t.Errorf("no card has %s", key.Name.Name)
		}
	}
	for _, a := range actions {
		if !strings.Contains(starter, `"`+a.Term.Name) {
			t.Errorf("no card does %s", a.Term.Name)
		}
	}
}

package sheet

import (
	"sync"

	"example.com/tabletop/engine/internal/cards"
)

// starters holds a Result for each schema. Reading the set anew was half the cost of replaying a game.
var starters sync.Map

// LoadStarter is Load for the schema's own set.
func LoadStarter(book *cards.Book) Result {
	schema := book.Schema
	if len(book.All()) > 0 || book.HasChosen() {
		return Load(book, schema.Starter)
	}
	if known, found := starters.Load(schema); found {
		book.Adopt(known.(Result).Cards)
		return known.(Result)
	}
	result := Load(book, schema.Starter)
	starters.Store(schema, result)
	return result
}

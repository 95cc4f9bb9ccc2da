package sheet_test

// The engine adds `card` to the general vocabulary.
import _ "example.com/tabletop/engine"

// Package quietstart keeps godog from running `go env` whenever the program starts. godog does so
// while its packages initialise, for a feature that we never use; it takes longer than the rest of
// our start-up, and runs whatever is called go on the user's PATH. It hides PATH meanwhile, so it
// is for the command alone: a library must not do that to its importers.
//
// Go initialises packages in the order of their import paths, as soon as their imports are ready.
// This one therefore comes before godog's, as long as it imports nothing but os.
package quietstart

import "os"

var path, hadPath = os.LookupEnv("PATH")

func init() { _ = os.Unsetenv("PATH") } // at worst, the start is slower

// Restore puts PATH back. Package main calls it as it initialises.
func Restore() {
	if hadPath {
		_ = os.Setenv("PATH", path) // the value came from the environment, so it is valid
	}
}

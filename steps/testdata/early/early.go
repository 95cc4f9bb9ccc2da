// Package early stands for an importer's own package. It imports only os, so Go initialises it
// before godog.
package early

import "os"

// Path is PATH as an initialiser finds it.
var Path = os.Getenv("PATH")

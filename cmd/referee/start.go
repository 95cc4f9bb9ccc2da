package main

import "example.com/tabletop/cmd/referee/internal/quietstart"

// Every imported package has been initialised by now, godog's among them.
func init() { quietstart.Restore() }

// Sample is code with its own checks. Each comment lists what becomes of the faults on its line.
package main

import (
	"os"

	"example.com/tabletop/.ci/mutate/internal/watchdog"
)

type seat int8

const (
	nobody  = -1     // caught
	seconds = 60 * 2 // survived
)

var most = larger(2, 3)

func larger(a, b int) int {
	if a > b { // unreached, caught
		return a
	}
	return b
}

func smaller(a, b int) int {
	if a < b { // survived, caught
		return a
	}
	return b
}

func next(s seat) seat { return (s + 1) % 4 } // caught, caught

func find(names []string, name string) seat {
	for at := seat(0); int(at) < len(names); at++ { // caught, survived, caught
		if names[at]+"!" == name { // caught
			return at
		}
	}
	return -1 // caught
}

func countDown(n int64) bool {
	for n != 0 { // survived
		n-- // caught
	}
	return true
}

func main() {
	watchdog.Start()
	checks := map[string]func() bool{
		"sizes": func() bool { return is(most, 3) && is(smaller(1, 2), 1) && is(smaller(2, 2), 2) },
		"seats": func() bool { return is(next(3), 0) && is(find([]string{"a"}, "b!"), nobody) },
		"hang":  func() bool { return countDown(seconds) },
		"fails": func() bool { return false },
	}
	for _, place := range os.Args[1:] {
		if !checks[place]() {
			os.Exit(1)
		}
	}
}

func is[T comparable](got, want T) bool { return got == want } // caught

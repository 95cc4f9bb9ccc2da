// Package fault stands in for the operators of the code under test. Each behaves as it was written,
// unless the environment has FAULT set to its number.
package fault

import (
	"cmp"
	"fmt"
	"math/bits"
	"os"
	"strconv"
	"sync"
)

var (
	chosen, _ = strconv.Atoi(os.Getenv("FAULT"))
	tracing   = os.Getenv("FAULT") == "trace"

	lock  sync.Mutex
	times = map[int]uint{}
)

// On is asked only where the fault would change a value. A trace prints the fault's number
// the first, second, fourth… time, which is enough to tell much use from little.
func On(id int) bool {
	if tracing {
		lock.Lock()
		defer lock.Unlock()
		if times[id]++; bits.OnesCount(times[id]) == 1 {
			fmt.Println(id)
		}
	}
	return id == chosen
}

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr
}

type number interface{ integer | ~float32 | ~float64 }

// Less is a < b, whose fault is a <= b.
func Less[T cmp.Ordered](id int, a, b T) bool { return a < b || a == b && On(id) }

// More is a > b, whose fault is a >= b.
func More[T cmp.Ordered](id int, a, b T) bool { return a > b || a == b && On(id) }

// AtMost is a <= b, whose fault is a < b.
func AtMost[T cmp.Ordered](id int, a, b T) bool { return a < b || a == b && !On(id) }

// AtLeast is a >= b, whose fault is a > b.
func AtLeast[T cmp.Ordered](id int, a, b T) bool { return a > b || a == b && !On(id) }

// Plus is a + b, whose fault is a - b.
func Plus[T number](id int, a, b T) T {
	if b != 0 && On(id) {
		return a - b
	}
	return a + b
}

// Minus is a - b, whose fault is a + b.
func Minus[T number](id int, a, b T) T { return Plus(id, a, -b) }

// Times is a * b, whose fault is a / b.
func Times[T number](id int, a, b T) T {
	if On(id) {
		return a / b
	}
	return a * b
}

// Over is a / b, whose fault is a * b.
func Over[T number](id int, a, b T) T {
	if On(id) {
		return a * b
	}
	return a / b
}

// Rest is a % b, whose fault is a * b.
func Rest[T integer](id int, a, b T) T {
	if On(id) {
		return a * b
	}
	return a % b
}

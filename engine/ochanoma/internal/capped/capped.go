// Package capped does arithmetic on counts that stops at the largest int instead of overflowing.
package capped

import (
	"math"
	"math/bits"
)

// Add returns a + b for numbers that are not negative.
func Add(a, b int) int {
	if a > math.MaxInt-b {
		return math.MaxInt
	}
	return a + b
}

// Shift is Add for a change of either sign, and stops at 0 too.
func Shift(n, by int) int {
	if by < 0 {
		return max(0, n+by)
	}
	return Add(n, by)
}

// Mul returns a × b for numbers that are not negative.
func Mul(a, b int) int {
	high, low := bits.Mul(uint(a), uint(b))
	if high != 0 || low > math.MaxInt {
		return math.MaxInt
	}
	return int(low)
}

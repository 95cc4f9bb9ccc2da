package capped

import (
	"math"
	"testing"
)

func TestArithmeticStopsAtTheLargestInt(t *testing.T) {
	const top = math.MaxInt
	for _, c := range []struct{ a, b, sum, product int }{
		{0, 0, 0, 0},
		{3, 4, 7, 12},
		{top - 2, 1, top - 1, top - 2},
		{top - 1, 2, top, top},
		{top / 2, 2, top/2 + 2, top - 1},
		{top, top, top, top},
	} {
		if sum, product := Add(c.a, c.b), Mul(c.a, c.b); sum != c.sum || product != c.product {
			t.Errorf("%d and %d: sum %d and product %d, want %d and %d", c.a, c.b, sum, product, c.sum, c.product)
		}
	}
}

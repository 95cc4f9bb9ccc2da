package main

import (
	"testing"

	"example.com/tabletop/engine/games"
)

func BenchmarkPlaytest(b *testing.B) {
	for _, game := range games.All() {
		b.Run(game.Name(), func(b *testing.B) {
			for b.Loop() {
				if result := invoke("", "playtest", game.Name(), "--games", "2000"); result.status != 0 {
					b.Fatal(result.errors)
				}
			}
			b.ReportMetric(float64(2000*b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

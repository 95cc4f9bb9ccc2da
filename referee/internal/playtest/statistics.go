package playtest

import "math"

// z is the normal distribution's two-sided 95% point.
const z = 1.959964

// fewestForAVerdict is the number of deals below which the normal approximation is not trusted.
const fewestForAVerdict = 30

// estimate is a figure with its 95% interval.
type estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// shift is how a figure moves under another set-up, or with a card.
type shift struct {
	estimate
	Significant bool `json:"significant"`
}

// wilson is a share with Wilson's interval, which stays sound near 0 and 1.
func wilson(hits, trials int) estimate {
	if trials == 0 {
		return estimate{0, 0, 1}
	}
	n := float64(trials)
	p := float64(hits) / n
	centre, margin := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return estimate{p, max(0, (centre-margin)/(1+z*z/n)), min(1, (centre+margin)/(1+z*z/n))}
}

// pairedShare is McNemar's test with its continuity correction: only deals that changed count.
func pairedShare(gained, lost, deals int) shift {
	n := float64(max(deals, 1))
	return shiftOf(float64(gained-lost)/n, (z*math.Sqrt(float64(gained+lost))+1)/n, deals)
}

// pairedMean is the mean of each deal's difference.
func pairedMean(s sums, deals int) shift {
	n := float64(max(deals, 1))
	return shiftOf(float64(s.total)/n, z*math.Sqrt(s.spread(n)/max(n-1, 1)/n), deals)
}

// spread is the sum of the squared distances from the mean.
func (s sums) spread(n float64) float64 {
	return max(0, float64(s.squares)-float64(s.total)*float64(s.total)/n)
}

// advantage is the share of games that a card turns from losses into wins, where each deal had so many pairs
// of games. Bonferroni's correction makes the intervals of all the rated cards hold together, 95 times in 100.
// As in Wilson's interval, a term keeps it from closing up where few games turned.
func advantage(netWins sums, deals, pairs, cards int) shift {
	const falseAlarms = 0.05
	n, zOfAll := float64(max(deals, 1)), math.Sqrt2*math.Erfcinv(falseAlarms/float64(cards))
	games := n * float64(pairs)
	return shiftOf(float64(netWins.total)/games, zOfAll*math.Sqrt(netWins.spread(n)+zOfAll*zOfAll/4)/games, deals)
}

func shiftOf(change, margin float64, deals int) shift {
	return shift{estimate{change, change - margin, change + margin}, deals >= fewestForAVerdict && math.Abs(change) > margin}
}

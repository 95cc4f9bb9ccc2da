package book

import (
	"math"
	"strings"

	"example.com/tabletop/engine/text"
)

// The aid's printed type, in points. CSS cannot fit text to a page, so the size is worked out here.
const (
	largestType  = 11.0
	smallestType = 5.5 // any smaller cannot be read, so the aid runs on to a second page
	typeStep     = 0.25
)

// The page that both A4 and Letter hold, in points, and the measures of aid.css, in ems.
const (
	columnWidth  = 256.0
	columnHeight = 725.0

	labelWidth    = 6.0
	lineHeight    = 1.35
	entryGap      = 0.5
	titleHeight   = 2.7
	headingHeight = 5.0
	boldRoom      = 0.88 // the share of a line that bold or boxed words fill
	cellWidth     = 0.56 // half a Japanese character, or a wide font's Latin letter, with some lost to wrapping
)

// typeSize is the largest at which the aid fits one page.
func (a Aid) typeSize() float64 {
	size := largestType
	for size > smallestType && a.height(columnWidth/size)*size > columnHeight {
		size -= typeStep
	}
	return size
}

// height estimates the ems that the aid takes in two columns of a width, broken at the best place.
func (a Aid) height(width float64) float64 {
	blocks, total := a.blocks(width), 0.0
	for _, block := range blocks {
		total += block
	}
	best, left := total, 0.0
	for _, block := range blocks {
		left += block
		best = min(best, max(left, total-left))
	}
	return headingHeight + best
}

// blocks is the heights of the parts that stay whole: each house rule, and each section.
func (a Aid) blocks(width float64) (heights []float64) {
	lines := func(s string, room float64) float64 {
		return math.Ceil(float64(text.Width(s))*cellWidth/room)*lineHeight + entryGap
	}
	for _, r := range a.HouseRules {
		heights = append(heights, lines(r.Number+r.Title+r.Gist(), width*boldRoom))
	}
	if len(heights) > 0 {
		heights[0] += titleHeight
	}
	for _, s := range a.Sections {
		height := titleHeight
		for _, e := range s.Entries {
			height += lines(e.Text+strings.Repeat(" → H1", len(e.WaivedBy)), width-labelWidth)
		}
		heights = append(heights, height)
	}
	if len(a.Options) > 0 {
		listed := ""
		for _, o := range a.Options {
			listed += o.Name + "=" + o.Value + "   "
		}
		heights = append(heights, titleHeight+lines(listed, width*boldRoom))
	}
	return heights
}

package chart

import (
	"fmt"
	"math"
	"strings"
)

// Ring circles a point as a hand would: a little more than once, not quite closing.
// Rings with different numbers start at different angles, so that they do not look stamped.
func Ring(centre Point, rx, ry float64, number int) string {
	from := -2.2 + float64(number%3)*0.3
	at := func(turn, scale float64) string {
		angle, grown := from+turn*2*math.Pi, scale*(0.95+0.11*turn)
		return fmt.Sprintf("%.1f %.1f", float64(centre.X)+rx*grown*math.Cos(angle), float64(centre.Y)+ry*grown*math.Sin(angle))
	}
	const arcs, sweep = 9, 1.1
	const each = sweep / arcs
	var path strings.Builder
	path.WriteString("M" + at(0, 1))
	for i := range arcs {
		turn := each * float64(i)
		path.WriteString("Q" + at(turn+each/2, 1/math.Cos(each*math.Pi)) + " " + at(turn+each, 1))
	}
	return path.String()
}

// Arrow is a cubic curve with a head of that length. The head is part of the same stroke, so it is drawn last.
func Arrow(from, leave, land, to Point, head float64) string {
	back := math.Atan2(float64(land.Y-to.Y), float64(land.X-to.X))
	barb := func(turn float64) Point {
		return to.Plus(int(math.Round(head*math.Cos(back+turn))), int(math.Round(head*math.Sin(back+turn))))
	}
	return fmt.Sprintf("M%vC%v %v %vL%v %v %v", from, leave, land, to, barb(0.65), to, barb(-0.65))
}

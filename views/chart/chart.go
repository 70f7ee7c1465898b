// Package chart works out where things go: chips in trays, lines of text and
// the modules of a QR code.
//
// It returns numbers and SVG path data, never markup, and the size of what it
// returns does not grow with the number of games.
package chart

import "fmt"

// Point is a position in a chart's own units, with y downward.
type Point struct{ X, Y int }

// String writes the point as path data.
func (p Point) String() string { return fmt.Sprint(p.X, " ", p.Y) }

// Plus returns the point so far to the right of p, and below it.
func (p Point) Plus(x, y int) Point { return Point{p.X + x, p.Y + y} }

// Package chart works out where things go: chips in trays, stacks on the strip,
// the pen's strokes, coins in a pile and the modules of a QR code.
//
// It returns numbers and SVG path data, never markup, and the size of what it
// returns does not grow with the number of games.
package chart

import (
	"fmt"

	"lastcoin/internal/nim"
)

// Point is a position in a chart's own units, with y downward.
type Point struct{ X, Y int }

// String writes the point as path data.
func (p Point) String() string { return fmt.Sprint(p.X, " ", p.Y) }

// PileGrid returns the grid in which both acts' piles are laid out. Rows in step
// with the traps would give them away, and so would a coin left alone in its row.
func PileGrid(v nim.Variant) (columns, rows int) {
	gap, largest := v.Gap(), v.Start+1
	for columns = 5; ; columns++ {
		rows = (largest + columns - 1) / columns
		inStep := columns%gap == 0 || gap%columns == 0
		if !inStep && v.Start%columns > 1 && 3*rows <= 2*columns {
			return columns, rows
		}
	}
}

package chart

// ChipSize is the width and height of a chip, inside a tray.
const ChipSize = 10

// looseChips is how many of a tray's newest chips are drawn one by one, to be
// seen dropping in. The rest are filled in as rectangles.
const looseChips = 4

// Tray is a tray of chips, filled row by row from the bottom left.
type Tray struct {
	Width, Height int
	Settled       []Box
	Loose         []Chip
}

// Box is a rectangle.
type Box struct{ X, Y, Width, Height int }

// Chip is one game. Its number is its place in the order of arrival.
type Chip struct {
	Number int
	Point
}

// NewTray lays out count chips, in a tray that is large enough for
// most chips, so that trays shown together can share a scale.
func NewTray(count, most int) Tray {
	columns, rows := 7, 4
	for columns*rows < most {
		columns = (columns*5 + 3) / 4
		rows = columns * 4 / 7
	}
	tray := Tray{Width: columns * ChipSize, Height: rows * ChipSize}
	settled := max(count-looseChips, 0)
	full, rest := settled/columns*ChipSize, settled%columns*ChipSize
	if full > 0 {
		tray.Settled = append(tray.Settled, Box{0, tray.Height - full, tray.Width, full})
	}
	if rest > 0 {
		tray.Settled = append(tray.Settled, Box{0, tray.Height - full - ChipSize, rest, ChipSize})
	}
	for n := settled; n < count; n++ {
		at := Point{X: n % columns * ChipSize, Y: tray.Height - (n/columns+1)*ChipSize}
		tray.Loose = append(tray.Loose, Chip{Number: n + 1, Point: at})
	}
	return tray
}

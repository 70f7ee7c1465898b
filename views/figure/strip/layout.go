package strip

import (
	"math"
	"strconv"

	"lastcoin/internal/lesson"
)

// The strip's canvas.
const (
	stripWidth  = 1600
	stripHeight = 640
	gutter      = 130 // on the left, for the names of the rows
)

const (
	bandHeight = 208 // between the stacks: the piles' numbers, with room for the pen above and below
	countRoom  = 42  // beyond the tallest stack, for its count
	voteRow    = 80  // above everything, once votes have landed
	tallestRow = 26  // of one turn, so that a single game does not fill the board
	closePitch = 130 // from one column to the next, in a close-up
	finestRow  = 5   // below this, a stack is drawn solid
)

// layout places the strip: one column for each pile, from the start on the left.
type layout struct {
	Columns     []column
	Width       int
	Top, Bottom int     // of the band that holds the piles' numbers
	Pitch       int     // from one column to the next
	Row         float64 // the height of one turn in a stack, or 0 if too fine to show
	PileSize    int     // font sizes
	CountSize   int
}

// column is one pile's two stacks.
type column struct {
	lesson.Count
	Pile        int
	X           int // of the centre
	Rise, Depth int
}

// layOut lays out a tally from a pile down to the last, on a canvas of that width. Won and
// lost share one scale, and the band sits wherever lets both fit.
func layOut(tally lesson.Tally, last, start, width int, withVotes bool) layout {
	var most lesson.Count
	for pile := start; pile >= last; pile-- {
		count := tally.Faced[lesson.Piles(pile)]
		most = lesson.Count{Won: max(most.Won, count.Won), Lost: max(most.Lost, count.Lost)}
	}
	top := countRoom
	if withVotes {
		top += voteRow
	}
	room := float64(stripHeight - top - bandHeight - countRoom)
	row := min(room/float64(max(most.Won+most.Lost, 1)), tallestRow)
	spare := room - row*float64(most.Won+most.Lost)

	s := layout{Width: width, Pitch: (width - gutter - 10) / (start - last + 1)}
	s.Top = top + round(spare/2+row*float64(most.Won))
	s.Bottom = s.Top + bandHeight
	s.PileSize = min(42, s.Pitch*55/100)
	s.CountSize = min(32, s.Pitch*3/2/max(len(strconv.Itoa(max(most.Won, most.Lost))), 2))
	if row >= finestRow {
		s.Row = row
	}
	// However large the hall, one turn still shows.
	height := func(turns int) int { return max(round(row*float64(turns)), min(turns, 1)*2) }
	for pile := start; pile >= last; pile-- {
		counts := tally.Faced[lesson.Piles(pile)]
		s.Columns = append(s.Columns, column{
			Count: counts,
			Pile:  pile,
			X:     gutter + s.Pitch/2 + (start-pile)*s.Pitch,
			Rise:  height(counts.Won),
			Depth: height(counts.Lost),
		})
	}
	return s
}

// Middle returns the height of the line through the piles' numbers.
func (s layout) Middle() int { return (s.Top + s.Bottom) / 2 }

// StackWidth returns the width of every stack.
func (s layout) StackWidth() int { return min(s.Pitch*2/3, 64) }

// X returns the centre of a pile's column.
func (s layout) X(pile int) int { return s.Columns[s.Columns[0].Pile-pile].X }

func round(x float64) int { return int(math.Round(x)) }

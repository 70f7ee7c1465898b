// Package figure draws what every lesson shows, such as trays and coins, and
// says what each lesson must draw for itself.
//
// The SVG figures carry their own colours, so they also stand alone as files.
// Stylesheets only set them in motion.
package figure

import (
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
)

// Set is a lesson's own figures, for the board, the pictures and the results.
type Set interface {
	// Rule illustrates one sentence of [lesson.Plan.HowToPlay].
	Rule(plan *lesson.Plan, sentence int) Figure
	// Start shows the coins from which an act is played.
	Start(plan *lesson.Plan, act lesson.Act) Figure
	Chart(Chart) Figure
	// Takeaway is the last board's picture, for a class that has seen the pen finish.
	Takeaway(plan *lesson.Plan, book *words.Book) Figure
}

// Trees is a [Set] whose lesson has a [lesson.Plan.Tree].
type Trees interface {
	// Tree draws one of its pages. The chart is the one that the tree ends by becoming.
	Tree(c Chart, page int) Figure
}

// Figure is one drawing, for a page and for a picture file.
type Figure struct {
	Markup templ.Component // HTML, which may wrap Shapes
	// Shapes is SVG with no HTML or CSS, on a canvas of Width by Height.
	Shapes        templ.Component
	Width, Height int
	Beats         int // how long its pen takes, which the board's note waits for
}

// Chart is an act's turns, and how far the pen has got.
type Chart struct {
	Prefix string // of its ids, to keep several charts in one page apart
	Plan   *lesson.Plan
	Words  *words.Book
	Act    lesson.Act
	Tally  lesson.Tally
	Rungs  int             // as in [lesson.Reveal]
	Votes  Votes           // nil unless a vote has landed
	Focus  lesson.Position // as in [lesson.Exhibit]
	// OnBoard lets the pen draw in place of the counts. The results always show them.
	OnBoard bool
	// Small is set on a page that may be read on a phone, where a wide chart may fold into two rows.
	Small bool
}

// ID returns the id of the chart's element.
func (c Chart) ID(kind string) string { return fmt.Sprint(c.Prefix, kind, c.Act.Number()) }

// TrayLabels name the trays, by seat.
var TrayLabels = [2]words.Key{words.FirstWon, words.SecondWon}

// ViewBox returns the attribute for a canvas of that size.
func ViewBox(width, height int) string { return fmt.Sprintf("0 0 %d %d", width, height) }

// Translate returns the transform that moves a shape.
func Translate(x, y int) string { return fmt.Sprintf("translate(%d %d)", x, y) }

// Spaced writes a position as data attributes hold it, such as "3 4 5".
func Spaced(p lesson.Position) string { return Joined(p.Piles(), " ") }

// Joined writes numbers with a separator between them.
func Joined(numbers []int, separator string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", separator)
}

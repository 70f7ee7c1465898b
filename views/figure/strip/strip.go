// Package strip draws the turns of an act with one pile: a column for each size of
// pile, with the turns won above it and those lost below. A lesson adds its own ink.
package strip

import (
	"fmt"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/figure"
)

// Strip is one act's strip, and what the pen has drawn on it.
type Strip struct {
	layout
	figure.Pen

	id      string
	words   *words.Book
	votes   figure.Votes
	rings   []int
	remarks []remark
	folds   bool // into two rows, on a narrow screen
}

// New returns a chart's strip with no ink. If the chart has a focus, it is a close-up from there down.
func New(c figure.Chart) *Strip {
	from, width, last := c.Plan.Start(c.Act).Total(), stripWidth, 1
	if c.Focus.Len() > 0 {
		from = c.Focus.Total() + 1 // so that the pen has room to write beside it
		width = min(gutter+from*closePitch, stripWidth)
	}
	if c.Plan.Rules.IsTrap(lesson.Piles(0)) { // so the pen starts from the empty pile
		last = 0
	}
	id, folds := c.ID("strip"), c.Small && width == stripWidth
	if c.Small && !folds {
		// A close-up shares no ids with the folding strip. To move them into the fold's
		// group, htmx would create that group as an HTML element, and nothing would be drawn.
		id = c.ID("close-up")
	}
	return &Strip{layout: layOut(c.Tally, last, from, width, len(c.Votes) > 0), id: id, words: c.Words, votes: c.Votes, folds: folds}
}

// Figure returns the strip with the ink so far.
func (s *Strip) Figure() figure.Figure {
	return figure.Figure{Markup: stripMarkup(s), Shapes: stripShapes(s), Width: s.Width, Height: stripHeight, Beats: s.Beat}
}

// fold returns where the halves of a strip that folds meet, which is between two columns.
func (s *Strip) fold() int { return s.Columns[(len(s.Columns)-1)/2].X - s.Pitch/2 }

// foldedView returns a viewBox with the left half of a strip that folds, or both halves.
func (s *Strip) foldedView(halves int) string {
	fold := s.fold()
	half := max(fold, s.Width-fold)
	return fmt.Sprintf("%d 0 %d %d", fold-half, halves*half, stripHeight)
}

func (s *Strip) votesFor(c column) figure.Vote { return s.votes[lesson.Piles(c.Pile)] }

// band returns the path of the two lines that the stacks stand on and hang from.
func (s *Strip) band() string { return fmt.Sprintf("M0 %dh%dM0 %dh%[2]d", s.Top, s.Width, s.Bottom) }

// stack returns the path of a vertical line, to be stroked as wide as a stack.
func stack(x, from, height int) string { return fmt.Sprintf("M%d %dv%d", x, from, height) }

// layers returns the dashes that cut a stack into its turns.
func layers(row float64) string {
	if row == 0 {
		return "none"
	}
	gap := min(row/5, 3)
	return fmt.Sprintf("%.2f %.2f", row-gap, gap)
}

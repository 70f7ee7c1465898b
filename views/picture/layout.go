package picture

import (
	"context"
	"fmt"

	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
	"lastcoin/views/palette"
)

// box is a part of the canvas.
type box struct{ x, y, width, height int }

// row returns a band of b that starts at a distance, down, below its top.
func (b box) row(down, height int) box { return box{b.x, b.y + down, b.width, height} }

// column returns the ith of n equal columns of b.
func (b box) column(i, n, gap int) box {
	width := (b.width - (n-1)*gap) / n
	return box{b.x + i*(width+gap), b.y, width, b.height}
}

// cut parts b at a distance from its left.
func (b box) cut(at int) (left, right box) {
	return box{b.x, b.y, at, b.height}, box{b.x + at, b.y, b.width - at, b.height}
}

func (b box) inset(by int) box { return box{b.x + by, b.y + by, b.width - 2*by, b.height - 2*by} }

type mirrorKey struct{}

// withMirror says whether boxes are to change sides. Every layout is written from left to right.
func withMirror(ctx context.Context, mirror bool) context.Context {
	return context.WithValue(ctx, mirrorKey{}, mirror)
}

func mirrored(ctx context.Context) bool { return ctx.Value(mirrorKey{}) == true }

// placed returns where b is drawn.
func (b box) placed(ctx context.Context) box {
	if mirrored(ctx) {
		b.x = Width - b.x - b.width
	}
	return b
}

// asChart places b, and keeps what is drawn in it from left to right.
func asChart(ctx context.Context, b box) (context.Context, box) {
	return withMirror(ctx, false), b.placed(ctx)
}

// holding returns the transform that centres a drawing of that size in b, as large as it fits.
func (b box) holding(ctx context.Context, width, height int) string {
	b = b.placed(ctx)
	scale := min(float64(b.width)/float64(width), float64(b.height)/float64(height))
	return fmt.Sprintf("translate(%.1f %.1f) scale(%.4f)",
		float64(b.x)+(float64(b.width)-scale*float64(width))/2, float64(b.y)+(float64(b.height)-scale*float64(height))/2, scale)
}

// style is how a phrase is set. Its size is the largest that it may have.
type style struct {
	size                 int
	colour, anchor, font string // no font means the picture's own
	weight               int
}

func bold(size int) style {
	return style{size: size, colour: palette.Ink, anchor: "start", weight: 700}
}

func quiet(size int) style {
	s := bold(size).in(palette.Muted)
	s.weight = 500
	return s
}

func handwritten(book *words.Book, size int) style {
	s := bold(size).in(palette.Red).centred()
	s.font = figure.Hand(book)
	return s
}

func (s style) in(colour string) style {
	s.colour = colour
	return s
}

func (s style) centred() style {
	s.anchor = "middle"
	return s
}

func (s style) right() style {
	s.anchor = "end"
	return s
}

// placed returns s with the anchor that it is drawn with. Slide programs know no direction attribute.
func (s style) placed(ctx context.Context) style {
	if mirrored(ctx) {
		s.anchor = map[string]string{"start": "end", "middle": "middle", "end": "start"}[s.anchor]
	}
	return s
}

// set fits a phrase into b, midway down, and returns its lines and where the first is anchored.
func (s style) set(phrase string, b box) (chart.Text, chart.Point) {
	text := chart.Fit(phrase, b.width, b.height, s.size)
	at := chart.Point{X: b.x, Y: b.y + b.height/2 + text.Size*35/100 - (len(text.Lines)-1)*text.Leading()/2}
	switch s.anchor {
	case "middle":
		at.X += b.width / 2
	case "end":
		at.X += b.width
	}
	return text, at
}

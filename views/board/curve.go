package board

import (
	"fmt"
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/words"
	"lastcoin/views/chart"
	"lastcoin/views/figure"
	"lastcoin/views/figure/plot"
)

// The curve's canvas: the results' plot, enlarged, under a row for its key.
const (
	curveZoom   = 3
	plotWidth   = 500
	keyHeight   = 64
	curveWidth  = curveZoom * plotWidth
	curveHeight = curveZoom*plot.Height + keyHeight
)

// curve is one act's learning curve.
type curve struct {
	plot.Plot
	words   *words.Book
	act     lesson.Act
	tally   lesson.Tally
	classes int // the earlier ones that it is pooled with
}

func (v View) curve() curve {
	act := lesson.Act(v.Page.Number)
	c := curve{words: v.Words, act: act, tally: v.Acts[act]}
	if v.PooledClasses(act) > 0 && len(v.Earlier[act].Curve) > 0 {
		c.tally, c.classes = v.Pooled(act), v.PooledClasses(act)
	}
	c.Plot = plot.New(c.tally.Curve, lesson.Everything, plotWidth)
	return c
}

// count says what the curve rests on.
func (c curve) count() string {
	games := c.words.Say(words.CurveGames, c.tally.Games())
	if c.classes > 0 {
		return c.words.Say(words.StripPooled, c.classes) + " " + games
	}
	return games
}

// verdict says how far back the class beat luck.
func (c curve) verdict() string {
	switch reach := c.tally.Reach(); {
	case !reach.Known:
		return c.words.Say(words.CurveTooFew)
	case reach.Coins == 0 && reach.Elsewhere:
		return c.words.Say(words.CurvePatchy)
	case reach.Coins == 0:
		return c.words.Say(words.CurveNowhere)
	case reach.Elsewhere:
		return c.words.Say(words.CurveMixed, reach.Coins)
	case reach.Stops:
		return c.words.Say(words.CurveNear, reach.Coins)
	default:
		return c.words.Say(words.CurveFar, reach.Coins)
	}
}

func (c curve) figure() figure.Figure {
	id := fmt.Sprint("curve", c.act.Number())
	pen := figure.Pen{Beat: len(c.Bands) + 1} // once the line is drawn
	reach := c.tally.Reach().Coins
	if band := slices.IndexFunc(c.Bands, func(b lesson.Span) bool { return b.High == reach }); band >= 0 {
		y := keyHeight + curveZoom*plot.Floor - 40
		from, to := chart.Point{X: curveWidth - 24, Y: y}, chart.Point{X: curveZoom*c.Edge(band) + 12, Y: y}
		pen.Draw("reach", chart.Arrow(from, from.Plus(-80, -14), to.Plus(80, -10), to, 2*figure.ArrowHead))
	}
	f := figure.Figure{Shapes: curveShapes(id, c, pen), Width: curveWidth, Height: curveHeight, Beats: pen.Beat}
	return figure.Charted(id, f, curveTable(c))
}

// outOf describes a point, as in "19 of 24".
func (c curve) outOf(s lesson.Score) string { return c.words.Say(words.CheckOutOf, s.Taken, s.Chances) }

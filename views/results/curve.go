package results

import (
	"math"
	"slices"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/views/figure/plot"
)

// panelWidth is the width of the canvas of one panel of the curve.
const panelWidth = 340

// experience is a span of a pair's games.
type experience struct {
	name i18n.Message
	lesson.Span
}

var (
	allGames = experience{i18n.M("All games"), lesson.Everything}
	byGame   = []experience{
		{i18n.M("First game"), lesson.Span{Low: 1, High: 1}},
		{i18n.M("Second game"), lesson.Span{Low: 2, High: 2}},
		{i18n.M("Third and later"), lesson.Span{Low: 3, High: math.MaxInt}},
	}
)

// curve lays out an act's learning curve: a panel for each span of games, with a point for each band of coins.
type curve struct {
	act    lesson.Act
	axis   i18n.Message
	bands  []lesson.Span
	panels []panel // all games first, if there was any chance
}

type panel struct {
	name i18n.Message
	lesson.Score
	plot plot.Plot
}

// curve returns an act's learning curve. It has no panels if nobody had a winning move in that act.
func (r report) curve(act lesson.Act) curve {
	counts := r.Acts[act].Curve
	c := curve{act: act, axis: i18n.M("Coins left"), bands: counts.Bands(lesson.CurveBands)}
	if r.Plan.Wording.Flags {
		c.axis = i18n.M("Flags left")
	}
	for _, games := range slices.Concat([]experience{allGames}, byGame) {
		p := panel{name: games.name, Score: counts.Sum(games.Span, lesson.Everything), plot: plot.New(counts, games.Span, panelWidth)}
		if p.Chances > 0 {
			c.panels = append(c.panels, p)
		}
	}
	return c
}

// curves returns the learning curve of each act that the pen has
// explained, unless nobody had a winning move in it.
func (r report) curves() (curves []curve) {
	for _, a := range r.explained() {
		if r.Acts[a.Act].Chances > 0 {
			curves = append(curves, r.curve(a.Act))
		}
	}
	return curves
}

// hasGames reports whether any of the games are numbered, which those on paper are not.
func (c curve) hasGames() bool { return len(c.panels) > 1 }

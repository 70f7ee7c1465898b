package results

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"lastcoin/internal/i18n"
	"lastcoin/internal/lesson"
	"lastcoin/views/chart"
)

// The canvas of one panel of the curve, and the heights of 100% and 0% on it.
const (
	panelWidth, panelHeight = 340, 176
	ceiling, floor          = 24, 138
)

// maxBands is how many labels fit along a panel.
const maxBands = 6

// fewChances is too few for a point of the curve to be trusted.
const fewChances = 10

// everything spans every game, or every number of coins.
var everything = lesson.Span{High: math.MaxInt}

// experience is a span of a pair's games.
type experience struct {
	name i18n.Message
	lesson.Span
}

var (
	allGames = experience{i18n.M("All games"), everything}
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
	scores []lesson.Score // by band
}

// curve returns an act's learning curve. It has no panels if nobody had a winning move in that act.
func (r report) curve(act lesson.Act) curve {
	counts := r.Acts[act].Curve
	c := curve{act: act, axis: i18n.M("Coins left"), bands: counts.Bands(maxBands)}
	if r.Plan.Wording.Flags {
		c.axis = i18n.M("Flags left")
	}
	for _, games := range slices.Concat([]experience{allGames}, byGame) {
		p := panel{name: games.name, Score: counts.Sum(games.Span, everything)}
		for _, band := range c.bands {
			p.scores = append(p.scores, counts.Sum(games.Span, band))
		}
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

// x returns the middle of a band.
func (p panel) x(band int) int { return (2*band + 1) * panelWidth / (2 * len(p.scores)) }

func y(percent int) int { return floor - percent*(floor-ceiling)/100 }

// line joins the shares taken in each band that had chances.
func (p panel) line() string {
	var points []string
	for band, score := range p.scores {
		if score.Chances > 0 {
			points = append(points, chart.Point{X: p.x(band), Y: y(score.Percent())}.String())
		}
	}
	return strings.Join(points, " ")
}

// luck returns the outline of what random play would take: a step for each band that had chances.
func (p panel) luck() string {
	var path strings.Builder
	for band, score := range p.scores {
		if score.Chances > 0 {
			left, right := band*panelWidth/len(p.scores), (band+1)*panelWidth/len(p.scores)
			fmt.Fprintf(&path, "M%d %dV%dH%dV%[2]dZ", left, floor, y(score.RandomPercent()), right)
		}
	}
	return path.String()
}

func bandName(band lesson.Span) string {
	if band.Low == band.High {
		return fmt.Sprint(band.Low)
	}
	return fmt.Sprintf("%d–%d", band.High, band.Low)
}

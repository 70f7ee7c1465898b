// Package plot draws a learning curve, for the results and for the board: how often the
// winning move was found as the end came closer, over a shade for what luck would find.
package plot

import (
	"fmt"
	"strings"

	"lastcoin/internal/lesson"
)

// Height is the height of every plot's canvas.
const Height = 176

// The heights of 100% and 0% on it.
const ceiling, Floor = 24, 138

// Plot is a curve with a point for each band of coins, in the order of play.
type Plot struct {
	Bands  []lesson.Span
	Scores []lesson.Score // by band
	Width  int
}

// New lays out the chances in a span of games. Every plot of one curve has the same bands.
func New(curve lesson.Curve, games lesson.Span, width int) Plot {
	p := Plot{Bands: curve.Bands(lesson.CurveBands), Width: width}
	for _, band := range p.Bands {
		p.Scores = append(p.Scores, curve.Sum(games, band))
	}
	return p
}

// Edge returns where a band starts.
func (p Plot) Edge(band int) int { return band * p.Width / len(p.Bands) }

// x returns the middle of a band.
func (p Plot) x(band int) int { return (2*band + 1) * p.Width / (2 * len(p.Bands)) }

func y(percent int) int { return Floor - percent*(Floor-ceiling)/100 }

// line joins the shares taken in each band that had chances.
func (p Plot) line() string {
	var path strings.Builder
	command := "M"
	for band, score := range p.Scores {
		if score.Chances > 0 {
			fmt.Fprintf(&path, "%s%d %d", command, p.x(band), y(score.Percent()))
			command = "L"
		}
	}
	return path.String()
}

// luck returns the outline of what random play would take: a step for each band that had chances.
func (p Plot) luck() string {
	var path strings.Builder
	for band, score := range p.Scores {
		if score.Chances > 0 {
			fmt.Fprintf(&path, "M%d %dV%dH%dV%[2]dZ", p.Edge(band), Floor, y(score.RandomPercent()), p.Edge(band+1))
		}
	}
	return path.String()
}

// BandName writes a band in the order of play, such as "8–5".
func BandName(band lesson.Span) string {
	if band.Low == band.High {
		return fmt.Sprint(band.Low)
	}
	return fmt.Sprintf("%d–%d", band.High, band.Low)
}

package lesson

import (
	"math"
	"slices"
)

const (
	// CurveBands is the most points that a curve is drawn with.
	CurveBands = 6
	// FewChances is the fewest on which a point of a curve can be trusted.
	FewChances = 10
	// fewGames is the fewest from which anything is said about a class.
	fewGames = 5
)

// Everything spans every game, or every number of coins.
var Everything = Span{High: math.MaxInt}

// Reach is how far back from the end of the game a class played better than luck.
type Reach struct {
	Known     bool // there are enough games to tell
	Coins     int  // the class beat luck with this many left or fewer; 0 if it did not at the very end
	Stops     bool // further back is a band in which it did not, or not clearly
	Elsewhere bool // and further back still is one in which it did
}

// Reach reads the tally's curve band by band, from the end of the game.
// A band with too few chances to judge is added to the next.
func (t Tally) Reach() (r Reach) {
	if t.Games() < fewGames {
		return r
	}
	var score Score // of the bands not yet judged
	furthest := 0   // the far end of the latest band that beat luck by itself
	for _, band := range slices.Backward(t.Curve.Bands(CurveBands)) {
		own := t.Curve.Sum(Everything, band)
		if own.BeatsRandom() {
			furthest = band.High
		}
		if score = score.Plus(own); !score.canTell() {
			continue
		}
		r.Known = true
		switch fromTheEnd := t.Curve.Sum(Everything, Span{High: band.High}); {
		case !score.BeatsRandom():
			r.Stops = true
		case r.Stops || !fromTheEnd.BeatsRandom():
			r.Stops, r.Elsewhere = true, true
		default:
			r.Coins, r.Stops = furthest, furthest < band.High
		}
		score = Score{}
	}
	if r.Coins == 0 && !r.Elsewhere && t.Curve.Sum(Everything, Everything).BeatsRandom() {
		return Reach{} // the class beat luck, but there are too few games to say where
	}
	if r.Known && score.Chances > 0 { // too few are left to judge
		r.Stops = true
	}
	return r
}

// canTell reports whether there are enough chances for perfect play to stand out from luck.
func (s Score) canTell() bool {
	s.Taken = s.Chances
	return s.Chances >= FewChances && s.BeatsRandom()
}

package onepile

import (
	"math/rand/v2"

	"lastcoin/internal/lesson"
)

// The probabilities of a fictional classmate's behaviour.
const (
	seesFurther    = 0.42 // to start out seeing one more trap; tried until it fails
	spotsPattern   = 0.5  // and so see every trap
	learnsFromLoss = 0.5
	takesTheMiddle = 0.55 // neither few nor many, when they cannot see what to do
	followsThePen  = 0.93 // as far as the last trap below the start
	seesTheTwist   = 0.6  // having followed the pen, to see that act two can be won by leaving act one's start
	keepsToTheRule = 0.55 // to predict "go second" whatever they can see
)

// Sight is counted in traps, back from the end.
const (
	firstSight   = 2 // what anyone sees
	patternSight = 4 // enough to notice that they are evenly spaced
)

// learner knows the last few traps, and otherwise guesses.
type learner struct {
	Variant
	rand   *rand.Rand
	sight  int // how many traps they know
	taught bool
}

func (v Variant) newLearner(r *rand.Rand) lesson.Learner {
	l := &learner{Variant: v, rand: r, sight: firstSight}
	for l.happens(seesFurther) {
		l.seeFurther()
	}
	return l
}

func (l *learner) happens(likelihood float64) bool { return l.rand.Float64() < likelihood }

func (l *learner) seeFurther() {
	if l.sight++; l.sight >= patternSight && l.happens(spotsPattern) {
		l.sight = MaxPile
	}
}

func (l *learner) Sees(p lesson.Position) bool {
	take := l.WinningTake(p.Total())
	return take > 0 && len(l.Traps(p.Total()-take)) <= l.sight
}

func (l *learner) Move(p lesson.Position) lesson.Move {
	if l.Sees(p) {
		return lesson.Move{Take: l.WinningTake(p.Total())}
	}
	if l.happens(takesTheMiddle) {
		return lesson.Move{Take: min((1+l.MaxTake)/2, p.Total())}
	}
	return lesson.Move{Take: 1 + l.rand.IntN(min(l.MaxTake, p.Total()))}
}

func (l *learner) Prefers(start lesson.Position) lesson.Player {
	if l.Sees(start) && !l.happens(keepsToTheRule) {
		return lesson.First
	}
	return lesson.Second
}

func (l *learner) Lost() {
	if l.happens(learnsFromLoss) {
		l.seeFurther()
	}
}

func (l *learner) Watch(reveal lesson.Reveal) {
	if !reveal.Taught || l.taught {
		return
	}
	l.taught = true
	if l.happens(followsThePen) {
		ringed := len(l.Traps(l.Start))
		if !l.happens(seesTheTwist) {
			ringed--
		}
		l.sight = max(l.sight, ringed)
	}
}

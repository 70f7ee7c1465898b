package anyrule

import (
	"math/rand/v2"
	"slices"

	"lastcoin/internal/lesson"
)

// The probabilities of a fictional classmate's behaviour.
const (
	seesFurther    = 0.6 // to start out seeing two coins further back; tried until it fails
	learnsFromLoss = 0.6
	learnsTheSieve = 0.93
	learnsValues   = 0.7
	trustsFirst    = 0.5 // to predict "first" from a trap that they do not know
)

// firstSight is the largest trap that anyone sees, in coins.
const firstSight = 5

// learner knows the traps that hold few coins, and otherwise takes at random.
type learner struct {
	*Variant
	rand          *rand.Rand
	sight         int // the most coins in a trap that they know
	sieve, values bool
	watched       lesson.Reveal
}

func (v *Variant) newLearner(r *rand.Rand) lesson.Learner {
	l := &learner{Variant: v, rand: r, sight: firstSight}
	for l.happens(seesFurther) {
		l.sight += 2
	}
	return l
}

func (l *learner) happens(likelihood float64) bool { return l.rand.Float64() < likelihood }

// knows reports whether p is a trap that the learner would recognise.
func (l *learner) knows(p lesson.Position) bool {
	return l.IsTrap(p) && (l.values || p.Total() <= l.sight || l.sieve && slices.Max(l.Values(p.Piles())) == 0)
}

// good lists the moves from p that the learner can tell will win.
func (l *learner) good(p lesson.Position) []lesson.Move {
	return slices.DeleteFunc(slices.Collect(lesson.Moves(l, p)), func(m lesson.Move) bool { return !l.knows(m.From(p)) })
}

func (l *learner) Sees(p lesson.Position) bool { return len(l.good(p)) > 0 }

func (l *learner) Move(p lesson.Position) lesson.Move {
	moves := l.good(p)
	if len(moves) == 0 {
		moves = slices.Collect(lesson.Moves(l, p))
	}
	return moves[l.rand.IntN(len(moves))]
}

func (l *learner) Prefers(start lesson.Position) lesson.Player {
	if l.Sees(start) || !l.knows(start) && l.happens(trustsFirst) {
		return lesson.First
	}
	return lesson.Second
}

func (l *learner) Lost() {
	if l.happens(learnsFromLoss) {
		l.sight++
	}
}

func (l *learner) Watch(reveal lesson.Reveal) {
	if reveal.Explained(ActOne) && !l.watched.Explained(ActOne) {
		l.sieve = l.happens(learnsTheSieve)
	}
	if reveal.Taught && !l.watched.Taught {
		l.values = l.happens(learnsValues)
	}
	l.watched = reveal
}

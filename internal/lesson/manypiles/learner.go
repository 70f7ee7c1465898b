package manypiles

import (
	"math/rand/v2"

	"lastcoin/internal/lesson"
)

// The probabilities of a fictional classmate's behaviour.
const (
	seesFurther    = 0.45 // to start out seeing two coins further back; tried until it fails
	learnsFromLoss = 0.5
	learnsToCopy   = 0.93 // from the grid's pen
	learnsTwins    = 0.6  // from the second pen
	takesAnother   = 0.45 // with no plan, to take one more coin; tried until it fails
	trustsSecond   = 0.55 // to predict "second" when they cannot see a winning move
)

// firstSight is the largest trap that anyone sees, in coins.
const firstSight = 2

// thirdPile is how much harder a trap of three piles is to see, counted as extra coins.
const thirdPile = 4

// learner knows the traps near the end, and otherwise prefers small takes.
type learner struct {
	rand          *rand.Rand
	sight         int // the most coins in a trap that they know
	copies, twins bool
	watched       lesson.Reveal
}

func newLearner(r *rand.Rand) lesson.Learner {
	l := &learner{rand: r, sight: firstSight}
	for l.happens(seesFurther) {
		l.sight += 2
	}
	return l
}

func (l *learner) happens(likelihood float64) bool { return l.rand.Float64() < likelihood }

// knows reports whether p is a trap that the learner would recognise.
func (l *learner) knows(p lesson.Position) bool {
	switch {
	case !traps[p]:
		return false
	case lesson.InPlay(p).Len() == MaxPiles:
		return l.twins || p.Total()+thirdPile <= l.sight
	default:
		return l.twins || l.copies || p.Total() <= l.sight
	}
}

func (l *learner) plan(p lesson.Position) (lesson.Move, bool) {
	for m := range lesson.Moves(Rules{}, p) {
		if l.knows(m.From(p)) {
			return m, true
		}
	}
	return lesson.Move{}, false
}

func (l *learner) Sees(p lesson.Position) bool {
	_, found := l.plan(p)
	return found
}

func (l *learner) Move(p lesson.Position) lesson.Move {
	m, found := l.plan(p)
	if found {
		return m
	}
	// Picking a coin, rather than a pile, favours the large piles and skips the empty ones.
	for coin := l.rand.IntN(p.Total()); coin >= p.Pile(m.Pile); m.Pile++ {
		coin -= p.Pile(m.Pile)
	}
	for m.Take = 1; m.Take < p.Pile(m.Pile)-1 && l.happens(takesAnother); {
		m.Take++
	}
	return m
}

func (l *learner) Prefers(start lesson.Position) lesson.Player {
	if !l.Sees(start) && l.happens(trustsSecond) {
		return lesson.Second
	}
	return lesson.First
}

func (l *learner) Lost() {
	if l.happens(learnsFromLoss) {
		l.sight++
	}
}

func (l *learner) Watch(reveal lesson.Reveal) {
	if reveal.Explained(ActOne) && !l.watched.Explained(ActOne) {
		l.copies = l.happens(learnsToCopy)
	}
	if reveal.Taught && !l.watched.Taught {
		l.twins = l.happens(learnsTwins)
	}
	l.watched = reveal
}

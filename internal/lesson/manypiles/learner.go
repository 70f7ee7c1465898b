package manypiles

import (
	"math/rand/v2"

	"lastcoin/internal/lesson"
)

// The probabilities of a fictional classmate's behaviour.
const (
	takesAnother = 0.45 // with no plan, to take one more coin; tried until it fails
	trustsSecond = 0.55 // to predict "second" when they cannot see a winning move
)

var aptitude = lesson.Aptitude{SeesFurther: 0.45, LearnsFromLoss: 0.5, FollowsActOne: 0.93, FollowsAll: 0.6}

// firstSight is the largest trap that anyone sees, in coins.
const firstSight = 2

// thirdPile is how much harder a trap of three piles is to see, counted as extra coins.
const thirdPile = 4

// learner knows the traps near the end, and otherwise prefers small takes.
type learner struct{ lesson.Beginner }

func newLearner(r *rand.Rand) lesson.Learner {
	return &learner{lesson.NewBeginner(r, firstSight, aptitude)}
}

// knows reports whether p is a trap that the learner would recognise.
func (l *learner) knows(p lesson.Position) bool {
	switch {
	case !traps[p]:
		return false
	case lesson.InPlay(p).Len() == MaxPiles:
		return l.FollowedAll || p.Total()+thirdPile <= l.Sight
	default:
		return l.FollowedAll || l.FollowedActOne || p.Total() <= l.Sight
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
	for coin := l.Rand.IntN(p.Total()); coin >= p.Pile(m.Pile); m.Pile++ {
		coin -= p.Pile(m.Pile)
	}
	for m.Take = 1; m.Take < p.Pile(m.Pile)-1 && l.Happens(takesAnother); {
		m.Take++
	}
	return m
}

func (l *learner) Prefers(start lesson.Position) lesson.Player {
	if !l.Sees(start) && l.Happens(trustsSecond) {
		return lesson.Second
	}
	return lesson.First
}

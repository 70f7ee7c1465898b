package anyrule

import (
	"math/rand/v2"
	"slices"

	"lastcoin/internal/lesson"
)

// trustsFirst is how likely a classmate is to predict "first" from a trap that they do not know.
const trustsFirst = 0.5

var aptitude = lesson.Aptitude{SeesFurther: 0.6, LearnsFromLoss: 0.6, FollowsActOne: 0.93, FollowsAll: 0.7}

// firstSight is the largest trap that anyone sees, in coins.
const firstSight = 5

// learner knows the traps that hold few coins, and otherwise takes at random.
type learner struct {
	*Variant
	lesson.Beginner
}

func (v *Variant) newLearner(r *rand.Rand) lesson.Learner {
	return &learner{v, lesson.NewBeginner(r, firstSight, aptitude)}
}

// knows reports whether p is a trap that the learner would recognise.
func (l *learner) knows(p lesson.Position) bool {
	return l.IsTrap(p) && (l.FollowedAll || p.Total() <= l.Sight || l.FollowedActOne && slices.Max(l.Values(p.Piles())) == 0)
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
	return moves[l.Rand.IntN(len(moves))]
}

func (l *learner) Prefers(start lesson.Position) lesson.Player {
	if l.Sees(start) || !l.knows(start) && l.Happens(trustsFirst) {
		return lesson.First
	}
	return lesson.Second
}

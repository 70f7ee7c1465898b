package lesson

import "math/rand/v2"

// Aptitude is how likely a [Beginner] is to learn each thing.
type Aptitude struct {
	SeesFurther    float64 // to start out seeing two coins further back; tried until it fails
	LearnsFromLoss float64 // to see one coin further
	FollowsActOne  float64 // to follow the pen that explains act one
	FollowsAll     float64 // and the pen that explains every act
}

// Beginner is the part of a [Learner] that learns, in a lesson with two pens.
type Beginner struct {
	Rand                        *rand.Rand
	Sight                       int // the most coins in a trap that they know without the pen
	FollowedActOne, FollowedAll bool

	aptitude Aptitude
	watched  Reveal
}

// NewBeginner returns one who knows at least the traps of up to sight coins.
func NewBeginner(r *rand.Rand, sight int, aptitude Aptitude) Beginner {
	b := Beginner{Rand: r, Sight: sight, aptitude: aptitude}
	for b.Happens(aptitude.SeesFurther) {
		b.Sight += 2
	}
	return b
}

// Happens reports true with that likelihood.
func (b *Beginner) Happens(likelihood float64) bool { return b.Rand.Float64() < likelihood }

// Lost implements [Learner].
func (b *Beginner) Lost() {
	if b.Happens(b.aptitude.LearnsFromLoss) {
		b.Sight++
	}
}

// Watch implements [Learner].
func (b *Beginner) Watch(reveal Reveal) {
	if reveal.Explained(0) && !b.watched.Explained(0) {
		b.FollowedActOne = b.Happens(b.aptitude.FollowsActOne)
	}
	if reveal.Taught && !b.watched.Taught {
		b.FollowedAll = b.Happens(b.aptitude.FollowsAll)
	}
	b.watched = reveal
}

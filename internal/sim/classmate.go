package sim

import (
	"math/rand/v2"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/room"
	"lastcoin/internal/session"
)

// The probabilities of a classmate's behaviour.
const (
	isSlow   = 0.15
	abstains = 0.02
)

// classmate is one fictional student.
type classmate struct {
	id        session.StudentID
	rng       *rand.Rand
	mind      lesson.Learner
	pace      time.Duration // their usual time over a move
	abstains  bool          // from every poll
	holdsBack time.Duration // the least time over a move
	lost      int           // games in this act

	facing  situation
	elapsed time.Duration // in this situation
	needs   time.Duration // to make up their mind about it
	taps    []session.Tap // that they have yet to make, in answer to it
}

// situation is what a phone asks of its student. Thinking starts afresh when it changes.
type situation struct {
	step  *lesson.Step
	cue   session.Cue
	asked bool
}

func newClassmate(id session.StudentID, plan *lesson.Plan, rng *rand.Rand) *classmate {
	c := &classmate{id: id, rng: rng, mind: plan.NewLearner(rng), pace: 7500 * time.Millisecond}
	if c.happens(isSlow) {
		c.pace *= 2
	}
	c.abstains = c.happens(abstains)
	return c
}

func (c *classmate) happens(likelihood float64) bool { return c.rng.Float64() < likelihood }

// think spends a beat, and reports whether the classmate is too deep in thought to look at the phone.
func (c *classmate) think() bool {
	c.elapsed += Beat
	return c.elapsed < c.needs
}

// glance returns what the classmate taps on seeing v, if anything.
func (c *classmate) glance(v session.PhoneView) room.Command {
	if now := (situation{v.Step, v.Table.Cue, len(v.Asking) > 0}); now != c.facing {
		c.learn(v)
		c.facing, c.elapsed, c.needs, c.taps = now, 0, c.thinkingTime(v), c.decide(v)
	}
	switch table := v.Table; {
	case c.elapsed < max(c.needs, c.holdsBack):
	case len(c.taps) > 0:
		tap := c.taps[0]
		c.taps = c.taps[1:]
		return func(s *session.Session, m session.Moment) error { return s.Answer(c.id, tap, m) }
	case table.MyTurn() && !table.Changeover:
		move := c.mind.Move(table.Play.Position())
		return func(s *session.Session, m session.Moment) error { return s.Take(c.id, table.Cue, move, m) }
	case table.Offer && c.elapsed > Patience: // not before the teacher's stand-in has had its turn
		return func(s *session.Session, m session.Moment) error { return s.AcceptHouse(c.id, table.Cue, m) }
	}
	return nil
}

func (c *classmate) learn(v session.PhoneView) {
	if v.Lost > c.lost {
		c.mind.Lost()
	}
	c.lost = v.Lost
	c.mind.Watch(v.Seen)
}

// thinkingTime is shorter when the right move is plain to see, and follows the time
// that the partner has just taken: nobody dawdles opposite someone quick.
func (c *classmate) thinkingTime(v session.PhoneView) time.Duration {
	own := time.Duration(float64(c.pace) * (0.4 + 1.2*c.rng.Float64()))
	switch game := v.Table.Play; {
	case v.Step.ShowsChart(): // a teacher is waiting, with no clock to hurry
		return own
	case len(v.Asking) > 0:
		return 2 * own * time.Duration(len(v.Asking))
	case !v.Table.MyTurn():
		return 0
	case lesson.Forced(game.Rules, game.Position()):
		own /= 2
	case c.mind.Sees(game.Position()):
		own = own * 2 / 3
	}
	return (2*own + min(c.elapsed, own)) / 3
}

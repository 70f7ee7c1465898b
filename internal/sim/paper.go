package sim

import (
	"errors"
	"math/rand/v2"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

const (
	// A move on paper takes between these numbers of beats.
	quickestMove, slowestMove = 4, 11
)

// PaperClass is a class with no devices, whose slips are entered as each game
// ends. It belongs to its lesson's goroutine.
type PaperClass struct {
	pairs [Students / 2]paperPair
	rng   *rand.Rand
	step  *lesson.Step // the timed step under way
	beats int          // since it began
}

type paperPair struct {
	minds [2]lesson.Learner // by player
	game  lesson.Game
	needs int // beats, until the next move
}

// NewPaperClass returns a class that has yet to play.
func NewPaperClass(plan *lesson.Plan, rng *rand.Rand) *PaperClass {
	c := &PaperClass{rng: rng}
	for i := range c.pairs {
		c.pairs[i].minds = [2]lesson.Learner{plan.NewLearner(rng), plan.NewLearner(rng)}
	}
	return c
}

// Play lets the class live through one [Beat].
func (c *PaperClass) Play(s *session.Session, m session.Moment) error {
	info := s.Info()
	if !info.Running() {
		return nil
	}
	if c.beats++; c.step != info.Reached {
		c.begin(info.Plan, info.Reached)
	}
	if c.step.Kind != lesson.Play {
		return c.raiseHands(s)
	}
	for i := range c.pairs {
		if err := c.move(&c.pairs[i], s, m); err != nil {
			return err
		}
	}
	return nil
}

// FastForward has the class play through what is left of a running clock.
func (c *PaperClass) FastForward(s *session.Session, m session.Moment) error {
	return hurry(s, m, c.Play)
}

func (c *PaperClass) begin(plan *lesson.Plan, step *lesson.Step) {
	c.step, c.beats = step, 0
	for i := range c.pairs {
		pair := &c.pairs[i]
		pair.game, pair.needs = plan.NewGame(step.Act), c.thinkingTime()
		for _, mind := range pair.minds {
			mind.Watch(step.Reveals)
		}
	}
}

func (c *PaperClass) thinkingTime() int { return quickestMove + c.rng.IntN(slowestMove-quickestMove+1) }

func (c *PaperClass) move(pair *paperPair, s *session.Session, m session.Moment) (err error) {
	if pair.needs--; pair.needs > 0 {
		return nil
	}
	pair.needs = c.thinkingTime()
	pair.game, err = pair.game.Play(pair.minds[pair.game.Mover()].Move(pair.game.Position()))
	if err != nil || !pair.game.Over() {
		return err
	}
	slip := pair.game
	pair.minds[slip.Winner().Other()].Lost()
	pair.minds[0], pair.minds[1] = pair.minds[1], pair.minds[0]
	pair.game = s.Info().Plan.NewGame(c.step.Act)
	if err := s.EnterGame(c.step.Act, slip.Takes(), m); !errors.Is(err, session.ErrPaperFull) {
		return err
	}
	return nil
}

// raiseHands enters the class's show of hands when half of its time has gone, unless the teacher has entered one.
func (c *PaperClass) raiseHands(s *session.Session) error {
	info := s.Info()
	if c.step.Kind != lesson.Predict || info.Hands.Entered || c.beats < int(info.Clocks[c.step.ID]/Beat)/2 {
		return nil
	}
	var counts [2]int
	for _, pair := range c.pairs {
		for _, mind := range pair.minds {
			counts[mind.Prefers(info.Plan.Start(info.Plan.Predicted()))]++
		}
	}
	return s.CountHands(counts)
}

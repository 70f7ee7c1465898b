package sim

import (
	"math/rand/v2"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/nim"
	"lastcoin/internal/room"
)

// How likely a classmate is to do each thing.
const (
	seesFurther    = 0.42 // to see one more trap from the outset, again and again
	spotsPattern   = 0.5  // and so see every trap
	learnsFromLoss = 0.5
	followsThePen  = 0.93 // as far as the last trap below the start
	seesTheTwist   = 0.2  // having followed it, that the start is a trap to be handed over too
	keepsToTheRule = 0.3  // to predict "go second" whatever they can see
	isSlow         = 0.15
	abstains       = 0.02
)

// Sight is counted in traps, back from the end.
const (
	firstSight   = 2 // what anyone sees
	patternSight = 4 // enough to notice that they are evenly spaced
)

// classmate is one fictional student.
type classmate struct {
	id        lesson.StudentID
	chance    *rand.Rand
	sight     int           // how many traps they know
	pace      time.Duration // their usual time over a move
	abstains  bool          // from the prediction
	holdsBack time.Duration // the least time over a move
	lost      int           // games in this act
	taught    bool

	facing  situation
	elapsed time.Duration // in this situation
	needs   time.Duration // to make up their mind about it
}

// situation is what a phone asks of its student. Thinking starts afresh when it changes.
type situation struct {
	step lesson.Step
	cue  lesson.Cue
}

func newClassmate(id lesson.StudentID, chance *rand.Rand) *classmate {
	c := &classmate{id: id, chance: chance, sight: firstSight, pace: 7500 * time.Millisecond}
	for c.happens(seesFurther) {
		c.seeFurther()
	}
	if c.happens(isSlow) {
		c.pace *= 2
	}
	c.abstains = c.happens(abstains)
	return c
}

func (c *classmate) happens(likelihood float64) bool { return c.chance.Float64() < likelihood }

func (c *classmate) seeFurther() {
	if c.sight++; c.sight >= patternSight && c.happens(spotsPattern) {
		c.sight = nim.MaxPile
	}
}

// think spends a beat, and reports whether the classmate is too deep in thought to look at the phone.
func (c *classmate) think() bool {
	c.elapsed += Beat
	return c.elapsed < c.needs
}

// glance returns what the classmate taps on seeing v, if anything.
func (c *classmate) glance(v lesson.PhoneView) room.Command {
	if now := (situation{v.Step, v.Table.Cue}); now != c.facing {
		c.learn(v)
		c.facing, c.elapsed, c.needs = now, 0, c.thinkingTime(v)
	}
	switch table := v.Table; {
	case c.elapsed < max(c.needs, c.holdsBack):
	case v.Step == lesson.Predict && v.Prediction.Nth == 0 && !c.abstains:
		seat := c.prefers(v.Variant)
		return func(l *lesson.Lesson, m lesson.Moment) error { return l.Choose(c.id, 0, seat, m) }
	case table.MyTurn():
		take := c.take(table.Play)
		return func(l *lesson.Lesson, m lesson.Moment) error { return l.Take(c.id, table.Cue, take, m) }
	case table.Offer && c.elapsed > Patience: // not before the teacher's stand-in has had its turn
		return func(l *lesson.Lesson, m lesson.Moment) error { return l.AcceptHouse(c.id, table.Cue, m) }
	}
	return nil
}

func (c *classmate) learn(v lesson.PhoneView) {
	if v.Lost > c.lost && c.happens(learnsFromLoss) {
		c.seeFurther()
	}
	c.lost = v.Lost
	if !v.Taught || c.taught {
		return
	}
	c.taught = true
	if c.happens(followsThePen) {
		ringed := len(v.Variant.Traps(v.Variant.Start))
		if !c.happens(seesTheTwist) {
			ringed--
		}
		c.sight = max(c.sight, ringed)
	}
}

// thinkingTime is shorter when the answer is plain to see, and follows the time
// that the partner has just taken: nobody dawdles opposite someone quick.
func (c *classmate) thinkingTime(v lesson.PhoneView) time.Duration {
	own := time.Duration(float64(c.pace) * (0.4 + 1.2*c.chance.Float64()))
	switch game := v.Table.Play; {
	case v.Step == lesson.Predict:
		return 2 * own
	case !v.Table.MyTurn():
		return 0
	case game.Rules.Forced(game.Pile()):
		own /= 2
	case c.sees(game.Rules, game.Pile()):
		own = own * 2 / 3
	}
	return (2*own + min(c.elapsed, own)) / 3
}

// sees reports whether pile has a winning take that leaves a trap the classmate knows.
func (c *classmate) sees(rules nim.Rules, pile int) bool {
	take := rules.WinningTake(pile)
	return take > 0 && len(rules.Traps(pile-take)) <= c.sight
}

func (c *classmate) take(game nim.Game) int {
	if pile := game.Pile(); c.sees(game.Rules, pile) {
		return game.Rules.WinningTake(pile)
	}
	return 1 + c.chance.IntN(game.Rules.Largest(game.Pile()))
}

func (c *classmate) prefers(v nim.Variant) nim.Seat {
	if c.sees(v.Rules, lesson.StartOf(v, lesson.ActTwo)) && !c.happens(keepsToTheRule) {
		return nim.First
	}
	return nim.Second
}

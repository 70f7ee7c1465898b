package main

import (
	"errors"
	"fmt"
	"time"
)

// plan is the shape of a load.
type plan struct {
	Rooms    int           `default:"1" help:"Sessions that run at once."`
	Phones   int           `default:"30" help:"Phones in each room: an even number."`
	Duration time.Duration `default:"30s" help:"Length of the timed play. With 0, each pair just plays one game."`
	FlatOut  bool          `help:"Move as fast as the server answers, instead of once a second for each pair."`
	InFlight int           `default:"256" help:"Pairs that move at once when flat out, and before and after the timed play."`
	Lessons  int           `default:"1" help:"Times to play it all, one after another, in new sessions."`
}

const (
	// maxPhones is as many as one address has ports for, at two connections each.
	maxPhones   = 30_000
	maxDuration = 20 * time.Minute
	// overhead is the time that a lesson has for everything but its timed play.
	overhead = 5 * time.Minute
)

func (p plan) check() error {
	switch {
	case p.Rooms < 1 || p.Lessons < 1 || p.InFlight < 1:
		return errors.New("--rooms, --lessons and --in-flight must be at least 1")
	case p.Phones < 2 || p.Phones%2 != 0:
		return errors.New("--phones must be even and at least 2, so that everyone has a partner")
	case p.Rooms > maxPhones/p.Phones:
		return fmt.Errorf("one generator can stand in for at most %d phones", maxPhones)
	case p.Duration < 0 || p.Duration > maxDuration:
		return fmt.Errorf("--duration must be from 0 to %v", maxDuration)
	}
	return nil
}

// limit is how long one lesson may take.
func (p plan) limit() time.Duration { return p.Duration + overhead }

func (p plan) String() string {
	shape := fmt.Sprintf("%dx%d", p.Rooms, p.Phones)
	if p.Lessons > 1 {
		shape = fmt.Sprintf("%d of %s", p.Lessons, shape)
	}
	switch {
	case p.Duration == 0:
		return shape
	case p.FlatOut:
		return shape + " flat out"
	default:
		return shape + " paced"
	}
}

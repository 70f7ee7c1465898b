package sim

import (
	"slices"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
)

// The probabilities of a classmate's behaviour in a vote or the check.
const (
	slips    = 0.12 // to lose sight of what they know
	addsMore = 0.3  // to add a guess, where several choices may be picked
)

// decide returns the taps with which the classmate will answer what the phone asks.
func (c *classmate) decide(v session.PhoneView) (taps []session.Tap) {
	if c.abstains {
		return nil
	}
	for _, own := range v.Asking {
		if own.Given() { // the question has been asked again
			continue
		}
		for _, choice := range c.picks(v.Plan, own) {
			taps = append(taps, own.Tap(choice))
		}
	}
	return taps
}

// picks returns the right choices that the classmate can see or, failing that, a guess.
func (c *classmate) picks(plan *lesson.Plan, own session.OwnAnswer) (picks []int) {
	if own.Poll == lesson.Prediction {
		return []int{int(c.mind.Prefers(plan.Start(plan.Predicted())))}
	}
	for i, choice := range own.Choices {
		if choice.Right && own.Poll.Knows(c.mind, choice) && !c.happens(slips) {
			picks = append(picks, i)
		}
	}
	if len(picks) == 0 || own.Poll.Several && c.happens(addsMore) {
		if guess := c.guess(own); !slices.Contains(picks, guess) {
			picks = append(picks, guess)
		}
	}
	return picks
}

// guess returns a random choice. In a vote the chart is a guide, so the guess lands near a right choice.
func (c *classmate) guess(own session.OwnAnswer) int {
	if own.Poll.Columns == 0 {
		return c.rng.IntN(len(own.Choices))
	}
	const astray = 2
	var near []int
	for i := range own.Choices {
		if slices.ContainsFunc(own.Choices[max(i-astray, 0):min(i+astray+1, len(own.Choices))], func(c lesson.Choice) bool { return c.Right }) {
			near = append(near, i)
		}
	}
	return near[c.rng.IntN(len(near))]
}

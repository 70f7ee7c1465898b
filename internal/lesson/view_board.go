package lesson

import (
	"time"

	"lastcoin/internal/nim"
	"lastcoin/internal/words"
)

// Frame is what every screen knows.
type Frame struct {
	Place
	Variant nim.Variant
	Words   *words.Book
	Clock   Clock
	// Taught reports whether the pen has ringed every trap by the place shown.
	Taught bool
}

// Start returns the pile of the act that the step shown belongs to.
func (f Frame) Start() int { return StartOf(f.Variant, f.Step.Act()) }

// Clock is the countdown of the step shown. It is zero unless that step awaits its bell.
type Clock struct {
	Ends time.Time     // while running
	Held time.Duration // left, while paused
}

// Running reports whether the clock is counting down.
func (c Clock) Running() bool { return !c.Ends.IsZero() }

// Paused reports whether the teacher has stopped the clock.
func (c Clock) Paused() bool { return c.Held > 0 }

// Open reports whether the bell is still to come.
func (c Clock) Open() bool { return c.Running() || c.Paused() }

// Left returns the time to the bell.
func (c Clock) Left(now time.Time) time.Duration {
	if c.Running() {
		return max(c.Ends.Sub(now), 0)
	}
	return c.Held
}

func (l *Lesson) frame() Frame {
	s := l.session
	f := Frame{
		Place:   s.Shown,
		Variant: s.Variant,
		Words:   l.words,
		Taught:  min(s.Shown.Step, s.Reached.Step) >= Rung4,
	}
	switch {
	case s.Running():
		f.Clock.Ends = s.wallTime(s.Deadline)
	case s.paused() && s.Shown == s.Reached:
		f.Clock.Held = s.Deadline - s.Played
	}
	return f
}

// BoardView is what the projector shows: counts, and only those that the step
// shown has revealed.
type BoardView struct {
	Frame
	Code     Code
	Address  string
	Joinable bool
	Students int
	Acts     [2]Tally
	Answers  int
	Split    [2]int // predictions, by seat
	Ink      nim.Ink
}

// Board returns the projector's view.
func (l *Lesson) Board() BoardView {
	s := l.session
	v := BoardView{
		Frame:    l.frame(),
		Code:     s.Code,
		Address:  s.Address,
		Joinable: l.turnAway() == nil,
		Students: len(l.seated),
		Answers:  l.split[nim.First] + l.split[nim.Second],
		Ink:      InkAt(s.Variant, s.Shown.Step),
	}
	for act, strip := range [2]Step{Strip1, Strip2} {
		v.Acts[act] = Tally{Wins: l.tallies[act].Wins}
		if v.Step >= strip {
			v.Acts[act] = l.tallies[act]
		}
		v.Acts[act].Unfinished = l.unfinished(Act(act))
	}
	if v.Step >= Predicted {
		v.Split = l.split
	}
	return v
}

// InkAt returns the pen's marks on the strip that a step shows.
func InkAt(v nim.Variant, step Step) nim.Ink {
	switch {
	case step.Rung() > 0:
		return v.Ink(step.Rung())
	case step == Strip2:
		return v.Twist()
	default:
		return nim.Ink{}
	}
}

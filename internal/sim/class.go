// Package sim gives a teacher fictional classmates to rehearse the lesson with.
//
// A classmate sees only a [session.PhoneView], and sends the commands that a
// phone sends. Nothing is scripted: the trays and the strip come out of how far
// each one can see, and what they learn.
package sim

import (
	"math/rand/v2"
	"time"

	"lastcoin/internal/room"
	"lastcoin/internal/session"
)

const (
	// Students is the size of the class, including the teacher, who has the first seat.
	Students = 30
	// Beat is how often classmates glance at their phones.
	Beat = time.Second
	// Patience is how long the teacher's turn waits before a stand-in takes it,
	// so that a teacher who only watches costs their partner no more than time.
	Patience = 30 * time.Second
)

// Class is the classmates, and the teacher's stand-in. It belongs to its lesson's goroutine.
type Class struct {
	seats     [Students]*classmate
	perDevice session.StudentID // students on each device; the first device is the teacher's
}

// Enrol seats a new class in a lesson that nobody has joined. If devices are shared, all of them are.
func Enrol(s *session.Session, now time.Time, rng *rand.Rand) (*Class, error) {
	c, join := &Class{perDevice: 1}, s.Join
	if s.Info().Devices == session.SharedDevices {
		c.perDevice, join = 2, s.JoinTwo
	}
	for id := range session.StudentID(Students) {
		// Joining again takes no further seat.
		if err := join(keyOf(id/c.perDevice), session.Moment{Now: now, Rand: rng}); err != nil {
			return nil, err
		}
		c.seats[id] = newClassmate(id, s.Info().Plan, rng)
	}
	for _, standIn := range c.standIns() {
		standIn.abstains = true
	}
	return c, nil
}

func (c *Class) standIns() []*classmate { return c.seats[:c.perDevice] }

const teacherSeat session.StudentID = 0

func keyOf(id session.StudentID) session.Key { return session.Key{byte(id)} }

// Play lets the class live through one [Beat].
func (c *Class) Play(s *session.Session, m session.Moment) error { return c.play(s, m, Patience) }

// FastForward has the class play through what is left of a running clock.
func (c *Class) FastForward(s *session.Session, m session.Moment) error {
	return hurry(s, m, func(s *session.Session, m session.Moment) error { return c.play(s, m, 0) })
}

// hurry runs beat after beat without waiting, until the bell.
func hurry(s *session.Session, m session.Moment, beat room.Command) error {
	for s.Info().Running() {
		if err := beat(s, m); err != nil {
			return err
		}
		s.Hurry(Beat, m)
	}
	return nil
}

func (c *Class) play(s *session.Session, m session.Moment, patience time.Duration) error {
	if info := s.Info(); !info.Running() && info.VoteStage() != session.Open {
		return nil
	}
	for _, standIn := range c.standIns() {
		standIn.holdsBack = patience
	}
	for _, mate := range c.seats {
		if mate.think() {
			continue
		}
		if command := mate.glance(s.Phone(mate.id)); command != nil {
			if err := command(s, m); err != nil {
				return err
			}
		}
	}
	return nil
}

package session_test

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// classroom drives a session with a fake clock, and keeps the rows it writes.
type classroom struct {
	*session.Session
	t      *testing.T
	now    time.Time
	rng    *rand.Rand
	asleep map[session.StudentID]bool
	joined int
}

func newClassroom(t *testing.T, students int, settings session.Settings) *classroom {
	c := &classroom{
		t:      t,
		now:    time.UnixMilli(1_800_000_000_000),
		rng:    rand.New(rand.NewPCG(1, 2)),
		asleep: map[session.StudentID]bool{},
	}
	c.Session = session.Restore(session.NewInfo(1, "", settings, c.now, c.rng), nil)
	for range students {
		c.join()
	}
	return c
}

func (c *classroom) moment() session.Moment {
	return session.Moment{Now: c.now, Rand: c.rng, Connected: func(id session.StudentID) bool { return !c.asleep[id] }}
}

func (c *classroom) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *classroom) join() session.StudentID {
	c.t.Helper()
	c.must(c.Join(session.Key{byte(c.joined), byte(c.joined >> 8)}, c.moment()))
	c.joined++
	return session.StudentID(c.joined - 1)
}

func (c *classroom) wait(d time.Duration) {
	c.now = c.now.Add(d)
	c.Settle(c.moment())
}

func (c *classroom) try(action session.Action) error {
	return c.Control(action, c.moment())
}

func (c *classroom) press(actions ...session.Action) {
	c.t.Helper()
	for _, action := range actions {
		c.must(c.try(action))
	}
}

func (c *classroom) reach(step string) {
	c.t.Helper()
	for c.Board().Step.ID != step {
		c.press(session.Next)
	}
}

func (c *classroom) table(id session.StudentID) session.Table { return c.Phone(id).Table }

func (c *classroom) take(id session.StudentID, take int) error {
	return c.Take(id, c.table(id).Cue, lesson.Move{Take: take}, c.moment())
}

// mover returns which of students 0 and 1 is to move.
func (c *classroom) mover() session.StudentID {
	if c.table(0).MyTurn() {
		return 0
	}
	return 1
}

// play makes moves in turn in a class of two.
func (c *classroom) play(takes ...int) {
	c.t.Helper()
	for _, take := range takes {
		c.must(c.take(c.mover(), take))
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// toLastCoin leaves the second mover facing one coin, from 21.
var toLastCoin = []int{3, 3, 3, 3, 3, 3, 2}

func twoPlaying(t *testing.T) *classroom {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.reach("act1")
	return c
}

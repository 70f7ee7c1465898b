package lesson_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"lastcoin/internal/lesson"
)

// classroom drives a lesson with a fake clock, and keeps the rows it writes.
type classroom struct {
	*lesson.Lesson
	t      *testing.T
	now    time.Time
	chance *rand.Rand
	asleep map[lesson.StudentID]bool
	joined int
}

func newClassroom(t *testing.T, students int, settings lesson.Settings) *classroom {
	c := &classroom{
		t:      t,
		now:    time.UnixMilli(1_800_000_000_000),
		chance: rand.New(rand.NewPCG(1, 2)),
		asleep: map[lesson.StudentID]bool{},
	}
	c.Lesson = lesson.Restore(lesson.NewSession(1, "", settings, c.now, c.chance), nil)
	for range students {
		c.join()
	}
	return c
}

func (c *classroom) moment() lesson.Moment {
	return lesson.Moment{Now: c.now, Chance: c.chance, Connected: func(id lesson.StudentID) bool { return !c.asleep[id] }}
}

func (c *classroom) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *classroom) join() lesson.StudentID {
	c.t.Helper()
	c.must(c.Join(lesson.Key{byte(c.joined), byte(c.joined >> 8)}, c.moment()))
	c.joined++
	return lesson.StudentID(c.joined - 1)
}

func (c *classroom) wait(d time.Duration) {
	c.now = c.now.Add(d)
	c.Settle(c.moment())
}

func (c *classroom) try(action lesson.Action) error {
	return c.Control(action, c.Session().Revision, c.moment())
}

func (c *classroom) press(actions ...lesson.Action) {
	c.t.Helper()
	for _, action := range actions {
		c.must(c.try(action))
	}
}

func (c *classroom) reach(step lesson.Step) {
	c.t.Helper()
	for c.Board().Step != step {
		c.press(lesson.Next)
	}
}

func (c *classroom) table(id lesson.StudentID) lesson.Table { return c.Phone(id).Table }

func (c *classroom) take(id lesson.StudentID, take int) error {
	return c.Take(id, c.table(id).Cue, take, c.moment())
}

// mover returns which of students 0 and 1 is to move.
func (c *classroom) mover() lesson.StudentID {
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

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// toLastCoin leaves the second mover facing one coin, from 21.
var toLastCoin = []int{3, 3, 3, 3, 3, 3, 2}

func twoPlaying(t *testing.T) *classroom {
	c := newClassroom(t, 2, lesson.DefaultSettings())
	c.reach(lesson.Act1)
	return c
}

package webtest

import (
	"net/url"
	"path"
	"strconv"
	"time"

	"lastcoin/internal/room"
	"lastcoin/internal/session"
)

// Class is a session, its teacher and its students. The addresses are whole ones.
type Class struct {
	ID       int64
	Teacher  *Visitor
	Students []*Visitor

	Console, Board, Door string

	site *Site
}

// Class has teacher create a session, with typed in the form, and students join it.
func (s *Site) Class(teacher *Visitor, students int, typed url.Values) *Class {
	s.t.Helper()
	return s.ClassAt(teacher.Get("/sessions/new").Submit("main button.primary", typed), students)
}

// ClassAt has students join the session whose console is given.
func (s *Site) ClassAt(console *Page, students int) *Class {
	s.t.Helper()
	c := &Class{
		Teacher: console.visitor,
		Console: console.URL.String(),
		Board:   console.Link(`a[href*="/board/"]`),
		site:    s,
	}
	var err error
	c.ID, err = strconv.ParseInt(path.Base(console.URL.Path), 10, 64)
	Must(s.t, err)
	if door := `a[href*="/j/"]`; console.Has(door) {
		c.Door = s.URL + "/j/" + path.Base(console.Link(door))
	} else { // a console for no devices has no link to it
		r, err := s.Rooms.Get(c.ID)
		Must(s.t, err)
		c.Door = s.URL + "/j/" + string(r.Info().Code)
	}
	for range students {
		c.Join()
	}
	return c
}

// Join seats one more student, and returns their page.
func (c *Class) Join() *Page {
	c.site.t.Helper()
	student := c.site.Visitor()
	c.Students = append(c.Students, student)
	return student.Get(c.Door).Press("join", 1)
}

// Phone returns a student's page as it is now.
func (c *Class) Phone(student int) *Page { return c.Students[student].Get(c.Door) }

// Projector returns the board as someone with only its link sees it.
func (c *Class) Projector() *Page { return c.site.Visitor().Get(c.Board) }

// Press presses the console's buttons in turn, and returns the console.
func (c *Class) Press(actions ...string) *Page {
	c.site.t.Helper()
	console := c.Teacher.Get(c.Console)
	for _, action := range actions {
		console = console.Press("action", action)
	}
	return console
}

// Reach presses Next until step is shown, and returns the console.
func (c *Class) Reach(step string) *Page {
	c.site.t.Helper()
	console := c.Press()
	for console.Step() != step {
		console = console.Press("action", "next")
	}
	return console
}

// Do runs a command in the class's room, for states that would be slow to reach by hand.
func (c *Class) Do(command room.Command) {
	c.site.t.Helper()
	r, err := c.site.Rooms.Get(c.ID)
	Must(c.site.t, err)
	Must(c.site.t, r.Do(command))
}

// Hurry moves the running clock forward, so that tests on the real clock need not wait.
func (c *Class) Hurry(by time.Duration) {
	c.site.t.Helper()
	c.Do(func(s *session.Session, m session.Moment) error {
		s.Hurry(by, m)
		return nil
	})
}

// Play has a class of two make moves in turn.
func (c *Class) Play(takes ...int) {
	c.site.t.Helper()
	for _, take := range takes {
		phone := c.Phone(0)
		if !phone.Has(Button("take", take)) {
			phone = c.Phone(1)
		}
		phone.Press("take", take)
	}
}

package session_test

import (
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

func TestTheClassCanComeBackToItsUnfinishedGame(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	start := func() *session.ExampleView {
		c.must(c.ControlExample(session.StartExample))
		return c.Board().Example
	}
	c.reach("debrief")
	start()
	c.must(c.ControlExample(session.PlayVolunteer))
	c.must(c.TakeInExample(lesson.Move{Take: 2}))
	want := c.Board().Example.Example
	for _, slip := range []session.Action{session.Next, session.Back, session.Tree} {
		c.press(slip)
		equal(t, "the game is put away", c.Board().Example == nil, true)
		equal(t, "the game after "+string(slip), start().Example, want)
	}
	equal(t, "the game started again", start().Example, session.Example{Volunteer: true})

	for !c.Board().Example.Play.Over() {
		c.must(c.TakeInExample(lesson.Move{Take: 1}))
	}
	c.press(session.Next)
	equal(t, "the game after a finished one", start().Example, session.Example{})

	c.must(c.TakeInExample(lesson.Move{Take: 2}))
	for c.Info().Shown.Kind != lesson.Intro {
		c.press(session.Back)
	}
	equal(t, "the game at the rules", start().Example, session.Example{})
}

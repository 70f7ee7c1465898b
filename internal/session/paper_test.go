package session_test

import (
	"testing"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

const (
	slipOf21 = "3 3 3 3 3 3 2 1"
	slipOf22 = "3 3 3 3 3 3 3 1"
)

func TestGamesAreEnteredForAnyActThatHasBegun(t *testing.T) {
	c := newClassroom(t, 0, sessiontest.Settings())
	enter := func(act lesson.Act) error {
		return c.EnterGame(act, map[lesson.Act]string{0: slipOf21, 1: slipOf22}[act], c.moment())
	}
	for _, at := range []struct {
		step  string
		begun lesson.Act // how many have
	}{{"rules", 0}, {"act1", 1}, {"rung1", 1}, {"predicted", 1}, {"act2", 2}, {"ended", 2}} {
		c.reach(at.step)
		for act := range at.begun {
			c.must(enter(act))
		}
		equal(t, "the next act at "+at.step, enter(at.begun), session.ErrNotBegun)
	}
	equal(t, "no act", enter(-1), session.ErrNotBegun)
	c.press(session.End, session.End)
	c.must(enter(0))
	equal(t, "games", [2]int{c.Results().Acts[0].OnPaper, c.Results().Acts[1].OnPaper}, [2]int{6, 2})
}

func TestAnActThatAnEarlyEndSkippedTakesNoGames(t *testing.T) {
	c := newClassroom(t, 0, sessiontest.Settings())
	c.reach("act1")
	c.press(session.End, session.End)
	equal(t, "act two", c.EnterGame(1, slipOf22, c.moment()), session.ErrNotBegun)
	equal(t, "hands", c.CountHands([2]int{1, 2}), session.ErrNotNow)
}

func TestEqualGamesCountTwiceAndAnUndoOnce(t *testing.T) {
	c := newClassroom(t, 0, sessiontest.Settings())
	c.reach("act1")
	for range 2 {
		c.must(c.EnterGame(0, slipOf21, c.moment()))
	}
	equal(t, "games", c.Results().Acts[0].Games(), 2)

	c.reach("rung1")
	before := c.Console(c.moment())
	c.must(c.UndoGame(0))
	equal(t, "undone in an earlier view", before.Paper[0].Undone, false)
	c.must(c.UndoGame(0))
	equal(t, "games after two undos of one", c.Results().Acts[0].Games(), 1)
}

func TestGamesOnPaperAreLimited(t *testing.T) {
	c := newClassroom(t, 0, sessiontest.Settings())
	c.reach("act1")
	for range session.MaxPaperGames {
		c.must(c.EnterGame(0, slipOf21, c.moment()))
	}
	equal(t, "one more", c.EnterGame(0, slipOf21, c.moment()), session.ErrPaperFull)
}

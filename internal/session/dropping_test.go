package session_test

import (
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

// withEmptySeats draws a class in which each of students is paired with a seat whose tab then closes.
func withEmptySeats(t *testing.T, students int) (c *classroom, present []session.StudentID) {
	c = newClassroom(t, 2*students, sessiontest.Settings())
	c.reach("act1")
	for id := range session.StudentID(2 * students) {
		if c.asleep[id] = c.table(id).MyTurn(); !c.asleep[id] {
			present = append(present, id)
		}
	}
	return c, present
}

func TestDropPairsThoseLeftAloneWithEachOther(t *testing.T) {
	c, present := withEmptySeats(t, 5)
	c.wait(time.Minute)
	c.must(c.AcceptHouse(present[0], c.table(present[0]).Cue, c.moment()))
	c.must(c.AcceptHouse(present[1], c.table(present[1]).Cue, c.moment()))
	equal(t, "unused seats", c.Console(c.moment()).Health.Unused, 5)

	c.press(session.Drop)
	equal(t, "health", c.Console(c.moment()).Health, session.Health{Connected: 5, House: 1, Waiting: 1})
	equal(t, "students", c.Results().Students, 5)
	equal(t, "pairs", c.Results().Acts[0].Pairs, 2)
	equal(t, "dropping again", c.try(session.Drop), session.ErrNotNow)
}

func TestDropSparesWhoeverHasMovedOrIsConnected(t *testing.T) {
	c := twoPlaying(t)
	mover, idle := c.mover(), c.join()
	c.play(1)
	c.asleep[0], c.asleep[1] = true, true
	c.press(session.Drop)
	equal(t, "students", c.Board().Students, 2)
	equal(t, "the partner's news", c.table(mover).News, session.Stranded)
	equal(t, "the dropped seat", c.take(1-mover, 1), session.ErrNoStudent)
	c.must(c.take(idle, 1))
}

func TestDropAfterTheBellLeavesNoTraceInTheCounts(t *testing.T) {
	c := twoPlaying(t)
	absent := 1 - c.mover()
	c.play(1)
	c.reach("predict")
	c.must(c.Answer(absent, sessiontest.Predict(lesson.Second), c.moment()))
	c.must(c.Answer(1-absent, sessiontest.Predict(lesson.First), c.moment()))
	c.reach("predicted")
	c.asleep[absent] = true
	c.press(session.Drop)
	equal(t, "results", c.Results(), session.Results{Students: 1, Acts: make([]lesson.Tally, 2), Predictions: session.Predictions{Asked: 1, Answers: 1, Split: [2]int{1, 0}}})
}

func TestOnlyADroppedPhoneGetsPastClosedJoining(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.asleep[0], c.asleep[1] = true, true
	c.press(session.Lock, session.Drop)
	equal(t, "a newcomer", c.Join(session.Key{9}, c.moment()), session.ErrLocked)
	equal(t, "a dropped phone", c.Join(session.Key{0}, c.moment()), nil)

	c.press(session.NewCode, session.NewCode)
	for key := range byte(2) {
		equal(t, "a phone from before the new code", c.Join(session.Key{key}, c.moment()), session.ErrLocked)
	}
}

func TestPairThemUpPassesOverWhoeverWalkedOffUntilTheyMove(t *testing.T) {
	c := twoPlaying(t)
	away := c.mover()
	c.wait(time.Minute)
	c.must(c.AcceptHouse(1-away, c.table(1-away).Cue, c.moment()))
	equal(t, "pairing them again", c.try(session.PairUp), session.ErrNotNow)

	late := c.join()
	c.press(session.PairUp)
	equal(t, "playing the house", [3]bool{c.table(away).House, c.table(1 - away).House, c.table(late).House}, [3]bool{true, false, false})

	c.must(c.take(away, 1))
	c.reach("act2")
	equal(t, "waiting, having moved in act one", c.Console(c.moment()).Health.Waiting, 1)
}

func TestOnlyThoseWhoCouldAnswerWereAsked(t *testing.T) {
	c := newClassroom(t, 1, sessiontest.Settings())
	c.reach("predict")
	c.join()
	c.reach("predicted")
	c.join()
	equal(t, "asked", c.Board().Asked, 2)

	c.press(session.Reopen)
	c.join()
	c.wait(time.Minute)
	c.join()
	equal(t, "asked, after one more minute", c.Results().Asked, 4)
	equal(t, "students", c.Results().Students, 5)
}

func TestAnEmptyRecordHasAReason(t *testing.T) {
	reasons := func(c *classroom, first session.StudentID) [2]session.NoGames {
		c.reach("trays1")
		return [2]session.NoGames{c.Phone(first).NoGames, c.Phone(1 - first).NoGames}
	}
	c := twoPlaying(t)
	equal(t, "nobody moved", reasons(c, c.mover()), [2]session.NoGames{session.NeverMoved, session.PartnerNeverMoved})
	equal(t, "a latecomer", c.Phone(c.join()).NoGames, session.JoinedAfterPlay)

	c = twoPlaying(t)
	first := c.mover()
	c.play(1)
	c.wait(time.Minute)
	c.must(c.AcceptHouse(first, c.table(first).Cue, c.moment()))
	equal(t, "one left the other", reasons(c, first), [2]session.NoGames{session.PartnerChanged, session.PartnerMovedOn})

	c = newClassroom(t, 1, sessiontest.Settings())
	c.press(session.End, session.End)
	equal(t, "nobody played", c.Phone(0).NoGames, 0)
}

func TestDropSparesWhoeverHasAnsweredTheCheck(t *testing.T) {
	c := newClassroom(t, 0, sessiontest.Settings())
	c.reach("debrief")
	late, idle := c.join(), c.join()
	c.press(session.Check)
	own := c.Phone(late).Asking[2]
	c.must(c.Answer(late, own.Tap(own.Right().First()), c.moment()))
	c.asleep[late], c.asleep[idle] = true, true
	equal(t, "unused while the check is open", c.Console(c.moment()).Health.Unused, 1)
	c.press(session.Bell, session.Bell, session.Drop)
	equal(t, "students", c.Results().Students, 1)
	equal(t, "the latecomer's score", c.Phone(late).Score(), 1)
}

package session_test

import (
	"testing"
	"time"

	"lastcoin/internal/lesson"
	"lastcoin/internal/session"
	"lastcoin/internal/session/sessiontest"
)

func TestBadMovesChangeNothing(t *testing.T) {
	c := twoPlaying(t)
	first := c.mover()
	old := c.table(first).Cue
	c.play(2)
	c.TakeChanges()

	equal(t, "a repeated tap", c.Take(first, old, lesson.Move{Take: 2}, c.moment()), session.ErrStale)
	equal(t, "out of turn", c.take(first, 1), session.ErrNotNow)
	equal(t, "too many", c.take(1-first, 4), lesson.ErrIllegalMove)
	equal(t, "none", c.take(1-first, 0), lesson.ErrIllegalMove)
	equal(t, "a stranger", c.Take(7, old, lesson.Move{Take: 1}, c.moment()), session.ErrNoStudent)
	equal(t, "the house, unoffered", c.AcceptHouse(first, c.table(first).Cue, c.moment()), session.ErrNotNow)
	equal(t, "rows written", len(c.TakeChanges().Rows), 0)
}

func TestTheFirstMoveAlternatesAcrossBothActs(t *testing.T) {
	c := twoPlaying(t)
	first := c.mover()
	opening := c.table(first).Cue
	c.play(toLastCoin...)
	c.play(1)
	c.wait(2 * time.Second)
	equal(t, "the result still shows", c.table(first).Play.Over(), true)
	c.wait(time.Second)
	equal(t, "second game's first mover", c.mover(), 1-first)
	equal(t, "a tap meant for the old game", c.Take(1-first, opening, lesson.Move{Take: 1}, c.moment()), session.ErrStale)

	c.play(1)
	c.reach("act2")
	equal(t, "first mover after an unfinished game", c.mover(), 1-first)
	equal(t, "act two's pile", c.table(0).Play.Position().Total(), 22)
}

func TestTheLastCoinIsTakenForALoserWhoStalls(t *testing.T) {
	c := twoPlaying(t)
	c.play(toLastCoin...)
	c.wait(4999 * time.Millisecond)
	equal(t, "games before 5 s", c.Board().Acts[0].Games(), 0)
	c.wait(time.Millisecond)
	equal(t, "trays", c.Board().Acts[0].Wins, [2]int{1, 0})

	c.wait(3 * time.Second)
	c.play(toLastCoin...)
	c.press(session.Bell, session.Bell)
	equal(t, "trays after the bell", c.Board().Acts[0].Wins, [2]int{2, 0})
	equal(t, "unfinished", c.Board().Acts[0].Unfinished, 0)
}

func TestNoMoveLandsAfterTheBell(t *testing.T) {
	c := twoPlaying(t)
	c.play(1)
	mover, cue := c.mover(), c.table(c.mover()).Cue
	c.now = c.now.Add(5 * time.Minute)
	equal(t, "a late move", c.Take(mover, cue, lesson.Move{Take: 1}, c.moment()), session.ErrStale)
	equal(t, "step", c.Board().Step.ID, "trays1")
	equal(t, "unfinished", c.Board().Acts[0].Unfinished, 1)
}

func TestTheHousePlaysTheOddStudentAndLatecomers(t *testing.T) {
	c := newClassroom(t, 1, sessiontest.Settings())
	c.reach("act1")
	late := c.join()
	equal(t, "the odd student's news", c.table(0).News, session.Odd)
	equal(t, "the latecomer's news", c.table(late).News, session.Late)

	for !c.table(0).Play.Over() {
		c.must(c.take(0, 1))
		equal(t, "the house pauses", c.table(0).MyTurn(), false)
		c.wait(1500 * time.Millisecond)
	}
	equal(t, "games lost to perfect play", c.Phone(0).Lost, 1)
	equal(t, "results", c.Results().Acts[0], lesson.Tally{})
}

func TestAStalledPartnerCanBeLeftForTheHouse(t *testing.T) {
	c := twoPlaying(t)
	waiter := c.mover()
	c.play(1)
	c.wait(59 * time.Second)
	equal(t, "offered early", c.table(waiter).Offer, false)
	c.wait(time.Second)
	equal(t, "offered", c.table(waiter).Offer, true)
	equal(t, "offered to the one who stalls", c.table(1-waiter).Offer, false)
	equal(t, "stalled pairs", c.Console(c.moment()).Health.Stalled, 1)

	cue := c.table(waiter).Cue
	c.play(1)
	equal(t, "accepting after the partner's move", c.AcceptHouse(waiter, cue, c.moment()), session.ErrStale)

	c.play(1)
	c.wait(time.Minute)
	c.must(c.AcceptHouse(waiter, c.table(waiter).Cue, c.moment()))
	equal(t, "the partner is told", c.table(1-waiter).News, session.Deserted)
	equal(t, "both move first against the house", c.table(0).MyTurn() && c.table(1).MyTurn() && c.table(0).House, true)
	c.reach("trays1")
	equal(t, "results", c.Results().Acts[0], lesson.Tally{})
}

func TestAPredictionCanChangeButNotBeReplayed(t *testing.T) {
	c := newClassroom(t, 2, sessiontest.Settings())
	c.reach("predict")
	c.must(c.Answer(0, sessiontest.Predict(lesson.First), c.moment()))
	c.must(c.Answer(0, sessiontest.Predict(lesson.Second), c.moment()))
	c.must(c.Answer(1, sessiontest.Predict(lesson.Second), c.moment()))
	c.must(c.Answer(1, sessiontest.Predict(lesson.First), c.moment()))
	equal(t, "split before the bell", c.Board().Split, [2]int{})
	equal(t, "answers", c.Board().Answers, 2)

	c.wait(45 * time.Second)
	equal(t, "after the bell", c.Answer(1, sessiontest.Predict(lesson.Second), c.moment()), session.ErrNotNow)
	equal(t, "split", c.Board().Split, [2]int{1, 1})
}

func TestOwnTurnsAreJudgedOnlyAfterThePen(t *testing.T) {
	c := twoPlaying(t)
	first := c.mover()
	c.play(1, 3, 2, 2, 3, 2, 3, 1, 3, 1) // the second mover slips at 10
	c.reach("rung3")
	for _, turn := range c.Phone(first).Games[0].Turns() {
		equal(t, "turn before the fourth rung", turn, lesson.ReviewedTurn{Turn: turn.Turn})
	}
	c.reach("rung4")
	won, _ := c.Phone(first).Games[0].TurningPoint()
	equal(t, "where it was won", won, lesson.ReviewedTurn{
		Turn: lesson.Turn{Player: lesson.First, Faced: lesson.Piles(8), Move: lesson.Move{Take: 3}}, Verdict: lesson.LeftTrap,
	})
	lost, _ := c.Phone(1 - first).Games[0].TurningPoint()
	equal(t, "where it was thrown away", lost, lesson.ReviewedTurn{
		Turn: lesson.Turn{Player: lesson.Second, Faced: lesson.Piles(10), Move: lesson.Move{Take: 2}}, Verdict: lesson.Missed, Best: lesson.Move{Take: 1},
	})
}

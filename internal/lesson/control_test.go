package lesson_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"lastcoin/internal/lesson"
)

func TestAnActionAppliesOnce(t *testing.T) {
	c := newClassroom(t, 2, lesson.DefaultSettings())
	c.must(c.Control(lesson.Next, 0, c.moment()))
	equal(t, "a repeat", c.Control(lesson.Next, 0, c.moment()), lesson.ErrStale)
	c.reach(lesson.Act1)
	before := c.Session().Revision
	c.wait(5 * time.Minute)
	equal(t, "a press that raced the bell", c.Control(lesson.Next, before, c.moment()), lesson.ErrStale)
	equal(t, "an unknown action", c.try("dance"), lesson.ErrNotNow)
	equal(t, "step", c.Board().Step, lesson.Trays1)
}

func TestClosingEarlyTakesASecondPress(t *testing.T) {
	c := twoPlaying(t)
	c.press(lesson.Next)
	c.wait(10 * time.Second)
	c.press(lesson.Next, lesson.Cancel, lesson.Next, lesson.Extend, lesson.Next)
	equal(t, "step after presses that were not in a row", c.Board().Step, lesson.Act1)
	c.press(lesson.Next)
	equal(t, "step", c.Board().Step, lesson.Trays1)
}

func TestPauseStopsEveryTimer(t *testing.T) {
	c := twoPlaying(t)
	equal(t, "Back while the clock runs", c.try(lesson.Back), lesson.ErrNotNow)
	c.play(toLastCoin...)
	c.wait(4 * time.Second)
	c.press(lesson.Pause, lesson.Extend)
	c.wait(time.Hour)
	equal(t, "a move while paused", c.take(c.mover(), 1), lesson.ErrNotNow)
	c.press(lesson.Back, lesson.Resume)
	equal(t, "step", c.Board().Step, lesson.Act1)
	equal(t, "time left", c.Board().Clock.Left(c.now), 5*time.Minute+26*time.Second)
	equal(t, "games", c.Board().Acts[0].Games(), 0)
	c.wait(time.Second)
	equal(t, "games", c.Board().Acts[0].Games(), 1)
}

func TestBackAndNextOnlyMoveTheStepShown(t *testing.T) {
	c := twoPlaying(t)
	c.play(toLastCoin...)
	c.reach(lesson.Ended)
	results := c.Results()
	for range lesson.Places()[1:] {
		c.press(lesson.Back)
		equal(t, "a clock is open", c.Board().Clock.Open(), false)
		equal(t, "taught", c.Phone(0).Taught, c.Board().Step >= lesson.Rung4)
	}
	equal(t, "step", c.Board().Step, lesson.Lobby)
	for range lesson.Places()[1:] {
		c.press(lesson.Next)
	}
	equal(t, "step", c.Board().Step, lesson.Ended)
	equal(t, "results", c.Results(), results)
}

func TestOneMoreMinuteResumesUnfinishedGames(t *testing.T) {
	c := twoPlaying(t)
	c.play(3, 2)
	c.reach(lesson.Strip1)
	c.wait(time.Hour)
	c.press(lesson.Reopen)
	equal(t, "pile", c.table(0).Play.Pile(), 16)
	equal(t, "time left", c.Board().Clock.Left(c.now), time.Minute)
	c.reach(lesson.Rung1)
	c.press(lesson.Back)
	equal(t, "once the pen has started", c.try(lesson.Reopen), lesson.ErrNotNow)

	c.reach(lesson.Predicted)
	c.press(lesson.Reopen)
	equal(t, "step", c.Board().Step, lesson.Predict)
	c.reach(lesson.Debrief)
	c.press(lesson.Reopen)
	equal(t, "step", c.Board().Step, lesson.Act2)
}

func TestEndRingsTheBellAndGivesNothingAway(t *testing.T) {
	c := twoPlaying(t)
	c.play(toLastCoin...)
	c.press(lesson.End, lesson.End)
	equal(t, "step", c.Board().Step, lesson.Ended)
	equal(t, "games", c.Results().Acts[0].Games(), 1)
	equal(t, "games in the phones' scores", c.Phone(0).Won+c.Phone(1).Won, 1)
	equal(t, "taught", c.Board().Taught || c.Phone(0).Taught, false)
	equal(t, "controls", len(c.Console(c.moment()).Allowed), 0)
	equal(t, "joining", c.Join(lesson.Key{9}, c.moment()), lesson.ErrEnded)
}

func TestOnlyADrawnSessionClosesWhenIdle(t *testing.T) {
	c := newClassroom(t, 2, lesson.DefaultSettings())
	c.wait(72 * time.Hour)
	c.reach(lesson.Act1)
	c.play(toLastCoin...)
	c.press(lesson.Pause)
	c.wait(23 * time.Hour)
	equal(t, "closed early", c.Session().Closed, false)
	c.wait(time.Hour)
	equal(t, "closed", c.Session().Closed, true)
	equal(t, "games", c.Results().Acts[0].Games(), 1)
}

func TestNewCodeEmptiesTheLobby(t *testing.T) {
	c := newClassroom(t, 3, lesson.DefaultSettings())
	old := c.Session().Links
	c.press(lesson.NewCode, lesson.NewCode)
	equal(t, "students", c.Board().Students, 0)
	equal(t, "a link is kept", c.Session().Code == old.Code || c.Session().BoardToken == old.BoardToken, false)
	c.must(c.Join(lesson.Key{}, c.moment()))
	equal(t, "students after one rejoins", c.Board().Students, 1)
	c.reach(lesson.Act1)
	equal(t, "after the draw", c.try(lesson.NewCode), lesson.ErrNotNow)
}

func TestCodesCanBeTypedAndSpellNothing(t *testing.T) {
	chance := rand.New(rand.NewPCG(3, 4))
	unfit := regexp.MustCompile(`[A-Z]{3}|[AEIOUL0134]`)
	for range 1000 {
		code := lesson.NewSession(1, "", lesson.DefaultSettings(), time.Time{}, chance).Code
		equal(t, string(code)+" is unfit", unfit.MatchString(string(code)), false)
		misread := strings.NewReplacer("5", "s", "2", "z", "8", "B", " ", " – ").Replace(strings.ToLower(code.Spaced()))
		got, err := lesson.ParseCode("\u00a0" + misread + ".\n")
		equal(t, misread, got, code)
		equal(t, "error", err, nil)
	}
	for typed, want := range map[string]string{"K7F": "this has 3", "K7F0 M2C9": "character 0", "": "this has 0"} {
		if _, err := lesson.ParseCode(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseCode(%q) = %v, want %q", typed, err, want)
		}
	}
}

func TestASecondPressThatTheBellOvertookSkipsNothing(t *testing.T) {
	c := newClassroom(t, 2, lesson.DefaultSettings())
	c.reach(lesson.Predict)
	c.wait(44 * time.Second)
	c.press(lesson.Next)
	c.wait(1500 * time.Millisecond)
	equal(t, "the second press", c.try(lesson.Next), lesson.ErrNotNow)
	equal(t, "step", c.Board().Step, lesson.Predicted)
	c.wait(2 * time.Second)
	c.press(lesson.Next)
}
